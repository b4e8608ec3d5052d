//! What all fights have in common: the challenge before one, and the record after it.

pub mod challenges;
pub mod ending;
pub mod fair_play;
pub mod fights;
pub mod fronts;
mod packing;
pub mod rivalries;
pub mod sports;
mod worlds;

use crate::db::sql;
use crate::engine::Feature;
use crate::engine::extensions::{Audit, Eraser, Table};

const OLD_FIGHTS: &str =
    "DELETE FROM fights WHERE id IN (SELECT id FROM fights WHERE at < $1 LIMIT $2)";
const OLD_PINGS: &str =
    "DELETE FROM pings WHERE marker IN (SELECT marker FROM pings WHERE at < $1 LIMIT $2)";
const FOUGHT_CHALLENGES: &str = "SELECT id FROM challenges JOIN fights USING (id)";
const ENDLESS_CHALLENGES: &str = "SELECT id FROM challenges
    WHERE id NOT IN (SELECT thing FROM jobs WHERE kind = 'challenge.expire')";

pub fn feature() -> Feature {
    let challenges_table =
        Table::personal_where("challenges", "challenger = $1 OR opponent = $1").shared();
    // A record holds the other side's secrets, so an export shows its log instead.
    let fights_table = Table {
        history: Some("at DESC, id DESC"),
        in_words: Some(fights::log_of_row),
        ..Table::personal_where("fights", "first_player = $1 OR second_player = $1")
    };
    Feature::new("contests")
        .action(challenges::decline)
        .action(challenges::cancel)
        .with(Table::impersonal("pings"))
        .with(challenges_table.hiding(&["terms"]))
        .with(fights_table.hiding(&["record"]))
        .with(Eraser(|tx, player| Box::pin(challenges::withdraw(tx, player, None))))
        .with(Eraser(|tx, player| Box::pin(fights::forget(tx, player))))
        .with(Audit::Query("both open and fought is challenge", FOUGHT_CHALLENGES))
        .with(Audit::Query("nothing will ever end challenge", ENDLESS_CHALLENGES))
        .with(Audit::Fight(fights::audit))
        .with(challenges::CLOSED)
        .with(fights::RESULT)
        .listener(challenges::hear_block)
        .listener(worlds::hear_the_change)
        .job(challenges::EXPIRE, challenges::expire)
        .pruning("prune.fights", |now, most| sql!(OLD_FIGHTS, now.minus(fights::KEPT), most))
        .pruning("prune.pings", |now, most| {
            sql!(OLD_PINGS, now.minus(challenges::BETWEEN_PINGS), most)
        })
}
