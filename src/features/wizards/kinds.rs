//! The kinds of fight and challenge that this feature stores.

use std::time::Duration;

use anyhow::Result;

use super::actions::Rematch;
use super::rules::{self, Duel};
use super::screens;
use crate::dice::ChaCha;
use crate::engine::{Registry, Tx};
use crate::features::shared::contests::challenges::ChallengeKind;
use crate::features::shared::contests::fights::{FightKind, FightRecord};
use crate::features::shared::contests::rivalries;
use crate::ids::PlayerId;
use crate::side::Side;
use crate::words::Name;

pub const DUEL: FightKind = FightKind {
    word: "duel",
    emoji: "🪄",
    rules: 1,
    is_of_a_world: false,
    show: |fight, owners, _| Ok(screens::duel::replay(&fight.read()?, owners)),
    recap: Some(|fight, owners| Ok(screens::duel::recap(&fight.read()?, owners))),
    rematch: Some(|fight| rivalries::rematch_button(&Rematch { fight })),
    plays_the_same,
    anonymize,
};

pub const CHALLENGE: ChallengeKind =
    ChallengeKind { word: "duel", alone: "duel", emoji: "🪄", lifetime: Duration::from_mins(15) };

fn plays_the_same(fight: &FightRecord, _: &Registry) -> Result<bool> {
    let duel: Duel = fight.read()?;
    let Some(seal) = &fight.seal else { return Ok(false) };
    let replayed = rules::fight(&duel.wizards, &mut ChaCha::new(seal.seed));
    Ok(replayed == duel.rounds)
}

fn anonymize(fight: &mut FightRecord, side: Side) -> Result<()> {
    let name = fight.names[side].clone();
    fight.edit(|duel: &mut Duel| {
        let wizard = &mut duel.wizards[side];
        wizard.name = name;
        wizard.color = Name::fitted("gray");
        for spell in &mut wizard.spells {
            spell.name = Name::stored("…");
        }
    })
}

pub fn record_of(tx: &Tx, duel: &Duel, players: [Option<PlayerId>; 2]) -> Result<FightRecord> {
    let names = duel.wizards.each_ref().map(|wizard| &wizard.name);
    FightRecord::new(tx, &DUEL, players, names, duel)
}
