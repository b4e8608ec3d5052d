//! Measures how long other servers wait while 2,000 members rush one visitor or one raid. With
//! `.ci/postgres cargo bench -- rush`, it measures PostgreSQL too, behind 1 ms of latency.

use std::cell::Cell;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use serde_json::json;

use crate::support::{Bot, Call, Clock, Database, Discord, Event, duelhall, eventually};
use crate::{postgres, scratch};

const RUSHED: u64 = 2;
const MEMBERS: std::ops::Range<u64> = 1000..3000;

pub async fn report() {
    println!(
        "\n| | Database | It lasts | Told to retry | The others' p50 | Their longest wait \
         | Others refused |\n|---|---|--:|--:|--:|--:|--:|"
    );
    measure("SQLite", None).await;
    if std::env::var_os("DUELHALL_TEST_POSTGRES").is_some() {
        measure("PostgreSQL", Some(Database::on_postgres("bench_rush").await)).await;
    }
}

async fn measure(name: &str, on_postgres: Option<Database>) {
    let discord = Discord::start().await;
    let folder = scratch();
    let clock = Clock::of(folder.path());
    let mut command = duelhall(folder.path());
    if let Some(database) = &on_postgres {
        let latency = Duration::from_millis(1);
        command.env("DATABASE_URL", postgres::relay(database.url(), latency, Default::default()));
    }
    let bot = Bot::start(&discord, &mut command).await;
    let database = on_postgres.unwrap_or(Database::in_folder(folder.path()));

    let setup = Event::with_options(1, "setup", json!({ "timezone": "UTC" }));
    let offer = discord.ask(setup.at_home_in(RUSHED)).await;
    discord.ask(offer.press(1, "Turn it all on").at_home_in(RUSHED)).await;
    let find_visitor = || {
        let posts = &discord.state().posts;
        posts.iter().map(|(_, post)| post.clone()).find(|post| post.try_press(1, "Throw").is_some())
    };
    // Visitors come at varying times, so the clock moves on until one is here.
    eventually("a visitor", async || {
        clock.skip(1800);
        tokio::time::sleep(Duration::from_millis(1200)).await;
        find_visitor().is_some()
    })
    .await;
    let visitor = find_visitor().unwrap();
    let lobby = discord.ask(Event::command(1, "raid").at_home_in(RUSHED)).await;

    let press_all = async |post: &Call, label: &str| {
        let presses = MEMBERS.map(|who| discord.ask(post.press(who, label).at_home_in(RUSHED)));
        join_all(presses).await.iter().filter(|answer| is_busy(answer)).count()
    };
    watch(&discord, &format!("2,000 throws | {name}"), press_all(&visitor, "Throw")).await;
    watch(&discord, &format!("2,000 joining a raid | {name}"), press_all(&lobby, "Gate")).await;
    let paying = async {
        clock.skip(24 * 3600);
        let unpaid = "SELECT COUNT(*) FROM raiders WHERE fight_id IS NULL";
        eventually("the prizes", async || database.number(unpaid).await == 0).await;
        0
    };
    watch(&discord, &format!("Paying 300 raiders | {name}"), paying).await;
    bot.stop().await;
}

fn is_busy(answer: &Call) -> bool {
    answer.text().contains("too busy")
}

/// A member of each of eight other servers keeps moving until the rush is over.
async fn watch(discord: &Discord, row: &str, rush: impl Future<Output = usize>) {
    let is_over = Cell::new(false);
    let bystander = async |server: u64| {
        let mut moves: Vec<(Duration, bool)> = Vec::new();
        while !is_over.get() {
            let asked = Instant::now();
            let answer = discord.ask(Event::command(server, "catch").in_server(server)).await;
            moves.push((answer.at - asked, is_busy(&answer)));
            tokio::time::sleep(Duration::from_millis(300)).await;
        }
        moves
    };
    let began = Instant::now();
    let rushing = async {
        let turned_away = rush.await;
        is_over.set(true);
        (turned_away, began.elapsed())
    };
    let ((turned_away, span), moves) = tokio::join!(rushing, join_all((10..18).map(bystander)));
    let mut moves = moves.concat();
    moves.sort();
    let refused = moves.iter().filter(|(_, is_refused)| *is_refused).count();
    let [p50, longest] = [moves.len() / 2, moves.len() - 1].map(|place| moves[place].0.as_millis());
    println!(
        "| {row} | {span:.1?} | {turned_away} | {p50} ms | {longest} ms | {refused} of {} |",
        moves.len()
    );
}
