use std::ops::{Deref, DerefMut};

use anyhow::{Context, Result};
use rustc_hash::FxHashMap;
use strum::{EnumString, IntoStaticStr, VariantNames};

use super::account::Account;
use super::registry::{DbFuture, Extension, Registry};
use super::venue::Venue;
use crate::calendar::{Calendar, Day, Time};
use crate::db::Writer;
use crate::dice::{ChaCha, Seed};
use crate::engine::ServerBasics;
use crate::ids::{self, PlayerId, ServerId};
use crate::keyword::Keyword;
use crate::words::Text;

/// The bot and the terminal may share a database. Each runs its own jobs, with its own dice.
#[derive(Clone, Copy, PartialEq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum FrontEnd {
    Discord,
    Terminal,
}

impl Keyword for FrontEnd {}

/// A transaction, together with the time, place and dice of the work in it. The work may be a job
/// as well as a player's move, so a transaction has no acting player.
pub struct Tx {
    db: Writer,
    pub now: Time,
    /// This is where the move was made, or where the subject of the job takes place.
    pub venue: Venue,
    /// This is the calendar of the venue's server.
    pub calendar: Calendar,
    pub dice: ChaCha,
    pub registry: &'static Registry,
    pub front_end: FrontEnd,
    accounts: FxHashMap<PlayerId, Option<Account>>,
    /// These players' cached accounts have changed in the current piece of work.
    changed: Vec<PlayerId>,
    notices: Vec<Notice>,
}

/// A line for one player. See [`notices`](super::notices).
pub(super) struct Notice {
    pub player: PlayerId,
    pub text: Text,
    pub is_private: bool,
}

/// Hears every event of one type, in the transaction in which it happens.
pub(super) struct Listener<E>(pub Box<Hear<E>>);

impl<E: 'static> Extension for Listener<E> {}

type Hear<E> = dyn for<'a> Fn(&'a mut Tx, &'a E) -> DbFuture<'a, ()> + Send + Sync;

impl Tx {
    pub fn new(mut db: Writer, registry: &'static Registry, front_end: FrontEnd) -> Self {
        db.share(&registry.shared_tables);
        let dice = ChaCha::new(Seed::default());
        Self {
            db,
            now: Time(0),
            venue: Venue::default(),
            calendar: Calendar::default(),
            dice,
            registry,
            front_end,
            accounts: FxHashMap::default(),
            changed: Vec::new(),
            notices: Vec::new(),
        }
    }

    /// Starts a new piece of work. Several pieces of work may share one transaction.
    pub fn set_scene(&mut self, now: Time, seed: Seed) {
        self.now = now;
        self.dice = ChaCha::new(seed);
        self.venue = Venue::default();
        self.calendar = Calendar::default();
        self.changed.clear();
        self.notices.clear();
    }

    /// Takes back the current piece of work. See [`Writer::begin_undoable`].
    pub async fn undo(&mut self) -> Result<()> {
        for player in self.changed.drain(..) {
            self.accounts.remove(&player);
        }
        self.db.undo().await
    }

    /// Work in one server never overlaps with other work there.
    pub fn claim(&mut self, server: Option<ServerId>) {
        if let Some(server) = server {
            self.db.claim_key(server.0);
        }
    }

    pub async fn move_to(&mut self, venue: Venue) -> Result<()> {
        if venue.server_id != self.venue.server_id {
            self.claim(venue.server_id);
            self.calendar = ServerBasics::of(&mut self.db, venue.server_id).await?.calendar;
        }
        self.venue = venue;
        Ok(())
    }

    /// Returns the day in the venue's server, which counts for its news, cup, belts, raids and boards.
    pub fn server_day(&self) -> Day {
        self.calendar.today(self.now)
    }

    /// Returns a player's own day, which counts for their coins, quests and limits.
    pub async fn today_of(&mut self, player: PlayerId) -> Result<Day> {
        Ok(self.account(player).await?.today(self.now))
    }

    pub fn new_id(&self) -> i64 {
        ids::new_id(self.now)
    }

    /// Tells everyone who listens for this type of event.
    pub async fn emit<E: 'static>(&mut self, event: E) -> Result<()> {
        for Listener(hear) in self.registry.all::<Listener<E>>() {
            hear(self, &event).await?;
        }
        Ok(())
    }

    /// Leaves a line for a player, which others may see too. The line must name no other member,
    /// because it may be stored for longer than that member's account.
    pub fn notify(&mut self, player: PlayerId, text: Text) {
        self.notices.push(Notice { player, text, is_private: false });
    }

    /// Leaves a line that only this player will see.
    pub fn notify_privately(&mut self, player: PlayerId, text: Text) {
        self.notices.push(Notice { player, text, is_private: true });
    }

    /// Keeps a player's notices so far off public screens, for a player who must not be named
    /// there.
    pub fn hide_notices_of(&mut self, player: PlayerId) {
        for notice in self.notices.iter_mut().filter(|notice| notice.player == player) {
            notice.is_private = true;
        }
    }

    pub(super) fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    /// Reads these accounts in one query, for work that will need them all.
    pub async fn load_accounts(&mut self, mut players: Vec<PlayerId>) -> Result<()> {
        players.retain(|player| !self.accounts.contains_key(player));
        if players.is_empty() {
            return Ok(());
        }
        let found = Account::find_all(&mut self.db, &players).await?;
        self.accounts.extend(players.into_iter().map(|player| (player, None)));
        self.accounts.extend(found.into_iter().map(|account| (account.id, Some(account))));
        Ok(())
    }

    pub async fn find_account(&mut self, player: PlayerId) -> Result<Option<Account>> {
        if let Some(known) = self.accounts.get(&player) {
            return Ok(known.clone());
        }
        let stored = Account::find(&mut self.db, player).await?;
        self.accounts.insert(player, stored.clone());
        Ok(stored)
    }

    pub async fn account(&mut self, player: PlayerId) -> Result<Account> {
        let account = self.find_account(player).await?;
        account.with_context(|| format!("player {} has no account", player.0))
    }

    /// This is the only way to change an account's row.
    pub async fn change_account(
        &mut self,
        player: PlayerId,
        change: impl FnOnce(&mut Account),
    ) -> Result<()> {
        let mut account = self.account(player).await?;
        change(&mut account);
        account.put(&mut self.db);
        self.remember_account(player, Some(account));
        Ok(())
    }

    /// Updates the cached account. Call this after removing an account's row or changing its
    /// memberships, and before the first change of a new account.
    pub fn remember_account(&mut self, player: PlayerId, account: Option<Account>) {
        self.changed.push(player);
        self.accounts.insert(player, account);
    }
}

impl From<Tx> for Writer {
    fn from(tx: Tx) -> Self {
        tx.db
    }
}

impl Deref for Tx {
    type Target = Writer;

    fn deref(&self) -> &Writer {
        &self.db
    }
}

impl DerefMut for Tx {
    fn deref_mut(&mut self) -> &mut Writer {
        &mut self.db
    }
}
