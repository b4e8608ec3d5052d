use std::fmt;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

use super::{Direction, Move};
use crate::keyword::Keyword;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Item {
    Potion,
    Ball,
}

/// A choice is anything that a trainer can decide. Slots count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Walk(Direction),
    /// Walks towards the gym until something happens.
    Signpost,
    /// Looks for wild Pokémon in the given region from then on.
    Travel(u32),
    /// Evolves the Pokémon in a slot. The second number says which of its evolutions to take.
    Evolve(usize, usize),
    /// Declines the evolution of the Pokémon in a slot.
    Stay(usize),
    /// Looks for a wild Pokémon, wherever the trainer stands.
    Search,
    /// Goes to the gym and challenges its leader.
    Gym,
    City,
    Hospital,
    Buy(Item),
    /// Goes to the nearest city, and buys a few Poké Balls there.
    Restock,
    /// Leaves the Hall of Fame with the same party.
    CarryOn,
    Lead(usize),
    Potion(usize),
    Attack(Move),
    HoldBack,
    Ball,
    Run,
    Auto,
    /// Sends the Pokémon in a slot to the ranch. The slot after the end of the party means the new
    /// catch.
    Release(usize),
}

impl Keyword for Item {}

/// Returns how many Poké Balls a restock buys for a trainer with this many coins.
pub fn balls_in_a_restock(coins: i64) -> i64 {
    (coins / Item::Ball.price()).min(5)
}

impl Item {
    pub const ALL: [Self; 2] = [Self::Potion, Self::Ball];

    pub fn price(self) -> i64 {
        match self {
            Self::Potion => 5,
            Self::Ball => 3,
        }
    }
}

/// Writes the word for a button's id. The word is never parsed, because a press is matched against
/// the legal choices.
impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Walk(direction) => write!(f, "walk.{}", direction.word()),
            Self::Signpost => f.write_str("signpost"),
            Self::Travel(region) => write!(f, "travel.{region}"),
            Self::Evolve(slot, branch) => write!(f, "evolve.{slot}.{branch}"),
            Self::Stay(slot) => write!(f, "stay.{slot}"),
            Self::HoldBack => f.write_str("hold"),
            Self::Search => f.write_str("search"),
            Self::Gym => f.write_str("gym"),
            Self::City => f.write_str("city"),
            Self::Restock => f.write_str("restock"),
            Self::CarryOn => f.write_str("carry"),
            Self::Hospital => f.write_str("hospital"),
            Self::Buy(Item::Potion) => f.write_str("buy.potion"),
            Self::Buy(Item::Ball) => f.write_str("buy.ball"),
            Self::Lead(slot) => write!(f, "lead.{slot}"),
            Self::Potion(slot) => write!(f, "potion.{slot}"),
            Self::Attack(attack) => write!(f, "attack.{}", attack.stored()),
            Self::Ball => f.write_str("ball"),
            Self::Run => f.write_str("run"),
            Self::Auto => f.write_str("auto"),
            Self::Release(slot) => write!(f, "release.{slot}"),
        }
    }
}
