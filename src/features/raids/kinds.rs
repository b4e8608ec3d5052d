//! Each raider gets a record of the whole raid, so that `/replay` can show and verify it.

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::pictures::Leader;
use super::raid::games;
use super::rules::{Attack, Plan, Siege};
use super::screens::story::Story;
use crate::chat::Screen;
use crate::dice::Seed;
use crate::engine::Registry;
use crate::features::shared::contests::fights::{FightKind, FightRecord};
use crate::features::shared::contests::fronts::Combatant;
use crate::features::shared::contests::fronts::Front;
use crate::features::shared::looks::Character;

pub const RAID: FightKind = FightKind {
    word: "raid",
    emoji: "🏰",
    rules: 1,
    is_of_a_world: true,
    show,
    recap: None,
    rematch: None,
    plays_the_same: |fight, registry| {
        let record: Record = fight.read()?;
        let siege = Siege::new(record.plan, games(registry)?)?;
        record.attack.plays_the_same(&siege, seed_of(fight)?)
    },
    // A record names nobody but its own raider, so it is deleted with their account.
    anonymize: |_, _| Ok(()),
};

#[derive(Serialize, Deserialize)]
pub struct Record {
    pub plan: Plan,
    pub attack: Attack,
    pub place: usize,
    pub fighter: Combatant,
}

fn seed_of(fight: &FightRecord) -> Result<Seed> {
    Ok(fight.seal.as_ref().context("a raid has no seed")?.seed)
}

fn show(
    fight: &FightRecord,
    characters: &[Character; 2],
    registry: &'static Registry,
) -> Result<Screen> {
    let Record { plan, attack, place, fighter } = fight.read()?;
    let siege = Siege::new(plan, games(registry)?)?;
    let names = [(place, fight.names[0].clone())].into();
    let leaders = Front::ALL.map(|front| Leader::at(front, &characters[0], &siege.lent[front]));
    let story = Story { siege: &siege, attack: &attack, names, leaders };
    Ok(story.replay().blocks(story.own_fight(place, &fighter, seed_of(fight)?)?))
}
