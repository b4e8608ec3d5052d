//! These tests cover a host's copies of a SQLite game: making, restoring, moving and protecting them.

use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;

use super::*;

const ZELDA: u64 = 0x1122_3344_5566_7788;

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for path in folder.read_dir().into_iter().flatten().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            files.extend(files_in(&path));
        } else if path.to_string_lossy().contains("duelhall.db") {
            files.push(path);
        }
    }
    files.sort();
    files
}

fn copies(folder: &Path, prefix: &str) -> Vec<PathBuf> {
    let mut all = files_in(&folder.join("duelhall.db.backups"));
    all.retain(|path| path.file_name().unwrap().to_string_lossy().starts_with(prefix));
    all.retain(|path| path.extension().unwrap() == "db");
    all
}

/// Returns the files that hold Zelda's name, or her id in any of the forms that SQLite uses.
fn files_with_zelda(folder: &Path) -> Vec<PathBuf> {
    let sevens = (0..8).rev().map(|place| (ZELDA >> (8 + 7 * place)) as u8 | 0x80);
    let as_a_key: Vec<u8> = sevens.chain([ZELDA as u8]).collect();
    let traces =
        [b"Zelda".to_vec(), ZELDA.to_string().into_bytes(), ZELDA.to_be_bytes().into(), as_a_key];
    let mut files = files_in(folder);
    files.retain(|path| {
        // Another process reads the file, because closing it here would drop this test's own locks.
        let bytes = Command::new("cat").arg(path).output().unwrap().stdout;
        traces.iter().any(|trace| bytes.windows(trace.len()).any(|window| window == trace))
    });
    files
}

async fn zelda_plays(discord: &Discord) {
    let wizard = json!({ "name": "Zelda", "house": "slytherin" });
    discord.ask(Event::with_options(ZELDA, "wizard create", wizard)).await;
    play(discord, ZELDA, "duel", &[]).await;
}

async fn zelda_leaves(discord: &Discord) {
    play(discord, ZELDA, "privacy delete", &["Delete everything"]).await.shows("is deleted");
}

async fn next_day(bot: &Bot, folder: &Path) {
    let backups = || bot.log().matches("made and verified").count();
    let before = backups();
    Clock::of(folder).skip(DAY);
    eventually("the day's backup", async || backups() > before).await;
}

#[tokio::test]
async fn the_bot_keeps_a_week_of_private_backups_and_an_erased_account_leaves_them_all() {
    let discord = Discord::start().await;
    let folder = released::unpack(20).await;
    let folder = folder.path();
    let everyone = std::fs::Permissions::from_mode(0o644);
    std::fs::set_permissions(folder.join("duelhall.db"), everyone).unwrap();
    let bot = Bot::start(&discord, &mut duelhall(folder)).await;
    eventually("the first backup", async || bot.log().contains("made and verified")).await;
    zelda_plays(&discord).await;
    next_day(&bot, folder).await;
    call(folder, &["backup", "duelhall.db.own"]).await.ends(0, "Copied");
    for file in files_in(folder) {
        assert_eq!(file.metadata().unwrap().permissions().mode() & 0o077, 0, "{file:?}");
    }
    std::fs::remove_file(folder.join("duelhall.db.own")).unwrap();

    zelda_leaves(&discord).await;
    let latest = copies(folder, "daily").pop().unwrap();
    eventually("the wipe", async || files_with_zelda(folder) == [latest.clone()]).await;
    assert!(folder.join("duelhall.db.schema-20.bak").exists());
    for _ in 0..7 {
        next_day(&bot, folder).await;
    }
    assert_eq!(copies(folder, "daily").len(), 7);
    assert_eq!(files_with_zelda(folder), [""; 0].map(PathBuf::from));
    assert!(!folder.join("duelhall.db.schema-20.bak").exists());
    bot.stop().await;
}

#[tokio::test]
#[ignore = "takes long"]
async fn a_large_file_loses_an_erased_id_at_a_quiet_time_or_else_within_two_days() {
    for is_busy in [false, true] {
        let (discord, bot, folder) = scene(&[]).await;
        let (database, clock) = (Database::in_folder(folder.path()), Clock::of(folder.path()));
        zelda_plays(&discord).await;
        let ballast = "CREATE TABLE ballast AS SELECT zeroblob(34000000);
            PRAGMA wal_checkpoint(TRUNCATE)";
        database.run(ballast).await;
        zelda_leaves(&discord).await;
        let list = folder.path().join("duelhall.db.backups/erased.json");
        eventually("the list of erasures", async || list.exists()).await;
        assert_eq!(database.number("SELECT COUNT(*) FROM traces").await, 1, "moves are going on");
        if is_busy {
            let later = clock.now() + 37 * HOUR;
            database.run(&format!("INSERT INTO receipts VALUES ({}, {later})", i64::MAX)).await;
            clock.set(later);
        } else {
            clock.skip(180);
        }
        eventually("the rewrite", async || {
            database.number("SELECT COUNT(*) FROM traces").await == 0
        })
        .await;
        play(&discord, ANN, "daily", &[]).await.shows("You collect");
        bot.stop().await;
        assert!(files_with_zelda(folder.path()).iter().all(|file| !file.ends_with("duelhall.db")));
    }
}

#[tokio::test]
async fn a_restore_is_refused_beside_the_bot_ignores_a_stale_log_and_keeps_what_it_replaces() {
    let (discord, bot, folder) = scene(&[]).await;
    let folder = folder.path();
    let fight = play(&discord, ANN, "catch", &["Squirtle", "Tackle"]).await;
    call(folder, &["backup", "copy.db"]).await.ends(0, "copy.db");
    call(folder, &["backup", "duelhall.db"]).await.ends(1, "exists already");
    discord.ask(fight.press(ANN, "Run")).await;
    play(&discord, BOB, "daily", &[]).await;
    call(folder, &["restore", "copy.db"]).await.ends(1, "the bot is running");
    let mut second = Bot::spawn(&discord, &mut duelhall(folder));
    assert_eq!(second.exit().await.code(), Some(1));
    assert!(second.log().contains("another bot is running"));

    drop(bot);
    assert!(folder.join("duelhall.db-wal").metadata().unwrap().len() > 0);
    std::fs::write(folder.join("notes.txt"), "These are not a game. ".repeat(50)).unwrap();
    call(folder, &["restore", "notes.txt"]).await.ends(1, "nothing was restored");
    call(folder, &["restore", "copy.db"]).await.ends(0, "is kept for a week");
    call(folder, &["audit"]).await.ends(0, "1 player with 25 coins");
    let bot = Bot::start(&discord, &mut duelhall(folder)).await;
    discord.ask(fight.press(ANN, "Tackle")).await.shows("Turn 2");
    bot.stop().await;
    assert!(!folder.join("duelhall.db-wal").exists(), "a clean stop leaves no log");

    let replaced = copies(folder, "replaced").remove(0);
    let mut reader = open_database(folder).await;
    sqlx::raw_sql("SELECT * FROM players").execute(&mut reader).await.unwrap();
    call(folder, &["restore", replaced.to_str().unwrap()]).await.ends(1, "another program");
    reader.close().await.unwrap();
    call(folder, &["restore", replaced.to_str().unwrap()]).await.ends(0, "Restored");
    call(folder, &["audit"]).await.ends(0, "2 players with 70 coins");
}

#[tokio::test]
async fn an_erased_account_stays_erased_however_a_backup_comes_back_and_a_new_one_stays() {
    let (discord, bot, folder) = scene(&[]).await;
    let folder = folder.path();
    let live = folder.join("duelhall.db");
    play(&discord, ANN, "daily", &[]).await;
    next_day(&bot, folder).await;
    zelda_plays(&discord).await;
    call(folder, &["backup", "before.db"]).await.ends(0, "Copied");
    zelda_leaves(&discord).await;
    next_day(&bot, folder).await;
    play(&discord, ZELDA, "daily", &[]).await;
    call(folder, &["backup", "after.db"]).await.ends(0, "Copied");
    bot.stop().await;

    std::fs::remove_file(&live).unwrap();
    call(folder, &["play"]).await.ends(1, "its backups show that it held a game");
    call(folder, &["restore", "before.db"]).await.ends(0, "Erased again 1 account");
    assert!(!files_with_zelda(folder).contains(&live));
    call(folder, &["audit"]).await.ends(0, "1 player with");

    std::fs::copy(folder.join("before.db"), &live).unwrap();
    call(folder, &["play"]).await.ends(0, "Erased again 1 account");
    call(folder, &["restore", "after.db"]).await.ends(0, "Restored");
    call(folder, &["player", &ZELDA.to_string()]).await.ends(0, "Coins: 45");

    Clock::of(folder).skip(400 * DAY);
    call(folder, &["restore", "before.db"]).await.ends(1, "over a year old");
    call(folder, &["restore", "--yes", "after.db"]).await.ends(0, "Restored");
}

#[tokio::test]
async fn an_older_releases_copy_is_restored_as_it_is_and_never_mixed_with_a_stale_log() {
    let discord = Discord::start().await;
    let folder = released::unpack(20).await;
    let folder = folder.path();
    let bot = Bot::start(&discord, &mut duelhall(folder)).await;
    play(&discord, ANN, "daily", &[]).await;
    drop(bot);
    std::fs::copy(folder.join("duelhall.db.schema-20.bak"), folder.join("duelhall.db")).unwrap();
    call(folder, &["play"]).await.ends(1, "belongs to the game that it replaced");
    call(folder, &["restore", "duelhall.db"]).await.ends(0, "Restored");
    let version = "SELECT MAX(version) FROM _sqlx_migrations";
    assert_eq!(Database::in_folder(folder).number(version).await, 20);
}

#[tokio::test]
async fn a_bot_whose_file_is_swapped_answers_no_more_moves_and_saves_what_it_can() {
    for (swap, is_rescued) in [
        ("mv copy.db duelhall.db", true),
        ("rm duelhall.db", true),
        ("rm duelhall.db-wal", true),
        ("cp copy.db duelhall.db", false),
    ] {
        let (discord, mut bot, folder) = scene(&[]).await;
        let folder = folder.path();
        play(&discord, ANN, "daily", &[]).await;
        call(folder, &["backup", "copy.db"]).await.ends(0, "Copied");
        play(&discord, BOB, "daily", &[]).await;
        assert!(
            Command::new("sh").args(["-c", swap]).current_dir(folder).status().unwrap().success()
        );
        let mut late = discord.send(Event::command(CAT, "daily"));
        assert_eq!(bot.exit().await.code(), Some(1), "{swap}");
        assert!(late.so_far().iter().all(|call| !call.text().contains("You collect")), "{swap}");
        assert!(bot.log().contains("the bot has stopped"), "{}", bot.log());
        if swap.contains("copy.db") {
            call(folder, &["audit"]).await.ends(0, "1 player with 45 coins");
        }
        if is_rescued {
            let rescued = copies(folder, "rescued").remove(0);
            call(folder, &["restore", rescued.to_str().unwrap()]).await.ends(0, "Restored");
            call(folder, &["audit"]).await.ends(0, "2 players with 90 coins");
        }
    }
}

#[tokio::test]
async fn an_import_is_refused_beside_the_bot_and_then_takes_the_old_file_out_of_use() {
    let (discord, bot, folder) = scene(&[]).await;
    let folder = folder.path();
    play(&discord, ANN, "daily", &[]).await;
    let import = async || {
        let mut command = duelhall(folder);
        command.env("DATABASE_URL", "sqlite://new.db").args(["import", "sqlite://duelhall.db"]);
        finish(&mut command, b"").await
    };
    import().await.ends(1, "the bot is running");
    bot.stop().await;
    import().await.ends(0, "1 player with 45 coins").ends(0, "out of use");
    for command in [&["erase", "101"][..], &["play"], &["check"]] {
        call(folder, command).await.ends(1, "has moved to the SQLite file new.db");
    }
    assert_eq!(copies(folder, "daily"), [""; 0].map(PathBuf::from));
    call(folder, &["restore", "duelhall.db"]).await.ends(1, "undoes all play and all erasures");
    call(folder, &["restore", "--yes", "duelhall.db"]).await.ends(0, "Restored");
    call(folder, &["player", "101"]).await.ends(0, "Coins: 45");
}

#[tokio::test]
async fn a_restored_game_keeps_its_bans_and_is_the_one_that_an_import_takes_out_of_use() {
    let (discord, bot, folder) = scene(&[]).await;
    let folder = folder.path();
    zelda_plays(&discord).await;
    play(&discord, ANN, "daily", &[]).await;
    call(folder, &["backup", "copy.db"]).await.ends(0, "Copied");
    bot.stop().await;
    call(folder, &["ban", "player", "101"]).await.ends(0, "now banned");
    call(folder, &["ban", "server", "7"]).await.ends(0, "now banned");
    call(folder, &["restore", "copy.db"]).await.ends(0, "that it lacked: 2");
    call(folder, &["stats"]).await.ends(0, "Banned player 101").ends(0, "Banned server 7");

    call(folder, &["erase", &ZELDA.to_string()]).await.ends(0, "Erased");
    call(folder, &["backup", "later.db"]).await.ends(0, "Copied");
    call(folder, &["restore", "later.db"]).await.ends(0, "Restored");
    let import = async |from: &str, to: &str| {
        let mut command = duelhall(folder);
        command.env("DATABASE_URL", to).args(["import", &format!("sqlite://{from}")]);
        finish(&mut command, b"").await
    };
    let replaced = copies(folder, "replaced").remove(0);
    import(replaced.to_str().unwrap(), "sqlite://old.db").await.ends(0, "1 player with");
    import("duelhall.db", "sqlite::memory:").await.ends(1, "would lose the game");
    import("duelhall.db", "sqlite://new.db").await.ends(0, "out of use");
}
