//! These tests read the morning post and the hall of fame.

use super::rewards::finish_the_puzzle;
use super::*;

const MORNING: &str = "day in Duelhall";

#[tokio::test(flavor = "local")]
async fn the_morning_pictures_yesterdays_best_moment_and_keeps_the_servers_streak() {
    let hall = Hall::new().await;
    set_up(&hall).await.button("What next?");
    belts::go_to_the_war_belts_day(&hall).await;
    hall.posts().await;
    belts::take_the_belt(&hall, "Bob").await;
    hall.play("Cat", "/battle", &["can't lose"]).await;
    finish_the_puzzle(&hall, "Ann").await;
    let post = wait_for_post(&hall, MORNING).await;
    post.shows("New belt holder: Bob")
        .shows("Today you can challenge")
        .shows("House Cup:")
        .lacks("streak")
        .lacks("attack");
    assert!(post.card().contains("Bob"));
    finish_the_puzzle(&hall, "Cat").await;
    wait_for_post(&hall, MORNING).await.lacks("Ann").lacks("Bob");
    finish_the_puzzle(&hall, "Cat").await;
    wait_for_post(&hall, MORNING).await.shows("puzzle streak: 3 days");
    wait_for_post(&hall, MORNING).await.lacks("Yesterday").lacks("streak");
}

#[tokio::test(flavor = "local")]
#[ignore = "takes long"]
async fn a_keen_member_is_named_once_a_morning_and_hardly_more_often_than_the_others() {
    let hall = Hall::new().await;
    set_up(&hall).await;
    let members = ["Keen", "Ann", "Bob", "Cat", "Dan", "Eve"];
    for who in members {
        hall.say(who, "/daily").await;
    }
    let mut mentions = [0; 6];
    for _ in 0..24 {
        let day = hall.now.get().utc_day().0;
        let kinds = ["upset", "badge", "puzzle", "streak", "catch"];
        let keens = kinds.map(|kind| ("Keen", kind, 3));
        for (who, kind, weight) in keens
            .into_iter()
            .chain(members[1..].iter().zip(kinds).map(|(who, kind)| (*who, kind, 0)))
        {
            let player = Hall::id(who).0;
            hall.tamper(&format!(
                "INSERT INTO news VALUES (1, {day}, '{kind}', {player}, 'Oddish', {weight})"
            ))
            .await;
        }
        let post = wait_for_post(&hall, MORNING).await.text();
        for (who, count) in members.iter().zip(&mut mentions) {
            assert!(post.matches(who).count() <= 1, "{post}");
            *count += post.matches(who).count();
        }
    }
    assert!(mentions.iter().all(|count| (6..=17).contains(count)), "{mentions:?}");
}

#[tokio::test(flavor = "local")]
async fn a_hidden_profile_a_block_and_an_erasure_keep_a_member_out_of_later_posts() {
    for (who, line, presses) in [
        ("Ann", "/preferences public_profile:false", &[][..]),
        ("Mod", "/moderate block member:Ann", &[]),
        ("Ann", "/privacy delete", &["Delete everything"]),
    ] {
        let hall = Hall::new().await;
        set_up(&hall).await;
        finish_the_puzzle(&hall, "Ann").await;
        belts::crown(&hall, "Ann").await;
        hall.tamper(&format!(
            "INSERT INTO champions (server_id, champion) VALUES (1, {})",
            Hall::id("Ann").0
        ))
        .await;
        let visitor = wait_for_post(&hall, "Wild visitor").await;
        hall.press("Ann", &visitor, "Throw").await;
        hall.tamper("UPDATE throws SET is_caught = 1").await;
        hall.play(who, line, presses).await;
        for _ in 0..4 * 24 {
            hall.say("Mod", "/play").await;
            hall.wait(HOUR).await;
            for post in hall.posts().await {
                post.lacks("Ann");
            }
        }
    }
}

#[tokio::test(flavor = "local")]
async fn a_months_winners_are_named_and_outlast_its_standings() {
    let hall = Hall::new().await;
    hall.say("Ann", "/leaderboard board:fame").await.shows("When a month ends");
    hall.wait(24 * DAY).await;
    set_up(&hall).await;
    hall.grant("Ann", 500).await;
    wait_for_post(&hall, "Winners of January 2026").await.shows("· Ann");
    for _ in 0..3 {
        hall.grant("Bob", 500).await;
        hall.wait(31 * DAY).await;
    }
    hall.tamper("DELETE FROM standings WHERE season > 0 AND season < 675").await;
    let fame = hall.say("Cat", "/leaderboard board:fame").await;
    hall.press("Cat", fame.shows("April").shows("March").lacks("Ann"), "Earlier")
        .await
        .shows("Coins: Ann");
}
