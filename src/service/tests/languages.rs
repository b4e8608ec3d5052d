//! These tests check who reads a screen in which language, and that every language fits.

use std::collections::BTreeSet;

use super::*;
use crate::chat::{Args, ControlRow, Input, Place, Screen, Value};
use crate::dice::{ChaCha, Dice, Seed};
use crate::ids::MessageId;
use crate::words::{Language, Text};

fn speak(hall: &Hall, locale: &str) {
    hall.language.set(Language::of(locale));
}

/// Presses a button, and tells the service whether the button is on a public message.
async fn press(hall: &Hall, who: &str, seen: &Seen, label: &str) -> Seen {
    let message = (!seen.reply.screen.private).then_some(MessageId(7));
    hall.place.set(Place { message, ..hall.place.get() });
    let answer = hall.press(who, seen, label).await;
    hall.place.set(Place { message: None, ..hall.place.get() });
    answer
}

#[tokio::test(flavor = "local")]
async fn a_private_screen_follows_the_preference_and_otherwise_the_locale() {
    let hall = Hall::new().await;
    for (locale, words) in [("pt-BR", "Boas-vindas"), ("es-419", "bienvenida"), ("ja", "Welcome")] {
        speak(&hall, locale);
        hall.say("Ann", "/help").await.shows(words);
    }
    hall.say("Ann", "/settings language:es").await.shows("The language is Español");
    hall.say("Ann", "/preferences language:de").await.shows("Die Sprache ist Deutsch");
    hall.say("Ann", "/daily").await.shows("Du bekommst 20 Münzen");
    hall.refuses("Ann", Hall::command("/duel opponent:Ann"), "Lass gegner weg").await;
    hall.refuses("Ann", Hall::command("/duel stake:0"), "von 1 bis 10.000").await;
    hall.say("Ann", "/preferences language:auto").await.shows("follows each member's Discord");
}

#[tokio::test(flavor = "local")]
async fn a_public_message_keeps_the_language_that_it_began_in() {
    let hall = Hall::new().await;
    with_wizards(&hall, &["Ann", "Bob"]).await;
    speak(&hall, "de");
    let challenge = hall.say("Ann", "/duel opponent:Bob").await;
    speak(&hall, "fr");
    press(&hall, "Cat", &challenge, "Accept").await.shows("Ce bouton est pour");
    let prices = press(&hall, "Cat", &challenge, "Back Ann").await;
    let bet = press(&hall, "Cat", &prices, "5 coins").await;
    bet.shows("Pari enregistré").aside().shows("Cat setzt 5 Münzen");
    let result = press(&hall, "Bob", &challenge, "Accept").await;
    result.shows("gewinnt das Duell");
    assert!(result.reply.build_up.iter().all(|frame| frame.language == Language::of("de")));

    speak(&hall, "es");
    let profile = hall.say("Ann", "/profile").await;
    speak(&hall, "fr");
    press(&hall, "Bob", &profile, "Catch").await.shows("Choisis ton premier Pokémon");
}

#[tokio::test(flavor = "local")]
async fn a_servers_language_holds_for_all_that_is_public_there() {
    let hall = Hall::new().await;
    hall.say("Bob", "/daily").await;
    hall.say("Ann", "/settings language:pt-BR").await;
    speak(&hall, "de");
    for who in ["Bob", "Newcomer"] {
        hall.say(who, "/profile").await.shows("Moedas");
        let battle = hall.say(who, "/battle").await;
        let fought = press(&hall, who, &battle, "Forge").await;
        fought.shows("enfrenta").aside().shows("Nur du siehst");
    }
    hall.go_to(Some(2));
    hall.say("Bob", "/profile").await.shows("Münzen");
}

#[tokio::test(flavor = "local")]
async fn posts_are_in_the_servers_language_or_that_of_whoever_began() {
    let hall = Hall::new().await;
    speak(&hall, "es");
    let lobby = hall.say("Ann", "/tournament").await;
    speak(&hall, "de");
    press(&hall, "Bob", &lobby, "Join")
        .await
        .shows("Torneo de duelos")
        .aside()
        .shows("Du bist dabei");
    hall.wait(5 * MINUTE).await;
    let draw = hall.posts().await.remove(0);
    press(&hall, "Bob", draw.shows("El sorteo"), "Next round").await.shows("Semifinales");
    hall.say("Ann", "/settings language:fr").await;
    hall.wait(2 * MINUTE).await;
    hall.wait(MINUTE).await;
    hall.posts().await.pop().unwrap().shows("remporte le titre");
}

#[tokio::test(flavor = "local")]
async fn species_have_their_official_names_and_a_nickname_stays_as_it_was_typed() {
    let hall = Hall::new().await;
    speak(&hall, "de");
    hall.play("Ann", "/catch", &["Squirtle", "Water Gun", "Run"]).await.shows("von Schiggy");
    hall.say("Ann", "/replay fight:schiggy").await.shows("So einen Kampf habe ich");
    hall.say("Ann", "/replay").await.shows("von Schiggy NASS GESPRITZT");
    hall.say("Ann", "/nickname name:Bulbasaur pokemon:schiggy")
        .await
        .shows("Dein Schiggy hört jetzt auf Bulbasaur");
    hall.play("Ann", "/catch", &["Water Gun"]).await.shows("von Bulbasaur");
    hall.say("Ann", "/pokedex").await.shows("Bisasam").lacks("Bulbasaur");
}

#[tokio::test(flavor = "local")]
async fn a_scripts_output_is_english_and_its_complaints_are_not() {
    let hall = Hall::new().await;
    speak(&hall, "de");
    let file = Value::File(b"Warrior A 2\nWarrior B 1\nBattle A B\nDance".to_vec());
    let args = Args(vec![("file".into(), file)]);
    let seen = hall.send("Ann", Input::Command { path: "warrior script".into(), args }).await;
    seen.shows("A battles B\nA defeats B").shows("„Dance“ ist kein Befehl");
}

/// Asserts that the screen stays within Discord's limits, and that its picture cuts none of the
/// game's own words short.
fn assert_fits(screen: &Screen, language: Language, drawn: &mut BTreeSet<String>) {
    let fits = |text: &Text, limit: usize| {
        let words = text.label(language);
        assert!(words.chars().count() <= limit, "{language:?}: {words}");
        assert!(!words.contains(['{', '*']), "{language:?}: {words}");
    };
    fits(&screen.title, 256);
    fits(&screen.footer, 1000);
    for row in &screen.rows {
        let limit = if let ControlRow::Menu(menu) = row {
            fits(&menu.prompt, 100);
            100
        } else {
            80
        };
        for (label, id) in row.offers() {
            fits(label, limit);
            // The button's id must still fit when the numbers in it are as long as Discord's ids.
            let widen = |number: i64| if number > 999 { i64::MAX } else { number };
            let owner = id.owner.map(|_| crate::ids::PlayerId(i64::MAX));
            let id = ButtonId {
                language,
                owner,
                thing: widen(id.thing),
                step: widen(id.step),
                ..id.clone()
            };
            assert!(id.to_string().len() <= 100, "{id}");
        }
    }
    let Some(picture) = &screen.picture else { return };
    fits(&picture.alt, 1024);
    let kind = picture.alt.to_string().split(' ').take(3).collect::<String>();
    if drawn.insert(format!("{kind} {language:?}")) {
        assert!(picture.png(language).unwrap().len() < 25_000, "{kind} in {language:?}");
        for words in picture.texts(language) {
            assert!(!words.ends_with('…') || words.contains("nnn"), "{language:?} is cut: {words}");
        }
    }
}

#[tokio::test(flavor = "local")]
async fn every_language_fits_on_the_screens_of_members_with_the_longest_names() {
    let hall = Hall::new().await;
    let mut dice = ChaCha::new(Seed::from_number(1));
    let members = ["A", "B"].map(|letter| letter.to_owned() + &"n".repeat(31));
    let mut drawn = BTreeSet::new();
    let mut titles = BTreeSet::new();
    let mut check = |seen: &Seen| {
        for screen in seen.screens().chain(&seen.reply.build_up) {
            titles.insert(screen.title.to_string());
            for language in Language::all() {
                assert_fits(screen, language, &mut drawn);
            }
        }
    };
    for who in &members {
        check(&adventure_until(&hall, who, "road to level 2").await);
        hall.say(who, &format!("/nickname name:{who}")).await;
        hall.say(who, &format!("/warrior create name:{who} weapon:{who} strength:30")).await;
        hall.grant(who, 12_000).await;
    }
    let [ann, bob] = &members;
    let alone = crate::service::commands().map(|command| format!("/{}", command.path));
    let together = ["duel stake:5", "battle", "war stake:100", "match"]
        .map(|line| format!("/{line} opponent:{bob}"));
    let others = [
        format!("/trade member:{bob}"),
        "/tournament game:war".into(),
        "/tournament game:match".into(),
    ];
    let lines: Vec<String> = alone.chain(together).chain(others).collect();
    for line in lines.iter().filter(|line| *line != "/privacy delete").cycle().take(90) {
        let mut seen = hall.say(ann, line).await;
        for _ in 0..6 {
            check(&seen);
            let offers = seen.offers();
            let Some((_, id)) = offers.get(dice.index(offers.len())) else { break };
            let who = if id.owner == Some(Hall::id(bob)) { bob } else { ann };
            seen = hall.press_id(who, id).await;
        }
        hall.wait(2 * MINUTE).await;
        for post in hall.posts().await {
            check(&post);
        }
    }
    assert!(titles.len() > 50, "{titles:?}");
    assert!(drawn.len() >= 7 * Language::all().count(), "{drawn:?}");
}
