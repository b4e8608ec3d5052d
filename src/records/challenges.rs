//! Offers that await another member's consent. Only open ones are stored.

use std::time::Duration;

use anyhow::{Context, Result};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{fights, stakes};
use crate::calendar::Time;
use crate::chat::{Action, Button, ButtonId, Person, Screen, Style, actions};
use crate::db::{Reader, Shape, cells, rows, sql};
use crate::engine::{Later, Outcome, Registry, Tx, Visit, jobs, refusal};
use crate::ids::{PlayerId, ServerId};
use crate::words::{Text, t};

pub(super) const EXPIRE: &str = "challenge.expire";
const MAX_OPEN: usize = 10;

static CHALLENGES: Shape =
    Shape::new("challenges", "", "id, game, challenger, opponent, server_id, expires_at, terms");

actions! {
    pub struct Decline = "challenge.decline" { challenge: i64 = thing }
    pub struct Cancel = "challenge.cancel" { challenge: i64 = thing }
}

#[derive(Clone, Copy)]
pub struct ChallengeKind {
    /// Stored with each challenge, and the command that plays it alone.
    pub word: &'static str,
    pub emoji: &'static str,
    pub lifetime: Duration,
    /// Gives back what the challenge holds besides coins.
    pub give_back: Option<for<'a> fn(&'a mut Tx, &'a Challenge) -> Later<'a, ()>>,
}

rows! {
    pub struct Challenge {
        pub id: i64,
        pub game: String,
        pub challenger: PlayerId,
        /// They may never have played.
        pub opponent: PlayerId,
        #[expect(dead_code, reason = "for features that post on their own")]
        pub server_id: Option<ServerId>,
        pub expires_at: Time,
        terms: String,
    }
}

impl Challenge {
    pub fn terms<T: DeserializeOwned>(&self) -> Result<T> {
        serde_json::from_str(&self.terms).context("in the terms of a challenge")
    }

    pub fn players(&self) -> [PlayerId; 2] {
        [self.challenger, self.opponent]
    }

    pub fn kind<'a>(&self, registry: &'a Registry) -> Option<&'a ChallengeKind> {
        registry.all::<ChallengeKind>().find(|kind| kind.word == self.game)
    }

    /// The id of a button for the challenged member.
    pub fn answer(&self, action: &impl Action) -> ButtonId {
        action.for_only(self.opponent)
    }

    pub fn buttons(&self, accept: &impl Action) -> [Button; 3] {
        let challenge = self.id;
        [
            Button::new("✅", t!("button-accept"), self.answer(accept)).style(Style::Confirm),
            Button::new("", t!("button-decline"), self.answer(&Decline { challenge }))
                .style(Style::Danger),
            Button::new("", t!("button-cancel"), Cancel { challenge }.for_only(self.challenger)),
        ]
    }

    pub fn expiry(&self) -> Text {
        t!("challenge-expires", when = self.expires_at)
    }

    /// One that a wrong clock has set far ahead is over too.
    fn is_open(&self, now: Time) -> bool {
        now < self.expires_at && self.expires_at <= now.plus(jobs::FURTHEST_AHEAD)
    }
}

/// Refuses an opponent who could never answer.
pub fn check_opponent(
    me: &Visit,
    kind: &ChallengeKind,
    opponent: Option<&Person>,
) -> Outcome<Option<PlayerId>> {
    let cause = match opponent {
        Some(person) if person.id == me.id() => t!("challenge-yourself"),
        Some(person) if person.is_bot => t!("challenge-bot"),
        Some(_) if !me.place().has_company => t!("challenge-unseen"),
        _ => return Ok(opponent.map(|person| person.id)),
    };
    Err(Screen::notice(cause).buttons([solo_button(kind).next()]).into())
}

pub fn solo_button(kind: &ChallengeKind) -> Button {
    Button::run(kind.emoji, t!("button-play-solo"), kind.word)
}

pub async fn open(
    tx: &mut Tx,
    me: &Visit,
    kind: &ChallengeKind,
    opponent: PlayerId,
    terms: &impl Serialize,
) -> Outcome<Challenge> {
    let mine = sql!("SELECT id FROM challenges WHERE challenger = $1", me.id());
    if tx.rows(mine).await?.len() >= MAX_OPEN {
        return Err(refusal(t!("challenge-too-many", limit = MAX_OPEN)));
    }
    let (id, challenger, expires_at) = (tx.new_id(), me.id(), tx.now.plus(kind.lifetime));
    let terms = serde_json::to_string(terms).context("in the terms of a challenge")?;
    tx.put(
        &CHALLENGES,
        cells![id, kind.word, challenger, opponent, me.server(), expires_at, &*terms],
    );
    jobs::schedule(tx, EXPIRE, id, expires_at);
    Ok(Challenge {
        id,
        game: kind.word.to_owned(),
        challenger,
        opponent,
        server_id: me.server(),
        expires_at,
        terms,
    })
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
    let challenge = find(db, me, id).await?;
    let is_mine = challenge.opponent == me.id() && challenge.game == kind.word;
    is_mine.then_some(challenge).ok_or_else(|| refusal(t!("challenge-not-yours")))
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

pub(super) async fn call_off_all_of(tx: &mut Tx, player: PlayerId) -> Result<()> {
    for challenge in tx
        .all(sql!("SELECT * FROM challenges WHERE challenger = $1 OR opponent = $1", player))
        .await?
    {
        call_off(tx, &challenge).await?;
    }
    Ok(())
}
