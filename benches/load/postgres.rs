//! Measures the bot on PostgreSQL, through a relay that adds latency and counts the round trips. Run this
//! with `.ci/postgres cargo bench -- postgres`.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use futures_util::future::join_all;

use crate::members::Member;
use crate::moves::keep_acting;
use crate::sprites::duelhall_with_pictures;
use crate::support::{Bot, Call, Database, Discord, Event, play, play_in_six_groups};
use crate::{relay, scratch};

const SPAN: Duration = Duration::from_secs(8);

#[derive(Clone, Copy)]
enum Load {
    /// So many members play the usual mix without a pause, in so many servers.
    Mix(u64, u64),
    Groups,
    Rush,
}

pub async fn report() {
    println!(
        "\n| | Processes | Added latency | Answers a second | p50 | p99 | Trips per answer \
         | Rollbacks in 100 answers |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
    let runs = [
        ("One member", Load::Mix(1, 1), 1, 1),
        ("64 members in 8 servers", Load::Mix(64, 8), 1, 0),
        ("64 members in 8 servers", Load::Mix(64, 8), 2, 0),
        ("64 members in 8 servers", Load::Mix(64, 8), 1, 1),
        ("64 members in 8 servers", Load::Mix(64, 8), 2, 1),
        ("64 members in one server", Load::Mix(64, 1), 1, 1),
        ("Six groups of four, betting", Load::Groups, 2, 1),
        ("64 joining one tournament", Load::Rush, 1, 2),
    ];
    for (number, (name, load, processes, latency_ms)) in runs.into_iter().enumerate() {
        print!("| {name} | {processes} | {latency_ms} ms ");
        let database = Database::on_postgres(&format!("bench_{number}")).await;
        measure(&database, load, processes, Duration::from_millis(latency_ms)).await;
    }
}

async fn measure(database: &Database, load: Load, processes: u64, latency: Duration) {
    let discord = Discord::start().await;
    let folder = scratch();
    let round_trips: Arc<AtomicU64> = Arc::default();
    let url = relay(database.url(), latency, Arc::clone(&round_trips));
    let mut bots: Vec<Bot> = Vec::new();
    for shard in 0..processes {
        let mut command = duelhall_with_pictures(folder.path());
        command.env("DATABASE_URL", &url).env("SHARDS", format!("{shard}/{processes}"));
        bots.push(Bot::start(&discord, &mut command).await);
    }
    // The first housekeeping should be over before the measurement.
    tokio::time::sleep(Duration::from_secs(1)).await;

    round_trips.store(0, Ordering::Relaxed);
    let began = Instant::now();
    let mut waits = match load {
        Load::Mix(members, servers) => play_the_mix(&discord, members, servers, processes).await,
        Load::Groups => play_in_six_groups(&discord, processes, 20).await,
        Load::Rush => rush(&discord).await,
    };
    let answers = waits.len() as f64;
    let rate = answers / began.elapsed().as_secs_f64();
    let round_trips = round_trips.load(Ordering::Relaxed) as f64 / answers;
    for bot in bots {
        bot.stop().await;
    }

    waits.sort_unstable();
    let [p50, p99] = [50, 99].map(|percent| waits[waits.len() * percent / 100].as_millis());
    let rollbacks = 100.0 * database.rollbacks().await as f64 / answers;
    println!("| {rate:.0} | {p50} ms | {p99} ms | {round_trips:.1} | {rollbacks:.1} |");
}

async fn play_the_mix(discord: &Discord, members: u64, servers: u64, shards: u64) -> Vec<Duration> {
    let until = Instant::now() + SPAN;
    let traces = (0..members).map(|seat| {
        let mut member = Member::new(seat);
        let server = seat % servers;
        let act = move |last: Option<&Call>| {
            let event = member.act(last, 10 * seat + 1..=10 * seat + 3);
            Event { shard: server % shards, ..event.in_server(900_000 + server) }
        };
        keep_acting(discord, act, until)
    });
    join_all(traces).await.into_iter().flatten().map(|step| step.wait).collect()
}

async fn rush(discord: &Discord) -> Vec<Duration> {
    let lobby = play(discord, 1, "tournament", &[]).await;
    let began = Instant::now();
    let joins = (1000..1064).map(|who| discord.ask(lobby.press(who, "Join")));
    join_all(joins).await.iter().map(|answer| answer.at - began).collect()
}

/// Returns a URL that leads to the same database, with more latency.
pub fn relay(url: &str, latency: Duration, round_trips: Arc<AtomicU64>) -> String {
    let mut url = relay::start(url, 1 << 18, move |_| {
        round_trips.fetch_add(1, Ordering::Relaxed);
        thread::sleep(latency);
    });
    url.set_query(Some("sslmode=disable"));
    url.into()
}
