//! Simulates a year of daily play with a clock that skips ahead. This needs Debian's `faketime`
//! package.

use std::path::{Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};

use futures_util::future::join_all;
use serde_json::json;
use sqlx::{AssertSqlSafe, Connection};

use crate::members::Member;
use crate::sprites::duelhall_with_pictures;
use crate::support::{Bot, Call, Discord, Event, duelhall_in_real_time, open_database, user};
use crate::{meter, scratch};

const PLAYERS: u64 = 10;
const SERVERS: u64 = 3;
const MOVES_A_DAY: u32 = 150;
const DAYS: u32 = 365;
/// The clock stops at these hours of each day, soon after each scheduled post's time.
const STOPS: [u32; 5] = [3, 9, 13, 19, 21];
const BETWEEN_SKIPS: Duration = Duration::from_millis(1000);
const LOCALES: [&str; 5] = ["en-US", "es-ES", "pt-BR", "de", "fr"];

pub async fn report() {
    let discord = Discord::start().await;
    let folder = scratch();
    let clock = folder.path().join("clock");
    let midnight = real_time() / 86_400 * 86_400;
    set_the_clock(&clock, midnight + 86_400);
    let mut command = duelhall_with_pictures(folder.path());
    command.env("LD_PRELOAD", faketime()).env("FAKETIME_TIMESTAMP_FILE", &clock);
    command.envs([
        ("FAKETIME_NO_CACHE", "1"),
        ("FAKETIME_DONT_FAKE_MONOTONIC", "1"),
        ("FAKETIME_FORCE_MONOTONIC_FIX", "0"),
    ]);
    let bot = Bot::start(&discord, &mut command).await;
    for who in 1..=SERVERS {
        let offer = discord
            .ask(at_home(
                Event::with_options(who, "setup", serde_json::json!({ "timezone": "UTC" })),
                who,
            ))
            .await;
        discord.ask(at_home(offer.press(who, "Turn it all on"), who)).await;
    }
    let mut members: Vec<Member> = (1..=PLAYERS).map(Member::new).collect();
    println!(
        "\n| Day | Memory | Descriptors | Jobs | Outbox | Posts | Fights | Ledger rows \
         | Database | With backups and sprites |"
    );
    println!("|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|");
    let mut posts = 0;
    for day in 1..=DAYS {
        for hour in STOPS {
            set_the_clock(&clock, midnight + (day * 24 + hour) * 3600 + 600);
            let playing =
                members.iter_mut().zip(1..).map(|(member, who)| play(&discord, member, who));
            tokio::join!(join_all(playing), tokio::time::sleep(BETWEEN_SKIPS));
        }
        leave_things_open(&discord, day).await;
        discord.state().edits.clear();
        posts += std::mem::take(&mut discord.state().posts).len();
        if day % 30 == 5 {
            print_row(day, std::mem::take(&mut posts), &bot, folder.path()).await;
        }
    }
    println!("\nPeak memory: {:.0} MiB", bot.peak_mib());
    bot.stop().await;
    assert!(duelhall_in_real_time(folder.path()).arg("audit").status().unwrap().success());
}

async fn play(discord: &Discord, member: &mut Member, who: u64) {
    let mut last: Option<Call> = None;
    for _ in 0..MOVES_A_DAY / STOPS.len() as u32 {
        let event = member.act(last.as_ref(), who..=who);
        last = Some(discord.ask(at_home(event, who)).await);
    }
    // The highlighted button there throws at a visitor, or leads to a raid or to game night.
    let mut call = discord.ask(at_home(Event::command(who, "play"), who)).await;
    for _ in 0..2 {
        let Some(press) = call.try_the_highlighted(who).or(call.try_press(who, "Join")) else {
            return;
        };
        call = discord.ask(at_home(press, who)).await;
    }
}

fn at_home(event: Event, who: u64) -> Event {
    event.at_home_in(100 + who % SERVERS)
}

/// Starts a tournament, a challenge and a match that only a timer will end. Each day uses the next
/// language.
async fn leave_things_open(discord: &Discord, day: u32) {
    let ask = async |event: Event| {
        let event = event.speaking(LOCALES[day as usize % LOCALES.len()]);
        discord.ask(at_home(event, 0)).await
    };
    let press_the_first = |call: &Call, who: u64| Event::press(who, call.offers()[0].1, None, 0);
    let lobby = ask(Event::command(1, "tournament")).await;
    ask(press_the_first(&lobby, 2)).await;
    ask(Event::with_options(3, "match", json!({ "opponent": user(4), "stake": 5 }))).await;
    let challenge = ask(Event::with_options(5, "match", json!({ "opponent": user(6) }))).await;
    ask(press_the_first(&challenge, 6)).await;
}

async fn print_row(day: u32, posts: usize, bot: &Bot, folder: &Path) {
    let mut db = open_database(folder).await;
    let mut counts: Vec<i64> = Vec::new();
    for table in ["jobs", "outbox", "fights", "ledger"] {
        let count = AssertSqlSafe(format!("SELECT COUNT(*) FROM {table}"));
        counts.push(sqlx::query_scalar(count).fetch_one(&mut db).await.unwrap());
    }
    db.close().await.unwrap();
    let bytes = folder.join("duelhall.db").metadata().unwrap().len();
    let files =
        walkdir::WalkDir::new(folder).into_iter().flatten().flat_map(|file| file.metadata());
    let all_bytes: u64 = files.map(|file| file.len()).sum();
    let [jobs, outbox, fights, ledger] = counts[..] else { unreachable!("four tables") };
    println!(
        "| {day} | {:.1} MiB | {} | {jobs} | {outbox} | {posts} | {fights} | {ledger} | {:.1} MB | {:.1} MB |",
        bot.mib("VmRSS"),
        meter::descriptors(bot),
        bytes as f64 / 1e6,
        all_bytes as f64 / 1e6
    );
}

fn real_time() -> u32 {
    UNIX_EPOCH.elapsed().unwrap().as_secs() as u32
}

fn set_the_clock(clock: &Path, time: u32) {
    let next = clock.with_extension("next");
    std::fs::write(&next, format!("+{}\n", time - real_time())).unwrap();
    std::fs::rename(next, clock).unwrap();
}

fn faketime() -> PathBuf {
    let folders = std::fs::read_dir("/usr/lib").unwrap().map(|entry| entry.unwrap().path());
    let mut libraries = folders.map(|folder| folder.join("faketime/libfaketimeMT.so.1"));
    libraries.find(|library| library.exists()).expect("the soak needs the package faketime")
}
