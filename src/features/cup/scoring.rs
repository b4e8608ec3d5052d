//! Gives members cup points, and decides which house the points go to.

use std::time::Duration;

use anyhow::Result;

use super::award::AWARD;
use super::{rules, store};
use crate::calendar::{Time, Week};
use crate::dice::Dice;
use crate::engine::allowances::Allowance;
use crate::engine::{Account, ServerBasics, Tx, jobs};
use crate::features::shared::house::{House, HouseChosen};
use crate::features::shared::progress::rewards::Victory;
use crate::features::shared::progress::stats::StatEvent;
use crate::ids::{PlayerId, ServerId};
use crate::keyword::Keyword;
use crate::records::servers::days;
use crate::words::{Text, t};

const ROLLED: Allowance = Allowance::once_in_each_scope("cup.rolled");
/// A move is stored well within this time after it was made, even if two machines' clocks differ.
const LONGEST_DELAY: Duration = Duration::from_mins(10);

pub async fn hear(tx: &mut Tx, event: &StatEvent) -> Result<()> {
    if let Some(server) = tx.venue.server_id
        && tx.registry.all().any(|&Victory(stat)| event.has(stat))
        && ROLLED.take_one(tx, event.player, Some(&server.0.to_string())).await?
    {
        score(tx, event.player, server).await?;
    }
    Ok(())
}

/// A player who has scored in any server cannot change house until the week ends. A newcomer has not
/// heard of the cup yet, so on their first day their points go with them.
pub async fn hear_house_chosen(
    tx: &mut Tx,
    &HouseChosen { player, house }: &HouseChosen,
) -> Result<()> {
    let account = tx.account(player).await?;
    match (House::of(&account), fixed_until(tx, &account).await?) {
        (Some(current), _) if current == house => {}
        (Some(current), Some(when)) if account.day_number(tx.now) > 1 => {
            let notice = t!("cup-house-fixed", house = Text::from(current), when);
            tx.notify(player, notice);
        }
        (_, fixed) => {
            if fixed.is_some() {
                store::move_open_points(tx, player, house).await?;
            }
            tx.change_account(player, |account| account.house = Some(house.word().to_owned()))
                .await?
        }
    }
    Ok(())
}

/// Returns the end of the last week that is still running in a server where the player has scored.
async fn fixed_until(tx: &mut Tx, account: &Account) -> Result<Option<Time>> {
    let mut latest = None;
    for (server, week) in store::weeks_scored_in(tx, account.id).await? {
        let calendar = match account.membership(Some(server)) {
            Some(membership) => membership.server.calendar.clone(),
            None => ServerBasics::of(tx, Some(server)).await?.calendar,
        };
        if calendar.today(tx.now).week() == week {
            latest = latest.max(Some(calendar.end_of(week.sunday())));
        }
    }
    Ok(latest)
}

async fn score(tx: &mut Tx, player: PlayerId, server: ServerId) -> Result<()> {
    let week = week_to_score_in(tx, server).await?;
    let account = tx.account(player).await?;
    let house = match House::of(&account) {
        Some(house) => house,
        None => rules::trailing(store::table(tx, server, week).await?.scores, week),
    };
    tx.change_account(player, |account| account.house = Some(house.word().to_owned())).await?;
    if store::open_week(tx, server, week).await? {
        let end = tx.calendar.end_of(week.sunday());
        jobs::schedule_once(tx, AWARD, server.0, days::spread(end, server)).await?;
    }
    let roll = tx.dice.roll(rules::DIE);
    let (points, before) = store::points_of(tx, player, server, week).await?;
    let after = before.with(roll);
    let points = points + after.points() - before.points();
    store::save_points(tx, player, server, week, house, (points, after));
    // A newcomer hears of the cup on their second day.
    if account.day_number(tx.now) > 1 {
        let (name, counts) = (&account.name, after != before);
        tx.notify(player, t!("cup-rolled", name, roll, house = Text::from(house), counts));
    }
    Ok(())
}

/// A move from a week's last moments may be stored after that week's cup was awarded. Its points
/// then count for the next week, so that no result changes.
async fn week_to_score_in(tx: &mut Tx, server: ServerId) -> Result<Week> {
    let week = tx.server_day().week();
    let soon = tx.calendar.today(tx.now.plus(LONGEST_DELAY)).week();
    let is_too_late = soon != week && store::is_closed(tx, server, week).await?;
    Ok(if is_too_late { soon } else { week })
}
