//! Runs work that takes milliseconds or more away from the one thread that serves all players.

use std::io;
use std::sync::LazyLock;

use anyhow::Result;
use tokio::runtime::{Builder, Runtime};
use tokio::sync::Semaphore;

/// Only this many slow tasks run at once, because each needs megabytes of memory.
pub const AT_ONCE: usize = 2;

pub async fn run<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    static SLOTS: Semaphore = Semaphore::const_new(AT_ONCE);
    let _slot = SLOTS.acquire().await?;
    Ok(tokio::task::spawn_blocking(work).await?)
}

/// Draws a picture. All pictures share one thread, because a thread keeps the megabytes that it
/// last drew on. A picture takes only a few milliseconds, so it never queues behind [`run`].
pub async fn paint<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    static PAINTER: LazyLock<io::Result<Runtime>> =
        LazyLock::new(|| Builder::new_current_thread().max_blocking_threads(1).build());
    Ok(PAINTER.as_ref()?.spawn_blocking(work).await?)
}
