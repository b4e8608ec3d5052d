//! This module tracks a match in progress: who plays, who has chosen, and who is away.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::rules::{Choice, Game, Habit};
use crate::calendar::Time;
use crate::chat::Subject;
use crate::dice::Dice;
use crate::engine::Venue;
use crate::ids::PlayerId;
use crate::side::Side;
use crate::words::Name;

pub const FIELD: &str = "match.field";
pub const TIME_TO_CHOOSE: Duration = Duration::from_mins(1);

pub struct LiveMatch {
    /// The match shares this id with its fight record and its pot.
    pub id: i64,
    pub venue: Venue,
    /// A side is `None` if one of the game's own trainers plays it.
    pub players: [Option<PlayerId>; 2],
    /// At this time, Auto chooses for any player who has not. A League match has no deadline.
    pub due: Option<Time>,
    pub state: State,
}

#[derive(Serialize, Deserialize)]
pub struct State {
    pub names: [Name; 2],
    pub purpose: Purpose,
    pub game: Game,
    /// A choice stays secret until both sides have chosen.
    pub chosen: [Option<Choice>; 2],
    pub is_away: [bool; 2],
    /// This is true if the match has a message. A tournament match has no message until a player
    /// asks for it.
    pub is_shown: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Purpose {
    League {
        rung: usize,
    },
    Friendly {
        stake: Option<i64>,
    },
    Tournament {
        id: i64,
    },
    /// Auto plays both sides at once, as it does for a belt.
    Unattended,
}

impl State {
    pub fn new(names: [Name; 2], purpose: Purpose, game: Game) -> Self {
        let is_shown = matches!(purpose, Purpose::League { .. } | Purpose::Friendly { .. });
        Self { names, purpose, game, chosen: [None; 2], is_away: [false; 2], is_shown }
    }
}

impl LiveMatch {
    pub fn subject(&self) -> Subject {
        Subject { kind: FIELD, thing: self.id, step: 0 }
    }

    pub fn side_of(&self, player: PlayerId) -> Option<Side> {
        Side::holding(&self.players, &Some(player))
    }

    pub fn is_over(&self) -> bool {
        self.state.game.field().is_over()
    }

    pub fn is_due(&self, now: Time) -> bool {
        self.due.is_some_and(|due| due <= now)
    }

    /// Returns whether Auto has ended a tournament's match for a member who was not there.
    pub fn has_missed_it(&self, side: Side) -> bool {
        let is_in_a_tournament = matches!(self.state.purpose, Purpose::Tournament { .. });
        is_in_a_tournament && (self.state.is_away[side] || !self.state.is_shown)
    }

    fn is_present(&self, side: Side) -> bool {
        self.players[side].is_some() && !self.state.is_away[side]
    }

    fn is_anyone_present(&self) -> bool {
        Side::BOTH.iter().any(|&side| self.is_present(side))
    }

    fn waits_for_anyone(&self) -> bool {
        Side::BOTH.iter().any(|&side| self.waits_for(side))
    }

    pub fn waits_for(&self, side: Side) -> bool {
        self.is_present(side)
            && self.state.chosen[side].is_none()
            && self.state.game.field().options(side).len() > 1
    }

    /// Plays turns until a member who is present has to choose. `habit` chooses for every other
    /// side.
    pub fn advance(&mut self, habit: Habit, now: Time, dice: &mut impl Dice) {
        if !self.is_anyone_present() {
            return;
        }
        while !self.is_over() && !self.waits_for_anyone() {
            self.resolve(habit, now, dice);
        }
    }

    /// Marks the players who have not chosen as away, and plays the turn. If nobody was present to
    /// begin with, Auto plays the match to its end.
    pub fn run_out_of_time(&mut self, now: Time, dice: &mut impl Dice) {
        if !self.state.is_shown || !self.is_anyone_present() {
            return self.play_out(now, dice);
        }
        self.state.is_away =
            Side::BOTH.map(|side| self.state.is_away[side] || self.waits_for(side));
        self.resolve(Habit::AUTO, now, dice);
        self.advance(Habit::AUTO, now, dice);
    }

    pub fn play_out(&mut self, now: Time, dice: &mut impl Dice) {
        while !self.is_over() {
            self.resolve(Habit::AUTO, now, dice);
        }
    }

    fn resolve(&mut self, habit: Habit, now: Time, dice: &mut impl Dice) {
        let field = self.state.game.field();
        let chosen = std::mem::take(&mut self.state.chosen);
        let choose = |side: Side| match (chosen[side], &field.options(side)[..]) {
            (Some(choice), _) | (None, &[choice]) => choice,
            (None, _) => habit.choose(&field, side, dice),
        };
        self.state.game.play(Side::BOTH.map(choose));
        if self.due.is_some() {
            self.due = Some(now.plus(TIME_TO_CHOOSE));
        }
    }
}
