//! A first move never leads into a dead end, and no screen misleads.

use super::*;

#[tokio::test(flavor = "local")]
async fn a_newcomer_whose_stake_is_refused_keeps_the_wizard() {
    let hall = Hall::new().await;
    let sorted = hall.play("Ann", "/duel stake:90", &["Gryffindor"]).await;
    assert!(sorted.aside().shows("90 coins").reply.screen.private);
    assert_eq!(hall.number("SELECT COUNT(*) FROM wizards").await, 1);
}

#[tokio::test(flavor = "local")]
async fn a_duel_before_the_first_daily_counts_for_its_quest() {
    let hall = Hall::new().await;
    hall.play("Ann", "/duel", &["Gryffindor"]).await.shows("Ann earns 10 coins for trying it out");
    hall.say("Ann", "/daily").await.shows("✅ Fight a duel");
}

#[tokio::test(flavor = "local")]
async fn the_arena_highlights_a_sure_win_or_else_the_free_war() {
    let hall = Hall::new().await;
    let arena = hall.say("Ann", "/battle").await;
    assert_eq!(arena.highlighted(), arena.button("can't lose"));
    hall.tamper("UPDATE armories SET steel = 0").await;
    let arena = hall.say("Ann", "/battle").await;
    let muster = hall.press_id("Ann", &arena.shows("isn't enough").highlighted()).await;
    let picker = hall.press("Ann", muster.shows("first war each day is free"), "Split").await;
    hall.press("Ann", &picker, "Lock in").await.shows("You have 0 steel");
    hall.refuses("Ann", Hall::command("/war"), "You need 30 steel").await;
}

#[tokio::test(flavor = "local")]
async fn a_puzzle_that_is_open_over_midnight_says_so_and_can_still_be_shared() {
    let hall = Hall::new().await;
    let open = hall.play("Ann", "/puzzle", &["2 attack", "Try it", "3 attack"]).await;
    let finished = super::rewards::finish_the_puzzle(&hall, "Bob").await;
    let day = crate::words::Text::from(hall.now.get().utc_day()).to_string();
    hall.wait(DAY).await;
    for label in ["Try it", "4 attack"] {
        hall.press("Ann", &open, label).await.shows("It's a new day").button("(4 left)");
    }
    hall.press("Bob", &finished, "Share").await.aside().shows(&day);
}

#[tokio::test(flavor = "local")]
async fn a_nickname_passes_for_no_shiny_and_no_place_in_the_party() {
    let hall = Hall::new().await;
    hall.play("Ann", "/party", &["Charmander"]).await;
    hall.play("Bob", "/party", &["Squirtle"]).await;
    hall.say("Ann", "/nickname name:✨ Ember").await.shows("“✨ Ember”");
    hall.say("Ann", "/trade member:Bob").await.button("Offer Charmander “✨ Ember”");

    hall.say("Ann", "/nickname name:2.0").await;
    hall.say("Ann", "/nickname name:1.0 pokemon:2.0").await.shows("1.0");
    hall.refuses("Ann", Hall::command("/nickname name:Rex pokemon:1.5"), "1.5").await;
    hall.say("Ann", "/nickname name:Rex pokemon:1. 1.0").await.shows("Rex");
}
