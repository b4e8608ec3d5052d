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

/// One thread for one kind of work. A thread keeps the megabytes that it has last used, so work that
/// needs many must not wander between threads.
pub struct Lane(LazyLock<io::Result<Runtime>>);

/// A picture takes only a few milliseconds, so it must never queue behind slower work.
pub static PAINTER: Lane = Lane::new();
pub static PHOTOS: Lane = Lane::new();

impl Lane {
    const fn new() -> Self {
        Self(LazyLock::new(|| Builder::new_current_thread().max_blocking_threads(1).build()))
    }

    pub async fn run<T: Send + 'static>(
        &'static self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        Ok(self.0.as_ref()?.spawn_blocking(work).await?)
    }
}
