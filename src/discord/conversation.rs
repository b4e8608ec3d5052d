//! Handles one interaction, from its event to its last message.

use std::pin::pin;
use std::rc::Rc;
use std::time::{Duration, Instant};

use serenity::all::Attachment;
use tokio::sync::SemaphorePermit;

use super::application::Application;
use super::bot::Bot;
use super::failure::Failure;
use super::incoming::{Incoming, Source};
use super::outgoing::Message;
use super::rendering::{Pressed, RenderedReply, RenderedScreen};
use super::responder::{HUGE_UPLOAD, Responder};
use super::{download, outgoing, servers};
use crate::chat::{Field, Input, PickedRole, Place, Reply, Request, Screen, Suggestion, Value};
use crate::service::{self, Answer, Permit, Ticket, TurnedAway};
use crate::words::Language;

/// This is half of the three seconds that Discord allows for a first answer.
const DEFER_AFTER: Duration = Duration::from_millis(1500);
/// Suggestions cannot be deferred.
const SUGGEST_WITHIN: Duration = Duration::from_millis(2200);

type Admission = Result<Ticket, TurnedAway>;

enum Prepared {
    Reply(RenderedReply),
    Suggestions(Vec<Suggestion>, Language),
    Nothing,
}

/// Holds the resources that a request takes up until its answer is delivered.
#[derive(Default)]
struct Held<'a> {
    ticket: Option<Ticket>,
    permit: Option<Permit>,
    upload_room: Option<SemaphorePermit<'a>>,
}

pub async fn hold(bot: Rc<Bot>, incoming: Incoming, admission: Admission) {
    let id = incoming.request.id;
    let in_flight = || bot.in_flight.borrow_mut();
    // If Discord repeats an event, the copy must not answer or defer ahead of the original.
    if !in_flight().insert(id) {
        return;
    }
    if let Err(failure) = converse(&bot, incoming, admission).await {
        bot.metrics.undelivered.inc();
        tracing::warn!("the answer to interaction {id} was not delivered: {failure}");
    }
    in_flight().remove(&id);
}

async fn converse(bot: &Bot, incoming: Incoming, admission: Admission) -> Result<(), Failure> {
    let Incoming { request, address, attachments, shown_picture } = incoming;
    let pressed = Pressed { source: address.source, picture: shown_picture };
    let is_typing = address.source == Source::Typing;
    let place = request.place;
    let mut responder = Responder::new(bot, address);

    // This future is never dropped before it ends, because a move must not be cancelled.
    let mut preparing = pin!(prepare(bot, request, attachments, admission, pressed));
    let patience = if is_typing { SUGGEST_WITHIN } else { DEFER_AFTER };
    let (prepared, _held) = match tokio::time::timeout(patience, &mut preparing).await {
        Ok(prepared) => prepared,
        Err(_) if is_typing => {
            let no_choices = outgoing::choices(&[], Language::ENGLISH);
            let (suggested, _) = tokio::join!(responder.suggest(no_choices), preparing);
            return suggested;
        }
        Err(_) => {
            let (deferred, prepared) = tokio::join!(responder.defer(), preparing);
            deferred?;
            prepared
        }
    };

    match prepared {
        Prepared::Suggestions(found, language) => {
            responder.suggest(outgoing::choices(&found, language)).await
        }
        _ if is_typing => responder.suggest(outgoing::choices(&[], Language::ENGLISH)).await,
        Prepared::Reply(reply) => deliver(bot, &mut responder, reply, place).await,
        Prepared::Nothing => Ok(()),
    }
}

/// A result that is kept in suspense is first promised as a post, in case the bot stops meanwhile.
async fn deliver(
    bot: &Bot,
    responder: &mut Responder<'_>,
    reply: RenderedReply,
    mut place: Place,
) -> Result<(), Failure> {
    let (now, language) = (bot.surroundings.now(), reply.public_language);
    let mut promise = None;
    if let Some((position, fallback)) = reply
        .screens
        .iter()
        .enumerate()
        .find_map(|(position, screen)| Some((position, screen.fallback?)))
    {
        if position > 0 || !responder.will_replace(&reply) {
            place.message = None;
        }
        promise = bot.service.promise(now, place, language, fallback).await.ok();
    }
    for (about, message) in responder.deliver(reply).await? {
        if let Err(error) = bot.service.note_message(now, place, language, about, message).await {
            tracing::warn!("a message will not be kept up to date: {error:#}");
        }
    }
    if let Some(promise) = promise
        && let Err(error) = bot.service.posts.withdraw(promise).await
    {
        tracing::warn!("a result may be shown twice: {error:#}");
    }
    Ok(())
}

async fn prepare(
    bot: &Bot,
    request: Request,
    attachments: Vec<(String, Attachment)>,
    admission: Admission,
    pressed: Pressed,
) -> (Prepared, Held<'_>) {
    let began = Instant::now();
    let mut held = Held::default();
    let kind = match &request.input {
        Input::Command { path, .. } => {
            service::command(path).map_or("unknown", |command| command.path)
        }
        Input::Press { .. } => "button",
        Input::Suggest { .. } => "autocomplete",
    };

    let (outcome, prepared) = match admit(bot, &request, admission, &mut held).await {
        Err(why) => {
            ("limited", render(bot, why.reply(request.language), &pressed, &mut held).await)
        }
        Ok(()) => match answer(bot, request, attachments).await {
            Answer::Done(reply) => ("done", render(bot, reply, &pressed, &mut held).await),
            Answer::Refused(reply) => ("refused", render(bot, reply, &pressed, &mut held).await),
            Answer::Failed(reply) => ("fault", render(bot, reply, &pressed, &mut held).await),
            Answer::Suggestions(found, language) => {
                ("done", Prepared::Suggestions(found, language))
            }
            Answer::Nothing => ("repeat", Prepared::Nothing),
        },
    };

    // A player's next request waits for a huge upload, so that nobody piles them up.
    if !matches!(&prepared, Prepared::Reply(reply) if reply.upload_size() > HUGE_UPLOAD) {
        held.permit = None;
    }
    bot.metrics.count(kind, outcome, began.elapsed());
    tracing::debug!("{kind}: {outcome} in {:?}", began.elapsed());
    (prepared, held)
}

async fn admit(
    bot: &Bot,
    request: &Request,
    admission: Admission,
    held: &mut Held<'_>,
) -> Result<(), TurnedAway> {
    let ticket = held.ticket.insert(admission?);
    held.permit = Some(ticket.permit().await?);
    bot.renderer.learn_names(request);
    Ok(())
}

async fn answer(bot: &Bot, mut request: Request, attachments: Vec<(String, Attachment)>) -> Answer {
    let _slot = if attachments.is_empty() { None } else { bot.download_slots.acquire().await.ok() };
    if let Input::Command { args, .. } = &mut request.input {
        for (option, attachment) in attachments {
            match download::fetch(&bot.api, &attachment).await {
                Ok(bytes) => args.0.push((option, Value::File(bytes))),
                Err(cause) => {
                    let notice = Screen { language: request.language, ..Screen::notice(cause) };
                    return Answer::Refused(notice.post());
                }
            }
        }
    }
    ask_about_the_server(bot, &mut request).await;
    bot.service.answer(request).await
}

/// Adds to a manager's request what its event does not say.
async fn ask_about_the_server(bot: &Bot, request: &mut Request) {
    let Some(server) = request.place.server else { return };
    if !request.place.player_manages_it || !service::is_for_managers(&request.input) {
        return;
    }
    if !servers::has_the_bot(&bot.api, server).await {
        request.missing_bot = bot.application.get().map(Application::invite_link);
        request.place.open_channel = None;
    }
    if let Input::Press { picked: Some(picked), .. } = &mut request.input
        && let Some(mut role) = PickedRole::read(picked)
    {
        // If Discord cannot say now, the role is still checked each time that it is given out.
        role.is_harmless &=
            !servers::role_has_power(&bot.api, server, role.id).await.unwrap_or(false);
        *picked = role.write();
    }
}

/// If there is no room to upload a reply's files, the reply is sent without them. If a file is the
/// whole point of the reply, the player is told that the bot is busy instead.
async fn render<'a>(
    bot: &'a Bot,
    reply: Reply,
    pressed: &Pressed,
    held: &mut Held<'a>,
) -> Prepared {
    let is_about_a_file = reply.screen.file.is_some();
    let language = reply.screen.language;
    if let Some(permit) = &mut held.permit {
        permit.let_the_server_go_on();
    }
    let mut rendered = bot.renderer.render(reply, pressed).await;
    held.upload_room = bot.renderer.reserve_upload(rendered.upload_size());
    if held.upload_room.is_none() && is_about_a_file {
        rendered = bot.renderer.render(TurnedAway::Busy.reply(language), pressed).await;
    } else if held.upload_room.is_none() {
        for screen in &mut rendered.screens {
            let pages = screen.pages.iter().map(Message::without_files).collect();
            *screen =
                RenderedScreen { pages, subject: screen.subject, ..RenderedScreen::default() };
        }
    }
    Prepared::Reply(rendered)
}
