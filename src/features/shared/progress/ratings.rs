//! Elo ratings, for fights between members.

use anyhow::Result;

use super::standings;
use crate::db::{Reader, Upsert, cells, sql};
use crate::engine::Tx;
use crate::engine::allowances::{Allowance, opponent_scope};
use crate::ids::PlayerId;
use crate::side::Side;
use crate::words::{Name, Text, t};

const FIRST_RATING: i64 = 1000;
const LOWEST_RATING: i64 = 100;
const SWING: f64 = 32.0;

static RATINGS: Upsert = Upsert::new("ratings", "player_id, board", "rating");

/// One game's rating, and the board that shows it.
pub struct Rating {
    pub board: &'static str,
    /// This names the daily allowance of rated fights. The name is stored, so it must not change.
    pub allowance: &'static str,
}

impl Rating {
    /// Returns `None` for a player who has had no rated fight.
    pub async fn of(&self, db: &mut Reader, player: PlayerId) -> Result<Option<i64>> {
        let query = "SELECT rating FROM ratings WHERE player_id = $1 AND board = $2";
        db.value(sql!(query, player, self.board)).await
    }

    /// Moves both players' ratings, and returns the line that says so.
    pub async fn settle(
        &self,
        tx: &mut Tx,
        players: [PlayerId; 2],
        [first, second]: &[Name; 2],
        winner: Option<Side>,
    ) -> Result<Text> {
        if !self.count_for_both(tx, players).await? {
            return Ok(t!("not-rated"));
        }
        let before = [self.of(tx, players[0]).await?, self.of(tx, players[1]).await?];
        let after = rate(before, winner);
        for (player, rating) in players.into_iter().zip(after) {
            tx.put(&RATINGS, cells![player, self.board, rating]);
            standings::set(tx, self.board, player, rating);
        }
        Ok(t!("ratings", first, rating = after[0], second, other = after[1]))
    }

    /// Counts the fight for both players or, if either has no rated fight left, for neither.
    /// Without these limits, two members could trade rating for nothing.
    async fn count_for_both(&self, tx: &mut Tx, [first, second]: [PlayerId; 2]) -> Result<bool> {
        let rated = Allowance::daily(self.allowance, 30).in_each_scope(3);
        let sides = [
            (first, opponent_scope(first, second, tx.today_of(first).await?)),
            (second, opponent_scope(second, first, tx.today_of(second).await?)),
        ];
        for (player, scope) in &sides {
            if rated.left(&tx.account(*player).await?, tx.now, Some(scope)) <= 0 {
                return Ok(false);
            }
        }
        for (player, scope) in &sides {
            rated.count(tx, *player, Some(scope), 1).await?;
        }
        Ok(true)
    }
}

/// Returns both ratings after a fight. `None` stands for a player who has no rating yet.
fn rate(ratings: [Option<i64>; 2], winner: Option<Side>) -> [i64; 2] {
    let [first, second] = ratings.map(|rating| rating.unwrap_or(FIRST_RATING));
    let expected = 1.0 / (1.0 + 10_f64.powf((second - first) as f64 / 400.0));
    let score = match winner {
        Some(Side::First) => 1.0,
        Some(Side::Second) => 0.0,
        None => 0.5,
    };
    let change = (SWING * (score - expected)).round() as i64;
    [first + change, second - change].map(|rating| rating.max(LOWEST_RATING))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rating_moves_most_after_an_upset() {
        assert_eq!(rate([None, None], Some(Side::First)), [1016, 984]);
        assert_eq!(rate([None, None], None), [1000, 1000]);
        assert_eq!(rate([Some(1400), None], Some(Side::Second)), [1371, 1029]);
    }
}
