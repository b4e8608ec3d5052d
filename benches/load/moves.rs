//! Measures a mix of moves from members who never pause.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use tempfile::TempDir;

use crate::members::Member;
use crate::support::{Bot, Call, Discord, Event, duelhall_in_real_time};
use crate::{floor, meter, population, scratch};

const MEMBERS: u64 = 32;
const ROUNDS: u64 = 5;
const ROUND: Duration = Duration::from_secs(4);

struct Subject {
    name: &'static str,
    players: u64,
    discord: Discord,
    bot: Bot,
    rounds: Vec<Figures>,
    _folder: TempDir,
}

struct Figures {
    moves_a_second: f64,
    cpu_us: f64,
    p50_ms: f64,
    p99_ms: f64,
}

/// Lists the events that one member sent, and how long the answer to each took.
type Trace = Vec<(Event, Duration)>;

pub async fn report() {
    let tools = scratch();
    let slow_sync = build_slow_sync(tools.path());
    let on_a_slow_disk = |folder: &Path| {
        let mut command = duelhall_in_real_time(folder);
        command.env("LD_PRELOAD", &slow_sync);
        command
    };
    let mut bare = Subject::start("Bare serenity bot", 0, floor::command).await;
    let mut subjects = [
        Subject::start("1,000 players", 1_000, duelhall_in_real_time).await,
        Subject::start("1,000,000 players", 1_000_000, duelhall_in_real_time).await,
        Subject::start("1,000 players, 5 ms more a sync", 1_000, on_a_slow_disk).await,
    ];
    // The bots take turns, so that a slow minute on the machine affects them all alike.
    for round in 0..ROUNDS {
        let mut traces: Vec<Trace> = Vec::new();
        for subject in &mut subjects {
            traces = subject.play(round).await;
        }
        bare.replay(&traces).await;
    }
    println!("\n| | Moves a second | CPU a move | × floor | p50 | p99 | Peak memory |");
    println!("|---|--:|--:|--:|--:|--:|--:|");
    let floor_us = bare.median(|round| round.cpu_us);
    bare.print(floor_us);
    for subject in subjects {
        subject.print(floor_us);
        subject.bot.stop().await;
    }
}

fn build_slow_sync(folder: &Path) -> PathBuf {
    let library = folder.join("slow_sync.so");
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/load/slow_sync.c");
    let mut compiler = Command::new("cc");
    compiler.args(["-shared", "-fPIC", source, "-o"]).arg(&library);
    assert!(compiler.status().unwrap().success());
    library
}

impl Subject {
    async fn start(name: &'static str, players: u64, command: impl Fn(&Path) -> Command) -> Self {
        eprintln!("Setting up: {name}");
        let discord = Discord::start().await;
        let folder = scratch();
        if players > 0 {
            population::settle(folder.path(), players).await;
        }
        let bot = Bot::start(&discord, &mut command(folder.path())).await;
        Self { name, players, discord, bot, rounds: Vec::new(), _folder: folder }
    }

    async fn play(&mut self, round: u64) -> Vec<Trace> {
        let players = self.players;
        let members = (0..MEMBERS).map(|seat| {
            let mut member = Member::new(round * MEMBERS + seat);
            move |last: Option<&Call>| member.act(last, 1..=players)
        });
        self.measure(members).await
    }

    /// The bare bot offers no buttons, so it is sent the same events that the real bot got.
    async fn replay(&mut self, traces: &[Trace]) {
        let members = traces.iter().map(|trace| {
            let mut events = trace.iter().cycle();
            move |_: Option<&Call>| events.next().unwrap().0.clone().stamped(0)
        });
        self.measure(members).await;
    }

    async fn measure(
        &mut self,
        members: impl Iterator<Item = impl FnMut(Option<&Call>) -> Event>,
    ) -> Vec<Trace> {
        let began = Instant::now();
        let cpu_before = meter::cpu(&self.bot);
        let traces = join_all(members.map(|act| keep_acting(&self.discord, act, began))).await;
        let took = began.elapsed();
        let cpu = meter::cpu(&self.bot) - cpu_before;
        let mut waits: Vec<Duration> = traces.iter().flatten().map(|&(_, wait)| wait).collect();
        waits.sort_unstable();
        let percentile = |percent: usize| waits[waits.len() * percent / 100].as_secs_f64() * 1e3;
        self.rounds.push(Figures {
            moves_a_second: waits.len() as f64 / took.as_secs_f64(),
            cpu_us: cpu.as_secs_f64() * 1e6 / waits.len() as f64,
            p50_ms: percentile(50),
            p99_ms: percentile(99),
        });
        traces
    }

    fn median(&self, figure: fn(&Figures) -> f64) -> f64 {
        let mut all: Vec<f64> = self.rounds.iter().map(figure).collect();
        all.sort_by(f64::total_cmp);
        all[all.len() / 2]
    }

    fn print(&self, floor_us: f64) {
        let cpu_us = self.median(|round| round.cpu_us);
        println!(
            "| {} | {:.0} | {cpu_us:.0} µs | {:.2} | {:.1} ms | {:.1} ms | {:.0} MiB |",
            self.name,
            self.median(|round| round.moves_a_second),
            cpu_us / floor_us,
            self.median(|round| round.p50_ms),
            self.median(|round| round.p99_ms),
            self.bot.peak_mib()
        );
    }
}

async fn keep_acting(
    discord: &Discord,
    mut act: impl FnMut(Option<&Call>) -> Event,
    began: Instant,
) -> Trace {
    let mut trace: Trace = Vec::new();
    let mut last: Option<Call> = None;
    while began.elapsed() < ROUND {
        let event = act(last.as_ref());
        let sent = Instant::now();
        let answer = discord.ask(event.clone()).await;
        trace.push((event, answer.at - sent));
        last = Some(answer);
    }
    trace
}
