//! Groups of four members who stake coins against each other, each group in its own server.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use serde_json::json;

use super::{Call, Discord, Event, user};

/// Lets six groups play so many rounds at once, and returns how long each answer took.
pub async fn play_in_six_groups(discord: &Discord, shards: u64, rounds: u32) -> Vec<Duration> {
    let pairs = (0..12).map(|pair| play_as_a_pair(discord, pair, pair / 2 % shards, rounds));
    join_all(pairs).await.concat()
}

async fn play_as_a_pair(discord: &Discord, pair: u64, shard: u64, rounds: u32) -> Vec<Duration> {
    let mut waits: Vec<Duration> = Vec::new();
    let mut ask = async |event: Event| -> Call {
        let sent = Instant::now();
        let answer = discord.ask(Event { shard, ..event.at_home_in(900_000 + pair / 2) }).await;
        waits.push(answer.at - sent);
        assert!(!answer.text().contains("Sorry"), "{}", answer.text());
        answer
    };
    let [first, second] = [5000 + 2 * pair, 5001 + 2 * pair];
    for who in [first, second] {
        let wizard = json!({ "name": "W", "color": "red", "attack": 9 });
        ask(Event::with_options(who, "wizard custom", wizard)).await;
        ask(Event::command(who, "daily")).await;
    }
    for round in 0..rounds {
        let terms = json!({ "opponent": user(second), "stake": 1 });
        let challenge = ask(Event::with_options(first, "duel", terms)).await;
        let (who, label) = if round % 3 == 2 { (first, "Cancel") } else { (second, "Accept") };
        ask(challenge.press(who, label)).await;
        let arena = ask(Event::command(second, "battle")).await;
        if let Some(fight) = arena.try_the_highlighted(second) {
            ask(fight).await;
        }
    }
    waits
}
