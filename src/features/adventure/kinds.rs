//! This module declares the kinds of fight that the adventure stores, and the lure that it sells.

use super::rules::LURED_ODDS;
use super::screens;
use crate::features::shared::contests::fights::FightKind;
use crate::features::shared::pokemon::rules::Fight;
use crate::features::shared::spending::supplies::Supply;
use crate::words::t;

pub const WILD: FightKind = FightKind {
    word: "wild",
    emoji: "🌿",
    rules: 1,
    is_of_a_world: true,
    show: |record, _, _| Ok(screens::log::replay(&record.read()?)),
    recap: None,
    rematch: None,
    plays_the_same: |record, _| Ok(record.read::<Fight>()?.plays_the_same()),
    // Nobody shares these fights, so they are deleted with their player.
    anonymize: |_, _| Ok(()),
};

pub const GYM: FightKind = FightKind { word: "gym", emoji: "🏟️", ..WILD };

const LURE_USES: i64 = 30;

pub const LURE: Supply = Supply {
    word: "lure",
    price: 100,
    amount: LURE_USES,
    name: || t!("lure-name"),
    about: |left| t!("lure-about", uses = LURE_USES, odds = LURED_ODDS, left),
};
