//! serenity's gateway client, kept from its own worst habits.
//!
//! After some closes its runner spins on the dead socket until a heartbeat fails, so each shard has
//! a thread of its own. And it only logs most fatal closes before it identifies again, which in the
//! end costs the token, so each thread's log is read by a [`Watch`].

use std::fmt::Debug;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::time::Duration;

use anyhow::{Context as _, Result, ensure};
use reqwest::Method;
use serenity::all::{
    ApplicationId, ClientBuilder, ConnectionStage, Context, Event, GatewayIntents, HttpBuilder,
    Interaction, RawEventHandler, ShardManager,
};
use tokio::sync::mpsc;
use tracing::field::Field;
use tracing::{Level, Metadata, Subscriber};
use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::layer::{self, Layer, SubscriberExt};

use super::api::Api;
use super::registration::{Application, BAD_TOKEN, explain};
use super::settings::{Settings, Shards, is_on_loopback};
use crate::metrics::Metrics;

/// Discord's pace for identifies.
const BETWEEN_SHARDS: Duration = Duration::from_secs(5);
const MAX_FRUITLESS_IDENTIFIES: u32 = 10;
const HEALTH_POLL: Duration = Duration::from_millis(250);

/// What serenity logs about a close that must not be retried, and what we say instead.
const FATAL: [(&str, &str); 6] = [
    ("InvalidAuthentication", BAD_TOKEN),
    ("InvalidShardData", "Discord refused the shard (close code 4010); check SHARDS"),
    (
        "OverloadedShard",
        "Discord requires more shards (close code 4011); unset SHARDS, or raise its total",
    ),
    (
        "close 4012",
        "Discord no longer speaks this gateway version (close code 4012); upgrade Duelhall",
    ),
    ("InvalidGatewayIntents", "Discord refused the intents (close code 4013); upgrade Duelhall"),
    ("DisallowedGatewayIntents", "Discord refused the intents (close code 4014); upgrade Duelhall"),
];

pub enum Signal {
    Interaction(Box<Interaction>),
    Ready(u32),
    Trouble(String),
    Fatal(&'static str),
}

pub struct Gateway {
    url: String,
    shards: Shards,
    client: reqwest::Client,
    sender: mpsc::UnboundedSender<Signal>,
    signals: mpsc::UnboundedReceiver<Signal>,
}

#[derive(Clone)]
struct Watch {
    shard: u32,
    signals: mpsc::UnboundedSender<Signal>,
    identifies_since_ready: Arc<AtomicU32>,
    metrics: Arc<Metrics>,
    is_connected: Arc<AtomicBool>,
}

impl Gateway {
    pub async fn locate(api: &Api, settings: &Settings) -> Result<Self> {
        let advice = api.as_bot(Method::GET, "/gateway/bot", None).await.map_err(explain)?;
        let url = advice["url"]
            .as_str()
            .context("the API named no gateway; check DISCORD_API_URL")?
            .to_owned();
        ensure!(
            is_on_loopback(&url) || !api.origin.is_loopback(),
            "DISCORD_API_URL is on loopback, but its gateway is not"
        );
        let total = advice["shards"]
            .as_u64()
            .and_then(|total| u32::try_from(total).ok())
            .unwrap_or(1)
            .max(1);
        let shards = settings.shards.clone().unwrap_or(Shards { ours: 0..=total - 1, total });
        let identifies_left =
            advice["session_start_limit"]["remaining"].as_u64().unwrap_or(u64::MAX);
        ensure!(
            identifies_left > shards.ours.clone().count() as u64,
            "Discord's daily limit on connections is used up; try again tomorrow"
        );
        let (sender, signals) = mpsc::unbounded_channel();
        Ok(Self { url, shards, client: api.client.clone(), sender, signals })
    }

    pub fn has_first_shard(&self) -> bool {
        self.shards.ours.contains(&0)
    }

    pub fn connect(
        &self,
        settings: &Settings,
        application: &Application,
        metrics: &Arc<Metrics>,
    ) -> Result<()> {
        for (shard, place) in self.shards.ours.clone().zip(0..) {
            metrics.shards.inc();
            // With its limiter on, serenity would ignore the proxy.
            let http = HttpBuilder::new(&settings.token)
                .proxy(settings.origin.as_str())
                .ratelimiter_disabled(true)
                .application_id(ApplicationId::from(application.id))
                .client(self.client.clone());
            let watch = Watch {
                shard,
                signals: self.sender.clone(),
                identifies_since_ready: Arc::default(),
                metrics: Arc::clone(metrics),
                is_connected: Arc::default(),
            };
            let (url, total) = (self.url.clone(), self.shards.total);
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
            std::thread::Builder::new().name(format!("shard {shard}")).spawn(move || {
                std::thread::sleep(BETWEEN_SHARDS * place);
                let events_only = filter_fn(|line: &Metadata<'_>| {
                    line.is_event()
                        && *line.level() <= Level::INFO
                        && line.target().starts_with("serenity")
                });
                let listener = tracing_subscriber::registry()
                    .with(events_only.with_max_level_hint(Level::INFO))
                    .with(watch.clone());
                tracing::subscriber::with_default(listener, || {
                    runtime.block_on(watch.run(http, url, total))
                });
            })?;
        }
        Ok(())
    }

    pub async fn next(&mut self) -> Signal {
        self.signals.recv().await.unwrap_or(Signal::Fatal("the gateway has stopped"))
    }
}

impl Watch {
    async fn run(&self, http: HttpBuilder, url: String, total: u32) {
        let builder = ClientBuilder::new_with_http(http.build(), GatewayIntents::empty());
        if let Ok(mut client) = builder.raw_event_handler(self.clone()).await {
            // If its own lookup failed, serenity has put Discord's address here.
            *client.ws_url.lock().await = url;
            tokio::spawn(self.clone().poll_health(Arc::clone(&client.shard_manager)));
            client.start_shard(self.shard, total).await.ok();
        }
        self.signal(Signal::Fatal("the gateway client has stopped"));
    }

    async fn poll_health(self, manager: Arc<ShardManager>) {
        loop {
            tokio::time::sleep(HEALTH_POLL).await;
            self.set_connected(
                manager
                    .runners
                    .lock()
                    .await
                    .values()
                    .any(|runner| runner.stage == ConnectionStage::Connected),
            );
        }
    }

    fn set_connected(&self, now: bool) {
        let before = self.is_connected.swap(now, Ordering::Relaxed);
        self.metrics.shards_connected.inc_by(i64::from(now) - i64::from(before));
    }

    fn signal(&self, signal: Signal) {
        self.signals.send(signal).ok();
    }

    /// serenity's lines may quote whole payloads, so none of their text is passed on.
    fn read_line(&self, level: Level, line: &str) {
        let is_about_a_close = line.starts_with("Shard handler received err")
            || line.contains("] Unknown unclean close");
        if let Some((_, cause)) =
            FATAL.iter().find(|(mark, _)| is_about_a_close && line.contains(mark))
        {
            self.signal(Signal::Fatal(cause));
        } else if line.ends_with("] Running") {
            if self.identifies_since_ready.fetch_add(1, Ordering::Relaxed)
                >= MAX_FRUITLESS_IDENTIFIES
            {
                self.signal(Signal::Fatal("Discord's gateway keeps dropping new sessions; stopping, so that the token is not reset"));
            }
        } else if level <= Level::WARN && !line.starts_with("Err deserializing") {
            self.set_connected(false);
            self.signal(Signal::Trouble(format!(
                "shard {} has trouble with the gateway, and is reconnecting",
                self.shard
            )));
        }
    }
}

#[serenity::async_trait]
impl RawEventHandler for Watch {
    async fn raw_event(&self, _: Context, event: Event) {
        match event {
            Event::InteractionCreate(event) => {
                self.signal(Signal::Interaction(Box::new(event.interaction)))
            }
            Event::Ready(_) | Event::Resumed(_) => {
                self.identifies_since_ready.store(0, Ordering::Relaxed);
                self.set_connected(true);
                self.signal(Signal::Ready(self.shard));
            }
            Event::Unknown(event)
                if matches!(event.kind.as_str(), "INTERACTION_CREATE" | "READY") =>
            {
                self.signal(Signal::Trouble(format!(
                    "Discord sent a {} that could not be read",
                    event.kind
                )));
            }
            _ => {}
        }
    }
}

impl<S: Subscriber> Layer<S> for Watch {
    fn on_event(&self, event: &tracing::Event<'_>, _: layer::Context<'_, S>) {
        event.record(&mut |field: &Field, value: &dyn Debug| {
            if field.name() == "message" {
                self.read_line(*event.metadata().level(), &format!("{value:?}"));
            }
        });
    }
}
