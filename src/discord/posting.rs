//! Sends the outbox's posts. Each post has its own task, so a slow channel holds up no other.

use std::rc::Rc;
use std::time::Duration;

use anyhow::Result;
use reqwest::Method;
use serde::Serialize;
use serde_json::{Value, json};
use tokio_util::task::TaskTracker;

use super::api::{Call, Upload, id_of, size_of_all};
use super::bot::Bot;
use super::codes::{
    MISSING_ACCESS, MISSING_PERMISSIONS, THREAD_IS_ARCHIVED, THREAD_IS_LOCKED, UNKNOWN_CHANNEL,
    UNKNOWN_MESSAGE,
};
use super::failure::Failure;
use super::outgoing;
use crate::engine::jobs::CLOCK_SLACK;
use crate::engine::outbox::Closure;
use crate::ids::{self, ChannelId, MessageId};
use crate::service::{Delivery, Post};

const POSTS_A_ROUND: usize = 10;
/// A post that may have got through is looked for among this many of the latest messages.
const SEARCHED: usize = 100;
const MAX_IN_FLIGHT: usize = 100;

/// A channel takes about one message a second.
const BETWEEN_PINGS: Duration = Duration::from_secs(1);
const SUPPRESS_EMBEDS: u64 = 1 << 2;

/// Wraps a new message with a nonce. If the call is repeated, Discord then answers with the message
/// that it already has.
#[derive(Serialize)]
struct Once<T> {
    #[serde(flatten)]
    message: T,
    nonce: String,
    enforce_nonce: bool,
}

/// Starts to send as many posts as Discord's budget has room for, and does not wait for them. Returns
/// whether more may be waiting.
pub async fn start_some(bot: &Rc<Bot>, in_flight: &TaskTracker) -> Result<bool> {
    let room = bot.api.budget.room().min(POSTS_A_ROUND);
    if room == 0 || in_flight.len() >= MAX_IN_FLIGHT {
        return Ok(false);
    }
    let channels = ChannelId::TERMINAL.0 + 1..=i64::MAX;
    let posts = bot.service.posts.take(bot.surroundings.now(), channels, room).await?;
    let is_full = posts.len() == room;
    for post in posts {
        in_flight.spawn_local(deliver(Rc::clone(bot), post));
    }
    Ok(is_full)
}

async fn deliver(bot: Rc<Bot>, post: Post) {
    let row = &post.row;
    let delivery = match send_once(&bot, &post).await {
        Ok(Some(message)) => Delivery::Sent(message),
        Ok(None) => {
            tracing::warn!("a post of kind {} is dropped: it may be there already", row.kind);
            Delivery::Impossible
        }
        Err(failure) => {
            tracing::warn!(
                "a post of kind {} for channel {} was not delivered: {failure}",
                row.kind,
                row.channel_id.0
            );
            delivery_after(&failure)
        }
    };
    let is_sent = matches!(delivery, Delivery::Sent(_));
    if let Err(error) = bot.service.posts.settle(row, delivery, bot.surroundings.now()).await {
        tracing::error!("the bot cannot note what became of a post: {error:#}");
    } else if is_sent {
        ping_the_rest(&bot, &post).await;
    }
}

/// A ping that may have got through is not sent again, because a second one would be worse than none.
async fn ping_the_rest(bot: &Bot, post: &Post) {
    for members in post.screen.pings.chunks(outgoing::MAX_PINGS).skip(1) {
        tokio::time::sleep(BETWEEN_PINGS).await;
        let path = format!("/channels/{}/messages", post.row.channel_id.0);
        let call = Call::new(Method::POST, path).json(&outgoing::more_pings(members));
        if let Err(failure) = bot.api.as_bot(&call.at_most_once()).await {
            tracing::warn!("{} members were not pinged: {failure}", members.len());
        }
    }
}

/// Returns `None` if the post may be in the channel, and there is no telling. Once is better than twice.
async fn send_once(bot: &Bot, post: &Post) -> Result<Option<MessageId>, Failure> {
    let Some(since) = post.row.may_be_there_since() else {
        return send_in_some_form(bot, post).await;
    };
    let path = format!("/channels/{}/messages?limit={SEARCHED}", post.row.channel_id.0);
    let latest = match bot.api.once_as_bot(&Call::new(Method::GET, path)).await {
        Err(failure) if failure.is_passing() => return Err(failure),
        answer => answer.ok().and_then(|list| list.as_array().cloned()).unwrap_or_default(),
    };
    let is_recent = |message: &&Value| {
        message_id_of(message).is_some_and(|id| ids::time_of(id.0) >= since.minus(CLOCK_SLACK))
    };
    let recent: Vec<&Value> = latest.iter().filter(is_recent).collect();
    let title = bot.renderer.title(&post.screen);
    let is_the_post = |message: &&&Value| {
        id_of(&message["author"]) == bot.application.get().map(|application| application.user)
            && message["embeds"][0]["title"].as_str().unwrap_or("") == title
    };
    match recent.iter().find(is_the_post) {
        Some(message) => Ok(message_id_of(message)),
        // A bot that may not read the channel's history gets an empty list.
        None if latest.is_empty() || recent.len() == SEARCHED => Ok(None),
        None => send_in_some_form(bot, post).await,
    }
}

/// If Discord objects to the message, it is sent without its files, and then as bare text.
async fn send_in_some_form(bot: &Bot, post: &Post) -> Result<Option<MessageId>, Failure> {
    let is_edit = post.row.message_id.is_some();
    let shown = post.row.message_id.and_then(|id| bot.pictures_of_posts.borrow_mut().pop(&id));
    let mut forms: Vec<outgoing::Message> =
        bot.renderer.render_post(post.screen.clone(), shown).await;
    if let Some(message) = forms.first().filter(|message| message.keeps_its_picture()) {
        // A press or another process may have changed the picture meanwhile, and then it is sent after all.
        match send(bot, post, message.payload(is_edit), &[]).await {
            Ok(answer) if !message.lacks_its_picture_in(&answer) => {
                return Ok(remember(bot, &answer, message));
            }
            Err(failure) if !failure.may_pass_in_a_plainer_form() => return Err(failure),
            _ => forms = vec![bot.renderer.with_its_picture(message).await],
        }
    }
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
                let Some(message) = message_id_of(&answer) else { return Ok(None) };
                tracing::warn!(
                    "a post of kind {} is shown as plain text, because the bot lacks Embed Links",
                    post.row.kind
                );
                let path = format!("/channels/{}/messages/{}", post.row.channel_id.0, message.0);
                // The message's buttons and pings got through, so only its words are added.
                let text = bot.renderer.bare_text(&post.screen);
                let words =
                    json!({ "content": text["content"], "allowed_mentions": { "parse": [] } });
                let mend = Call::new(Method::PATCH, path).json(&words);
                bot.api.once_as_bot(&mend).await?;
                return Ok(Some(message));
            }
            outcome => return outcome.map(|answer| remember(bot, &answer, message)),
        }
    }
    send(bot, post, bot.renderer.bare_text(&post.screen), &[])
        .await
        .map(|answer| message_id_of(&answer))
}

/// Notes which picture the message has now, and returns its id.
fn remember(bot: &Bot, answer: &Value, message: &outgoing::Message) -> Option<MessageId> {
    let id = message_id_of(answer)?;
    if let (Some(picture), [_]) = (message.picture(), &message.files[..]) {
        bot.pictures_of_posts.borrow_mut().put(id, picture.name.clone());
    }
    Some(id)
}

/// Without Embed Links, Discord may take a message and leave its embed out. A moderator who has
/// hidden the embed on purpose leaves a flag.
fn has_lost_its_embed(message: &Value) -> bool {
    let is_hidden = message["flags"].as_u64().is_some_and(|flags| flags & SUPPRESS_EMBEDS != 0);
    message["embeds"].as_array().is_some_and(Vec::is_empty) && !is_hidden
}

fn message_id_of(message: &Value) -> Option<MessageId> {
    id_of(message).map(MessageId)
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
    let transfer = bot.renderer.uplink.begin(size_of_all(files));
    let answer = bot.api.once_as_bot(&call.files(files)).await?;
    if let Some(transfer) = transfer {
        transfer.arrived();
    }
    Ok(answer)
}

fn delivery_after(failure: &Failure) -> Delivery {
    match (failure.status(), failure.code()) {
        (_, Some(UNKNOWN_CHANNEL | THREAD_IS_LOCKED)) => Delivery::Closed(Closure::Gone),
        (_, Some(MISSING_ACCESS | MISSING_PERMISSIONS)) => Delivery::Closed(Closure::Forbidden),
        (_, Some(UNKNOWN_MESSAGE | THREAD_IS_ARCHIVED)) => Delivery::MessageGone,
        (Some(400), _) => Delivery::Impossible,
        _ if failure.may_have_got_through() => Delivery::Unsure,
        _ if failure.is_passing() => Delivery::Later(failure.told_to_wait()),
        _ => Delivery::Failed,
    }
}
