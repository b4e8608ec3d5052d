//! These tests read the morning post and the hall of fame.

use super::rewards::finish_the_puzzle;
use super::*;

const MORNING: &str = "Today in Duelhall";

#[tokio::test(flavor = "local")]
async fn the_morning_names_yesterdays_players_and_keeps_the_servers_streak() {
    let hall = Hall::new().await;
    set_up(&hall).await.button("What next?");
    finish_the_puzzle(&hall, "Ann").await;
    belts::crown(&hall, "Bob").await;
    hall.play("Cat", "/battle", &["can't lose"]).await;
    let post = wait_for_post(&hall, MORNING).await;
    post.shows("puzzle: Ann ⭐")
        .shows("Bob took a belt (War belt)")
        .shows("House Cup:")
        .lacks("streak")
        .lacks("attack");

    finish_the_puzzle(&hall, "Cat").await;
    wait_for_post(&hall, MORNING).await.shows("2-day streak").lacks("Ann").lacks("Bob");
    wait_for_post(&hall, MORNING).await.lacks("Stars in");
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
        let visitor = wait_for_post(&hall, "is visiting").await;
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
    wait_for_post(&hall, "Winners of January 2026").await.shows("Coins: Ann");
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
