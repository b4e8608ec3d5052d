use super::*;
use crate::chat::Placement;
use crate::dice::{ChaCha, Dice, Seed};

async fn party_size(hall: &Hall) -> i64 {
    hall.number("SELECT COUNT(*) FROM pokemon").await
}

#[tokio::test(flavor = "local")]
async fn each_first_command_carries_on_after_the_starter() {
    let hall = Hall::new().await;
    hall.play("Ann", "/catch", &["Bulbasaur"]).await.shows("A wild ").shows("Bulbasaur");
    hall.play("Bob", "/gym", &["Squirtle"]).await.shows("not found the gym yet");
    hall.play("Cat", "/party", &["Charmander"]).await.shows("party (1 of 6)");
}

#[tokio::test(flavor = "local")]
async fn random_players_who_press_what_is_offered_are_never_refused_or_stuck() {
    let mut gyms = Vec::new();
    for seed in 1..=4 {
        let (hall, mut dice) = (Hall::new().await, ChaCha::new(Seed::from_number(seed)));
        let mut seen = hall.say("Ann", "/catch").await;
        for _ in 0..2000 {
            let (offers, text) = (seen.offers(), seen.text());
            // Like anyone who is lost, they often read the signpost, and go where it points.
            let way = ["North", "South", "East", "West"]
                .into_iter()
                .find(|way| text.contains(&format!("points {}", way.to_lowercase())));
            let ask = || seen.offer("Signpost").filter(|_| dice.chance(1, 4));
            let id = way
                .and_then(|way| seen.offer(way))
                .or_else(ask)
                .unwrap_or_else(|| offers[dice.index(offers.len())].1.clone());
            seen = hall.press_id("Ann", &id).await;
            assert!(!seen.is_refusal && !seen.offers().is_empty(), "{}", seen.text());
        }
        assert!((1..=6).contains(&party_size(&hall).await));
        gyms.push(hall.number("SELECT level - 1 FROM trainers").await);
        assert!(hall.coins("Ann").await <= 25 + 100);
        hall.assert_sound().await;
    }
    assert!(gyms.iter().all(|&won| won >= 3), "{gyms:?}");
}

#[tokio::test(flavor = "local")]
async fn a_party_worn_out_by_debuffs_is_led_to_the_hospital_and_fights_again() {
    let hall = Hall::new().await;
    hall.play("Ann", "/explore", &["Squirtle"]).await;
    hall.tamper("UPDATE pokemon SET bonus = -30, hp = 2, max_hp = 2").await;
    hall.say("Ann", "/explore").await.shows("worn your party out");
    let city = hall.play("Ann", "/explore", &["Hospital"]).await;
    let fight = hall.press("Ann", city.shows("drills your party"), "Catch").await;
    assert!(fight.shows("20/20").offer("Tackle 2–3").is_some());
}

#[tokio::test(flavor = "local")]
async fn an_outdated_button_redraws_the_stored_screen_and_changes_nothing() {
    let hall = Hall::new().await;
    let fight = hall.play("Ann", "/catch", &["Squirtle"]).await;
    let next = hall.press("Ann", &fight, "Tackle").await;
    let before = hall.dump().await;
    let again = hall.press("Ann", &fight, "Tackle").await;
    assert_eq!((again.text(), again.reply.placement), (next.text(), Placement::InPlace));
    assert_eq!(hall.say("Ann", "/catch").await.text(), next.text());
    assert_eq!(hall.dump().await, before);
    hall.refuses("Bob", next.pressing("Tackle"), "That button is for").await;
}

#[tokio::test(flavor = "local")]
async fn map_ball_and_run_buttons_do_nothing_inside_a_gym() {
    let hall = Hall::new().await;
    let gym = adventure_until(&hall, "Ann", "sends out").await;
    let before = hall.dump().await;
    for choice in ["run", "ball", "walk.North", "walk.South", "hospital", "release.0"] {
        assert_eq!(
            hall.press_id("Ann", &gym.button("Auto").with_arg(choice)).await.text(),
            gym.text()
        );
    }
    assert_eq!(hall.dump().await, before);
}

#[tokio::test(flavor = "local")]
async fn a_gym_win_gives_a_badge_stars_and_cup_points_once_a_day() {
    let hall = Hall::new().await;
    let won = adventure_until(&hall, "Ann", "road to level 2").await;
    assert!(won.shows("Ann scores ").reply.screen.picture.is_some());
    assert_eq!(
        hall.number("SELECT points FROM cup_points").await,
        5 * hall.score("Ann", "stars").await
    );
    hall.press("Ann", &hall.say("Ann", "/replay").await, "Verify")
        .await
        .shows("exactly the same way");
    adventure_until(&hall, "Ann", "road to level 3").await.lacks("scores");
}

async fn catch_one(hall: &Hall) -> Seen {
    hall.tamper("UPDATE trainers SET balls = 50").await;
    hall.tamper("UPDATE pokemon SET hp = 99, max_hp = 99").await;
    let mut seen = hall.say("Ann", "/catch").await;
    while !seen.text().contains("You caught") {
        let label = if seen.offer("Ball 0%").is_some() { "Tackle" } else { "Ball" };
        seen = hall.press("Ann", &seen, label).await;
    }
    seen
}

#[tokio::test(flavor = "local")]
async fn the_release_question_is_stored_tells_twins_apart_and_is_answered_once() {
    let mut hall = Hall::on_disk().await;
    hall.restart(crate::species::parse("Twin,Water").unwrap()).await;
    hall.play("Ann", "/explore", &["Squirtle"]).await;
    for _ in 0..5 {
        catch_one(&hall).await;
    }
    let question = catch_one(&hall).await;
    assert_eq!((question.offers().len(), party_size(&hall).await), (7, 6));

    // Twin has left the species file.
    hall.restart(crate::species::built_in().unwrap()).await;
    assert_eq!(hall.say("Ann", "/explore").await.text(), question.text());
    hall.press_id("Ann", &question.offers()[3].1).await.shows("Twin looks back");
    assert_eq!(hall.number("SELECT slot FROM pokemon WHERE max_hp < 50").await, 3);
    let before = hall.dump().await;
    hall.press_id("Ann", &question.offers()[0].1).await;
    assert_eq!(hall.dump().await, before);
    hall.say("Ann", "/party").await.shows("Twin").shows("(6 of 6)");
    hall.say("Ann", "/pokedex").await.shows("2 seen, 2 caught");
}
