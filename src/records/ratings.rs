//! Elo ratings, for fights between members.

use anyhow::Result;

use super::scores::{Score, Scores};
use crate::db::Reader;
use crate::ids::PlayerId;
use crate::side::Side;

const FIRST_RATING: i64 = 1000;
const LOWEST_RATING: i64 = 100;
const SWING: f64 = 32.0;

/// What both players' ratings become.
pub async fn after(
    db: &mut Reader,
    rating: Score,
    [first, second]: [PlayerId; 2],
    winner: Option<Side>,
) -> Result<[i64; 2]> {
    let before = [Scores::of(db, first).await?, Scores::of(db, second).await?];
    Ok(rate(before.map(|scores| scores.find(rating)), winner))
}

/// `None` is a player who has no rating yet.
fn rate(ratings: [Option<i64>; 2], winner: Option<Side>) -> [i64; 2] {
    let [first, second] = ratings.map(|rating| rating.unwrap_or(FIRST_RATING));
    let expected = 1.0 / (1.0 + 10_f64.powf((second - first) as f64 / 400.0));
    let change = (SWING * (winner.map_or(0.5, |side| [1.0, 0.0][side]) - expected)).round() as i64;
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
