use super::*;
use crate::chat::Placement;
use crate::dice::{ChaCha, Dice, Seed};

async fn party_size(hall: &Hall) -> i64 {
    hall.number("SELECT COUNT(*) FROM pokemon").await
}

#[tokio::test(flavor = "local")]
async fn each_first_command_carries_on_after_the_starter() {
    let hall = Hall::new().await;
    hall.play("Ann", "/catch", &["Bulbasaur"]).await.shows("A wild ").shows("Bulbasaur");
    hall.play("Bob", "/gym", &["Squirtle"]).await.shows("haven't found the gym yet");
    hall.play("Cat", "/party", &["Charmander"]).await.shows("party (1 of 6)");
}

#[tokio::test(flavor = "local")]
#[ignore = "takes long"]
async fn random_players_who_press_what_is_offered_are_never_refused_or_stuck() {
    let mut gyms = Vec::new();
    for seed in 1..=4 {
        let hall = Hall::new().await;
        let mut dice = ChaCha::new(Seed::from_number(seed));
        let mut seen = hall.say("Ann", "/catch").await;
        for _ in 0..2000 {
            let offers = seen.offers();
            // The League is a game of its own, with no way back to the map. A log is a private
            // message beside the adventure, and has no buttons.
            let leads_away = |label: &str| {
                ["League", "Full log", "Add to match team", "Share", "Fight a"]
                    .iter()
                    .any(|away| label.contains(away))
            };
            let offers: Vec<_> = offers.iter().filter(|(label, _)| !leads_away(label)).collect();
            let id = offers[dice.index(offers.len())].1.clone();
            seen = hall.press_id("Ann", &id).await;
            assert!(!seen.is_refusal, "{}", seen.text());
            assert!(!seen.offers().is_empty(), "{}", seen.text());
        }
        assert!((1..=6).contains(&party_size(&hall).await));
        gyms.push(hall.stats("Ann", "gym_won").await);
        assert!(hall.coins("Ann").await <= 25 + 100);
        hall.assert_sound().await;
    }
    assert!(gyms.iter().all(|&won| won >= 3), "{gyms:?}");
}

#[tokio::test(flavor = "local")]
async fn a_party_worn_out_by_debuffs_is_led_to_the_hospital_and_fights_again() {
    let hall = Hall::new().await;
    hall.play("Ann", "/explore", &["Squirtle"]).await;
    hall.tamper("UPDATE pokemon SET bonus = -30, hp = 2, max_hp = 2").await;
    hall.say("Ann", "/explore").await.shows("weakened too many times");
    let city = hall.play("Ann", "/explore", &["Hospital"]).await;
    let fight = hall.press("Ann", city.shows("trains your Pokémon"), "Catch").await;
    assert!(fight.shows("20/20").offer("Tackle: 2–3").is_some());
}

#[tokio::test(flavor = "local")]
async fn an_outdated_button_redraws_the_stored_screen_and_changes_nothing() {
    let hall = Hall::new().await;
    let fight = hall.play("Ann", "/catch", &["Squirtle"]).await;
    let next = hall.press("Ann", &fight, "Tackle").await;
    let before = hall.dump().await;
    let again = hall.press("Ann", &fight, "Tackle").await;
    assert_eq!(again.text(), next.text());
    assert_eq!(again.reply.placement, Placement::InPlace);
    assert_eq!(hall.say("Ann", "/catch").await.text(), next.text());
    assert_eq!(hall.dump().await, before);
    hall.refuses("Bob", next.pressing("Tackle"), "That button is for").await;
}

#[tokio::test(flavor = "local")]
async fn map_ball_and_run_buttons_do_nothing_inside_a_gym() {
    let hall = Hall::new().await;
    let gym = adventure_until(&hall, "Ann", "sends out").await;
    let before = hall.dump().await;
    for choice in ["run", "ball", "walk.North", "walk.South", "hospital", "release.0"] {
        let button = gym.button("Auto").with_arg(choice);
        assert_eq!(hall.press_id("Ann", &button).await.text(), gym.text());
    }
    assert_eq!(hall.dump().await, before);
}

#[tokio::test(flavor = "local")]
async fn a_gym_win_gives_a_badge_and_stars_and_can_be_verified() {
    let hall = Hall::new().await;
    let won = adventure_until(&hall, "Ann", "unlocked level 2!").await;
    assert!(won.shows("Badge!").reply.screen.picture.is_some());
    let stars = hall.number("SELECT stars FROM trainers").await;
    assert_eq!(stars, won.text().matches('⭐').count() as i64);
    let replay = hall.say("Ann", "/replay").await;
    hall.press("Ann", &replay, "Verify").await.shows("exactly the same way");
}

async fn catch_one(hall: &Hall) -> Seen {
    hall.tamper("UPDATE trainers SET balls = 50").await;
    hall.tamper("UPDATE pokemon SET hp = 99, max_hp = 99").await;
    let mut seen = hall.say("Ann", "/catch").await;
    while !seen.text().contains("You caught") {
        let label = if seen.offer("Ball 0%").is_some() { "Tackle" } else { "Ball" };
        seen = hall.press("Ann", &seen, label).await;
    }
    seen
}

#[tokio::test(flavor = "local")]
async fn the_release_question_is_stored_tells_twins_apart_and_is_answered_once() {
    let mut hall = Hall::on_disk().await;
    hall.restart(
        crate::features::shared::species::parse("Twin,Water")
            .unwrap()
            .in_the_classic_world()
            .unwrap(),
    )
    .await;
    hall.play("Ann", "/explore", &["Squirtle"]).await;
    for _ in 0..5 {
        catch_one(&hall).await;
    }
    let question = catch_one(&hall).await;
    assert_eq!(question.offers().len(), 1 + 7);
    assert_eq!(party_size(&hall).await, 6);

    // Twin has left the species file.
    hall.restart(crate::features::shared::species::SpeciesTable::classic().unwrap()).await;
    assert_eq!(hall.say("Ann", "/explore").await.text(), question.text());
    hall.press_id("Ann", &question.offers()[1 + 3].1).await.shows("Twin moves to your ranch");
    assert_eq!(hall.number("SELECT slot FROM pokemon WHERE max_hp < 50").await, 3);
    let before = hall.dump().await;
    hall.press_id("Ann", &question.offers()[1].1).await;
    assert_eq!(hall.dump().await, before);
    hall.say("Ann", "/party").await.shows("Twin").shows("(6 of 6)");
    hall.say("Ann", "/pokedex").await.shows("2 seen, 2 caught");
}

#[tokio::test(flavor = "local")]
async fn the_highlighted_button_leads_through_a_region_past_an_evolution() {
    let hall = Hall::new().await;
    let evolved = adventure_until(&hall, "Ann", "evolved into").await;
    assert!(evolved.reply.screen.picture.is_some());
    let hall_of_fame = adventure_until(&hall, "Ann", "Hall of Fame · Kanto").await;
    hall.press("Ann", &hall_of_fame, "Carry on").await.shows("Johto, level 9");
    hall.play("Ann", "/explore", &["Kanto"]).await.shows("Kanto, level 9");
    hall.say("Ann", "/pokedex").await.shows("In the wild today").shows("Moltres");
    hall.assert_sound().await;
}

#[tokio::test(flavor = "local")]
async fn a_lost_gym_says_what_would_help_and_leads_there() {
    let hall = Hall::new().await;
    let gym = adventure_until(&hall, "Ann", "sends out").await;
    hall.tamper("UPDATE pokemon SET hp = 1").await;
    let lost = hall.press("Ann", &gym, "Auto").await;
    lost.shows("a 💧 Water type. Catch a 🍃 Grass type before you try again");
    let healed = hall.press_id("Ann", &lost.highlighted()).await;
    hall.press_id("Ann", &healed.highlighted()).await.shows("appears!");
}

#[tokio::test(flavor = "local")]
async fn a_full_region_pays_once() {
    let mut hall = Hall::on_disk().await;
    let species =
        crate::features::shared::species::parse("name,type,region\nOnly,Fire,1\nFar,Fire,2")
            .unwrap();
    hall.restart(species.in_the_classic_world().unwrap()).await;
    hall.play("Ann", "/explore", &["Squirtle"]).await;
    catch_one(&hall).await.shows("every Pokémon in Kanto");
    catch_one(&hall).await.lacks("every Pokémon");
    assert_eq!(hall.coins_besides_quests("Ann").await, 225);
    hall.play("Ann", "/pokedex", &["Johto"]).await.shows("In the wild today: Far");
}

#[tokio::test(flavor = "local")]
async fn a_nickname_shows_in_the_party_and_in_fights_and_many_tags_only_in_the_party() {
    let hall = Hall::new().await;
    hall.play("Ann", "/party", &["Squirtle"]).await;
    hall.tamper("UPDATE pokemon SET tags = '+ATK×55 +HP×66'").await;
    hall.say("Ann", "/nickname name:Shelly pokemon:squirtle")
        .await
        .shows("Shelly the Squirtle +ATK×55");
    let not_in_the_party = Hall::command("/nickname name:X pokemon:Mew");
    hall.refuses("Ann", not_in_the_party, "don't have a Pokémon called “Mew”").await;
    let escape = hall.play("Ann", "/catch", &["Tackle", "Run"]).await;
    hall.press("Ann", escape.lacks("×55"), "Full log")
        .await
        .shows("TACKLED by Shelly and")
        .lacks("×55");
    hall.say("Ann", "/nickname pokemon:1. Shelly").await.lacks("Shelly");
}

#[tokio::test(flavor = "local")]
async fn the_pokedex_promises_an_evolved_form_only_to_a_party_that_can_meet_it() {
    let hall = Hall::new().await;
    hall.play("Ann", "/party", &["Squirtle"]).await;
    let lists_charmeleon_today = async || {
        let text = hall.say("Ann", "/pokedex").await.text();
        text.lines().find(|line| line.contains("In the wild today")).unwrap().contains("Charmeleon")
    };
    let mut days = [0, 0];
    for (count, level) in days.iter_mut().zip([1, 3]) {
        hall.tamper(&format!("UPDATE trainers SET level = {level}")).await;
        for _ in 0..7 {
            *count += u32::from(lists_charmeleon_today().await);
            hall.wait(DAY).await;
        }
    }
    assert!(days[0] == 0 && days[1] > 0, "{days:?}");
}
