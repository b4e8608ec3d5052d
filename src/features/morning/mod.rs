//! The morning post tells what happened in a server yesterday, and has today's buttons.

mod moments;
mod pictures;

use std::time::Duration;

use anyhow::Result;

use crate::calendar::{Day, Time};
use crate::chat::{Screen, Subject, Tone};
use crate::db::Reader;
use crate::engine::buttons::{game_buttons, play_button};
use crate::engine::outbox::{self, PostKind, Urgency};
use crate::engine::{Feature, Registry, Tx};
use crate::features::shared::hall::highlighting_the_first;
use crate::features::shared::news::{Edition, Headline};
use crate::ids::ServerId;
use crate::records::servers::posting_policy;
use crate::records::servers::scheduled_posts::{Progress, ScheduledPost, SetUp, Timing};
use crate::schedule::{Schedule, Weekdays};
use crate::words::{Text, t};

const IS_NEWS_FOR: Duration = Duration::from_hours(3);
/// No greeting comes twice within two weeks.
const GREETINGS: i64 = 15;

const POST: PostKind = PostKind {
    kind: "morning.post",
    urgency: Urgency::Normal,
    lifetime: IS_NEWS_FOR,
    show: |db, registry, about| Box::pin(show(db, registry, about)),
};

/// This post introduces the bot to a channel.
const WELCOME: PostKind = PostKind {
    kind: "morning.welcome",
    show: |_, registry, _| Box::pin(async { Ok(Some(welcome(registry))) }),
    ..POST
};

pub fn feature() -> Feature {
    Feature::new("morning")
        .with(ScheduledPost {
            kind: "morning",
            name: || t!("morning-name"),
            about: || t!("morning-about"),
            usual: Schedule::new(Weekdays::ALL, 9),
            timing: Timing::OnTheHour,
            choices: |_| Vec::new(),
            work: |tx, server, time| Box::pin(greet(tx, server, time)),
        })
        .with_all([POST, WELCOME])
        .listener(hear_set_up)
}

async fn greet(tx: &mut Tx, server: ServerId, time: Time) -> Result<Progress> {
    let yesterday = tx.calendar.date_at(time).plus(-1);
    let about = Subject { kind: POST.kind, thing: server.0, step: yesterday.0 };
    if !outbox::is_shown(tx, about).await? {
        outbox::announce(tx, tx.venue, about, tx.now.plus(IS_NEWS_FOR)).await?;
    }
    Ok(Progress::Done)
}

/// The first post comes at once, even at night, because a manager has just asked for it.
async fn hear_set_up(tx: &mut Tx, &SetUp { server }: &SetUp) -> Result<()> {
    let about = Subject { kind: WELCOME.kind, thing: server.0, step: tx.server_day().0 };
    if outbox::is_shown(tx, about).await? {
        return Ok(());
    }
    let now = tx.now;
    posting_policy::count_post(tx, server, now).await?;
    outbox::post(tx, tx.venue, about).await
}

fn welcome(registry: &Registry) -> Screen {
    Screen::new(Tone::HALL, t!("help-title"))
        .block(t!("morning-welcome"))
        .picture(pictures::quiet(Day(0)))
        .buttons([play_button().next()].into_iter().chain(game_buttons(registry)))
}

async fn show(
    db: &mut Reader,
    registry: &'static Registry,
    about: Subject,
) -> Result<Option<Screen>> {
    let edition = Edition { server: ServerId(about.thing), day: Day(about.step), registry };
    let today = edition.day.plus(1);
    let mentions = moments::choose(db, edition).await?;
    let picture = match mentions.first() {
        Some(best) => pictures::moment(best, best.character(db).await?, today),
        None => pictures::quiet(today),
    };
    let mut headlines: Vec<Text> = Vec::new();
    let mut buttons = vec![play_button()];
    for Headline(write) in registry.all() {
        let note = write(db, edition).await?;
        headlines.push(note.text);
        buttons.extend(note.buttons);
    }
    let yesterday = t!("morning-yesterday").only_if(!mentions.is_empty());
    let screen = Screen::new(Tone::HALL, t!("morning-title", day = today.weekday()))
        .block(t!("morning-greeting", number = today.0.rem_euclid(GREETINGS)))
        .lines([yesterday].into_iter().chain(mentions.iter().map(moments::Mention::line)))
        .lines(headlines)
        .picture(picture);
    Ok(Some(screen.buttons(highlighting_the_first(buttons))))
}
