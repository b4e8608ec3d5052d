//! These tests cover the days of servers and members in their own zones.

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use super::{DAY, HOUR, MINUTE, pass_hours, wait_for_post};
use crate::testing::Hall;

const ZONES: [&str; 5] = ["Kiritimati", "UTC-12", "Auckland", "Los Angeles", "Kolkata"];

async fn earned(hall: &Hall, who: &str, reason: &str) -> i64 {
    let player = Hall::id(who).0;
    hall.number(&format!(
        "SELECT COUNT(*) FROM ledger WHERE player_id = {player} AND reason = '{reason}'"
    ))
    .await
}

async fn found(hall: &Hall, server: i64, zone: &str) {
    hall.go_to(Some(server));
    hall.play("Mod", &format!("/setup timezone:\"{zone}\""), &[]).await;
}

/// Takes all that a day offers for one battle.
async fn take_what_there_is(hall: &Hall, who: &str) {
    hall.say(who, "/daily").await;
    if let Some(fight) = hall.say(who, "/battle").await.offer("can't lose") {
        hall.press_id(who, &fight).await;
    }
}

#[tokio::test(flavor = "local")]
async fn in_new_york_the_day_turns_at_midnight_there_and_a_far_server_changes_nothing() {
    let hall = Hall::new().await;
    found(&hall, 2, "Auckland").await;
    found(&hall, 1, "New York").await;
    hall.wait(11 * HOUR + 30 * MINUTE).await;
    hall.say("Ann", "/daily").await.shows("You collect");
    hall.wait(HOUR).await;
    hall.say("Ann", "/daily").await.shows("already collected");
    hall.go_to(Some(2));
    hall.say("Ann", "/daily").await.shows("already collected");
    hall.say("Ann", "/preferences").await.shows("19:30 · New York");
    hall.wait(4 * HOUR + 30 * MINUTE).await;
    hall.say("Ann", "/daily").await.shows("Day 2 of");
}

/// Hopper changes their own zone and, as a manager, those of their servers. Stayer plays at the same
/// times, and never moves.
#[tokio::test(flavor = "local")]
#[ignore = "takes long"]
async fn whoever_changes_zones_at_will_gains_at_most_two_days_and_no_cup_or_month_twice() {
    let runner = &mut TestRunner::new_with_rng(
        crate::testing::seeded(),
        proptest::test_runner::TestRng::deterministic_rng(Default::default()),
    );
    let step = (1..=3_i64, 0..ZONES.len(), 0..ZONES.len(), 0..9 * HOUR);
    for _ in 0..3 {
        let steps = prop::collection::vec(step.clone(), 70).new_tree(runner).unwrap().current();
        let hall = Hall::new().await;
        hall.wait(19 * DAY).await;
        found(&hall, 9, "Berlin").await;
        let mut leads = vec![0];
        for (server, servers_zone, own_zone, wait) in steps {
            hall.go_to(Some(9));
            take_what_there_is(&hall, "Stayer").await;
            hall.go_to(Some(server));
            for line in [
                format!("/setup timezone:\"{}\"", ZONES[servers_zone]),
                format!("/preferences timezone:\"{}\"", ZONES[own_zone]),
            ] {
                hall.play("Hopper", &line, &[]).await;
                take_what_there_is(&hall, "Hopper").await;
            }
            leads.push(
                earned(&hall, "Hopper", "daily").await - earned(&hall, "Stayer", "daily").await,
            );
            hall.wait(wait).await;
        }
        for (step, lead) in leads.iter().enumerate() {
            assert!(leads[step..].iter().all(|later| later - lead <= 2), "{leads:?}");
        }
        let days = earned(&hall, "Hopper", "daily").await;
        hall.say("Hopper", "/daily")
            .await
            .shows(&format!("Day {} of", earned(&hall, "Hopper", "daily").await));
        assert!(days >= 11);
        let weeks = hall
            .number("SELECT COUNT(DISTINCT week) FROM cup_weeks WHERE gryffindor IS NOT NULL")
            .await;
        assert!((1..=weeks).contains(&earned(&hall, "Hopper", "cup").await));
        let januaries =
            "SELECT COUNT(*) FROM season_winners WHERE board = 'coins' AND server_id = 1";
        assert_eq!(hall.number(januaries).await, 1);
        hall.assert_sound().await;
    }
}

#[tokio::test(flavor = "local")]
async fn somebody_who_plays_in_auckland_and_los_angeles_gets_as_much_as_one_who_stays() {
    let hall = Hall::new().await;
    found(&hall, 1, "Auckland").await;
    found(&hall, 2, "Los Angeles").await;
    for visit in 0..30 {
        for (who, server) in [("Stayer", 1), ("Traveler", 1 + visit % 2)] {
            hall.go_to(Some(server));
            take_what_there_is(&hall, who).await;
        }
        hall.wait(11 * HOUR).await;
    }
    for reason in ["daily", "cup"] {
        assert!(earned(&hall, "Traveler", reason).await >= earned(&hall, "Stayer", reason).await);
    }
    for column in ["streak FROM dailies", "round FROM quests"] {
        let of = async |who: &str| {
            hall.number(&format!("SELECT {column} WHERE player_id = {}", Hall::id(who).0)).await
        };
        assert!(of("Traveler").await == of("Stayer").await && of("Stayer").await >= 13);
    }
}

#[tokio::test(flavor = "local")]
async fn a_move_to_the_far_east_keeps_todays_quests_and_the_puzzles_streak() {
    let hall = Hall::new().await;
    found(&hall, 1, "UTC-12").await;
    super::rewards::finish_the_puzzle(&hall, "Ann").await;
    hall.play("Ann", "/duel", &["Gryffindor"]).await;
    hall.say("Ann", "/preferences timezone:Kiritimati").await;
    hall.say("Ann", "/daily").await.shows("✅ Fight a duel");
    hall.wait(47 * HOUR).await;
    super::rewards::finish_the_puzzle(&hall, "Ann").await;
    assert_eq!(hall.number("SELECT streak FROM puzzles").await, 2);
}

#[tokio::test(flavor = "local")]
async fn deleting_an_account_in_the_east_and_returning_in_the_west_repeats_no_day() {
    let hall = Hall::new().await;
    hall.wait(-HOUR).await;
    found(&hall, 2, "UTC-12").await;
    found(&hall, 1, "Kiritimati").await;
    hall.say("Ann", "/daily").await;
    hall.play("Ann", "/privacy delete", &["Delete everything"]).await;
    hall.go_to(Some(2));
    for _ in 0..2 {
        hall.say("Ann", "/daily").await;
        hall.wait(DAY).await;
    }
    hall.say("Ann", "/daily").await;
    assert_eq!(hall.coins("Ann").await, 0);
    hall.wait(2 * HOUR).await;
    hall.say("Ann", "/daily").await.shows("You collect");
}

#[tokio::test(flavor = "local")]
async fn the_first_morning_comes_at_the_hour_that_setup_named_whenever_it_was_set_up() {
    for hours_after_noon in [1, 13] {
        let hall = Hall::new().await;
        hall.wait(hours_after_noon * HOUR).await;
        hall.play("Mod", "/setup timezone:Lima", &["Turn it all on"]).await;
        wait_for_post(&hall, "day in Duelhall").await;
        let waited = (hall.now.get().0 - Hall::new().await.now.get().0) / HOUR;
        assert_eq!(waited, if hours_after_noon == 1 { 2 } else { 26 });
    }
}

#[tokio::test(flavor = "local")]
async fn a_new_hour_or_zone_brings_no_second_morning_or_invitation_and_moves_no_raid() {
    let hall = Hall::new().await;
    hall.play("Mod", "/setup timezone:Auckland", &["Turn it all on"]).await;
    wait_for_post(&hall, "Raid: ").await;
    let due = hall.number("SELECT due FROM raids").await;
    hall.play("Mod", "/setup", &["Raids", "21:00"]).await;
    hall.play("Mod", "/setup", &["Morning post", "11:00"]).await;
    hall.play("Mod", "/setup timezone:Honolulu", &[]).await;
    for _ in 0..30 {
        hall.say("Mod", "/play").await;
        for post in pass_hours(&hall, 1).await {
            assert!(
                post.offer("Gate").is_none() && !post.text().contains("Tuesday in"),
                "{}",
                post.text()
            );
        }
    }
    assert_eq!(hall.number("SELECT MAX(due) FROM raids").await, due);
}

#[tokio::test(flavor = "local")]
async fn game_night_that_is_moved_by_a_day_still_takes_place_in_the_chosen_game() {
    for (hours_after_monday_noon, day, weekday) in
        [(2 * 24 + 9, "Thursday", 3), (3 * 24 + 9, "Saturday", 5)]
    {
        let hall = Hall::new().await;
        super::set_up(&hall).await;
        for _ in 0..hours_after_monday_noon {
            hall.say("Mod", "/play").await;
            pass_hours(&hall, 1).await;
        }
        hall.play("Mod", "/setup", &["Game night", "War tournament", day]).await;
        wait_for_post(&hall, "Split your steel in secret").await;
        let due = hall.number("SELECT due FROM tournaments WHERE game = 'war'").await;
        let this_week = hall.now.get().utc_day().week();
        assert_eq!(crate::calendar::Time(due).utc_day(), this_week.monday().plus(weekday));
        assert_eq!(this_week, Hall::new().await.now.get().utc_day().week());
    }
}

#[tokio::test(flavor = "local")]
async fn a_move_to_the_east_before_the_days_puzzle_keeps_its_streak() {
    let hall = Hall::new().await;
    hall.wait(9 * HOUR).await;
    for day in 1..=3 {
        if day == 2 {
            hall.say("Ann", "/preferences timezone:Auckland").await;
        }
        super::rewards::finish_the_puzzle(&hall, "Ann").await;
        assert_eq!(hall.number("SELECT streak FROM puzzles").await, day);
        hall.wait(DAY).await;
    }
}

#[tokio::test(flavor = "local")]
async fn a_manager_cannot_cut_the_cups_last_day_short_by_changing_the_zone() {
    let hall = Hall::new().await;
    found(&hall, 1, "Los Angeles").await;
    take_what_there_is(&hall, "Mod").await;
    hall.wait(5 * DAY + 22 * HOUR + 30 * MINUTE).await;
    for zone in ["Kiritimati", "Los Angeles"] {
        found(&hall, 1, zone).await;
        hall.wait(HOUR).await;
    }
    assert_eq!(earned(&hall, "Mod", "cup").await, 0);
    hall.wait(DAY).await;
    assert_eq!(earned(&hall, "Mod", "cup").await, 1);
}

#[tokio::test(flavor = "local")]
async fn a_game_night_that_is_turned_on_hours_before_it_starts_takes_place_that_evening() {
    let hall = Hall::new().await;
    hall.wait(4 * DAY + 5 * HOUR).await;
    hall.play("Mod", "/setup", &["Game night", "On", "London"]).await.shows("Friday at 20:00");
    pass_hours(&hall, 1).await[0].shows("Game night").button("Join");
}

#[tokio::test(flavor = "local")]
async fn a_visitors_post_is_closed_even_if_the_bot_was_down_for_hours_after_it_left() {
    let hall = Hall::new().await;
    super::set_up(&hall).await;
    wait_for_post(&hall, "Wild visitor").await;
    hall.wait(6 * HOUR).await;
    hall.wait(6 * HOUR).await;
    assert!(hall.posts().await.iter().any(|post| post.text().contains("Left")));
}
