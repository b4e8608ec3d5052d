//! These tests play over the wire while nothing goes wrong.

use super::*;

#[tokio::test]
async fn it_registers_plays_all_four_commands_and_carries_on_after_kill_9() {
    let (discord, bot, folder) = scene(&[("RUST_LOG", "trace")]).await;
    assert!(bot.log().contains("oauth2/authorize?client_id=1"));
    assert_eq!(discord.state().identifies[0]["intents"], 0);
    assert_eq!(discord.state().registrations[0].0, "commands");

    let duel = play(&discord, ANN, "duel", &["Gryffindor"]).await;
    assert!(duel.shows("wins the duel").files[0].starts_with(b"\x89PNG"));
    assert!(duel.message["attachments"][0]["description"].as_str().unwrap().contains("duel"));
    play(&discord, ANN, "battle", &["Forge"]).await.shows(" battles ");
    play(&discord, BOB, "gym", &["Bulbasaur"]).await.shows("haven't found the gym");
    let fight = play(&discord, ANN, "catch", &["Squirtle", "Tackle"]).await;
    let file = fight.message["attachments"][0]["filename"].as_str().unwrap();
    assert_eq!(fight.message["embeds"][0]["image"]["url"], format!("attachment://{file}"));
    assert!(!bot.log().contains("secret"));

    drop(bot);
    let bot = Bot::start(&discord, &mut duelhall(folder.path())).await;
    let next = discord.ask(fight.press(ANN, "Tackle")).await;
    assert_eq!(next.shows("Turn 2").route, Route::Callback(7));
    bot.stop().await;
}

#[tokio::test]
async fn only_the_challenged_member_is_pinged_and_names_stay_text() {
    let (discord, bot, _folder) = scene(&[]).await;
    let wizard = json!({ "name": "@everyone <@103>", "house": "slytherin" });
    let mut create = Event::with_options(ANN, "wizard create", wizard);
    create.body["member"]["user"]["global_name"] = "[x](http://a.b)".into();
    let created = discord.ask(create).await;
    created.shows(r"**\@everyone \<\@103\>**");
    assert_eq!(created.message["allowed_mentions"], json!({ "parse": [], "users": [] }));
    let profile =
        discord.ask(Event::with_options(BOB, "profile", json!({ "member": user(ANN) }))).await;
    profile.shows(r"\[x\](http\:\/\/a.b)");
    let challenge =
        discord.ask(Event::with_options(ANN, "duel", json!({ "opponent": user(BOB) }))).await;
    assert_eq!(challenge.message["content"], json!("<@102>"));
    assert_eq!(challenge.message["allowed_mentions"]["users"], json!(["102"]));
    let refusal = discord.ask(challenge.press(CAT, "Accept")).await;
    assert!(refusal.shows("is for **user102**").is_private());
    assert!(!challenge.shows("challenges **user102**").text().contains("<@102>"));
    let suggestions = discord.ask(Event::typing(ANN, "duel", "wizard", "EVERY")).await;
    assert_eq!(suggestions.message["choices"][0]["value"], "@everyone <@103>");
    bot.stop().await;
}

#[tokio::test]
async fn the_longest_log_shows_its_start_and_end_with_the_whole_attached() {
    let (discord, bot, _folder) = scene(&[]).await;
    for name in ["*".repeat(32), "_".repeat(32)] {
        let wizard = json!({ "name": name, "color": "red", "attack": 1, "health": 100 });
        discord.ask(Event::with_options(ANN, "wizard custom", wizard)).await;
    }
    let duel =
        discord.ask(Event::with_options(ANN, "duel", json!({ "against": "*".repeat(32) }))).await;
    duel.shows("let's be friends").shows("attached file").shows("wins the duel");
    assert!(duel.text().chars().count() < 4096 + 256);
    assert!(str::from_utf8(&duel.files[1]).unwrap().matches(" casts ").count() >= 100);
    bot.stop().await;
}

#[tokio::test]
async fn it_plays_in_direct_messages_and_as_a_users_own_app() {
    let discord = Discord::start().await;
    let folder = tempfile::tempdir().unwrap();
    discord.state().portal = vec![("integration_types_config", json!({ "0": {}, "1": {} }))];
    let bot = Bot::start(&discord, &mut duelhall(folder.path())).await;
    eventually("the commands", async || !discord.state().registrations.is_empty()).await;
    let commands = discord.state().registrations[0].1.clone();
    assert_eq!(commands[0]["integration_types"], json!([0, 1]));
    assert_eq!(commands[0]["contexts"], json!([0, 1, 2]));
    discord.ask(Event::command(ANN, "daily").in_a_direct_message()).await.shows("You collect");
    assert_eq!(coins(&discord, ANN).await, 45);
    for (permissions, answer) in
        [(0_u64, "Only you can see my messages"), (1 << 50, "dueling club")]
    {
        let mut challenge = Event::with_options(ANN, "duel", json!({ "opponent": user(BOB) }));
        challenge.body["authorizing_integration_owners"] = json!({ "1": "101" });
        challenge.body["member"]["permissions"] = permissions.to_string().into();
        discord.ask(challenge).await.shows(answer);
    }
    bot.stop().await;
}

#[tokio::test]
async fn scripts_come_only_from_discord_and_within_limits_of_size_and_time() {
    let (discord, bot, _folder) = scene(&[]).await;
    let elsewhere = Discord::start().await;
    let upload = |origin: &str, path: &str, size| {
        let url = format!("{origin}/attachments/{path}");
        let options = json!({ "file": file(&url, size) });
        discord.ask(Event::with_options(ANN, "warrior script", options))
    };
    discord.state().file = include_bytes!("../fixtures/sample.txt").to_vec();
    upload(&discord.origin, "file", 300).await.shows("He's dead, Jim");
    upload(&elsewhere.origin, "file", 300).await.shows("uploaded to Discord");
    upload(&discord.origin, "file", 1 << 21).await.shows("maximum is 1 MiB");
    discord.state().file = vec![b'x'; 1 << 21];
    upload(&discord.origin, "file", 300).await.shows("maximum is 1 MiB");
    assert!(upload(&discord.origin, "never", 300).await.shows("within 10 seconds").is_private());
    bot.stop().await;
}

#[tokio::test]
async fn a_challenge_stays_in_its_language_when_a_member_with_another_accepts() {
    let (discord, _bot, _folder) = scene(&[]).await;
    let wizard = json!({ "name": "Kay", "house": "slytherin" });
    discord.ask(Event::with_options(ANN, "wizard create", wizard)).await;
    let open = Event::with_options(ANN, "duel", json!({ "anyone": true }));
    let challenge = discord.ask(open.speaking("de")).await;
    discord.ask(Event::command(BOB, "daily").speaking("pt-BR")).await.shows("Moedas do dia");
    let accepted = discord.ask(challenge.press(BOB, "Annehmen").speaking("pt-BR")).await;
    accepted.shows("lass uns Freunde sein");
}
