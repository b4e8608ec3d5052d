use super::*;
use crate::dice::{ChaCha, Dice, Seed};

async fn win_in_the_arena(hall: &Hall, who: &str) -> Seen {
    let number = hall.number("SELECT COUNT(*) FROM warriors").await;
    let forge = format!("/warrior create name:W{number} weapon:Axe strength:26");
    hall.play(who, &forge, &["Fight challenger"]).await
}

async fn score(hall: &Hall, who: &str, house: &str) -> Seen {
    hall.say(who, &format!("/wizard create name:{house} house:{house}")).await;
    win_in_the_arena(hall, who).await
}

/// Gryffindor has 9 points, and Slytherin has 5.
async fn two_against_one(hall: &Hall) {
    for (who, house) in [("Ann", "gryffindor"), ("Bob", "gryffindor"), ("Cat", "slytherin")] {
        score(hall, who, house).await;
    }
    hall.tamper(&format!(
        "UPDATE cup_points SET points = CASE WHEN player_id = {} THEN 4 ELSE 5 END",
        Hall::id("Bob").0
    ))
    .await;
}

#[tokio::test(flavor = "local")]
async fn the_cup_is_awarded_once_with_a_post_a_prize_and_a_podium() {
    let hall = Hall::new().await;
    two_against_one(&hall).await;
    let ann_before = hall.coins("Ann").await;
    let cat_before = hall.coins("Cat").await;
    for posts in [1, 0] {
        hall.wait(7 * DAY).await;
        let posted = hall.posts().await;
        assert_eq!(posted.len(), posts);
        for post in &posted {
            post.shows("Gryffindor wins the cup, 9 to 5");
            assert!(post.reply.screen.picture.is_some());
        }
    }
    assert_eq!(hall.coins("Ann").await, ann_before + 30);
    assert_eq!(hall.coins("Cat").await, cat_before);
    hall.say("Cat", "/daily")
        .await
        .shows("While you were away")
        .lacks("You scored for the winning house");
    hall.say("Cat", "/preferences").await.lacks("While you were away");
    hall.wait(30 * DAY).await;
    hall.say("Cat", "/leaderboard")
        .await
        .shows("🦁 Gryffindor 1 · 🐍 Slytherin 0")
        .shows("Top scorers:");
    hall.assert_sound().await;
}

#[tokio::test(flavor = "local")]
async fn a_member_who_is_quicker_than_the_timer_gets_the_news_and_one_prize() {
    let hall = Hall::new().await;
    two_against_one(&hall).await;
    let before = hall.coins("Ann").await;
    hall.now.set(hall.now.get().next_utc_monday());
    let back = hall.say("Ann", "/wizard use wizard:gryffindor").await;
    assert!(back.aside().shows("so you got 30 coins").reply.screen.private);
    hall.wait(1).await;
    assert_eq!(hall.coins("Ann").await, before + 30);
    assert_eq!(hall.posts().await.len(), 1);
}

#[tokio::test(flavor = "local")]
async fn points_that_are_stored_after_the_award_count_for_the_next_week() {
    let hall = Hall::new().await;
    score(&hall, "Ann", "gryffindor").await;
    let end = hall.now.get().next_utc_monday();
    hall.now.set(end);
    hall.wait(0).await;
    hall.posts().await[0]
        .shows(&format!("Gryffindor wins the cup, {} to 0", cup_points(&hall, "Ann").await));

    hall.now.set(end.minus(std::time::Duration::from_secs(1)));
    score(&hall, "Bob", "slytherin").await;
    score(&hall, "Cat", "slytherin").await;
    hall.wait(MINUTE).await;
    assert!(hall.posts().await.is_empty());

    let points = cup_points(&hall, "Bob").await + cup_points(&hall, "Cat").await;
    hall.wait(7 * DAY).await;
    hall.posts().await[0].shows(&format!("Slytherin wins the cup, {points} to 0"));
    hall.assert_sound().await;
}

#[tokio::test(flavor = "local")]
async fn a_house_is_fixed_by_its_first_points_until_the_week_ends() {
    let hall = Hall::new().await;
    score(&hall, "Ann", "slytherin").await;
    // On the first day, a newcomer's points go with them.
    hall.say("Ann", "/wizard create name:Lion house:gryffindor").await.lacks("staying");
    assert_eq!(hall.number("SELECT COUNT(*) FROM cup_points WHERE house = 'gryffindor'").await, 1);
    hall.wait(DAY).await;
    let text = hall.say("Ann", "/wizard create name:Snake house:slytherin").await.text();
    assert_eq!(text.matches("staying in that house").count(), 1, "{text}");
    hall.say("Ann", "/profile").await.shows("Gryffindor");
    hall.wait(7 * DAY).await;
    hall.say("Ann", "/wizard use wizard:Snake").await;
    hall.say("Ann", "/profile").await.shows("Slytherin");
}

#[tokio::test(flavor = "local")]
async fn rejoining_after_an_erasure_gains_nothing_that_day() {
    let mut dice = ChaCha::new(Seed::from_number(1));
    for _ in 0..6 {
        let hall = Hall::new().await;
        hall.say("Ann", "/daily").await;
        for _ in 0..12 {
            if hall.number("SELECT COUNT(*) FROM departures").await == 0 || dice.chance(1, 5) {
                hall.play("Ann", "/privacy delete", &["Delete everything"]).await;
            }
            let lines = [
                "/daily",
                "/wizard create name:W house:slytherin",
                "/duel",
                "/warrior create name:A weapon:B strength:50",
                "/battle warrior:A",
            ];
            hall.say("Ann", dice.pick(&lines)).await;
            for gain in [
                "SELECT SUM(coins) FROM players",
                "SELECT SUM(points) FROM cup_points",
                "SELECT SUM(score) FROM standings",
            ] {
                assert_eq!(hall.number(gain).await, 0, "{gain}");
            }
        }
    }
}

#[tokio::test(flavor = "local")]
async fn a_days_first_win_rolls_a_die_the_best_three_count_and_a_newcomer_joins_the_trailing_house()
{
    let hall = Hall::new().await;
    score(&hall, "Ann", "slytherin").await.lacks("House Cup");
    let mut rolls = vec![cup_points(&hall, "Ann").await];
    win_in_the_arena(&hall, "Bob").await;
    hall.say("Bob", "/leaderboard").await.shows("🦁 Bob");
    for day in 0..6 {
        hall.wait(DAY).await;
        hall.say("Ann", &format!("/wizard create name:G{day} house:gryffindor")).await;
        let text = hall.play("Ann", "/battle", &["can't lose"]).await.shows("for Slytherin").text();
        rolls.push(text.split_once("rolls a ").unwrap().1[..1].parse().unwrap());
        rolls.sort_unstable();
        assert_eq!(cup_points(&hall, "Ann").await, rolls.iter().rev().take(3).sum::<i64>());
    }
    hall.play("Ann", "/battle", &["can't lose"]).await.lacks("rolls a");
    hall.wait(20 * DAY).await;
    hall.say("Bob", "/leaderboard").await.shows("Week of 2026-01-05: 🐍 Slytherin wins");
}
