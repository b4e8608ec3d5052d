//! Measures 10,000 servers whose morning posts all fall in the same hour, and what they cost while
//! idle.

use std::time::{Duration, Instant};

use crate::support::{Bot, Clock, Database, Discord, Event, OPENING_DAY, duelhall};

const SERVERS: i64 = 10_000;
const WATCHED: Duration = Duration::from_secs(30);

/// Returns the sorted times that one member's moves take, while the bot does whatever is due.
async fn move_times(discord: &Discord) -> Vec<Duration> {
    let start = Instant::now();
    let mut times = Vec::new();
    while start.elapsed() < WATCHED {
        let asked = Instant::now();
        discord.ask(Event::command(1, "daily")).await;
        times.push(asked.elapsed());
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
    times.sort();
    times
}

pub async fn report() {
    let discord = Discord::start().await;
    let folder = crate::scratch();
    let bot = Bot::start(&discord, &mut duelhall(folder.path())).await;
    let database = Database::in_folder(folder.path());
    let morning = OPENING_DAY + 21 * 3600;
    let servers = format!(
        "WITH RECURSIVE n (id) AS
            (SELECT 100 UNION ALL SELECT id + 1 FROM n WHERE id < {SERVERS} + 99)"
    );
    database
        .run(&format!(
            "{servers} INSERT INTO servers (id, betting, stake_cap, channel_id)
                SELECT id, 1, 100, id FROM n;
            {servers} INSERT INTO scheduled_posts SELECT id, 'morning', 127, 1 << 9, 0, 0, NULL FROM n;
            {servers} INSERT INTO jobs (kind, thing, due, attempts) SELECT 'morning', id, {morning}, 0 FROM n"
        ))
        .await;

    println!(
        "\n| | A move's p50 | A move's p99 | Most posts in a second | Posts waiting \
         | Peak memory |\n|---|--:|--:|--:|--:|--:|"
    );
    for (moment, time) in
        [("Before the morning", OPENING_DAY), ("With all mornings due at once", morning)]
    {
        Clock::of(folder.path()).set(time);
        let times = move_times(&discord).await;
        let sent: Vec<Instant> = discord.state().posts.iter().map(|(_, post)| post.at).collect();
        let within_a_second = |first: &Instant| {
            sent.iter().filter(|&at| (*first..*first + Duration::from_secs(1)).contains(at)).count()
        };
        println!(
            "| {moment} | {:.1?} | {:.1?} | {} | {} | {:.0} MiB |",
            times[times.len() / 2],
            times[times.len() * 99 / 100],
            sent.iter().map(within_a_second).max().unwrap_or(0),
            database.number("SELECT COUNT(*) FROM outbox").await,
            bot.peak_mib()
        );
    }
    bot.stop().await;
}
