//! Measures a mix of moves from members who never pause.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use tempfile::TempDir;

use crate::members::Member;
use crate::sprites::duelhall_with_pictures;
use crate::support::{Bot, Call, Database, Discord, Event};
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
    folder: TempDir,
}

struct Figures {
    answers_a_second: f64,
    stored_percent: f64,
    picture_percent: f64,
    uploaded_kb: f64,
    cpu_us: f64,
    p50_ms: f64,
    p99_ms: f64,
}

/// Lists what one member did.
type Trace = Vec<Step>;

pub struct Step {
    event: Event,
    pub wait: Duration,
    has_a_picture: bool,
    uploaded: usize,
}

pub async fn report() {
    let tools = scratch();
    let slow_sync = build_slow_sync(tools.path());
    let with = |name: &'static str, value: &str| {
        let value = value.to_owned();
        move |folder: &Path| {
            let mut command = duelhall_with_pictures(folder);
            command.env(name, &value);
            command
        }
    };
    let on_a_slow_disk = with("LD_PRELOAD", slow_sync.to_str().unwrap());
    let mut bare = Subject::start("Bare serenity bot", 0, floor::command).await;
    let mut subjects = [
        Subject::start("1,000 players", 1_000, duelhall_with_pictures).await,
        Subject::start("1,000,000 players", 1_000_000, duelhall_with_pictures).await,
        Subject::start("1,000 players, each disk sync 5 ms slower", 1_000, on_a_slow_disk).await,
        Subject::start("1,000 players, `PICTURES=off`", 1_000, with("PICTURES", "off")).await,
    ];
    // The bots take turns, so that a slow minute on the machine affects them all alike.
    for round in 0..ROUNDS {
        let mut traces: Vec<Trace> = Vec::new();
        for subject in &mut subjects {
            traces = subject.play(round).await;
        }
        bare.replay(&traces).await;
    }
    println!(
        "\n| | Answers a second | Moves among them | With a picture | Upload per answer | CPU per answer \
         | p50 | p99 | Peak memory |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|--:|");
    bare.print();
    for subject in subjects {
        subject.print();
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
        Self { name, players, discord, bot, rounds: Vec::new(), folder }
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
            move |_: Option<&Call>| events.next().unwrap().event.clone().stamped(0)
        });
        self.measure(members).await;
    }

    /// Every move leaves a receipt, and a request that only looks at something leaves none.
    async fn receipts(&self) -> i64 {
        if self.players == 0 {
            return 0;
        }
        Database::in_folder(self.folder.path()).number("SELECT COUNT(*) FROM receipts").await
    }

    async fn measure(
        &mut self,
        members: impl Iterator<Item = impl FnMut(Option<&Call>) -> Event>,
    ) -> Vec<Trace> {
        let receipts_before = self.receipts().await;
        let began = Instant::now();
        let cpu_before = meter::cpu(&self.bot);
        let traces =
            join_all(members.map(|act| keep_acting(&self.discord, act, began + ROUND))).await;
        let took = began.elapsed();
        let cpu = meter::cpu(&self.bot) - cpu_before;
        let mut waits: Vec<Duration> = traces.iter().flatten().map(|step| step.wait).collect();
        let stored = self.receipts().await - receipts_before;
        let pictures = traces.iter().flatten().filter(|step| step.has_a_picture).count();
        let uploaded: usize = traces.iter().flatten().map(|step| step.uploaded).sum();
        waits.sort_unstable();
        let percentile = |percent: usize| waits[waits.len() * percent / 100].as_secs_f64() * 1e3;
        self.rounds.push(Figures {
            answers_a_second: waits.len() as f64 / took.as_secs_f64(),
            stored_percent: 100.0 * stored as f64 / waits.len() as f64,
            picture_percent: 100.0 * pictures as f64 / waits.len() as f64,
            uploaded_kb: uploaded as f64 / 1e3 / waits.len() as f64,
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

    fn print(&self) {
        let cpu_us = self.median(|round| round.cpu_us);
        println!(
            "| {} | {:.0} | {:.0}% | {:.0}% | {:.0} KB | {cpu_us:.0} µs \
             | {:.1} ms | {:.1} ms | {:.0} MiB |",
            self.name,
            self.median(|round| round.answers_a_second),
            self.median(|round| round.stored_percent),
            self.median(|round| round.picture_percent),
            self.median(|round| round.uploaded_kb),
            self.median(|round| round.p50_ms),
            self.median(|round| round.p99_ms),
            self.bot.peak_mib()
        );
    }
}

pub async fn keep_acting(
    discord: &Discord,
    mut act: impl FnMut(Option<&Call>) -> Event,
    until: Instant,
) -> Trace {
    let mut trace: Trace = Vec::new();
    let mut last: Option<Call> = None;
    while Instant::now() < until {
        let event = act(last.as_ref());
        let sent = Instant::now();
        let answer = discord.ask(event.clone()).await;
        let has_a_picture = answer.message["embeds"][0]["image"].is_object();
        let uploaded = answer.files.iter().map(|file| file.len()).sum();
        trace.push(Step { event, wait: answer.at - sent, has_a_picture, uploaded });
        last = Some(answer);
    }
    trace
}
