//! The Discord front end, and the only code that knows serenity.

mod api;
mod conversation;
mod delivery;
mod download;
mod gateway;
mod incoming;
mod markdown;
mod outgoing;
mod pages;
mod registration;
mod settings;

use std::collections::HashSet;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::Result;
use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use settings::Settings;

use crate::calendar::Time;
use crate::metrics::{self, Metrics};
use crate::service::Service;
use api::Api;
use gateway::{Gateway, Signal};
use registration::Application;

const SWEEP_EVERY: Duration = Duration::from_secs(10);
const TIME_TO_FINISH: Duration = Duration::from_secs(20);
/// Both hold megabytes while they run.
const UPLOADS_AT_ONCE: usize = 2;
const PICTURES_AT_ONCE: usize = 2;

struct Bot {
    api: Api,
    service: Service,
    metrics: Arc<Metrics>,
    in_flight: Mutex<HashSet<i64>>,
    uploads: Semaphore,
    easels: Semaphore,
    stopping: CancellationToken,
}

/// Tries the token, and says whose it is.
pub async fn check(settings: &Settings) -> Result<String> {
    let application = Application::fetch(&Api::new(settings)?).await?;
    Ok(format!(
        "the token is that of {}. Invite it with {}",
        application.name,
        application.invite_link()
    ))
}

/// Runs until a signal or a fatal error, and then finishes what is in flight.
pub async fn run(
    settings: Settings,
    service: Service,
    metrics_address: Option<SocketAddr>,
) -> Result<()> {
    let stop_signal = stop_signal()?;
    let bot = Arc::new(Bot {
        api: Api::new(&settings)?,
        service,
        metrics: Arc::default(),
        in_flight: Mutex::default(),
        uploads: Semaphore::new(UPLOADS_AT_ONCE),
        easels: Semaphore::new(PICTURES_AT_ONCE),
        stopping: CancellationToken::new(),
    });
    if let Some(address) = metrics_address {
        metrics::serve(address, Arc::clone(&bot.metrics), bot.service.db().clone()).await?;
    }
    let tasks = TaskTracker::new();
    tasks.spawn(keep_house(Arc::clone(&bot)));
    let outcome = tokio::select! {
        failure = serve(&bot, &settings, &tasks) => failure,
        () = stop_signal => Ok(()),
    };
    tracing::info!("stopping");
    bot.stopping.cancel();
    tasks.close();
    if tokio::time::timeout(TIME_TO_FINISH, tasks.wait()).await.is_ok() {
        bot.service.db().close().await;
    }
    outcome
}

/// Returns only with the reason why the bot cannot go on.
async fn serve(bot: &Arc<Bot>, settings: &Settings, tasks: &TaskTracker) -> Result<()> {
    let application = Application::fetch(&bot.api).await?;
    println!("Invite {} to a server: {}", application.name, application.invite_link());
    let mut gateway = Gateway::locate(&bot.api, settings).await?;
    if gateway.has_first_shard() {
        application.register_commands(&bot.api, settings.only_server).await?;
    }
    gateway.connect(settings, &application, &bot.metrics)?;
    loop {
        match gateway.next().await {
            Signal::Interaction(interaction) => {
                if let Some(incoming) = incoming::read(*interaction) {
                    tasks.spawn(conversation::hold(Arc::clone(bot), incoming));
                }
            }
            Signal::Ready(shard) => tracing::info!("shard {shard} is connected"),
            Signal::Trouble(what) => tracing::warn!("{what}"),
            Signal::Fatal(cause) => anyhow::bail!("{cause}"),
        }
    }
}

async fn keep_house(bot: Arc<Bot>) {
    while !bot.stopping.is_cancelled() {
        let swept = bot.service.sweep(Time::now()).await;
        bot.metrics.database_failing.set(swept.is_err().into());
        if let Err(error) = swept {
            tracing::error!("a sweep failed: {error:#}");
        }
        bot.pause(SWEEP_EVERY).await;
    }
}

impl Bot {
    /// Ends early when the bot is stopping.
    async fn pause(&self, span: Duration) {
        tokio::time::timeout(span, self.stopping.cancelled()).await.ok();
    }
}

/// Listens from this call on, not from the first poll.
#[cfg(unix)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    Ok(async { tokio::signal::ctrl_c().await.unwrap_or_default() })
}
