//! A small Discord on loopback, and the real binary running against it. The benchmark uses it too.

mod bot;
mod discord;
mod event;

pub use bot::{Bot, duelhall};
pub use discord::{Call, Discord, Exchange, Mishap, Route, TOKEN};
pub use event::{Event, file, user};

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
