//! The morning post tells what happened in a server yesterday, and has today's buttons.

use std::time::Duration;

use anyhow::Result;

use crate::calendar::Day;
use crate::chat::{Screen, Tone};
use crate::db::Reader;
use crate::engine::extensions::{daily_button, highlighting_the_first, play_button};
use crate::engine::outbox::{PostKind, Subject, Urgency};
use crate::engine::{Feature, Registry, Tx, outbox};
use crate::ids::ServerId;
use crate::records::servers::news::{Edition, Headline};
use crate::records::servers::posting_policy;
use crate::records::servers::scheduled_posts::{ScheduledPost, SetUp, Timing};
use crate::schedule::{Schedule, Weekdays};
use crate::words::{Text, t};

const IS_NEWS_FOR: Duration = Duration::from_hours(3);
const POST: &str = "morning.post";
/// This is the first morning post, which also says what else is to come.
const WELCOME: &str = "morning.welcome";
/// The greeting changes from day to day.
const GREETINGS: i64 = 7;

pub fn feature() -> Feature {
    Feature::new("morning")
        .with(ScheduledPost {
            kind: "morning",
            name: || t!("morning-name"),
            about: || t!("morning-about"),
            usual: Schedule::new(Weekdays::ALL, 9),
            timing: Timing::Fixed,
            work: |tx, server, _| Box::pin(greet(tx, server)),
        })
        .with_all([POST, WELCOME].map(|kind| PostKind {
            kind,
            urgency: Urgency::Normal,
            lifetime: IS_NEWS_FOR,
            show: |db, registry, about| Box::pin(show(db, registry, about)),
        }))
        .listener(hear_set_up)
}

/// The post tells about the last UTC day that is over, so it spoils nothing of today's puzzle.
fn subject(tx: &Tx, kind: &'static str, server: ServerId) -> Subject {
    Subject { kind, thing: server.0, step: tx.today().0 - 1 }
}

async fn has_been_told(tx: &mut Tx, server: ServerId) -> Result<bool> {
    let [post, welcome] = [POST, WELCOME].map(|kind| subject(tx, kind, server));
    Ok(outbox::is_shown(tx, post).await? || outbox::is_shown(tx, welcome).await?)
}

async fn greet(tx: &mut Tx, server: ServerId) -> Result<()> {
    if has_been_told(tx, server).await? {
        return Ok(());
    }
    let about = subject(tx, POST, server);
    outbox::announce(tx, tx.venue, about, tx.now.plus(IS_NEWS_FOR)).await
}

/// The first post comes at once, even at night, because a manager has just asked for it.
async fn hear_set_up(tx: &mut Tx, &SetUp { server }: &SetUp) -> Result<()> {
    if has_been_told(tx, server).await? {
        return Ok(());
    }
    let about = subject(tx, WELCOME, server);
    let now = tx.now;
    posting_policy::count_post(tx, server, now).await?;
    outbox::post(tx, tx.venue, about).await
}

async fn show(
    db: &mut Reader,
    registry: &'static Registry,
    about: Subject,
) -> Result<Option<Screen>> {
    let edition = Edition { server: ServerId(about.thing), day: Day(about.step), registry };
    let mut lines: Vec<Text> = Vec::new();
    let mut buttons = vec![play_button(), daily_button()];
    for Headline(write) in registry.all() {
        let note = write(db, edition).await?;
        lines.push(note.text);
        buttons.extend(note.buttons);
    }
    let today = Day(about.step + 1);
    let greeting = if about.kind == WELCOME {
        t!("morning-welcome")
    } else {
        t!("morning-greeting", number = today.0.rem_euclid(GREETINGS))
    };
    let screen = Screen::new(Tone::HALL, t!("morning-title"))
        .block(greeting)
        .lines(lines)
        .block(t!("morning-today", when = today.end()));
    Ok(Some(screen.buttons(highlighting_the_first(buttons))))
}
