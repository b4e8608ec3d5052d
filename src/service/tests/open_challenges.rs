use futures_util::future::join_all;

use super::*;
use crate::chat::Place;
use crate::dice::{ChaCha, Dice, Seed};
use crate::ids::MessageId;

/// Goes through the private steps, and returns the button with which `who` takes the challenge.
async fn last_step(hall: &Hall, who: &str, challenge: &Seen, game: &str) -> ButtonId {
    let price = hall.press(who, challenge, "Accept").await;
    assert!(price.reply.screen.private, "{}", price.text());
    assert!(!price.is_refusal, "{}", price.text());
    price.button(match game {
        "duel" => "Bet",
        "battle" => "Fight",
        _ => "Lock in",
    })
}

#[tokio::test(flavor = "local")]
async fn an_open_challenge_is_taken_once_whoever_races_for_it() {
    let hall = Hall::on_disk().await;
    let mut dice = ChaCha::new(Seed::from_number(1));
    for (game, round) in ["duel", "battle", "war"].into_iter().cycle().zip(0..12) {
        let maker = format!("Maker{round}");
        let challenge = match game {
            "duel" => hall.play(&maker, "/duel anyone:true stake:5", &["Slytherin"]).await,
            "battle" => hall.play(&maker, "/battle anyone:true", &["Forge"]).await,
            _ => hall.play(&maker, "/war anyone:true stake:5", &["Split", "Lock in"]).await,
        };
        let challenge = challenge.aside();
        hall.refuses(&maker, challenge.pressing("Accept"), "your own").await;
        let mut presses = Vec::new();
        for _ in 0..2 + dice.index(6) {
            let taker = format!("Taker{round}-{}", dice.index(4));
            let before = hall.number("SELECT COUNT(*) FROM stakes").await;
            presses.push((last_step(&hall, &taker, &challenge, game).await, taker));
            assert_eq!(hall.number("SELECT COUNT(*) FROM stakes").await, before);
        }
        let answers = join_all(presses.iter().map(|(id, taker)| hall.press_id(taker, id))).await;
        assert_eq!(answers.iter().filter(|answer| !answer.is_refusal).count(), 1);
        assert_eq!(hall.number("SELECT COUNT(*) FROM fights").await, round + 1);
    }
    hall.assert_sound().await;
}

#[tokio::test(flavor = "local")]
async fn a_challenge_that_is_taken_in_private_loses_its_accept_button() {
    let hall = Hall::new().await;
    for (line, steps, game) in [
        ("/duel anyone:true stake:5", &["Slytherin"][..], "duel"),
        ("/battle anyone:true", &["Forge"], "battle"),
        ("/war anyone:true stake:5", &["Split", "Lock in"], "war"),
    ] {
        let challenge = hall.play("Ann", line, steps).await.aside();
        let message = Some(MessageId(hall.number("SELECT COUNT(*) + 7 FROM fights").await));
        hall.place.set(Place { message, ..hall.place.get() });
        let take = last_step(&hall, "Bob", &challenge, game).await;
        hall.place.set(Place { message: None, ..hall.place.get() });
        assert!(hall.posts().await.is_empty());

        hall.press_id("Bob", &take).await;
        hall.wait(MINUTE).await;
        let edits = hall.posts().await;
        assert_eq!(edits.len(), 1, "{game}");
        assert_eq!(edits[0].shows("accepted").offer("Accept"), None);
    }
}

#[tokio::test(flavor = "local")]
async fn a_taker_who_changes_wizards_sees_the_new_price_first() {
    let hall = Hall::new().await;
    with_wizards(&hall, &["Ann", "Bob"]).await;
    let challenge = hall.say("Ann", "/duel anyone:true stake:10").await;
    let price = hall.press("Bob", &challenge, "Accept").await;
    price.shows("you bet 10 coins to win 10");
    hall.say("Bob", "/wizard custom name:Big color:red attack:7 spells:Zap 1, Pow 3").await;
    let price = hall.press("Bob", &price, "Bet").await;
    price.shows("Big").lacks("bet 10 coins").lacks("wins the duel");
    assert_eq!(hall.coins("Bob").await, 25);
}

#[tokio::test(flavor = "local")]
async fn wars_between_members_cost_no_steel_and_three_a_day_are_rated() {
    let hall = Hall::new().await;
    for round in 0..4 {
        let [first, second] = if round % 2 == 0 { ["Ann", "Bob"] } else { ["Bob", "Ann"] };
        let declared =
            hall.play(first, &format!("/war opponent:{second}"), &["Split", "Lock in"]).await;
        let picker = hall.press(second, &declared, "Accept").await;
        let war = hall.press(second, &picker, "Lock in").await;
        assert_eq!(war.text().contains("Ratings didn't change"), round == 3);
    }
    assert_eq!(hall.number("SELECT MIN(steel) FROM armories").await, 100);
}
