//! A match in progress: who plays it, who has chosen, and who is away.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::rules::{Choice, Game, Habit};
use crate::calendar::Time;
use crate::dice::Dice;
use crate::engine::{Venue, jobs};
use crate::ids::PlayerId;
use crate::side::Side;
use crate::words::Name;

pub const TIME_TO_CHOOSE: Duration = Duration::from_mins(1);

pub struct LiveMatch {
    /// That of its record, and of its pot.
    pub id: i64,
    pub venue: Venue,
    /// `None` for the game's own.
    pub players: [Option<PlayerId>; 2],
    /// When Auto chooses for the silent. The League waits for good.
    pub due: Option<Time>,
    pub state: State,
}

#[derive(Serialize, Deserialize)]
pub struct State {
    pub names: [Name; 2],
    pub purpose: Purpose,
    pub game: Game,
    /// Secret until both have.
    pub chosen: [Option<Choice>; 2],
    pub is_away: [bool; 2],
    /// Whether it has a message. One in a tournament has none until a player asks.
    pub is_shown: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Purpose {
    League { rung: usize },
    Friendly { stake: Option<i64> },
    Tournament { id: i64 },
}

impl State {
    pub fn new(names: [Name; 2], purpose: Purpose, game: Game) -> Self {
        let is_shown = !matches!(purpose, Purpose::Tournament { .. });
        Self { names, purpose, game, chosen: [None; 2], is_away: [false; 2], is_shown }
    }
}

impl LiveMatch {
    pub fn side_of(&self, player: PlayerId) -> Option<Side> {
        Side::holding(&self.players, &Some(player))
    }

    pub fn is_over(&self) -> bool {
        self.state.game.field().is_over()
    }

    pub fn is_due(&self, now: Time) -> bool {
        self.due.is_some_and(|due| jobs::is_due(due, now))
    }

    /// Returns whether Auto has ended a tournament's match for a member who was not there.
    pub fn has_missed_it(&self, side: Side) -> bool {
        let is_in_a_tournament = matches!(self.state.purpose, Purpose::Tournament { .. });
        is_in_a_tournament && (self.state.is_away[side] || !self.state.is_shown)
    }

    fn is_present(&self, side: Side) -> bool {
        self.players[side].is_some() && !self.state.is_away[side]
    }

    pub fn waits_for(&self, side: Side) -> bool {
        self.is_present(side)
            && self.state.chosen[side].is_none()
            && self.state.game.field().options(side).len() > 1
    }

    /// Plays on for as long as no member who is present has to choose. `habit` chooses for all others.
    pub fn advance(&mut self, habit: Habit, now: Time, dice: &mut impl Dice) {
        let has_company = Side::BOTH.iter().any(|&side| self.is_present(side));
        while has_company && !self.is_over() && !Side::BOTH.iter().any(|&side| self.waits_for(side))
        {
            self.resolve(habit, now, dice);
        }
    }

    /// The silent are away from now on. If nobody was here to begin with, Auto plays to the end.
    pub fn run_out_of_time(&mut self, now: Time, dice: &mut impl Dice) {
        if !self.state.is_shown || !Side::BOTH.iter().any(|&side| self.is_present(side)) {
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
        self.due = self.due.map(|_| now.plus(TIME_TO_CHOOSE));
    }
}
