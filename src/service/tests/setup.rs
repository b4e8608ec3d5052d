//! These tests cover `/setup`, `/play`, and when the bot may post on its own.

use super::*;
use crate::chat::{Input, Place};

const ROUTINE_JOBS: &str =
    "SELECT COUNT(*) FROM jobs WHERE kind IN (SELECT kind FROM scheduled_posts)";

#[tokio::test(flavor = "local")]
async fn a_server_that_was_never_set_up_gets_nothing_and_its_manager_is_invited() {
    let hall = Hall::new().await;
    hall.play("Mod", "/play", &["Set up posts"]).await.button("Turn it all on");
    hall.let_manage(false);
    assert!(hall.say("Ann", "/play").await.shows("wizard duel").offer("Set up").is_none());
    hall.say("Ann", "/daily").await;
    assert!(pass_hours(&hall, 8 * 24).await.is_empty());
}

#[tokio::test(flavor = "local")]
async fn one_press_turns_it_all_on_once_and_each_post_can_be_turned_off() {
    let hall = Hall::new().await;
    let offer = hall.say("Mod", "/setup").await;
    let question = hall.press("Mod", offer.shows("your time zone yet"), "Turn it all on").await;
    assert!(hall.posts().await.is_empty());
    hall.press("Mod", question.shows("What time is it"), "7:00 · New York")
        .await
        .shows("all on")
        .shows("Local time: 7:00");
    for _ in 0..2 {
        hall.press("Mod", &offer, "Turn it all on")
            .await
            .shows("Morning post · 9:00, next")
            .lacks("· off\n✅");
    }
    assert_eq!(hall.posts().await.len(), 1);
    hall.let_manage(false);
    hall.refuses("Mod", offer.pressing("Turn it all on"), "Manage Server").await;
    hall.let_manage(true);

    let posts: Vec<String> = offer
        .offers()
        .into_iter()
        .filter(|(_, id)| id.action == "setup.inspect")
        .map(|(label, _)| label)
        .collect();
    for post in posts.iter().filter(|post| !post.contains("role")) {
        hall.play("Mod", "/setup", &[post, "Off"]).await.shows("· off");
    }
    hall.play("Ann", "/battle", &["can't lose"]).await;
    assert!(cup_points(&hall, "Ann").await > 0);
    assert!(pass_hours(&hall, 8 * 24).await.is_empty());
}

#[tokio::test(flavor = "local")]
async fn setup_says_why_it_cannot_post() {
    let hall = Hall::new().await;
    hall.refuses("Mod", Hall::command("/setup timezone:Atlantis"), "Atlantis").await;
    let offer = hall.say("Mod", "/setup").await;
    let usual = hall.place.get();
    hall.place.set(Place { open_channel: None, ..usual });
    hall.refuses("Mod", offer.pressing("Turn it all on"), "can't post in this channel").await;
    hall.place.set(usual);
    set_up(&hall).await;

    hall.tamper(&format!(
        "INSERT INTO closed_channels (id, server_id, cause, at) VALUES (40, 1, 'gone', {})",
        hall.now.get().0
    ))
    .await;
    hall.place.set(Place { open_channel: Some(crate::ids::ChannelId(41)), ..usual });
    let stuck = hall.say("Mod", "/setup").await;
    stuck.shows("was deleted").shows("paused");
    hall.press("Mod", &stuck, "Post in this channel").await.lacks("paused");
}

#[tokio::test(flavor = "local")]
async fn a_dead_server_falls_silent_at_no_cost_and_a_move_wakes_it() {
    let hall = Hall::new().await;
    set_up(&hall).await;
    let first_week = pass_hours(&hall, 7 * 24).await.len();
    assert!((4..=7).contains(&first_week), "{first_week}");
    assert!(pass_hours(&hall, 14 * 24).await.is_empty());
    assert_eq!(hall.number(ROUTINE_JOBS).await, 0);

    hall.say("Newcomer", "/play").await;
    assert!(pass_hours(&hall, 24).await.len() >= 2);
}

#[tokio::test(flavor = "local")]
async fn after_three_days_of_downtime_there_is_no_backlog() {
    let hall = Hall::new().await;
    set_up(&hall).await;
    hall.wait(3 * HOUR).await;
    hall.wait(3 * DAY - 5 * HOUR).await;
    let posts = hall.posts().await;
    assert_eq!(posts.len(), 1);
    posts[0].shows("day in Duelhall");
}

#[tokio::test(flavor = "local")]
async fn a_new_time_zone_moves_the_posts_and_the_cups_result_waits_for_the_morning() {
    let hall = Hall::new().await;
    set_up(&hall).await;
    hall.say("Mod", "/setup timezone:berlin").await.shows("13:00 · Berlin");
    hall.play("Ann", "/battle", &["can't lose"]).await;
    let utc_hour = || hall.now.get().0 % DAY / HOUR;
    wait_for_post(&hall, "day in Duelhall").await;
    assert_eq!(utc_hour(), 8);
    wait_for_post(&hall, "wins the").await;
    assert_eq!(utc_hour(), 7);
}

#[tokio::test(flavor = "local")]
async fn only_a_member_who_manages_roles_chooses_one_and_only_a_harmless_one() {
    let hall = Hall::new().await;
    let pick =
        |role: &str| Input::Press { id: "1:setup.role:0:0:0:".into(), picked: Some(role.into()) };
    hall.say("Mod", "/setup").await;
    hall.refuses("Mod", pick("77.false"), "has permissions").await;
    let usual = hall.place.get();
    hall.place.set(Place { player_manages_roles: false, ..usual });
    hall.refuses("Mod", pick("77.true"), "Manage Roles").await;
    hall.place.set(usual);
    hall.send("Mod", pick("77.true")).await.shows("goes to each");

    hall.say("Ann", "/daily").await;
    hall.tamper(&format!("UPDATE champions SET champion = {}", Hall::id("Ann").0)).await;
    hall.say("Mod", "/moderate block member:Ann").await;
    let due = hall.service.roles.take(hall.now.get(), 5).await.unwrap();
    assert_eq!(due[0].wanted(), None);
}

#[tokio::test(flavor = "local")]
async fn activity_counts_each_member_once_a_day_and_once_for_each_game() {
    let hall = Hall::new().await;
    for who in ["Ann", "Bob", "Ann"] {
        hall.say(who, "/battle").await;
    }
    hall.play("Ann", "/duel", &["Slytherin"]).await;
    hall.wait(DAY).await;
    let activity = hall.play("Ann", "/setup", &["Activity"]).await;
    let texts = activity
        .shows("today: 1. On the busiest day: 2")
        .reply
        .screen
        .picture
        .as_ref()
        .unwrap()
        .texts(Language::ENGLISH);
    assert_eq!(texts[texts.len() - 6..], ["Duel", "33%", "Catch", "0%", "Battle", "67%"]);
}

#[tokio::test(flavor = "local")]
async fn a_reset_takes_scores_and_belts_but_not_coins_or_the_right_to_play() {
    let hall = Hall::new().await;
    belts::crown(&hall, "Ann").await;
    hall.play("Ann", "/battle", &["can't lose"]).await;
    let coins = hall.coins("Ann").await;
    hall.say("Mod", "/moderate reset member:Ann").await;
    for line in ["/leaderboard", "/leaderboard board:coins", "/belt"] {
        hall.say("Mod", line).await.lacks("Ann");
    }
    assert_eq!(hall.coins("Ann").await, coins);
    hall.say("Ann", "/daily").await.shows("You collect");
    hall.assert_sound().await;
}
