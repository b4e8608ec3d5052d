//! The kinds of fight and challenge that this feature stores.

use std::time::Duration;

use anyhow::Result;

use super::actions::{BattleAgain, WarAgain};
use super::rules::{Battle, War};
use super::screens;
use crate::engine::Tx;
use crate::features::shared::contests::challenges::ChallengeKind;
use crate::features::shared::contests::fights::{FightKind, FightRecord};
use crate::features::shared::contests::rivalries;
use crate::ids::PlayerId;
use crate::side::Side;
use crate::words::Name;

pub const BATTLE: FightKind = FightKind {
    word: "battle",
    emoji: "⚔️",
    rules: 1,
    is_of_a_world: false,
    show: |fight, owners, _| Ok(screens::battle::result(&fight.read()?, owners)),
    recap: None,
    rematch: Some(|fight| rivalries::rematch_button(&BattleAgain { fight })),
    plays_the_same: |fight, _| Ok(fight.read::<Battle>()?.plays_the_same()),
    anonymize,
};

pub const WAR: FightKind = FightKind {
    word: "war",
    emoji: "🚩",
    rules: 1,
    is_of_a_world: false,
    show: |fight, owners, _| {
        Ok(screens::war::result(&fight.names, [None, None], owners, fight.read()?))
    },
    recap: None,
    rematch: Some(|fight| rivalries::rematch_button(&WarAgain { fight })),
    plays_the_same: |fight, _| fight.read().map(|war: War| War::fight(war.splits) == war),
    anonymize: |_, _| Ok(()),
};

pub const BATTLE_CHALLENGE: ChallengeKind = ChallengeKind {
    word: "battle",
    alone: "battle",
    emoji: "⚔️",
    lifetime: Duration::from_mins(15),
};

pub const WAR_CHALLENGE: ChallengeKind =
    ChallengeKind { word: "war", alone: "war", emoji: "🚩", lifetime: Duration::from_hours(24) };

fn anonymize(fight: &mut FightRecord, side: Side) -> Result<()> {
    let name = fight.names[side].clone();
    let weapon = Name::stored("…");
    fight.edit(|battle: &mut Battle| battle.warriors[side].rename(name, weapon))
}

pub fn record_of(tx: &Tx, battle: &Battle, players: [Option<PlayerId>; 2]) -> Result<FightRecord> {
    let names = battle.warriors.each_ref().map(|warrior| &warrior.name);
    FightRecord::new(tx, &BATTLE, players, names, battle)
}
