//! Who may be challenged, and what every challenge's message has.

use std::time::Duration;

use anyhow::Result;
use serde::Serialize;

use crate::chat::{Action, Button, Person, Screen, Style, actions};
use crate::db::{Reader, sql};
use crate::engine::{Account, Caller, Outcome, Tx, refusal};
use crate::hash::sha256;
use crate::ids::PlayerId;
use crate::records::members::preferences::Preferences;
use crate::records::servers::blocks;
use crate::words::{Name, Text, t};

use super::challenge::{self, Challenge, ChallengeKind, Opponent};

pub const BETWEEN_PINGS: Duration = Duration::from_mins(5);
const MAX_OPEN: usize = 10;

actions! {
    pub struct Decline = "challenge.decline" { challenge: i64 = thing }
    pub struct Cancel = "challenge.cancel" { challenge: i64 = thing }
}

/// A challenge that was just made, with what its message needs.
pub struct Posted {
    pub challenge: Challenge,
    pub challenger: Name,
    /// This is `None` if anyone may take the challenge.
    pub opponent: Option<Text>,
    pub ping: Option<PlayerId>,
}

impl Posted {
    /// Ends the challenge's screen with these lines, its expiry, its buttons and its ping.
    pub fn finish(
        &self,
        screen: Screen,
        lines: impl IntoIterator<Item = Text>,
        accept: &impl Action,
    ) -> Screen {
        let Self { challenge, opponent, ping, .. } = self;
        let id = challenge.id;
        let accept =
            Button::new("✅", t!("button-accept"), challenge.answer(accept)).style(Style::Confirm);
        let decline =
            Button::new("", t!("button-decline"), challenge.answer(&Decline { challenge: id }))
                .style(Style::Danger);
        let cancel = Button::new("", t!("button-cancel"), Cancel { challenge: id }.for_anyone());

        let mut buttons = vec![accept];
        if opponent.is_some() {
            buttons.push(decline);
        }
        buttons.push(cancel);

        let expiry = t!("challenge-expires", when = challenge.expires_at);
        let screen = screen
            .lines(lines.into_iter().chain([expiry]))
            .buttons(buttons)
            .about(super::subject(id));
        match *ping {
            Some(member) => screen.ping(member),
            None => screen,
        }
    }
}

/// Returns the opponent that the options `opponent` and `anyone` ask for. Refuses one who could
/// never answer.
pub async fn opponent(
    db: &mut Reader,
    me: &Caller,
    kind: &ChallengeKind,
    opponent: Option<&Person>,
    anyone: Option<bool>,
) -> Outcome<Option<Opponent>> {
    let cause = match (opponent, anyone == Some(true)) {
        (None, false) => return Ok(None),
        (Some(_), true) => t!("challenge-opponent-and-anyone"),
        (Some(person), _) if person.id == me.id() => t!("challenge-yourself"),
        (Some(person), _) if person.is_bot => t!("challenge-bot"),
        _ if !me.place().has_company => t!("challenge-unseen"),
        (None, true) => return Ok(Some(Opponent::Anyone)),
        (Some(person), _) if is_available(db, me, person.id).await? => {
            return Ok(Some(Opponent::Member(person.id)));
        }
        (Some(person), _) => t!("challenge-unavailable", name = &person.name),
    };
    Err(Screen::notice(cause).buttons([solo_button(kind).next()]).into())
}

pub async fn is_available(db: &mut Reader, me: &Caller, member: PlayerId) -> Result<bool> {
    Ok(Preferences::of(db, member).await?.challenges
        && !blocks::is_blocked(db, me.server(), member).await?)
}

pub fn solo_button(kind: &ChallengeKind) -> Button {
    Button::run(kind.emoji, t!("button-play-solo"), kind.alone)
}

pub async fn open(
    tx: &mut Tx,
    me: &Caller,
    kind: &ChallengeKind,
    opponent: Opponent,
    terms: &impl Serialize,
) -> Outcome<Posted> {
    let query = sql!("SELECT id FROM challenges WHERE challenger = $1", me.id());
    let already_open = tx.rows(query).await?.len();
    if already_open >= MAX_OPEN {
        return Err(refusal(t!("challenge-too-many", limit = MAX_OPEN)));
    }

    let mut challenger = me.name().clone();
    let mut called = None;
    let mut ping = None;
    if let Opponent::Member(member) = opponent {
        let mut name = Text::member(member);
        if let Some(them) = person(tx, me, member).await? {
            let people = [&me.request.player, &them];
            let [mine, theirs] =
                Name::pair_apart(people.map(|person| (&person.name, person.username.as_ref())));
            challenger = mine;
            name = Text::from(&theirs);
        }
        if !is_available(tx, me, member).await? {
            return Err(refusal(t!("challenge-unavailable", name)));
        }
        called = Some(name);
        ping = if may_ping(tx, me.id(), member).await? { Some(member) } else { None };
    }

    let challenge = challenge::add(tx, me, kind, opponent, terms)?;
    Ok(Posted { challenge, challenger, opponent: called, ping })
}

/// Looks a member up in the command that names them, or else in their account.
async fn person(tx: &mut Tx, me: &Caller, id: PlayerId) -> Result<Option<Person>> {
    if let Some(named) = me.request.input.people().find(|person| person.id == id) {
        return Ok(Some(named.clone()));
    }
    let account = tx.find_account(id).await?;
    Ok(account.map(|Account { name, username, .. }| Person { id, name, username, is_bot: false }))
}

async fn may_ping(tx: &mut Tx, from: PlayerId, to: PlayerId) -> Result<bool> {
    let upsert = "INSERT INTO pings (marker, at) VALUES ($1, $2)
        ON CONFLICT (marker) DO UPDATE SET at = $2 WHERE pings.at <= $3 OR pings.at > $2";
    let marker = sha256(&format!("ping:{}:{}", from.0, to.0));
    let note = sql!(upsert, marker, tx.now, tx.now.minus(BETWEEN_PINGS));
    Ok(tx.execute(note).await? == 1)
}
