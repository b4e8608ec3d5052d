//! Records the fixture of a release, for `released.rs`.

use serde_json::Value;

use super::released::{SCHEMAS, fixture};
use super::*;

#[tokio::test]
#[ignore = "records a new fixture"]
async fn record() {
    let latest = SCHEMAS[SCHEMAS.len() - 1];
    std::fs::create_dir(fixture(latest, "")).expect("a released fixture is never recorded again");
    let (discord, bot, folder) = scene(&[]).await;
    let mut buttons = Buttons::default();
    leave_the_three_games(&discord, &mut buttons).await;
    leave_matches_and_trades(&discord, &mut buttons).await;
    leave_tournaments(&discord, &mut buttons).await;
    leave_rewards(&discord, &mut buttons).await;
    leave_rivals_and_belts(&discord, &mut buttons).await;
    leave_the_ranch(&discord, &mut buttons, folder.path()).await;
    leave_raids(&discord, &mut buttons).await;
    leave_scheduled_posts(&discord, &mut buttons).await;
    let backup = fixture(latest, "game.sqlite");
    call(folder.path(), &["backup", backup.to_str().unwrap()]).await.ends(0, "Copied");
    let commands = discord.state().registrations[0].1.as_array().unwrap().clone();
    for (name, items) in [("buttons.json", buttons.0), ("commands.json", commands)] {
        let lines: Vec<String> = items.iter().map(Value::to_string).collect();
        std::fs::write(fixture(latest, name), format!("[\n{}\n]\n", lines.join(",\n"))).unwrap();
    }
    bot.stop().await;
}

/// Collects buttons of the game's actions, in an order in which all of them can be pressed.
#[derive(Default)]
struct Buttons(Vec<Value>);

impl Buttons {
    #[track_caller]
    fn keep(&mut self, call: &Call, by: u64, label: &str, shows: &str) {
        let data = &call.press(by, label).body["data"];
        let id = &data["custom_id"];
        let picked = &data["values"][0];
        self.0.push(json!({ "by": by, "id": id, "picked": picked, "shows": shows }));
    }

    /// Keeps buttons that no screen of this recording has.
    fn keep_ids(&mut self, by: u64, ids: &[(&str, &str)]) {
        for (id, shows) in ids {
            self.0.push(json!({ "by": by, "id": format!("1:{id}"), "shows": shows }));
        }
    }
}

/// Returns the private screen that follows the change to a public message.
async fn private_answer(discord: &Discord, press: Event) -> Call {
    let mut exchange = discord.send(press);
    exchange.answer().await;
    exchange.next().await
}

async fn leave_the_three_games(discord: &Discord, buttons: &mut Buttons) {
    let ask = |who, command, options| discord.ask(Event::with_options(who, command, options));
    let against = |who| json!({ "opponent": user(who) });

    buttons.keep(&play(discord, 1, "duel", &[]).await, 1, "Slytherin", "wins the duel");
    let club_duel = play(discord, 2, "duel", &["Gryffindor"]).await;
    buttons.keep(&club_duel, 2, "Duel again", "wins the duel");
    for (who, name) in [(3, "Spare"), (3, "Twin"), (4, "Twin")] {
        let wizard =
            json!({ "name": name, "color": "teal", "attack": 9, "spells": "Zap 2, Fizz 0" });
        ask(who, "wizard custom", wizard).await;
    }
    buttons.keep(&play(discord, 3, "wizard list", &[]).await, 3, "Spare", "now duels for you");
    let challenge = ask(3, "duel", json!({ "opponent": user(4), "stake": 10 })).await;
    let amounts = discord.ask(challenge.press(5, "Bet on")).await;
    discord.ask(amounts.press(5, "5 coins")).await;
    buttons.keep(&challenge, 6, "Bet on", "can bet once");
    buttons.keep(&discord.ask(challenge.press(6, "Bet on")).await, 6, "10 coins", "Bet placed");
    buttons.keep(&challenge, 4, "Accept", "let's be friends");
    buttons.keep(&ask(3, "duel", against(7)).await, 7, "Decline", "declines the duel");
    buttons.keep(&ask(3, "duel", against(7)).await, 3, "Cancel", "cancels the duel");
    let mut duel = discord.send(ask(3, "duel", against(8)).await.press(8, "Accept"));
    let mut frame = duel.next().await;
    buttons.keep(&frame, 8, "Full log", "wins the duel");
    while !frame.text().contains("wins the duel") {
        frame = duel.next().await;
    }
    buttons.keep(&frame, 8, "Keep", "wishes to join");
    buttons.keep(&frame, 8, "Rematch", "A challenge!");

    buttons.keep(&play(discord, 9, "catch", &[]).await, 9, "Bulbasaur", " appears!");
    let fight = play(discord, 10, "catch", &["Squirtle", "Tackle"]).await;
    buttons.keep(&fight, 10, "Water Gun", "Turn 2");
    let escape = play(discord, 11, "catch", &["Charmander", "Tackle", "Run"]).await;
    buttons.keep(&escape, 11, "Map", "level 1");
    buttons.keep(&play(discord, 11, "party", &[]).await, 11, "🔥 Heal", "fully healed");

    buttons.keep(&play(discord, 12, "battle", &["Forge"]).await, 12, "Forge", " battles ");
    buttons.keep(&ask(13, "battle", against(14)).await, 13, "Forge", "steps forward");
    ask(15, "warrior create", json!({ "name": "Jim", "weapon": "Axe", "strength": 40 })).await;
    buttons.keep(&ask(15, "battle", against(16)).await, 16, "Accept", "**Jim** defeats");
    let picker = play(discord, 17, "war", &["Split", "Left 10"]).await;
    buttons.keep(&picker, 17, "Middle 7", "**Right** 13");
    buttons.keep(&picker, 17, "Lock in", "**Left** · 10 vs");
    let muster = ask(18, "war", json!({ "opponent": user(19), "stake": 5 })).await;
    let picker = discord.ask(muster.press(18, "Split")).await;
    let mut sealed = discord.send(picker.press(18, "Lock in"));
    sealed.next().await;
    let declaration = sealed.next().await;
    buttons.keep(&declaration, 19, "Accept", "Each player bets 5");
    buttons.keep(
        &discord.ask(declaration.press(19, "Accept")).await,
        19,
        "Lock in",
        "Your plan is locked in",
    );

    play(discord, 20, "war", &["Split", "Lock in"]).await;
    for who in [2, 11, 12, 20] {
        buttons.keep(&play(discord, who, "replay", &[]).await, who, "Verify", " vs ");
    }
    let help = play(discord, 2, "help", &[]).await;
    buttons.keep(&help, 2, "What next", "Waiting for you");
    buttons.keep(&help, 2, "⚔️ Warriors", "Steel");
    buttons.keep(&play(discord, 2, "leaderboard", &[]).await, 2, "Coins", "Most coins earned");
    let question = play(discord, 21, "privacy delete", &[]).await;
    buttons.keep(&question, 21, "Keep", "Nothing was deleted");
    buttons.keep(&question, 21, "Delete everything", "account is deleted");
}

async fn leave_matches_and_trades(discord: &Discord, buttons: &mut Buttons) {
    let ask = |who, command, options| discord.ask(Event::with_options(who, command, options));
    let ladder = play(discord, 30, "match", &[]).await;
    buttons.keep(&ladder, 30, "My team", "Your team");
    buttons.keep(&discord.ask(ladder.press(30, "My team")).await, 30, "1. 💧", "1. 💧");
    buttons.keep(&ladder, 30, "Challenge", "vs Sprout");
    buttons.keep(&play(discord, 31, "match", &["Challenge"]).await, 31, "Attack", "Turn 1");
    let open = ask(32, "match", json!({ "anyone": true, "stake": 5 })).await;
    buttons.keep(&open, 33, "Accept", "Each player bets 5");
    buttons.keep(&discord.ask(open.press(33, "Accept")).await, 33, "Bet", "is choosing");
    let challenge = ask(34, "match", json!({ "opponent": user(35) })).await;
    let field = discord.ask(challenge.press(35, "Accept")).await;
    discord.ask(field.press(34, "user34")).await;
    buttons.keep(&field, 35, "user35", "Turn 1");

    for who in [36, 37] {
        play(discord, who, "catch", &["Squirtle", "Run"]).await;
    }
    buttons.keep(&play(discord, 36, "pokedex", &[]).await, 36, "Johto", "Johto");
    let table = ask(36, "trade", json!({ "member": user(37) })).await;
    let offers: Vec<_> =
        table.offers().into_iter().filter(|(label, ..)| label.contains("Offer")).collect();
    let mut ready = None;
    for (&(_, id, picked), who) in offers.iter().zip([36, 37]) {
        ready = Some(discord.ask(Event::press(who, id, picked, 0)).await);
    }
    let ready = ready.unwrap();
    buttons.keep(&ready, 36, "Confirm", "confirmed and is offering");
    buttons.keep(&ready, 37, "Confirm", "Traded!");
    buttons.keep(
        &ask(36, "trade", json!({ "member": user(37) })).await,
        36,
        "💧 Offer",
        "Pokémon trade",
    );

    ask(38, "wizard create", json!({ "name": "Kay", "house": "slytherin" })).await;
    let open = Event::with_options(38, "duel", json!({ "anyone": true, "stake": 3 }));
    let german_challenge = discord.ask(open.speaking("de")).await;
    let price = discord.ask(german_challenge.press(39, "Annehmen")).await;
    buttons.keep(&price, 39, "Bet", "Kay gegen");
    ask(40, "warrior create", json!({ "name": "Jim", "weapon": "Axe", "strength": 9 })).await;
    let open_battle = ask(40, "battle", json!({ "anyone": true })).await;
    buttons.keep(&open_battle, 41, "Accept", "spend steel to forge");
}

async fn leave_tournaments(discord: &Discord, buttons: &mut Buttons) {
    let ask = |who, options| discord.ask(Event::with_options(who, "tournament", options));
    let lobby = ask(50, json!({ "entry": 5 })).await;
    discord.ask(lobby.press(51, "Join")).await;
    let wizard = discord.ask(lobby.press(51, "Join")).await;
    buttons.keep(&wizard, 51, "9 attack", "9 attack");
    buttons.keep(&lobby, 52, "Join", "Players (2)");
    buttons.keep(&wizard, 51, "Leave", "tournament");

    let lobby = play(discord, 53, "tournament", &["Join"]).await;
    let draw = discord.ask(lobby.press_action(53, "tourney.next")).await;
    let choice = discord.ask(draw.press(54, "Bet on a champion")).await;
    let favorite = choice.offers()[0].0;
    buttons.keep(&draw, 54, "Bet on a champion", "Who will win the tournament");
    buttons.keep(&choice, 54, favorite, "chance to win the tournament is");
    buttons.keep(&discord.ask(choice.press(54, favorite)).await, 54, "25 coins", "Bet placed");
    buttons.keep(&draw, 54, "Details", "Bracket");
    buttons.keep(&draw, 56, "Predict", "Predict");
    let question = discord.ask(draw.press(56, "Predict")).await;
    buttons.keep(&question, 56, question.offers()[0].0, "Predict");
    buttons.keep(&draw, 53, "Next round", "Semifinals");

    let lobby = ask(55, json!({ "game": "match" })).await;
    discord.ask(lobby.press(55, "Join")).await;
    let draw = discord.ask(lobby.press_action(55, "tourney.next")).await;
    buttons.keep(&draw, 55, "Play my match", "is choosing");
}

async fn leave_rewards(discord: &Discord, buttons: &mut Buttons) {
    play(discord, 60, "daily", &[]).await;
    let puzzle = play(discord, 60, "puzzle", &[]).await;
    buttons.keep(&puzzle, 60, "9 attack", "Today's puzzle");
    buttons.keep(&puzzle, 60, "Try it", "Today's puzzle");
    discord.ask(puzzle.press(60, "Try it")).await;
    let shop = play(discord, 60, "shop", &[]).await;
    buttons.keep(&shop, 60, "Teapot", "Teapot");
    buttons.keep(&shop, 60, "Backdrops", "shop");
    buttons.keep_ids(
        60,
        &[
            ("puzzle.share:0:0:0:", "Today's puzzle"),
            ("shop.take:0:0:45:midnight", "It's yours"),
            ("title.wear:0:0:0:duelist", "Achievements"),
            ("fight.pick:0:0:0:1", "can't find that fight"),
        ],
    );
    let preferences = json!({ "challenges": false, "language": "en" });
    discord.ask(Event::with_options(60, "preferences", preferences)).await;
    discord.ask(Event::with_options(60, "moderate block", json!({ "member": user(61) }))).await;
}

async fn leave_rivals_and_belts(discord: &Discord, buttons: &mut Buttons) {
    let champion = play(discord, 70, "wizard champion", &[]).await;
    buttons.keep(&champion, 70, "9 attack", "9 attack");
    buttons.keep(&champion, 70, "Rivals", "attack");
    let rival = discord.ask(champion.press(70, "Rivals")).await;
    buttons.keep(&rival, 70, "5 attack", "5 attack");
    buttons.keep(&rival, 70, "Fight", "Rival 1 of 12");
    play(discord, 71, "wizard champion", &["Rivals", "Fight"]).await;

    let belt = play(discord, 71, "belt", &[]).await;
    let plan = private_answer(discord, belt.press(71, "Challenge")).await;
    buttons.keep(&belt, 72, "Challenge", "You're in!");
    buttons.keep(&plan, 71, "Left 4", "**Left** 4");
    buttons.keep_ids(72, &[("belt.show:0:0:0:war", "belt"), ("board.fame:0:0:1:", "Hall of")]);
}

async fn leave_the_ranch(discord: &Discord, buttons: &mut Buttons, folder: &Path) {
    play(discord, 73, "catch", &["Squirtle", "Tackle", "Run"]).await;
    let stock = "INSERT INTO ranches VALUES (73, 2); INSERT INTO ranch VALUES
        (73, 1, 'Oddish', 43, 'Grass', 20, 20, 0, '', NULL, 0, 0, 0, 0, NULL),
        (73, 2, 'Oddish', 43, 'Grass', 20, 20, 0, '', NULL, 0, 0, 0, 0, NULL)";
    Database::in_folder(folder).run(stock).await;
    let ranch = play(discord, 73, "ranch", &[]).await;
    buttons.keep(&ranch, 73, "✨ Shiny", "ranch");
    buttons.keep(&ranch, 73, "Release spares", "Release 1 spare");
    buttons.keep(&ranch, 73, "Oddish", "Oddish");
    buttons.keep_ids(
        73,
        &[
            ("poke.log:73:0:0:", "Turn 1"),
            ("match.join:73:1:0:", "Oddish"),
            ("journey.plan:73:0:0:", "journey"),
        ],
    );
}

async fn leave_raids(discord: &Discord, buttons: &mut Buttons) {
    let fought = play(discord, 80, "raid", &[]).await;
    for who in 101..161 {
        discord.ask(fought.press(who, ["Gate", "Beast"][who as usize % 2])).await;
    }
    discord.ask(fought.press_action(80, "raid.attack")).await;
    let story = discord.ask(fought.press(80, "Gate")).await;
    buttons.keep(&story, 101, "My part", "hits");
    buttons.keep(&story, 101, "Everyone", "user102");
    buttons.keep(&discord.ask(story.press(101, "My part")).await, 101, "Throw", "!");
    buttons.keep(&story, 101, "Fair play", "Fair play");
    buttons.keep(&play(discord, 102, "replay", &[]).await, 102, "Verify", "same");

    let open = play(discord, 80, "raid", &[]).await;
    let orders = private_answer(discord, open.press(83, "Tower")).await;
    buttons.keep(&orders, 83, "9 attack", "9 attack");
    buttons.keep(&open, 84, "Beast", "Beast");
    buttons.keep(&orders, 83, "Campaign", "Raids won: **1**");
}

async fn leave_scheduled_posts(discord: &Discord, buttons: &mut Buttons) {
    let offer = discord.ask(Event::command(95, "setup").where_the_bot_may_post()).await;
    let zones = discord.ask(offer.press(95, "Turn it all on").where_the_bot_may_post()).await;
    discord.ask(zones.press(95, "13:00 · Berlin").where_the_bot_may_post()).await;
    buttons.keep(&offer, 95, "Turn it all on", "Morning post");
    buttons.keep(&zones, 95, "13:00 · Paris", "Paris");
    buttons.keep(&offer, 95, "Activity", "Activity");
    buttons.keep(&offer, 95, "Game night", "Once a week");
    buttons.keep_ids(
        95,
        &[
            ("setup.switch:0:0:0:visitors", "off"),
            ("setup.here:0:0:0:", "Game night"),
            ("setup.back:0:0:0:", "Game night"),
            ("setup.norole:0:0:0:", "Manage Roles"),
            ("visitor.throw:0:1:0:", "moved on"),
        ],
    );
}
