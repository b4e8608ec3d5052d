//! Prizes that a member can have once a week, over all servers.

use anyhow::Result;

use crate::calendar::Week;
use crate::db::{Writer, sql};
use crate::ids::PlayerId;

/// Returns whether this is the player's first prize of that kind for that week. A stored week that
/// lies further ahead than the next one is from a wrong clock.
pub async fn claim(
    db: &mut Writer,
    player: PlayerId,
    kind: &'static str,
    week: Week,
) -> Result<bool> {
    let claim = "INSERT INTO weekly_prizes (player_id, kind, week) VALUES ($1, $2, $3)
        ON CONFLICT (player_id, kind) DO UPDATE SET week = $3
            WHERE weekly_prizes.week < $3 OR weekly_prizes.week > $3 + 1";
    Ok(db.execute(sql!(claim, player, kind, week)).await? == 1)
}
