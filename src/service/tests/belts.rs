//! These tests fight for belts. Most use the war belt, where the builds alone decide.

use super::*;

const HOLDER: &str = "SELECT player_id FROM belts WHERE game = 'war'";
const FIGHTS: &str = "SELECT COUNT(*) FROM fights";
/// Each of these plans beats the ones before it.
const PLANS: [[u32; 2]; 4] = [[10, 10], [11, 11], [12, 12], [13, 13]];

/// Enters the member for the war belt with this plan or, for its holder, makes it their defense.
async fn plan(hall: &Hall, who: &str, [left, middle]: [u32; 2]) -> Seen {
    let editor = hall.say(who, "/belt game:war").await;
    hall.press_id(who, &editor.button("Left").with_arg(format!("war/{left}.{middle}"))).await
}

/// Makes the member the holder of the war belt, who defends it with the first plan.
pub async fn crown(hall: &Hall, who: &str) {
    hall.say(who, "/play").await;
    let (player, now) = (Hall::id(who).0, hall.now.get().0);
    hall.tamper(&format!("INSERT INTO belts VALUES (1, 'war', {player}, {now}, 0, NULL)")).await;
    plan(hall, who, PLANS[0]).await.shows("your secret defense");
}

/// Has the member take the war belt tonight. It must be that belt's day.
pub async fn take_the_belt(hall: &Hall, who: &str) {
    crown(hall, "Old").await;
    plan(hall, who, PLANS[1]).await;
}

pub async fn go_to_the_war_belts_day(hall: &Hall) {
    while !hall.say("Mod", "/belt").await.reply.screen.title.to_string().contains("War") {
        hall.wait(DAY).await;
    }
}

#[tokio::test(flavor = "local")]
async fn the_belts_take_turns_and_a_challenge_counts_for_a_quest_at_once() {
    let hall = Hall::new().await;
    let mut titles = std::collections::BTreeSet::new();
    for day in 0..3 {
        let page = hall.say("Ann", "/belt").await;
        titles.insert(page.reply.screen.title.to_string());
        let entered = hall.press("Ann", page.shows("(computer)"), "Challenge").await;
        assert!(
            entered.public_text().contains("so far: 1")
                && !entered.public_text().contains("Ann earns")
        );
        hall.press("Ann", &page, "Challenge").await.shows("so far: 1");
        assert_eq!(hall.number(FIGHTS).await, day);
        hall.wait(DAY).await;
    }
    assert_eq!((titles.len(), hall.number(FIGHTS).await), (3, 3));
    for stat in ["duel", "clash", "match"] {
        assert_eq!(hall.stats("Ann", stat).await, 1);
    }
    hall.play("Ann", "/belt", &["Ann vs"]).await.shows("Ann");
    hall.go_to(None);
    hall.refuses("Ann", Hall::command("/belt"), "belong to a server").await;
    hall.assert_sound().await;
}

#[tokio::test(flavor = "local")]
async fn challenges_are_sealed_and_the_knockouts_winner_meets_the_holder_whoever_came_first() {
    for order in [["Bob", "Cat", "Dan"], ["Dan", "Bob", "Cat"]] {
        let hall = Hall::new().await;
        go_to_the_war_belts_day(&hall).await;
        crown(&hall, "Ann").await;
        for who in order {
            let place = ["Bob", "Cat", "Dan"].iter().position(|other| *other == who).unwrap();
            plan(&hall, who, PLANS[place + 1]).await;
        }
        let page = hall.say("Eve", "/belt").await;
        page.shows("so far: 3").lacks("Dan").lacks("13");
        assert!(page.offers().iter().all(|(_, id)| !id.to_string().contains("13.13")));
        let export = hall.say("Bob", "/privacy export").await.reply.screen.file.unwrap();
        assert!(!String::from_utf8(export.bytes).unwrap().contains("13.13"));

        hall.wait(DAY).await;
        assert_eq!([hall.number(HOLDER).await, hall.number(FIGHTS).await], [Hall::id("Dan").0, 3]);
        hall.say("Eve", "/belt").await.shows("War belt: won by Dan").button("Dan vs Ann");
        hall.say("Ann", "/daily").await.shows("Someone took your belt");
        assert_eq!(hall.number("SELECT COUNT(*) FROM belt_builds").await, 0);
        hall.assert_sound().await;
    }
}

#[tokio::test(flavor = "local")]
async fn a_tie_keeps_the_belt_and_defenses_in_many_servers_count_once_a_day() {
    let hall = Hall::new().await;
    go_to_the_war_belts_day(&hall).await;
    for server in 1..=4 {
        hall.go_to(Some(server));
        hall.say("Ann", "/daily").await;
        hall.tamper(&format!(
            "INSERT INTO belts VALUES ({server}, 'war', {}, 0, 0, NULL)",
            Hall::id("Ann").0
        ))
        .await;
        for who in ["Ann", "Alt"] {
            plan(&hall, who, PLANS[0]).await;
        }
    }
    hall.wait(DAY).await;
    assert_eq!(hall.number("SELECT SUM(defenses) FROM belts").await, 4);
    assert_eq!(hall.stats("Ann", "belt_defended").await, 1);
}

#[tokio::test(flavor = "local")]
async fn an_entry_waits_for_its_belts_day_and_is_fought_once_however_late_the_bot_notices() {
    let hall = Hall::new().await;
    go_to_the_war_belts_day(&hall).await;
    hall.wait(DAY).await;
    crown(&hall, "Ann").await;
    plan(&hall, "Bob", PLANS[1]).await;
    for _ in 0..2 {
        hall.wait(DAY).await;
        assert_eq!(hall.number(FIGHTS).await, 0);
    }
    // No job runs for two days, and then a move comes before the job.
    hall.now.set(crate::calendar::Time(hall.now.get().0 + 2 * DAY));
    hall.say("Cat", "/daily").await;
    for _ in 0..2 {
        assert_eq!([hall.number(HOLDER).await, hall.number(FIGHTS).await], [Hall::id("Bob").0, 1]);
        hall.wait(MINUTE).await;
    }
    hall.assert_sound().await;
}

#[tokio::test(flavor = "local")]
async fn of_more_than_32_challengers_the_lot_picks_32() {
    let hall = Hall::new().await;
    for number in 0..40 {
        hall.play(&format!("M{number}"), "/belt", &["Challenge"]).await;
    }
    hall.wait(DAY).await;
    assert_eq!(hall.number(FIGHTS).await, 32);
    hall.say("M0", "/belt").await.shows("Challengers: 40");
}

#[tokio::test(flavor = "local")]
async fn a_holder_who_is_away_for_a_week_gives_the_belt_up_even_if_no_job_ran() {
    let hall = Hall::new().await;
    crown(&hall, "Ann").await;
    let start = hall.now.get();
    hall.now.set(crate::calendar::Time(start.0 + 7 * DAY));
    hall.press_id("Bob", &ButtonId::new("belt.show").with_arg("war")).await.shows("Holder: Ann");
    hall.now.set(crate::calendar::Time(start.0 + 8 * DAY));
    hall.say("Ann", "/daily").await.shows("you gave up your belt");
    assert_ne!(hall.number(HOLDER).await, Hall::id("Ann").0);
    hall.play("Bob", "/belt game:war", &["Held the longest"]).await.shows("Ann · 7 days");
}

#[tokio::test(flavor = "local")]
async fn a_blocked_or_erased_member_loses_their_belt_and_their_challenge_and_is_not_named() {
    for (who, line, presses) in [
        ("Bob", "/moderate block member:Ann", &[][..]),
        ("Ann", "/privacy delete", &["Delete everything"]),
    ] {
        let hall = Hall::new().await;
        crown(&hall, "Ann").await;
        hall.say("Ann", "/belt game:duel").await;
        hall.play(who, line, presses).await;
        hall.say("Bob", "/belt game:war").await.lacks("Ann");
        hall.wait(4 * DAY).await;
        hall.say("Bob", "/belt").await.lacks("Ann");
        assert_eq!(hall.number(FIGHTS).await, 1);
        hall.assert_sound().await;
    }
}

#[tokio::test(flavor = "local")]
async fn a_match_belt_is_defended_by_a_team_of_its_own_that_earns_the_holder_no_quest() {
    let hall = Hall::new().await;
    hall.play("Ann", "/party", &["Squirtle"]).await;
    hall.tamper(&format!(
        "INSERT INTO belts VALUES (1, 'match', {}, 0, 0, NULL)",
        Hall::id("Ann").0
    ))
    .await;
    hall.play("Ann", "/belt game:match", &["1. "]).await.shows("secret defense");
    hall.play("Ann", "/match", &["My team"]).await.shows("1. 💧 Squirtle");
    hall.say("Bob", "/belt game:match").await;
    hall.wait(3 * DAY).await;
    assert_eq!([hall.number(FIGHTS).await, hall.stats("Ann", "match").await], [1, 0]);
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
    hall.say("Bob", "/warrior create name:Ben weapon:Axe strength:5").await;
    hall.refuses("Bob", result.pressing("Rematch"), "already asked").await;
    hall.press("Bob", &again, "Accept").await.shows("Head to head: Ann 2, Bob 0");
}

#[tokio::test(flavor = "local")]
async fn a_secret_build_that_a_belt_has_shown_is_not_entered_again_unasked() {
    let hall = Hall::new().await;
    hall.play("Ann", "/wizard champion", &["11 attack"]).await;
    hall.say("Ann", "/belt game:duel").await.shows("11 attack");
    for _ in 0..3 {
        hall.wait(DAY).await;
    }
    hall.say("Ann", "/belt game:duel").await;
    assert_eq!(hall.number("SELECT COUNT(*) FROM belt_builds WHERE build = '11.steady'").await, 0);
    hall.say("Ann", "/wizard champion").await.shows("Others have seen");
}
