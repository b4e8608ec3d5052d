//! `/setup` lets a manager turn the bot's own posts on and off, and see whether anybody plays.

mod actions;
mod activity;
mod commands;
mod schedules;
mod screens;

use crate::chat::Audience;
use crate::engine::Feature;
use crate::engine::extensions::Rank;
use crate::engine::extensions::Waiting;
use crate::features::shared::zones;
use crate::records::servers::blocks::{Barrier, OpenDespite};

pub fn feature() -> Feature {
    Feature::new("setup")
        .command("setup", Audience::Managers, commands::open)
        .suggesting(|_, _, typed| Box::pin(async { Ok(zones::suggest(typed)) }))
        .action(commands::back)
        .action(commands::turn_it_all_on)
        .action(commands::ask_the_time)
        .action(commands::choose_zone)
        .action(commands::choose)
        .action(commands::post_here)
        .action(commands::inspect)
        .action(commands::switch)
        .action(commands::reschedule)
        .action(commands::choose_role)
        .action(commands::drop_role)
        .action(commands::show_activity)
        .with(Waiting {
            rank: Rank::Settings,
            find: |db, me| Box::pin(commands::invitation(db, me)),
        })
        .with(OpenDespite { feature: "setup", barrier: Barrier::Block })
}
