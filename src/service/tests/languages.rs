//! These tests check who reads a screen in which language, and that every language fits.

use std::collections::BTreeSet;

use super::*;
use crate::chat::{Args, ControlRow, Input, Place, Screen, Value};
use crate::dice::{ChaCha, Dice, Seed};
use crate::ids::MessageId;
use crate::words::{Language, Name, Text};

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
    hall.say("Ann", "/settings language:es").await.shows("Public messages are in Español");
    hall.say("Ann", "/preferences language:de").await.shows("Deutsch").shows("/preferences");
    hall.say("Ann", "/daily").await.shows("Du bekommst 20 Münzen");
    // An option is named as the member's Discord shows it, whatever language they read the game in.
    for (client, words) in [("ja", "Lass opponent weg"), ("es", "Lass rival weg")] {
        speak(&hall, client);
        hall.refuses("Ann", Hall::command("/duel opponent:Ann"), words).await;
    }
    speak(&hall, "ja");
    hall.refuses("Ann", Hall::command("/duel stake:0"), "von 1 bis 10.000").await;
    hall.say("Ann", "/preferences language:auto").await.shows("same language as your Discord");
}

#[tokio::test(flavor = "local")]
async fn a_public_message_keeps_the_language_that_it_began_in() {
    let hall = Hall::new().await;
    with_wizards(&hall, &["Ann", "Bob"]).await;
    speak(&hall, "de");
    let challenge = hall.say("Ann", "/duel opponent:Bob").await;
    speak(&hall, "fr");
    press(&hall, "Cat", &challenge, "Accept").await.shows("Ce bouton est pour");
    let prices = press(&hall, "Cat", &challenge, "Bet on Ann").await;
    let bet = press(&hall, "Cat", &prices, "5 coins").await;
    bet.shows("Pari enregistré").aside().shows("Cat setzt 5 Münzen");
    let result = press(&hall, "Bob", &challenge, "Accept").await;
    result.shows("gewinnt das Duell");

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
        // A game that one member plays alone follows their language, although everyone sees it.
        let muster = hall.say(who, "/war").await;
        let picker = press(&hall, who, &muster, "Split").await;
        let result = press(&hall, who, &picker, "Lock in").await;
        assert!(!muster.reply.screen.private);
        for screen in [muster.reply.screen, result.reply.screen] {
            assert_eq!(screen.language, Language::of("de"));
        }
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
    hall.new_posts().await.pop().unwrap().shows("remporte le tournoi");
}

#[tokio::test(flavor = "local")]
async fn species_have_their_official_names_and_a_nickname_stays_as_it_was_typed() {
    let hall = Hall::new().await;
    speak(&hall, "de");
    hall.play("Ann", "/catch", &["Squirtle", "Water Gun", "Run", "Full log"])
        .await
        .shows("von Schiggy");
    hall.say("Ann", "/replay fight:schiggy").await.shows("So einen Kampf habe ich");
    hall.say("Ann", "/replay").await.shows("von Schiggy NASS GESPRITZT");
    hall.say("Ann", "/nickname name:Bulbasaur pokemon:schiggy")
        .await
        .shows("Schiggy hört jetzt auf den Namen Bulbasaur");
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
pub fn assert_fits(screen: &Screen, language: Language, drawn: &mut BTreeSet<String>) {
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
        assert!(picture.png(language).unwrap().len() < 50_000, "{kind} in {language:?}");
        for words in picture.texts(language) {
            assert!(!words.ends_with('…') || words.contains("nnn"), "{language:?} is cut: {words}");
        }
    }
}

/// Returns the English of each name that the game gives and that this language translates.
fn translated_names(language: Language) -> Vec<String> {
    let files = [
        include_str!("../../../locales/en/names.ftl"),
        include_str!("../../../worlds/classic/locales/en/species.ftl"),
    ];
    let lines = files.into_iter().flat_map(str::lines).filter(|line| line.starts_with("name-"));
    let names = lines.map(|line| line.split_once(" = ").unwrap().1.to_owned());
    names.filter(|name| !Name::ours(name).shown_in(language).contains(name.as_str())).collect()
}

/// Returns everything that a reader of the language sees on the screen, its picture included.
pub fn all_words(screen: &Screen, language: Language) -> String {
    let labels = screen.rows.iter().flat_map(ControlRow::offers).map(|(label, _)| label);
    let alt = screen.picture.as_ref().map(|picture| &picture.alt);
    let texts = [&screen.title, &screen.footer].into_iter().chain(&screen.blocks);
    let texts = texts.chain(labels).chain(alt).map(|text| text.plain(language));
    texts.collect::<Vec<String>>().join("\n")
}

fn has_the_word(text: &str, word: &str) -> bool {
    text.match_indices(word).any(|(start, _)| {
        !text[..start].ends_with(char::is_alphabetic)
            && !text[start + word.len()..].starts_with(char::is_alphabetic)
    })
}

/// Two members with the longest names try every command, press buttons at random, and replay every
/// fight. `check` gets every screen that they see.
pub async fn wander(mut check: impl FnMut(&Screen)) {
    let hall = Hall::new().await;
    let mut dice = ChaCha::new(Seed::from_number(1));
    let members = ["A", "B"].map(|letter| letter.to_owned() + &"n".repeat(31));
    let mut check = |seen: &Seen| seen.screens().for_each(&mut check);
    for who in &members {
        check(&adventure_until(&hall, who, "unlocked level 2!").await);
        hall.say(who, &format!("/nickname name:{who}")).await;
        hall.say(who, &format!("/warrior create name:{who} weapon:{who} strength:30")).await;
        hall.grant(who, 12_000).await;
    }
    let [ann, bob] = &members;
    check(&hall.play(ann, "/war", &["Split", "Lock in"]).await);
    check(&hall.play(ann, "/tournament", &["Join", "Start"]).await);
    let raid = hall.say(ann, "/raid").await;
    for (label, who) in [("Gate", ann), ("Beast", bob), ("Tower", ann)] {
        check(&hall.press(who, &raid, label).await);
    }
    let story = super::attack_now(&hall, ann).await;
    check(&story);
    check(&hall.press(ann, &story, "My part").await);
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
    for _ in 0..5 {
        let arena = hall.say(bob, "/battle").await;
        check(&hall.press_id(bob, &arena.highlighted()).await);
    }
    for place in 0..hall.number("SELECT COUNT(*) FROM fights").await {
        let query = format!("SELECT id FROM fights ORDER BY id LIMIT 1 OFFSET {place}");
        let fight = hall.number(&query).await;
        check(&hall.say(ann, &format!("/replay fight:{fight}")).await);
    }
}

#[tokio::test(flavor = "local")]
async fn every_language_fits_on_the_screens_of_members_with_the_longest_names() {
    let mut drawn = BTreeSet::new();
    let mut titles = BTreeSet::new();
    wander(|screen| {
        titles.insert(screen.title.to_string());
        for language in Language::all() {
            assert_fits(screen, language, &mut drawn);
        }
    })
    .await;
    assert!(titles.len() > 50, "{titles:?}");
    for kind in ["Abar", "Achart", "faces", "Badge", "profile", "Theduel", "Amap", "Thetournament"]
    {
        assert!(drawn.iter().any(|drawn| drawn.contains(kind)), "{kind}: {drawn:?}");
    }
}

#[tokio::test(flavor = "local")]
async fn no_screen_in_another_language_shows_a_name_of_the_games_in_english() {
    let others = Language::all().filter(|language| *language != Language::ENGLISH);
    let names: Vec<_> = others.map(|language| (language, translated_names(language))).collect();
    let mut met = BTreeSet::new();
    wander(|screen| {
        let english = all_words(screen, Language::ENGLISH);
        for (language, names) in &names {
            let translated = all_words(screen, *language);
            for name in names.iter().filter(|name| has_the_word(&english, name)) {
                assert!(!has_the_word(&translated, name), "{name} in {language:?}: {translated}");
                met.insert(name);
            }
        }
    })
    .await;
    for kind in ["Captain ", "the ", "Squirtle"] {
        assert!(met.iter().any(|name| name.starts_with(kind)), "{kind}: {met:?}");
    }
}

#[tokio::test(flavor = "local")]
async fn a_typed_name_is_never_translated_even_if_the_game_gives_the_same_one() {
    let hall = Hall::new().await;
    speak(&hall, "es");
    for (name, weapon) in [("Ulf the Late", "Frostbite"), ("Duchess", "Lullaby")] {
        let create = format!("/warrior create name:{name} weapon:{weapon} strength:30");
        hall.play("The Fox", &create, &[]).await;
        hall.play("The Fox", &format!("/wizard create name:{name} house:slytherin"), &[]).await;
    }
    for game in ["/duel wizard:Duchess", "/battle warrior:Duchess"] {
        let fight = hall.say("The Fox", &format!("{game} against:Ulf the Late")).await;
        for seen in [fight, hall.say("The Fox", "/replay").await] {
            seen.shows("Ulf the Late").shows("Duchess").lacks("Llegatarde").lacks("Duquesa");
        }
    }
    let status = hall.say("The Fox", "/warrior status").await;
    status.shows("Frostbite").shows("Lullaby").lacks("Sabañón");
    hall.say("The Fox", "/profile").await.shows("The Fox").lacks("Zorro");
}
