use futures_util::future::join_all;

use super::*;
use crate::calendar::Time;
use crate::dice::{ChaCha, Dice};

async fn begun(hall: &Hall, options: &str) -> Seen {
    let challenge = hall.say("Ann", &format!("/match opponent:Bob {options}")).await;
    hall.press("Bob", &challenge, "Accept").await
}

pub fn options_of(seen: &Seen, who: &str) -> Vec<ButtonId> {
    let ids = seen.offers().into_iter().map(|(_, id)| id);
    ids.filter(|id| id.action == "match.choose" && id.owner == Some(Hall::id(who))).collect()
}

/// Lets the players take turns at pressing a random option, until none is left to press.
async fn slug_it_out(hall: &Hall, mut seen: Seen, players: &[&str]) -> Seen {
    let mut dice = ChaCha::new(hall.request("Dice", Hall::command("/help")).seed);
    for who in players.iter().cycle().take(200) {
        let options = options_of(&seen, who);
        if let Some(id) = options.get(dice.index(options.len())) {
            seen = hall.press_id(who, id).await;
        }
    }
    seen
}

#[tokio::test(flavor = "local")]
async fn a_match_is_a_first_command_and_pays_rates_and_verifies() {
    let hall = Hall::new().await;
    let challenge = hall.play("Ann", "/match opponent:Bob stake:10", &[]).await;
    let lineup = hall.press("Bob", &challenge, "My team").await;
    assert!(hall.press("Bob", &lineup, "1. 💧").await.reply.screen.private);
    let field = hall.press("Bob", &challenge, "Accept").await;
    field.shows("Ann's 🔥 Charmander").shows("Bob's 💧 Squirtle");
    let end = slug_it_out(&hall, field, &["Ann", "Bob"]).await;
    assert!(end.shows("wins 10 coins").shows("1016").reply.screen.picture.is_some());
    hall.play("Ann", "/replay", &["Verify"]).await.shows("exactly the same way");
    hall.say("Ann", "/leaderboard board:matches").await.shows("984");
    hall.assert_sound().await;
}

#[tokio::test(flavor = "local")]
async fn nothing_tells_one_choice_from_another_before_the_turn_resolves() {
    let mut seen_by_bob = Vec::new();
    for choice in 0..3 {
        let hall = Hall::new().await;
        let field = begun(&hall, "").await;
        let waiting = hall.press_id("Ann", &options_of(&field, "Ann")[choice]).await;
        assert_eq!(waiting.shows("Ann is ready").offers(), field.offers());
        let export = hall.say("Bob", "/privacy export").await.reply.screen.file.unwrap();
        let exported = String::from_utf8_lossy(&export.bytes);
        for secret in ["Strike", "Switch", "seed"] {
            assert!(!exported.contains(secret), "{secret}");
        }
        seen_by_bob.push(waiting.text());
    }
    assert!(seen_by_bob.iter().all(|text| *text == seen_by_bob[0]));
}

#[tokio::test(flavor = "local")]
async fn both_at_once_a_double_click_a_restart_and_a_late_press_each_resolve_one_turn() {
    let mut hall = Hall::on_disk().await;
    let first = begun(&hall, "").await;
    let presses = ["Ann", "Bob", "Ann", "Bob"].map(|who| (who, options_of(&first, who)[1].clone()));
    join_all(presses.iter().map(|(who, id)| hall.press_id(who, id))).await;
    // Both newcomers had to stay, so the second turn has played itself.
    let third = hall.press_id("Ann", &presses[0].1).await;
    hall.press_id("Ann", &options_of(third.shows("Turn 2"), "Ann")[0]).await;
    hall.restart(crate::features::shared::species::SpeciesTable::classic().unwrap()).await;
    hall.now.set(Time(hall.now.get().0 + MINUTE));
    let late = hall.press_id("Bob", options_of(&third, "Bob").last().unwrap()).await;
    late.shows("Turn 3").lacks("Auto is playing");
    hall.wait(0).await;
    assert_eq!(hall.say("Ann", "/match").await.text(), late.text());
}

#[tokio::test(flavor = "local")]
async fn auto_plays_for_the_silent_until_they_return() {
    let hall = Hall::new().await;
    let field = begun(&hall, "").await;
    hall.press_id("Ann", &options_of(&field, "Ann")[0]).await;
    hall.wait(2 * MINUTE).await;
    let posted = hall.posts().await.pop().unwrap();
    posted.shows("Turn 1").shows("Auto is playing for Bob");
    let next = hall.press_id("Ann", &options_of(&posted, "Ann")[0]).await;
    next.shows("Turn 2");
    hall.press_id("Bob", &options_of(&next, "Bob")[0]).await.lacks("Auto is playing");
}

#[tokio::test(flavor = "local")]
async fn a_match_with_both_members_gone_ends_by_itself() {
    let hall = Hall::new().await;
    let field = begun(&hall, "stake:10").await;
    hall.wait(2 * MINUTE).await;
    hall.wait(MINUTE).await;
    assert_eq!(hall.number("SELECT COUNT(*) FROM matches").await, 0);
    assert_eq!(hall.coins("Ann").await + hall.coins("Bob").await, 50);
    let shown = hall.press_id("Ann", &options_of(&field, "Ann")[0]).await;
    assert_eq!(hall.posts().await.pop().unwrap().text(), shown.text());
    assert!(shown.reply.screen.picture.is_some());
    hall.assert_sound().await;
}

#[tokio::test(flavor = "local")]
async fn after_a_block_or_an_erasure_auto_plays_the_match_out_for_its_stakes() {
    for (who, line, labels) in [
        ("Mod", "/moderate block member:Ann", &[][..]),
        ("Ann", "/privacy delete", &["Delete everything"]),
    ] {
        let hall = Hall::new().await;
        let field = begun(&hall, "stake:10").await;
        hall.play(who, line, labels).await;
        let result = hall.press_id("Bob", &options_of(&field, "Bob")[0]).await;
        let has_won = result.text().contains("Bob wins 10 coins");
        assert_eq!(hall.coins("Bob").await, if has_won { 35 } else { 15 });
        assert_eq!(hall.posts().await.pop().unwrap().text(), result.text());
        assert_eq!(hall.dump().await.contains("Ann"), who == "Mod");
        hall.assert_sound().await;
    }
}

#[tokio::test(flavor = "local")]
async fn the_league_waits_for_good_and_pays_each_rung_once() {
    let hall = Hall::new().await;
    let mut seen = hall.play("Ann", "/match", &["Challenge Sprout"]).await;
    hall.wait(20 * DAY).await;
    assert_eq!(hall.say("Ann", "/match").await.text(), seen.text());
    for _ in 0..150 {
        let end = slug_it_out(&hall, seen, &["Ann"]).await;
        if end.text().contains("beat the whole League") {
            break;
        }
        seen = hall.press("Ann", &end, "Challenge").await;
    }
    for _ in 0..10 {
        let field = hall.play("Ann", "/match", &["Challenge Champion"]).await;
        slug_it_out(&hall, field, &["Ann"]).await;
    }
    assert_eq!(hall.coins("Ann").await, 25 + 360);
    hall.say("Ann", "/profile").await.shows("League champion");
}

#[tokio::test(flavor = "local")]
async fn a_tournament_of_matches_is_played_live_and_goes_on_without_the_absent() {
    let hall = Hall::new().await;
    let players = ["Ann", "Bob", "Cat", "Dan"];
    let lobby = hall.say("Host", "/tournament game:match entry:10").await;
    for who in players {
        hall.press(who, &lobby, "Join").await.button("My team");
    }
    let draw = hall.press("Host", &lobby, "Start").await;
    hall.refuses("Host", draw.pressing("Next round"), "still being played").await;
    for who in players {
        let field = hall.press(who, &draw, "Play my match").await;
        if !field.reply.screen.private {
            assert_eq!(field.reply.screen.pings.len(), 1);
            slug_it_out(&hall, field, &players).await;
        }
    }
    hall.wait(20).await;
    assert_eq!(hall.new_posts().await[0].shows("Final: play now").reply.screen.pings.len(), 2);
    for _ in 0..12 {
        hall.wait(MINUTE).await;
    }
    hall.new_posts().await.pop().unwrap().shows("is the champion");
    assert_eq!(hall.number("SELECT SUM(coins) FROM players").await, 5 * 25);
    hall.assert_sound().await;
}

async fn draw_of_matches(hall: &Hall) -> Seen {
    let lobby = hall.say("Host", "/tournament game:match").await;
    for who in ["Ann", "Bob", "Cat", "Dan"] {
        hall.press(who, &lobby, "Join").await;
    }
    hall.press("Host", &lobby, "Start").await
}

#[tokio::test(flavor = "local")]
async fn entrants_are_called_get_their_ten_minutes_and_are_told_what_auto_did() {
    let hall = Hall::new().await;
    let draw = draw_of_matches(&hall).await;
    assert_eq!(draw.shows("10 minutes").aside().reply.screen.pings.len(), 4);
    hall.wait(9 * MINUTE).await;
    let field = hall.press("Ann", &draw, "Play my match").await;
    hall.press_id("Ann", &options_of(&field, "Ann")[0]).await.shows("Ann is ready");
    assert_eq!(hall.number("SELECT COUNT(*) FROM fights").await, 0);

    hall.wait(MINUTE).await;
    let absent = ["Bob", "Cat", "Dan"].into_iter().find(|who| !field.text().contains(who)).unwrap();
    let told = hall.press(absent, &draw, "Play my match").await;
    told.shows("Your match is over").shows("Auto played your tournament match");
    assert!(told.reply.screen.picture.is_some());
}

#[tokio::test(flavor = "local")]
async fn a_round_does_not_wait_for_the_matches_of_erased_entrants() {
    let hall = Hall::new().await;
    draw_of_matches(&hall).await;
    for who in ["Ann", "Bob", "Cat"] {
        hall.play(who, "/privacy delete", &["Delete everything"]).await;
    }
    hall.wait(20).await;
    hall.new_posts().await[0].shows("Final");
}

#[tokio::test(flavor = "local")]
async fn a_cancel_ends_the_matches_of_a_free_tournament() {
    let hall = Hall::new().await;
    let draw = draw_of_matches(&hall).await;
    cancel_the_tournament(&hall, "Mod", &draw).await;
    assert_eq!(hall.number("SELECT COUNT(*) FROM matches").await, 0);
    hall.assert_sound().await;
}

#[tokio::test(flavor = "local")]
async fn a_block_takes_no_entrants_place_or_team_away() {
    let hall = Hall::new().await;
    draw_of_matches(&hall).await;
    for who in ["Ann", "Bob", "Cat", "Dan"] {
        hall.say("Mod", &format!("/moderate block member:{who}")).await;
    }
    hall.wait(20).await;
    assert!(hall.new_posts().await[0].shows("Final").lacks("Ann").reply.screen.pings.is_empty());
    let finalists = "SELECT COUNT(first_player) + COUNT(second_player) FROM matches";
    assert_eq!(hall.number(finalists).await, 2);
}
