//! Measures what the odds and the pictures cost. Each figure covers a whole request. The requests come one
//! at a time and each from another player, so that no picture is one that the bot has just drawn.

use std::ops::Range;
use std::path::Path;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::sprites::duelhall_with_pictures;
use crate::support::{Bot, Discord, Event, open_database, play};
use crate::{meter, population, scratch};

const PLAYERS: u64 = 100_000;
const SPAN: Duration = Duration::from_secs(2);
/// These players make a request that has a still picture, and those one that has an animation.
const MANY: Range<u64> = 3000..3400;
const FEW: Range<u64> = 4000..4060;
/// The bot makes only four animations a second.
const BETWEEN_ANIMATIONS: Duration = Duration::from_millis(250);

pub async fn report() {
    let discord = &Discord::start().await;
    let folder = scratch();
    population::settle(folder.path(), PLAYERS).await;
    let mut command = duelhall_with_pictures(folder.path());
    let bot = Bot::start(discord, &mut command).await;
    // The sprites are downloaded and prepared once, which is no part of a request.
    tokio::time::sleep(Duration::from_secs(90)).await;

    println!("\n| | CPU per request | Picture |\n|---|--:|--:|");
    let commands =
        |players: Range<u64>, path: &str| players.map(|who| Event::command(who, path)).collect();
    let (mut battles, mut wars, mut strikes) = (Vec::new(), Vec::new(), Vec::new());
    for who in FEW {
        battles.extend(play(discord, who, "battle", &[]).await.try_the_highlighted(who));
        wars.push(play(discord, who, "war", &["Split"]).await.press(who, "Lock in"));
    }
    for who in MANY {
        strikes.extend(play(discord, who, "catch", &[]).await.try_the_highlighted(who));
    }
    for (name, events) in
        [("A duel", commands(FEW, "duel")), ("A battle", battles), ("A war", wars)]
    {
        print_row(discord, &bot, &format!("{name}, animated"), events, BETWEEN_ANIMATIONS).await;
    }
    let board = |who: u64| Event::with_options(who, "leaderboard", json!({ "board": "coins" }));
    for (name, events) in [
        ("A turn in a wild fight", strikes),
        ("A profile", commands(MANY, "profile")),
        ("The House Cup", commands(MANY, "leaderboard")),
        ("A leaderboard", MANY.map(board).collect()),
        ("The odds of two house wizards", commands(MANY, "odds")),
        ("The odds that take longest", vec![slowest_odds(discord, 3).await; 50]),
    ] {
        print_row(discord, &bot, name, events, Duration::ZERO).await;
    }
    let turn_ms = champions_turn(discord, &bot, folder.path()).await;
    println!("| A turn against the League's champion | {turn_ms:.2} ms | |");
    raid(discord, &bot).await;
    println!("\nPeak memory after these: {:.0} MiB", bot.peak_mib());
    bot.stop().await;
}

/// Measures a raid of 200 members. All of them face the beast, whose odds take longest to work out.
async fn raid(discord: &Discord, bot: &Bot) {
    let lobby = play(discord, 1, "raid", &[]).await;
    for who in 2000..2200 {
        discord.ask(lobby.press(who, "Beast")).await;
    }
    let cpu_before = meter::cpu(bot);
    for who in 2000..2200 {
        for front in ["Gate", "Beast"] {
            discord.ask(lobby.press(who, front)).await;
        }
    }
    let press_ms = (meter::cpu(bot) - cpu_before).as_secs_f64() * 1e3 / 400.0;
    println!("| A press in a raid of 200 | {press_ms:.2} ms | |");

    let began = Instant::now();
    let attack = lobby.press_action(1, "raid.attack");
    let _story = discord.send(attack.stamped(0));
    let mut longest = Duration::ZERO;
    while began.elapsed() < SPAN {
        let asked = Instant::now();
        discord.ask(Event::command(3, "play")).await;
        longest = longest.max(asked.elapsed());
    }
    println!("| The longest wait for a move during that raid's attack | {longest:.0?} | |");
}

/// Returns the CPU milliseconds of a first turn, when the champion has the most to think about.
async fn champions_turn(discord: &Discord, bot: &Bot, folder: &Path) -> f64 {
    let climbed =
        "INSERT INTO stats SELECT id, 'league_rung', 7 FROM players WHERE id BETWEEN 1000 AND 1999";
    sqlx::raw_sql(climbed).execute(&mut open_database(folder).await).await.unwrap();
    let mut strikes = Vec::new();
    for who in 1000..2000 {
        let first_turn = play(discord, who, "match", &["Challenge Champion"]).await;
        strikes.push(first_turn.press(who, "Attack"));
    }

    let cpu_before = meter::cpu(bot);
    for strike in &strikes {
        discord.ask(strike.clone()).await.shows("Turn 1");
    }
    (meter::cpu(bot) - cpu_before).as_secs_f64() * 1e3 / strikes.len() as f64
}

async fn print_row(discord: &Discord, bot: &Bot, name: &str, events: Vec<Event>, pause: Duration) {
    let (cpu_before, count) = (meter::cpu(bot), events.len());
    let mut bytes = 0;
    for event in events {
        let answer = discord.ask(event.stamped(0)).await;
        let picture = answer.files.first().cloned().unwrap_or_default();
        assert!(pause.is_zero() || picture.starts_with(b"GIF"), "{name}: {}", answer.text());
        bytes += picture.len();
        tokio::time::sleep(pause).await;
    }
    let cpu_ms = (meter::cpu(bot) - cpu_before).as_secs_f64() * 1e3 / count as f64;
    println!("| {name} | {cpu_ms:.1} ms | {} KB |", bytes / count / 1000);
}

/// Returns the `/odds` request that takes longest. Full health and attack 1 give the longest
/// cycles. Few spells need the most sweeps, but many spells make each sweep slow, so every size of
/// spell book is tried.
async fn slowest_odds(discord: &Discord, first_player: u64) -> Event {
    let mut slowest: Vec<(Duration, Event)> = Vec::new();
    for (distinct, who) in (1..=8_u32).zip(first_player..) {
        let spell = |place: u32| format!("S{place} {}", place.saturating_sub(8 - distinct));
        let spells = (0..8).map(spell).collect::<Vec<String>>().join(", ");
        for name in ["A", "B"] {
            let wizard: Value = json!({
                "name": name, "color": "red", "attack": 1, "health": 100, "spells": spells
            });
            discord.ask(Event::with_options(who, "wizard custom", wizard)).await;
        }
        let odds = Event::with_options(who, "odds", json!({ "wizard": "A", "against": "B" }));
        let began = Instant::now();
        discord.ask(odds.clone()).await;
        slowest.push((began.elapsed(), odds));
    }
    slowest.into_iter().max_by_key(|&(took, _)| took).unwrap().1
}
