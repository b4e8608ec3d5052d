//! This module reports the day's catches to the morning post.

use anyhow::Result;

use super::rules::Pokemon;
use crate::engine::Tx;
use crate::features::shared::news::{self, Importance, Moment, Prop, Told};
use crate::features::shared::species;
use crate::features::shared::species::Rarity;
use crate::ids::PlayerId;
use crate::words::{Name, t, unbolded};

/// The detail of this news is the species.
const NEWS: &str = "catch";
const COMMON: i64 = 0;
const RARE: i64 = 1;
const SHINY: i64 = 2;

pub async fn report(tx: &mut Tx, player: PlayerId, catch: &Pokemon) -> Result<()> {
    let species = catch.species.name.as_str();
    let weight = match species::table().rarity(&catch.species) {
        _ if catch.is_shiny => SHINY,
        Rarity::Rare => RARE,
        // One row a day is enough for all of a member's other catches.
        _ if news::is_reported(tx, NEWS, player).await? => return Ok(()),
        _ => COMMON,
    };
    news::report(tx, NEWS, player, species, weight);
    Ok(())
}

pub const MOMENT: Moment = Moment {
    kind: NEWS,
    tell: |catch| {
        let name = Name::ours(&catch.detail);
        let (emoji, heading, importance) = match catch.weight {
            SHINY => ("✨", t!("moment-shiny"), Importance::Great),
            RARE => ("💎", t!("moment-rare"), Importance::Notable),
            _ => ("🌿", t!("moment-catch"), Importance::Everyday),
        };
        let table = species::table();
        let creature = match table.named(&catch.detail) {
            Some(entry) => table.creature(&entry.species, catch.weight == SHINY),
            None => table.creature_named(&name, None),
        };
        Told {
            emoji,
            heading,
            details: unbolded(&name),
            prop: Prop::Creature(creature),
            importance,
        }
    },
};
