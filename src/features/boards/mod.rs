//! `/leaderboard` has a page for the board of coins, and for each board that another feature adds.

mod fame;
mod seasons;

use anyhow::Result;

use crate::calendar::Season;
use crate::chat::{Action, Audience, Button, Screen, Tone, actions, options};
use crate::db::Reader;
use crate::engine::buttons::{game_buttons, unknown_button};
use crate::engine::extensions::Table;
use crate::engine::{Caller, Feature, Outcome, Tx};
use crate::features::shared::news::Headline;
use crate::features::shared::progress::standings;
use crate::features::shared::progress::standings::{Board, Page, own_place, podium};
use crate::records::ledger::CoinsEarned;
use crate::words::{Text, t};

const COINS: &str = "coins";
const FAME: &str = "fame";

options! {
    pub struct BoardOptions { board: Option<String> }
}

actions! {
    pub struct Switch = "board" { is_all_time: bool = step, board: String = arg }
}

pub fn feature() -> Feature {
    let richest =
        Page::Ranking { title: || t!("board-coins-title"), way_in: || t!("board-coins-way-in") };
    Feature::new("boards")
        .command("leaderboard", Audience::All, leaderboard)
        .choosing_from(|registry| Board::all(registry).iter().map(|board| board.word).collect())
        .action(switch)
        .action(earlier)
        .listener(count_coins)
        .listener(seasons::hear_return)
        .listener(seasons::hear_reset)
        .with(Table::personal("season_winners"))
        .with(Board {
            word: FAME,
            order: u8::MAX,
            label: || t!("fame-tab"),
            page: Page::Own(|db, me, server| {
                Box::pin(fame::page(db, me, server, me.server_day().season()))
            }),
        })
        .with(Headline(|db, edition| Box::pin(fame::headline(db, edition))))
        .with(Board { word: COINS, order: 1, label: || t!("board-coins"), page: richest })
}

async fn count_coins(tx: &mut Tx, earned: &CoinsEarned) -> Result<()> {
    standings::add(tx, COINS, earned.player, earned.coins);
    Ok(())
}

async fn leaderboard(db: &mut Reader, me: &Caller, options: BoardOptions) -> Outcome {
    Ok(show(db, me, &options.board.unwrap_or_default(), false).await?.post())
}

async fn switch(db: &mut Reader, me: &Caller, Switch { is_all_time, board }: Switch) -> Outcome {
    Ok(show(db, me, &board, is_all_time).await?.in_place())
}

async fn earlier(db: &mut Reader, me: &Caller, fame::Earlier { season }: fame::Earlier) -> Outcome {
    let server = me.server().ok_or_else(unknown_button)?;
    let end = Season(season.clamp(1, me.server_day().season().0));
    let back = Button::new(
        "",
        t!("fame-tab"),
        Switch { is_all_time: false, board: FAME.to_owned() }.for_anyone(),
    );
    Ok(fame::page(db, me, server, end).await?.buttons([back]).in_place())
}

async fn show(db: &mut Reader, me: &Caller, word: &str, is_all_time: bool) -> Outcome<Screen> {
    let boards = Board::all(me.registry);
    let shown = boards.iter().find(|board| board.word == word).or(boards.first());
    let elsewhere =
        || Screen::notice(t!("board-needs-a-server")).buttons(game_buttons(me.registry));
    let (server, shown) = me.server().zip(shown).ok_or_else(elsewhere)?;
    let switch_to = |board: &Board, is_all_time| {
        Switch { is_all_time, board: board.word.to_owned() }.for_anyone()
    };
    let tab = |board: &&Board| {
        let id = switch_to(board, is_all_time);
        Button::new("", (board.label)(), id).enabled(board.word != shown.word)
    };
    let tabs = boards.iter().map(tab);
    Ok(match shown.page {
        Page::Own(page) => page(db, me, server).await?.menu_of(t!("board-others"), tabs),
        Page::Ranking { title, way_in } => {
            let season = if is_all_time { Season::ALL_TIME } else { me.server_day().season() };
            let (top, rank) = standings::ranking(db, me, server, shown.word, season).await?;
            let other_period = t!("board-period", is_all_time = !is_all_time);
            let period_button = Button::new("🗓️", other_period, switch_to(shown, !is_all_time));
            Screen::new(Tone::HALL, Text::join([title(), t!("board-period", is_all_time)], " · "))
                .block(podium(&top, |_| ""))
                .block(own_place(me.name(), rank, way_in()))
                .footer(t!("board-period-footer", is_all_time))
                .buttons([period_button])
                .menu_of(t!("board-others"), tabs)
        }
    })
}
