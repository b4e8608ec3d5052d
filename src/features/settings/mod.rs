//! These commands let managers run a server, and let each member set their own preferences.

mod languages;
mod moderation;
mod preferences;
mod server;

use std::time::Duration;

use crate::chat::Audience::{Managers, You};
use crate::engine::Feature;
use crate::engine::outbox::{PostKind, Urgency};
use crate::features::shared::zones;
use crate::records::servers::blocks::{Barrier, OpenDespite};

pub fn feature() -> Feature {
    Feature::new("settings")
        .command("settings", Managers, server::configure)
        .command("moderate block", Managers, moderation::block)
        .command("moderate unblock", Managers, moderation::unblock)
        .command("moderate reset", Managers, moderation::reset)
        .command("moderate list", Managers, moderation::list)
        .command("preferences", You, preferences::configure)
        .suggesting(|_, _, typed| Box::pin(async { Ok(zones::suggest(typed)) }))
        .action(preferences::ask_the_time)
        .action(preferences::choose_home)
        .action(server::forget_channel)
        .with(PostKind {
            kind: server::HELLO,
            urgency: Urgency::Urgent,
            lifetime: Duration::from_mins(10),
            show: |_, _, _| Box::pin(async { Ok(Some(server::hello())) }),
        })
        .with(OpenDespite { feature: "settings", barrier: Barrier::Block })
}
