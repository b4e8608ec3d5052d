use super::*;
use crate::chat::{Input, Value};
use crate::service::Answer;

#[tokio::test(flavor = "local")]
async fn a_newcomer_finishes_a_duel_in_one_press() {
    let hall = Hall::new().await;
    let duel = hall.play("Ann", "/duel", &["Slytherin"]).await;
    duel.shows("Ann: Hey ").shows(" casts ").shows("wins the duel!");
    assert!(duel.reply.screen.suspense.is_none() && !duel.reply.screen.private);
    let again = hall.press("Ann", &duel, "Duel again").await;
    assert_eq!(again.reply.placement, crate::chat::Placement::InPlace);
    assert!(duel.reply.screen.picture.unwrap().is_animated());
    hall.say("Ann", "/wizard list").await.shows("Ann wishes to join the green house");
    hall.assert_sound().await;
}

#[tokio::test(flavor = "local")]
async fn a_newcomers_challenge_carries_on_after_the_house_is_picked() {
    let hall = Hall::new().await;
    let challenge = hall.play("Ann", "/duel opponent:Bob", &["Gryffindor"]).await;
    assert_eq!(challenge.reply.aside[0].pings, [Hall::id("Bob")]);
    let duel = hall.press("Bob", challenge.shows("will borrow"), "Accept").await;
    hall.press("Bob", &duel, "Keep").await.shows("wishes to join");
    hall.refuses("Bob", duel.pressing("Keep"), "this exact wizard").await;
}

#[tokio::test(flavor = "local")]
async fn odds_and_duel_mean_the_same_club_wizard_until_it_is_fought() {
    let hall = Hall::new().await;
    with_wizards(&hall, &["Ann"]).await;
    let odds = hall.say("Ann", "/odds").await;
    assert_eq!(hall.say("Ann", "/odds").await.text(), odds.text());
    let sides = odds.reply.screen.blocks[0].to_string();
    let (_, rival) = sides.lines().nth(1).unwrap().split_once(' ').unwrap();
    let (name, _) = rival.split_once(" · ").unwrap();
    hall.press("Ann", &odds, "Duel now").await.shows(&format!("Hey {name},"));
    hall.refuses("Ann", odds.pressing("Duel now"), "already fought that duel").await;
}

#[tokio::test(flavor = "local")]
async fn odds_between_custom_wizards_with_cycles_are_exact() {
    let hall = Hall::new().await;
    hall.say("Ann", "/wizard custom name:A color:red attack:1 health:14")
        .await
        .shows("Wingardium Leviosa: 0 attack power");
    hall.say("Ann", "/wizard custom name:B color:red attack:1 health:15").await;
    hall.say("Ann", "/odds wizard:a against:b").await.shows("51.77%").shows("48.23%");
    hall.say("Ann", "/wizard custom name:C color:red attack:1").await.shows("25 health points");
}

#[tokio::test(flavor = "local")]
async fn duels_between_own_wizards_never_pay_score_or_rank() {
    let hall = Hall::new().await;
    hall.say("Ann", "/wizard create name:Harry house:gryffindor").await;
    hall.say("Ann", "/wizard create name:Draco house:slytherin").await;
    let log = hall.play("Ann", "/duel against:draco", &[]).await;
    log.shows("Harry: Hey Draco, let's be friends!");
    hall.refuses(
        "Ann",
        Hall::command("/duel against:Harry stake:5"),
        "can't bet on a duel between your own",
    )
    .await;
    assert_eq!(hall.number("SELECT COUNT(*) FROM stats").await, 0);
    let cup_scorers = "SELECT COUNT(*) FROM players WHERE allowances LIKE '%cup.%'";
    assert_eq!(hall.number(cup_scorers).await, 0);
}

#[tokio::test(flavor = "local")]
async fn a_challenge_is_fought_once_by_its_addressee_with_the_wizards_it_named() {
    let hall = Hall::new().await;
    with_wizards(&hall, &["Ann", "Bob"]).await;
    let challenge = hall.say("Ann", "/duel opponent:Bob").await;
    hall.say("Bob", "/wizard retire wizard:Bob's").await;
    hall.refuses("Cat", challenge.pressing("Accept"), "That button is for").await;
    hall.let_manage(false);
    hall.refuses("Bob", challenge.pressing("Cancel"), "Only the challenger").await;
    let duel = hall.press("Bob", &challenge, "Accept").await;
    assert!(duel.shows("Ann's: Hey Bob's").reply.screen.suspense.is_some());
    hall.refuses("Bob", challenge.pressing("Accept"), "already been played").await;
    hall.refuses("Cat", duel.pressing("Rematch"), "the two players from this fight").await;
    hall.press("Ann", &duel, "Rematch").await.shows("A challenge!");
    hall.refuses("Ann", duel.pressing("Rematch"), "already asked for a rematch").await;
}

#[tokio::test(flavor = "local")]
async fn bad_input_is_refused_with_its_cause_and_changes_nothing() {
    let hall = Hall::new().await;
    hall.refuses("New", Hall::command("/duel opponent:New"), "yourself").await;
    with_wizards(&hall, &["Ann"]).await;
    for (line, cause) in [
        ("/duel wizard:Nobody", "don't have a wizard called “Nobody”"),
        ("/duel against:Ann's", "can't duel alone"),
        ("/duel opponent:Bob against:Ann's", "can't use both"),
        ("/wizard create name:ANN'S house:slytherin", "already have a wizard called"),
        ("/wizard create name:\u{3164} house:slytherin", "visible character"),
        ("/wizard create name:X house:hufflepuff", "one of: gryffindor, slytherin"),
        ("/wizard create name:X", "left out house"),
        ("/wizard custom name:X color:red attack:1 spells:Lumos", "Spell 1 needs a number"),
    ] {
        hall.refuses("Ann", Hall::command(line), cause).await;
    }
    let Input::Command { path, mut args } = Hall::command("/duel opponent:Robot") else {
        unreachable!()
    };
    let Value::Member(robot) = &mut args.0[0].1 else { unreachable!() };
    robot.is_bot = true;
    hall.refuses("Ann", Input::Command { path, args }, "Bots").await;
    hall.go_to(None);
    hall.refuses("Ann", Hall::command("/duel opponent:Bob"), "Only you can see my messages").await;
}

#[tokio::test(flavor = "local")]
async fn every_number_refuses_what_is_out_of_range() {
    let hall = Hall::new().await;
    for line in [
        "/duel stake:#",
        "/war opponent:Bob stake:#",
        "/settings stake_cap:#",
        "/warrior create name:A weapon:B strength:#",
        "/wizard custom name:A color:B attack:#",
        "/wizard custom name:A color:B attack:1 health:#",
    ] {
        for number in [i64::MIN, -1, 0, (1 << 53) - 1, i64::MAX] {
            let command = Hall::command(&line.replace('#', &number.to_string()));
            hall.refuses("Ann", command, "must be a whole number from 1 to").await;
        }
    }
}

#[tokio::test(flavor = "local")]
async fn wizards_and_open_challenges_have_limits() {
    let hall = Hall::new().await;
    for number in 1..=12 {
        hall.play("Ann", &format!("/wizard create name:W{number} house:slytherin"), &[]).await;
    }
    hall.refuses("Ann", Hall::command("/wizard create name:X house:slytherin"), "12 wizards").await;
    for _ in 0..10 {
        hall.play("Ann", "/duel opponent:Bob", &[]).await;
    }
    hall.refuses("Ann", Hall::command("/duel opponent:Cat"), "10 challenges waiting").await;
    let lookup = Input::Suggest { path: "duel".into(), typed: "w1".into() };
    let answer = hall.service.answer(hall.request("Ann", lookup)).await;
    let Answer::Suggestions(found, _) = answer else { panic!() };
    let names: Vec<&str> = found.iter().map(|suggestion| suggestion.value.as_str()).collect();
    assert_eq!(names, ["W1", "W10", "W11", "W12"]);
}

#[tokio::test(flavor = "local")]
async fn a_rematch_sends_the_wizard_who_fought() {
    for foe in ["Kay", "Jim"] {
        let hall = Hall::new().await;
        for (who, name) in [("Ann", "Jim"), ("Ann", "Abe"), ("Bob", foe)] {
            hall.say(who, &format!("/wizard create name:{name} house:gryffindor")).await;
        }
        hall.say("Ann", "/wizard use wizard:Abe").await;
        let challenge = hall.say("Ann", "/duel opponent:Bob wizard:Jim").await;
        let duel = hall.press("Bob", &challenge, "Accept").await;
        hall.press("Ann", &duel, "Rematch").await.shows("Jim").lacks("Abe");
    }
}
