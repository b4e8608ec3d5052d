//! These tests cause trouble with the process, the wire and the disk.

use std::time::Duration;

use super::kills::{Moment, UnderFire};
use super::*;

#[tokio::test]
async fn kill_9_at_any_moment_loses_no_answered_move_and_leaves_none_half_done() {
    let (discord, mut bot, folder) = scene(&[]).await;
    for round in 0..6 {
        let players = 1000 * (round + 1)..1000 * (round + 1) + 200;
        let mut exchanges: Vec<(u64, Exchange)> =
            players.map(|who| (who, discord.send(Event::command(who, "daily")))).collect();
        let (first, mut exchange) = exchanges.remove(round as usize * 25);
        exchange.answer().await;
        drop(bot);
        bot = Bot::start(&discord, &mut duelhall(folder.path())).await;
        let mut db = open_database(folder.path()).await;
        let find_paid = "SELECT id FROM players WHERE coins = 45";
        let paid: Vec<i64> = sqlx::query_scalar(find_paid).fetch_all(&mut db).await.unwrap();
        let answered = exchanges.iter_mut().filter_map(|(who, exchange)| {
            exchange.so_far().iter().any(|call| call.text().contains("You collect")).then_some(*who)
        });
        assert!(answered.chain([first]).all(|who| paid.contains(&(who as i64))));
        let everyone: i64 =
            sqlx::query_scalar("SELECT COUNT(*) FROM players").fetch_one(&mut db).await.unwrap();
        assert_eq!(everyone, paid.len() as i64);
    }
    call(folder.path(), &["audit"]).await.ends(0, "all is in order");
}

#[tokio::test]
async fn a_move_that_is_killed_is_stored_after_its_commit_and_not_before() {
    let mut game = UnderFire::on_sqlite().await;
    for (moment, purse) in [(Moment::BeforeTheCommit, 25), (Moment::AfterTheCommit, 45)] {
        game.kill_during(&Event::command(ANN, "daily"), moment).await;
        assert_eq!(coins(&game.discord, ANN).await, purse);
    }
    game.assert_sound().await;
}

#[tokio::test]
async fn sigterm_and_ctrl_c_finish_what_is_in_flight() {
    for signal in ["TERM", "INT"] {
        let (discord, mut bot, folder) = scene(&[]).await;
        let lock = Database::in_folder(folder.path()).lock().await;
        let mut daily = discord.send(Event::command(ANN, "daily"));
        assert_eq!(daily.next().await.route, Route::Callback(5));
        bot.signal(signal);
        eventually("the bot to begin stopping", async || bot.log().contains("stopping")).await;
        lock.release().await;
        daily.next().await.shows("You collect");
        assert!(bot.exit().await.success());
    }
}

#[tokio::test]
async fn a_slow_database_defers_and_a_late_refusal_is_still_private() {
    let (discord, bot, folder) = scene(&[]).await;
    let starters = play(&discord, ANN, "catch", &[]).await;
    let lock = Database::in_folder(folder.path()).lock().await;
    let mut refused =
        discord.send(Event::with_options(BOB, "duel", json!({ "opponent": user(BOB) })));
    let mut pressed = discord.send(starters.press(ANN, "Squirtle"));
    let help = play(&discord, CAT, "help", &[]).await;
    assert_eq!(help.route, Route::Callback(4), "views do not wait for the writer");
    assert_eq!(refused.next().await.route, Route::Callback(5));
    assert_eq!(pressed.next().await.route, Route::Callback(6));
    lock.release().await;
    assert_eq!(pressed.next().await.shows(" appears!").route, Route::Edit);
    assert_eq!(refused.next().await.route, Route::Delete);
    let refusal = refused.next().await;
    assert!(refusal.shows("yourself").is_private());
    assert_eq!(refusal.route, Route::FollowUp);
    bot.stop().await;
}

#[tokio::test]
async fn moves_that_wait_together_for_a_locked_database_give_up_together() {
    let (discord, _bot, folder) = scene(&[]).await;
    let lock = Database::in_folder(folder.path()).lock().await;
    let mut ahead = discord.send(Event::command(ANN, "daily"));
    assert_eq!(ahead.next().await.route, Route::Callback(5));
    let [mut first, mut second] = [BOB, CAT].map(|who| discord.send(Event::command(who, "daily")));
    ahead.answer().await.shows("Sorry");
    assert_eq!(first.next().await.route, Route::Callback(5));
    first.answer().await.shows("Sorry");
    lock.release().await;
    second.answer().await.shows("Sorry");
    play(&discord, CAT, "daily", &[]).await.shows("You collect");
}

#[tokio::test]
async fn overload_gets_busy_and_then_passes() {
    let (discord, bot, folder) = scene(&[]).await;
    let lock = Database::in_folder(folder.path()).lock().await;
    let _queued: Vec<Exchange> =
        (0..1024).map(|_| discord.send(Event::command(ANN, "catch"))).collect();
    eventually("a refusal", async || {
        discord.ask(Event::command(BOB, "help")).await.text().contains("busy")
    })
    .await;
    lock.release().await;
    eventually("room", async || {
        discord.ask(Event::command(BOB, "daily")).await.text().contains("You collect")
    })
    .await;
    bot.stop().await;
}

#[tokio::test]
async fn the_rate_limit_holds_for_one_player_and_spares_the_others() {
    let (discord, bot, _folder) = scene(&[("PLAYER_RATE_LIMIT", "3")]).await;
    let requests = [(); 5].map(|()| discord.ask(Event::command(ANN, "help")));
    let answers = futures_util::future::join_all(requests).await;
    let refusals = answers.iter().filter(|call| call.text().contains("3 actions every 10 seconds"));
    assert_eq!(refusals.count(), 2);
    play(&discord, BOB, "daily", &[]).await.shows("You collect");
    bot.stop().await;
}

#[tokio::test]
async fn retries_are_bounded_stall_nobody_else_and_change_no_result() {
    // A refused picture earns further attempts without it, which another test covers.
    let (discord, bot, _folder) = scene(&[("PICTURES", "off")]).await;
    let cases: [(&[Mishap], usize); 8] = [
        (&[Mishap::Hang], 2),
        (&[Mishap::RateLimited(0.7)], 2),
        (&[Mishap::RateLimited(1e30)], 1),
        (&[Mishap::Error(502, 0), Mishap::Error(400, 40060)], 2),
        (&[Mishap::Error(500, 0); 9], 4),
        (&[Mishap::Error(404, 10062)], 1),
        (&[Mishap::Error(400, 40060)], 1),
        (&[Mishap::Error(400, 200_000)], 2),
    ];
    let mut exchanges: Vec<Exchange> = cases
        .iter()
        .zip(1..)
        .map(|((mishaps, _), who)| discord.send(Event::command(who, "daily").meeting(mishaps)))
        .collect();
    let mut firsts = Vec::new();
    for (exchange, who) in exchanges.iter_mut().zip(1..) {
        firsts.push(exchange.next().await);
        assert_eq!(coins(&discord, who).await, 45);
    }
    bot.stop().await;
    let retries: Vec<Vec<Call>> = exchanges.iter_mut().map(Exchange::so_far).collect();
    let attempts: Vec<usize> = retries.iter().map(|calls| calls.len() + 1).collect();
    assert_eq!(attempts, cases.map(|(_, calls)| calls));
    let pause = retries[1][0].at - firsts[1].at;
    assert!(pause >= Duration::from_millis(700), "it waits as long as it is told");
    retries[7][0].shows("That worked and was saved");
}

#[tokio::test]
async fn a_picture_that_fails_to_upload_leaves_the_text_intact_and_is_replaced_by_its_words() {
    let (discord, bot, _folder) = scene(&[]).await;
    let mut profile =
        discord.send(Event::command(ANN, "profile").meeting(&[Mishap::Error(413, 40005)]));
    let first = profile.next().await;
    let second = profile.next().await;
    assert_eq!(first.files.len(), 1);
    assert_eq!(second.files.len(), 0);
    assert_eq!(second.text(), first.text());
    assert!(second.message["embeds"][0]["image"].is_null());

    play(&discord, ANN, "party", &["Squirtle"]).await;
    let mut book =
        discord.send(Event::command(ANN, "pokedex").meeting(&[Mishap::Error(413, 40005)]));
    assert!(!book.next().await.text().contains("Squirtle"));
    book.next().await.shows("Squirtle");
    bot.stop().await;
}

#[tokio::test]
async fn a_repeated_event_a_dropped_gateway_and_a_wrong_clock_change_nothing() {
    let (discord, bot, _folder) = scene(&[]).await;
    play(&discord, ANN, "duel", &["Slytherin"]).await;
    let event = Event::command(ANN, "duel");
    let mut duel = discord.send(event.clone());
    discord.send_again(&event);
    duel.answer().await;
    discord.cut_the_gateway();
    eventually("a new session", async || discord.state().sessions == 2).await;
    assert_eq!(discord.state().resumes, 1);
    discord.send_again(&event);
    for minutes in [-20, 20] {
        discord.ask(Event::command(ANN, "duel").stamped(minutes)).await.shows("wins the duel");
    }
    let fights = discord.ask(Event::typing(ANN, "replay", "fight", "")).await;
    assert_eq!(fights.message["choices"].as_array().unwrap().len(), 4);
    bot.stop().await;
    assert!(duel.so_far().is_empty());
}

#[tokio::test]
async fn a_full_disk_gets_an_apology_shows_in_every_check_and_the_bot_goes_on() {
    const FULL: &str = "trap '' XFSZ; ulimit -f 4000";
    let discord = Discord::start().await;
    let folder = tempfile::tempdir().unwrap();
    let mut command = limited(folder.path(), FULL, "");
    let mut bot = Bot::start(&discord, command.env("METRICS_ADDR", "127.0.0.1:0")).await;
    let mut who = 0;
    eventually("the disk to fill", async || {
        who += 1;
        play(&discord, who, "daily", &[]).await.text().contains("Sorry")
    })
    .await;
    assert_eq!(coins(&discord, who - 1).await, 45);
    assert_eq!(coins(&discord, who).await, 25);
    assert_eq!(hosting::fetch(&bot, "/healthz").await, (503, "the database is down\n".into()));
    assert!(hosting::fetch(&bot, "/metrics").await.1.contains("duelhall_database_failing 1"));
    finish(&mut limited(folder.path(), FULL, "check"), b"").await.ends(1, "FAIL  Database");
    bot.signal("TERM");
    assert!(bot.exit().await.success());
    call(folder.path(), &["audit"]).await.ends(0, "all is in order");
}

#[tokio::test]
async fn a_deferred_challenge_still_pings() {
    let (discord, bot, folder) = scene(&[]).await;
    play(&discord, ANN, "duel", &["Slytherin"]).await;
    let lock = Database::in_folder(folder.path()).lock().await;
    let mut duel = discord.send(Event::with_options(ANN, "duel", json!({ "opponent": user(BOB) })));
    assert_eq!(duel.next().await.route, Route::Callback(5));
    lock.release().await;
    let challenge = duel.answer().await;
    assert_eq!(challenge.route, Route::FollowUp);
    assert_eq!(challenge.message["content"], json!("<@102>"));
    bot.stop().await;
}

#[tokio::test]
async fn a_double_click_on_a_shortcut_fights_once() {
    let (discord, bot, _folder) = scene(&[]).await;
    play(&discord, ANN, "duel", &["Slytherin"]).await;
    let help = play(&discord, ANN, "help", &[]).await;
    let (first, second) =
        tokio::join!(discord.ask(help.press(ANN, "Duel")), discord.ask(help.press(ANN, "Duel")));
    first.shows("wins the duel");
    assert!(second.shows("pressed that twice").is_private());
    bot.stop().await;
}

#[tokio::test]
async fn a_follow_up_that_may_have_been_posted_is_not_sent_again() {
    let (discord, bot, _folder) = scene(&[]).await;
    let lobby = play(&discord, ANN, "tournament", &[]).await;
    let join = lobby.press(BOB, "Join");
    let mut joined = discord.send(join.meeting(&[Mishap::None, Mishap::Hang]));
    joined.answer().await;
    assert_eq!(joined.next().await.route, Route::FollowUp);
    eventually("the bot to give up", async || bot.log().contains("not delivered")).await;
    assert!(joined.so_far().is_empty());
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn large_files_follow_a_deferral_and_do_not_pile_up_while_discord_hangs() {
    let (discord, bot, _folder) = scene(&[("PLAYER_RATE_LIMIT", "40")]).await;
    discord.state().file =
        format!("Warrior {} 1\n{}", "x".repeat(100_000), "Status\n".repeat(80)).into();
    let script = |who| {
        let options = json!({ "file": file(&format!("{}/attachments/file", discord.origin), 300) });
        let event = Event::with_options(who, "warrior script", options);
        discord.send(event.meeting(&[Mishap::None, Mishap::Hang]))
    };
    let at_first = bot.peak_mib();
    let mut first = script(ANN);
    assert_eq!(first.next().await.route, Route::Callback(5));
    assert!(first.next().await.files[0].len() > 8_000_000);
    let _more: Vec<Exchange> = (0..30).map(|_| script(ANN)).collect();
    let mut others: Vec<Exchange> = (1..=12).map(script).collect();
    let answers = futures_util::future::join_all(others.iter_mut().map(Exchange::answer)).await;
    assert_eq!(answers.iter().filter(|call| call.text().contains("busy")).count(), 9);
    play(&discord, BOB, "daily", &[]).await.shows("You collect");
    // The uploads have room for 32 MiB, and all the files together would take 340.
    let growth = bot.peak_mib() - at_first;
    assert!(growth < 80.0, "{growth}");
}
