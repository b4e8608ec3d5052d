//! What a game brings to be played in tournaments.

use std::time::Duration;

use anyhow::Result;

use super::fights::FightRecord;
use crate::chat::{Button, ButtonId, Screen};
use crate::dice::{ChaCha, Seed};
use crate::engine::{Later, Tx, impl_part};
use crate::ids::PlayerId;
use crate::side::Side;
use crate::words::{Name, Text};

/// An entrant's secret choice is a *build*: a few characters that only its game understands.
#[derive(Clone, Copy)]
pub struct Sport {
    /// Stored, and a choice of `/tournament`.
    pub word: &'static str,
    pub emoji: &'static str,
    pub between_rounds: Duration,
    /// The names of three who fill a small field.
    pub guests: fn(&mut ChaCha) -> [Name; 3],
    pub random_build: fn(&mut ChaCha) -> String,
    /// A private screen that shows a build, given the id of the press that chooses another. `None`
    /// if that is no build.
    pub editor: fn(&str, &Chooser<'_>) -> Option<Screen>,
    /// Without this, builds stay secret, and each is used for one fight.
    pub odds: Option<OpenBuilds>,
    pub live: Option<Live>,
    /// Plays and stores a fight, with nobody's help.
    pub play: for<'a> fn(&'a mut Tx, [Contender<'a>; 2], Seed) -> Later<'a, Played>,
    /// A fight in a few steps, of which only the last gives the result away.
    pub moments: fn(&FightRecord) -> Result<Vec<Text>>,
}

impl_part!(Sport: word);

/// For fights that the entrants play themselves, while the round lasts.
#[derive(Clone, Copy)]
pub struct Live {
    /// Begins a fight in the tournament with that id. Returns the id that its record will have.
    pub begin: for<'a> fn(&'a mut Tx, i64, [Contender<'a>; 2], Seed) -> Later<'a, i64>,
    /// Plays what is left of it. `None` if it was called off.
    pub finish: for<'a> fn(&'a mut Tx, i64) -> Later<'a, Option<Played>>,
    /// This ends a fight without a result.
    pub call_off: for<'a> fn(&'a mut Tx, i64) -> Later<'a, ()>,
    /// Auto does not step in for an entrant before this has passed.
    pub time_to_arrive: Duration,
    /// Takes whoever presses it to their fight.
    pub button: fn() -> Button,
}

pub type Chooser<'a> = dyn Fn(String) -> ButtonId + 'a;

/// For builds that are fixed and shown at the start.
#[derive(Clone, Copy)]
pub struct OpenBuilds {
    pub describe: fn(&str) -> Text,
    /// The exact chance of the first against the second.
    pub chance: fn(&str, &str) -> f64,
    /// This says whether `chance` has that answer at hand, or would have to work it out.
    pub is_solved: fn(&str, &str) -> bool,
}

#[derive(Clone, Copy)]
pub struct Contender<'a> {
    pub player: Option<PlayerId>,
    pub name: &'a Name,
    pub build: &'a str,
}

pub struct Played {
    pub fight: i64,
    /// `None` for a draw.
    pub winner: Option<Side>,
}

/// This event says that one of a tournament's live fights has come to its end by itself.
pub struct BoutEnded {
    pub tournament: i64,
}
