use futures_util::future::join_all;

use super::*;
use crate::dice::{ChaCha, Dice, Seed};

/// Goes through the private steps, and returns the button with which `who` takes the challenge.
async fn last_step(hall: &Hall, who: &str, challenge: &Seen, game: &str) -> ButtonId {
    let price = hall.press(who, challenge, "Accept").await;
    assert!(price.reply.screen.private, "{}", price.text());
    assert!(!price.is_refusal, "{}", price.text());
    price.button(match game {
        "duel" => "Stake",
        "battle" => "Fight",
        _ => "Seal",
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
            _ => hall.play(&maker, "/war anyone:true stake:5", &["Split", "Seal"]).await,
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
async fn a_taker_who_changes_wizards_sees_the_new_price_first() {
    let hall = Hall::new().await;
    with_wizards(&hall, &["Ann", "Bob"]).await;
    let challenge = hall.say("Ann", "/duel anyone:true stake:10").await;
    let price = hall.press("Bob", &challenge, "Accept").await;
    price.shows("you stake 10 coins to win 10");
    hall.say("Bob", "/wizard custom name:Big color:red attack:7 spells:Zap 1, Pow 3").await;
    let price = hall.press("Bob", &price, "Stake").await;
    price.shows("Big").lacks("stake 10 coins").lacks("wins the duel");
    assert_eq!(hall.coins("Bob").await, 25);
}

#[tokio::test(flavor = "local")]
async fn wars_between_members_cost_no_steel_and_three_a_day_are_rated() {
    let hall = Hall::new().await;
    for round in 0..4 {
        let [first, second] = if round % 2 == 0 { ["Ann", "Bob"] } else { ["Bob", "Ann"] };
        let declared =
            hall.play(first, &format!("/war opponent:{second}"), &["Split", "Seal"]).await;
        let picker = hall.press(second, &declared, "Accept").await;
        let war = hall.press(second, &picker, "Seal").await;
        assert_eq!(war.text().contains("changes no rating"), round == 3);
    }
    assert_eq!(hall.number("SELECT MIN(steel) FROM armories").await, 100);
}
