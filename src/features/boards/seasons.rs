//! The winner of each board in each month. Old standings are deleted, but their winners are kept.

use anyhow::Result;

use crate::calendar::Season;
use crate::db::{Reader, rows, sql};
use crate::engine::{Registry, Tx};
use crate::features::shared::member_rows;
use crate::features::shared::progress::standings::{Board, Page};
use crate::ids::{PlayerId, ServerId};
use crate::records::members::accounts::Returned;
use crate::records::members::preferences::public_name;
use crate::records::servers::blocks::MemberReset;
use crate::words::{Name, Text};

/// The hall of fame reaches back this many months.
const MONTHS_KEPT: i64 = 60;

rows! {
    struct Winner { player_id: PlayerId, score: i64 }
}

fn rankings(registry: &Registry) -> Vec<&Board> {
    let mut boards = Board::all(registry);
    boards.retain(|board| matches!(board.page, Page::Ranking { .. }));
    boards
}

/// A month that has just ended may have no stored winner yet, but it still has its standings.
async fn winner(
    db: &mut Reader,
    server: ServerId,
    season: Season,
    board: &Board,
) -> Result<Option<Winner>> {
    let stored = "SELECT * FROM season_winners WHERE server_id = $1 AND season = $2 AND board = $3";
    if let Some(winner) = db.first(sql!(stored, server, season.0, board.word)).await? {
        return Ok(Some(winner));
    }
    let best =
        "SELECT player_id, score FROM standings JOIN memberships USING (player_id, server_id)
        WHERE server_id = $1 AND season = $2 AND board = $3 AND score > 0
        ORDER BY score DESC, player_id LIMIT 1";
    db.first(sql!(best, server, season.0, board.word)).await
}

/// A month's winner of one board, who may be named.
pub struct Laureate {
    pub board: Text,
    pub name: Name,
    pub score: i64,
}

pub async fn laureates(
    db: &mut Reader,
    registry: &Registry,
    server: ServerId,
    season: Season,
) -> Result<Vec<Laureate>> {
    let mut laureates = Vec::new();
    for board in rankings(registry) {
        if let Some(Winner { player_id, score }) = winner(db, server, season, board).await?
            && let Some(name) = public_name(db, server, Some(player_id)).await?
        {
            laureates.push(Laureate { board: (board.label)(), name, score });
        }
    }
    Ok(laureates)
}

/// Returns the latest finished months before `end` that have a winner.
pub async fn before(
    db: &mut Reader,
    server: ServerId,
    end: Season,
    most: usize,
) -> Result<Vec<Season>> {
    let query = "SELECT DISTINCT season FROM season_winners WHERE server_id = $1 AND season < $2
        ORDER BY season DESC LIMIT $3";
    Ok(db.values::<i64>(sql!(query, server, end.0, most)).await?.into_iter().map(Season).collect())
}

/// A member's first move in a new month stores the winners of the month in which they last played.
pub async fn hear_return(tx: &mut Tx, returned: &Returned) -> Result<()> {
    let server = returned.server;
    let season = returned.last_day.season();
    if season.0 >= tx.server_day().season().0 {
        return Ok(());
    }
    for board in rankings(tx.registry) {
        if let Some(Winner { player_id, score }) = winner(tx, server, season, board).await? {
            let keep = "INSERT INTO season_winners (server_id, season, board, player_id, score)
                VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING";
            tx.execute(sql!(keep, server, season.0, board.word, player_id, score)).await?;
        }
    }
    let prune = "DELETE FROM season_winners WHERE server_id = $1 AND season < $2";
    tx.execute(sql!(prune, server, season.0 - MONTHS_KEPT)).await?;
    Ok(())
}

pub async fn hear_reset(tx: &mut Tx, reset: &MemberReset) -> Result<()> {
    member_rows::delete(tx, &["season_winners"], reset.player, reset.server).await
}
