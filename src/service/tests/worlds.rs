//! These tests play in our own world and in hosts' worlds, and move a game between them.

use std::collections::BTreeSet;
use std::path::Path;

use tempfile::TempDir;

use super::languages::{all_words, assert_fits, wander};
use super::*;
use crate::engine::Tx;
use crate::features::REGISTRY;
use crate::features::shared::species::{self, SpeciesTable};
use crate::features::shared::world::switch::{Shelf, Switch};
use crate::features::shared::world::{Deals, Folder, Source};
use crate::testing::borrowed::borrowed_name_in;

/// Only a picture's first bytes are read until it is drawn, so these files have no more.
fn folder_of(count: usize, words: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for number in 0..count {
        std::fs::write(folder.path().join(format!("Pet {number}.png")), b"\x89PNG\r\n\x1a\n")
            .unwrap();
    }
    std::fs::write(folder.path().join("words.txt"), words).unwrap();
    folder
}

fn hosts(folder: &Path) -> Source {
    Source::Folder(Folder::read(folder, |_| false).unwrap())
}

fn classic() -> Source {
    Source::Classic(SpeciesTable::classic().unwrap())
}

fn play_in(source: Source) {
    let world = source.build(&mut Deals::default()).unwrap();
    assert_eq!(world.problems.len(), 0, "{}", world.problems[0]);
    world.use_in_this_test();
}

async fn change_to(hall: &Hall, source: Source) {
    let name = source.name();
    play_in(source);
    let switch = Switch::prepare(&hall.service.db, &REGISTRY).await.unwrap();
    let change = async |tx: &mut Tx| switch.run(tx, &name).await;
    hall.service.intervene(hall.now.get(), change).await.unwrap();
    hall.assert_sound().await;
}

#[track_caller]
fn assert_our_own(seen: &Seen) -> &Seen {
    for screen in seen.screens() {
        let words = all_words(screen, Language::ENGLISH);
        assert_eq!(borrowed_name_in(&words), None, "{words}");
    }
    seen
}

#[tokio::test(flavor = "local")]
async fn our_own_world_shows_no_borrowed_name_and_fits_in_every_language() {
    play_in(Source::Own);
    let mut drawn = BTreeSet::new();
    let mut read = BTreeSet::new();
    wander(|screen| {
        for language in Language::all() {
            assert_fits(screen, language, &mut drawn);
            let mut words = all_words(screen, language);
            let picture = screen.picture.as_ref();
            if let Some(picture) = picture.filter(|picture| {
                read.insert(picture.alt.plain(language).chars().take(12).collect::<String>())
            }) {
                words.extend(picture.texts(language).into_iter().map(|text| format!("\n{text}")));
            }
            assert_eq!(borrowed_name_in(&words), None, "{words}");
        }
    })
    .await;
    let hall = Hall::new().await;
    for region in ["Buttercombe", "Sundae Bay", "Mittenfell", "Tinkerport"] {
        let page = hall.play("Ann", "/oddbook", &[region]).await;
        for language in Language::all() {
            assert_fits(&page.reply.screen, language, &mut BTreeSet::new());
        }
    }
    for entry in species::table().all() {
        let creature = species::table().creature(&entry.species, true);
        assert!(
            creature.photos.is_empty()
                && Path::new(&format!("art/svg/{}.svg", creature.drawing)).exists()
        );
    }
}

#[tokio::test(flavor = "local")]
async fn journeys_the_book_visitors_raids_and_matches_work_with_3_60_and_2000_creatures() {
    for (count, regions) in [(3, 1), (60, 2), (2000, 9)] {
        let folder = folder_of(count, "");
        play_in(hosts(folder.path()));
        assert_eq!((species::table().all().len(), species::table().regions), (count, regions));
        let hall = Hall::new().await;
        let fame = adventure_until(&hall, "Ann", "has all 8 badges").await;
        let plan = hall.press("Ann", &fame, "New journey").await;
        hall.press_id("Ann", &plan.highlighted()).await.shows("level 1");
        let book = hall.say("Ann", "/oddbook").await;
        assert_fits(&book.shows("caught").reply.screen, Language::ENGLISH, &mut BTreeSet::new());

        let mut league = hall.play("Ann", "/match", &["Challenge"]).await;
        while let Some(choice) = matches::options_of(&league, "Ann").first() {
            league = hall.press_id("Ann", choice).await;
        }
        hall.play("Ann", "/replay", &["Verify"]).await.shows("exactly the same way");
        hall.play("Ann", "/raid", &["Beast"]).await.shows("Pet ");
        attack_now(&hall, "Ann").await.shows("Your chance was");
        set_up(&hall).await;
        let visitor = wait_for_post(&hall, "Wild visitor").await;
        assert!(!hall.press("Bob", visitor.shows("Pet "), "Throw").await.is_refusal);
        hall.assert_sound().await;
    }
}

#[tokio::test(flavor = "local")]
async fn a_hosts_words_take_each_languages_articles_and_endings() {
    let words = "creature = an heirloom, heirlooms\nball = treat, treats\n\
        [de]\ncreature = die Katze, Katzen\n[es]\ncreature = la mascota, mascotas\n\
        [fr]\ncreature = une abeille, abeilles\n[pt-BR]\ncreature = a capivara, capivaras";
    play_in(hosts(folder_of(3, words).path()));
    let hall = Hall::new().await;
    for (locale, first) in [
        ("en", "your first heirloom"),
        ("de", "deine erste Katze"),
        ("es-419", "tu primera mascota"),
        ("fr", "ta première abeille"),
        ("pt-BR", "sua primeira capivara"),
    ] {
        hall.language.set(Language::of(locale));
        hall.say(locale, "/catch").await.shows(first).shows("treats").lacks("Duelhall");
    }
    hall.language.set(Language::ENGLISH);
    hall.say("Ann", "/trade member:Bob").await.shows("You need an heirloom");
}

#[tokio::test(flavor = "local")]
#[ignore = "takes long"]
async fn a_hosts_longest_words_fit_everywhere_and_replace_all_of_ours() {
    let long = |letter: &str| format!("{letter}{}", "n".repeat(19));
    let [one, many, ball, book, first, second] = ["A", "B", "C", "D", "E", "F"].map(long);
    let words = format!(
        "creature = {one}, {many}\nball = {ball}, {ball}\nbook = {book}\nhouses = {first}, {second}"
    );
    let folder = folder_of(12, &words);
    let ours = [
        "ddling", "yarn", "chrulli", "Wollkn", "rastol", "ovillo", "arfelin", "pelote", "ugigang",
        "novelo",
    ];
    play_in(hosts(folder.path()));
    let mut drawn = BTreeSet::new();
    wander(|screen| {
        for language in Language::all() {
            assert_fits(screen, language, &mut drawn);
            let words = all_words(screen, language);
            assert!(ours.iter().all(|word| !words.contains(word)), "{words}");
        }
    })
    .await;
}

#[tokio::test(flavor = "local")]
async fn a_pet_that_is_named_like_one_of_the_games_characters_keeps_its_name() {
    let folder = folder_of(2, "");
    std::fs::write(folder.path().join("Duchess.png"), b"\x89PNG\r\n\x1a\n").unwrap();
    play_in(hosts(folder.path()));
    let hall = Hall::new().await;
    hall.language.set(Language::of("de"));
    hall.play("Ann", "/party", &["Duchess"]).await.shows("Duchess").lacks("Herzogin");
}

#[tokio::test(flavor = "local")]
async fn every_shelf_has_the_columns_of_its_table() {
    let hall = Hall::new().await;
    for Shelf { table, away, .. } in REGISTRY.all() {
        let columns = async |table: &str| -> BTreeSet<(String, bool)> {
            let columns = hall.service.db.columns(table).await.unwrap().into_iter();
            columns.map(|column| (column.name, column.is_text)).collect()
        };
        let mut expected = columns(table).await;
        expected.insert(("world".into(), true));
        assert_eq!(columns(away.name).await, expected);
    }
}

#[tokio::test(flavor = "local")]
async fn a_game_goes_to_another_world_and_back_with_a_fight_a_match_and_a_trade_open() {
    let hall = Hall::new().await;
    change_to(&hall, classic()).await;
    adventure_until(&hall, "Cat", "unlocked level 2!").await;
    stock_the_ranch(&hall, "Cat", 3).await;
    hall.say("Ann", "/wizard create name:Lion house:gryffindor").await.shows("Expelliarmus");
    hall.say("Ann", "/wizard custom name:Own color:blue attack:5 spells:Expelliarmus 2").await;
    hall.play("Ann", "/party", &["Charmander"]).await;
    hall.play("Bob", "/party", &["Squirtle"]).await;
    let table = hall.play("Ann", "/trade member:Bob", &["Offer Charmander"]).await;
    let table = hall.press("Bob", &table, "Offer Squirtle").await;
    let fight = hall.play("Dan", "/catch", &["Bulbasaur"]).await;
    let challenge = hall.say("Eve", "/match opponent:Fay").await;
    let field = hall.press("Fay", &challenge, "Accept").await;
    let coins = hall.coins("Cat").await;
    let of_the_world = |dump: String| -> Vec<String> {
        let is_kept = |line: &&str| {
            REGISTRY.all().any(|shelf: &Shelf| {
                line.starts_with(&format!("{} ", shelf.table)) && !line.contains("coins")
            })
        };
        dump.lines().filter(is_kept).map(str::to_owned).collect()
    };
    // A match that returns gives its players a minute to choose.
    hall.tamper(&format!("UPDATE matches SET due = {}", hall.now.get().0 + 6 * MINUTE)).await;
    let before = of_the_world(hall.dump().await);

    change_to(&hall, Source::Own).await;
    assert_eq!(hall.coins("Cat").await, coins);
    let wizards = hall.say("Ann", "/wizard list").await;
    assert_eq!(wizards.shows("Butterfingers").text().matches("Expelliarmus").count(), 1);
    for line in ["/profile", "/ranch", "/oddbook", "/replay", "/leaderboard board:stars", "/match"]
    {
        assert_our_own(&hall.say("Cat", line).await);
    }
    assert_our_own(&hall.press("Dan", &fight, "Auto").await);
    assert_our_own(&hall.press_id("Eve", &matches::options_of(&field, "Eve")[0]).await);
    assert_our_own(hall.press("Ann", &table, "Confirm").await.shows("no oddlings to trade"));
    hall.play("Cat", "/party", &["Woolwick"]).await;
    hall.wait(5 * MINUTE).await;

    change_to(&hall, classic()).await;
    assert_eq!(of_the_world(hall.dump().await), before);
    assert!(!hall.press("Dan", &fight, "Auto").await.is_refusal);
    hall.press_id("Eve", &matches::options_of(&field, "Eve")[0]).await.shows("Eve is ready");
    hall.press("Ann", &table, "Confirm").await;
    hall.press("Bob", &table, "Confirm").await.shows("Traded!");
    hall.say("Cat", "/replay").await.shows("Gym 1");

    change_to(&hall, Source::Own).await;
    hall.say("Cat", "/party").await.shows("Woolwick");
    let export = hall.say("Cat", "/privacy export").await.reply.screen.file.unwrap();
    assert!(String::from_utf8_lossy(&export.bytes).contains("Oddish"));
    for who in ["Cat", "Ann"] {
        hall.play(who, "/privacy delete", &["Delete everything"]).await;
        assert!(!hall.dump().await.contains(&Hall::id(who).0.to_string()));
    }
    change_to(&hall, classic()).await;
}

#[tokio::test(flavor = "local")]
async fn a_change_of_world_gives_bets_back_ends_a_match_tournament_and_lets_a_raid_go_on() {
    let hall = Hall::new().await;
    change_to(&hall, classic()).await;
    set_up(&hall).await;
    let visitor = wait_for_post(&hall, "Wild visitor").await;
    let challenge = hall.say("Ann", "/match opponent:Bob stake:10").await;
    hall.press("Bob", &challenge, "Accept").await;
    let staked = hall.coins("Ann").await;
    hall.play("Cat", "/tournament game:match", &["Join", "Start"]).await;
    let chances =
        |seen: Seen| seen.text().lines().find(|line| line.contains("Gate ")).map(str::to_owned);
    let before = chances(hall.play("Dan", "/raid", &["Beast"]).await.aside());
    hall.posts().await;

    change_to(&hall, Source::Own).await;
    assert_eq!(hall.coins("Ann").await, staked + 10);
    assert_eq!(hall.number("SELECT COUNT(*) FROM tournaments WHERE stage = 'running'").await, 0);
    let orders = hall.play("Dan", "/raid", &["Beast"]).await;
    assert_eq!(chances(assert_our_own(&orders).aside()), before);
    assert!(assert_our_own(&hall.press("Eve", &visitor, "Throw").await).is_refusal);
    for post in pass_hours(&hall, 50).await {
        assert_our_own(&post);
    }
    hall.assert_sound().await;
}
