//! This compares the write buffer with a plain model of a table, on either database.

use std::collections::BTreeMap;

use super::*;
use crate::db::{Upsert, cells, sql};
use crate::dice::{ChaCha, Dice, Seed};
use crate::ids::PlayerId;

static ADDED: Upsert = Upsert::new("stats", "player_id, name", "times").adding_up();
static DAILIES: Upsert = Upsert::new("dailies", "player_id", "day, streak");

#[tokio::test(flavor = "local")]
async fn a_read_sees_every_earlier_write_and_delete_and_nothing_that_was_undone() {
    let hall = Hall::new().await;
    hall.tamper("INSERT INTO players (id, name) VALUES (1, 'A'), (2, 'B'), (3, 'C')").await;
    let mut db = hall.service.db.begin().await.unwrap();
    let mut dice = ChaCha::new(Seed::from_number(1));
    let mut model = BTreeMap::new();
    let mut kept = model.clone();
    db.begin_undoable();
    for _ in 0..2000 {
        let player = PlayerId(1 + dice.index(3) as i64);
        match dice.index(11) {
            0..=2 => {
                db.put(&ADDED, cells![player, "x", 1_i64]);
                *model.entry(player).or_insert(0_i64) += 1;
            }
            3 => db.put(&DAILIES, cells![player, 1_i64, 1_i64]),
            4 => {
                db.execute(sql!("UPDATE stats SET times = times + 3")).await.unwrap();
                model.values_mut().for_each(|times| *times += 3);
            }
            5 => {
                db.execute(sql!("DELETE FROM stats WHERE player_id = $1", player)).await.unwrap();
                model.remove(&player);
            }
            6 | 7 => {
                db.keep();
                kept = model.clone();
                db.begin_undoable();
            }
            8 => {
                db.undo().await.unwrap();
                model = kept.clone();
                db.begin_undoable();
            }
            _ => {
                let own = sql!("SELECT times FROM stats WHERE player_id = $1", player);
                let rows = db.rows_about(player, own).await.unwrap();
                assert_eq!(
                    rows.first().map(|row| row.get("times").unwrap()),
                    model.get(&player).copied()
                );
            }
        }
    }
    db.keep();
    db.finish(Ok(())).await.unwrap();
    let total = hall.number("SELECT CAST(COALESCE(SUM(times), 0) AS BIGINT) FROM stats").await;
    assert_eq!(total, model.values().sum::<i64>());
}
