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
use crate::records::scores::Score;
use crate::records::standings::{self, Board, Page};
use crate::records::tallies::Tally;
use crate::records::{ratings, stakes};
use crate::side::Side;
use crate::words::{Name, Text, t};

const RATING: Score = Score("match_rating");
const RATED: Tally = Tally { name: "rated_matches", for_each_opponent: 3, in_all: 30 };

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
    let (mut lines, next) = match (*purpose, table.players) {
        (Purpose::League { rung }, [Some(player), _]) => {
            league::after(tx, player, rung, winner == Some(Side::First)).await?
        }
        (Purpose::Friendly { .. }, [Some(first), Some(second)]) => {
            stakes::settle(tx, id, winner).await?;
            (
                vec![
                    stakes::payout_lines(tx, id).await?,
                    rate(tx, [first, second], names, winner).await?,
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
        lines.push(tx.emit(MatchEnded { player, won }).await?);
        usernames[side] = tx.account(player).await?.username;
    }
    Ok(screens::result(names, usernames, game).lines(lines).buttons([next, fights::log_button(id)]))
}

async fn rate(
    tx: &mut Tx,
    players: [PlayerId; 2],
    names: &[Name; 2],
    winner: Option<Side>,
) -> Result<Text> {
    if !RATED.count_both(tx, players).await? {
        return Ok(t!("not-rated"));
    }
    let [rating, other] = ratings::after(tx, RATING, players, winner).await?;
    for (player, rating) in players.into_iter().zip([rating, other]) {
        RATING.set(tx, player, rating);
        standings::set(tx, BOARD.word, player, rating);
    }
    Ok(t!("ratings", first = &names[0], rating, second = &names[1], other))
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

pub async fn hear_block(tx: &mut Tx, blocked: &MemberBlocked) -> Result<Text> {
    call_off_all_of(tx, blocked.player, Some(blocked.server)).await.map(|()| Text::default())
}
