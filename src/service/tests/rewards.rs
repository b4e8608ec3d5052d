//! These tests cover the puzzle, quests, achievements and the shop.

use futures_util::future::join_all;

use super::*;

/// Raises the attack by one for each try, until the puzzle is over.
pub async fn finish_the_puzzle(hall: &Hall, who: &str) -> Seen {
    let mut seen = hall.say(who, "/puzzle").await;
    for attack in 3.. {
        if seen.offer("Try it").is_none() && seen.offer("2 attack").is_none() {
            break;
        }
        let build = hall.press(who, &seen, &format!("{attack} attack")).await;
        seen = hall.press(who, &build, "Try it").await;
    }
    seen
}

#[tokio::test(flavor = "local")]
async fn a_try_is_not_taken_back_by_a_double_click_a_restart_another_server_or_an_erasure() {
    let mut hall = Hall::on_disk().await;
    let fresh = hall.play("Ann", "/puzzle", &["2 attack"]).await;
    join_all([(); 3].map(|()| hall.press("Ann", &fresh, "Try it"))).await;
    hall.restart(crate::features::shared::species::SpeciesTable::classic().unwrap()).await;
    hall.go_to(Some(2));
    hall.play("Ann", "/puzzle", &["9 attack"]).await.button("(3 left)");
    hall.play("Ann", "/privacy delete", &["Delete everything"]).await;
    hall.refuses("Ann", fresh.pressing("Try it"), "until tomorrow").await;
    hall.wait(DAY).await;
    hall.press("Ann", &fresh, "Try it").await.button("(4 left)");
}

#[tokio::test(flavor = "local")]
async fn the_puzzles_best_build_agrees_with_odds_and_sharing_spoils_nothing() {
    let hall = Hall::new().await;
    let question = hall.say("Ann", "/puzzle").await.text();
    let end = finish_the_puzzle(&hall, "Ann").await;
    let text = question + &end.text();
    let between = |from: &str, to: &str| {
        let (_, rest) = text.split_once(from).unwrap();
        let (middle, _) = rest.split_once(to).unwrap();
        middle.to_owned()
    };
    let best = between("The best wizard has ⚔️ ", "%");
    let champion = between(": ⚔️ ", ".\n");
    let numbers = |words: &str| {
        words.split([' ', ',']).filter_map(|word| word.parse().ok()).collect::<Vec<u32>>()
    };
    let styles = [
        ("steady", [2, 2, 2, 2]),
        ("mixed", [0, 1, 3, 4]),
        ("split", [0, 0, 4, 4]),
        ("wild", [0, 0, 0, 8]),
    ];
    let powers = styles.into_iter().find(|(style, _)| best.contains(style)).unwrap().1;
    let best_build = [&numbers(&best)[..2], &powers].concat();

    for (name, build) in [("Best", best_build), ("Champion", numbers(&champion))] {
        let stats = format!("attack:{} health:{}", build[0], build[1]);
        let spells = format!("A {}, B {}, C {}, D {}", build[2], build[3], build[4], build[5]);
        let create = format!("/wizard custom name:{name} color:red {stats} spells:{spells}");
        hall.play("Ann", &create, &[]).await;
    }
    let best_chance = best.rsplit(' ').next().unwrap();
    hall.say("Ann", "/odds wizard:Best against:Champion").await.shows(best_chance);

    let shared = hall.press("Ann", &end, "Share").await.public_text();
    assert!(shared.contains(" puzzle · "));
    assert!(!shared.contains(['%', '⚔', '⬆', '⬇']));
    assert_eq!(hall.press("Ann", &end, "Share").await.public_text(), "");
    hall.wait(DAY).await;
    finish_the_puzzle(&hall, "Ann").await.shows("Day 2 of");
}

/// Follows the highlighted button from `/daily` until the day's quests are done, and returns the number
/// of presses.
pub async fn do_the_quests(hall: &Hall, who: &str) -> usize {
    let mut seen = hall.say(who, "/daily").await;
    for presses in 0..300 {
        let next = seen.highlighted();
        if next.arg == "play" && hall.say(who, "/daily").await.highlighted().arg == "play" {
            return presses;
        }
        let answer = hall.press_id(who, &next).await;
        seen = if answer.is_refusal { make_room(hall, who, &answer).await } else { answer };
    }
    panic!("{who} is stuck at {}", seen.text());
}

#[tokio::test(flavor = "local")]
async fn quests_lead_through_all_three_games_and_each_pays_once() {
    let hall = Hall::new().await;
    for _ in 0..5 {
        do_the_quests(&hall, "Ann").await;
        hall.say("Ann", "/duel").await.lacks("Quest done");
        hall.wait(DAY).await;
    }
    let quest_coins = "SELECT SUM(amount) FROM ledger WHERE reason = 'quest'";
    assert_eq!(hall.number(quest_coins).await, 15 * 10 + 60);
    hall.wait(2 * DAY).await;
    hall.say("Ann", "/daily").await.shows("⬜ This week");
    hall.assert_sound().await;
}

#[tokio::test(flavor = "local")]
async fn a_title_is_announced_once_and_only_an_earned_one_is_worn() {
    let hall = Hall::new().await;
    with_wizards(&hall, &["Ann"]).await;
    let mut announced = 0;
    while hall.stats("Ann", "duel_won").await < 7 {
        if hall.say("Ann", "/duel").await.text().contains("earns the title Duelist") {
            announced += 1;
        }
    }
    let list = hall.say("Ann", "/achievements").await;
    assert_eq!(announced, 1);
    list.shows("1 of 41").shows("7/100");
    let unearned_title = list.button("Duelist").with_arg("archmage");
    hall.press_id("Ann", &unearned_title).await;
    hall.say("Ann", "/profile").await.shows("“Duelist”");
}

#[tokio::test(flavor = "local")]
async fn a_purchase_happens_once_and_shows() {
    let hall = Hall::on_disk().await;
    assert!(hall.say("Ann", "/shop").await.shows("35 coins short").offer("Buy for").is_none());
    hall.grant("Ann", 500).await;
    for (path, purse) in
        [(["Backdrops", "Slate"], 425), (["Titles", "Dabbler"], 275), (["Supplies", "lure"], 175)]
    {
        let counter = hall.play("Ann", "/shop", &path).await;
        join_all([(); 3].map(|()| hall.press("Ann", &counter, "Buy for"))).await;
        assert_eq!(hall.coins("Ann").await, purse);
    }
    let profile = hall.say("Bob", "/profile member:Ann").await;
    profile.shows("“Dabbler”");
    let picture = profile.reply.screen.picture.as_ref().unwrap();
    assert_eq!(picture.theme, Some(crate::cards::Theme::Slate));
    hall.play("Ann", "/catch", &["Squirtle"]).await;
    hall.play("Ann", "/shop", &["Supplies", "lure"]).await.shows("Uses left: 29");
    hall.play("Ann", "/shop", &["Backdrops", "Midnight", "Use it", "Slate", "Use it"]).await;
    assert_eq!(hall.coins("Ann").await, 175);
    hall.assert_sound().await;
}
