//! These tests cover how the commands are registered, and what `check` finds before a start.

use super::*;

async fn start_and_register(discord: &Discord, command: &mut Command, scope: &str) {
    let lookups = discord.state().command_lookups;
    let registrations = discord.state().registrations.len();
    let bot = Bot::start(discord, command).await;
    eventually("both lists", async || discord.state().command_lookups >= lookups + 2).await;
    play(discord, ANN, "help", &[]).await;
    let is_logged = || {
        let logged = bot.log().matches("registered").count();
        logged == discord.state().registrations.len() - registrations
    };
    eventually("one list to be left", async || is_logged() && slash_lists(discord) == [scope])
        .await;
    bot.stop().await;
}

fn slash_lists(discord: &Discord) -> Vec<String> {
    let state = discord.state();
    let has_slash = |list: &serde_json::Value| {
        list.as_array().unwrap().iter().any(|command| command["type"] != 4)
    };
    state
        .commands
        .iter()
        .filter(|(_, list)| has_slash(list))
        .map(|(scope, _)| scope.clone())
        .collect()
}

#[tokio::test]
async fn only_what_changed_is_registered_in_one_scope_and_an_entry_point_stays() {
    let discord = Discord::start().await;
    let folder = tempfile::tempdir().unwrap();
    discord.state().commands.insert("commands".into(), json!([{ "name": "launch", "type": 4 }]));
    for (server, scope, registrations) in [
        ("", "commands", 1),
        ("", "commands", 1),
        ("2", "guilds/2/commands", 3),
        ("", "commands", 5),
    ] {
        start_and_register(
            &discord,
            duelhall(folder.path()).env("DISCORD_GUILD_ID", server),
            scope,
        )
        .await;
        assert_eq!(discord.state().registrations.len(), registrations);
        assert!(discord.state().commands["commands"].to_string().contains("launch"));
    }
}

#[tokio::test]
async fn a_refused_registration_is_named_and_tried_again_while_the_bot_plays() {
    let errors = json!({ "3": { "name": { "_errors": [{ "message": "Too long" }] } } });
    for (refusal, logged) in [
        ((429, json!({ "retry_after": 400 })), "again in 400 s"),
        (
            (400, json!({ "code": 50035, "message": "Bad form", "errors": errors })),
            "Bad form, at /3/name (Too long)",
        ),
    ] {
        let discord = Discord::start().await;
        let folder = tempfile::tempdir().unwrap();
        let is_retried_soon = refusal.0 == 400;
        discord.state().refuses_commands = Some(refusal);
        let bot = Bot::start(&discord, &mut duelhall(folder.path())).await;
        eventually("a warning", async || bot.log().contains(logged)).await;
        play(&discord, ANN, "daily", &[]).await.shows("You collect");
        discord.state().refuses_commands = None;
        eventually("a retry", async || !is_retried_soon || !slash_lists(&discord).is_empty()).await;
        bot.stop().await;
    }
}

#[tokio::test]
async fn check_fails_whenever_the_bot_could_not_work() {
    let discord = Discord::start().await;
    let folder = tempfile::tempdir().unwrap();
    let check = async |name: &str, value: &str| {
        let mut command = duelhall(folder.path());
        command.env("DISCORD_TOKEN", TOKEN).env("DISCORD_API_URL", &discord.origin);
        finish(command.env(name, value).arg("check"), b"").await
    };
    check("DISCORD_GUILD_ID", "2").await.ends(0, "the gateway answers");
    check("DISCORD_GUILD_ID", "3").await.ends(1, "not in the server");
    let closed = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    check("DISCORD_API_URL", &format!("http://{closed}")).await.ends(1, "Connection refused");
    for value in ["\"sqlite://game.db\"", "sqlite://game.db # mine"] {
        check("DATABASE_URL", value).await.ends(0, "file game.db will be created");
    }
    check("RUST_LOG", "verbose").await.ends(1, "RUST_LOG is not");
    for (field, value, cause) in [
        ("interactions_endpoint_url", json!("http://127.0.0.1/"), "Interactions Endpoint URL"),
        ("bot_require_code_grant", json!(true), "Code Grant"),
    ] {
        discord.state().portal = vec![(field, value)];
        check("RUST_LOG", "'info'").await.ends(1, cause);
    }
    discord.state().portal.clear();
    discord.state().hanging_upgrades = 1;
    check("RUST_LOG", "warning").await.ends(1, "gateway cannot be reached");
    assert!(discord.state().identifies.is_empty());
}

#[tokio::test]
async fn a_bot_that_starts_while_discord_is_down_waits_for_it() {
    let discord = Discord::start().await;
    let folder = tempfile::tempdir().unwrap();
    discord.state().is_down = true;
    let bot = Bot::spawn(&discord, &mut duelhall(folder.path()));
    eventually("a second try", async || bot.log().matches("Trying again").count() >= 2).await;
    discord.state().is_down = false;
    eventually("the gateway", async || discord.state().sessions == 1).await;
    play(&discord, ANN, "daily", &[]).await.shows("You collect");
    bot.stop().await;
}

#[tokio::test]
async fn only_the_installs_that_the_application_supports_are_registered() {
    for (config, expected) in [
        (json!(null), json!([0])),
        (json!({ "1": {} }), json!([1])),
        (json!({ "0": {}, "1": {} }), json!([0, 1])),
    ] {
        let discord = Discord::start().await;
        let folder = tempfile::tempdir().unwrap();
        discord.state().portal = vec![("integration_types_config", config)];
        start_and_register(&discord, &mut duelhall(folder.path()), "commands").await;
        let commands = discord.state().commands["commands"].clone();
        let duel = commands.as_array().unwrap().iter().find(|command| command["name"] == "duel");
        assert_eq!(duel.unwrap()["integration_types"], expected);
    }
}

#[tokio::test]
async fn a_database_that_is_a_folder_or_cannot_be_written_is_explained() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("duelhall.db")).unwrap();
    call(folder.path(), &["check"]).await.ends(1, "that is a folder");

    // Not even root can write a folder as if it were a file.
    let folder = tempfile::tempdir().unwrap();
    call(folder.path(), &["play"]).await.ends(0, "");
    std::fs::create_dir(folder.path().join("duelhall.db-shm")).unwrap();
    for tool in ["check", "play"] {
        call(folder.path(), &[tool]).await.ends(1, "duelhall.db-shm: Is a directory");
    }
}
