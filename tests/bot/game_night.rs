//! Tournaments and cups, while processes die and channels close.

use std::time::Duration;

use futures_util::future::join_all;

use super::*;

type Variables<'a> = Vec<(&'a str, &'a str)>;

const TIME_IS_UP: &str = "UPDATE tournaments SET due = 1 WHERE stage IN ('lobby', 'running');
                          UPDATE jobs SET due = 1 WHERE kind = 'tournament.step'";

async fn run_on_sqlite(folder: &Path, sql: &'static str) {
    sqlx::raw_sql(sql).execute(&mut open_database(folder).await).await.unwrap();
}

async fn start_all(discord: &Discord, folder: &Path, processes: &[Variables<'_>]) -> Vec<Bot> {
    let mut bots = Vec::new();
    for variables in processes {
        bots.push(Bot::start(discord, duelhall(folder).envs(variables.iter().copied())).await);
    }
    bots
}

/// Eight pay 20 coins each and one bets. Every step is cut short by `kill -9`, and then asked for again.
pub async fn play_under_fire(
    folder: &Path,
    processes: &[Variables<'_>],
    run_sql: impl AsyncFn(&'static str),
) {
    let discord = Discord::start().await;
    let mut bots = start_all(&discord, folder, processes).await;
    let mut pauses = [0, 3, 6, 10, 15, 25].into_iter().cycle().map(Duration::from_millis);
    let mut kill_during = async |event: Event| {
        let _exchange = discord.send(event);
        tokio::time::sleep(pauses.next().unwrap()).await;
        bots.clear();
        bots = start_all(&discord, folder, processes).await;
    };
    let open = Event::with_options(ANN, "tournament", json!({ "entry": 20 }));
    let lobby = discord.ask(open.where_the_bot_may_post()).await;
    for who in 1001..=1008 {
        kill_during(lobby.press(who, "Join")).await;
        discord.ask(lobby.press(who, "Join")).await;
    }
    // Builds are dealt at random, and a near-certain champion takes no bets.
    run_sql("UPDATE entrants SET build = (SELECT MIN(build) FROM entrants)").await;
    kill_during(lobby.press(ANN, "Start")).await;
    let draw = discord.ask(lobby.press(ANN, "Start")).await;
    let choice = discord.ask(draw.shows("The draw").press(CAT, "Back a champion")).await;
    let prices = discord.ask(choice.press(CAT, "user")).await;
    let bet = prices.press(CAT, "10 coins (win 70)");
    kill_during(bet.clone()).await;
    discord.ask(bet.stamped(0)).await;

    // From here on, the timer and a press race each other.
    let mut page = draw;
    while let Some(next) = page.try_press(ANN, "Next round") {
        run_sql(TIME_IS_UP).await;
        kill_during(next.clone()).await;
        discord.ask(next.stamped(0)).await;
        page = discord.ask(lobby.press(ANN, "Start")).await;
    }
    page.shows("is the champion");
    let mut purses = join_all((1001..=1008).map(|who| coins(&discord, who))).await;
    purses.sort_unstable();
    assert_eq!(purses, [5, 5, 5, 5, 5, 5, 53, 117]);
    assert!([25 - 10, 25 + 70].contains(&coins(&discord, CAT).await));
    finish(duelhall(folder).arg("audit").envs(processes[0].iter().copied()), b"")
        .await
        .ends(0, "all is in order");
}

#[tokio::test]
async fn a_tournament_that_is_killed_at_every_stage_pays_once() {
    let folder = tempfile::tempdir().unwrap();
    play_under_fire(folder.path(), &[Vec::new()], async |sql| {
        run_on_sqlite(folder.path(), sql).await
    })
    .await;
}

#[tokio::test]
async fn of_200_who_join_at_once_64_are_in_and_none_twice() {
    let (discord, _bot, folder) = scene(&[]).await;
    let lobby = discord.ask(Event::with_options(ANN, "tournament", json!({ "entry": 5 }))).await;
    let members = (1000..1200).flat_map(|who| [who, who]);
    let answers = join_all(members.map(|who| discord.ask(lobby.press(who, "Join")))).await;
    assert_eq!(answers.iter().filter(|answer| answer.text().contains("is full")).count(), 2 * 136);
    let counts =
        "SELECT COUNT(*), COUNT(DISTINCT player_id), (SELECT SUM(stake) FROM stakes) FROM entrants";
    let counts: (i64, i64, i64) =
        sqlx::query_as(counts).fetch_one(&mut open_database(folder.path()).await).await.unwrap();
    assert_eq!(counts, (64, 64, 320));
}

#[tokio::test]
async fn a_forbidden_channel_is_tried_once_and_presses_see_the_tournament_out() {
    let (discord, _bot, folder) = scene(&[]).await;
    discord.state().forbidden_channels.push(4);
    let lobby = discord.ask(Event::command(ANN, "tournament").where_the_bot_may_post()).await;
    discord.ask(lobby.press(BOB, "Join")).await;
    let mut db = open_database(folder.path()).await;
    for _ in 0..3 {
        run_on_sqlite(folder.path(), TIME_IS_UP).await;
        let waiting = "SELECT (SELECT COUNT(*) FROM outbox) + (SELECT COUNT(*) FROM tournaments WHERE due = 1)";
        eventually("the timer", async || {
            sqlx::query_scalar::<_, i64>(waiting).fetch_one(&mut db).await.unwrap() == 0
        })
        .await;
    }
    assert_eq!(discord.state().posts.len(), 1);
    let draw = discord.ask(lobby.press(BOB, "Start")).await;
    let semifinals = discord.ask(draw.shows("The draw").press(BOB, "Next round")).await;
    let mut last = discord.send(semifinals.shows("Semifinals").press(BOB, "Next round"));
    while !last.answer().await.text().contains("is the champion") {}
}

#[tokio::test]
async fn cups_that_end_together_are_posted_within_the_rate_limit() {
    let (discord, _bot, folder) = scene(&[]).await;
    play(&discord, ANN, "daily", &[]).await;
    let cups = "CREATE TEMP TABLE n AS WITH RECURSIVE n (id) AS (SELECT 10 UNION ALL SELECT id + 1 FROM n WHERE id < 109) SELECT id FROM n;
                BEGIN IMMEDIATE;
                INSERT INTO memberships SELECT 101, id, 1 FROM n;
                INSERT INTO cup_points (player_id, server_id, week, house, points) SELECT 101, id, (unixepoch() / 86400 + 3) / 7 - 1, 'slytherin', 9 FROM n;
                INSERT INTO cup_weeks (server_id, week, channel_id) SELECT server_id, week, server_id FROM cup_points;
                INSERT INTO jobs SELECT 'cup.award', id, 1, 0 FROM n; COMMIT";
    run_on_sqlite(folder.path(), cups).await;
    eventually("the first post", async || !discord.state().posts.is_empty()).await;
    play(&discord, BOB, "daily", &[]).await.shows("You collect");
    assert!(discord.state().posts.len() < 100, "a move waited for all the posts");
    eventually("all the posts", async || discord.state().posts.len() == 100).await;
    assert_eq!(coins(&discord, ANN).await, 45 + 30, "one prize a week, in however many servers");
    let posts = &discord.state().posts;
    assert!(
        posts.iter().all(|(_, post)| post.text().contains("wins the cup") && post.files.len() == 1)
    );
    assert!(posts.windows(51).all(|run| run[50].1.at - run[0].1.at > Duration::from_secs(1)));
}
