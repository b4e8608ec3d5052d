//! A player's record in duels, and where it shows.

use anyhow::Result;

use super::{screens, store};
use crate::cards::Label;
use crate::chat::Button;
use crate::db::Reader;
use crate::engine::allowances::{Allowance, opponent_scope};
use crate::engine::parts::Panel;
use crate::engine::{Account, Tx, Visit};
use crate::records::events::DuelEnded;
use crate::records::progress::deeds::Deed;
use crate::records::progress::scores::{Score, Scores};
use crate::records::progress::standings::{self, Board, Page};
use crate::words::{Text, own, t};

const LOSSES: Score = Score("duel_losses");
const EASIEST_THAT_COUNTS: f64 = 0.75;
const RANKED: Allowance = Allowance::daily("ranked_duels", 5).in_each_scope(1);

pub const BOARD: Board = Board {
    word: "duels",
    order: 3,
    label: || t!("duel-board"),
    page: Page::Ranking { title: || t!("duel-board-title"), way_in: || t!("duel-board-way-in") },
};

pub async fn count(tx: &mut Tx, duel: &DuelEnded) -> Result<()> {
    if !duel.won {
        LOSSES.add(tx, duel.player, 1);
    }
    let scope = duel.opponent.map(|opponent| opponent_scope(duel.player, opponent, tx.today()));
    if duel.won
        && duel.chance <= EASIEST_THAT_COUNTS
        && RANKED.take_one(tx, duel.player, scope.as_deref()).await?
    {
        standings::add(tx, BOARD.word, duel.player, 1);
    }
    Ok(())
}

pub async fn next_step(db: &mut Reader, me: &Visit) -> Result<Option<(Text, Button)>> {
    let scores = Scores::of(db, me.id()).await?;
    let is_new = Deed::DuelWon.times(&scores) + scores.get(LOSSES) == 0;
    Ok(Some((if is_new { t!("duel-step-first") } else { t!("duel-step") }, screens::game_button())))
}

pub async fn panel(db: &mut Reader, account: &Account) -> Result<Panel> {
    let (scores, roster) = (Scores::of(db, account.id).await?, store::load(db, account.id).await?);
    let (wins, losses) = (Deed::DuelWon.times(&scores), scores.get(LOSSES));
    let wizards = roster.as_ref().map_or(0, |roster| roster.wizards.len());
    let active = roster.as_ref().and_then(|roster| roster.active()).map(|owned| &owned.wizard.name);
    Ok(Panel {
        line: active.map_or_else(
            || t!("duel-summary", wins, losses, wizards),
            |name| t!("duel-summary-led", wins, losses, wizards, name),
        ),
        title: t!("duel-board"),
        tone: screens::TONE,
        figure: own(format!("{wins}–{losses}")),
        caption: t!("duel-won-lost"),
        favorite: active.map(|name| Label::new(name, t!("role-active-wizard"))),
        facts: vec![t!("wizard-count", wizards)],
    })
}
