//! The Discord front end, and the only code that knows serenity.

mod api;
mod application;
mod backoff;
mod bot;
mod budget;
mod codes;
mod conversation;
mod definitions;
mod download;
mod failure;
mod gateway;
mod incoming;
mod markdown;
mod outgoing;
mod pages;
mod painter;
mod photos;
mod posting;
mod registration;
mod rendering;
mod responder;
mod roles;
mod servers;
mod settings;
mod timers;
mod uplink;

use std::net::SocketAddr;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, ensure};
use futures_util::FutureExt;
use tokio::sync::Semaphore;
use tokio::sync::mpsc::{self, Receiver};
use tokio_util::task::TaskTracker;

pub use settings::Settings;

use crate::cards::photos::Supply;
use crate::ids::ServerId;
use crate::metrics;
use crate::service::Service;
use crate::surroundings::Surroundings;
use api::Api;
use application::Application;
use backoff::Backoff;
use bot::Bot;
use failure::Failure;
use gateway::Gateway;
use incoming::Incoming;
use registration::Registration;

const PAUSES: Backoff = Backoff::new(Duration::from_secs(1), Duration::from_mins(1));
const TIME_TO_FINISH: Duration = Duration::from_secs(20);
/// Even a refusal takes memory while Discord hangs, so beyond this number they go unanswered.
const MAX_REFUSALS: usize = 2048;
const MAX_UNREAD_EVENTS: usize = 4096;

/// Checks everything that the bot needs from Discord, and says which bot the token belongs to.
pub async fn check(settings: &Settings) -> Result<String> {
    let api = Api::new(settings)?;
    let application = Application::fetch(&api).await?;
    let link = application.invite_link();
    let obstacles = application.obstacles.join("; also, ");
    ensure!(obstacles.is_empty(), "{obstacles}. The invite link is {link}");
    if let Some(server) = settings.only_server {
        application.require_server(&api, server).await?;
        ensure!(
            servers::has_the_bot(&api, ServerId(server.get().cast_signed())).await,
            "the server of DISCORD_GUILD_ID has the bot's commands, but not the bot itself, so the \
             bot cannot post there; invite it with {link}"
        );
    }
    Gateway::locate(&api, settings).await?.probe().await?;
    let name = &application.name;
    Ok(format!("the token is that of {name}, and the gateway answers. Invite it with {link}"))
}

/// Runs until a signal, a fatal error or an `obstacle`, and then finishes what is in flight.
pub async fn run(
    settings: Settings,
    service: Service,
    surroundings: Rc<Surroundings>,
    metrics_address: Option<SocketAddr>,
    sprites: Option<Supply>,
    obstacle: impl Future<Output = anyhow::Error>,
) -> Result<()> {
    let stop_signal = stop_signal()?;
    if let Some(known) = service.jobs.latest_known_time().await? {
        surroundings.begin_no_earlier_than(known);
    }
    let bot = Rc::new(Bot::new(Api::new(&settings)?, service, surroundings, settings.pictures));
    if let Some(address) = metrics_address {
        metrics::serve(address, Arc::clone(&bot.metrics), bot.service.db.clone()).await?;
    }

    let tasks = TaskTracker::new();
    let timed = Rc::clone(&bot);
    tasks.spawn_local(async move { timers::run(&timed).await });
    if let Some(sprites) = sprites {
        let downloader = Rc::clone(&bot);
        tokio::task::spawn_local(async move { photos::download(&downloader.api, sprites).await });
    }
    let outcome = tokio::select! {
        failure = serve(&bot, &settings, &tasks) => failure,
        swap = bot.service.db.until_swapped() => Err(swap.into()),
        cause = obstacle => Err(cause),
        () = stop_signal => Ok(()),
    };

    tracing::info!("stopping");
    bot.stopping.cancel();
    tasks.close();
    tokio::time::timeout(TIME_TO_FINISH, tasks.wait()).await.ok();
    outcome
}

/// Returns only with the reason why the bot cannot go on.
async fn serve(bot: &Rc<Bot>, settings: &Settings, tasks: &TaskTracker) -> Result<()> {
    let api = &bot.api;
    let only_server = settings.only_server;
    let application = &once_discord_answers(async || Application::fetch(api).await).await?;
    bot.application.set(application.clone()).ok();
    println!("Invite {} to a server: {}", application.name, application.invite_link());
    for obstacle in &application.obstacles {
        tracing::warn!("{obstacle}");
    }
    if let Some(server) = only_server {
        application.require_server(api, server).await?;
    }

    let gateway = once_discord_answers(async || Gateway::locate(api, settings).await).await?;
    let registering = async {
        if gateway.has_first_shard() {
            Registration { api, application, only_server, ids: &bot.renderer.command_ids }
                .persist()
                .await;
        }
        Ok(())
    };
    let (sender, events) = mpsc::channel(MAX_UNREAD_EVENTS);
    let receiving = gateway.run(sender, &bot.metrics);
    tokio::try_join!(receiving, registering, converse(bot, events, tasks))?;
    Ok(())
}

/// A host may start the bot before its network is up, or while Discord is down.
async fn once_discord_answers<T>(ask: impl AsyncFn() -> Result<T>) -> Result<T> {
    let mut pauses = PAUSES;
    loop {
        let error = match ask().await {
            Ok(answer) => return Ok(answer),
            Err(error) => error,
        };
        let Some(failure) = error.downcast_ref::<Failure>().filter(|failure| failure.is_passing())
        else {
            return Err(error);
        };
        let pause = pauses.pause(failure.told_to_wait());
        tracing::warn!("{failure}. Trying again in {} s", pause.as_secs());
        tokio::time::sleep(pause).await;
    }
}

async fn converse(
    bot: &Rc<Bot>,
    mut events: Receiver<Box<Incoming>>,
    tasks: &TaskTracker,
) -> Result<()> {
    let refusals = Arc::new(Semaphore::new(MAX_REFUSALS));
    while let Some(incoming) = events.recv().await {
        let incoming = incoming.stamped(&bot.surroundings);
        let admission = bot.service.admit(&incoming.request);
        let places = u32::from(admission.is_err());
        let Ok(place) = Arc::clone(&refusals).try_acquire_many_owned(places) else {
            bot.metrics.undelivered.inc();
            continue;
        };
        let conversation = Box::pin(conversation::hold(Rc::clone(bot), incoming, admission));
        tasks.spawn_local(conversation.map(move |()| drop(place)));
    }
    Ok(())
}

/// Starts to listen for signals at once, rather than when the future is first polled.
#[cfg(unix)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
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
