//! What releases have offered and stored must keep working.
//!
//! Each folder in `fixtures/released` holds a database, the commands of that release, and buttons
//! from its messages with words that pressing them must show. Never change one. For a new schema,
//! raise `LATEST` and run `cargo test --test bot record -- --ignored`.

use std::path::PathBuf;

use serde_json::Value;

use super::*;

const LATEST: u32 = 1;
/// What a button showed under a rule that has changed, and what it shows now. Wars between members
/// cost no steel.
const CHANGED_RULES: [(&str, &str); 1] = [("You have 70 steel", "Sealed: 13 left")];

fn fixture(schema: u32, name: &str) -> PathBuf {
    format!("{}/tests/fixtures/released/schema-{schema}/{name}", env!("CARGO_MANIFEST_DIR")).into()
}

fn read(schema: u32, name: &str) -> Vec<Value> {
    serde_json::from_slice(&std::fs::read(fixture(schema, name)).unwrap()).unwrap()
}

/// A copy of the database in which nothing has expired yet.
pub async fn unpack(schema: u32) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    std::fs::copy(fixture(schema, "game.sqlite"), folder.path().join("duelhall.db")).unwrap();
    let mut db = open_database(folder.path()).await;
    let renew =
        "UPDATE challenges SET expires_at = unixepoch() + 900; UPDATE fights SET at = unixepoch();
                 UPDATE cup_points SET week = (unixepoch() / 86400 + 3) / 7;
                 UPDATE cup_houses SET week = (unixepoch() / 86400 + 3) / 7";
    sqlx::raw_sql(renew).execute(&mut db).await.unwrap();
    db.close().await.unwrap();
    folder
}

pub async fn replay(discord: &Discord, schema: u32) {
    for button in read(schema, "buttons.json") {
        let (by, id) = (button["by"].as_u64().unwrap(), button["id"].as_str().unwrap());
        let press = |id: &str| discord.ask(Event::press(by, id, button["picked"].as_str(), 64));
        let answer = press(id).await;
        if id.starts_with("1:privacy.erase") {
            // Its step is the time of asking, which is long past.
            answer.shows("more than five minutes old");
            let now = std::time::UNIX_EPOCH.elapsed().unwrap().as_secs();
            press(&format!("1:privacy.erase:{by}:0:{now}:")).await.shows("Your account is erased");
        } else {
            let then = button["shows"].as_str().unwrap();
            answer.shows(
                CHANGED_RULES.iter().find(|(old, _)| *old == then).map_or(then, |(_, now)| now),
            );
        }
    }
}

/// The bot shows each player's coins, scores and cup points as this database of schema 1 has them.
pub async fn assert_whole(discord: &Discord, folder: &Path, file: &str) {
    let mut old =
        SqliteConnection::connect(&format!("sqlite://{}/{file}", folder.display())).await.unwrap();
    let figures =
        "SELECT id, coins, duel_wins, duel_losses, battle_wins, COALESCE(points, 0) FROM players
                   LEFT JOIN cup_points ON player_id = id";
    let players: Vec<(u64, i64, i64, i64, i64, i64)> =
        sqlx::query_as(figures).fetch_all(&mut old).await.unwrap();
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

#[tokio::test]
async fn a_kill_during_the_migration_loses_nothing() {
    let (discord, folder) = (Discord::start().await, unpack(1).await);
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
    let stars = sqlx::query_scalar("SELECT COUNT(*) FROM scores WHERE name = 'stars'")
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
    assert!(list(&then["choices"]).iter().all(|choice| list(&now["choices"]).contains(choice)));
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
    for schema in 1..=LATEST {
        let (discord, folder) = (Discord::start().await, unpack(schema).await);
        let bot = Bot::start(&discord, &mut duelhall(folder.path())).await;
        eventually("the commands", async || !discord.state().registrations.is_empty()).await;
        let commands = discord.state().registrations[0].1.clone();
        read(schema, "commands.json")
            .iter()
            .for_each(|then| assert_still_offered(then, commands.as_array().unwrap()));
        call(folder.path(), &["audit"]).await.ends(0, "all is in order");
        assert_whole(&discord, folder.path(), &format!("duelhall.db.schema-{schema}.bak")).await;
        replay(&discord, schema).await;
        bot.stop().await;
        call(folder.path(), &["audit"]).await.ends(0, "all is in order");
    }
}

#[tokio::test]
#[ignore = "records a new fixture"]
async fn record() {
    std::fs::create_dir(fixture(LATEST, "")).expect("a released fixture is never recorded again");
    let (discord, bot, folder) = scene(&[]).await;
    let buttons = leave_games_in_progress(&discord).await;
    call(folder.path(), &["backup", fixture(LATEST, "game.sqlite").to_str().unwrap()])
        .await
        .ends(0, "Copied");
    let commands = discord.state().registrations[0].1.as_array().unwrap().clone();
    for (name, items) in [("buttons.json", buttons), ("commands.json", commands)] {
        let lines: Vec<String> = items.iter().map(Value::to_string).collect();
        std::fs::write(fixture(LATEST, name), format!("[\n{}\n]\n", lines.join(",\n"))).unwrap();
    }
    bot.stop().await;
}

/// Returns a button of every action, in an order in which all can be pressed.
async fn leave_games_in_progress(discord: &Discord) -> Vec<Value> {
    let mut buttons = Vec::new();
    let mut keep = |call: &Call, by: u64, label: &str, shows: &str| {
        let data = &call.press(by, label).body["data"];
        buttons.push(json!({ "by": by, "id": data["custom_id"], "picked": data["values"][0], "shows": shows }));
    };
    let ask = |who, command, options| discord.ask(Event::with_options(who, command, options));
    let against = |who| json!({ "opponent": user(who) });

    keep(&play(discord, 1, "duel", &[]).await, 1, "Slytherin", "wins the duel");
    keep(&play(discord, 2, "duel", &["Gryffindor"]).await, 2, "Duel again", "wins the duel");
    for (who, name) in [(3, "Spare"), (3, "Twin"), (4, "Twin")] {
        ask(
            who,
            "wizard custom",
            json!({ "name": name, "color": "teal", "attack": 9, "spells": "Zap 2, Fizz 0" }),
        )
        .await;
    }
    keep(&play(discord, 3, "wizard list", &[]).await, 3, "Spare", "now duels for you");
    let challenge = ask(3, "duel", json!({ "opponent": user(4), "stake": 10 })).await;
    discord.ask(discord.ask(challenge.press(5, "Back")).await.press(5, "5 coins")).await;
    keep(&challenge, 6, "Back", "one bet");
    keep(&discord.ask(challenge.press(6, "Back")).await, 6, "10 coins", "Bet placed");
    keep(&challenge, 4, "Accept", "let's be friends");
    keep(&ask(3, "duel", against(7)).await, 7, "Decline", "declines the duel");
    keep(&ask(3, "duel", against(7)).await, 3, "Cancel", "cancels the duel");
    let mut duel = discord.send(ask(3, "duel", against(8)).await.press(8, "Accept"));
    let mut frame = duel.next().await;
    keep(&frame, 8, "Whole log", "wins the duel");
    while !frame.text().contains("wins the duel") {
        frame = duel.next().await;
    }
    keep(&frame, 8, "Keep", "wishes to join");
    keep(&frame, 8, "Rematch", "A challenge!");

    keep(&play(discord, 9, "catch", &[]).await, 9, "Bulbasaur", "A wild");
    keep(&play(discord, 10, "catch", &["Squirtle", "Tackle"]).await, 10, "Water Gun", "Turn 2");
    keep(&play(discord, 11, "catch", &["Charmander", "Tackle", "Run"]).await, 11, "Map", "level 1");
    keep(&play(discord, 11, "party", &[]).await, 11, "🔥 Heal", "fully healed");

    keep(&play(discord, 12, "battle", &["Forge"]).await, 12, "Forge", " battles ");
    keep(&ask(13, "battle", against(14)).await, 13, "Forge", "steps forward");
    ask(15, "warrior create", json!({ "name": "Jim", "weapon": "Axe", "strength": 40 })).await;
    keep(&ask(15, "battle", against(16)).await, 16, "Accept", "**Jim** defeats");
    let picker = play(discord, 17, "war", &["Split", "Left 10"]).await;
    keep(&picker, 17, "Middle 7", "**Right** 13");
    keep(&picker, 17, "Seal", "Sealed: 10 left");
    let muster = ask(18, "war", json!({ "opponent": user(19), "stake": 5 })).await;
    let mut sealed = discord.send(discord.ask(muster.press(18, "Split")).await.press(18, "Seal"));
    sealed.next().await;
    let declaration = sealed.next().await;
    keep(&declaration, 19, "Accept", "Each side stakes 5");
    keep(&discord.ask(declaration.press(19, "Accept")).await, 19, "Seal", "Sealed");

    play(discord, 20, "war", &["Split", "Seal"]).await;
    for who in [2, 11, 12, 20] {
        keep(&play(discord, who, "replay", &[]).await, who, "Verify", " vs ");
    }
    let help = play(discord, 2, "help", &[]).await;
    keep(&help, 2, "Daily", "You collect");
    keep(&help, 2, "⚔️ Warriors", "Steel");
    keep(&play(discord, 2, "leaderboard", &[]).await, 2, "Coins", "richest");
    let question = play(discord, 21, "privacy delete", &[]).await;
    keep(&question, 21, "Keep", "Nothing was erased");
    keep(&question, 21, "Erase", "account is erased");
    buttons
}

#[tokio::test]
async fn a_veteran_of_the_first_release_plays_on_with_a_hosts_own_species() {
    let (discord, folder) = (Discord::start().await, unpack(1).await);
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
