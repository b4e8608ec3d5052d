//! Ends a week of the cup: records the result, pays the prizes and tells the members.

use std::time::Duration;

use anyhow::Result;

use super::rules::PRIZE;
use super::{screens, store};
use crate::calendar::Week;
use crate::chat::{Screen, Subject};
use crate::db::Reader;
use crate::engine::{Tx, Venue, jobs, outbox};
use crate::features::shared::progress::weekly_prizes;
use crate::ids::{PlayerId, ServerId};
use crate::records::ledger::{self, Reason};
use crate::records::members::accounts::Returned;
use crate::records::servers::days::ZoneChanged;
use crate::records::servers::settings::ServerSettings;
use crate::records::servers::{days, scheduled_posts};

pub const AWARD: &str = "cup.award";
pub const RESULT: &str = "cup.result";
pub const RESULT_IS_NEWS_FOR: Duration = Duration::from_hours(3 * 24);
/// Prizes are paid in batches of this size, so that players' moves can run between the batches.
const PRIZES_AT_ONCE: usize = 50;

pub async fn award(tx: &mut Tx, server: i64) -> Result<()> {
    let server = ServerId(server);
    let end = tx.calendar.end_of(tx.server_day().week().sunday());
    let now = tx.now;
    close_past_weeks(tx, server).await?;

    let owed = store::owed(tx, server, PRIZES_AT_ONCE).await?;
    tx.load_accounts(owed.iter().map(|prize| prize.player_id).collect()).await?;
    for prize in &owed {
        pay(tx, server, prize.week, prize.player_id).await?;
    }

    if owed.len() == PRIZES_AT_ONCE {
        jobs::schedule(tx, AWARD, server.0, now);
    } else if !store::open_weeks(tx, server).await?.is_empty() {
        jobs::schedule(tx, AWARD, server.0, days::spread(end, server));
    }
    Ok(())
}

/// The week now ends at another time, or is over already.
pub async fn hear_new_zone(tx: &mut Tx, &ZoneChanged { server }: &ZoneChanged) -> Result<()> {
    award(tx, server.0).await
}

async fn close_past_weeks(tx: &mut Tx, server: ServerId) -> Result<()> {
    // Sunday's end may still bring points.
    days::catch_up(tx, server).await?;
    let this_week = tx.server_day().week();
    let open_weeks = store::open_weeks(tx, server).await?;
    for open in open_weeks.into_iter().filter(|open| open.week < this_week) {
        let table = store::table(tx, server, open.week).await?;
        store::close_week(tx, server, &table).await?;
        let settings = ServerSettings::of(tx, Some(server)).await?;
        if settings.cup_post {
            let channel_id = settings.channel_id.or(open.channel_id);
            let venue = Venue { server_id: Some(server), channel_id, language: open.language };
            let subject = Subject { kind: RESULT, thing: server.0, step: open.week.0 };
            // A server that was never set up has no known time zone, so it gets the result at once.
            if scheduled_posts::is_any_on(tx, server).await? {
                outbox::announce(tx, venue, subject, tx.now.plus(RESULT_IS_NEWS_FOR)).await?;
            } else {
                outbox::post(tx, venue, subject).await?;
            }
        }
    }
    Ok(())
}

async fn pay(tx: &mut Tx, server: ServerId, week: Week, player: PlayerId) -> Result<()> {
    let prize = if weekly_prizes::claim(tx, player, "cup", week).await? { PRIZE } else { 0 };
    ledger::earn(tx, player, prize, Reason("cup")).await?;
    store::note_prize(tx, player, server, week, prize).await
}

pub async fn post(db: &mut Reader, about: Subject) -> Result<Option<Screen>> {
    let results = store::past_results(db, ServerId(about.thing), Week(about.step + 1)).await?;
    let Some(result) = results.into_iter().next() else { return Ok(None) };
    let podium = store::podium(db, &result).await?;
    Ok(Some(screens::ceremony(result, podium)))
}

/// On a member's first move of a week, pays any prize and tells them the result that they missed.
/// This works even if the award job has not run or nothing was posted.
pub async fn hear_return(
    tx: &mut Tx,
    &Returned { player, server, last_day }: &Returned,
) -> Result<()> {
    let week = tx.server_day().week();
    if last_day.week() >= week {
        return Ok(());
    }
    close_past_weeks(tx, server).await?;
    for won_week in store::owed_to(tx, player, server).await? {
        pay(tx, server, won_week, player).await?;
    }

    let results = store::past_results(tx, server, week).await?;
    let Some(result) = results.first().filter(|result| result.week >= last_day.week()) else {
        return Ok(());
    };
    let prize = store::prize_of(tx, player, server, last_day.week()).await?;
    tx.notify_privately(player, screens::news(result, prize));
    Ok(())
}
