//! A challenge as it is stored, and finding it again.

use std::time::Duration;

use anyhow::{Context, Result};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::calendar::Time;
use crate::chat::{Action, ButtonId, Field, Screen};
use crate::db::{Reader, Upsert, cells, rows, sql};
use crate::engine::{Caller, Outcome, Registry, Tx, impl_extension, jobs, refusal};
use crate::features::shared::contests::fights;
use crate::ids::{PlayerId, ServerId};
use crate::words::t;

pub const EXPIRE: &str = "challenge.expire";
/// This id is stored as the opponent of a challenge that anyone may take.
const ANYONE: PlayerId = PlayerId(0);

static CHALLENGES: Upsert =
    Upsert::new("challenges", "", "id, game, challenger, opponent, server_id, expires_at, terms");

#[derive(Clone, Copy)]
pub struct ChallengeKind {
    /// The word is stored with each challenge, so it must not change.
    pub word: &'static str,
    /// This command is offered to a player who finds no partner.
    pub alone: &'static str,
    pub emoji: &'static str,
    pub lifetime: Duration,
}

impl_extension!(ChallengeKind: word);

/// Says whom a challenge is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Opponent {
    Member(PlayerId),
    /// The challenge goes to whoever accepts it first.
    Anyone,
}

rows! {
    pub struct Challenge {
        pub id: i64,
        pub game: String,
        pub challenger: PlayerId,
        /// The opponent may never have played, and so may have no account.
        opponent: PlayerId,
        pub server_id: Option<ServerId>,
        pub expires_at: Time,
        terms: String,
    }
}

impl Challenge {
    pub fn terms<T: DeserializeOwned>(&self) -> Result<T> {
        serde_json::from_str(&self.terms).context("in the terms of a challenge")
    }

    pub fn opponent(&self) -> Opponent {
        if self.is_for_anyone() { Opponent::Anyone } else { Opponent::Member(self.opponent) }
    }

    pub fn is_for_anyone(&self) -> bool {
        self.opponent == ANYONE
    }

    pub fn is_for(&self, player: PlayerId) -> bool {
        self.opponent == player
    }

    pub fn kind<'a>(&self, registry: &'a Registry) -> Option<&'a ChallengeKind> {
        registry.all::<ChallengeKind>().find(|kind| kind.word == self.game)
    }

    /// Returns the id for a button that works for whoever may accept the challenge.
    pub fn answer(&self, action: &impl Action) -> ButtonId {
        if self.is_for_anyone() { action.for_anyone() } else { action.for_only(self.opponent) }
    }

    pub(super) fn is_open(&self, now: Time) -> bool {
        now < self.expires_at
    }
}

impl Opponent {
    pub fn member(self) -> Option<PlayerId> {
        if let Self::Member(id) = self { Some(id) } else { None }
    }
}

/// In a button, an opponent is written as the member's id, as -1 for anyone, or as 0 for nobody.
impl Field<i64> for Option<Opponent> {
    fn write(&self) -> i64 {
        match self {
            None => 0,
            Some(Opponent::Anyone) => -1,
            Some(Opponent::Member(id)) => id.0,
        }
    }

    fn read(&slot: &i64) -> Option<Self> {
        let opponent = match slot {
            0 => None,
            ..0 => Some(Opponent::Anyone),
            _ => Some(Opponent::Member(PlayerId(slot))),
        };
        Some(opponent)
    }
}

pub(super) fn add(
    tx: &mut Tx,
    me: &Caller,
    kind: &ChallengeKind,
    opponent: Opponent,
    terms: &impl Serialize,
) -> Result<Challenge> {
    let id = tx.new_id();
    let challenger = me.id();
    let opponent = opponent.member().unwrap_or(ANYONE);
    let server_id = me.server();
    let expires_at = tx.now.plus(kind.lifetime);
    let game = kind.word.to_owned();
    let terms = serde_json::to_string(terms)?;
    tx.put(&CHALLENGES, cells![id, &*game, challenger, opponent, server_id, expires_at, &*terms]);
    jobs::schedule(tx, EXPIRE, id, expires_at);
    Ok(Challenge { id, game, challenger, opponent, server_id, expires_at, terms })
}

/// Replaces the terms of a challenge that is still open.
pub async fn amend(tx: &mut Tx, challenge: &Challenge, terms: &impl Serialize) -> Result<()> {
    let terms = serde_json::to_string(terms)?;
    tx.execute(sql!("UPDATE challenges SET terms = $2 WHERE id = $1", challenge.id, terms)).await?;
    Ok(())
}

pub(super) async fn stored(db: &mut Reader, id: i64) -> Result<Option<Challenge>> {
    db.first(sql!("SELECT * FROM challenges WHERE id = $1", id)).await
}

/// Returns the challenge if it is open, and otherwise a refusal that says what became of it.
pub async fn find(db: &mut Reader, me: &Caller, id: i64) -> Outcome<Challenge> {
    let notice = match stored(db, id).await? {
        Some(challenge) if challenge.is_open(me.now()) => return Ok(challenge),
        Some(_) => Screen::notice(t!("challenge-expired")),
        None if fights::find(db, id).await?.is_some() => {
            Screen::notice(t!("challenge-fought")).buttons([fights::log_button(id)])
        }
        None => Screen::notice(t!("challenge-gone")),
    };
    Err(notice.into())
}

/// Returns the open challenge that the acting player is accepting, if they may accept it.
pub async fn addressed_to_me(
    db: &mut Reader,
    me: &Caller,
    kind: &ChallengeKind,
    id: i64,
) -> Outcome<Challenge> {
    let challenge = find(db, me, id).await?;
    if challenge.challenger == me.id() {
        return Err(refusal(t!(
            "challenge-your-own",
            button = t!("button-cancel").always_in(me.languages.public)
        )));
    }
    let is_for_me = challenge.is_for(me.id()) || challenge.is_for_anyone();
    if challenge.game != kind.word || !is_for_me {
        return Err(refusal(t!("challenge-not-yours")));
    }
    Ok(challenge)
}
