//! Gives members cup points, and decides which house the points go to.

use std::time::Duration;

use anyhow::Result;

use super::award::AWARD;
use super::{rules, store};
use crate::calendar::{Time, Week};
use crate::engine::allowances::Allowance;
use crate::engine::extensions::Note;
use crate::engine::{Account, Caller, ServerBasics, Tx, jobs};
use crate::features::shared::house::{House, HouseChosen};
use crate::features::shared::progress::rewards::CupRule;
use crate::features::shared::progress::stats::StatEvent;
use crate::ids::{PlayerId, ServerId};
use crate::keyword::Keyword;
use crate::records::servers::days;
use crate::words::{Text, t};

const TRIED: Allowance = Allowance::once_in_each_scope("cup.tried");
const SCORED: Allowance = Allowance::once_in_each_scope("cup.scored");
/// A move is stored well within this time after it was made, even if two machines' clocks differ.
const LONGEST_DELAY: Duration = Duration::from_mins(10);

fn scope(server: ServerId, cup_rule: &CupRule) -> String {
    format!("{}:{}", server.0, cup_rule.word)
}

pub async fn hear(tx: &mut Tx, event: &StatEvent) -> Result<()> {
    for cup_rule in tx.registry.all::<CupRule>() {
        if let Some(points) = (cup_rule.points)(event) {
            score(tx, event.player, cup_rule, points).await?;
        }
    }
    Ok(())
}

/// A player who has scored in any server cannot change house until the week ends.
pub async fn hear_house_chosen(
    tx: &mut Tx,
    &HouseChosen { player, house }: &HouseChosen,
) -> Result<()> {
    let account = tx.account(player).await?;
    match (House::of(&account), fixed_until(tx, &account).await?) {
        (Some(current), _) if current == house => {}
        (Some(current), Some(when)) => {
            let notice = t!("cup-house-fixed", house = Text::from(current), when);
            tx.notify(player, notice);
        }
        _ => {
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

/// Only a player's first try at each cup rule in a day counts, even if that try scores nothing.
async fn score(tx: &mut Tx, player: PlayerId, cup_rule: &CupRule, points: i64) -> Result<()> {
    let Some(server) = tx.venue.server_id else { return Ok(()) };
    if cup_rule.is_limited {
        let scope = scope(server, cup_rule);
        if !TRIED.take_one(tx, player, Some(&scope)).await? || points == 0 {
            return Ok(());
        }
        SCORED.count(tx, player, Some(&scope), 1).await?;
    }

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
    store::add_points(tx, player, server, week, house, points);
    tx.notify(player, t!("cup-scored", name = &account.name, points, house = Text::from(house)));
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

pub fn left_to_score(me: &Caller) -> Note {
    let Some(server) = me.server() else { return Note::default() };
    let mut cup_rules = Vec::new();
    for cup_rule in me.registry.all::<CupRule>().filter(|cup_rule| cup_rule.is_daily) {
        let scope = scope(server, cup_rule);
        let mark = if SCORED.used(&me.account, me.now(), Some(&scope)) > 0 {
            "✅"
        } else if TRIED.left(&me.account, me.now(), Some(&scope)) > 0 {
            "⬜"
        } else {
            "❌"
        };
        cup_rules.push((cup_rule.name)().marked(mark));
    }
    Note { text: t!("cup-today", cup_rules = Text::join(cup_rules, " · ")), buttons: Vec::new() }
}
