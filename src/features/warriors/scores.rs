//! A player's record in battles and wars, and where it shows.

use anyhow::Result;

use super::{screens, store};
use crate::cards::Label;
use crate::chat::Button;
use crate::db::Reader;
use crate::engine::parts::Panel;
use crate::engine::{Account, Tx, Visit};
use crate::records::events::{BattleWon, WarEnded};
use crate::records::scores::{Score, Scores};
use crate::records::standings::{self, Board, Page};
use crate::words::{Text, own, t};

const BATTLE_WINS: Score = Score("battle_wins");
const WAR_WINS: Score = Score("war_wins");
pub const RATING: Score = Score("war_rating");

pub const BOARD: Board = Board {
    word: "wars",
    order: 4,
    label: || t!("war-board"),
    page: Page::Ranking { title: || t!("war-board-title"), way_in: || t!("war-board-way-in") },
};

pub async fn count_battle(tx: &mut Tx, battle: &BattleWon) -> Result<Text> {
    BATTLE_WINS.add(tx, battle.player, 1);
    Ok(Text::default())
}

pub async fn count_war(tx: &mut Tx, war: &WarEnded) -> Result<Text> {
    if war.won {
        WAR_WINS.add(tx, war.player, 1);
    }
    if let Some(rating) = war.rating {
        RATING.set(tx, war.player, rating);
        standings::set(tx, BOARD.word, war.player, rating);
    }
    Ok(Text::default())
}

pub async fn next_step(db: &mut Reader, me: &Visit) -> Result<Option<(Text, Button)>> {
    let is_new = Scores::of(db, me.id()).await?.get(BATTLE_WINS) == 0;
    Ok(Some((
        if is_new { t!("warriors-step-first") } else { t!("warriors-step") },
        screens::game_button(),
    )))
}

pub async fn panel(db: &mut Reader, account: &Account) -> Result<Panel> {
    let (scores, armory) = (Scores::of(db, account.id).await?, store::load(db, account.id).await?);
    let (battles, wars) = (scores.get(BATTLE_WINS), scores.get(WAR_WINS));
    let rating =
        &scores.find(RATING).map_or_else(|| t!("war-unrated"), |rating| t!("war-rated", rating));
    let living = || armory.iter().flat_map(|armory| armory.living());
    let (alive, veteran) = (living().count(), living().next().map(|owned| &owned.warrior.name));
    Ok(Panel {
        line: match veteran {
            Some(name) => t!("warriors-summary-led", battles, wars, rating, alive, name),
            None => t!("warriors-summary", battles, wars, rating, alive),
        },
        title: t!("warriors-panel"),
        tone: screens::TONE,
        figure: own(battles),
        caption: t!("warriors-battles-won", battles),
        favorite: veteran.map(|name| Label::new(name, t!("role-veteran"))),
        facts: vec![t!("warriors-wars-won", wars), rating.clone()],
    })
}
