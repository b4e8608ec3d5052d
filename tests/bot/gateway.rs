//! In these tests the gateway rejects, drops or ignores the bot. Together they bring about each of
//! serenity's log lines that the bot relies on.

use super::*;

#[tokio::test]
async fn a_fatal_close_ends_the_process_with_its_cause_after_one_identify() {
    for (code, cause) in [
        (4004, "DISCORD_TOKEN"),
        (4010, "4010"),
        (4011, "4011"),
        (4012, "4012"),
        (4013, "4013"),
        (4014, "4014"),
    ] {
        let discord = Discord::start().await;
        let folder = tempfile::tempdir().unwrap();
        discord.state().rejects_with = Some(code);
        let mut bot = Bot::spawn(&discord, duelhall(folder.path()).env("RUST_LOG", "trace"));
        assert_eq!(bot.exit().await.code(), Some(1));
        assert_eq!(discord.state().identifies.len(), 1);
        assert!(bot.log().contains(cause), "{}", bot.log());
    }
}

#[tokio::test]
async fn a_reconnect_or_a_resume_that_is_never_answered_is_unhealthy_and_then_started_anew() {
    let silent = async |hanging_upgrades, ignores_resumes| {
        let (discord, bot, _folder) = scene(&[("METRICS_ADDR", "127.0.0.1:0")]).await;
        play(&discord, ANN, "help", &[]).await;
        discord.state().hanging_upgrades = hanging_upgrades;
        discord.state().ignores_resumes = ignores_resumes;
        discord.cut_the_gateway();
        eventually("an alarm", async || hosting::fetch(&bot, "/healthz").await.0 == 503).await;
        eventually("a new session", async || discord.state().identifies.len() == 2).await;
        play(&discord, ANN, "daily", &[]).await.shows("You collect");
        assert_eq!(hosting::fetch(&bot, "/healthz").await.0, 200);
        bot.stop().await;
    };
    tokio::join!(silent(1, false), silent(0, true));
}

#[tokio::test]
async fn rejected_sessions_slow_the_bot_down_and_never_end_it() {
    let rejected = async |rejects_with, invalidates| {
        let discord = Discord::start().await;
        let folder = tempfile::tempdir().unwrap();
        discord.state().rejects_with = rejects_with;
        discord.state().invalidates = invalidates;
        let bot = Bot::spawn(&discord, &mut duelhall(folder.path()));
        eventually("a retry", async || discord.state().identifies.len() >= 3).await;
        eventually("a long wait", async || bot.log().matches("starts anew").count() == 5).await;
        let quick_retries = bot.log().matches("in 0 s or so, since Discord ended").count();
        assert_eq!(quick_retries, 4, "{}", bot.log());
        assert_eq!(discord.state().identifies.len(), 5);
        bot.stop().await;
    };
    tokio::join!(rejected(Some(4003), false), rejected(Some(4009), false), rejected(None, true));
}

#[tokio::test]
async fn a_gateway_that_cannot_be_reached_is_named_and_tried_again() {
    let discord = Discord::start().await;
    let folder = tempfile::tempdir().unwrap();
    discord.state().refuses_upgrades = true;
    let bot = Bot::spawn(&discord, &mut duelhall(folder.path()));
    eventually("the cause", async || bot.log().contains("cannot be reached")).await;
    assert!(bot.log().contains("502"), "{}", bot.log());
    discord.state().refuses_upgrades = false;
    eventually("a session", async || bot.log().contains("is connected")).await;
    play(&discord, ANN, "daily", &[]).await.shows("You collect");
    assert_eq!(discord.state().identifies.len(), 1);
    bot.stop().await;
}

#[tokio::test]
async fn a_null_in_a_cosmetic_field_is_still_answered() {
    let (discord, bot, _folder) = scene(&[]).await;
    let decorated = |mut event: Event| {
        let decoration = json!({ "asset": "a".repeat(32), "sku_id": null });
        event.body["member"]["user"]["avatar_decoration_data"] = decoration;
        event
    };
    let challenge = Event::with_options(ANN, "duel", json!({ "opponent": user(BOB) }));
    let houses = discord.ask(decorated(challenge)).await;
    let mut press = decorated(houses.press(ANN, "Slytherin"));
    press.body["message"]["pinned"] = json!(null);
    let mut exchange = discord.send(press);
    exchange.answer().await.shows("**user101** wishes to join");
    exchange.answer().await.shows("challenges **user102**");
    bot.stop().await;
}
