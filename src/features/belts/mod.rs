//! Each server has a belt for every game that is a `Sport`. Its holder leaves a secret build, which
//! defends the belt while they are away.

mod actions;
mod belt;
mod commands;
mod pictures;
mod reigns;
mod screens;
mod store;

use crate::chat::Audience;
use crate::engine::Feature;
use crate::engine::extensions::{Table, Topic, Waiting};
use crate::features::shared::contests::sports::Sport;
use crate::features::shared::progress::rewards::Course::Together;
use crate::features::shared::progress::rewards::{CupRule, Title};
use crate::words::t;
use belt::{DEFENDED, FOUGHT, HELD, POINTS_A_DAY, TAKEN};

pub fn feature() -> Feature {
    Feature::new("belts")
        .command("belt", Audience::All, commands::show)
        .choosing_from(|registry| registry.all::<Sport>().map(|sport| sport.word).collect())
        .action(commands::turn_to)
        .action(commands::edit)
        .action(commands::rebuild)
        .action(commands::challenge)
        .listener(reigns::hear_block)
        .listener(reigns::hear_return)
        .listener(reigns::hear_reset)
        .listener(reigns::hear_day_ended)
        .with_all([Title::new("contender", TAKEN, 1), Title::new("immovable", DEFENDED, 50)])
        .with(Together.quest(FOUGHT, 1, "belt", || t!("quest-belt")))
        .with(CupRule {
            word: "belt",
            name: || t!("cup-for-belt"),
            is_daily: true,
            is_limited: false,
            rule: || t!("cup-for-belt-rule", points = POINTS_A_DAY),
            points: |event| event.has(HELD).then_some(POINTS_A_DAY),
        })
        .with(Topic { word: "belts", title: || t!("belts-title"), page: |_| screens::help() })
        .with(Waiting { order: 60, find: |db, me| Box::pin(commands::waiting(db, me)) })
        .with(reigns::NEW_HOLDER)
        .with_all(["belts", "belt_builds", "reigns"].map(Table::personal))
}
