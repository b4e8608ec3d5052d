//! Measures what the odds and the pictures cost. Each figure covers a whole request, and the
//! requests are sent one at a time.

use std::path::Path;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::support::{Bot, Call, Discord, Event, duelhall_in_real_time, open_database, play};
use crate::{meter, population, scratch};

const PLAYERS: u64 = 100_000;
const SPAN: Duration = Duration::from_secs(2);
const NEWCOMER: u64 = PLAYERS + 1;

pub async fn report() {
    let discord = Discord::start().await;
    let folder = scratch();
    population::settle(folder.path(), PLAYERS).await;
    let mut command = duelhall_in_real_time(folder.path());
    let bot = Bot::start(&discord, command.env("PICTURES", "animated")).await;
    play(&discord, 2, "war", &["Split", "Lock in"]).await;
    // The newcomer ranks below everyone else, and the last rank is the slowest to count.
    play(&discord, NEWCOMER, "catch", &["Squirtle"]).await;
    let board = Event::with_options(NEWCOMER, "leaderboard", json!({ "board": "coins" }));
    let requests = [
        ("Odds of house wizards", Event::command(1, "odds")),
        ("Odds of the slowest custom pair", slowest_odds(&discord, 3).await),
        ("Board of 100,000 members", board),
        ("A duel with its animation", Event::command(1, "duel")),
        ("A duel's chart", Event::with_options(1, "replay", json!({ "fight": "duel" }))),
        ("A war with its animation", Event::command(2, "replay")),
        ("Gym badge", badge(&discord).await),
        ("Profile card", Event::command(1, "profile")),
        ("House Cup picture", Event::command(1, "leaderboard")),
    ];
    println!("\n| | CPU a request | Picture |\n|---|--:|--:|");
    for (name, event) in requests {
        let (cpu_ms, answer) = repeat(&discord, &bot, &event).await;
        assert!(!answer.is_private(), "{name} was refused: {}", answer.text());
        let size = answer.files.first().map(|png| format!("{} KB", png.len() / 1000));
        println!("| {name} | {cpu_ms:.2} ms | {} |", size.unwrap_or_default());
    }
    let turn_ms = champions_turn(&discord, &bot, folder.path()).await;
    println!("| A turn against the League's champion | {turn_ms:.2} ms | |");
    raid(&discord, &bot).await;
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

async fn repeat(discord: &Discord, bot: &Bot, event: &Event) -> (f64, Call) {
    let began = Instant::now();
    let cpu_before = meter::cpu(bot);
    let mut count = 0.0;
    loop {
        let answer = discord.ask(event.clone().stamped(0)).await;
        count += 1.0;
        if began.elapsed() >= SPAN {
            let cpu = meter::cpu(bot) - cpu_before;
            return (cpu.as_secs_f64() * 1e3 / count, answer);
        }
    }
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

/// Returns a press that won a gym. When the press is sent again, the bot only redraws the badge.
async fn badge(discord: &Discord) -> Event {
    for who in NEWCOMER + 1.. {
        let mut call = play(discord, who, "gym", &["Squirtle"]).await;
        for _ in 0..40 {
            let labels = ["Run", "Auto", "Gym", "Follow"].into_iter();
            let Some(event) = labels.filter_map(|label| call.try_press(who, label)).next() else {
                break;
            };
            call = discord.ask(event.clone()).await;
            if call.text().contains("unlocked level") {
                return event;
            }
        }
    }
    unreachable!("someone wins a gym")
}
