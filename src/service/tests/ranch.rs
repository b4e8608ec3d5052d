//! These tests follow Pokémon between the party, the ranch, trades and new journeys.

use futures_util::future::join_all;

use super::*;
use crate::dice::{ChaCha, Dice, Seed};

const OWNED: &str = "SELECT (SELECT COUNT(*) FROM pokemon) + (SELECT COUNT(*) FROM ranch)";

/// Makes a trainer who has finished Kanto with a Squirtle, and has Oddish at the ranch.
async fn veteran(hall: &Hall, who: &str, at_the_ranch: i64) {
    hall.play(who, "/explore", &["Squirtle"]).await;
    hall.tamper("UPDATE trainers SET level = 9, open_regions = 2, best_stars = '11111111'").await;
    stock_the_ranch(hall, who, at_the_ranch).await;
}

#[tokio::test(flavor = "local")]
async fn the_eighth_badge_leads_to_the_hall_of_fame_and_on_to_a_new_journey() {
    let hall = Hall::new().await;
    let fame = adventure_until(&hall, "Ann", "Hall of Fame · Kanto").await;
    let stars = hall.number("SELECT stars FROM trainers").await;
    assert!(fame.shows(&format!("{stars} of 24 stars")).card().contains("Hall of Fame"));
    assert_eq!(hall.say("Ann", "/explore").await.card(), fame.card());

    let before = hall.number(OWNED).await;
    let plan = hall.press_id("Ann", &fame.highlighted()).await;
    let begin = plan.shows("A new journey · Johto").highlighted();
    for answer in join_all([(); 2].map(|()| hall.press_id("Ann", &begin))).await {
        answer.shows("Johto, level 1").shows("Cyndaquil");
    }
    assert_eq!(hall.number("SELECT COUNT(*) FROM ranch").await, before);
    assert_eq!(hall.number(OWNED).await, before + 1);

    adventure_until(&hall, "Ann", "unlocked level 2!").await;
    let on_the_board = hall.number("SELECT MAX(score) FROM standings WHERE board = 'stars'").await;
    assert_eq!(on_the_board, stars + hall.number("SELECT stars FROM trainers").await);
    hall.assert_sound().await;
}

#[tokio::test(flavor = "local")]
async fn a_partner_from_the_ranch_begins_without_its_buffs() {
    let hall = Hall::new().await;
    veteran(&hall, "Ann", 1).await;
    hall.tamper("UPDATE ranch SET bonus = 9, max_hp = 60, tags = '+ATK×9', shiny = 1").await;
    hall.play("Ann", "/ranch", &["Oddish", "New journey", "Go with"]).await.lacks("+ATK");
    assert_eq!(hall.number("SELECT shiny FROM pokemon WHERE bonus = 0 AND max_hp <= 25").await, 1);
    hall.say("Ann", "/ranch").await.shows("(1 of 500)").button("Squirtle");
    hall.assert_sound().await;
}

#[tokio::test(flavor = "local")]
async fn a_full_ranch_refuses_and_loses_nothing() {
    let hall = Hall::new().await;
    veteran(&hall, "Ann", 500).await;
    let plan = hall.play("Ann", "/explore", &["New journey"]).await;
    hall.refuses("Ann", plan.pressing("Cyndaquil"), "Release 1 there").await;

    let question = hall.play("Ann", "/ranch", &["Release spares"]).await;
    let tidied = hall.press("Ann", question.shows("Release 499 spare"), "Yes").await;
    tidied.shows("(1 of 500)");
    hall.press("Ann", &plan, "Cyndaquil").await.shows("Johto, level 1");
    hall.assert_sound().await;
}

#[tokio::test(flavor = "local")]
async fn the_question_before_a_release_says_if_it_is_a_shiny_or_the_last_of_its_kind() {
    let hall = Hall::new().await;
    veteran(&hall, "Ann", 3).await;
    hall.tamper("UPDATE ranch SET shiny = 1 WHERE id = (SELECT MIN(id) FROM ranch)").await;
    let shiny = hall.play("Ann", "/ranch", &["Oddish", "Release"]).await;
    hall.press("Ann", shiny.shows("It's shiny!"), "Yes").await.shows("back in the wild");
    hall.refuses("Ann", shiny.pressing("Yes"), "isn't at your ranch").await;
    hall.play("Ann", "/ranch search:odd", &["Oddish", "Release", "Yes"]).await.shows("(1 of 500)");
    hall.play("Ann", "/ranch", &["Oddish", "Release"]).await.shows("only one of its kind");
    hall.say("Ann", "/ranch search:mew").await.shows("0 Pokémon");
    hall.assert_sound().await;
}

#[tokio::test(flavor = "local")]
async fn a_pokemon_from_the_ranch_can_lead_the_match_team() {
    let hall = Hall::new().await;
    veteran(&hall, "Ann", 1).await;
    hall.play("Ann", "/ranch", &["Oddish", "Add to match team"]).await;
    hall.play("Ann", "/match", &["Challenge"]).await.shows("Oddish");
}

#[tokio::test(flavor = "local")]
async fn a_journey_a_trade_and_a_release_that_race_for_one_pokemon_double_and_lose_none() {
    let mut dice = ChaCha::new(Seed::from_number(1));
    for _ in 0..8 {
        let hall = Hall::on_disk().await;
        veteran(&hall, "Ann", 1).await;
        hall.play("Bob", "/party", &["Bulbasaur"]).await;
        let table = hall.say("Ann", "/trade member:Bob search:Oddish").await;
        let table = hall.press("Bob", &table, "Offer Bulbasaur").await;
        hall.press("Ann", &table, "Confirm").await;
        let journey =
            hall.play("Ann", "/ranch", &["Oddish", "New journey"]).await.button("Go with");
        let release = hall.play("Ann", "/ranch", &["Oddish", "Release"]).await.button("Yes");

        let rivals = [("Bob", table.button("Confirm")), ("Ann", journey), ("Ann", release)];
        let presses: Vec<_> = (0..6).map(|_| &rivals[dice.index(3)]).collect();
        let answers = join_all(presses.iter().map(|(who, id)| hall.press_id(who, id))).await;
        let released =
            answers.iter().filter(|seen| seen.text().contains("back in the wild")).count();
        assert_eq!(hall.number(OWNED).await + released as i64, 3);
        hall.assert_sound().await;
    }
}

#[tokio::test(flavor = "local")]
async fn the_audit_finds_a_doubled_pokemon_and_a_lost_one() {
    let hall = Hall::new().await;
    veteran(&hall, "Ann", 2).await;
    hall.tamper("UPDATE pokemon SET id = (SELECT MIN(id) FROM ranch)").await;
    assert_eq!(hall.breaches().await.len(), 1);
    hall.tamper("DELETE FROM ranch WHERE id = (SELECT MIN(id) FROM ranch)").await;
    assert!(hall.breaches().await[0].contains("size of the ranch"));
}

#[tokio::test(flavor = "local")]
async fn a_move_costs_the_same_with_500_at_the_ranch_as_with_one() {
    let mut costs = Vec::new();
    for count in [1, 500] {
        let hall = Hall::on_sqlite().await;
        veteran(&hall, "Ann", count).await;
        let counter = hall.service.db.count_steps().await;
        hall.play("Ann", "/catch", &["Tackle", "Run"]).await;
        hall.play("Ann", "/match", &["Challenge"]).await;
        costs.push(counter.load(std::sync::atomic::Ordering::Relaxed));
    }
    assert!(costs[0] > 0 && costs[1] <= costs[0] + costs[0] / 20, "{costs:?}");
}

#[tokio::test(flavor = "local")]
async fn a_release_asks_first_and_the_ranch_keeps_its_page_and_search() {
    let hall = Hall::new().await;
    veteran(&hall, "Ann", 60).await;
    hall.tamper("UPDATE ranch SET species = 'Ho-Oh' WHERE id % 3 > 0").await;
    let second_page = hall.play("Ann", "/ranch search:ho oh", &["Next"]).await;
    let details = hall.press("Ann", second_page.shows("40 Pokémon · page 2"), "Ho-Oh").await;
    hall.press("Ann", &details, "Back").await.shows("40 Pokémon · page 2");
    hall.press("Ann", &details, "Add to match team").await;
    let question = hall.press("Ann", &details, "Release").await;
    question.shows("gone for good").shows("on your match team");
    assert_eq!(hall.number("SELECT COUNT(*) FROM ranch").await, 60);
    hall.press("Ann", &question, "Yes").await.shows("39 Pokémon · page 2");
}
