//! These tests run tournaments and cups while processes die and channels close.

use std::time::Duration;

use futures_util::future::join_all;

use super::kills::{BOTH_SIDES_AND_BETWEEN, Moment, UnderFire};
use super::posts::end_cups_in;
use super::*;

/// This many seconds are longer than a lobby or a round of duels lasts.
const QUEST_FOR_JOINING: i64 = 10;
const A_ROUND: i64 = 300;

/// Plays a tournament in which eight members pay 20 coins each and a spectator bets. Every step is
/// cut short by `kill -9`, and then asked for again.
pub async fn play_under_fire(mut game: UnderFire) {
    let discord = game.discord.clone();
    let open = Event::with_options(ANN, "tournament", json!({ "entry": 20 }));
    let lobby = discord.ask(open.where_the_bot_may_post()).await;
    for (who, moment) in (1001..=1008).zip(BOTH_SIDES_AND_BETWEEN.into_iter().cycle()) {
        game.kill_during(&lobby.press(who, "Join"), moment).await;
        discord.ask(lobby.press(who, "Join")).await;
    }
    // With equal builds, the price of the bet is known.
    game.database.run("UPDATE entrants SET build = (SELECT MIN(build) FROM entrants)").await;
    for moment in [Moment::BeforeTheCommit, Moment::AfterTheCommit] {
        game.kill_during(&lobby.press_action(ANN, "tourney.next"), moment).await;
    }
    let draw = discord.ask(lobby.press_action(ANN, "tourney.next")).await;
    let choice = discord.ask(draw.shows("Bracket").press(CAT, "Bet on a champion")).await;
    let prices = discord.ask(choice.press(CAT, "user")).await;
    for moment in [Moment::BeforeTheCommit, Moment::AfterTheCommit] {
        game.kill_during(&prices.press(CAT, "10 coins (win 70)"), moment).await;
    }
    discord.ask(prices.press(CAT, "10 coins (win 70)")).await.shows("already bet");

    // From here on, the timer and a press race each other.
    let mut page = draw;
    while let Some(next) = page.try_press(ANN, "Next round") {
        game.clock.skip(A_ROUND);
        for moment in [Moment::After(3), Moment::BeforeTheCommit, Moment::AfterTheCommit] {
            game.kill_during(&next, moment).await;
        }
        page = discord.ask(lobby.press_action(ANN, "tourney.next")).await;
    }
    page.shows("is the champion");
    let mut purses = join_all((1001..=1008).map(|who| coins(&discord, who))).await;
    purses.sort_unstable();
    assert_eq!(purses, [5, 5, 5, 5, 5, 5, 53, 117].map(|coins| coins + QUEST_FOR_JOINING));
    assert!([25 - 10, 25 + 70].contains(&coins(&discord, CAT).await));
    game.assert_sound().await;
}

#[tokio::test]
#[ignore = "takes long"]
async fn a_tournament_that_is_killed_at_every_stage_pays_once() {
    play_under_fire(UnderFire::on_sqlite().await).await;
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
    let mut db = open_database(folder.path()).await;
    let (entrants, players, fees): (i64, i64, i64) =
        sqlx::query_as(counts).fetch_one(&mut db).await.unwrap();
    assert_eq!(entrants, 64);
    assert_eq!(players, 64);
    assert_eq!(fees, 320);
}

#[tokio::test]
async fn a_forbidden_channel_is_tried_once_in_ten_minutes_and_presses_see_the_tournament_out() {
    let (discord, _bot, folder) = scene(&[]).await;
    discord.state().channel_mishaps.insert(4, [Mishap::Error(403, 50_013); 9].into());
    let lobby = discord.ask(Event::command(ANN, "tournament").where_the_bot_may_post()).await;
    discord.ask(lobby.press(BOB, "Join")).await;
    let database = Database::in_folder(folder.path());
    let clock = Clock::of(folder.path());
    for _ in 0..3 {
        clock.skip(A_ROUND);
        let waiting = format!(
            "SELECT (SELECT COUNT(*) FROM outbox WHERE message_id IS NULL) + COUNT(*) FROM jobs WHERE due <= {}",
            clock.now()
        );
        eventually("the timer", async || database.number(&waiting).await == 0).await;
    }
    let edits = discord.state().edits.len();
    assert_eq!(discord.state().posts.len() + edits, 2);
    let draw = discord.ask(lobby.press_action(BOB, "tourney.next")).await;
    let semifinals = discord.ask(draw.shows("Bracket").press(BOB, "Next round")).await;
    let mut last = discord.send(semifinals.shows("Semifinals").press(BOB, "Next round"));
    while !last.answer().await.text().contains("is the champion") {}
}

#[tokio::test]
async fn cups_that_end_together_are_posted_within_the_rate_limit() {
    let (discord, _bot, folder) = scene(&[]).await;
    play(&discord, ANN, "daily", &[]).await;
    end_cups_in(folder.path(), 10..=109).await;
    eventually("the first post", async || !discord.state().posts.is_empty()).await;
    play(&discord, BOB, "daily", &[]).await.shows("You collect");
    assert!(discord.state().posts.len() < 100, "a move waited for all the posts");
    eventually("all the posts", async || discord.state().posts.len() == 100).await;
    assert_eq!(coins(&discord, ANN).await, 45 + 30, "one prize a week, in however many servers");
    let posts = &discord.state().posts;
    for (_, post) in posts {
        post.shows("wins the cup");
        assert_eq!(post.files.len(), 1);
    }
    assert!(posts.windows(51).all(|run| run[50].1.at - run[0].1.at > Duration::from_secs(1)));
}
