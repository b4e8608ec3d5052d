//! Each server has a belt for every game that is a `Sport`, and each day it is one belt's turn. Challenges
//! are sealed until the day ends.

mod actions;
mod belt;
mod commands;
mod knockout;
mod pictures;
mod reigns;
mod screens;
mod store;

use crate::chat::Audience;
use crate::engine::Feature;
use crate::engine::extensions::{Audit, Rank, Shortcut, Table, Topic, Waiting};
use crate::features::shared::contests::sports::Sport;
use crate::features::shared::news::Headline;
use crate::features::shared::progress::rewards::Title;
use crate::words::t;
use belt::{DEFENDED, TAKEN};

pub fn feature() -> Feature {
    Feature::new("belts")
        .command("belt", Audience::All, commands::show)
        .choosing_from(|registry| registry.all::<Sport>().map(|sport| sport.word).collect())
        .action(commands::turn_to)
        .action(commands::show_record)
        .action(commands::rebuild)
        .action(commands::challenge)
        .listener(reigns::hear_block)
        .listener(reigns::hear_return)
        .listener(reigns::hear_reset)
        .listener(knockout::hear_day_ended)
        .with_all([Title::new("contender", TAKEN, 1), Title::new("immovable", DEFENDED, 50)])
        .with(Shortcut(screens::button))
        .with(Topic { word: "belts", title: || t!("belts-title"), page: |_| screens::help() })
        .with(Waiting { rank: Rank::ThirdDay, find: |db, me| Box::pin(commands::waiting(db, me)) })
        .with(knockout::NEW_HOLDER)
        .with(Headline(|db, edition| Box::pin(commands::headline(db, edition))))
        .with(Audit::Query(
            "nothing will ever fight the belt challenges of server",
            store::FORGOTTEN,
        ))
        .with_all(["belts", "belt_builds", "belt_entries", "reigns"].map(Table::personal))
}
