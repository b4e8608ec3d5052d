//! Daily limits hold across features.

use super::*;
use crate::calendar::Time;

/// Plays a match between two members by letting its clock run out.
async fn match_between(hall: &Hall, first: &str, second: &str) {
    let challenge = hall.say(first, &format!("/match opponent:{second}")).await;
    hall.press(second, &challenge, "Accept").await;
    hall.wait(2 * MINUTE).await;
    hall.wait(MINUTE).await;
}

async fn set_usage(hall: &Hall, who: &str, name: &str, amount: i64) {
    let day = hall.now.get().utc_day().0;
    let usage = format!(r#"[{{"day":{day},"name":"{name}","amount":{amount}}}]"#);
    let id = Hall::id(who).0;
    hall.tamper(&format!("UPDATE players SET allowances = '{usage}' WHERE id = {id}")).await;
}

const QUEST_FOR_JOINING: i64 = 10;

#[tokio::test(flavor = "local")]
async fn a_fight_that_is_not_rated_uses_up_neither_players_allowance() {
    let hall = Hall::new().await;
    hall.say("Bob", "/daily").await;
    set_usage(&hall, "Bob", "rated_matches", 30).await;
    match_between(&hall, "Ann", "Bob").await;
    assert_eq!(hall.rating("Ann", "matches").await, 0);
    let counted = "SELECT COUNT(*) FROM players WHERE allowances LIKE '%rated_matches%'";
    assert_eq!(hall.number(counted).await, 1);

    match_between(&hall, "Ann", "Cat").await;
    assert_ne!(hall.rating("Ann", "matches").await, 0);
}

#[tokio::test(flavor = "local")]
async fn a_tournament_prize_leaves_room_for_a_match_that_is_under_way() {
    let hall = Hall::new().await;
    let players = ["Ann", "Bob", "Cat", "Dan"];
    let lobby = hall.say("Host", "/tournament entry:10").await;
    for who in players {
        hall.press(who, &lobby, "Join").await;
    }
    for [first, second] in [["Ann", "Bob"], ["Cat", "Dan"]] {
        let challenge = hall.say(first, &format!("/match opponent:{second} stake:15")).await;
        hall.press(second, &challenge, "Accept").await;
    }
    for who in players {
        set_usage(&hall, who, "winnings", 175).await;
    }

    let mut page = hall.press("Host", &lobby, "Start").await;
    while page.offer("Next round").is_some() {
        page = hall.press("Host", &page, "Next round").await;
    }
    // Each player may still win 25 coins today, and the match may bring 15 of them. That leaves 10
    // for the prize, which would otherwise be 18.
    let largest_purse = "SELECT MAX(coins) FROM players WHERE name <> 'Host'";
    assert_eq!(hall.number(largest_purse).await, 10 + 10 + QUEST_FOR_JOINING);
    hall.assert_sound().await;
}

/// Two processes may store their moves in another order than their clocks would say.
#[tokio::test(flavor = "local")]
async fn a_move_from_before_midnight_that_is_stored_late_starts_no_day_over() {
    let hall = Hall::new().await;
    let midnight = hall.now.get().next_utc_midnight();
    let before_midnight = Time(midnight.0 - 1);
    hall.now.set(before_midnight);
    let old_puzzle = hall.play("Ann", "/puzzle", &["2 attack"]).await;

    hall.now.set(midnight);
    hall.play("Ann", "/puzzle", &["2 attack", "Try it"]).await;
    hall.say("Cat", "/daily").await;
    hall.say("Bob", "/daily").await;
    hall.play("Bob", "/privacy delete", &["Delete everything"]).await;

    hall.now.set(before_midnight);
    hall.press("Ann", &old_puzzle, "Try it").await;
    hall.play("Bob", "/catch", &["Squirtle"]).await;
    hall.play("Cat", "/privacy delete", &["Delete everything"]).await;

    hall.now.set(midnight);
    hall.play("Ann", "/puzzle", &["9 attack"]).await.button("(3 left)");
    let day = midnight.utc_day().0;
    let counted = format!("SELECT MAX(members) FROM activity WHERE day = {day}");
    hall.say("Ann", "/play").await;
    assert_eq!(hall.number(&counted).await, 3);
    for who in ["Bob", "Cat"] {
        hall.say(who, "/play").await;
        assert_eq!(hall.coins(who).await, 0);
        hall.refuses(who, Hall::command("/puzzle"), "until tomorrow").await;
    }
}
