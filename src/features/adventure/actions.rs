use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::chat::{Field, Lookup, actions, options};
use crate::features::shared::species::Element;
use crate::keyword::Keyword;
use crate::words::Name;

options! {
    pub struct Naming { name: Option<Name>, pokemon: Option<Lookup> }
}

actions! {
    /// Shows everyone the catch, badge or evolution that was on the screen at `step`.
    pub struct ShareScene = "poke.share" { step: i64 = step }
    pub struct Start = "poke.start" { pick: Starter = arg }
    /// Makes a choice in the adventure. `choice` is matched against the choices that were legal at
    /// that step.
    pub struct Choose = "poke.choose" { step: i64 = step, choice: String = arg }
    /// Makes a choice as `Choose` does, but from the party screen.
    pub struct Tend = "poke.tend" { step: i64 = step, choice: String = arg }
    pub struct Show = "poke.show" { goal: Goal = arg }
    /// This shows the whole log of the fight that has just ended.
    pub struct ShowFightLog = "poke.log" {}
    /// Asks for confirmation before a journey begins, if the trainer would lose many levels.
    pub struct AskJourney = "journey.ask" {
        region: i64 = thing,
        step: i64 = step,
        partner: Partner = arg,
    }
    pub struct BeginJourney = "journey.begin" {
        region: i64 = thing,
        step: i64 = step,
        partner: Partner = arg,
    }
    pub struct Browse = "poke.dex" { region: i64 = arg, page: i64 = step }
}

/// A goal is what the player wanted to do when they ran a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Goal {
    Catch,
    Map,
    Gym,
    Party,
}

impl Keyword for Goal {}

/// A starter is a player's first Pokémon. It carries the goal of the command that led to the
/// choice.
#[derive(Clone, Debug, PartialEq)]
pub struct Starter {
    pub goal: Goal,
    pub element: Element,
}

impl Field<String> for Starter {
    fn write(&self) -> String {
        format!("{}.{}", self.goal.word(), self.element.word())
    }

    fn read(slot: &String) -> Option<Self> {
        let (goal, element) = slot.split_once('.')?;
        Some(Self { goal: goal.parse().ok()?, element: element.parse().ok()? })
    }
}

/// A partner is the one Pokémon with which a journey begins.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Partner {
    Starter(Element),
    Owned(i64),
}

impl Field<String> for Partner {
    fn write(&self) -> String {
        match self {
            Self::Starter(element) => element.word().to_owned(),
            Self::Owned(id) => id.to_string(),
        }
    }

    fn read(slot: &String) -> Option<Self> {
        slot.parse().map(Self::Starter).ok().or(slot.parse().map(Self::Owned).ok())
    }
}
