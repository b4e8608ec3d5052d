//! These tests cover what a host does: set up, watch, back up and restore.

use super::*;

#[tokio::test]
async fn without_a_token_it_says_how_to_get_one_and_creates_nothing() {
    let folder = tempfile::tempdir().unwrap();
    call(folder.path(), &[]).await.ends(2, "Reset Token").ends(2, "duelhall play");
    call(folder.path(), &["check"]).await.ends(1, "FAIL  Discord").ends(1, "will be created");
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[tokio::test]
async fn an_env_file_from_notepad_works_and_a_bad_token_is_named() {
    let discord = Discord::start().await;
    let folder = tempfile::tempdir().unwrap();
    let text = format!(
        "\u{feff}DISCORD_TOKEN = \"Bot {TOKEN} \"\r\nDISCORD_API_URL={}\r\n",
        discord.origin
    );
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    std::fs::write(folder.path().join(".env.txt"), utf16).unwrap();
    let with_stand_in = || {
        let mut command = duelhall(folder.path());
        command.env("DISCORD_API_URL", &discord.origin);
        command
    };
    finish(with_stand_in().arg("check"), b"").await.ends(0, "the token is that of Duelhall");
    finish(with_stand_in().env("DISCORD_TOKEN", "wrong"), b"")
        .await
        .ends(1, "does not accept DISCORD_TOKEN");
    assert!(discord.state().identifies.is_empty());
}

#[tokio::test]
async fn each_bad_setting_is_named_with_its_cause() {
    let discord = Discord::start().await;
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("bad.csv"), "Seel;Water\nOnix;Gras").unwrap();
    let closed_port = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    for (name, value, cause) in [
        ("DATABASE_URL", "mysql://x", "must start with sqlite://"),
        ("DATABASE_URL", "sqlite://nowhere/game.db", "the folder nowhere does not exist"),
        ("DATABASE_URL", "sqlite://bad.csv", "not a database"),
        (
            "DATABASE_URL",
            &format!("postgres://ann:secret@{closed_port}/hall"),
            "Connection refused",
        ),
        ("SHARDS", "0-8/8", "no shard 8"),
        ("PLAYER_RATE_LIMIT", "-1", "PLAYER_RATE_LIMIT is not a whole number"),
        ("DISCORD_GUILD_ID", "0", "DISCORD_GUILD_ID is not the id"),
        ("SPECIES_FILE", "bad.csv", "line 2: the type of Onix"),
        ("SPRITE_URL", "sprites/{number}", "SPRITE_URL"),
        ("PICTURES", "none", "PICTURES is not animated, still or off"),
        ("METRICS_ADDR", "9090", "METRICS_ADDR"),
    ] {
        let mut bot = Bot::spawn(&discord, duelhall(folder.path()).env(name, value));
        assert_eq!(bot.exit().await.code(), Some(1), "{name}: {}", bot.log());
        assert!(bot.log().contains(cause), "{name}: {}", bot.log());
    }
}

#[tokio::test]
async fn the_tests_clock_moves_the_game_and_their_dice_repeat() {
    let folder = tempfile::tempdir().unwrap();
    let mut seeds = Vec::new();
    for _ in 0..2 {
        let mut command = duelhall_in_real_time(folder.path());
        command.env("DATABASE_URL", "sqlite::memory:").arg("play");
        let game = finish(&mut command, b"/duel\n1\n/replay\nverify\n").await.out;
        seeds.push(game.split_whitespace().find(|word| word.len() >= 64).unwrap().to_owned());
    }
    assert_ne!(seeds[0], seeds[1], "without the tests' seed, the dice are fresh");

    let mut duels = Vec::new();
    for _ in 0..2 {
        let (discord, _bot, folder) = scene(&[]).await;
        duels.push(play(&discord, ANN, "duel", &["Gryffindor"]).await.text());
        play(&discord, BOB, "daily", &[]).await.shows("You collect 20");
        Clock::of(folder.path()).skip(86_400);
        play(&discord, BOB, "daily", &[]).await.shows("You collect 22");
    }
    assert_eq!(duels[0], duels[1]);
}

#[tokio::test]
async fn one_server_and_no_sprites_are_honored() {
    let (discord, bot, _folder) = scene(&[("DISCORD_GUILD_ID", "2"), ("SPRITE_URL", "")]).await;
    assert_eq!(discord.state().registrations[0].0, "guilds/2/commands");
    let fight = play(&discord, ANN, "catch", &["Squirtle"]).await;
    assert!(fight.message["embeds"][0]["thumbnail"].is_null());
    bot.stop().await;
}

#[tokio::test]
async fn the_audit_finds_a_planted_breach_and_a_newer_database_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    call(folder.path(), &["audit"]).await.ends(1, "no such file");
    finish(duelhall(folder.path()).arg("play"), b"/daily\n").await.ends(0, "You collect");
    let mut db = open_database(folder.path()).await;
    sqlx::query("UPDATE players SET coins = 999").execute(&mut db).await.unwrap();
    call(folder.path(), &["audit"]).await.ends(1, "BREACH: the purse differs from the ledger");
    let make_newer = "UPDATE _sqlx_migrations SET version = version + 1000";
    sqlx::query(make_newer).execute(&mut db).await.unwrap();
    call(folder.path(), &["play"]).await.ends(1, "newer release");
}

pub async fn fetch(bot: &Bot, path: &str) -> (u16, String) {
    let log = bot.log();
    let address = log.split_once("/healthz on ").unwrap().1.lines().next().unwrap();
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let response = client.get(format!("http://{address}{path}")).send().await.unwrap();
    (response.status().as_u16(), response.text().await.unwrap())
}

#[tokio::test]
async fn metrics_count_and_health_follows_the_gateway() {
    let (discord, bot, _folder) = scene(&[("METRICS_ADDR", "127.0.0.1:0")]).await;
    play(&discord, ANN, "daily", &[]).await;
    play(&discord, ANN, "replay", &[]).await;
    eventually("health", async || fetch(&bot, "/healthz").await.0 == 200).await;
    let (_, metrics) = fetch(&bot, "/metrics").await;
    for line in [
        r#"duelhall_requests_total{command="daily",outcome="done"} 1"#,
        r#"duelhall_requests_total{command="replay",outcome="refused"} 1"#,
        "duelhall_answer_seconds_count 2",
        "duelhall_shards_connected 1",
    ] {
        assert!(metrics.contains(line), "{metrics}");
    }
    discord.state().rejects_with = Some(4009);
    discord.cut_the_gateway();
    eventually("an alarm", async || {
        fetch(&bot, "/healthz").await == (503, "the gateway is down\n".into())
    })
    .await;
    bot.stop().await;
}

#[tokio::test]
async fn an_emptied_database_beside_its_log_is_refused_and_left_alone() {
    let (discord, bot, folder) = scene(&[]).await;
    play(&discord, ANN, "daily", &[]).await;
    drop(bot);
    std::fs::write(folder.path().join("duelhall.db"), "").unwrap();
    for command in ["play", "check"] {
        call(folder.path(), &[command]).await.ends(1, "that it held a game");
    }
    assert!(folder.path().join("duelhall.db-wal").metadata().unwrap().len() > 0);
}

#[tokio::test]
async fn the_start_names_its_database_and_no_slip_in_the_settings_begins_another_game() {
    let folder = tempfile::tempdir().unwrap();
    let env_file = folder.path().join(".env");
    std::fs::write(&env_file, "DATABSE_URL=sqlite://ours.db\n").unwrap();
    for command in ["check", "play"] {
        call(folder.path(), &[command]).await.ends(1, "DATABSE_URL in .env is not a setting");
    }
    std::fs::write(&env_file, "DATABASE_URL=sqlite://ours.db\nTZ=UTC").unwrap();
    let path = folder.path().canonicalize().unwrap().join("ours.db");
    for words in ["Began a new game", "Opened the game"] {
        finish(duelhall(folder.path()).env("DATABASE_URL", "").arg("play"), b"")
            .await
            .ends(0, &format!("{words} in the SQLite file {}", path.display()))
            .ends(0, "are ignored: TZ");
    }
    assert!(!folder.path().join("duelhall.db").exists());
}

#[tokio::test]
async fn another_programs_database_is_left_untouched() {
    for tables in [
        "CREATE TABLE invoices (id INT)",
        "CREATE TABLE players (id INT); CREATE TABLE _sqlx_migrations (version BIGINT);
            INSERT INTO _sqlx_migrations VALUES (3)",
    ] {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("duelhall.db");
        std::fs::write(&file, "").unwrap();
        Database::in_folder(folder.path()).run(tables).await;
        let before = std::fs::read(&file).unwrap();
        for command in ["play", "check"] {
            call(folder.path(), &[command]).await.ends(1, "another program's tables");
        }
        assert!(std::fs::read(&file).unwrap() == before);
    }
}

#[tokio::test]
async fn the_terminal_runs_its_own_jobs_and_none_of_a_real_servers() {
    let (discord, bot, folder) = scene(&[]).await;
    let database = Database::in_folder(folder.path());
    discord.ask(Event::with_options(ANN, "match", json!({ "anyone": true }))).await;
    bot.stop().await;
    finish(duelhall(folder.path()).arg("play"), b"/match anyone:true\n").await;
    assert_eq!(database.number("SELECT COUNT(*) FROM challenges").await, 2);
    Clock::of(folder.path()).skip(DAY);
    call(folder.path(), &["play", "--seed", "1"]).await;
    assert_eq!(database.number("SELECT SUM(server_id) FROM challenges").await, 2);
}

#[tokio::test]
async fn a_server_that_has_the_commands_without_the_bot_is_given_the_invite_link() {
    let (discord, _bot, folder) = scene(&[]).await;
    discord.state().is_kicked = true;
    let setup = discord.ask(Event::command(ANN, "setup").at_home_in(2)).await;
    let refusal = discord.ask(setup.press(ANN, "Turn it all on").at_home_in(2)).await;
    for screen in [&setup, &refusal] {
        screen.shows("I'm not a member here").shows("scope=bot+applications.commands");
    }

    let check = async |variables: &[(&str, &str)]| {
        let mut command = duelhall(folder.path());
        command.env("DISCORD_API_URL", &discord.origin).env("DISCORD_TOKEN", TOKEN);
        finish(command.envs(variables.iter().copied()).arg("check"), b"").await
    };
    check(&[("DISCORD_GUILD_ID", "2")]).await.ends(1, "not the bot itself").ends(1, "client_id=1");
    let install =
        json!({ "0": { "oauth2_install_params": { "scopes": ["applications.commands"] } } });
    discord.state().portal.push(("integration_types_config", install));
    check(&[]).await.ends(1, "add the scope \"bot\"").ends(1, "client_id=1");
}
