//! The connection that brings interactions. serenity runs each session, and this module decides
//! when a session has failed and when the next may begin.

mod monitor;
mod pace;
mod salvage;
mod session;

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use futures_util::future::try_join_all;
use tokio::sync::mpsc::Sender;

use super::api::Api;
use super::failure::Failure;
use super::settings::{Settings, Shards, is_on_loopback};
use crate::discord::incoming::Incoming;
use crate::metrics::Metrics;
use monitor::Monitor;
use pace::{Budget, Turns};
use session::Address;

const USUAL_DAILY_IDENTIFIES: u64 = 1000;

pub struct Gateway {
    /// This is the address of this process's first shard.
    address: Address,
    shards: Shards,
    daily_identifies: u64,
    /// If today's identifies are used up, this is the time until Discord allows more.
    used_up_for: Option<Duration>,
}

impl Gateway {
    pub async fn locate(api: &Api, settings: &Settings) -> Result<Self> {
        let advice = api.get("/gateway/bot").await.map_err(Failure::explained)?;
        let url =
            advice["url"].as_str().context("the API named no gateway; check DISCORD_API_URL")?;
        ensure!(
            is_on_loopback(url) || !api.origin.is_loopback(),
            "DISCORD_API_URL is on loopback, but its gateway is not"
        );

        let advised = advice["shards"].as_u64().and_then(|total| u32::try_from(total).ok());
        let total = advised.unwrap_or(1).max(1);
        let shards = settings.shards.clone().unwrap_or(Shards { ours: 0..=total - 1, total });

        api.budget.share(shards.ours.clone().count() as u32, shards.total);

        let limit = |field: &str| advice["session_start_limit"][field].as_u64();
        let needed = pace::BURST * shards.ours.clone().count() as u64;
        let is_used_up = limit("remaining").is_some_and(|left| left <= needed);

        let shard = *shards.ours.start();
        let total = shards.total;
        let token = settings.token.clone();
        Ok(Self {
            address: Address { url: url.to_owned(), token, shard, total },
            shards,
            daily_identifies: limit("total").unwrap_or(USUAL_DAILY_IDENTIFIES),
            used_up_for: limit("reset_after").filter(|_| is_used_up).map(Duration::from_millis),
        })
    }

    pub fn has_first_shard(&self) -> bool {
        self.shards.ours.contains(&0)
    }

    pub async fn probe(&self) -> Result<()> {
        ensure!(self.used_up_for.is_none(), "Discord's daily limit on connections is used up");
        self.address.probe().await.context("the gateway cannot be reached")
    }

    /// Keeps every shard connected. This returns only when Discord refuses the bot for good.
    pub async fn run(&self, events: Sender<Box<Incoming>>, metrics: &Arc<Metrics>) -> Result<()> {
        metrics.shards.set(self.shards.ours.clone().count() as i64);
        if let Some(wait) = self.used_up_for {
            let minutes = wait.as_secs().div_ceil(60);
            tracing::warn!(
                "Discord's daily limit on connections is used up; waiting {minutes} min"
            );
            tokio::time::sleep(wait.min(Duration::from_hours(24))).await;
        }

        let turns = Turns::default();
        let monitors = self.shards.ours.clone().map(|shard| Monitor {
            address: Address { shard, ..self.address.clone() },
            budget: Budget::new(self.daily_identifies, self.shards.total),
            turns: &turns,
            events: events.clone(),
            metrics,
        });
        try_join_all(monitors.map(Monitor::run)).await?;
        Ok(())
    }
}
