use super::*;

/// Two members swap back and forth, and each last confirmation is cut short by `kill -9`.
pub async fn trade_under_fire(variables: &[(&str, &str)]) {
    let (discord, mut bot, folder) = scene(variables).await;
    play(&discord, ANN, "party", &["Squirtle"]).await;
    play(&discord, BOB, "party", &["Bulbasaur"]).await;
    for (millis, anns) in
        [0, 2, 5, 10, 20, 40].into_iter().zip(["Bulbasaur", "Squirtle"].into_iter().cycle())
    {
        let mut table =
            discord.ask(Event::with_options(ANN, "trade", json!({ "member": user(BOB) }))).await;
        for (who, place) in [(ANN, 0), (BOB, 1)] {
            let (_, menu, pokemon) = table.offers()[place];
            table = discord.ask(Event::press(who, menu, pokemon, 0)).await;
        }
        discord.ask(table.press(ANN, "Confirm")).await;
        let _exchange = discord.send(table.press(BOB, "Confirm"));
        tokio::time::sleep(std::time::Duration::from_millis(millis)).await;
        drop(bot);
        bot = Bot::start(&discord, duelhall(folder.path()).envs(variables.iter().copied())).await;
        discord.ask(table.press(BOB, "Confirm")).await;
        play(&discord, ANN, "party", &[]).await.shows("(1 of 6)").shows(anns);
        assert!(!play(&discord, BOB, "party", &[]).await.shows("(1 of 6)").text().contains(anns));
    }
    finish(duelhall(folder.path()).arg("audit").envs(variables.iter().copied()), b"")
        .await
        .ends(0, "all is in order");
}

#[tokio::test]
async fn a_purchase_that_is_killed_happens_once() {
    let (discord, mut bot, folder) = scene(&[]).await;
    play(&discord, ANN, "daily", &[]).await;
    let windfall = "UPDATE players SET coins = coins + 500; INSERT INTO ledger (at, player_id, amount, reason) VALUES (1, 101, 500, 'test')";
    sqlx::raw_sql(windfall).execute(&mut open_database(folder.path()).await).await.unwrap();
    for (millis, purse) in [(0, 445), (3, 345), (8, 245), (30, 145)] {
        let counter = play(&discord, ANN, "shop", &["✨"]).await;
        let _exchange = discord.send(counter.press(ANN, "Buy"));
        tokio::time::sleep(std::time::Duration::from_millis(millis)).await;
        drop(bot);
        bot = Bot::start(&discord, &mut duelhall(folder.path())).await;
        discord.ask(counter.press(ANN, "Buy")).await;
        assert_eq!(coins(&discord, ANN).await, purse);
    }
}

#[tokio::test]
async fn a_trade_that_is_killed_doubles_and_loses_nothing() {
    trade_under_fire(&[]).await;
}
