//! This module provides a small Discord on loopback, and runs the real binary against it. The
//! benchmark uses the module too.

mod bot;
mod call;
mod clock;
mod database;
mod discord;
mod event;
mod gateway;
mod groups;

pub use bot::{Bot, duelhall, duelhall_in_real_time};
pub use call::{Call, Route};
pub use clock::{Clock, OPENING_DAY};
pub use database::{Database, open_database};
pub use discord::{Discord, Exchange, Mishap, TOKEN};
pub use event::{Event, file, user};
pub use groups::play_in_six_groups;

/// Runs a command, and then presses each label in turn.
pub async fn play(discord: &Discord, who: u64, command: &str, labels: &[&str]) -> Call {
    let mut call = discord.ask(Event::command(who, command)).await;
    for label in labels {
        call = discord.ask(call.press(who, label)).await;
    }
    call
}

/// Polls until `is_done`, and fails after 30 seconds.
pub async fn eventually(what: &str, mut is_done: impl AsyncFnMut() -> bool) {
    for _ in 0..3000 {
        if is_done().await {
            return;
        }
        tokio::time::sleep(std::time::Duration::from_millis(10)).await;
    }
    panic!("waited in vain for {what}");
}
