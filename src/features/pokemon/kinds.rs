//! The kinds of fight that this feature stores.

use super::rules::Fight;
use super::screens;
use crate::records::fights::FightKind;

pub const WILD: FightKind = FightKind {
    word: "wild",
    emoji: "🌿",
    rules: 1,
    show: |record| Ok(screens::log::replay(&record.read()?)),
    plays_the_same: |record| Ok(record.read::<Fight>()?.plays_the_same()),
    // Nobody shares these fights, so they are deleted with their player.
    anonymize: |_, _| Ok(()),
};

pub const GYM: FightKind = FightKind { word: "gym", emoji: "🏟️", ..WILD };
