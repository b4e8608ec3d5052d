//! What a game brings to be played at one of a raid's three fronts.

use anyhow::Result;
use futures_util::future::LocalBoxFuture;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::chat::{Field, Screen};
use crate::db::Reader;
use crate::dice::{ChaCha, Seed};
use crate::engine::{Caller, DbFuture, Extension, Outcome, Tx};
use crate::features::shared::progress::stats::Stat;
use crate::features::shared::species::SpeciesTable;
use crate::ids::PlayerId;
use crate::keyword::Keyword;
use crate::words::{Name, Text};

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
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Front {
    Gate,
    Beast,
    Tower,
}

/// Lets raids play a game. Each fighter adds an amount, such as damage or wins, to the total of
/// their front.
pub struct RaidGame {
    pub front: Front,
    /// Joining a raid at this front counts as this stat, for quests.
    pub counts_as: Stat,
    /// This returns the foe that guards the front for a villain, who is counted from 0.
    pub foe: fn(usize, &SpeciesTable, &mut ChaCha) -> Combatant,
    pub describe_foe: fn(&Combatant) -> Result<Text>,
    /// This returns the fighter whom anybody may borrow against a foe.
    pub lent: fn(&Combatant) -> Result<Combatant>,
    /// This returns the exact odds of what a build adds against a foe.
    pub odds: fn(&Combatant, &str) -> Result<Odds>,
    /// This returns what a fighter adds. It must follow `odds` as long as the foe is standing.
    pub fight: fn(FrontFight<'_>) -> Result<u32>,
    /// This tells a fight in its game's own lines, given the fighter's name.
    pub tell: fn(FrontFight<'_>, &Name) -> Result<Vec<Text>>,
    /// This offers a member their own fighters, given the foe and whom they are sending now.
    pub offer:
        for<'a> fn(&'a mut Reader, &'a Caller, [&'a Combatant; 2]) -> DbFuture<'a, Substitutes>,
    /// This returns the fighter that a [`Pick`]'s key names, if the member still has it.
    pub choose: for<'a> fn(&'a mut Reader, &'a Caller, &'a str) -> DbFuture<'a, Option<Combatant>>,
    /// This is set where a member's own fighter really fights. Otherwise a copy does.
    pub in_earnest: Option<InEarnest>,
    /// This is set where every raider gets something from a foe that has fallen.
    pub spoils: Option<Spoils>,
    /// This is set where the fighters belong to a world.
    pub recast: Option<Recast>,
}

/// Returns a fighter or a foe of the present world that has the same build.
pub type Recast = fn(&Combatant, &mut ChaCha) -> Result<Combatant>;

pub type Spoils =
    for<'a> fn(&'a mut Tx, &'a Caller, &'a Combatant) -> LocalBoxFuture<'a, Outcome<Screen>>;

/// Lets a raid use a member's real fighter, who keeps the wounds from it.
#[derive(Clone, Copy)]
pub struct InEarnest {
    /// This returns whether the fighter is still as he was when he was sent.
    pub is_unchanged: for<'a> fn(&'a mut Reader, PlayerId, &'a Combatant) -> DbFuture<'a, bool>,
    /// This stores what the fight did to him, given what was left of the foe.
    pub wear: for<'a> fn(&'a mut Tx, PlayerId, &'a Combatant, u32) -> DbFuture<'a, ()>,
}

/// This event says that one of a member's fighters has been hurt or has left, in a game where
/// fighters fight in earnest.
pub struct FighterChanged {
    pub player: PlayerId,
}

/// A fighter or a foe.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Combatant {
    name: Name,
    is_our_name: bool,
    /// The build is all that the rules need, in a few characters that only the game understands.
    pub build: String,
    /// This is the id under which a member owns the fighter.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<i64>,
}

/// Lists each amount that a fighter can add, with its chance.
pub type Odds = Vec<(u32, f64)>;

/// One fighter's turn at a front.
#[derive(Clone, Copy)]
pub struct FrontFight<'a> {
    pub foe: &'a Combatant,
    pub build: &'a str,
    /// The front still needs this much when the fighter steps up.
    pub left: u32,
    pub seed: Seed,
}

/// The ways in which a member can send somebody else.
#[derive(Default)]
pub struct Substitutes {
    pub advice: Text,
    /// This fighter is better than the current one, and costs the member nothing.
    pub better: Option<Pick>,
    /// Each menu has a prompt and its items.
    pub menus: Vec<(Text, Vec<Pick>)>,
}

pub struct Pick {
    pub label: Text,
    pub key: String,
}

impl Keyword for Front {}

impl Front {
    pub const ALL: [Self; 3] = [Self::Gate, Self::Beast, Self::Tower];
}

impl Field<i64> for Front {
    fn write(&self) -> i64 {
        *self as i64
    }

    fn read(slot: &i64) -> Option<Self> {
        Self::ALL.into_iter().find(|&front| front as i64 == *slot)
    }
}

impl<T> std::ops::Index<Front> for [T; 3] {
    type Output = T;

    fn index(&self, front: Front) -> &T {
        &self[front as usize]
    }
}

impl<T> std::ops::IndexMut<Front> for [T; 3] {
    fn index_mut(&mut self, front: Front) -> &mut T {
        &mut self[front as usize]
    }
}

impl Extension for RaidGame {
    fn name(&self) -> Option<&'static str> {
        Some(self.front.word())
    }
}

impl Combatant {
    pub fn new(name: &Name, build: impl ToString) -> Self {
        Self { name: name.clone(), is_our_name: name.is_ours(), build: build.to_string(), id: None }
    }

    pub fn owned_as(self, id: i64) -> Self {
        Self { id: Some(id), ..self }
    }

    pub fn name(&self) -> Name {
        self.name.clone().ours_if(self.is_our_name)
    }
}

pub fn average(odds: &Odds) -> f64 {
    odds.iter().map(|&(amount, chance)| f64::from(amount) * chance).sum()
}
