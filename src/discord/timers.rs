//! What the bot does without a press: due jobs, waiting posts, and the watch on the database.

use std::time::Duration;

use anyhow::Result;
use futures_util::future::join_all;
use reqwest::Method;
use serde::Serialize;

use super::api::Call;
use super::bot::Bot;
use super::failure::Failure;
use super::outgoing::{Message, Payload};
use crate::dice::ChaCha;
use crate::engine::outbox::Closure;
use crate::ids::ChannelId;
use crate::service::{Delivery, Post};

const TICK: Duration = Duration::from_secs(1);
const AFTER_A_FAILURE: Duration = Duration::from_secs(5);
/// A fifth of the 50 calls a second that Discord allows, since other processes may post too.
const POSTS_A_TICK: usize = 10;

/// With these, Discord answers a repeat with the message that it already has.
#[derive(Serialize)]
struct Once<'a> {
    #[serde(flatten)]
    message: Payload<'a>,
    nonce: String,
    enforce_nonce: bool,
}

pub async fn run(bot: &Bot) {
    tokio::join!(repeat(bot, "run its jobs", run_jobs), repeat(bot, "read its outbox", send_posts));
}

/// `work` says how long to pause after it.
async fn repeat(bot: &Bot, what: &str, work: impl AsyncFn(&Bot) -> Result<Duration>) {
    while !bot.stopping.is_cancelled() {
        let pause = work(bot)
            .await
            .inspect_err(|error| tracing::error!("the bot cannot {what}: {error:#}"));
        tokio::time::timeout(pause.unwrap_or(AFTER_A_FAILURE), bot.stopping.cancelled()).await.ok();
    }
}

async fn run_jobs(bot: &Bot) -> Result<Duration> {
    bot.service.forget_idle_players();
    if bot.service.db.is_failing() {
        bot.service.db.probe().await?;
    }
    let were_any = bot
        .service
        .jobs
        .run_some(bot.surroundings.now(), &mut ChaCha::new(bot.surroundings.seed_for_jobs()))
        .await?;
    Ok(if were_any { Duration::ZERO } else { TICK })
}

async fn send_posts(bot: &Bot) -> Result<Duration> {
    let posts = bot
        .service
        .posts
        .take(bot.surroundings.now(), ChannelId::TERMINAL.0 + 1..=i64::MAX, POSTS_A_TICK)
        .await?;
    let mut pause = TICK;
    for (post, outcome) in
        posts.iter().zip(join_all(posts.iter().map(|post| send(bot, post))).await)
    {
        // The limit may be the global one, and every refused call counts towards a ban.
        let told_to_wait = outcome.as_ref().err().and_then(Failure::told_to_wait);
        pause = pause.max(told_to_wait.unwrap_or_default().min(Duration::from_mins(1)));
        bot.service
            .posts
            .settle(
                post,
                outcome.map_or_else(delivery, |()| Delivery::Over),
                bot.surroundings.now(),
            )
            .await?;
    }
    Ok(pause)
}

async fn send(bot: &Bot, post: &Post) -> Result<(), Failure> {
    let Some(message) = bot.messages(post.screen.clone(), 1).await.pop() else { return Ok(()) };
    bot.api.once_as_bot(&call(post, &message)).await
}

fn call<'a>(post: &Post, message: &'a Message) -> Call<'a> {
    let path = format!("/channels/{}/messages", post.to.channel.0);
    let call = match post.to.message {
        Some(id) => {
            Call::new(Method::PATCH, format!("{path}/{}", id.0)).json(&message.payload(true))
        }
        None => Call::new(Method::POST, path).json(&Once {
            message: message.payload(false),
            nonce: post.id.to_string(),
            enforce_nonce: true,
        }),
    };
    call.files(&message.files)
}

fn delivery(failure: Failure) -> Delivery {
    tracing::warn!("a post was not delivered: {failure}");
    match (failure.status(), failure.code()) {
        (_, Some(10003 | 160_005 | 50083)) => Delivery::Closed(Closure::Gone),
        (Some(403), _) => Delivery::Closed(Closure::Forbidden),
        (Some(500..), _) => Delivery::Unsure,
        _ if failure.may_have_got_through() => Delivery::Unsure,
        _ if failure.is_passing() => Delivery::Later(failure.told_to_wait()),
        _ => Delivery::Over,
    }
}
