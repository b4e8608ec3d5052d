//! What a game brings to be played in tournaments and for belts.

use std::time::Duration;

use anyhow::Result;

use crate::chat::{Button, ButtonId, Screen};
use crate::db::Reader;
use crate::dice::{ChaCha, Seed};
use crate::engine::{Account, DbFuture, Registry, Tx, impl_extension};
use crate::features::shared::progress::stats::{Stat, StatEvent};
use crate::ids::PlayerId;
use crate::side::Side;
use crate::words::{Name, Text};

/// Lets other features play a game. An entrant's secret choice is called a *build*, and is a
/// few characters that only the game understands.
#[derive(Clone, Copy)]
pub struct Sport {
    /// The word is stored, so it must not change. It is also a choice of `/tournament`.
    pub word: &'static str,
    pub emoji: &'static str,
    /// Entering a contest counts as these stats, for quests.
    pub counts_as: &'static [Stat],
    /// This returns the name that a member has chosen to fight under, if any.
    pub fighting_name: for<'a> fn(&'a mut Reader, PlayerId) -> DbFuture<'a, Option<Name>>,
    pub between_rounds: Duration,
    /// This names three guests who fill up a small field.
    pub guests: fn(&mut ChaCha) -> [Name; 3],
    pub random_build: fn(&mut ChaCha) -> String,
    /// This returns the build that a member brings unless they choose another.
    pub usual_build: for<'a> fn(&'a mut Tx, PlayerId) -> DbFuture<'a, String>,
    /// This returns a random build for a member, so that nobody else can know it.
    pub surprise_build: for<'a> fn(&'a mut Tx, PlayerId) -> DbFuture<'a, String>,
    /// This makes a private screen that shows a build, or returns `None` if the text is not a build
    /// that this member may use. The chooser gives the id of a button that picks another build.
    pub editor:
        for<'a> fn(&'a mut Tx, PlayerId, &'a str, &'a Chooser<'a>) -> DbFuture<'a, Option<Screen>>,
    /// If this is `None`, builds stay secret, and each build is used for one fight.
    pub odds: Option<OpenBuilds>,
    pub live: Option<Live>,
    /// This plays and stores a fight without any input from the players.
    pub play: for<'a> fn(&'a mut Tx, [Contender<'a>; 2], Seed) -> DbFuture<'a, Played>,
}

impl_extension!(Sport: word);

impl Sport {
    pub async fn count_an_entry(&self, tx: &mut Tx, player: PlayerId) -> Result<()> {
        self.counts_as
            .iter()
            .fold(StatEvent::by(player), |event, &stat| event.count(stat))
            .tell(tx)
            .await
    }

    /// Returns the name under which a member enters a contest, unlike any name that is taken there.
    pub async fn name_for(
        &self,
        db: &mut Reader,
        member: &Account,
        is_taken: impl Fn(&str) -> bool,
    ) -> Result<Name> {
        let chosen = (self.fighting_name)(db, member.id).await?;
        Ok(match chosen.filter(|name| *name != Name::departed()) {
            Some(name) => name.unused(is_taken),
            None => member.name.apart(member.username.as_ref(), is_taken),
        })
    }

    /// Without a word, this returns the first sport.
    pub fn chosen<'a>(registry: &'a Registry, word: Option<&str>) -> Option<&'a Self> {
        registry.all::<Self>().find(|sport| word.is_none_or(|word| word == sport.word))
    }
}

/// Runs fights that the entrants play themselves while the round lasts.
#[derive(Clone, Copy)]
pub struct Live {
    /// This begins a fight in the tournament with the given id, and returns the id that the fight's
    /// record will have.
    pub begin: for<'a> fn(&'a mut Tx, i64, [Contender<'a>; 2], Seed) -> DbFuture<'a, i64>,
    /// This plays the rest of a fight, or returns `None` if the fight was called off.
    pub finish: for<'a> fn(&'a mut Tx, i64) -> DbFuture<'a, Option<Played>>,
    /// This ends a fight without a result.
    pub call_off: for<'a> fn(&'a mut Tx, i64) -> DbFuture<'a, ()>,
    /// Auto does not step in for an entrant before this much time has passed.
    pub time_to_arrive: Duration,
    /// This button takes whoever presses it to their fight.
    pub button: fn() -> Button,
}

pub type Chooser<'a> = dyn Fn(String) -> ButtonId + 'a;

/// Describes and compares builds that are fixed and shown when the tournament starts.
#[derive(Clone, Copy)]
pub struct OpenBuilds {
    pub describe: fn(&str) -> Text,
    /// This returns the exact chance that the first build beats the second.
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
    /// This is `None` for a tie.
    pub winner: Option<Side>,
}

/// This event says that one of a tournament's live fights has come to its end by itself.
pub struct BoutEnded {
    pub tournament: i64,
}
