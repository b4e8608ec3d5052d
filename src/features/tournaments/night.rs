//! Game night is a weekly tournament that the bot opens a day ahead.

use std::time::Duration;

use anyhow::{Context, Result};

use super::actions::Remind;
use super::flow::{self, STEP};
use super::screens::{lobby as screen, show_button};
use super::tournament::{LOBBY, Occasion, Stage, Tournament};
use super::{honors, store, watch};
use crate::calendar::Time;
use crate::chat::Screen;
use crate::db::Reader;
use crate::engine::extensions::{Note, Table};
use crate::engine::outbox::{PostKind, Subject, Urgency};
use crate::engine::{Caller, Feature, Outcome, Registry, Tx, jobs, outbox, refusal};
use crate::features::shared::contests::sports::Sport;
use crate::ids::ServerId;
use crate::records::servers::news::{Edition, Headline};
use crate::records::servers::scheduled_posts::{ScheduledPost, Timing};
use crate::schedule::{Schedule, Weekdays};
use crate::words::t;

const REMINDER: &str = "night.reminder";
const REMIND_AHEAD: Duration = Duration::from_mins(15);
/// One message can ping no more members than this.
const MAX_REMINDERS: usize = 80;
/// A manager who moves game night about gets no prizes more often than this.
const BETWEEN_PRIZES: Duration = Duration::from_hours(5 * 24);

pub fn add_to(feature: Feature) -> Feature {
    feature
        .action(remind)
        .job_at(REMINDER, store::VENUE, send_reminder)
        .with(ScheduledPost {
            kind: "night",
            name: || t!("night-name"),
            about: || t!("night-about"),
            usual: Schedule::new(Weekdays::only(4), 20),
            timing: Timing::DayAhead,
            work: |tx, server, start| Box::pin(open(tx, server, start)),
        })
        .with(PostKind {
            kind: REMINDER,
            urgency: Urgency::Urgent,
            lifetime: REMIND_AHEAD,
            show: |db, registry, about| Box::pin(show_reminder(db, registry, about)),
        })
        .with(PostKind {
            kind: flow::INVITATION,
            urgency: Urgency::Normal,
            lifetime: Duration::from_hours(6),
            show: |db, registry, about| Box::pin(watch::post_page(db, registry, about)),
        })
        .with(Headline(|db, edition| Box::pin(honors::headline(db, edition))))
        .with(Headline(|db, edition| Box::pin(headline(db, edition))))
        .with(Table::personal("reminders"))
}

async fn open(tx: &mut Tx, server: ServerId, start: Time) -> Result<()> {
    if store::open_night(tx, server).await?.is_some() {
        return Ok(());
    }
    let since = tx.now.minus(BETWEEN_PRIZES);
    let has_paid_lately = store::has_had_a_night(tx, server, since).await?;
    let occasion = if has_paid_lately { Occasion::Encore } else { Occasion::GameNight };
    // With open builds, an entrant who cannot come that evening plays all the same.
    let sport = *tx
        .registry
        .all::<Sport>()
        .find(|sport| sport.odds.is_some())
        .context("no game has open builds")?;
    let night = Tournament { occasion, ..Tournament::new(tx, sport, start) };
    store::save(tx, &night);
    jobs::schedule(tx, STEP, night.id, start);
    jobs::schedule(tx, REMINDER, night.id, start.minus(REMIND_AHEAD));
    outbox::announce(tx, night.venue, flow::page_subject(&night, LOBBY), start).await
}

/// Signs the member up for a reminder. A second press cancels the reminder.
async fn remind(tx: &mut Tx, me: &Caller, Remind { tournament }: Remind) -> Outcome {
    let night = store::require(tx, me, tournament).await?;
    if !night.waits_on(LOBBY, me.now().plus(REMIND_AHEAD)) {
        return Err(refusal(t!("night-too-late-to-remind", when = night.due)));
    }
    if store::remove_reminder(tx, night.id, me.id()).await? {
        return Ok(Screen::notice(t!("night-not-reminding")).post());
    }
    if store::to_remind(tx, &night).await?.len() >= MAX_REMINDERS {
        return Err(refusal(t!("night-too-many-reminders", limit = MAX_REMINDERS)));
    }
    store::add_reminder(tx, night.id, me.id()).await?;
    Ok(Screen::notice(t!("night-reminding", minutes = REMIND_AHEAD.as_secs() as i64 / 60)).post())
}

async fn send_reminder(tx: &mut Tx, id: i64) -> Result<()> {
    let registry = tx.registry;
    let now = tx.now;
    let night = store::load(tx, registry, id).await?.filter(|night| night.waits_on(LOBBY, now));
    if let Some(night) = night
        && !store::to_remind(tx, &night).await?.is_empty()
    {
        let reminder = Subject { kind: REMINDER, thing: id, step: 0 };
        outbox::announce(tx, night.venue, reminder, night.due).await?;
    }
    Ok(())
}

async fn show_reminder(
    db: &mut Reader,
    registry: &Registry,
    about: Subject,
) -> Result<Option<Screen>> {
    let night =
        store::load(db, registry, about.thing).await?.filter(|night| night.stage == Stage::Lobby);
    let Some(night) = night else { return Ok(None) };
    Ok(Some(screen::reminder(&night, store::to_remind(db, &night).await?)))
}

async fn headline(db: &mut Reader, edition: Edition) -> Result<Note> {
    let Some(id) = store::open_night(db, edition.server).await? else {
        return Ok(Note::default());
    };
    let Some(night) = store::load(db, edition.registry, id).await? else {
        return Ok(Note::default());
    };
    let show = show_button(&night, night.sport.emoji, t!("night-name"));
    Ok(Note {
        text: t!("morning-night", when = night.due, count = night.entrants.len()),
        buttons: vec![show],
    })
}
