//! One gateway session, which identifies once.
//!
//! After some closes, serenity spins on the dead socket, so each session has its own thread.
//! serenity reports most of what happens to a session only in its log, so we read that thread's
//! log. `tests/bot/gateway.rs` provokes each log line that is matched here.

use std::fmt::Debug;
use std::sync::{Arc, OnceLock, Weak};
use std::time::Duration;

use anyhow::{Context as _, Result, anyhow, ensure};
use futures_util::{FutureExt, StreamExt};
use prometheus_client::metrics::counter::Counter;
use serde_json::json;
use serenity::all::{
    Context, Event, GatewayError, GatewayIntents, Http, RawEventHandler, Shard, ShardManager,
    ShardManagerOptions, ShardMessenger,
};
use tokio::sync::Mutex;
use tokio::sync::mpsc::{self, Receiver, Sender};
use tokio_util::sync::CancellationToken;
use tracing::field::Field;
use tracing::{Level, Metadata, Subscriber};
use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::layer::{self, Layer, SubscriberExt};

use super::salvage;
use crate::discord::failure::{BAD_TOKEN, one_line};
use crate::discord::incoming::{self, Incoming};
use crate::discord::settings::is_on_loopback;

const CONNECT_WITHIN: Duration = Duration::from_secs(10);
const NEWS_KEPT: usize = 64;

/// These closes must not be retried, and serenity only logs them. Each entry pairs a part of the
/// log line with the error that we report.
const FATAL_LINES: [(&str, &str); 3] = [
    ("InvalidShardData", "Discord refused the shard (close code 4010); check SHARDS"),
    ("OverloadedShard", "Discord requires more shards (close code 4011); unset or raise SHARDS"),
    ("close 4012", "Discord refused the gateway version (close code 4012); upgrade Duelhall"),
];
const BAD_INTENTS: &str = "Discord refused the intents (close code 4013 or 4014); upgrade Duelhall";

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
    /// A command or press arrived that could not be read.
    Unreadable,
    Ended(String),
    Fatal(&'static str),
}

/// A handle on a running session. Dropping the handle ends the session.
pub struct Session {
    news: Receiver<News>,
    messenger: Arc<OnceLock<ShardMessenger>>,
    over: CancellationToken,
}

/// Hears serenity's events and log lines, on the session's thread.
#[derive(Clone)]
struct Listener {
    news: Sender<News>,
    events: Sender<Box<Incoming>>,
    /// This counts the events that find the queue full, and so get no answer.
    undelivered: Counter,
    /// serenity connects to this address, also when it resumes.
    url: Arc<Mutex<String>>,
    manager: Arc<OnceLock<Weak<ShardManager>>>,
    messenger: Arc<OnceLock<ShardMessenger>>,
    /// Cancelling this ends the thread before serenity's manager can start another session, which
    /// takes the manager five seconds.
    over: CancellationToken,
}

impl Address {
    /// Opens a connection, and drops it without identifying.
    pub async fn probe(&self) -> Result<()> {
        let url = Arc::new(self.url.clone().into());
        let token = format!("Bot {}", self.token);
        let shard = serde_json::from_value(json!([self.shard, self.total]))?;
        let connecting = Shard::new(url, &token, shard, GatewayIntents::empty(), None);
        let outcome = tokio::time::timeout(CONNECT_WITHIN, connecting).await;
        let connection = outcome.context("no answer within 10 seconds")?;
        // serenity's errors repeat their source in their own text.
        connection.map_err(|error| anyhow!("{error}"))?;
        Ok(())
    }
}

impl Session {
    pub fn start(
        address: Address,
        events: Sender<Box<Incoming>>,
        undelivered: Counter,
    ) -> Result<Self> {
        let (sender, news) = mpsc::channel(NEWS_KEPT);
        let session = Self { news, messenger: Arc::default(), over: CancellationToken::new() };
        let messenger = Arc::clone(&session.messenger);
        let over = session.over.clone();
        let listener = Listener {
            news: sender,
            events,
            undelivered,
            url: Arc::new(address.url.clone().into()),
            manager: Arc::default(),
            messenger,
            over,
        };
        let thread = std::thread::Builder::new().name(format!("shard {}", address.shard));
        thread.spawn(move || {
            if let Err(error) = listener.run_on_this_thread(&address) {
                listener.end(News::Ended(format!("{error:#}")));
            }
        })?;
        Ok(session)
    }

    pub async fn next(&mut self) -> News {
        self.news.recv().await.unwrap_or_else(|| News::Ended("its thread stopped".to_owned()))
    }
}

impl Drop for Session {
    // A runner that spins on a dead socket stops once a write to it fails.
    fn drop(&mut self) {
        self.over.cancel();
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
        let outcome = runtime.block_on(self.run(address));
        runtime.shutdown_background();
        outcome
    }

    // We use serenity's manager, because a runner of our own would compile all of serenity's events
    // a second time.
    async fn run(&self, address: &Address) -> Result<()> {
        let (manager, mut outcomes) = ShardManager::new(ShardManagerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: vec![Arc::new(self.clone())],
            shard_index: address.shard,
            shard_init: 1,
            shard_total: address.total,
            ws_url: Arc::clone(&self.url),
            // This client only carries the token, and makes no calls.
            http: Arc::new(Http::new(&address.token)),
            intents: GatewayIntents::empty(),
            presence: None,
        });
        self.manager.get_or_init(|| Arc::downgrade(&manager));
        manager.initialize()?;

        while tokio::time::timeout(Duration::from_secs(1), self.over.cancelled()).await.is_err() {
            // A runner that panics logs nothing. We notice because only we and serenity's queuer
            // still hold the manager.
            let has_opened = self.messenger.get().is_some();
            ensure!(!has_opened || Arc::strong_count(&manager) > 2, "its runner stopped");
        }

        let ending = match outcomes.next().now_or_never().flatten() {
            Some(Err(GatewayError::InvalidAuthentication)) => News::Fatal(BAD_TOKEN),
            Some(Err(
                GatewayError::InvalidGatewayIntents | GatewayError::DisallowedGatewayIntents,
            )) => News::Fatal(BAD_INTENTS),
            _ => News::Ended("Discord ended its session".to_owned()),
        };
        self.tell(ending);
        Ok(())
    }

    /// Discord asks for a resume at another address, which serenity ignores.
    async fn resume_at(&self, address: String) {
        let mut url = self.url.lock().await;
        if is_on_loopback(&address) == is_on_loopback(&url) {
            *url = address;
        }
    }

    fn keep_the_messenger(&self) -> Option<()> {
        let manager = self.manager.get()?.upgrade()?;
        let runners = manager.runners.try_lock().ok()?;
        self.messenger.set(runners.values().next()?.runner_tx.clone()).ok()
    }

    fn end(&self, news: News) {
        self.tell(news);
        self.over.cancel();
    }

    fn tell(&self, news: News) {
        self.news.try_send(news).ok();
    }

    /// Once a session runs, serenity's log lines may quote whole payloads, so their text is not
    /// passed on.
    fn read_line(&self, line: &str) {
        let is_an_error = line.starts_with("Shard handler received err");
        let is_a_close = is_an_error || line.contains("] Unknown unclean close");
        let is_the_runners = line.starts_with("[ShardRunner ");
        let fatal = FATAL_LINES.iter().find(|(mark, _)| is_a_close && line.contains(mark));

        if let Some((_, cause)) = fatal {
            self.end(News::Fatal(cause));
        } else if let Some(why) = line.strip_prefix("[Shard Queuer] Err starting shard") {
            let why = one_line(why.split_once(": ").map_or(why, |(_, why)| why));
            self.end(News::Ended(format!("the gateway cannot be reached: {why}")));
        } else if is_an_error || line.ends_with("] Requesting restart") {
            self.over.cancel();
        } else if is_the_runners && line.ends_with("] Running") {
            self.keep_the_messenger();
            self.tell(News::Opened);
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
            // After a READY that it cannot read, serenity cannot resume, but it still brings
            // events.
            Event::Unknown(event) if event.kind == "READY" => return self.tell(News::Connected),
            Event::Ready(event) => {
                self.resume_at(event.ready.resume_gateway_url).await;
                return self.tell(News::Connected);
            }
            Event::Resumed(_) => return self.tell(News::Connected),
            _ => return,
        };
        match interaction {
            // The event is freed on the thread that made it, which is much cheaper.
            Some(interaction) => {
                if let Some(incoming) = incoming::read(&interaction)
                    && self.events.try_send(Box::new(incoming)).is_err()
                {
                    self.undelivered.inc();
                }
            }
            None => self.tell(News::Unreadable),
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
