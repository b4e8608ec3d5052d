//! These tests use the throw-away PostgreSQL server that `.ci/run` starts. Without a server, they
//! fail rather than pass.

use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicU32};

use futures_util::future::join_all;
use sqlx::{AssertSqlSafe, PgConnection};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::tcp::{OwnedReadHalf, OwnedWriteHalf};

use super::kills::UnderFire;
use super::*;

/// Creates an empty database, and returns its URL.
async fn database(name: &str) -> String {
    Database::on_postgres(name).await.url().to_owned()
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn groups_in_separate_servers_hardly_ever_conflict_and_a_rush_queues_up() {
    let discord = Discord::start().await;
    let folder = tempfile::tempdir().unwrap();
    let database = Database::on_postgres("groups").await;
    let mut bots = Vec::new();
    for shards in ["0/2", "1/2"] {
        let mut command = duelhall(folder.path());
        command.env("DATABASE_URL", database.url()).env("SHARDS", shards);
        bots.push(Bot::start(&discord, &mut command).await);
    }
    let answers = play_in_six_groups(&discord, 2, 15).await.len() as i64;
    let lobby = play(&discord, ANN, "tournament", &[]).await;
    join_all((1000..1064).map(|who| discord.ask(lobby.press(who, "Join")))).await;
    assert_eq!(database.number("SELECT COUNT(*) FROM entrants").await, 64);
    for bot in bots {
        bot.stop().await;
    }
    let rollbacks = database.rollbacks().await;
    assert!(100 * rollbacks < 5 * (answers + 64), "{rollbacks} rollbacks in {answers} answers");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn two_processes_lose_no_update_and_spend_no_coin_twice() {
    let discord = Discord::start().await;
    let folder = tempfile::tempdir().unwrap();
    let url = database("shards").await;
    let bots = ["0/2", "1/2"].map(|shards| {
        let mut command = duelhall(folder.path());
        command.env("DATABASE_URL", &url).env("SHARDS", shards);
        Bot::spawn(&discord, &mut command)
    });
    eventually("both shards", async || discord.state().sessions == 2).await;
    eventually("the commands", async || discord.state().registrations.len() == 1).await;
    let on_both = async |event: Event, times: u64| {
        join_all((0..times).map(|n| discord.ask(event.clone().stamped(0).on_shard(n % 2)))).await
    };
    let showing = |calls: Vec<Call>, words: &str| {
        calls.iter().filter(|call| call.text().contains(words)).count()
    };

    assert_eq!(showing(on_both(Event::command(ANN, "daily"), 8).await, "You collect"), 1);
    for who in [ANN, BOB] {
        let wizard = json!({ "name": "W", "color": "red", "attack": 9 });
        discord.ask(Event::with_options(who, "wizard custom", wizard)).await;
    }
    let terms = json!({ "opponent": user(BOB), "stake": 20 });
    let challenges = on_both(Event::with_options(ANN, "duel", terms), 8).await;
    assert_eq!(showing(challenges.clone(), "A challenge!"), 2);
    assert_eq!(coins(&discord, ANN).await, 5);
    let accept = challenges.iter().find_map(|call| call.try_press(BOB, "Accept")).unwrap();
    assert_eq!(showing(on_both(accept, 8).await, "already been played"), 7);
    assert_eq!(showing(on_both(Event::command(ANN, "duel"), 20).await, "wins the duel"), 20);

    let mut db = PgConnection::connect(&url).await.unwrap();
    let count_duels = "SELECT CAST(SUM(times) AS BIGINT) FROM stats
        WHERE player_id = 101 AND name IN ('duel_won', 'duel_lost')";
    let duels = sqlx::query_scalar(count_duels).fetch_one(&mut db).await;
    assert_eq!(duels.ok(), Some(21_i64));
    let is_encrypted = "SELECT bool_and(ssl) FROM pg_stat_ssl JOIN pg_stat_activity USING (pid)
        WHERE datname = current_database() AND client_port > 0";
    assert_eq!(sqlx::query_scalar(is_encrypted).fetch_one(&mut db).await.ok(), Some(true));

    Clock::of(folder.path()).skip(3600);
    let sum_quests = "SELECT CAST(COALESCE(SUM(amount), 0) AS BIGINT) FROM ledger
        WHERE reason = 'quest' AND player_id IS NOT NULL";
    let from_quests: i64 = sqlx::query_scalar(sum_quests).fetch_one(&mut db).await.unwrap();
    // Two welcome gifts and the daily coins make 70, and the quests depend on the day.
    let total = 70 + from_quests;
    eventually("a job to refund", async || {
        coins(&discord, ANN).await + coins(&discord, BOB).await == total
    })
    .await;
    for bot in bots {
        bot.stop().await;
    }
    finish(duelhall(folder.path()).arg("audit").env("DATABASE_URL", &url), b"")
        .await
        .ends(0, &format!("{total} coins"));
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_restart_of_the_database_is_survived() {
    let control = async |action: &str| {
        let pg_ctl =
            std::env::var("DUELHALL_TEST_PG_CTL").expect("DUELHALL_TEST_PG_CTL names no command");
        let script = format!("{pg_ctl} {action}");
        finish(Command::new("sh").args(["-c", &script]), b"").await.ends(0, "");
    };
    let url = database("restart").await;
    let variables = [("DATABASE_URL", url.as_str()), ("METRICS_ADDR", "127.0.0.1:0")];
    let (discord, bot, _folder) = scene(&variables).await;
    let fight = play(&discord, ANN, "catch", &["Squirtle", "Tackle"]).await;
    control("stop").await;
    assert_eq!(hosting::fetch(&bot, "/healthz").await, (503, "the database is down\n".into()));
    discord.ask(fight.press(ANN, "Tackle")).await.shows("Sorry");
    control("start").await;
    discord.ask(fight.press(ANN, "Tackle")).await.shows("Turn 2");
    eventually("health", async || hosting::fetch(&bot, "/healthz").await.0 == 200).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn an_imported_game_is_whole_and_plays_on() {
    let discord = Discord::start().await;
    let folder = released::unpack(1).await;
    let url = database("import").await;
    let import = async || {
        let mut command = duelhall(folder.path());
        command.args(["import", "sqlite://duelhall.db"]).env("DATABASE_URL", &url);
        finish(&mut command, b"").await
    };
    import().await.ends(1, "older release");
    call(folder.path(), &["play"]).await.ends(0, "migrated the database");
    let audit = call(folder.path(), &["audit"]).await;
    import().await.ends(0, "  pokemon: ").ends(0, &audit.out);
    import().await.ends(1, "has moved to the PostgreSQL database");
    let bot = Bot::start(&discord, duelhall(folder.path()).env("DATABASE_URL", &url)).await;
    released::replay(&discord, 1).await;
    bot.stop().await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_bot_on_a_database_that_was_imported_elsewhere_stores_no_more_moves() {
    let url = database("retired").await;
    let (discord, _bot, folder) = scene(&[("DATABASE_URL", &url)]).await;
    play(&discord, ANN, "daily", &[]).await;
    let mut statements = sqlx::PgConnection::connect(&url).await.unwrap();
    // PgBouncer tells prepared statements apart by their text alone.
    let latest = "SELECT query FROM pg_stat_activity WHERE datname = current_database()
        AND query LIKE '%SELECT%' AND pid <> pg_backend_pid()";
    let texts: Vec<String> = sqlx::query_scalar(latest).fetch_all(&mut statements).await.unwrap();
    assert!(
        !texts.is_empty() && texts.iter().all(|text| text.starts_with("/* schema ")),
        "{texts:?}"
    );

    call(folder.path(), &["import", &url]).await.ends(0, "1 player with 45 coins");
    play(&discord, BOB, "daily", &[]).await.shows("went wrong");
    let strict = url.replace("sslmode=require", "sslmode=verify-full");
    let mut check = duelhall(folder.path());
    finish(check.env("DATABASE_URL", strict).arg("audit"), b"")
        .await
        .ends(1, "add sslrootcert=FILE");
}

/// Creates the tables of a released schema, and fills them with the rows of its SQLite fixture.
async fn copy_to_postgres(folder: &Path, schema: u32, url: &str) {
    let migrations = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/migrations")).unwrap();
    let mut files: Vec<_> = migrations.map(|entry| entry.unwrap().path()).collect();
    files.sort();
    let text: String = files[..schema as usize]
        .iter()
        .map(|file| std::fs::read_to_string(file).unwrap())
        .collect();
    let statements: Vec<&str> =
        text.split(";\n").filter(|statement| !statement.contains("-- SQLite only")).collect();
    let postgres = Database::Postgres(url.to_owned());
    postgres.run(&statements.join(";\n")).await;
    let versions = format!(
        "CREATE TABLE _sqlx_migrations (version BIGINT PRIMARY KEY, description TEXT NOT NULL,
            installed_on TIMESTAMPTZ NOT NULL DEFAULT now(), success BOOLEAN NOT NULL,
            checksum BYTEA NOT NULL, execution_time BIGINT NOT NULL);
        INSERT INTO _sqlx_migrations VALUES ({schema}, 'hall', now(), TRUE, '', 0)"
    );
    postgres.run(&versions).await;

    let mut old = open_database(folder).await;
    // In the order of their creation, a table comes after those that it refers to.
    let list_tables = "SELECT name FROM sqlite_master
        WHERE type = 'table' AND name <> '_sqlx_migrations' ORDER BY rowid";
    let tables: Vec<String> = sqlx::query_scalar(list_tables).fetch_all(&mut old).await.unwrap();
    for table in &tables {
        let quote_columns = "SELECT group_concat('quote(' || name || ')', ' || '','' || ')
            FROM pragma_table_info($1)";
        let quoted: String =
            sqlx::query_scalar(quote_columns).bind(table).fetch_one(&mut old).await.unwrap();
        let inserts =
            format!("SELECT 'INSERT INTO {table} VALUES (' || {quoted} || ');' FROM {table}");
        let inserts: Vec<String> =
            sqlx::query_scalar(AssertSqlSafe(inserts)).fetch_all(&mut old).await.unwrap();
        postgres.run(&inserts.concat()).await;
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn the_database_of_every_release_migrates_whole() {
    for schema in released::SCHEMAS {
        let discord = Discord::start().await;
        let folder = released::unpack(schema).await;
        let url = database(&format!("released_{schema}")).await;
        copy_to_postgres(folder.path(), schema, &url).await;
        let bot = Bot::start(&discord, duelhall(folder.path()).env("DATABASE_URL", &url)).await;
        released::assert_whole(&discord, folder.path(), schema).await;
        released::assert_the_day_goes_on(&discord, &Database::Postgres(url.clone()), schema).await;
        released::replay(&discord, schema).await;
        bot.stop().await;
        let audit =
            finish(duelhall(folder.path()).arg("audit").env("DATABASE_URL", &url), b"").await;
        audit.ends(0, "all is in order");
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_tournament_pays_once_while_two_processes_are_killed_at_every_stage() {
    let url = database("tournament").await;
    game_night::play_under_fire(UnderFire::with_two_processes(url).await).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_trade_that_is_killed_doubles_and_loses_nothing() {
    let url = database("trade").await;
    trading::trade_under_fire(UnderFire::with_two_processes(url).await).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn each_scheduled_post_and_prize_happens_once_with_two_processes() {
    let url = database("week").await;
    speaking_first::a_week_under_fire(UnderFire::with_two_processes(url).await).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_raid_of_200_pays_once_with_two_processes() {
    raiding::raids_under_fire(UnderFire::with_two_processes(database("raids").await).await).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn sealed_belt_challenges_are_fought_once_with_two_processes() {
    crate::belts::belts_under_fire(UnderFire::with_two_processes(database("belts").await).await)
        .await;
}

/// Passes bytes between the bot and the database, and lets a test silence the open connections.
struct Relay {
    url: String,
    /// Raising this number silences every connection that is open at the time.
    era: Arc<AtomicU32>,
    /// When this is set, the era ends right after the next move's COMMIT has been passed on.
    fails_at_commit: Arc<AtomicBool>,
}

async fn relay(url: &str) -> Relay {
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let mut url = reqwest::Url::parse(url).unwrap();
    let server = url.port().unwrap();
    url.set_port(Some(listener.local_addr().unwrap().port())).unwrap();
    url.set_query(Some("sslmode=disable"));
    let relay = Relay { url: url.into(), era: Arc::default(), fails_at_commit: Arc::default() };
    let era = relay.era.clone();
    let trap = relay.fails_at_commit.clone();
    let pass = move |mut from: OwnedReadHalf, mut to: OwnedWriteHalf| {
        let era = era.clone();
        let trap = trap.clone();
        tokio::spawn(async move {
            let era_at_start = era.load(SeqCst);
            let mut bytes = vec![0; 1 << 16];
            let mut is_a_move = false;
            // A statement's text is sent only once, and after that its name stands for it.
            let mut receipts_statement: Option<String> = None;
            while let Ok(length @ 1..) = from.read(&mut bytes).await {
                if era.load(SeqCst) != era_at_start {
                    std::future::pending::<()>().await;
                }
                let text = String::from_utf8_lossy(&bytes[..length]);
                if let Some((before, _)) =
                    text.split_once("INSERT INTO receipts (id, at) VALUES ($1, $2) ")
                {
                    let name = &before[before.rfind("sqlx_s_").unwrap()..];
                    receipts_statement = name.split_inclusive('\0').next().map(str::to_owned);
                }
                is_a_move = (is_a_move && !text.contains("BEGIN"))
                    || receipts_statement.as_ref().is_some_and(|name| text.contains(name));
                if is_a_move && text.contains("COMMIT") && trap.swap(false, SeqCst) {
                    era.fetch_add(1, SeqCst);
                }
                to.write_all(&bytes[..length]).await.ok();
            }
        })
    };
    tokio::spawn(async move {
        while let Ok((client, _)) = listener.accept().await {
            let database = tokio::net::TcpStream::connect(("127.0.0.1", server)).await.unwrap();
            let (from_client, to_client) = client.into_split();
            let (from_database, to_database) = database.into_split();
            pass(from_client, to_database);
            pass(from_database, to_client);
        }
    });
    relay
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn connections_that_go_silent_cost_no_lane_and_an_unanswered_commit_is_settled() {
    let relay = relay(&database("silent").await).await;
    let (discord, _bot, folder) = scene(&[("DATABASE_URL", &relay.url)]).await;
    relay.fails_at_commit.store(true, SeqCst);
    play(&discord, ANN, "daily", &[]).await.shows("You collect 20 coins! You now have 45.");
    assert_eq!(relay.era.load(SeqCst), 1);
    assert_eq!(coins(&discord, ANN).await, 45);

    relay.fails_at_commit.store(true, SeqCst);
    let mut grant = duelhall(folder.path());
    grant.env("DATABASE_URL", &relay.url).args(["grant", "101", "5"]);
    finish(&mut grant, b"").await.ends(0, "now has 50 coins");
    assert_eq!(relay.era.load(SeqCst), 2);
    assert_eq!(coins(&discord, ANN).await, 50);

    for first in [200, 300] {
        join_all((first..first + 12).map(|who| play(&discord, who, "catch", &["Squirtle"]))).await;
        relay.era.fetch_add(1, SeqCst);
        let dailies = (first..first + 12).map(|who| play(&discord, who, "daily", &[]));
        for answer in join_all(dailies).await {
            answer.shows("You collect");
        }
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn check_fails_for_a_role_that_cannot_create_tables() {
    let folder = tempfile::tempdir().unwrap();
    let url = database("meek").await;
    let role = format!("meek_{}", std::process::id());
    let grants = format!("CREATE ROLE {role} LOGIN; REVOKE CREATE ON SCHEMA public FROM PUBLIC");
    Database::Postgres(url.clone()).run(&grants).await;
    let mut url = reqwest::Url::parse(&url).unwrap();
    url.set_username(&role).unwrap();
    let check =
        finish(duelhall(folder.path()).arg("check").env("DATABASE_URL", url.as_str()), b"").await;
    check.ends(1, "FAIL  Database: cannot create a table").ends(1, "permission denied");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn two_processes_divide_ten_thousand_jobs_and_share_discords_limit() {
    let discord = Discord::start().await;
    let folder = tempfile::tempdir().unwrap();
    let database = Database::on_postgres("divided").await;
    let mut bots = Vec::new();
    for shards in ["0/2", "1/2"] {
        let mut command = duelhall(folder.path());
        command.env("DATABASE_URL", database.url()).env("SHARDS", shards);
        bots.push(
            Bot::start(&discord, command.env("RUST_LOG", "info,duelhall::service::jobs=debug"))
                .await,
        );
    }
    let morning = OPENING_DAY + 21 * HOUR;
    let ids = "FROM generate_series(100, 10099) AS id";
    let script = format!(
        "INSERT INTO servers (id, betting, stake_cap, channel_id) SELECT id, 1, 100, id {ids};
        INSERT INTO scheduled_posts SELECT id, 'morning', 127, 512, 0 {ids} WHERE id < 400;
        INSERT INTO jobs (kind, thing, due, attempts) SELECT 'morning', id, {morning}, 0 {ids};
        ANALYZE"
    );
    database.run(&script).await;
    Clock::of(folder.path()).set(morning);
    for left in (0..10).rev().map(|thousands| 1000 * thousands) {
        let due = format!("SELECT COUNT(*) FROM jobs WHERE due <= {morning}");
        eventually("the jobs", async || database.number(&due).await <= left).await;
    }
    eventually("the posts", async || discord.state().posts.len() >= 300).await;

    let runs: Vec<usize> =
        bots.iter().map(|bot| bot.log().matches("ran the job morning").count()).collect();
    assert!(runs[0] + runs[1] == 10_000 && runs.iter().all(|&count| count > 2000), "{runs:?}");
    let posts = &discord.state().posts;
    let channels: std::collections::HashSet<u64> =
        posts.iter().map(|(channel, _)| *channel).collect();
    assert_eq!((posts.len(), channels.len()), (300, 300));
    assert!(
        posts.windows(51).all(|run| run[50].1.at - run[0].1.at > std::time::Duration::from_secs(1))
    );
}
