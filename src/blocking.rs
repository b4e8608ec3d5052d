//! Work that takes milliseconds or more, kept off the one thread that serves all players.

use anyhow::Result;
use tokio::sync::Semaphore;

/// Such work holds megabytes while it runs.
pub const AT_ONCE: usize = 2;

pub async fn run<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    static SLOTS: Semaphore = Semaphore::const_new(AT_ONCE);
    let _slot = SLOTS.acquire().await?;
    Ok(tokio::task::spawn_blocking(work).await?)
}
