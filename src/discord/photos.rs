//! Downloads the sprites of the classic world.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::api::Api;
use super::download::read_up_to;
use super::settings::is_on_loopback;
use crate::cards::photos::{Limits, Supply};

const MAX_BYTES: usize = 4 << 20;
const LIMITS: Limits = Limits { jpeg: 4, others: 4 };
const TIME_LIMIT: Duration = Duration::from_secs(10);
const BETWEEN_UNASKED: Duration = Duration::from_millis(250);

pub async fn download(api: &Api, sprites: Supply) {
    let mut has_warned = false;
    let warn_once = |_: &str, error: anyhow::Error| {
        if !std::mem::replace(&mut has_warned, true) {
            tracing::warn!("a picture from SPRITE_URL is not available: {error:#}");
        }
    };
    let obtain = |address: Arc<str>| async move { fetch(api, &address).await };
    sprites.start((BETWEEN_UNASKED, LIMITS), obtain, warn_once).await;
}

/// The client follows no redirect, so nothing is fetched from any other host.
async fn fetch(api: &Api, address: &str) -> Result<Vec<u8>> {
    ensure!(
        is_on_loopback(address) || !api.origin.is_loopback(),
        "a bot with DISCORD_API_URL on loopback downloads only from loopback"
    );
    let request = api.client.get(address).timeout(TIME_LIMIT);
    let response = request.send().await.map_err(|error| error.without_url())?;
    ensure!(response.status().is_success(), "its host answered with {}", response.status());
    let bytes = read_up_to(response, MAX_BYTES).await.map_err(|error| error.without_url())?;
    bytes.context("it is larger than 4 MiB")
}
