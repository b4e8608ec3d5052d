//! These tests fight for belts. Most use the war belt, where the builds alone decide.

use futures_util::future::join_all;

use super::*;
use crate::calendar::Calendar;

const HOLDER: &str = "SELECT player_id FROM belts WHERE game = 'war'";
/// Each of these plans beats the one before it.
const PLANS: [[u32; 2]; 3] = [[10, 10], [11, 11], [12, 12]];

async fn plan(hall: &Hall, who: &str, [left, middle]: [u32; 2]) -> Seen {
    let editor = hall.play(who, "/belt game:war", &["My build"]).await;
    let chosen = editor.button("Left").with_arg(format!("war/{left}.{middle}"));
    hall.press_id(who, &chosen).await
}

/// The member takes the war belt from the game's own captain, and defends it with the first plan.
pub async fn crown(hall: &Hall, who: &str) {
    let guest = "INSERT INTO belts VALUES (1, 'war', NULL, 'en', NULL, '10.10', 0, 0, NULL)";
    hall.tamper(guest).await;
    let taken = hall.press(who, &plan(hall, who, PLANS[1]).await, "Challenge").await;
    assert!(taken.shows("your secret defense").card().contains("takes the belt"));
    plan(hall, who, PLANS[0]).await;
}

#[tokio::test(flavor = "local")]
async fn a_newcomer_challenges_for_each_belt_once_a_day() {
    let hall = Hall::new().await;
    for belt in ["Duel belt", "Pokémon belt", "War belt"] {
        let page = hall.say("Ann", "/belt").await;
        let result = hall.press("Ann", page.shows("(computer)"), "Challenge").await;
        assert!(result.reply.screen.title.to_string().contains(belt));
        assert!(hall.press("Ann", &page, "Challenge").await.is_refusal);
        hall.press("Ann", &result, "Full log").await.shows("Ann");
    }
    assert_eq!(hall.number("SELECT COUNT(*) FROM fights").await, 3);
    hall.go_to(None);
    hall.refuses("Ann", Hall::command("/belt"), "belong to a server").await;
    hall.assert_sound().await;
}

#[tokio::test(flavor = "local")]
async fn a_build_is_secret_until_it_defends_and_a_tie_keeps_the_belt() {
    let hall = Hall::new().await;
    crown(&hall, "Ann").await;
    plan(&hall, "Ann", [13, 4]).await;
    let page = hall.say("Bob", "/belt game:war").await;
    page.shows("Nobody has seen").lacks("13");
    assert!(page.offers().iter().all(|(_, id)| !id.to_string().contains("13.4")));

    let tie = hall.press("Bob", &plan(&hall, "Bob", [13, 4]).await, "Challenge").await;
    tie.shows("It's a tie, so Ann keeps").shows("Ann: 13 left, 4 middle");
    plan(&hall, "Ann", [17, 6]).await;
    hall.say("Bob", "/belt game:war").await.shows("13 left, 4 middle").lacks("17");
    let export = hall.say("Bob", "/privacy export").await.reply.screen.file.unwrap();
    assert!(!String::from_utf8(export.bytes).unwrap().contains("17.6"));
}

#[tokio::test(flavor = "local")]
async fn two_challengers_at_once_fight_one_after_the_other() {
    let hall = Hall::on_disk().await;
    crown(&hall, "Ann").await;
    let mut presses = Vec::new();
    for who in ["Bob", "Cat"] {
        presses.push((who, plan(&hall, who, PLANS[2]).await.button("Challenge")));
    }
    let answers =
        join_all(presses.iter().cycle().take(4).map(|(who, id)| hall.press_id(who, id))).await;
    let fights: Vec<String> =
        answers.iter().filter(|seen| !seen.is_refusal).map(Seen::public_text).collect();
    assert_eq!(fights.len(), 2);
    assert_eq!(fights.iter().filter(|fight| fight.contains("beats Ann and takes")).count(), 1);
    assert_eq!(
        fights.iter().filter(|fight| fight.contains("Bob") && fight.contains("Cat")).count(),
        1
    );
    hall.say("Ann", "/daily").await.shows("Someone took your belt");
    hall.assert_sound().await;
}

#[tokio::test(flavor = "local")]
async fn passing_a_belt_back_and_forth_scores_no_more_than_keeping_it() {
    let hall = Hall::new().await;
    crown(&hall, "Ann").await;
    for day in 0..4 {
        for who in ["Bob", "Ann"].into_iter().take(if day == 0 { 1 } else { 2 }) {
            let editor = plan(&hall, who, PLANS[1]).await;
            if let Some(challenge) = editor.offer("Challenge") {
                hall.press_id(who, &challenge).await.shows("takes the belt");
            }
            plan(&hall, who, PLANS[0]).await;
        }
        hall.wait(DAY / 2 - MINUTE).await;
        hall.wait(DAY / 2 + MINUTE).await;
    }
    assert_eq!(hall.number("SELECT SUM(points) FROM cup_points").await, 4 * 10);
    hall.say("Cat", "/belt game:war").await.shows("Held the longest");
    assert_eq!(hall.number("SELECT COUNT(*) FROM reigns").await, 3);
}

#[tokio::test(flavor = "local")]
async fn a_holder_who_is_away_for_a_week_gives_the_belt_up_even_if_no_job_ran() {
    let hall = Hall::new().await;
    crown(&hall, "Ann").await;
    let start = hall.now.get();
    hall.now.set(crate::calendar::Time(start.0 + 7 * DAY));
    hall.say("Bob", "/belt").await.shows("War belt: Ann");
    hall.now.set(crate::calendar::Time(start.0 + 8 * DAY));
    hall.say("Bob", "/belt").await.lacks("War belt: Ann");
    hall.say("Ann", "/daily").await.shows("you gave up your belt");
    assert_eq!(hall.number(HOLDER).await, 0);
    hall.say("Bob", "/belt game:war").await.shows("Ann · 7 days");
}

#[tokio::test(flavor = "local")]
async fn a_blocked_or_erased_holder_loses_the_belt_and_is_not_named() {
    for (who, line, presses) in [
        ("Bob", "/moderate block member:Ann", &[][..]),
        ("Ann", "/privacy delete", &["Delete everything"]),
    ] {
        let hall = Hall::new().await;
        crown(&hall, "Ann").await;
        hall.play(who, line, presses).await;
        hall.play("Bob", "/belt game:war", &["Challenge"]).await.lacks("Ann");
        hall.wait(DAY).await;
        hall.say("Bob", "/belt game:war").await.lacks("Ann");
        hall.assert_sound().await;
    }
}

#[tokio::test(flavor = "local")]
async fn results_between_members_show_their_record_and_offer_one_rematch() {
    let hall = Hall::new().await;
    for (who, strength) in [("Ann", 50), ("Bob", 5)] {
        hall.say(who, &format!("/warrior create name:{who} weapon:Axe strength:{strength}")).await;
    }
    let challenge = hall.say("Ann", "/battle opponent:Bob").await;
    let result = hall.press("Bob", &challenge, "Accept").await;
    result.shows("Head to head: Ann 1, Bob 0");
    hall.refuses("Cat", result.pressing("Rematch"), "Only the two players").await;
    let again = hall.press("Ann", &result, "Rematch").await;
    hall.refuses("Bob", result.pressing("Rematch"), "already asked").await;
    hall.press("Bob", &again, "Accept").await.shows("Head to head: Ann 2, Bob 0");
}

#[tokio::test(flavor = "local")]
async fn a_quest_that_needs_a_member_shows_only_where_one_is_active() {
    let hall = Hall::new().await;
    with_wizards(&hall, &["Ann"]).await;
    hall.say("Ann", "/duel").await;
    hall.wait(DAY).await;
    hall.say("Ann", "/daily").await.lacks("another member");
    with_wizards(&hall, &["Bob"]).await;
    hall.say("Ann", "/duel").await.lacks("another member");
    hall.say("Ann", "/daily").await.shows("⬜ Duel another member");
    let challenge = hall.say("Ann", "/duel opponent:Bob").await;
    hall.press("Bob", &challenge, "Accept").await.shows("finishing a quest: Duel another member");
}

#[tokio::test(flavor = "local")]
async fn a_match_belt_is_defended_by_a_team_of_its_own_that_earns_the_holder_no_quest() {
    let hall = Hall::new().await;
    hall.play("Ann", "/party", &["Squirtle"]).await;
    let belt = format!(
        "INSERT INTO belts VALUES (1, 'match', NULL, 'en', {}, NULL, 0, 0, NULL)",
        Hall::id("Ann").0
    );
    hall.tamper(&belt).await;
    let editor = hall.play("Ann", "/belt game:match", &["My build", "1. 🍃"]).await;
    editor.shows("secret defense").shows("1. 🍃 Bulbasaur");
    hall.play("Ann", "/match", &["My team"]).await.shows("1. 💧 Squirtle");
    hall.play("Bob", "/belt game:match", &["Challenge"]).await.shows("Ann: 🍃 Bulbasaur");
    assert_eq!(hall.stats("Ann", "match").await, 0);
}

#[tokio::test(flavor = "local")]
async fn midnights_holder_scores_for_that_day_however_late_the_bot_notices() {
    let hall = Hall::new().await;
    hall.wait(6 * DAY).await;
    crown(&hall, "Ann").await;
    let sunday = hall.now.get().utc_day();
    let points = format!("SELECT points FROM cup_points WHERE week = {}", sunday.week().0);
    // No job runs, and Bob takes the belt with Monday's first move.
    hall.now.set(Calendar::default().end_of(sunday).plus(std::time::Duration::from_hours(2)));
    hall.press("Bob", &plan(&hall, "Bob", PLANS[1]).await, "Challenge").await;
    assert_eq!(hall.number(HOLDER).await, Hall::id("Bob").0);
    for _ in 0..2 {
        assert_eq!(hall.number(&points).await, 10);
        assert_eq!(
            [hall.stats("Ann", "belt_held").await, hall.stats("Bob", "belt_held").await],
            [1, 0]
        );
        hall.wait(MINUTE).await;
    }
}
