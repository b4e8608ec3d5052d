//! Shows a player's record in battles and wars on the leaderboard and on their profile.

use anyhow::Result;

use super::stats::{BATTLE_WON, WAR_WON};
use super::store;
use crate::db::Reader;
use crate::engine::Account;
use crate::engine::extensions::Panel;
use crate::features::shared::looks::Companion;
use crate::features::shared::progress::ratings::Rating;
use crate::features::shared::progress::standings::{Board, Page};
use crate::features::shared::progress::stats::StatCounts;
use crate::words::{number, t};

pub const RATING: Rating = Rating { board: BOARD.word, allowance: "rated_wars" };

pub const BOARD: Board = Board {
    word: "wars",
    order: 4,
    label: || t!("war-board"),
    page: Page::Ranking { title: || t!("war-board-title"), way_in: || t!("war-board-way-in") },
};

pub async fn panel(db: &mut Reader, account: &Account) -> Result<Panel> {
    let counts = StatCounts::of(db, account.id).await?;
    let armory = store::load(db, account.id).await?;
    let battles = counts.get(BATTLE_WON);
    let wars = counts.get(WAR_WON);
    let rating_text = match RATING.of(db, account.id).await? {
        Some(rating) => t!("war-rated", rating),
        None => t!("war-unrated"),
    };
    let rating = &rating_text;

    let living = || armory.iter().flat_map(|armory| armory.living());
    let alive = living().count();
    let veteran = living().next().map(|owned| &owned.warrior.name);
    Ok(Panel {
        line: match veteran {
            Some(name) => t!("warriors-summary-led", battles, wars, rating, alive, name),
            None => t!("warriors-summary", battles, wars, rating, alive),
        },
        figure: number(battles),
        caption: t!("warriors-battles-won", battles),
    })
}

/// The oldest warrior is shown, because the choice of the strongest would give a secret away.
pub async fn companion(db: &mut Reader, account: &Account) -> Result<Option<Companion>> {
    let armory = store::load(db, account.id).await?;
    let veteran = armory.iter().flat_map(|armory| armory.living()).next();
    Ok(veteran.map(|owned| Companion::Warrior(owned.warrior.weapon_name().to_string())))
}
