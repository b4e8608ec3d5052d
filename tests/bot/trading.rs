//! These tests make trades, journeys and purchases while the bot is killed.

use super::kills::{BOTH_SIDES_AND_BETWEEN, UnderFire};
use super::*;

/// Lets two members swap back and forth, and cuts each trade's last confirmation short with
/// `kill -9`.
pub async fn trade_under_fire(mut game: UnderFire) {
    let discord = game.discord.clone();
    play(&discord, ANN, "party", &["Squirtle"]).await;
    play(&discord, BOB, "party", &["Bulbasaur"]).await;
    let anns_pokemon = ["Bulbasaur", "Squirtle"].into_iter().cycle();
    for (moment, received) in BOTH_SIDES_AND_BETWEEN.into_iter().zip(anns_pokemon) {
        let open = Event::with_options(ANN, "trade", json!({ "member": user(BOB) }));
        let mut table = discord.ask(open).await;
        for (who, place) in [(ANN, 0), (BOB, 1)] {
            let (_, menu, pokemon) = table.offers()[place];
            table = discord.ask(Event::press(who, menu, pokemon, 0)).await;
        }
        discord.ask(table.press(ANN, "Confirm")).await;
        game.kill_during(&table.press(BOB, "Confirm"), moment).await;
        discord.ask(table.press(BOB, "Confirm")).await;
        play(&discord, ANN, "party", &[]).await.shows("(1 of 6)").shows(received);
        let bobs_party = play(&discord, BOB, "party", &[]).await;
        assert!(!bobs_party.shows("(1 of 6)").text().contains(received));
    }
    begin_journeys(&mut game).await;
    game.assert_sound().await;
}

/// Each new journey brings a starter, and moves the old partner to the ranch.
async fn begin_journeys(game: &mut UnderFire) {
    let discord = game.discord.clone();
    for (moment, journeys) in BOTH_SIDES_AND_BETWEEN.into_iter().zip(1..) {
        game.database.run("UPDATE trainers SET level = 9").await;
        let plan = play(&discord, ANN, "explore", &["New journey"]).await;
        game.kill_during(&plan.press(ANN, "Charmander"), moment).await;
        discord.ask(plan.press(ANN, "Charmander")).await.shows("level 1");
        assert_eq!(game.database.number("SELECT COUNT(*) FROM ranch").await, journeys);
        assert_eq!(game.database.number("SELECT COUNT(*) FROM pokemon").await, 2);
    }
}

#[tokio::test]
async fn a_purchase_that_is_killed_happens_once() {
    let mut game = UnderFire::on_sqlite().await;
    let discord = game.discord.clone();
    play(&discord, ANN, "daily", &[]).await;
    let windfall = "UPDATE players SET coins = coins + 500;
        INSERT INTO ledger (at, player_id, amount, reason) VALUES (1, 101, 500, 'test')";
    game.database.run(windfall).await;
    for (moment, purse) in BOTH_SIDES_AND_BETWEEN.into_iter().zip([445, 345, 245, 145]) {
        let counter = play(&discord, ANN, "shop", &["Supplies", "✨"]).await;
        game.kill_during(&counter.press(ANN, "Buy"), moment).await;
        discord.ask(counter.press(ANN, "Buy")).await;
        assert_eq!(coins(&discord, ANN).await, purse);
    }
}

#[tokio::test]
async fn a_trade_that_is_killed_doubles_and_loses_nothing() {
    trade_under_fire(UnderFire::on_sqlite().await).await;
}
