//! Builds a database of many players, by letting a few really play and then copying their rows.

use std::path::Path;

use sqlx::{AssertSqlSafe, Connection, SqliteConnection};

use crate::support::{Bot, Discord, Event, duelhall_in_real_time, open_database};

const ORIGINALS: u64 = 20;

/// These tables are copied. Each is listed with the column that names the player.
const OWNED: [(&str, &str); 16] = [
    ("players", "id"),
    ("memberships", "player_id"),
    ("stats", "player_id"),
    ("standings", "player_id"),
    ("dailies", "player_id"),
    ("quests", "player_id"),
    ("ledger", "player_id"),
    ("cup_points", "player_id"),
    ("fights", "first_player"),
    ("wizards", "player_id"),
    ("duelists", "player_id"),
    ("trainers", "player_id"),
    ("pokemon", "player_id"),
    ("pokedex", "player_id"),
    ("armories", "player_id"),
    ("warriors", "player_id"),
];

/// Stores the players from 1 to `players`, all in one server, each with all three games begun.
pub async fn settle(folder: &Path, players: u64) {
    play_the_originals(folder).await;
    let mut db = open_database(folder).await;
    let in_a_hurry = "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;
                      PRAGMA foreign_keys = OFF; PRAGMA cache_size = -500000";
    sqlx::raw_sql(in_a_hurry).execute(&mut db).await.unwrap();
    for (table, owner) in OWNED {
        copy(&mut db, table, owner, players).await;
    }
    db.close().await.unwrap();
    // Without this sync, the system would write the file out during the measurement.
    std::fs::File::open(folder.join("duelhall.db")).unwrap().sync_all().unwrap();
}

async fn play_the_originals(folder: &Path) {
    let discord = Discord::start().await;
    let bot = Bot::start(&discord, &mut duelhall_in_real_time(folder)).await;
    for who in 1..=ORIGINALS {
        for (command, labels) in [
            ("daily", &[][..]),
            ("duel", &["Gryffindor"]),
            ("catch", &["Squirtle", "Auto", "Poké Ball"]),
            ("battle", &["Forge"]),
        ] {
            let mut call = discord.ask(Event::command(who, command)).await;
            for label in labels {
                if let Some(press) = call.try_press(who, label) {
                    call = discord.ask(press).await;
                }
            }
        }
    }
    bot.stop().await;
}

async fn copy(db: &mut SqliteConnection, table: &str, owner: &str, players: u64) {
    let columns: Vec<String> = sqlx::query_scalar("SELECT name FROM pragma_table_info($1)")
        .bind(table)
        .fetch_all(&mut *db)
        .await
        .unwrap();
    let value = |column: &String| match (table, column.as_str()) {
        (_, column) if column == owner => format!("{owner} + shift"),
        ("players", "name") => "'user' || (id + shift)".to_owned(),
        ("fights" | "pokemon", "id") => "shift * 100 + originals.rowid".to_owned(),
        _ => column.clone(),
    };
    let values = columns.iter().map(value).collect::<Vec<String>>().join(", ");
    let copies = format!(
        "CREATE TEMP TABLE originals AS SELECT * FROM {table};
         WITH RECURSIVE shifts (shift) AS (SELECT {ORIGINALS} UNION ALL
             SELECT shift + {ORIGINALS} FROM shifts WHERE shift + {ORIGINALS} < {players})
         INSERT INTO {table} SELECT {values} FROM shifts CROSS JOIN originals;
         DROP TABLE originals"
    );
    sqlx::raw_sql(AssertSqlSafe(copies)).execute(db).await.unwrap();
}
