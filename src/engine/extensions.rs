//! The extensions that a feature can bring to code that spans features, such as the help, the profile,
//! privacy and the audit.

use super::account::Account;
use super::caller::Caller;
use super::registry::{DbFuture, impl_extension};
use super::tx::Tx;
use crate::chat::{Button, Screen};
use crate::db::{Reader, Row};
use crate::engine::Registry;
use crate::ids::PlayerId;
use crate::words::Text;

/// Marks a feature as one of the games, which are offered wherever nothing else is the next step.
pub struct Game {
    pub feature: &'static str,
    pub button: fn() -> Button,
}

/// A page of `/help`.
pub struct Topic {
    pub word: &'static str,
    pub title: fn() -> Text,
    pub page: fn(&Registry) -> Screen,
}

/// Names something that waits for this player now and will not wait for ever, for `/play`.
pub struct Waiting {
    pub rank: Rank,
    pub find: for<'a> fn(&'a mut Reader, &'a Caller) -> DbFuture<'a, Option<Advice>>,
}

/// `/play` offers what waits in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// A step on a newcomer's path is offered alone, except for [`Self::Settings`].
    FirstSteps,
    Gift,
    Quest,
    Settings,
    /// This will be gone within hours.
    Fleeting,
    Together,
    /// A newcomer hears of this from their second day on.
    SecondDay,
    ThirdDay,
}

impl Rank {
    pub fn is_for(self, me: &Caller) -> bool {
        let first_day = match self {
            Self::SecondDay => 2,
            Self::ThirdDay => 3,
            _ => 1,
        };
        me.account.day_number(me.now()) >= first_day
    }
}

/// Adds an item to the menu of `/play`.
pub struct Shortcut(pub fn() -> Button);

pub type Advice = (Text, Button);

/// Adds a paragraph to `/daily`.
pub struct DailyNote(pub for<'a> fn(&'a mut Reader, &'a Caller) -> DbFuture<'a, Text>);

/// Adds a few words under a player's name on the profile.
pub struct ProfileNote(
    pub for<'a> fn(&'a mut Reader, &'a Caller, &'a Account) -> DbFuture<'a, Text>,
);

pub struct ProfilePanel(pub for<'a> fn(&'a mut Reader, &'a Account) -> DbFuture<'a, Panel>);

/// Describes a player's progress in one game, both as a line of text and for the profile's picture.
#[derive(Clone)]
pub struct Panel {
    pub line: Text,
    pub figure: Text,
    pub caption: Text,
}

/// Declares a table for import and export. A table must be added after the tables that it refers
/// to.
#[derive(Clone, Copy)]
pub struct Table {
    pub name: &'static str,
    /// This SQL condition selects the rows of the player `$1`. It is `None` if the table holds
    /// nothing about players.
    pub personal: Option<&'static str>,
    /// An export leaves these columns out, because the game has yet to reveal them.
    pub secrets: &'static [&'static str],
    /// For a table that keeps growing, this is the SQL order that exports the newest rows first.
    pub history: Option<&'static str>,
    /// This is set for things that several players share, such as tournaments. Two transactions that
    /// load the same one by its `id` never overlap.
    pub is_shared: bool,
    /// This describes a row in words, which an export shows besides the row's columns.
    pub in_words: Option<fn(&Row, &'static Registry) -> anyhow::Result<String>>,
}

/// Runs before a player's account is deleted. Rows that are deleted by cascade need no eraser.
pub struct Eraser(pub for<'a> fn(&'a mut Tx, PlayerId) -> DbFuture<'a, ()>);

/// An invariant of the stored game that the schema cannot state.
pub enum Audit {
    /// This holds the description of a fault, and a query that finds the ids with that fault.
    Query(&'static str, &'static str),
    /// This function fails if the player's rows break a rule.
    Player(for<'a> fn(&'a mut Reader, PlayerId) -> DbFuture<'a, ()>),
    /// This function fails if a stored fight could not have happened.
    Fight(fn(&Row, &'static Registry) -> anyhow::Result<()>),
}

impl_extension!(Game: feature,
    Topic: word,
    Shortcut,
    Waiting,
    DailyNote,
    ProfileNote,
    ProfilePanel,
    Table: name,
    Eraser,
    Audit,
);

impl Table {
    pub fn impersonal(name: &'static str) -> Self {
        Self { name, personal: None, secrets: &[], history: None, is_shared: false, in_words: None }
    }

    /// Declares a table whose `player_id` column says whom each row belongs to.
    pub fn personal(name: &'static str) -> Self {
        Self::personal_where(name, "player_id = $1")
    }

    pub fn personal_where(name: &'static str, condition: &'static str) -> Self {
        Self { personal: Some(condition), ..Self::impersonal(name) }
    }

    pub fn shared(self) -> Self {
        Self { is_shared: true, ..self }
    }

    pub fn hiding(self, secrets: &'static [&'static str]) -> Self {
        Self { secrets, ..self }
    }
}
