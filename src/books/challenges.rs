//! Offers that await another member's consent. Only open ones are stored.

use std::time::Duration;

use anyhow::{Context, Result};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Game, fights};
use crate::calendar::Time;
use crate::chat::{Button, ButtonId, Person, PlayerId, Screen, Style, code, text};
use crate::context::{Ctx, Outcome, refusal};
use crate::db::{Conn, Row, sql};

pub const DECLINE: &str = "challenge.decline";
pub const CANCEL: &str = "challenge.cancel";
const MAX_OPEN: usize = 10;

pub struct Challenge {
    pub id: i64,
    pub game: Game,
    pub challenger: PlayerId,
    pub opponent: PlayerId,
    pub expires_at: Time,
    terms: String,
}

impl Challenge {
    pub fn terms<T: DeserializeOwned>(&self) -> Result<T> {
        serde_json::from_str(&self.terms).context("in the terms of a challenge")
    }

    pub fn players(&self) -> [PlayerId; 2] {
        [self.challenger, self.opponent]
    }

    /// The id of a button for the challenged member.
    pub fn answer(&self, action: &str) -> ButtonId {
        ButtonId::new(action).owner(self.opponent).thing(self.id)
    }

    pub fn buttons(&self, accept: ButtonId) -> [Button; 3] {
        [
            Button::new("✅", "Accept", accept).style(Style::Confirm),
            Button::new("", "Decline", self.answer(DECLINE)).style(Style::Danger),
            Button::new("", "Cancel", self.answer(CANCEL).owner(self.challenger)),
        ]
    }

    fn read(row: &Row) -> Result<Self> {
        Ok(Self {
            id: row.get("id")?,
            game: row.parse("game")?,
            challenger: row.get("challenger")?,
            opponent: row.get("opponent")?,
            expires_at: row.get("expires_at")?,
            terms: row.get("terms")?,
        })
    }
}

fn lifetime(game: Game) -> Duration {
    if game == Game::War { Duration::from_hours(24) } else { Duration::from_mins(15) }
}

/// Refuses an opponent who could never answer.
pub fn check_opponent(ctx: &Ctx<'_>, game: Game, opponent: &Person) -> Outcome<PlayerId> {
    let alone = text![" Leave out ", code("opponent"), " to play at once."];
    let cause = if opponent.id == ctx.me() {
        "You cannot challenge yourself."
    } else if opponent.is_bot {
        "Bots do not accept challenges."
    } else if !ctx.request.place.has_company {
        "Nobody else can see my messages here, so a challenge would go unanswered."
    } else {
        return Ok(opponent.id);
    };
    let solo = Button::run(game.emoji(), "Play solo", game.word()).next();
    Err(Screen::notice(text![cause, alone]).buttons([solo]).into())
}

pub async fn open(
    ctx: &mut Ctx<'_>,
    game: Game,
    opponent: PlayerId,
    terms: &(impl Serialize + Sync),
) -> Outcome<Challenge> {
    let mine = sql!("SELECT id FROM challenges WHERE challenger = $1", ctx.me());
    if ctx.db.rows(mine).await?.len() >= MAX_OPEN {
        return Err(refusal(text![
            "You have ",
            MAX_OPEN,
            " open challenges, which is the limit. Cancel one, or wait for an answer."
        ]));
    }
    let challenge = Challenge {
        id: ctx.request.id,
        game,
        challenger: ctx.me(),
        opponent,
        expires_at: ctx.now().plus(lifetime(game)),
        terms: serde_json::to_string(terms).context("in the terms of a challenge")?,
    };
    ctx.db
        .execute(sql!(
            "INSERT INTO challenges (id, game, challenger, opponent, expires_at, terms)
             VALUES ($1, $2, $3, $4, $5, $6)",
            challenge.id,
            game.word(),
            challenge.challenger,
            opponent,
            challenge.expires_at,
            challenge.terms.as_str()
        ))
        .await?;
    Ok(challenge)
}

/// The challenge if it is open, and otherwise a refusal that says what became of it.
pub async fn find(ctx: &mut Ctx<'_>, id: i64) -> Outcome<Challenge> {
    let stored = sql!("SELECT * FROM challenges WHERE id = $1", id);
    let notice = match ctx.db.first(stored, Challenge::read).await? {
        Some(challenge) if challenge.expires_at > ctx.now() => return Ok(challenge),
        Some(_) => {
            Screen::notice("This challenge has expired. Any stakes come back within a minute.")
        }
        None if fights::find(ctx.db, id).await?.is_some() => {
            Screen::notice("This challenge has already been fought.")
                .buttons([fights::log_button(id)])
        }
        None => Screen::notice(
            "This challenge was declined, was cancelled or has expired. Any stakes went back.",
        ),
    };
    Err(notice.into())
}

/// The open challenge that the acting player is accepting.
pub async fn addressed_to_me(ctx: &mut Ctx<'_>, game: Game, id: i64) -> Outcome<Challenge> {
    let challenge = find(ctx, id).await?;
    let is_mine = challenge.opponent == ctx.me() && challenge.game == game;
    is_mine.then_some(challenge).ok_or_else(|| refusal("This challenge is for someone else."))
}

pub async fn involving(db: &mut Conn, player: PlayerId) -> Result<Vec<Challenge>> {
    let theirs = sql!("SELECT * FROM challenges WHERE challenger = $1 OR opponent = $1", player);
    db.all(theirs, Challenge::read).await
}

pub async fn expired(db: &mut Conn, now: Time, limit: usize) -> Result<Vec<Challenge>> {
    let due = sql!("SELECT * FROM challenges WHERE expires_at <= $1 LIMIT $2", now, limit);
    db.all(due, Challenge::read).await
}

/// Fails while the challenge still holds wagers.
pub async fn close(db: &mut Conn, challenge: &Challenge) -> Result<()> {
    db.execute(sql!("DELETE FROM challenges WHERE id = $1", challenge.id)).await
}
