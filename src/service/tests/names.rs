//! These tests cover how names are typed, suggested and drawn.

use super::*;
use crate::chat::{Args, Input, Person, Value};
use crate::service::Answer;
use crate::words::{Language, Name};

#[tokio::test(flavor = "local")]
async fn a_suggestions_label_finds_what_its_value_finds_in_every_command() {
    let hall = Hall::new().await;
    for name in ["Nimue", "Nimue (2)"] {
        hall.play("Ann", &format!("/wizard create name:{name} house:slytherin"), &["Duel"]).await;
        hall.play("Ann", &format!("/warrior create name:{name} weapon:Axe strength:40"), &[]).await;
    }
    for (path, option) in [
        ("wizard use", "wizard"),
        ("odds", "wizard"),
        ("replay", "fight"),
        ("warrior bury", "warrior"),
    ] {
        let typing = Input::Suggest { path: path.into(), typed: "nimue".into() };
        let answer = hall.service.answer(hall.request("Ann", typing)).await;
        let Answer::Suggestions(found, _) = answer else { panic!() };
        assert_eq!(found.len(), 2);
        for suggestion in found {
            let with = |text: String| Input::Command {
                path: path.into(),
                args: Args(vec![(option.into(), Value::Text(text))]),
            };
            let by_label = hall.send("Ann", with(suggestion.label.to_string())).await;
            // A fight's screen shows its number only behind the Verify button.
            let found = by_label.offer("Verify").map(|verify| verify.thing.to_string());
            let found = found.unwrap_or_else(|| by_label.text());
            assert!(found.contains(&suggestion.value) && !by_label.is_refusal, "{found}");
        }
    }
}

#[tokio::test(flavor = "local")]
async fn a_blank_name_is_refused_but_one_that_is_stored_stays_reachable() {
    let hall = Hall::new().await;
    let blank_name = Hall::command("/wizard create name:\u{34f} house:slytherin");
    hall.refuses("Ann", blank_name, "visible").await;
    for (name, blank) in [("A", '\u{34f}'), ("B", '\u{180e}')] {
        hall.play("Ann", &format!("/wizard create name:{name} house:slytherin"), &[]).await;
        hall.tamper(&format!("UPDATE wizards SET name = '{blank}' WHERE name = '{name}'")).await;
    }
    hall.play("Ann", "/wizard retire wizard:\u{180e}", &[])
        .await
        .shows("\u{34f} now duels for you");
}

/// Returns the texts of each kind of picture that has this player's name in it.
async fn pictures(who: &str) -> Vec<Vec<String>> {
    let hall = Hall::new().await;
    let seen = [
        hall.play(who, "/duel", &["Gryffindor"]).await,
        hall.play(who, "/war", &["Split", "Lock in"]).await,
        hall.say(who, "/play").await,
        hall.say(who, "/profile").await,
        hall.say(who, "/leaderboard").await,
    ];
    seen.iter()
        .map(|seen| seen.reply.screen.picture.as_ref().unwrap().texts(Language::ENGLISH))
        .collect()
}

#[tokio::test(flavor = "local")]
async fn every_picture_draws_a_name_as_text_without_boxes_and_within_its_edges() {
    let wide = "W".repeat(32);
    let markup = "</text>&amp;]]>\"'<!";
    for (name, drawn) in [
        ("𝐍𝐢𝐦 🦄", "Nim"),
        (markup, markup),
        (&wide, "WWWW"),
        ("הרמיוני גריינג׳ר", "הרמי"),
        ("هاري بوتر", "هاري"),
    ] {
        for texts in pictures(name).await {
            assert!(texts.iter().any(|text| text.starts_with(drawn)), "{name}: {texts:?}");
        }
    }
}

#[tokio::test(flavor = "local")]
async fn a_name_is_drawn_in_a_font_of_the_hosts_or_else_as_the_username() {
    let hall = Hall::new().await;
    // Hardly any host has a font for the second name, which is in the Toto script.
    for (name, may_be_drawn) in [("さくら", true), ("\u{1e290}\u{1e291}\u{16ac0}\u{11f04}", false)]
    {
        let mut request = hall.request(name, Hall::command("/profile"));
        request.player.username = Some(Name::fitted("sakura_99"));
        let Answer::Done(reply) = hall.service.answer(request).await else { panic!() };
        let heading = reply.screen.picture.unwrap().texts(Language::ENGLISH).remove(0);
        assert!(heading == "sakura_99" || (may_be_drawn && heading == name), "{heading}");
    }
}

#[tokio::test(flavor = "local")]
async fn two_members_of_the_same_name_are_told_apart_from_the_challenge_to_the_result() {
    let hall = Hall::new().await;
    let as_kim = async |who: &str, mut input: Input| {
        let kim = |person: &mut Person| {
            person.username = Some(std::mem::replace(&mut person.name, Name::fitted("Kim")));
        };
        if let Input::Command { args, .. } = &mut input {
            for (_, value) in &mut args.0 {
                if let Value::Member(person) = value {
                    kim(person);
                }
            }
        }
        let mut request = hall.request(who, input);
        kim(&mut request.player);
        let Answer::Done(reply) = hall.service.answer(request).await else { panic!("refused") };
        Seen::new(reply, false)
    };
    for who in ["ann", "bob"] {
        as_kim(who, Hall::command("/wizard custom name:Kim color:blue attack:6")).await;
        as_kim(who, Hall::command("/warrior create name:Kim weapon:Axe strength:9")).await;
    }
    for line in ["/duel opponent:bob stake:5", "/battle opponent:bob", "/match opponent:bob"] {
        let challenge = as_kim("ann", Hall::command(line)).await;
        let accept = challenge.offer("Accept").unwrap_or_else(|| challenge.button("Kim"));
        let result = as_kim("bob", Hall::pressing(accept)).await;
        assert!(challenge.shows("Kim (ann)").text().contains("Kim (bob)"), "{line}");
        let text = result.shows("Kim (ann)").shows("Kim (bob)").public_text();
        // A player's own notices name only that player.
        let told = text.lines().filter(|line| !line.contains(" earns "));
        for line in told {
            assert_eq!(line.matches("Kim").count(), line.matches("Kim (").count(), "{line}");
        }
    }
}
