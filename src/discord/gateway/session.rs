//! One gateway session, which identifies once.
//!
//! After some closes serenity spins on the dead socket, so each session has a thread of its own.
//! And it only logs most of what befalls it, so that thread's log is read. `tests/bot/gateway.rs`
//! brings about each line that is matched here.

use std::fmt::Debug;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anyhow::{Context as _, Result, anyhow};
use serde_json::json;
use serenity::all::{
    Context, Event, GatewayIntents, Http, Interaction, RawEventHandler, Shard, ShardManager,
    ShardManagerOptions, ShardMessenger, ShardRunner, ShardRunnerOptions,
};
use tokio::sync::mpsc::{self, Receiver, Sender};
use tracing::field::Field;
use tracing::{Level, Metadata, Subscriber};
use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::layer::{self, Layer, SubscriberExt};

use super::salvage;
use crate::discord::failure::BAD_TOKEN;

const CONNECT_WITHIN: Duration = Duration::from_secs(10);
const NEWS_KEPT: usize = 64;

/// What serenity logs about a close that must not be retried, and what we say instead.
const FATAL: [(&str, &str); 6] = [
    ("InvalidAuthentication", BAD_TOKEN),
    ("InvalidShardData", "Discord refused the shard (close code 4010); check SHARDS"),
    ("OverloadedShard", "Discord requires more shards (close code 4011); unset or raise SHARDS"),
    ("close 4012", "Discord refused the gateway version (close code 4012); upgrade Duelhall"),
    ("InvalidGatewayIntents", "Discord refused the intents (close code 4013); upgrade Duelhall"),
    ("DisallowedGatewayIntents", "Discord refused the intents (close code 4014); upgrade Duelhall"),
];

#[derive(Clone)]
pub struct Address {
    pub url: String,
    pub token: String,
    pub shard: u32,
    pub total: u32,
}

pub enum News {
    /// The socket is open, so an identify follows.
    Opened,
    Connected,
    Resuming,
    Unreadable(String),
    Ended(String),
    Fatal(&'static str),
}

/// Dropping it ends the session.
pub struct Session {
    news: Receiver<News>,
    messenger: Arc<OnceLock<ShardMessenger>>,
}

/// Hears serenity's events and log lines, on the session's thread.
#[derive(Clone)]
struct Listener {
    news: Sender<News>,
    events: Sender<Box<Interaction>>,
    messenger: Arc<OnceLock<ShardMessenger>>,
}

impl Address {
    pub async fn connect(&self) -> Result<Shard> {
        let (url, token) = (Arc::new(self.url.clone().into()), format!("Bot {}", self.token));
        let shard = serde_json::from_value(json!([self.shard, self.total]))?;
        let connecting = Shard::new(url, &token, shard, GatewayIntents::empty(), None);
        let outcome = tokio::time::timeout(CONNECT_WITHIN, connecting).await;
        // serenity's errors repeat their source in their own text.
        outcome.context("no answer within 10 seconds")?.map_err(|error| anyhow!("{error}"))
    }
}

impl Session {
    pub fn start(address: Address, events: Sender<Box<Interaction>>) -> Result<Self> {
        let (sender, news) = mpsc::channel(NEWS_KEPT);
        let listener = Listener { news: sender, events, messenger: Arc::default() };
        let messenger = Arc::clone(&listener.messenger);
        let thread = std::thread::Builder::new().name(format!("shard {}", address.shard));
        thread.spawn(move || {
            let cause = listener.run_on_this_thread(&address).err();
            let cause = cause.map_or("its session ended".to_owned(), |error| format!("{error:#}"));
            listener.tell(News::Ended(cause));
        })?;
        Ok(Self { news, messenger })
    }

    pub async fn next(&mut self) -> News {
        self.news.recv().await.unwrap_or_else(|| News::Ended("its thread stopped".to_owned()))
    }
}

impl Drop for Session {
    // A runner that spins on a dead socket stops once a write to it fails.
    fn drop(&mut self) {
        if let Some(messenger) = self.messenger.get() {
            messenger.websocket_message(json!({ "op": 1, "d": null }).to_string().into());
        }
    }
}

impl Listener {
    fn run_on_this_thread(&self, address: &Address) -> Result<()> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let gateway_lines = filter_fn(|line: &Metadata<'_>| {
            line.is_event()
                && *line.level() <= Level::DEBUG
                && line.target().starts_with("serenity::gateway")
        });
        let log =
            tracing_subscriber::registry().with(gateway_lines.with_max_level_hint(Level::DEBUG));
        let _listening = tracing::subscriber::set_default(log.with(self.clone()));
        let outcome = runtime.block_on(async {
            tokio::select! {
                outcome = self.run(address) => outcome,
                () = self.news.closed() => Ok(()),
            }
        });
        runtime.shutdown_background();
        outcome
    }

    async fn run(&self, address: &Address) -> Result<()> {
        let shard = address.connect().await.context("the gateway cannot be reached")?;
        self.tell(News::Opened);
        // The runner needs both. This client makes no call, and this manager, which would start
        // further sessions, has no address to start them at.
        let http = Arc::new(Http::new(""));
        let (manager, _outcomes) = ShardManager::new(ShardManagerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            shard_index: address.shard,
            shard_init: 0,
            shard_total: address.total,
            ws_url: Arc::default(),
            http: Arc::clone(&http),
            intents: GatewayIntents::empty(),
            presence: None,
        });
        let mut runner = ShardRunner::new(ShardRunnerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: vec![Arc::new(self.clone())],
            manager,
            shard,
            http,
        });
        self.messenger.get_or_init(|| ShardMessenger::new(&runner));
        Ok(runner.run().await?)
    }

    fn tell(&self, news: News) {
        self.news.try_send(news).ok();
    }

    /// serenity's lines may quote whole payloads, so none of their text is passed on.
    fn read_line(&self, line: &str) {
        let is_an_error = line.starts_with("Shard handler received err");
        let is_a_close = is_an_error || line.contains("] Unknown unclean close");
        if let Some((_, cause)) = FATAL.iter().find(|(mark, _)| is_a_close && line.contains(mark)) {
            self.tell(News::Fatal(cause));
        } else if is_an_error || line.ends_with("] Requesting restart") {
            self.tell(News::Ended("Discord ended its session".to_owned()));
        } else if line.ends_with("] Attempting to resume") {
            self.tell(News::Resuming);
        }
    }
}

#[serenity::async_trait]
impl RawEventHandler for Listener {
    async fn raw_event(&self, _: Context, event: Event) {
        let interaction = match event {
            Event::InteractionCreate(event) => Some(event.interaction),
            Event::Unknown(event) if event.kind == "INTERACTION_CREATE" => {
                salvage::interaction(&event.value)
            }
            // serenity then cannot resume the session, but it does bring events.
            Event::Unknown(event) if event.kind == "READY" => return self.tell(News::Connected),
            Event::Ready(_) | Event::Resumed(_) => return self.tell(News::Connected),
            _ => return,
        };
        match interaction {
            Some(interaction) => drop(self.events.try_send(Box::new(interaction))),
            None => self.tell(News::Unreadable("command or press".to_owned())),
        }
    }
}

impl<S: Subscriber> Layer<S> for Listener {
    fn on_event(&self, event: &tracing::Event<'_>, _: layer::Context<'_, S>) {
        event.record(&mut |field: &Field, value: &dyn Debug| {
            if field.name() == "message" {
                self.read_line(&format!("{value:?}"));
            }
        });
    }
}
