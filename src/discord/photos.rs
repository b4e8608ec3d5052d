//! Downloads the sprites of the classic world.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use reqwest::header::RETRY_AFTER;
use reqwest::{Response, StatusCode};

use super::api::Api;
use super::backoff::Backoff;
use super::download::read_up_to;
use super::settings::is_on_loopback;
use crate::cards::photos::{Limits, Supply};

const MAX_BYTES: usize = 4 << 20;
const LIMITS: Limits = Limits { jpeg: 4, others: 4 };
const TIME_LIMIT: Duration = Duration::from_secs(10);
const BETWEEN_UNASKED: Duration = Duration::from_millis(250);
const PAUSES: Backoff = Backoff::new(Duration::from_secs(2), Duration::from_mins(30));
/// These attempts take about an hour.
const MAX_ATTEMPTS: u32 = 12;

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
    let response = ask_patiently(api, address).await?;
    ensure!(response.status().is_success(), "its host answered with {}", response.status());
    let bytes = read_up_to(response, MAX_BYTES).await.map_err(|error| error.without_url())?;
    bytes.context("it is larger than 4 MiB")
}

/// Pictures are fetched one at a time, so while their host is down or busy, this holds all of them back.
async fn ask_patiently(api: &Api, address: &str) -> Result<Response> {
    let (mut pauses, mut attempts) = (PAUSES, 1);
    loop {
        let (cause, told) = match api.client.get(address).timeout(TIME_LIMIT).send().await {
            Ok(response) if is_busy(response.status()) => {
                let told = response.headers().get(RETRY_AFTER);
                let seconds: Option<u64> = told.and_then(|told| told.to_str().ok()?.parse().ok());
                (anyhow!("its host answered with {}", response.status()), seconds)
            }
            Ok(response) => return Ok(response),
            Err(error) => (error.without_url().into(), None),
        };
        if attempts == MAX_ATTEMPTS {
            return Err(cause);
        }
        attempts += 1;
        tokio::time::sleep(pauses.pause(told.map(Duration::from_secs))).await;
    }
}

fn is_busy(status: StatusCode) -> bool {
    status == StatusCode::TOO_MANY_REQUESTS || status.is_server_error()
}
