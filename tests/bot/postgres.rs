//! Against the throw-away server that `.ci/run` starts. Without one these fail rather than pass.

use futures_util::future::join_all;
use sqlx::{AssertSqlSafe, PgConnection};

use super::*;

/// The URL of a new, empty database.
async fn database(name: &str) -> String {
    let server =
        std::env::var("DUELHALL_TEST_POSTGRES").expect("DUELHALL_TEST_POSTGRES names no server");
    let name = format!("{name}_{}", std::process::id());
    let mut admin = PgConnection::connect(&server).await.unwrap();
    sqlx::query(AssertSqlSafe(format!("CREATE DATABASE {name}")))
        .execute(&mut admin)
        .await
        .unwrap();
    let mut url = reqwest::Url::parse(&server).unwrap();
    url.set_path(&name);
    url.into()
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn two_processes_lose_no_update_and_spend_no_coin_twice() {
    let (discord, folder, url) =
        (Discord::start().await, tempfile::tempdir().unwrap(), database("shards").await);
    let bots = ["0/2", "1/2"].map(|shards| {
        Bot::spawn(
            &discord,
            duelhall(folder.path()).env("DATABASE_URL", &url).env("SHARDS", shards),
        )
    });
    eventually("both shards", async || discord.state().sessions == 2).await;
    assert_eq!(discord.state().registrations.len(), 1);
    let on_both = async |event: Event, times: u64| {
        join_all((0..times).map(|n| discord.ask(event.clone().stamped(0).on_shard(n % 2)))).await
    };
    let showing = |calls: Vec<Call>, words: &str| {
        calls.iter().filter(|call| call.text().contains(words)).count()
    };

    assert_eq!(showing(on_both(Event::command(ANN, "daily"), 8).await, "You collect"), 1);
    for who in [ANN, BOB] {
        discord
            .ask(Event::with_options(
                who,
                "wizard custom",
                json!({ "name": "W", "color": "red", "attack": 9 }),
            ))
            .await;
    }
    let challenges =
        on_both(Event::with_options(ANN, "duel", json!({ "opponent": user(BOB), "stake": 20 })), 8)
            .await;
    assert_eq!((showing(challenges.clone(), "A challenge!"), coins(&discord, ANN).await), (2, 5));
    let accept = challenges.iter().find_map(|call| call.try_press(BOB, "Accept")).unwrap();
    assert_eq!(showing(on_both(accept, 8).await, "already been fought"), 7);
    assert_eq!(showing(on_both(Event::command(ANN, "duel"), 20).await, "wins the duel"), 20);

    let mut db = PgConnection::connect(&url).await.unwrap();
    let duels = sqlx::query_scalar("SELECT duel_wins + duel_losses FROM players WHERE id = 101")
        .fetch_one(&mut db)
        .await;
    assert_eq!(duels.ok(), Some(21_i64));
    let is_encrypted = "SELECT bool_and(ssl) FROM pg_stat_ssl JOIN pg_stat_activity USING (pid) WHERE datname = current_database() AND client_port > 0";
    assert_eq!(sqlx::query_scalar(is_encrypted).fetch_one(&mut db).await.ok(), Some(true));

    sqlx::query("UPDATE challenges SET expires_at = 0").execute(&mut db).await.unwrap();
    eventually("a sweep to refund", async || {
        coins(&discord, ANN).await + coins(&discord, BOB).await == 70
    })
    .await;
    for bot in bots {
        bot.stop().await;
    }
    finish(duelhall(folder.path()).arg("audit").env("DATABASE_URL", &url), b"")
        .await
        .ends(0, "70 coins");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_restart_of_the_database_is_survived() {
    let control = async |action: &str| {
        let pg_ctl =
            std::env::var("DUELHALL_TEST_PG_CTL").expect("DUELHALL_TEST_PG_CTL names no command");
        finish(Command::new("sh").args(["-c", &format!("{pg_ctl} {action}")]), b"")
            .await
            .ends(0, "");
    };
    let (discord, bot, _folder) =
        scene(&[("DATABASE_URL", &database("restart").await), ("METRICS_ADDR", "127.0.0.1:0")])
            .await;
    let fight = play(&discord, ANN, "catch", &["Squirtle", "Tackle"]).await;
    control("stop").await;
    assert_eq!(hosting::fetch(&bot, "/healthz").await, (503, "the database is down\n".into()));
    discord.ask(fight.press(ANN, "Tackle")).await.shows("Sorry");
    control("start").await;
    discord.ask(fight.press(ANN, "Tackle")).await.shows("Turn 1").shows("Turn 2");
    eventually("health", async || hosting::fetch(&bot, "/healthz").await.0 == 200).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn an_imported_game_is_whole_and_plays_on() {
    let (discord, folder, url) =
        (Discord::start().await, released::unpack(1).await, database("import").await);
    let import = async || {
        finish(
            duelhall(folder.path())
                .args(["import", "sqlite://duelhall.db"])
                .env("DATABASE_URL", &url),
            b"",
        )
        .await
    };
    let audit = call(folder.path(), &["audit"]).await;
    import().await.ends(0, "  pokemon: ").ends(0, &audit.out);
    import().await.ends(1, "already holds a game");
    let bot = Bot::start(&discord, duelhall(folder.path()).env("DATABASE_URL", &url)).await;
    released::replay(&discord, 1).await;
    bot.stop().await;
}
