//! The tables, jobs and audits of the shared records.

use std::time::Duration;

use super::{accounts, blocks, challenges, deeds, fights, history};
use crate::db::sql;
use crate::engine::jobs::{self, CLOCK_TICK};
use crate::engine::parts::{Audit, Eraser, Table};
use crate::engine::{Feature, Tx};

/// Far longer than Discord keeps an interaction alive, which is 15 minutes.
const RECEIPTS_KEPT: Duration = Duration::from_hours(1);
const CLOSURES_KEPT: Duration = Duration::from_hours(14 * 24);
const MESSAGES_KEPT: Duration = Duration::from_hours(14 * 24);
const OLD_MESSAGES: &str = "DELETE FROM messages WHERE (kind, thing, step) IN
    (SELECT kind, thing, step FROM messages WHERE at < $1 LIMIT $2)";
// Ids rise with time, so the oldest receipts come first and need no index of their own.
const OLD_RECEIPTS: &str =
    "DELETE FROM receipts WHERE at < $1 AND id IN (SELECT id FROM receipts ORDER BY id LIMIT $2)";
const MISDATED_RECEIPTS: &str =
    "DELETE FROM receipts WHERE at > $1 AND id IN (SELECT id FROM receipts ORDER BY id LIMIT 500)";
const OLD_FIGHTS: &str =
    "DELETE FROM fights WHERE id IN (SELECT id FROM fights WHERE at < $1 LIMIT $2)";
const OLD_PINGS: &str =
    "DELETE FROM pings WHERE marker IN (SELECT marker FROM pings WHERE at < $1 LIMIT $2)";
const OLD_SEASONS: &str = "DELETE FROM standings WHERE (player_id, server_id, board, season) IN
    (SELECT player_id, server_id, board, season FROM standings WHERE season > 0 AND season < $1 LIMIT $2)";
const WRONG_PURSES: &str = "SELECT id FROM players WHERE coins <> (SELECT COALESCE(SUM(amount), 0) FROM ledger WHERE player_id = id)";
const WRONG_POTS: &str = "SELECT pot FROM (SELECT pot, amount FROM ledger WHERE pot IS NOT NULL UNION ALL SELECT pot, stake FROM stakes) AS flows
                          GROUP BY pot HAVING SUM(amount) <> 0";
const FOUGHT_CHALLENGES: &str = "SELECT id FROM challenges JOIN fights USING (id)";
const ENDLESS_CHALLENGES: &str = "SELECT id FROM challenges WHERE id NOT IN (SELECT thing FROM jobs WHERE kind = 'challenge.expire')";

pub fn feature() -> Feature {
    let fights_table = Table::personal_where("fights", "first_player = $1 OR second_player = $1");
    Feature::new("records")
        .with(Table::impersonal("receipts"))
        .with(Table::impersonal("departures"))
        .with(Table::impersonal("servers"))
        .with(Table::impersonal("jobs"))
        .with(Table::impersonal("outbox"))
        .with(Table::impersonal("messages"))
        .with(Table::impersonal("closed_channels"))
        .with(Table::impersonal("clock"))
        .with(Table::personal_where("players", "id = $1"))
        .with(Table::personal("memberships"))
        .with(Table::personal("preferences"))
        .with(Table::personal("blocks").hiding(&["marker"]))
        .with(Table::impersonal("pings"))
        .with(Table::personal("scores"))
        .with(Table::personal("standings"))
        .with(Table::personal("stakes"))
        .with(
            Table::personal_where("challenges", "challenger = $1 OR opponent = $1")
                .hiding(&["terms"]),
        )
        .with(Table { history: Some("at DESC"), ..Table::personal("ledger") })
        // A record holds the other side's secrets, so it goes as its log.
        .with(Table {
            history: Some("at DESC, id DESC"),
            in_words: Some(fights::log_of_row),
            ..fights_table.hiding(&["record"])
        })
        .with(Eraser(|tx, player| Box::pin(challenges::withdraw(tx, player, None))))
        .with(Eraser(|tx, player| Box::pin(blocks::forget(tx, player))))
        .with(Eraser(|tx, player| Box::pin(fights::forget(tx, player))))
        .with(Audit::Query("the purse differs from the ledger for player", WRONG_PURSES))
        .with(Audit::Query("the coins held differ from the open stakes in pot", WRONG_POTS))
        .with(Audit::Query("both open and fought is challenge", FOUGHT_CHALLENGES))
        .with(Audit::Query("nothing will ever end challenge", ENDLESS_CHALLENGES))
        .with(accounts::scrub_job())
        .listener(challenges::hear_block)
        .listener(deeds::hear_duel)
        .listener(deeds::hear_gym)
        .listener(deeds::hear_match)
        .listener(deeds::hear_battle)
        .listener(deeds::hear_war)
        .job(challenges::EXPIRE, challenges::expire)
        .job(accounts::TRIM, history::trim)
        .every(CLOCK_TICK, history::FOLD, history::fold_the_ledger)
        .every(CLOCK_TICK, "clock.tick", jobs::tick)
        .every(CLOCK_TICK, "prune.departures", forget_departures)
        .every(CLOCK_TICK, "prune.misdated", forget_misdated_receipts)
        .pruning("prune.receipts", |now, most| sql!(OLD_RECEIPTS, now.minus(RECEIPTS_KEPT), most))
        .pruning("prune.fights", |now, most| sql!(OLD_FIGHTS, now.minus(fights::KEPT), most))
        .pruning("prune.pings", |now, most| {
            sql!(OLD_PINGS, now.minus(challenges::BETWEEN_PINGS), most)
        })
        .pruning("prune.seasons", |now, most| sql!(OLD_SEASONS, now.day().season().0 - 1, most))
        .pruning("prune.channels", |now, _| {
            sql!("DELETE FROM closed_channels WHERE at < $1", now.minus(CLOSURES_KEPT))
        })
        .pruning("prune.messages", |now, most| sql!(OLD_MESSAGES, now.minus(MESSAGES_KEPT), most))
}

async fn forget_departures(tx: &mut Tx) -> anyhow::Result<()> {
    let today = tx.today();
    tx.execute(sql!(
        "DELETE FROM departures WHERE marker IN (SELECT marker FROM departures WHERE day < $1
        UNION ALL SELECT marker FROM departures WHERE day > $1 + 1)",
        today
    ))
    .await
    .map(drop)
}

/// These were written under a clock that was far ahead. The trusted time cannot tell them, because it
/// lags after a long downtime.
async fn forget_misdated_receipts(tx: &mut Tx) -> anyhow::Result<()> {
    let furthest = tx.now.plus(jobs::FURTHEST_AHEAD);
    tx.execute(sql!(MISDATED_RECEIPTS, furthest)).await?;
    Ok(())
}
