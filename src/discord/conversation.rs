//! One interaction, from its event to its last message.

use std::pin::pin;
use std::sync::{Arc, PoisonError};
use std::time::{Duration, Instant};

use serenity::all::Attachment;

use super::api::Failure;
use super::delivery::{Courier, Parcel};
use super::incoming::{Incoming, Source};
use super::{Bot, download, outgoing};
use crate::cards;
use crate::chat::{Input, Picture, Placement, Reply, Request, Screen, Suggestion, Value};
use crate::service::{self, Answer};

/// Half of the three seconds that Discord allows for a first answer.
const DEFER_AFTER: Duration = Duration::from_millis(1500);
/// Suggestions cannot be deferred.
const SUGGEST_WITHIN: Duration = Duration::from_millis(2200);

enum Prepared {
    Parcel(Parcel),
    Suggestions(Vec<Suggestion>),
    Nothing,
}

pub async fn hold(bot: Arc<Bot>, incoming: Incoming) {
    let id = incoming.request.id;
    let in_flight = || bot.in_flight.lock().unwrap_or_else(PoisonError::into_inner);
    // A repeated event must not answer, or defer, ahead of the first.
    if !in_flight().insert(id) {
        return;
    }
    if let Err(failure) = converse(&bot, incoming).await {
        bot.metrics.undelivered.inc();
        tracing::warn!("the answer to interaction {id} was not delivered: {failure}");
    }
    in_flight().remove(&id);
}

async fn converse(
    bot: &Bot,
    Incoming { request, line, attachments }: Incoming,
) -> Result<(), Failure> {
    let is_typing = line.source == Source::Typing;
    let mut courier = Courier::new(bot, line);
    // Never dropped before it ends, since a move must not be cancelled.
    let mut preparing = pin!(prepare(bot, request, attachments));
    let prepared = match tokio::time::timeout(
        if is_typing { SUGGEST_WITHIN } else { DEFER_AFTER },
        &mut preparing,
    )
    .await
    {
        Ok(prepared) => prepared,
        Err(_) if is_typing => return tokio::join!(courier.suggest(&[]), preparing).0,
        Err(_) => {
            let (deferred, prepared) = tokio::join!(courier.defer(), preparing);
            deferred.map(|()| prepared)?
        }
    };
    match prepared {
        Prepared::Suggestions(suggestions) => courier.suggest(&suggestions).await,
        _ if is_typing => courier.suggest(&[]).await,
        Prepared::Parcel(parcel) => courier.deliver(parcel).await,
        Prepared::Nothing => Ok(()),
    }
}

async fn prepare(bot: &Bot, request: Request, attachments: Vec<(String, Attachment)>) -> Prepared {
    let began = Instant::now();
    let (kind, counts_against) = match &request.input {
        Input::Command { path, .. } => (
            service::command(path).map_or("unknown", |command| command.path),
            Some(request.player.id),
        ),
        Input::Press { .. } => ("button", Some(request.player.id)),
        Input::Suggest { .. } => ("autocomplete", None),
    };
    let ticket = bot.service.admit(counts_against);
    let (outcome, prepared) = match &ticket {
        Err(refusal) => ("limited", pack(bot, Reply::clone(refusal)).await),
        Ok(_) => match answer(bot, request, attachments).await {
            Answer::Done(reply) => ("done", pack(bot, reply).await),
            Answer::Refused(reply) => ("refused", pack(bot, reply).await),
            Answer::Failed(reply) => ("fault", pack(bot, reply).await),
            Answer::Suggestions(suggestions) => ("done", Prepared::Suggestions(suggestions)),
            Answer::Repeat => ("repeat", Prepared::Nothing),
        },
    };
    bot.metrics.count(kind, outcome, began.elapsed());
    tracing::debug!("{kind}: {outcome} in {:?}", began.elapsed());
    prepared
}

async fn answer(bot: &Bot, mut request: Request, attachments: Vec<(String, Attachment)>) -> Answer {
    let _turn = if attachments.is_empty() { None } else { bot.uploads.acquire().await.ok() };
    if let Input::Command { args, .. } = &mut request.input {
        for (option, attachment) in attachments {
            match download::fetch(&bot.api, &attachment).await {
                Ok(bytes) => args.0.push((option, Value::File(bytes))),
                Err(cause) => return Answer::Refused(Screen::notice(cause).post()),
            }
        }
    }
    bot.service.answer(request).await
}

async fn pack(bot: &Bot, Reply { screen, placement, build_up, aside }: Reply) -> Prepared {
    let render = async |screen: Screen| {
        let png = draw(bot, screen.picture.clone()).await;
        outgoing::messages(screen, png)
    };
    Prepared::Parcel(Parcel {
        is_in_place: placement == Placement::InPlace,
        frames: build_up
            .into_iter()
            .filter_map(|frame| outgoing::messages(frame, None).pop())
            .collect(),
        pages: render(screen).await,
        aside: match aside {
            Some(aside) => render(aside).await,
            None => Vec::new(),
        },
    })
}

/// A picture that cannot be drawn is left out.
async fn draw(bot: &Bot, picture: Option<Picture>) -> Option<Vec<u8>> {
    let card = picture?.card;
    let _easel = bot.easels.acquire().await;
    let drawn = tokio::task::spawn_blocking(move || cards::draw(&card)).await;
    drawn
        .map_err(anyhow::Error::from)
        .flatten()
        .inspect_err(|error| tracing::error!("a picture failed: {error:#}"))
        .ok()
}
