//! This module reports the least likely win of the day to the morning post.

use anyhow::Result;

use super::stats::DUEL_WON;
use crate::engine::Tx;
use crate::features::shared::contests::ending::FightEnded;
use crate::features::shared::news;
use crate::features::wizards::upsets::news::{Importance, Moment, Prop, Told};
use crate::words::{percent, t};

/// The weight of this news is the loser's chance in percent, which is also its detail.
const NEWS: &str = "upset";
const WORTH_TELLING: f64 = 0.4;

pub async fn hear(tx: &mut Tx, ended: &FightEnded) -> Result<()> {
    if let Some(event) = ended.stats.iter().find(|event| event.has(DUEL_WON))
        && let Some(chance) = event.chance
        && chance < WORTH_TELLING
    {
        let against = (100.0 * (1.0 - chance)).round().min(99.0) as i64;
        news::report(tx, NEWS, event.player, &against.to_string(), against);
    }
    Ok(())
}

pub const MOMENT: Moment = Moment {
    kind: NEWS,
    tell: |upset| Told {
        emoji: "😱",
        heading: t!("moment-upset"),
        details: t!("forecast-chance", chance = percent(1.0 - upset.weight as f64 / 100.0)),
        prop: Prop::Drawing("prop/orb"),
        importance: if upset.weight > 75 { Importance::Notable } else { Importance::Everyday },
    },
};
