//! This module shows a trainer's progress on the leaderboard and in the profile.

use anyhow::Result;

use super::stats::GYM_WON;
use crate::db::Reader;
use crate::engine::Account;
use crate::engine::extensions::Panel;
use crate::features::shared::looks::Companion;
use crate::features::shared::news::{Importance, Moment, Prop, Told};
use crate::features::shared::pokemon::pictures::Figure;
use crate::features::shared::pokemon::store;
use crate::features::shared::progress::standings::{Board, Page};
use crate::features::shared::progress::stats::StatCounts;
use crate::words::{number, own, t};

pub const BOARD: Board = Board {
    word: "stars",
    order: 2,
    label: || t!("stars-board"),
    page: Page::Ranking { title: || t!("stars-board-title"), way_in: || t!("stars-board-way-in") },
};

pub async fn panel(db: &mut Reader, account: &Account) -> Result<Panel> {
    let trainer = store::load(db, account.id).await?.map(|saved| saved.trainer);
    let caught = store::pokedex(db, account.id).await?.values().filter(|&&caught| caught).count();
    let counts = StatCounts::of(db, account.id).await?;
    let stars = trainer.as_ref().map_or(0, |trainer| trainer.best_stars.total());
    let badges = counts.get(GYM_WON);
    let lead = trainer.as_ref().map(|trainer| trainer.lead_pokemon().name());
    let line = match lead {
        Some(name) => t!("poke-summary-led", badges, stars, caught, name),
        None => t!("poke-summary", badges, stars, caught),
    };
    Ok(Panel { line, figure: number(stars), caption: t!("poke-gym-stars", stars) })
}

pub async fn companion(db: &mut Reader, account: &Account) -> Result<Option<Companion>> {
    let saved = store::load(db, account.id).await?;
    Ok(saved.map(|saved| Companion::Creature(Figure::of(saved.trainer.lead_pokemon()).creature)))
}

/// The weight of this news is the badge's stars.
pub const BADGE: Moment = Moment {
    kind: "badge",
    tell: |badge| Told {
        emoji: "🏅",
        heading: t!("moment-badge"),
        details: own("⭐".repeat(badge.weight as usize)),
        prop: Prop::Drawing("prop/medal"),
        importance: Importance::Everyday,
    },
};
