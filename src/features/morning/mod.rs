//! The morning post tells what happened in a server yesterday, and has today's buttons.

use std::time::Duration;

use anyhow::Result;

use crate::calendar::Day;
use crate::chat::{Screen, Tone};
use crate::db::Reader;
use crate::engine::outbox::{PostKind, Subject, Urgency};
use crate::engine::parts::{daily_button, highlighting_the_first, play_button};
use crate::engine::{Feature, Registry, Tx, outbox};
use crate::ids::ServerId;
use crate::records::servers::manners;
use crate::records::servers::news::{Edition, Headline};
use crate::records::servers::routines::{Routine, SetUp, Timing};
use crate::schedule::{Schedule, Weekdays};
use crate::words::{Text, t};

const POST: &str = "morning.post";
/// The greeting changes from day to day.
const GREETINGS: i64 = 7;

pub fn feature() -> Feature {
    Feature::new("morning")
        .with(Routine {
            kind: "morning",
            name: || t!("morning-name"),
            about: || t!("morning-about"),
            usual: Schedule::new(Weekdays::ALL, 9),
            timing: Timing::Fixed,
            work: |tx, server, _| {
                let (venue, about) = (tx.venue, subject(tx, server));
                Box::pin(manners::announce(tx, venue, about))
            },
        })
        .with(PostKind {
            kind: POST,
            urgency: Urgency::Normal,
            lifetime: Duration::from_hours(3),
            show: |db, registry, about| Box::pin(show(db, registry, about)),
        })
        .listener(hear_set_up)
}

/// The post tells about the last UTC day that is over, so it spoils nothing of today's puzzle.
fn subject(tx: &Tx, server: ServerId) -> Subject {
    Subject { kind: POST, thing: server.0, step: tx.today().0 - 1 }
}

/// The first post comes at once, even at night, because a manager has just asked for it.
async fn hear_set_up(tx: &mut Tx, &SetUp { server }: &SetUp) -> Result<()> {
    let (now, venue, about) = (tx.now, tx.venue, subject(tx, server));
    if !outbox::is_shown(tx, about).await? {
        manners::count_post(tx, server, now).await?;
        outbox::post(tx, venue, about).await?;
    }
    Ok(())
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
    let news = Text::lines(lines);
    let screen = Screen::new(Tone::HALL, t!("morning-title"))
        .block(t!("morning-greeting", number = (about.step + 1).rem_euclid(GREETINGS)));
    Ok(Some(screen.block(news).block(t!("morning-today")).buttons(highlighting_the_first(buttons))))
}
