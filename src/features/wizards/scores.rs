//! Shows a player's record in duels on the leaderboard and on their profile.

use anyhow::Result;

use super::stats::{DUEL_LOST, DUEL_WON};
use super::store;
use crate::cards::Ramp;
use crate::db::Reader;
use crate::engine::allowances::{Allowance, opponent_scope};
use crate::engine::extensions::Panel;
use crate::engine::{Account, Tx};
use crate::features::shared::contests::ending::FightEnded;
use crate::features::shared::looks::Companion;
use crate::features::shared::progress::standings;
use crate::features::shared::progress::standings::{Board, Page};
use crate::features::shared::progress::stats::{StatCounts, StatEvent};
use crate::words::{Text, number, t};

const EASIEST_THAT_COUNTS: f64 = 0.75;
const RANKED: Allowance = Allowance::daily("ranked_duels", 5).in_each_scope(1);

pub const BOARD: Board = Board {
    word: "duels",
    order: 3,
    label: || t!("duel-board"),
    page: Page::Ranking { title: || t!("duel-board-title"), way_in: || t!("duel-board-way-in") },
};

pub async fn rank(tx: &mut Tx, ended: &FightEnded) -> Result<()> {
    let counts =
        |event: &&StatEvent| event.has(DUEL_WON) && event.chance <= Some(EASIEST_THAT_COUNTS);
    let Some(event) = ended.stats.iter().find(counts) else { return Ok(()) };
    let today = tx.today_of(event.player).await?;
    let scope = event.opponent.map(|opponent| opponent_scope(event.player, opponent, today));
    if RANKED.take_one(tx, event.player, scope.as_deref()).await? {
        standings::add(tx, BOARD.word, event.player, 1);
    }
    Ok(())
}

pub async fn panel(db: &mut Reader, account: &Account) -> Result<Panel> {
    let counts = StatCounts::of(db, account.id).await?;
    let roster = store::load(db, account.id).await?;
    let wins = counts.get(DUEL_WON);
    let losses = counts.get(DUEL_LOST);
    let wizards = roster.as_ref().map_or(0, |roster| roster.wizards.len());
    let active = roster.as_ref().and_then(|roster| roster.active()).map(|owned| &owned.wizard.name);

    let line = match active {
        Some(name) => t!("duel-summary-led", wins, losses, wizards, name),
        None => t!("duel-summary", wins, losses, wizards),
    };
    Ok(Panel {
        line,
        figure: Text::join([number(wins), number(losses)], "–"),
        caption: t!("duel-won-lost"),
    })
}

pub async fn companion(db: &mut Reader, account: &Account) -> Result<Option<Companion>> {
    let roster = store::load(db, account.id).await?;
    let active = roster.as_ref().and_then(|roster| roster.active());
    Ok(active.map(|owned| Companion::Robe(Ramp::robe_for(owned.wizard.color.as_str()))))
}
