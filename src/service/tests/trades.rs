use futures_util::future::join_all;

use super::*;

async fn three_trainers() -> Hall {
    let hall = Hall::on_disk().await;
    for (who, starter) in [("Ann", "Charmander"), ("Bob", "Squirtle"), ("Cat", "Bulbasaur")] {
        hall.play(who, "/party", &[starter]).await;
    }
    hall
}

/// Opens a trade in which Ann offers her Charmander and `who` offers their starter.
async fn table_with(hall: &Hall, who: &str, starter: &str) -> Seen {
    let table = hall.play("Ann", &format!("/trade member:{who}"), &["Offer Charmander"]).await;
    hall.press(who, &table, &format!("Offer {starter}")).await
}

async fn assert_all_three_exist_once(hall: &Hall) {
    assert_eq!(hall.number("SELECT COUNT(*) FROM pokemon").await, 3);
    assert_eq!(hall.number("SELECT COUNT(DISTINCT element) FROM pokemon").await, 3);
    hall.assert_sound().await;
}

#[tokio::test(flavor = "local")]
async fn both_confirming_at_once_swap_once_and_the_first_trainer_is_remembered() {
    let hall = three_trainers().await;
    let table = table_with(&hall, "Bob", "Squirtle").await;
    hall.refuses("Cat", table.pressing("Confirm"), "between two other").await;
    let answers =
        join_all(["Ann", "Bob", "Ann", "Bob"].map(|who| hall.press(who, &table, "Confirm"))).await;
    assert_eq!(answers.iter().filter(|answer| answer.text().contains("Traded!")).count(), 1);
    hall.say("Ann", "/party").await.shows("Squirtle").shows("first trained by Bob");
    hall.say("Ann", "/pokedex").await.shows("2 seen, 2 caught");
    assert_all_three_exist_once(&hall).await;
    hall.play("Bob", "/privacy delete", &["Delete everything"]).await;
    hall.say("Ann", "/party").await.shows("first trained by").lacks("Bob");
    assert!(!hall.dump().await.contains(&Hall::id("Bob").0.to_string()));
}

#[tokio::test(flavor = "local")]
async fn a_pokemon_that_is_offered_twice_goes_to_one() {
    let hall = three_trainers().await;
    let tables =
        [table_with(&hall, "Bob", "Squirtle").await, table_with(&hall, "Cat", "Bulbasaur").await];
    join_all(tables.iter().map(|table| hall.press("Ann", table, "Confirm"))).await;
    let partners = ["Bob", "Cat"].into_iter().zip(&tables);
    let answers = join_all(partners.map(|(who, table)| hall.press(who, table, "Confirm"))).await;
    assert_eq!(answers.iter().filter(|answer| answer.text().contains("Traded!")).count(), 1);
    assert_all_three_exist_once(&hall).await;
}

#[tokio::test(flavor = "local")]
async fn any_change_to_an_offer_voids_it() {
    for change in ["evolved", "healed", "released", "renamed", "offered anew"] {
        let hall = three_trainers().await;
        hall.tamper("UPDATE pokemon SET wins = 6").await;
        let table = table_with(&hall, "Bob", "Squirtle").await;
        hall.press("Ann", &table, "Confirm").await.shows("Ann confirmed");
        match change {
            "evolved" => {
                hall.play("Ann", "/party", &["Evolve"]).await.shows("into Charmeleon!");
            }
            "healed" => {
                hall.play("Ann", "/party", &["Heal"]).await;
            }
            "released" => {
                hall.tamper("UPDATE pokemon SET id = 1 WHERE species = 'Charmander'").await;
            }
            "renamed" => {
                hall.say("Ann", "/nickname name:Ash").await;
            }
            _ => {
                hall.press("Ann", &table, "Offer Charmander").await;
            }
        }
        hall.press("Bob", &table, "Confirm")
            .await
            .shows("The offer changed")
            .lacks("confirmed and is offering");
        hall.say("Bob", "/party").await.shows("Squirtle");
        assert_all_three_exist_once(&hall).await;
    }
}

#[tokio::test(flavor = "local")]
async fn nobody_trades_a_party_member_in_a_fight_or_with_a_stranger() {
    let hall = three_trainers().await;
    let table = table_with(&hall, "Bob", "Squirtle").await;
    hall.press("Ann", &table, "Confirm").await;
    hall.say("Ann", "/catch").await;
    hall.refuses("Bob", table.pressing("Confirm"), "middle of a fight").await;
    hall.refuses("Bob", Hall::command("/trade member:Dan"), "doesn't have any Pokémon here yet")
        .await;
}

#[tokio::test(flavor = "local")]
async fn an_erasure_that_races_the_last_confirmation_leaves_the_other_with_one() {
    for order in [[0, 1], [1, 0]] {
        let hall = three_trainers().await;
        let table = table_with(&hall, "Bob", "Squirtle").await;
        hall.press("Ann", &table, "Confirm").await;
        let presses = [
            ("Ann", hall.say("Ann", "/privacy delete").await.button("Delete everything")),
            ("Bob", table.button("Confirm")),
        ];
        join_all(order.map(|which| hall.press_id(presses[which].0, &presses[which].1))).await;
        hall.say("Bob", "/party").await.shows("(1 of 6)").lacks("Ann");
        hall.assert_sound().await;
    }
}

#[tokio::test(flavor = "local")]
async fn the_audit_finds_a_doubled_pokemon() {
    let hall = three_trainers().await;
    hall.tamper("UPDATE pokemon SET id = 7").await;
    assert!(hall.breaches().await[0].contains("in two places at once"));
}

#[tokio::test(flavor = "local")]
async fn one_that_is_too_strong_arrives_at_the_ranch_or_starts_over_in_an_empty_party() {
    let hall = three_trainers().await;
    hall.tamper("UPDATE pokemon SET bonus = 20 WHERE species = 'Charmander'").await;
    let table = table_with(&hall, "Bob", "Squirtle").await;
    hall.press("Ann", table.shows("start over at level 1"), "Confirm").await;
    hall.press("Bob", &table, "Confirm").await.lacks("waiting at the ranch");
    assert_eq!(hall.number("SELECT MAX(bonus) FROM pokemon").await, 0);

    stock_the_ranch(&hall, "Cat", 1).await;
    hall.tamper("UPDATE pokemon SET bonus = 20 WHERE species = 'Squirtle'").await;
    let table = hall.play("Cat", "/trade member:Ann search:odd", &[]).await;
    let table = hall.press("Ann", table.shows("New for Ann"), "Offer Squirtle").await;
    hall.press("Ann", &table, "Confirm").await;
    hall.press("Cat", &table, "Confirm").await.shows("waiting at the ranch");
    assert_eq!(hall.number("SELECT bonus FROM ranch WHERE species = 'Squirtle'").await, 20);
    hall.say("Ann", "/party").await.shows("Oddish");
    hall.assert_sound().await;
}

#[tokio::test(flavor = "local")]
async fn a_search_finds_a_pokemon_by_its_nickname_and_by_its_species_in_either_language() {
    let hall = three_trainers().await;
    stock_the_ranch(&hall, "Cat", 1).await;
    hall.tamper("UPDATE ranch SET nickname = 'Rex'").await;
    hall.language.set(Language::of("de"));
    for words in ["rex", "myrapla", "oddish"] {
        hall.play("Cat", &format!("/trade member:Ann search:{words}"), &[]).await.shows("Rex");
    }
}

async fn swap(hall: &Hall, [first, second]: [&str; 2], given: &str) -> Seen {
    let table = hall.say(first, &format!("/trade member:{second}")).await;
    let mut table = hall.press(first, &table, given).await;
    if table.is_refusal {
        return table;
    }
    let theirs =
        table.offers().into_iter().find(|(_, id)| id.owner == Some(Hall::id(second))).unwrap().1;
    table = hall.press_id(second, &theirs).await;
    hall.press(first, &table, "Confirm").await;
    hall.press(second, &table, "Confirm").await
}

#[tokio::test(flavor = "local")]
async fn a_member_completes_ten_trades_a_day_and_a_new_account_cannot_give_a_visitor_away() {
    let hall = Hall::new().await;
    for who in ["Ann", "Bob"] {
        hall.play(who, "/party", &["Squirtle"]).await;
    }
    for _ in 0..10 {
        assert!(!swap(&hall, ["Ann", "Bob"], "Squirtle").await.is_refusal);
    }
    swap(&hall, ["Ann", "Bob"], "Squirtle").await.shows("10 trades today");

    stock_the_ranch(&hall, "Ann", 1).await;
    hall.tamper("UPDATE ranch SET traded = 2").await;
    hall.wait(DAY).await;
    swap(&hall, ["Ann", "Bob"], "Oddish").await.shows("must have played on 3 days");
    hall.wait(DAY).await;
    assert!(!swap(&hall, ["Ann", "Bob"], "Oddish").await.is_refusal);
}
