//! What releases have offered and stored must keep working.
//!
//! Each folder in `fixtures/released` holds a database, the commands of that release, and buttons
//! from its messages with words that pressing them must show. Never change such a folder. For a new
//! schema, add its number to `SCHEMAS` and run `cargo test --test bot record -- --ignored`.

use std::path::PathBuf;

use serde_json::Value;

use super::*;

pub const SCHEMAS: [u32; 4] = [1, 7, 20, 26];
/// From this schema on, fixtures were recorded at the time at which every test starts.
const FIRST_ON_THE_TEST_CLOCK: u32 = 20;
/// Each pair holds the words that a button showed in its release, and the words that it shows now.
const CHANGED_WORDS: &[(&str, &str)] = &[
    // Wars between members cost no steel, and a wild Pokémon may be shiny.
    ("You have 70 steel", "locked in: 13 left"),
    ("A wild", " appears!"),
    // A server without a zone is first asked for its time.
    ("all on", "What time is it"),
    ("locked in: 10 left", "**Left** · 10 vs"),
    // A day's second raid was practice.
    ("The horn sounds", "this is tomorrow's"),
    // Other screens have changed.
    ("Who wins", "Predict"),
    ("2 of 64", "Players (2)"),
    ("1 of 64", "Players (1)"),
    // The rest were only reworded.
    ("one bet", "can bet once"),
    ("Sealed: 10 left", "**Left** · 10 vs"),
    ("Sealed", "Your plan is locked in"),
    ("Each side stakes 5", "Each player bets 5"),
    ("Your purse holds", "You now have"),
    ("richest", "Most coins earned"),
    ("Nothing was erased", "Nothing was deleted"),
    ("Your three", "Your team"),
    ("has confirmed", "confirmed and is offering"),
    ("A trade", "Pokémon trade"),
    ("Accepting forges", "spend steel to forge"),
    ("was cancelled", "was canceled"),
    ("Whom do you fancy", "Who will win the tournament"),
    ("takes the title", "chance to win the tournament is"),
    ("It is yours", "It's yours"),
    ("no such fight", "can't find that fight"),
    ("Europe/Berlin", "13:00 · Berlin"),
    ("The draw", "Bracket"),
];

/// These actions' buttons from schema 20 and before are no longer understood, and get the general answer.
const RETIRED_ACTIONS: &[&str] = &[
    "belt.edit",
    "poke.start",
    "rivals.fight",
    "ranch.release",
    "ranch.show",
    "ranch.tidy",
    "settings.cup",
    "setup.move",
    "tourney.remind",
];

pub fn fixture(schema: u32, name: &str) -> PathBuf {
    format!("{}/tests/fixtures/released/schema-{schema}/{name}", env!("CARGO_MANIFEST_DIR")).into()
}

fn read(schema: u32, name: &str) -> Vec<Value> {
    serde_json::from_slice(&std::fs::read(fixture(schema, name)).unwrap()).unwrap()
}

/// Returns a folder with a copy of the release's database, in which nothing has expired yet. A
/// second copy, `released.db`, is there to compare with.
pub async fn unpack(schema: u32) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    std::fs::copy(fixture(schema, "game.sqlite"), folder.path().join("duelhall.db")).unwrap();
    if schema < FIRST_ON_THE_TEST_CLOCK {
        bring_to_the_present(folder.path(), schema).await;
    }
    std::fs::copy(folder.path().join("duelhall.db"), folder.path().join("released.db")).unwrap();
    folder
}

async fn bring_to_the_present(folder: &Path, schema: u32) {
    let mut db = open_database(folder).await;
    let renew = "UPDATE challenges SET expires_at = unixepoch() + 900;
        UPDATE fights SET at = unixepoch();
        UPDATE cup_points SET week = (unixepoch() / 86400 + 3) / 7";
    let for_this_schema = match schema {
        1 => "UPDATE cup_houses SET week = (unixepoch() / 86400 + 3) / 7",
        _ => {
            "UPDATE cup_weeks SET week = (unixepoch() / 86400 + 3) / 7;
            UPDATE jobs SET due = unixepoch() + 900;
            UPDATE tournaments SET due = unixepoch() + 900;
            UPDATE matches SET due = unixepoch() + 900 WHERE due > 0;
            UPDATE memberships SET last_day = unixepoch() / 86400;
            UPDATE ledger SET at = unixepoch();
            INSERT INTO players (id, name, winnings_day, winnings)
                VALUES (900, 'Busy', unixepoch() / 86400, 195);
            INSERT INTO ledger VALUES (unixepoch(), 900, NULL, 50, 'daily');
            UPDATE players SET coins = 50 WHERE id = 900;
            INSERT INTO dailies VALUES (900, unixepoch() / 86400, 4);
            INSERT INTO quests VALUES (900, unixepoch() / 86400, 2, '[0,1,0]', 5);
            INSERT INTO cup_feats VALUES (900, 2, 'duel', unixepoch() / 86400, 0),
                (900, 2, 'gym', unixepoch() / 86400, 1);
            INSERT INTO tallies VALUES (900, 'ranked_duels', unixepoch() / 86400, '- abc123 -');
            INSERT INTO scores VALUES (900, 'lure_uses', 7), (900, 'full_regions', 10),
                (900, 'war_rating', 1100)"
        }
    };
    for script in [renew, for_this_schema] {
        let script = script.replace("unixepoch()", &OPENING_DAY.to_string());
        sqlx::raw_sql(sqlx::AssertSqlSafe(script)).execute(&mut db).await.unwrap();
    }
    db.close().await.unwrap();
}

pub async fn replay(discord: &Discord, schema: u32) {
    for button in read(schema, "buttons.json") {
        let by = button["by"].as_u64().unwrap();
        let id = button["id"].as_str().unwrap();
        let press = |id: &str| {
            discord
                .ask(Event::press(by, id, button["picked"].as_str(), 64).where_the_bot_may_post())
        };
        if id.starts_with("1:privacy.erase") {
            // This button's step holds the time at which the player asked to be erased.
            let now = OPENING_DAY;
            let asked_at = |time: i64| id.replace(id.split(':').nth(4).unwrap(), &time.to_string());
            press(&asked_at(now - 400)).await.shows("expired after 5 minutes");
            press(&asked_at(now)).await.shows("Your account is deleted");
        } else if schema <= 20 && RETIRED_ACTIONS.contains(&id.split(':').nth(1).unwrap()) {
            press(id).await.press(by, "What next");
        } else {
            let recorded = button["shows"].as_str().unwrap();
            let changed = CHANGED_WORDS.iter().find(|(old, _)| *old == recorded);
            let expected = changed.map_or(recorded, |(_, current)| current);
            press(id).await.shows(expected);
        }
    }
}

/// Asserts that the bot shows each player's coins, scores and cup points as the released database
/// has them.
pub async fn assert_whole(discord: &Discord, folder: &Path, schema: u32) {
    let url = format!("sqlite://{}/released.db", folder.display());
    let mut old = SqliteConnection::connect(&url).await.unwrap();
    let score = |name: &str| {
        format!(
            "COALESCE((SELECT value FROM scores
                WHERE scores.player_id = id AND scores.name = '{name}'), 0)"
        )
    };
    let stat = |name: &str| {
        let table = if schema > 20 { "stats" } else { "deeds" };
        format!(
            "COALESCE((SELECT times FROM {table}
                WHERE {table}.player_id = id AND {table}.name = '{name}'), 0)"
        )
    };
    let scores = match schema {
        1 => "duel_wins, duel_losses, battle_wins".to_owned(),
        7 => ["deed.duel_won", "duel_losses", "deed.battle_won"].map(score).join(", "),
        _ => ["duel_won", "duel_lost", "battle_won"].map(stat).join(", "),
    };
    let figures = format!(
        "SELECT id, coins, {scores}, COALESCE(points, 0)
        FROM players LEFT JOIN cup_points ON player_id = id"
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
        assert!(wins == 0 || goals.contains(&format!("duels won: {wins}/5")), "{goals}");
        let place = if points > 0 {
            format!("with a score of {points}.")
        } else {
            "isn't ranked yet".to_owned()
        };
        play(discord, who, "leaderboard", &[]).await.shows(&place);
    }
}

/// Asserts that player 900 can carry on with the day that `unpack` left half played, with many of
/// the daily limits used up.
pub async fn assert_the_day_goes_on(discord: &Discord, database: &Database, schema: u32) {
    if schema != 7 {
        return;
    }
    let ranked_allowances = "SELECT COUNT(*) FROM players
        WHERE allowances LIKE '%ranked%ranked%ranked%' AND id = 900";
    for (query, expected) in [
        ("SELECT amount FROM supplies WHERE player_id = 900", 7),
        ("SELECT SUM(region) FROM full_regions WHERE player_id = 900", 1 + 3),
        ("SELECT rating FROM ratings WHERE player_id = 900 AND board = 'wars'", 1100),
        (ranked_allowances, 1),
    ] {
        assert_eq!(database.number(query).await, expected, "{query}");
    }
    let daily = play(discord, 900, "daily", &[]).await;
    daily.shows("✅ Fight or catch a Pokémon").shows("(5/12)");
    assert_eq!(coins(discord, 900).await, 50);
    let stake = Event::with_options(900, "match", json!({ "anyone": true, "stake": 6 }));
    discord.ask(stake).await.shows("you have 5 left today");
}

#[tokio::test]
async fn a_kill_during_the_migration_loses_nothing() {
    let discord = Discord::start().await;
    let folder = unpack(1).await;
    let mut db = open_database(folder.path()).await;
    let crowd = "WITH RECURSIVE n (id) AS
            (SELECT 1000 UNION ALL SELECT id + 1 FROM n WHERE id < 200000)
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
    let count_stars = "SELECT COUNT(*) FROM stats WHERE name = 'star'";
    let stars = sqlx::query_scalar(count_stars).fetch_one(&mut db).await;
    assert_eq!(stars.ok(), Some(199_001));
    replay(&discord, 1).await;
    bot.stop().await;
}

/// Asserts that whatever could be typed into a released command or option can still be typed.
fn assert_still_offered(released: &Value, on_offer: &[Value]) {
    let Some(current) = on_offer.iter().find(|offered| offered["name"] == released["name"]) else {
        panic!("{} is gone", released["name"]);
    };
    let list = |value: &Value| value.as_array().cloned().unwrap_or_default();

    assert_eq!(current["type"], released["type"]);
    assert!(current["min_value"].as_i64() <= released["min_value"].as_i64());
    for limit in ["max_value", "max_length"] {
        assert!(current[limit].is_null() || current[limit].as_i64() >= released[limit].as_i64());
    }

    for choice in list(&released["choices"]) {
        let is_the_same =
            |offered: &Value| ["name", "value"].iter().all(|part| offered[part] == choice[part]);
        assert!(list(&current["choices"]).iter().any(is_the_same), "{choice} is gone");
    }

    let released_options = list(&released["options"]);
    let current_options = list(&current["options"]);
    for option in current_options.iter().filter(|option| option["required"] == true) {
        let was_required = |old: &Value| old["name"] == option["name"] && old["required"] == true;
        assert!(released_options.iter().any(was_required));
    }
    for option in &released_options {
        assert_still_offered(option, &current_options);
    }
}

#[tokio::test]
async fn every_released_database_command_and_button_still_works() {
    for schema in SCHEMAS {
        let discord = Discord::start().await;
        let folder = unpack(schema).await;
        let bot = Bot::start(&discord, &mut duelhall(folder.path())).await;
        eventually("the commands", async || !discord.state().registrations.is_empty()).await;
        let commands = discord.state().registrations[0].1.clone();
        for released in read(schema, "commands.json") {
            assert_still_offered(&released, commands.as_array().unwrap());
        }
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
    let veteran = "UPDATE trainers SET level = 120;
        UPDATE pokemon SET bonus = 90, tags = '+ATK×55 +HP×66 -HP' WHERE player_id = 11";
    sqlx::raw_sql(veteran).execute(&mut open_database(folder.path()).await).await.unwrap();
    std::fs::write(folder.path().join("own.csv"), "Squirtle,Water\nHomebrew,Fire\n").unwrap();
    let bot = Bot::start(&discord, duelhall(folder.path()).env("SPECIES_FILE", "own.csv")).await;
    play(&discord, 11, "party", &[]).await.shows("**Charmander** +ATK×55 +HP×66 -HP");
    play(&discord, 10, "pokedex", &[]).await.shows("**1 of 2** caught");
    play(&discord, 10, "catch", &[]).await.shows("Turn 1");
    play(&discord, 10, "catch", &["Run", "Map"]).await.shows("level 120");
    let auto = play(&discord, 11, "catch", &["Auto"]).await;
    // Auto either ends the fight, or pauses on its latest turn for a throw.
    if let Some(log) = auto.try_press(11, "Full log") {
        discord.ask(log).await.shows("Turn 1");
    } else {
        auto.shows("Turn ");
    }
    play(&discord, 10, "match", &["Challenge"]).await.shows("Squirtle");
    bot.stop().await;
    call(folder.path(), &["audit"]).await.ends(0, "all is in order");
}

#[tokio::test]
async fn a_trainer_at_level_1700_keeps_everything_and_may_begin_a_journey_anywhere() {
    let discord = Discord::start().await;
    let folder = unpack(7).await;
    // Player 10 is in a fight, which becomes a catch that waits for its release question.
    let veteran = "UPDATE trainers SET level = 1700,
            scene = json_object('Release',
                json_set(json_extract(scene, '$.Fight'), '$.end', 'Caught'))
            WHERE player_id = 10;
        INSERT OR REPLACE INTO scores VALUES (10, 'deed.star', 4200);
        WITH RECURSIVE n (slot) AS (SELECT 1 UNION ALL SELECT slot + 1 FROM n WHERE slot < 5)
        INSERT INTO pokemon (player_id, slot, id, species, element, hp, max_hp, bonus, tags)
            SELECT 10, slot, slot, 'Oddish', 'Grass', 1200, 1200, 1300, '+ATK×850' FROM n";
    sqlx::raw_sql(veteran).execute(&mut open_database(folder.path()).await).await.unwrap();
    let bot = Bot::start(&discord, &mut duelhall(folder.path())).await;
    let answered = play(&discord, 10, "catch", &["🔥 To the ranch"]).await;
    answered.shows("level 1700").shows("moves to your ranch");
    let question = play(&discord, 10, "explore", &["New journey", "Paldea", "Sprigatito"]).await;
    discord.ask(question.shows("level 1700").press(10, "Yes")).await.shows("Paldea, level 1");

    let database = Database::in_folder(folder.path());
    assert_eq!(database.number("SELECT COUNT(*) FROM ranch WHERE player_id = 10").await, 7);
    assert_eq!(database.number("SELECT COUNT(*) FROM ranch WHERE bonus = 1300").await, 5);
    let card = play(&discord, 10, "profile", &[]).await.message["attachments"][0]["description"]
        .to_string();
    assert!(card.contains("177 stars"), "{card}");
    bot.stop().await;
    call(folder.path(), &["audit"]).await.ends(0, "all is in order");
}

#[tokio::test]
async fn a_war_that_cost_steel_under_schema_1_gives_it_back_once() {
    let folder = unpack(1).await;
    let database = Database::in_folder(folder.path());
    let challengers = "player_id IN (SELECT challenger FROM challenges WHERE game = 'war')";
    database.run("UPDATE armories SET steel = 10").await;
    for _ in 0..2 {
        call(folder.path(), &["play"]).await.ends(0, "");
        assert_eq!(
            database.number(&format!("SELECT MAX(steel) FROM armories WHERE {challengers}")).await,
            40
        );
        assert_eq!(
            database
                .number(&format!("SELECT MAX(steel) FROM armories WHERE NOT {challengers}"))
                .await,
            10
        );
    }
}

#[tokio::test]
async fn champions_rivals_belts_and_cups_of_schema_20_carry_over() {
    let discord = Discord::start().await;
    let folder = unpack(20).await;
    let before = "INSERT INTO players (id, name) VALUES (901, 'user901'), (902, 'user902'), (903, 'user903');
        INSERT INTO duelists SELECT id, 1, CASE WHEN id = 902 THEN 902 END, (SELECT club_wizard FROM duelists)
            FROM players WHERE id > 900 AND id < 904;
        INSERT INTO wizards (id, player_id, name, color, max_health, attack, spells, wins, losses, build)
            SELECT id, id, CASE WHEN id = 903 THEN 'user903 II' ELSE 'Nimue' END, 'gold', 12, 11,
                (SELECT spells FROM wizards), 2, 1, '11.wild' FROM players WHERE id > 900 AND id < 904;
        INSERT INTO rivals SELECT id, 2, '5.twin', 1 FROM players WHERE id > 900 AND id < 904;
        WITH RECURSIVE n (id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n WHERE id < 12)
            INSERT INTO wizards (id, player_id, name, color, max_health, attack, spells)
            SELECT id, 902, 'W' || id, 'red', 20, 5, (SELECT spells FROM wizards) FROM n;
        INSERT OR REPLACE INTO belts VALUES (2, 'war', NULL, 'en', NULL, '10.10', 5, 7, NULL);
        INSERT INTO cup_weeks (server_id, week, language, gryffindor, slytherin) VALUES (77, 9, 'en', 101, 100)";
    sqlx::raw_sql(before).execute(&mut open_database(folder.path()).await).await.unwrap();
    let bot = Bot::start(&discord, &mut duelhall(folder.path())).await;
    let database = Database::in_folder(folder.path());

    play(&discord, 901, "wizard champion", &[]).await.shows("Nimue").shows("11 attack");
    play(&discord, 901, "wizard champion", &["Rivals"])
        .await
        .shows("Rival 3 of 12")
        .shows("5 attack");
    play(&discord, 902, "wizard champion", &[]).await.shows("Others have seen this build");
    play(&discord, 902, "wizard list", &[]).await.shows("13");
    assert!(
        !play(&discord, 903, "wizard champion", &[]).await.shows("11 attack").text().contains("II")
    );
    for (query, expected) in [
        ("SELECT COUNT(*) FROM wizards WHERE player_id IN (901, 903)", 0),
        ("SELECT wins FROM wizards WHERE id = 902", 2),
        ("SELECT defenses FROM belts WHERE server_id = 2 AND game = 'war'", 7),
        ("SELECT 100 * gryffindor + slytherin FROM cup_weeks WHERE server_id = 77", 1110),
    ] {
        assert_eq!(database.number(query).await, expected, "{query}");
    }
    bot.stop().await;
    call(folder.path(), &["audit"]).await.ends(0, "all is in order");
}
