//! Sends the outbox's posts. Each post has its own task, so a slow channel holds up no other.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use anyhow::Result;
use reqwest::Method;
use serde::Serialize;
use serde_json::{Value, json};
use tokio::time::Instant;
use tokio_util::task::TaskTracker;

use super::api::{Call, Upload};
use super::bot::Bot;
use super::failure::{Failure, THREAD_IS_ARCHIVED};
use super::outgoing;
use crate::engine::outbox::Closure;
use crate::ids::{ChannelId, MessageId};
use crate::service::{Delivery, Post};

/// This uses a fifth of the 50 calls a second that Discord allows, because other processes may be
/// posting too.
const BETWEEN_POSTS: Duration = Duration::from_millis(100);
const POSTS_A_ROUND: usize = 10;
const MAX_IN_FLIGHT: usize = 100;
const LONGEST_PAUSE: Duration = Duration::from_hours(1);

const SUPPRESS_EMBEDS: u64 = 1 << 2;

const UNKNOWN_CHANNEL: i64 = 10_003;
const MISSING_ACCESS: i64 = 50_001;
const MISSING_PERMISSIONS: i64 = 50_013;
const THREAD_IS_LOCKED: i64 = 160_005;
const UNKNOWN_MESSAGE: i64 = 10_008;

pub struct Poster {
    bot: Rc<Bot>,
    in_flight: TaskTracker,
    /// Posting pauses at Discord's global rate limit, because every call that is refused for that
    /// limit counts towards a ban.
    paused_until: Rc<Cell<Instant>>,
}

/// Wraps a new message with a nonce. If the call is repeated, Discord then answers with the message
/// that it already has.
#[derive(Serialize)]
struct Once<T> {
    #[serde(flatten)]
    message: T,
    nonce: String,
    enforce_nonce: bool,
}

impl Poster {
    pub fn new(bot: &Rc<Bot>) -> Self {
        let paused_until = Rc::new(Cell::new(Instant::now()));
        Self { bot: Rc::clone(bot), in_flight: TaskTracker::new(), paused_until }
    }

    /// Starts to send a few posts, and does not wait for them. Returns how long to pause before
    /// the next call, so that the posts keep to their rate.
    pub async fn start_some(&self) -> Result<Duration> {
        if Instant::now() < self.paused_until.get() || self.in_flight.len() >= MAX_IN_FLIGHT {
            return Ok(Duration::ZERO);
        }
        let now = self.bot.surroundings.now();
        let channels = ChannelId::TERMINAL.0 + 1..=i64::MAX;
        let posts = self.bot.service.posts.take(now, channels, POSTS_A_ROUND).await?;
        let pause = BETWEEN_POSTS * posts.len() as u32;
        for post in posts {
            let delivery = deliver(Rc::clone(&self.bot), post, Rc::clone(&self.paused_until));
            self.in_flight.spawn_local(delivery);
        }
        Ok(pause)
    }

    pub async fn finish(&self) {
        self.in_flight.close();
        self.in_flight.wait().await;
    }
}

async fn deliver(bot: Rc<Bot>, post: Post, paused_until: Rc<Cell<Instant>>) {
    let row = &post.row;
    let delivery = match send_in_some_form(&bot, &post).await {
        Ok(Some(message)) => Delivery::Sent(message),
        // A proxy or the like has answered in Discord's place, so a retry could post twice.
        Ok(None) => Delivery::Impossible,
        Err(failure) => {
            tracing::warn!(
                "a post of kind {} for channel {} was not delivered: {failure}",
                row.kind,
                row.channel_id.0
            );
            if let Some(pause) = failure.pause_for_all_calls() {
                paused_until.set(Instant::now() + pause.min(LONGEST_PAUSE));
            }
            delivery_after(&failure)
        }
    };
    if let Err(error) = bot.service.posts.settle(row, delivery, bot.surroundings.now()).await {
        tracing::error!("the bot cannot note what became of a post: {error:#}");
    }
}

/// If Discord objects to the message, it is sent without its files, and then as bare text.
async fn send_in_some_form(bot: &Bot, post: &Post) -> Result<Option<MessageId>, Failure> {
    let is_edit = post.row.message_id.is_some();
    let mut forms: Vec<outgoing::Message> = bot.messages(post.screen.clone(), 1).await;
    if let Some(whole) = forms.first().filter(|whole| !whole.files.is_empty()) {
        forms.push(whole.without_files());
    }
    for message in &forms {
        match send(bot, post, message.payload(is_edit), &message.files).await {
            Err(failure) if failure.may_pass_in_a_plainer_form() => {
                tracing::warn!(
                    "a post of kind {} is sent in a plainer form: {failure}",
                    post.row.kind
                );
            }
            Ok(answer) if has_lost_its_embed(&answer) => {
                let Some(message) = id_of(&answer) else { return Ok(None) };
                tracing::warn!(
                    "a post of kind {} is shown as plain text, because the bot lacks Embed Links",
                    post.row.kind
                );
                let path = format!("/channels/{}/messages/{}", post.row.channel_id.0, message.0);
                // The message's buttons and pings got through, so only its words are added.
                let text = bot.bare_text(&post.screen);
                let words =
                    json!({ "content": text["content"], "allowed_mentions": { "parse": [] } });
                let mend = Call::new(Method::PATCH, path).json(&words);
                bot.api.once_as_bot(&mend).await?;
                return Ok(Some(message));
            }
            outcome => return outcome.map(|answer| id_of(&answer)),
        }
    }
    send(bot, post, bot.bare_text(&post.screen), &[]).await.map(|answer| id_of(&answer))
}

/// Without Embed Links, Discord may take a message and leave its embed out. A moderator who has
/// hidden the embed on purpose leaves a flag.
fn has_lost_its_embed(message: &Value) -> bool {
    let is_hidden = message["flags"].as_u64().is_some_and(|flags| flags & SUPPRESS_EMBEDS != 0);
    message["embeds"].as_array().is_some_and(Vec::is_empty) && !is_hidden
}

fn id_of(message: &Value) -> Option<MessageId> {
    message["id"].as_str()?.parse().ok().map(MessageId)
}

async fn send(
    bot: &Bot,
    post: &Post,
    message: impl Serialize,
    files: &[Upload],
) -> Result<Value, Failure> {
    let path = format!("/channels/{}/messages", post.row.channel_id.0);
    let call = match post.row.message_id {
        Some(id) => Call::new(Method::PATCH, format!("{path}/{}", id.0)).json(&message),
        None => {
            let once = Once { message, nonce: post.row.id.to_string(), enforce_nonce: true };
            Call::new(Method::POST, path).json(&once)
        }
    };
    bot.api.once_as_bot(&call.files(files)).await
}

fn delivery_after(failure: &Failure) -> Delivery {
    match (failure.status(), failure.code()) {
        (_, Some(UNKNOWN_CHANNEL | THREAD_IS_LOCKED)) => Delivery::Closed(Closure::Gone),
        (_, Some(MISSING_ACCESS | MISSING_PERMISSIONS)) => Delivery::Closed(Closure::Forbidden),
        (_, Some(UNKNOWN_MESSAGE | THREAD_IS_ARCHIVED)) => Delivery::MessageGone,
        (Some(400), _) => Delivery::Impossible,
        // If the call got through after all, the post's nonce keeps Discord from showing it twice.
        _ if failure.is_passing() => Delivery::Later(failure.told_to_wait()),
        _ => Delivery::Failed,
    }
}
