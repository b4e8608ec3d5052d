//! This module declares the kinds of fight and challenge that matches store.

use std::time::Duration;

use super::actions::Rematch;
use super::rules::Game;
use super::screens;
use crate::features::shared::contests::challenges::ChallengeKind;
use crate::features::shared::contests::fights::FightKind;
use crate::features::shared::contests::rivalries;

pub const MATCH: FightKind = FightKind {
    word: "match",
    emoji: "🥊",
    rules: 1,
    is_of_a_world: true,
    show: |fight, _, _| Ok(screens::log::whole(&fight.names, &fight.read()?)),
    recap: Some(|fight, _| Ok(screens::result(&fight.names, [None, None], &fight.read()?))),
    rematch: Some(|fight| rivalries::rematch_button(&Rematch { fight })),
    plays_the_same: |fight, _| Ok(fight.read::<Game>()?.plays_the_same()),
    anonymize: |fight, side| {
        fight.edit(|game: &mut Game| {
            for fighter in &mut game.teams[side] {
                fighter.nickname = None;
            }
        })
    },
};

pub const CHALLENGE: ChallengeKind =
    ChallengeKind {
        word: "match", alone: "match", emoji: "🥊", lifetime: Duration::from_mins(15)
    };
