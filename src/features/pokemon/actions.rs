use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::chat::{Field, Lookup, actions, options};
use crate::keyword::Keyword;
use crate::words::Name;

options! {
    pub struct Naming { name: Option<Name>, pokemon: Option<Lookup> }
}

actions! {
    pub struct Start = "poke.start" { pick: Starter = arg }
    /// `choice` is matched against those that were legal at that step.
    pub struct Choose = "poke.choose" { step: i64 = step, choice: String = arg }
    /// The same, from the party screen.
    pub struct Tend = "poke.tend" { step: i64 = step, choice: String = arg }
    pub struct Show = "poke.show" { goal: Goal = arg }
    pub struct Browse = "poke.dex" { region: i64 = arg }
}

/// What a command is after.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Goal {
    Catch,
    Map,
    Gym,
    Party,
}

impl Keyword for Goal {}

/// A first Pokémon, with the goal that its trainer had set out for.
#[derive(Clone, Debug, PartialEq)]
pub struct Starter {
    pub goal: Goal,
    pub name: String,
}

impl Field<String> for Starter {
    fn write(&self) -> String {
        format!("{}.{}", self.goal.word(), self.name)
    }

    fn read(slot: &String) -> Option<Self> {
        let (goal, name) = slot.split_once('.')?;
        Some(Self { goal: goal.parse().ok()?, name: name.to_owned() })
    }
}
