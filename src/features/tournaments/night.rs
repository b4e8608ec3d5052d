//! Game night is a weekly tournament that the bot opens a day ahead.

use std::time::Duration;

use anyhow::{Context, Result};

use super::flow::{self, STEP};
use super::screens::{lobby as screen, show_button};
use super::tournament::{LOBBY, Occasion, Stage, Tournament};
use super::{honors, store, watch};
use crate::calendar::Time;
use crate::chat::{Screen, Subject};
use crate::db::Reader;
use crate::engine::outbox::{PostKind, Urgency};
use crate::engine::{Feature, Registry, Tx, jobs, outbox};
use crate::features::shared::alerts::Alert;
use crate::features::shared::contests::sports::Sport;
use crate::features::shared::news::NewsItem;
use crate::features::shared::news::{Edition, Headline};
use crate::features::tournaments::flow::REMINDER;
use crate::ids::ServerId;
use crate::records::servers::scheduled_posts::{Progress, ScheduledPost, Timing};
use crate::records::servers::settings::ChannelChanged;
use crate::schedule::{Schedule, Weekdays};
use crate::words::t;

const REMIND_AHEAD: Duration = Duration::from_mins(15);
const SCHEDULE: ScheduledPost = ScheduledPost {
    kind: "night",
    name: || t!("night-name"),
    about: || t!("night-about"),
    usual: Schedule::new(Weekdays::only(4), 20),
    timing: Timing::DayAhead,
    choices: |registry| {
        registry
            .all::<Sport>()
            .map(|sport| (sport.word, t!("tournament-name", game = sport.word)))
            .collect()
    },
    work: |tx, server, start| Box::pin(open(tx, server, start)),
};

pub fn add_to(feature: Feature) -> Feature {
    feature
        .job_at(REMINDER, store::VENUE, send_reminder)
        .with(SCHEDULE)
        .listener(hear_new_channel)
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
        .with(honors::CHAMPION)
        .with(Headline(|db, edition| Box::pin(headline(db, edition))))
}

async fn open(tx: &mut Tx, server: ServerId, start: Time) -> Result<Progress> {
    let registry = tx.registry;
    if let Some(night) = store::open_night(tx, registry, server).await? {
        let is_for_that_day = tx.calendar.date_at(night.due) >= tx.calendar.date_at(start);
        return Ok(if is_for_that_day { Progress::Done } else { Progress::HeldUp });
    }
    let game = SCHEDULE.choice_in(tx, server).await?;
    let sport =
        *Sport::chosen(registry, game.as_deref()).context("game night's game is unknown")?;
    let night = Tournament { occasion: Occasion::GameNight, ..Tournament::new(tx, sport, start) };
    store::save(tx, &night);
    jobs::schedule(tx, STEP, night.id, start);
    jobs::schedule(tx, REMINDER, night.id, start.minus(REMIND_AHEAD));
    outbox::announce(tx, night.venue, flow::page_subject(&night, LOBBY), start).await?;
    Ok(Progress::Done)
}

/// Game night follows the server's channel.
async fn hear_new_channel(
    tx: &mut Tx,
    &ChannelChanged { server, channel }: &ChannelChanged,
) -> Result<()> {
    let registry = tx.registry;
    let Some(mut night) = store::open_night(tx, registry, server).await? else { return Ok(()) };
    night.venue.channel_id = channel;
    store::save(tx, &night);
    if night.stage == Stage::Lobby {
        outbox::announce_again(tx, night.venue, flow::page_subject(&night, LOBBY), night.due)
            .await?;
    }
    Ok(())
}

async fn send_reminder(tx: &mut Tx, id: i64) -> Result<()> {
    let registry = tx.registry;
    let now = tx.now;
    let night = store::load(tx, registry, id).await?.filter(|night| night.waits_on(LOBBY, now));
    if let Some(night) = night
        && !Alert::Night.members(tx, night.venue.server_id, id, night.due).await?.is_empty()
    {
        let reminder = Subject { kind: REMINDER, thing: id, step: 0 };
        outbox::announce(tx, night.venue, reminder, night.due).await?;
    }
    Ok(())
}

async fn show_reminder(
    db: &mut Reader,
    registry: &'static Registry,
    about: Subject,
) -> Result<Option<Screen>> {
    let Some(night) = store::load(db, registry, about.thing).await? else { return Ok(None) };
    if night.stage != Stage::Lobby {
        return Ok(Some(screen::closed(&night)));
    }
    let pings = Alert::Night.members(db, night.venue.server_id, night.id, night.due).await?;
    Ok(Some(screen::reminder(&night).pinging(pings)))
}

async fn headline(db: &mut Reader, edition: Edition) -> Result<NewsItem> {
    let night = store::open_night(db, edition.registry, edition.server).await?;
    let Some(night) = night.filter(|night| night.stage == Stage::Lobby) else {
        return Ok(NewsItem::default());
    };
    let show = show_button(&night, night.sport.emoji, t!("night-name"));
    Ok(NewsItem {
        text: t!("morning-night", when = night.due, count = night.entrants.len()),
        buttons: vec![show],
    })
}
