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
    hall.play("Ann", "/duel", &["Gryffindor"]).await.shows("for finishing a quest");
    hall.say("Ann", "/daily").await.shows("✅ Fight a duel");
}

#[tokio::test(flavor = "local")]
async fn the_arena_highlights_no_warrior_who_may_lose_and_says_why_it_cannot_forge() {
    let hall = Hall::new().await;
    for (name, strength) in [("Weak", 1), ("Strong", 50), ("Mid", 45)] {
        let forge = format!("/warrior create name:{name} weapon:Axe strength:{strength}");
        hall.play("Ann", &forge, &[]).await;
    }
    let arena = hall.say("Ann", "/battle").await;
    assert_eq!(arena.shows("don't have enough steel").highlighted(), arena.button("Send Strong"));

    hall.wait(5 * DAY).await;
    for number in 0.. {
        let forge = format!("/warrior create name:W{number} weapon:Axe strength:1");
        if hall.say("Ann", &forge).await.is_refusal {
            break;
        }
    }
    assert!(
        hall.say("Ann", "/battle")
            .await
            .shows("the maximum, counting dead ones")
            .offer("Forge")
            .is_none()
    );
}

#[tokio::test(flavor = "local")]
async fn a_puzzle_that_is_open_over_midnight_says_so_and_can_still_be_shared() {
    let hall = Hall::new().await;
    let open = hall.play("Ann", "/puzzle", &["2 attack", "Try it", "3 attack"]).await;
    let finished = super::rewards::finish_the_puzzle(&hall, "Bob").await;
    let day = crate::words::Text::from(hall.now.get().day()).to_string();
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
