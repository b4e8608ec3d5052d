//! Downloads the pictures of Pokémon in the background, one at a time. Those that a screen has missed
//! come first, and then all the others.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use tokio::sync::mpsc;
use tokio::time::Instant;

use super::api::Api;
use super::download::read_up_to;
use super::settings::is_on_loopback;
use crate::blocking;
use crate::cards::photos::{self, Store};

const MAX_BYTES: usize = 4 << 20;
const TIME_LIMIT: Duration = Duration::from_secs(10);
const BETWEEN_UNASKED: Duration = Duration::from_millis(250);
const BETWEEN_ATTEMPTS: Duration = Duration::from_hours(6);
const MAX_WAITING: usize = 64;

/// Where photos are kept, and the addresses of those that will surely be needed.
pub struct Photos {
    pub folder: PathBuf,
    pub expected: Vec<Arc<str>>,
}

/// Starts the store of photos, and returns the work that keeps it filled.
pub fn install(api: &Api, Photos { folder, mut expected }: Photos) -> impl Future<Output = ()> {
    let (sender, mut missing) = mpsc::channel(MAX_WAITING);
    photos::install(Store { folder: folder.clone(), missing: Some(sender) });
    expected.retain(|address| !photos::file_of(&folder, address).exists());
    expected.reverse();
    // There are at most two addresses for each species, which bounds this.
    let mut attempts: HashMap<Arc<str>, Instant> = HashMap::new();
    async move {
        loop {
            let address = match tokio::time::timeout(BETWEEN_UNASKED, missing.recv()).await {
                Ok(asked) => asked,
                Err(_) if expected.is_empty() => missing.recv().await,
                Err(_) => expected.pop(),
            };
            let Some(address) = address else { return };
            let has_failed =
                attempts.get(&address).is_some_and(|at| at.elapsed() < BETWEEN_ATTEMPTS);
            let is_allowed = is_on_loopback(&address) || !api.origin.is_loopback();
            if has_failed || !is_allowed || photos::file_of(&folder, &address).exists() {
                continue;
            }
            if let Err(error) = fetch(api, &folder, &address).await {
                if attempts.is_empty() {
                    tracing::warn!("a picture from SPRITE_URL is not available: {error:#}");
                }
                attempts.insert(address, Instant::now());
            }
        }
    }
}

/// The client follows no redirect, so nothing is fetched from any other host.
async fn fetch(api: &Api, folder: &Path, address: &str) -> Result<()> {
    let response = api
        .client
        .get(address)
        .timeout(TIME_LIMIT)
        .send()
        .await
        .map_err(|error| error.without_url())?;
    ensure!(response.status().is_success(), "its host answered with {}", response.status());
    let bytes = read_up_to(response, MAX_BYTES).await.map_err(|error| error.without_url())?;
    let bytes = bytes.context("it is larger than 4 MiB")?;
    let (folder, file) = (folder.to_owned(), photos::file_of(folder, address));
    let store = move || {
        let png = photos::prepare(&bytes)?;
        let partial = file.with_extension(format!("{}.partial", std::process::id()));
        let written = std::fs::create_dir_all(&folder).and_then(|()| std::fs::write(&partial, png));
        written
            .and_then(|()| std::fs::rename(partial, file))
            .with_context(|| format!("cannot write to {}", folder.display()))
    };
    blocking::run(store).await?
}
