//! Keeps one shard connected. When a session goes silent, the monitor starts a new one.

use std::time::Duration;

use anyhow::{Result, bail};
use tokio::sync::mpsc::Sender;
use tokio::time::Instant;

use super::pace::{Budget, Turns};
use super::session::{Address, News, Session};
use crate::discord::incoming::Incoming;
use crate::metrics::Metrics;

/// During an outage, Discord sends READY late, and each new session would use up an identify.
const READY_WITHIN: Duration = Duration::from_mins(3);
/// A session has this long to connect, or to reconnect and get RESUMED.
const HANDSHAKE_WITHIN: Duration = Duration::from_secs(15);
/// serenity resumes without a pause, however often the connection drops.
const MAX_RESUMES_A_MINUTE: usize = 10;

pub struct Monitor<'a> {
    pub address: Address,
    pub budget: Budget,
    pub turns: &'a Turns,
    pub events: Sender<Box<Incoming>>,
    pub metrics: &'a Metrics,
}

impl Monitor<'_> {
    pub async fn run(mut self) -> Result<()> {
        loop {
            self.turns.take().await;
            let mut is_connected = false;
            let ending = self.watch_a_session(&mut is_connected).await;
            self.set_connected(&mut is_connected, false);
            let cause = ending?;
            let wait = self.budget.wait(Instant::now());
            let shard = self.address.shard;
            let seconds = wait.as_secs();
            tracing::warn!("shard {shard} starts anew in {seconds} s or so, since {cause}");
            tokio::time::sleep(wait).await;
        }
    }

    /// Returns why the session ended, or fails if a new session would fare no better.
    async fn watch_a_session(&mut self, is_connected: &mut bool) -> Result<String> {
        let undelivered = self.metrics.undelivered.clone();
        let mut session = Session::start(self.address.clone(), self.events.clone(), undelivered)?;
        let mut deadline = Some(Instant::now() + HANDSHAKE_WITHIN);
        let mut resumes: Vec<Instant> = Vec::new();
        loop {
            let news = match deadline {
                Some(deadline) => tokio::time::timeout_at(deadline, session.next()).await.ok(),
                None => Some(session.next().await),
            };
            match news {
                None => return Ok("the gateway did not answer".to_owned()),
                Some(News::Opened) => {
                    self.budget.spend(Instant::now());
                    deadline = Some(Instant::now() + READY_WITHIN);
                }
                Some(News::Connected) => {
                    deadline = None;
                    self.set_connected(is_connected, true);
                    tracing::info!("shard {} is connected", self.address.shard);
                }
                Some(News::Resuming) => {
                    deadline.get_or_insert(Instant::now() + HANDSHAKE_WITHIN);
                    self.set_connected(is_connected, false);
                    resumes.retain(|at| at.elapsed() < Duration::from_mins(1));
                    resumes.push(Instant::now());
                    if resumes.len() > MAX_RESUMES_A_MINUTE {
                        return Ok("its connection keeps dropping".to_owned());
                    }
                }
                Some(News::Unreadable) => tracing::warn!("a command or press could not be read"),
                Some(News::Ended(cause)) => return Ok(cause),
                Some(News::Fatal(cause)) => bail!("{cause}"),
            }
        }
    }

    fn set_connected(&self, is_connected: &mut bool, now: bool) {
        self.metrics.shards_connected.inc_by(i64::from(now) - i64::from(*is_connected));
        *is_connected = now;
    }
}
