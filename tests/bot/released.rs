//! What releases have offered and stored must keep working.
//!
//! Each folder in `fixtures/released` holds a database, the commands of that release, and buttons
//! from its messages with words that pressing them must show. Never change one. For a new schema,
//! add it to `SCHEMAS` and run `cargo test --test bot record -- --ignored`.

use std::path::PathBuf;

use serde_json::Value;

use super::*;

pub const SCHEMAS: [u32; 2] = [1, 7];
/// What a button showed under a rule that has changed, and what it shows now. Wars between members
/// cost no steel, and a wild Pokémon may be shiny.
const CHANGED_RULES: [(&str, &str); 2] =
    [("You have 70 steel", "Sealed: 13 left"), ("A wild", " appears!")];

pub fn fixture(schema: u32, name: &str) -> PathBuf {
    format!("{}/tests/fixtures/released/schema-{schema}/{name}", env!("CARGO_MANIFEST_DIR")).into()
}

fn read(schema: u32, name: &str) -> Vec<Value> {
    serde_json::from_slice(&std::fs::read(fixture(schema, name)).unwrap()).unwrap()
}

/// A copy of the database in which nothing has expired yet, and the same again as `released.db`.
pub async fn unpack(schema: u32) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    std::fs::copy(fixture(schema, "game.sqlite"), folder.path().join("duelhall.db")).unwrap();
    let mut db = open_database(folder.path()).await;
    let renew =
        "UPDATE challenges SET expires_at = unixepoch() + 900; UPDATE fights SET at = unixepoch();
                 UPDATE cup_points SET week = (unixepoch() / 86400 + 3) / 7";
    let rest = match schema {
        1 => "UPDATE cup_houses SET week = (unixepoch() / 86400 + 3) / 7",
        _ => {
            "UPDATE cup_weeks SET week = (unixepoch() / 86400 + 3) / 7; UPDATE jobs SET due = unixepoch() + 900;
             UPDATE tournaments SET due = unixepoch() + 900; UPDATE matches SET due = unixepoch() + 900 WHERE due > 0;
             UPDATE memberships SET last_day = unixepoch() / 86400; UPDATE ledger SET at = unixepoch();
            INSERT INTO players (id, name, winnings_day, winnings) VALUES (900, 'Busy', unixepoch() / 86400, 195);
            INSERT INTO ledger VALUES (unixepoch(), 900, NULL, 50, 'daily'); UPDATE players SET coins = 50 WHERE id = 900;
            INSERT INTO dailies VALUES (900, unixepoch() / 86400, 4);
            INSERT INTO quests VALUES (900, unixepoch() / 86400, 2, '[0,1,0]', 5);
            INSERT INTO cup_feats VALUES (900, 2, 'duel', unixepoch() / 86400, 0), (900, 2, 'gym', unixepoch() / 86400, 1);
            INSERT INTO tallies VALUES (900, 'ranked_duels', unixepoch() / 86400, '- abc123 -');
            INSERT INTO scores VALUES (900, 'lure_uses', 7), (900, 'full_regions', 10), (900, 'war_rating', 1100)"
        }
    };
    for script in [renew, rest] {
        let script = script.replace("unixepoch()", &OPENING_DAY.to_string());
        sqlx::raw_sql(sqlx::AssertSqlSafe(script)).execute(&mut db).await.unwrap();
    }
    db.close().await.unwrap();
    std::fs::copy(folder.path().join("duelhall.db"), folder.path().join("released.db")).unwrap();
    folder
}

pub async fn replay(discord: &Discord, schema: u32) {
    for button in read(schema, "buttons.json") {
        let by = button["by"].as_u64().unwrap();
        let id = button["id"].as_str().unwrap();
        let press = |id: &str| discord.ask(Event::press(by, id, button["picked"].as_str(), 64));
        if id.starts_with("1:privacy.erase") {
            // Its step is the time of asking.
            let now = OPENING_DAY;
            let asked_at = |time: i64| id.replace(id.split(':').nth(4).unwrap(), &time.to_string());
            press(&asked_at(now - 400)).await.shows("more than five minutes old");
            press(&asked_at(now)).await.shows("Your account is erased");
        } else {
            let then = button["shows"].as_str().unwrap();
            press(id).await.shows(
                CHANGED_RULES.iter().find(|(old, _)| *old == then).map_or(then, |(_, now)| now),
            );
        }
    }
}

/// The bot shows each player's coins, scores and cup points as the released database has them.
pub async fn assert_whole(discord: &Discord, folder: &Path, schema: u32) {
    let mut old = SqliteConnection::connect(&format!("sqlite://{}/released.db", folder.display()))
        .await
        .unwrap();
    let score = |name: &str| {
        format!(
            "COALESCE((SELECT value FROM scores WHERE scores.player_id = id AND scores.name = '{name}'), 0)"
        )
    };
    let scores = match schema {
        1 => "duel_wins, duel_losses, battle_wins".to_owned(),
        _ => ["deed.duel_won", "duel_losses", "deed.battle_won"].map(score).join(", "),
    };
    let figures = format!(
        "SELECT id, coins, {scores}, COALESCE(points, 0) FROM players LEFT JOIN cup_points ON player_id = id"
    );
    let players: Vec<(u64, i64, i64, i64, i64, i64)> =
        sqlx::query_as(sqlx::AssertSqlSafe(figures)).fetch_all(&mut old).await.unwrap();
    assert!(players.iter().any(|player| player.5 > 0));
    for (who, coins, wins, losses, battles, points) in players {
        let profile = play(discord, who, "profile", &[]).await;
        assert!(profile.text().ends_with(&format!("Coins: {coins}")));
        let card = profile.message["attachments"][0]["description"].as_str().unwrap();
        for figure in [format!("{wins} won, {losses} lost"), format!("Warriors: {battles} battle")]
        {
            assert!(card.contains(&figure), "{card}");
        }
        let goals = play(discord, who, "achievements", &[]).await.text();
        assert!(wins == 0 || goals.contains(&format!("duels won · {wins}/5")), "{goals}");
        let place =
            if points > 0 { format!("with {points}.") } else { "not ranked yet".to_owned() };
        play(discord, who, "leaderboard", &[]).await.shows(&place);
    }
}

/// The player 900 was in the middle of a day, with much of its limits used.
pub async fn assert_the_day_goes_on(discord: &Discord, database: &Database, schema: u32) {
    if schema < 7 {
        return;
    }
    for (query, expected) in [
        ("SELECT amount FROM supplies WHERE player_id = 900", 7),
        ("SELECT SUM(region) FROM full_regions WHERE player_id = 900", 1 + 3),
        ("SELECT rating FROM ratings WHERE player_id = 900 AND board = 'wars'", 1100),
        (
            "SELECT COUNT(*) FROM players WHERE allowances LIKE '%ranked%ranked%ranked%' AND id = 900",
            1,
        ),
    ] {
        assert_eq!(database.number(query).await, expected, "{query}");
    }
    let daily = play(discord, 900, "daily", &[]).await;
    daily.shows("✅ Win a gym").shows("(5/12)").shows("❌ first duel").shows("✅ gym");
    assert_eq!(coins(discord, 900).await, 50);
    let stake = Event::with_options(900, "match", json!({ "anyone": true, "stake": 6 }));
    discord.ask(stake).await.shows("room for 5");
}

#[tokio::test]
async fn a_kill_during_the_migration_loses_nothing() {
    let discord = Discord::start().await;
    let folder = unpack(1).await;
    let mut db = open_database(folder.path()).await;
    let crowd =
        "WITH RECURSIVE n (id) AS (SELECT 1000 UNION ALL SELECT id + 1 FROM n WHERE id < 200000)
                 INSERT INTO players (id, name, stars) SELECT id, 'P', 1 FROM n";
    sqlx::raw_sql(crowd).execute(&mut db).await.unwrap();
    for (moment, millis) in
        [("copying the database", 0), ("migrating: step 1 of", 0), ("migrating: step 1 of", 300)]
    {
        let bot = Bot::spawn(&discord, &mut duelhall(folder.path()));
        eventually(moment, async || bot.log().contains(moment)).await;
        tokio::time::sleep(std::time::Duration::from_millis(millis)).await;
    }
    let bot = Bot::start(&discord, &mut duelhall(folder.path())).await;
    let stars = sqlx::query_scalar("SELECT COUNT(*) FROM deeds WHERE name = 'star'")
        .fetch_one(&mut db)
        .await;
    assert_eq!(stars.ok(), Some(199_001));
    replay(&discord, 1).await;
    bot.stop().await;
}

/// Whatever could be typed then can be typed now.
fn assert_still_offered(then: &Value, now: &[Value]) {
    let now = now
        .iter()
        .find(|now| now["name"] == then["name"])
        .unwrap_or_else(|| panic!("{} is gone", then["name"]));
    let list = |value: &Value| value.as_array().cloned().unwrap_or_default();
    assert_eq!(now["type"], then["type"]);
    assert!(now["min_value"].as_i64() <= then["min_value"].as_i64());
    assert!(
        ["max_value", "max_length"]
            .iter()
            .all(|limit| now[limit].is_null() || now[limit].as_i64() >= then[limit].as_i64())
    );
    for choice in list(&then["choices"]) {
        let is_it =
            |offered: &Value| ["name", "value"].iter().all(|part| offered[part] == choice[part]);
        assert!(list(&now["choices"]).iter().any(is_it), "{choice} is gone");
    }
    for option in list(&now["options"]).iter().filter(|option| option["required"] == true) {
        assert!(
            list(&then["options"])
                .iter()
                .any(|old| old["name"] == option["name"] && old["required"] == true)
        );
    }
    list(&then["options"])
        .iter()
        .for_each(|option| assert_still_offered(option, &list(&now["options"])));
}

#[tokio::test]
async fn every_released_database_command_and_button_still_works() {
    for schema in SCHEMAS {
        let discord = Discord::start().await;
        let folder = unpack(schema).await;
        let bot = Bot::start(&discord, &mut duelhall(folder.path())).await;
        eventually("the commands", async || !discord.state().registrations.is_empty()).await;
        let commands = discord.state().registrations[0].1.clone();
        read(schema, "commands.json")
            .iter()
            .for_each(|then| assert_still_offered(then, commands.as_array().unwrap()));
        call(folder.path(), &["audit"]).await.ends(0, "all is in order");
        assert_whole(&discord, folder.path(), schema).await;
        assert_the_day_goes_on(&discord, &Database::in_folder(folder.path()), schema).await;
        let migrations = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/migrations"));
        let was_migrated = (schema as usize) < migrations.unwrap().count();
        let copy = folder.path().join(format!("duelhall.db.schema-{schema}.bak"));
        assert_eq!(copy.exists(), was_migrated);
        replay(&discord, schema).await;
        bot.stop().await;
        call(folder.path(), &["audit"]).await.ends(0, "all is in order");
    }
}

#[tokio::test]
async fn a_veteran_of_the_first_release_plays_on_with_a_hosts_own_species() {
    let discord = Discord::start().await;
    let folder = unpack(1).await;
    let veteran = "UPDATE trainers SET level = 120; UPDATE pokemon SET bonus = 90, tags = '+ATK×55 +HP×66 -HP' WHERE player_id = 11";
    sqlx::raw_sql(veteran).execute(&mut open_database(folder.path()).await).await.unwrap();
    std::fs::write(folder.path().join("own.csv"), "Squirtle,Water\nHomebrew,Fire\n").unwrap();
    let bot = Bot::start(&discord, duelhall(folder.path()).env("SPECIES_FILE", "own.csv")).await;
    play(&discord, 11, "party", &[]).await.shows("**Charmander** +ATK×55 +HP×66 -HP");
    play(&discord, 10, "pokedex", &[]).await.shows("**1 of 2** caught");
    play(&discord, 10, "catch", &[]).await.shows("Turn 1");
    play(&discord, 10, "catch", &["Run", "Map"]).await.shows("level 120");
    play(&discord, 11, "catch", &["Auto"]).await.shows("Turn 1");
    play(&discord, 10, "match", &["Challenge"]).await.shows("Squirtle");
    bot.stop().await;
    call(folder.path(), &["audit"]).await.ends(0, "all is in order");
}
