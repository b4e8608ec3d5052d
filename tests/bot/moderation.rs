//! These tests cover what the host of a public bot does about players and servers.

use super::*;

async fn block(discord: &Discord, member: u64) {
    let block = Event::with_options(ANN, "moderate block", json!({ "member": user(member) }));
    discord.ask(block.at_home_in(2)).await.shows("can no longer play");
}

#[tokio::test]
async fn a_banned_player_can_only_ask_for_their_data_even_with_a_new_account() {
    let (discord, _bot, folder) = scene(&[]).await;
    let host = async |args: &[&str]| call(folder.path(), args).await;
    play(&discord, BOB, "daily", &[]).await;
    let stake = json!({ "anyone": true, "stake": 5 });
    discord.ask(Event::with_options(BOB, "match", stake)).await;
    host(&["ban", "player", "102"]).await.ends(0, "is now banned");
    host(&["player", "102"]).await.ends(0, "Coins: 45");
    host(&["stats"]).await.ends(0, "Banned player 102");
    for event in [
        Event::command(BOB, "daily"),
        Event::command(BOB, "setup").in_server(3),
        Event::command(BOB, "duel").in_a_direct_message(),
    ] {
        discord.ask(event).await.shows("has banned you");
    }
    play(&discord, BOB, "privacy delete", &["Delete everything"]).await.shows("is deleted");
    play(&discord, BOB, "daily", &[]).await.shows("has banned you");
    host(&["unban", "player", "102"]).await.ends(0, "no longer banned");
    Clock::of(folder.path()).skip(DAY);
    play(&discord, BOB, "daily", &[]).await.shows("You collect");
    host(&["audit"]).await.ends(0, "all is in order");
}

#[tokio::test]
async fn a_banned_server_has_no_games_and_no_posts_and_its_members_play_elsewhere() {
    let (discord, _bot, folder) = scene(&[]).await;
    let host = async |args: &[&str]| call(folder.path(), args).await;
    let (database, clock) = (Database::in_folder(folder.path()), Clock::of(folder.path()));
    speaking_first::set_up(&discord, 2, "UTC").await;
    speaking_first::catch_up(&database, &clock).await;
    host(&["ban", "server", "2"]).await.ends(0, "is now banned");
    for who in [ANN, BOB] {
        play(&discord, who, "daily", &[]).await.shows("turned it off in this server");
        discord.ask(Event::command(who, "daily").in_server(3)).await.shows("You collect");
    }
    clock.skip(6 * HOUR);
    speaking_first::catch_up(&database, &clock).await;
    assert_eq!(discord.state().posts.len(), 1);
    host(&["unban", "server", "2"]).await.ends(0, "no longer banned");
    play(&discord, ANN, "profile", &[]).await.shows("Coins: 45");
}

#[tokio::test]
async fn the_stats_count_who_was_active_lately_in_servers_or_outside_them() {
    let (discord, _bot, folder) = scene(&[]).await;
    play(&discord, ANN, "daily", &[]).await;
    Clock::of(folder.path()).skip(10 * DAY);
    discord.ask(Event::command(BOB, "daily").in_server(3)).await;
    Clock::of(folder.path()).skip(DAY);
    discord.ask(Event::command(CAT, "daily").in_a_direct_message()).await;
    let stats = call(folder.path(), &["stats"]).await.out;
    let figures: Vec<&str> = stats.lines().skip(1).flat_map(str::split_whitespace).collect();
    assert_eq!(figures, ["Players", "1", "2", "3", "3", "Servers", "0", "1", "2", "2"]);
}

#[tokio::test]
async fn erase_reaches_somebody_who_never_played_and_succeeds_beside_a_long_reader() {
    let (discord, bot, folder) = scene(&[]).await;
    block(&discord, BOB).await;
    bot.stop().await;
    let mut reader = open_database(folder.path()).await;
    sqlx::raw_sql("BEGIN; SELECT * FROM players").execute(&mut reader).await.unwrap();
    for id in ["101", "102"] {
        call(folder.path(), &["erase", id]).await.ends(0, "Erased");
    }
    let nameless = "SELECT COUNT(*) FROM blocks WHERE player_id IS NULL AND name IS NULL";
    assert_eq!(Database::in_folder(folder.path()).number(nameless).await, 1);
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn erase_asks_first_in_a_terminal() {
    let (discord, _bot, folder) = scene(&[]).await;
    play(&discord, ANN, "daily", &[]).await;
    for (answer, code, outcome) in [("\n", 1, "nothing was erased"), ("y\n", 0, "Erased")] {
        let mut terminal = Command::new("script");
        let erase = format!("{} erase 101", env!("CARGO_BIN_EXE_duelhall"));
        terminal.current_dir(folder.path()).args(["-qec", &erase, "/dev/null"]).env_clear();
        finish(&mut terminal, answer.as_bytes())
            .await
            .ends(code, "the account of user101, with 45 coins")
            .ends(code, outcome);
    }
}

#[tokio::test]
async fn a_server_is_forgotten_a_month_after_it_removed_the_bot_unless_people_still_play_there() {
    let (discord, _bot, folder) = scene(&[]).await;
    let (database, clock) = (Database::in_folder(folder.path()), Clock::of(folder.path()));
    block(&discord, BOB).await;
    discord.ask(Event::command(CAT, "settings").at_home_in(3)).await;
    discord.state().is_kicked = true;
    let absent = "SELECT COUNT(*) FROM servers WHERE absent_since > 0";
    clock.skip(DAY);
    eventually("the review", async || database.number(absent).await == 2).await;

    clock.skip(20 * DAY);
    discord.ask(Event::command(CAT, "daily").in_server(3)).await;
    let later = clock.now() + 11 * DAY;
    speaking_first::catch_up(&database, &clock).await;
    assert_eq!(database.number("SELECT COUNT(*) FROM blocks").await, 1);
    eventually("the server to be forgotten", async || {
        // The trusted time would need a day of ticks to follow such a jump.
        clock.set(clock.now().max(later) + DAY);
        database.run(&format!("UPDATE clock SET trusted = {later}")).await;
        tokio::time::sleep(std::time::Duration::from_millis(300)).await;
        database.number("SELECT COUNT(*) FROM blocks").await == 0
    })
    .await;
    assert_eq!(database.number("SELECT SUM(id) FROM servers").await, 3);
}
