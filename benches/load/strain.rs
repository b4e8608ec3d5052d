//! Shows how the bot steps down when it has more duels than it can draw or upload.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use futures_util::future::join_all;

use crate::sprites::duelhall_with_pictures;
use crate::support::{Bot, Discord, Event, Route};
use crate::{population, relay, scratch};

const PLAYERS: u64 = 2000;
const SERVERS: u64 = 50;
const PACKET: usize = 1500;

/// What became of one `/duel`.
struct Answer {
    /// This is a deferral, or else the answer itself. Discord allows it three seconds.
    first_response: Duration,
    wait: Duration,
    picture: Option<bytes::Bytes>,
}

pub async fn report() {
    println!("\n| | Animated | Still | Text | Slowest first response | Slowest answer |");
    println!("|---|--:|--:|--:|--:|--:|");
    for (name, duels, between_ms, megabits) in [
        ("3 duels a second for 10 seconds", 30, 333, None),
        ("1,500 duels within half a second", 1500, 0, None),
        ("A duel every 2 seconds, at 2 Mbit/s", 8, 2000, Some(2)),
        ("20 duels a second for 15 seconds, at 2 Mbit/s", 300, 50, Some(2)),
        ("200 duels at once, at 2 Mbit/s", 200, 0, Some(2)),
    ] {
        let answers = measure(duels, Duration::from_millis(between_ms), megabits).await;
        let with = |start: &[u8]| {
            answers
                .iter()
                .flat_map(|answer| &answer.picture)
                .filter(|file| file.starts_with(start))
                .count()
        };
        let (animated, still) = (with(b"GIF"), with(b"\x89PNG"));
        let slowest =
            |time: fn(&Answer) -> Duration| answers.iter().map(time).max().unwrap().as_secs_f64();
        println!(
            "| {name} | {animated} | {still} | {} | {:.1} s | {:.1} s |",
            answers.len() - animated - still,
            slowest(|answer| answer.first_response),
            slowest(|answer| answer.wait)
        );
    }
}

async fn measure(duels: u32, between: Duration, megabits: Option<u32>) -> Vec<Answer> {
    let (discord, folder) = (Discord::start().await, scratch());
    population::settle(folder.path(), PLAYERS).await;
    let mut command = duelhall_with_pictures(folder.path());
    if let Some(megabits) = megabits {
        command.env("DISCORD_API_URL", slow_uplink(&discord.origin, megabits));
    }
    let bot = Bot::start(&discord, &mut command).await;
    let duel = async |number: u32| {
        tokio::time::sleep(between.max(Duration::from_micros(250)) * number).await;
        let who = u64::from(number) + 1;
        let sent = Instant::now();
        let mut exchange = discord.send(Event::command(who, "duel").in_server(100 + who % SERVERS));
        let mut call = exchange.next().await;
        let first_response = call.at - sent;
        if call.route == Route::Callback(5) {
            call = exchange.answer().await;
        }
        assert!(!call.text().contains("too busy"));
        Answer { first_response, wait: call.at - sent, picture: call.files.pop() }
    };
    let answers = join_all((0..duels).map(duel)).await;
    bot.stop().await;
    answers
}

/// All connections share the line, packet by packet.
fn slow_uplink(origin: &str, megabits: u32) -> String {
    let free_at = Arc::new(Mutex::new(Instant::now()));
    let wait_for_the_line = move |bytes: usize| {
        let mut free_at = free_at.lock().unwrap();
        *free_at = free_at.max(Instant::now()) + Duration::from_micros(8 * bytes as u64) / megabits;
        let wait = *free_at - Instant::now();
        drop(free_at);
        std::thread::sleep(wait);
    };
    relay::start(origin, PACKET, wait_for_the_line).origin().ascii_serialization()
}
