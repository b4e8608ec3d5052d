use super::*;
use crate::hash::sha256;

async fn staked_challenge(hall: &Hall) -> Seen {
    with_wizards(hall, &["Ann", "Bob"]).await;
    let challenge = hall.play("Ann", "/duel opponent:Bob stake:20", &[]).await;
    let amounts = hall.press("Cat", &challenge, "Back Ann's").await;
    hall.press("Cat", &amounts, "10 coins (win 10)").await.shows("Cat puts 10 coins on Ann's");
    assert_eq!(purses(hall).await, [5, 25, 15]);
    challenge
}

async fn purses(hall: &Hall) -> [i64; 3] {
    [
        hall.coins_besides_quests("Ann").await,
        hall.coins_besides_quests("Bob").await,
        hall.coins_besides_quests("Cat").await,
    ]
}

#[tokio::test(flavor = "local")]
async fn stakes_and_bets_are_shown_held_and_paid_with_the_fight() {
    let hall = Hall::new().await;
    let challenge = staked_challenge(&hall).await;
    challenge.shows("Ann stakes 20 coins and Bob stakes 20");
    let duel = hall.press("Bob", &challenge, "Accept").await;
    let ann_won = duel.text().contains("Ann's wins the duel!");
    assert_eq!(purses(&hall).await, if ann_won { [45, 5, 35] } else { [5, 45, 15] });
    duel.shows(if ann_won { "Cat wins 10 coins" } else { "Cat loses 10 coins" });
    hall.assert_sound().await;
}

#[tokio::test(flavor = "local")]
async fn declining_and_cancelling_return_everything() {
    for (who, label) in [("Bob", "Decline"), ("Ann", "Cancel")] {
        let hall = Hall::new().await;
        let challenge = staked_challenge(&hall).await;
        hall.press(who, &challenge, label).await.shows("All stakes and bets go back");
        assert_eq!(purses(&hall).await, [25; 3]);
        hall.refuses("Bob", challenge.pressing("Accept"), "was declined").await;
    }
}

#[tokio::test(flavor = "local")]
async fn expiry_refunds_on_its_own_even_across_a_restart() {
    let mut hall = Hall::on_disk().await;
    let challenge = staked_challenge(&hall).await;
    hall.restart(crate::species::built_in().unwrap()).await;
    hall.wait(15 * MINUTE - 1).await;
    assert_eq!(purses(&hall).await, [5, 25, 15]);
    hall.now.set(crate::calendar::Time(hall.now.get().0 + 1));
    hall.refuses("Bob", challenge.pressing("Accept"), "has expired").await;
    hall.wait(0).await;
    assert_eq!(purses(&hall).await, [25; 3]);
    hall.assert_sound().await;
}

#[tokio::test(flavor = "local")]
async fn a_refused_stake_or_bet_says_why_and_takes_nothing() {
    let hall = Hall::new().await;
    let challenge = staked_challenge(&hall).await;
    hall.refuses("Cat", challenge.pressing("Back Bob's"), "bet once each").await;
    hall.refuses("Bob", challenge.pressing("Back Bob's"), "Duelists cannot bet").await;
    let beyond_her_purse = Hall::command("/duel opponent:Bob stake:6");
    hall.refuses("Ann", beyond_her_purse, "stakes 6 coins, and you have 5").await;
    hall.refuses("Bob", Hall::command("/duel stake:101"), "the cap here is 100").await;
    hall.grant("Bob", -10).await;
    hall.refuses("Bob", challenge.pressing("Accept"), "stakes 20 coins, and you have 15").await;
    hall.say("Dan", "/wizard custom name:Giant color:red attack:20 health:100").await;
    hall.refuses("Dan", Hall::command("/duel stake:5"), "too one-sided").await;
    assert!(hall.say("Dan", "/duel opponent:Bob").await.offer("Back").is_none());
    let amounts = hall.press("Eve", &challenge, "Back Bob's").await;
    hall.say("Dan", "/settings stake_cap:5").await;
    hall.refuses("Eve", amounts.pressing("10 coins"), "the cap here is 5").await;
    hall.say("Dan", "/settings betting:off").await.shows("5 coins");
    hall.refuses("Eve", amounts.pressing("5 coins"), "turned off").await;
    hall.refuses("Ann", Hall::command("/war opponent:Bob stake:1"), "turned off").await;
}

#[tokio::test(flavor = "local")]
async fn only_managers_change_settings() {
    let hall = Hall::new().await;
    hall.place.set(crate::chat::Place { player_manages_it: false, ..hall.place.get() });
    hall.refuses("Ann", Hall::command("/settings betting:off"), "Manage Server").await;
}

#[tokio::test(flavor = "local")]
async fn a_club_stake_shows_its_price_first_and_pays_it() {
    let hall = Hall::new().await;
    let price = hall.play("Ann", "/duel stake:20", &["Gryffindor"]).await;
    assert_eq!(hall.coins_besides_quests("Ann").await, 25);
    let text = price.text();
    let (_, rest) = text.split_once("to win ").unwrap();
    let win: i64 = rest.split(' ').next().unwrap().parse().unwrap();
    let won = hall.press("Ann", &price, "Stake 20").await.text().contains("Ann wins the duel in");
    assert_eq!(hall.coins_besides_quests("Ann").await, if won { 25 + win } else { 5 });
    hall.refuses("Ann", price.pressing("Stake 20"), "has been fought").await;
    hall.assert_sound().await;
}

#[tokio::test(flavor = "local")]
async fn open_offers_count_toward_the_daily_cap_on_winnings() {
    let hall = Hall::new().await;
    with_wizards(&hall, &["Ann", "Bob"]).await;
    hall.grant("Ann", 1000).await;
    for _ in 0..2 {
        hall.play("Ann", "/duel opponent:Bob stake:100", &[]).await;
    }
    let one_coin_more = Hall::command("/duel opponent:Bob stake:1");
    hall.refuses("Ann", one_coin_more, "more than 200 coins a day").await;
}

#[tokio::test(flavor = "local")]
async fn the_replay_reveals_the_seed_whose_hash_the_challenge_showed() {
    let hall = Hall::new().await;
    let challenge = staked_challenge(&hall).await;
    hall.press("Bob", &challenge, "Accept").await;
    let replay = hall.say("Ann", "/replay").await;
    let seed = replay.text().split_once("Seed: ").unwrap().1[..64].to_owned();
    assert!(!challenge.shows(&sha256(&seed)).text().contains(&seed));
    hall.press("Cat", &replay, "Verify")
        .await
        .shows("exactly the same way")
        .shows("✅ The seed has the hash");

    hall.tamper(&format!("UPDATE fights SET seed = '{}'", "0".repeat(64))).await;
    hall.press("Cat", &replay, "Verify").await.shows("went differently").shows("❌ The seed");
    hall.tamper(&format!("UPDATE fights SET seed = '{seed}', rules = 0")).await;
    hall.say("Ann", "/replay").await.shows("wins the duel!");
    hall.press("Cat", &replay, "Verify")
        .await
        .shows("rules have changed")
        .shows("✅ The seed has the hash");
}
