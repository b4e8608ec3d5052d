//! The end of a match: its record, its pot and its ratings.

use anyhow::Result;

use super::kinds::MATCH;
use super::table::{Purpose, State, Table};
use super::{league, screens, store};
use crate::chat::Screen;
use crate::engine::Tx;
use crate::ids::{PlayerId, ServerId};
use crate::records::events::{MatchEnded, MemberBlocked};
use crate::records::fights::{self, FightRecord};
use crate::records::ratings::Rating;
use crate::records::scores::Score;
use crate::records::stakes;
use crate::records::standings::{Board, Page};
use crate::side::Side;
use crate::words::t;

const RATING: Rating =
    Rating { score: Score("match_rating"), board: BOARD.word, allowance: "rated_matches" };

pub const BOARD: Board = Board {
    word: "matches",
    order: 5,
    label: || t!("match-board"),
    page: Page::Ranking { title: || t!("match-board-title"), way_in: || t!("match-board-way-in") },
};

pub async fn end(tx: &mut Tx, table: &Table) -> Result<Screen> {
    let (State { names, game, purpose, .. }, id) = (&table.state, table.id);
    let winner = game.field().winner();
    store::remove(tx, id).await?;
    FightRecord::new(tx, &MATCH, table.players, names.each_ref(), game)?
        .with_id(id)
        .sealed(game.seed, false)
        .save(tx)
        .await?;
    let (lines, next) = match (*purpose, table.players) {
        (Purpose::League { rung }, [Some(player), _]) => {
            league::after(tx, player, rung, winner == Some(Side::First)).await?
        }
        (Purpose::Friendly { .. }, [Some(first), Some(second)]) => {
            stakes::settle(tx, id, winner).await?;
            (
                vec![
                    stakes::payout_lines(tx, id).await?,
                    RATING.settle(tx, [first, second], names, winner).await?,
                ],
                screens::league_button(),
            )
        }
        _ => (Vec::new(), screens::lineup_button()),
    };
    let mut usernames = [None, None];
    for (side, player) in
        Side::BOTH.into_iter().filter_map(|side| Some((side, table.players[side]?)))
    {
        let won = winner == Some(side);
        tx.emit(MatchEnded { player, won }).await?;
        usernames[side] = tx.account(player).await?.username;
    }
    Ok(screens::result(names, usernames, game)
        .lines(lines)
        .notices_here()
        .buttons([next, fights::log_button(id)]))
}

/// In one server, or everywhere. Stakes go back, and a tournament plays the pairing by itself.
pub async fn call_off_all_of(
    tx: &mut Tx,
    player: PlayerId,
    server: Option<ServerId>,
) -> Result<()> {
    for row in store::rows_of(tx, player).await? {
        let is_there = server == row.get("server_id")? && row.get::<Option<i64>>("due")?.is_some();
        if server.is_none() || is_there {
            stakes::refund(tx, row.get("id")?).await?;
            store::remove(tx, row.get("id")?).await?;
        }
    }
    Ok(())
}

pub async fn hear_block(tx: &mut Tx, blocked: &MemberBlocked) -> Result<()> {
    call_off_all_of(tx, blocked.player, Some(blocked.server)).await
}
