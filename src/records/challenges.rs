//! Offers that await another member's consent. Only open ones are stored.

use std::time::Duration;

use anyhow::{Context, Result};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::events::MemberBlocked;
use super::settings::Preferences;
use super::{accounts, blocks, fights, stakes};
use crate::calendar::Time;
use crate::chat::{Action, Button, ButtonId, Field, Person, Screen, Style, actions};
use crate::db::{Reader, Shape, cells, rows, sql};
use crate::dice::sha256;
use crate::engine::{Later, Outcome, Registry, Tx, Visit, jobs, refusal};
use crate::ids::{PlayerId, ServerId};
use crate::words::{Text, t};

pub(super) const EXPIRE: &str = "challenge.expire";
pub(super) const BETWEEN_PINGS: Duration = Duration::from_mins(5);
const MAX_OPEN: usize = 10;
/// Stored as the opponent of a challenge that anyone may take.
const ANYONE: PlayerId = PlayerId(0);

static CHALLENGES: Shape =
    Shape::new("challenges", "", "id, game, challenger, opponent, server_id, expires_at, terms");

actions! {
    pub struct Decline = "challenge.decline" { challenge: i64 = thing }
    pub struct Cancel = "challenge.cancel" { challenge: i64 = thing }
}

#[derive(Clone, Copy)]
pub struct ChallengeKind {
    /// Stored with each challenge.
    pub word: &'static str,
    /// The command for whoever finds no partner.
    pub alone: &'static str,
    pub emoji: &'static str,
    pub lifetime: Duration,
    /// Gives back what the challenge holds besides coins.
    pub give_back: Option<for<'a> fn(&'a mut Tx, &'a Challenge) -> Later<'a, ()>>,
}

/// Whom a challenge is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rival {
    Member(PlayerId),
    /// The first taker.
    Anyone,
}

/// A challenge that was just made, with what its message needs.
pub struct Posted {
    pub challenge: Challenge,
    /// `None` if anyone may take it.
    pub opponent: Option<Text>,
    pub ping: Option<PlayerId>,
}

rows! {
    pub struct Challenge {
        pub id: i64,
        pub game: String,
        pub challenger: PlayerId,
        /// They may never have played.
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

    pub fn rival(&self) -> Rival {
        if self.is_for_anyone() { Rival::Anyone } else { Rival::Member(self.opponent) }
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

    /// The id of a button for whoever may accept.
    pub fn answer(&self, action: &impl Action) -> ButtonId {
        if self.is_for_anyone() { action.for_anyone() } else { action.for_only(self.opponent) }
    }

    fn is_open(&self, now: Time) -> bool {
        !jobs::is_due(self.expires_at, now)
    }
}

impl Posted {
    /// Ends the challenge's screen with these lines, its expiry, its buttons and its ping.
    pub fn finish(
        &self,
        screen: Screen,
        lines: impl IntoIterator<Item = Text>,
        accept: &impl Action,
    ) -> Screen {
        let Self { challenge, opponent, ping } = self;
        let id = challenge.id;
        let accept =
            Button::new("✅", t!("button-accept"), challenge.answer(accept)).style(Style::Confirm);
        let decline =
            Button::new("", t!("button-decline"), challenge.answer(&Decline { challenge: id }))
                .style(Style::Danger);
        let cancel = Button::new("", t!("button-cancel"), Cancel { challenge: id }.for_anyone());
        let screen = screen
            .lines(lines.into_iter().chain([t!("challenge-expires", when = challenge.expires_at)]))
            .buttons(
                [Some(accept), opponent.as_ref().map(|_| decline), Some(cancel)]
                    .into_iter()
                    .flatten(),
            );
        ping.iter().fold(screen, |screen, &member| screen.ping(member))
    }
}

impl Rival {
    pub fn member(self) -> Option<PlayerId> {
        if let Self::Member(id) = self { Some(id) } else { None }
    }
}

/// A member's id, -1 for anyone, or 0 for nobody.
impl Field<i64> for Option<Rival> {
    fn write(&self) -> i64 {
        self.map_or(0, |rival| rival.member().map_or(-1, |id| id.0))
    }

    fn read(&slot: &i64) -> Option<Self> {
        Some((slot != 0).then_some(if slot < 0 {
            Rival::Anyone
        } else {
            Rival::Member(PlayerId(slot))
        }))
    }
}

/// What the options `opponent` and `anyone` ask for. Refuses a rival who could never answer.
pub async fn rival(
    db: &mut Reader,
    me: &Visit,
    kind: &ChallengeKind,
    opponent: Option<&Person>,
    anyone: Option<bool>,
) -> Outcome<Option<Rival>> {
    let cause = match (opponent, anyone == Some(true)) {
        (None, false) => return Ok(None),
        (Some(_), true) => t!("challenge-opponent-and-anyone"),
        (Some(person), _) if person.id == me.id() => t!("challenge-yourself"),
        (Some(person), _) if person.is_bot => t!("challenge-bot"),
        _ if !me.place().has_company => t!("challenge-unseen"),
        (None, true) => return Ok(Some(Rival::Anyone)),
        (Some(person), _) if is_available(db, me, person.id).await? => {
            return Ok(Some(Rival::Member(person.id)));
        }
        (Some(person), _) => t!("challenge-unavailable", name = &person.name),
    };
    Err(Screen::notice(cause).buttons([solo_button(kind).next()]).into())
}

async fn is_available(db: &mut Reader, me: &Visit, member: PlayerId) -> Result<bool> {
    Ok(Preferences::of(db, member).await?.challenges
        && !blocks::is_blocked(db, me.server(), member).await?)
}

pub fn solo_button(kind: &ChallengeKind) -> Button {
    Button::run(kind.emoji, t!("button-play-solo"), kind.alone)
}

pub async fn open(
    tx: &mut Tx,
    me: &Visit,
    kind: &ChallengeKind,
    rival: Rival,
    terms: &impl Serialize,
) -> Outcome<Posted> {
    if tx.rows(sql!("SELECT id FROM challenges WHERE challenger = $1", me.id())).await?.len()
        >= MAX_OPEN
    {
        return Err(refusal(t!("challenge-too-many", limit = MAX_OPEN)));
    }
    let (mut called, mut ping) = (None, None);
    if let Rival::Member(member) = rival {
        let name = accounts::called(tx, member).await?;
        if !is_available(tx, me, member).await? {
            return Err(refusal(t!("challenge-unavailable", name)));
        }
        (called, ping) = (Some(name), may_ping(tx, me.id(), member).await?.then_some(member));
    }
    let (id, challenger, opponent) = (tx.new_id(), me.id(), rival.member().unwrap_or(ANYONE));
    let (server_id, expires_at) = (me.server(), tx.now.plus(kind.lifetime));
    let terms = serde_json::to_string(terms).context("in the terms of a challenge")?;
    tx.put(
        &CHALLENGES,
        cells![id, kind.word, challenger, opponent, server_id, expires_at, &*terms],
    );
    jobs::schedule(tx, EXPIRE, id, expires_at);
    let challenge = Challenge {
        id,
        game: kind.word.to_owned(),
        challenger,
        opponent,
        server_id,
        expires_at,
        terms,
    };
    Ok(Posted { challenge, opponent: called, ping })
}

async fn may_ping(tx: &mut Tx, from: PlayerId, to: PlayerId) -> Result<bool> {
    let note = "INSERT INTO pings (marker, at) VALUES ($1, $2) ON CONFLICT (marker) DO UPDATE SET at = $2 WHERE pings.at <= $3 OR pings.at > $2";
    let note = sql!(
        note,
        sha256(&format!("ping:{}:{}", from.0, to.0)),
        tx.now,
        tx.now.minus(BETWEEN_PINGS)
    );
    Ok(tx.execute(note).await? == 1)
}

/// For an offer that changes while it is open.
pub async fn amend(tx: &mut Tx, challenge: &Challenge, terms: &impl Serialize) -> Result<()> {
    let update = sql!(
        "UPDATE challenges SET terms = $2 WHERE id = $1",
        challenge.id,
        serde_json::to_string(terms)?
    );
    tx.execute(update).await.map(drop)
}

async fn stored(db: &mut Reader, id: i64) -> Result<Option<Challenge>> {
    db.first(sql!("SELECT * FROM challenges WHERE id = $1", id)).await
}

/// The challenge if it is open, and otherwise a refusal that says what became of it.
pub async fn find(db: &mut Reader, me: &Visit, id: i64) -> Outcome<Challenge> {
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

/// The open challenge that the acting player is accepting.
pub async fn addressed_to_me(
    db: &mut Reader,
    me: &Visit,
    kind: &ChallengeKind,
    id: i64,
) -> Outcome<Challenge> {
    match find(db, me, id).await? {
        challenge if challenge.challenger == me.id() => Err(refusal(t!("challenge-your-own"))),
        challenge
            if challenge.game == kind.word
                && (challenge.is_for(me.id()) || challenge.is_for_anyone()) =>
        {
            Ok(challenge)
        }
        _ => Err(refusal(t!("challenge-not-yours"))),
    }
}

/// Its pot must be settled too.
pub async fn close(tx: &mut Tx, challenge: &Challenge) -> Result<()> {
    tx.execute(sql!("DELETE FROM challenges WHERE id = $1", challenge.id)).await?;
    jobs::cancel(tx, EXPIRE, challenge.id).await
}

/// Returns all that a challenge holds, and closes it. The result is whether it held coins.
pub async fn call_off(tx: &mut Tx, challenge: &Challenge) -> Result<bool> {
    let wagers = stakes::refund(tx, challenge.id).await?;
    if let Some(give_back) = challenge.kind(tx.registry).and_then(|kind| kind.give_back) {
        give_back(tx, challenge).await?;
    }
    close(tx, challenge).await?;
    Ok(!wagers.is_empty())
}

pub(super) async fn expire(tx: &mut Tx, id: i64) -> Result<()> {
    match stored(tx, id).await? {
        Some(challenge) if challenge.is_open(tx.now) => {
            jobs::schedule(tx, EXPIRE, id, challenge.expires_at)
        }
        Some(challenge) => drop(call_off(tx, &challenge).await?),
        None => {}
    }
    Ok(())
}

/// Calls off a player's challenges and returns their bets on others', in one server or everywhere.
pub(super) async fn withdraw(
    tx: &mut Tx,
    player: PlayerId,
    server: Option<ServerId>,
) -> Result<()> {
    let theirs = "SELECT * FROM challenges WHERE challenger = $1 OR opponent = $1 OR id IN (SELECT pot FROM stakes WHERE player_id = $1)";
    let is_there = |challenge: &Challenge| {
        server.zip(challenge.server_id).is_none_or(|(only, its)| only == its)
    };
    for challenge in tx.all::<Challenge>(sql!(theirs, player)).await?.into_iter().filter(is_there) {
        if challenge.challenger == player || challenge.is_for(player) {
            call_off(tx, &challenge).await?;
        } else {
            stakes::withdraw(tx, challenge.id, player).await?;
        }
    }
    Ok(())
}

pub(super) async fn hear_block(tx: &mut Tx, blocked: &MemberBlocked) -> Result<Text> {
    withdraw(tx, blocked.player, Some(blocked.server)).await.map(|()| Text::default())
}
