use super::*;
use crate::hash::sha256;

async fn staked_challenge(hall: &Hall) -> Seen {
    with_wizards(hall, &["Ann", "Bob"]).await;
    let challenge = hall.play("Ann", "/duel opponent:Bob stake:20", &[]).await;
    let amounts = hall.press("Cat", &challenge, "Bet on Ann's").await;
    hall.press("Cat", &amounts, "10 coins (win 10)").await.shows("Cat bets 10 coins on Ann's");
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
    challenge.shows("Ann bets 20 coins and Bob bets 20");
    let duel = hall.press("Bob", &challenge, "Accept").await;
    let ann_won = duel.text().contains("Ann's wins the duel in");
    assert_eq!(purses(&hall).await, if ann_won { [45, 5, 35] } else { [5, 45, 15] });
    duel.shows(if ann_won { "Cat wins 10 coins" } else { "Cat loses 10 coins" });
    hall.assert_sound().await;
}

#[tokio::test(flavor = "local")]
async fn declining_and_cancelling_return_everything() {
    for (who, label) in [("Bob", "Decline"), ("Ann", "Cancel")] {
        let hall = Hall::new().await;
        let challenge = staked_challenge(&hall).await;
        hall.press(who, &challenge, label).await.shows("All bets are refunded");
        assert_eq!(purses(&hall).await, [25; 3]);
        hall.refuses("Bob", challenge.pressing("Accept"), "declined or canceled").await;
    }
}

#[tokio::test(flavor = "local")]
async fn expiry_refunds_on_its_own_even_across_a_restart() {
    let mut hall = Hall::on_disk().await;
    let challenge = staked_challenge(&hall).await;
    hall.restart(crate::features::shared::species::SpeciesTable::classic().unwrap()).await;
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
    hall.refuses("Cat", challenge.pressing("Bet on Bob's"), "only bet once").await;
    hall.refuses("Bob", challenge.pressing("Bet on Bob's"), "You're in this duel").await;
    let beyond_her_purse = Hall::command("/duel opponent:Bob stake:6");
    hall.refuses("Ann", beyond_her_purse, "need 6 coins for that, but you only have 5").await;
    hall.refuses("Bob", Hall::command("/duel stake:101"), "maximum is 100").await;
    hall.grant("Bob", -10).await;
    hall.refuses(
        "Bob",
        challenge.pressing("Accept"),
        "need 20 coins for that, but you only have 15",
    )
    .await;
    with_wizards(&hall, &["Dan"]).await;
    hall.say("Dan", "/wizard custom name:Giant color:red attack:20 health:100").await;
    hall.refuses("Dan", Hall::command("/duel stake:5"), "too one-sided").await;
    assert!(hall.say("Dan", "/duel opponent:Bob").await.offer("Bet on").is_none());
    let amounts = hall.press("Eve", &challenge, "Bet on Bob's").await;
    hall.say("Dan", "/settings stake_cap:5").await;
    hall.refuses("Eve", amounts.pressing("10 coins"), "maximum is 5").await;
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
    let (_, rest) = text.split_once("your bet back plus ").unwrap();
    let win: i64 = rest.split(' ').next().unwrap().parse().unwrap();
    let won = hall.press("Ann", &price, "Bet 20").await.text().contains("Ann wins the duel in");
    assert_eq!(hall.coins_besides_quests("Ann").await, if won { 25 + win } else { 5 });
    hall.refuses("Ann", price.pressing("Bet 20"), "already fought that duel").await;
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
    hall.refuses("Ann", one_coin_more, "up to 200 coins a day").await;
}

#[tokio::test(flavor = "local")]
async fn the_replay_reveals_the_seed_whose_hash_the_challenge_showed() {
    let hall = Hall::new().await;
    let challenge = staked_challenge(&hall).await;
    let proof = hall.press("Cat", &challenge, "Fair play").await;
    let result = hall.press("Bob", &challenge, "Accept").await;
    let replay = hall.say("Ann", "/replay").await;
    let verdict = hall.press("Cat", &replay, "Verify").await;
    verdict.shows("exactly the same way").shows("hash matches the proof code");
    let seed = verdict.text().split_once("printf ").unwrap().1[..64].to_owned();
    proof.shows(&sha256(&seed)).lacks(&seed);
    assert!(challenge.lacks(&seed).offers().iter().all(|(_, id)| !id.to_string().contains(&seed)));
    hall.press("Cat", &result, "Fair play").await.shows(&seed).shows(&sha256(&seed));

    hall.tamper(&format!("UPDATE fights SET seed = '{}'", "0".repeat(64))).await;
    hall.press("Cat", &replay, "Verify")
        .await
        .shows("went differently")
        .shows("❌ The hash of the dice code");
    hall.tamper(&format!("UPDATE fights SET seed = '{seed}', rules = 0")).await;
    hall.say("Ann", "/replay").await.shows("wins the duel!");
    hall.press("Cat", &replay, "Verify")
        .await
        .shows("rules have changed")
        .shows("hash matches the proof code");
}
