use super::*;
use crate::chat::{Args, Input, Placement, Value};

fn script(bytes: &[u8]) -> Input {
    Input::Command {
        path: "warrior script".into(),
        args: Args(vec![("file".into(), Value::File(bytes.to_vec()))]),
    }
}

async fn forge(hall: &Hall, who: &str, name: &str, strength: u32) -> Seen {
    let create = format!("/warrior create name:{name} weapon:Blade strength:{strength}");
    hall.play(who, &create, &[]).await
}

/// Opens the private picker from `seen`, and seals this split.
async fn seal(hall: &Hall, who: &str, seen: &Seen, [left, middle]: [u32; 2]) -> Seen {
    let mut seen = hall.press_id(who, &seen.offers()[0].1).await;
    for label in [format!("Left {left}"), format!("Middle {middle}"), "Lock in".to_owned()] {
        assert!(seen.reply.screen.private);
        seen = hall.press(who, &seen, &label).await;
    }
    seen
}

#[tokio::test(flavor = "local")]
async fn the_rulebooks_sample_goes_line_for_line_through_slash_commands() {
    let hall = Hall::new().await;
    let mut printed = Vec::new();
    let sample = include_str!("../../../tests/fixtures/sample.txt");
    for line in sample.lines().filter(|line| line.starts_with(char::is_alphabetic)) {
        let command = match line.split(' ').collect::<Vec<_>>()[..] {
            ["Warrior", name, weapon, strength] => {
                let create =
                    format!("/warrior create name:{name} weapon:{weapon} strength:{strength}");
                hall.play("Ann", &create, &[]).await;
                continue;
            }
            ["Battle", first, second] => format!("/battle warrior:{first} against:{second}"),
            _ => "/warrior status".to_owned(),
        };
        let report = hall.say("Ann", &command).await.reply.screen.blocks[0].to_string();
        for reported in report.lines() {
            let words = reported.trim_start_matches(|c: char| !c.is_ascii_alphabetic());
            printed.push(words.to_owned());
        }
    }

    let expected: Vec<&str> = sample.lines().filter_map(|line| line.strip_prefix("#> ")).collect();
    assert_eq!(printed, expected);
    assert_eq!(hall.stats("Ann", "battle_won").await, 0);
    assert_eq!(hall.coins("Ann").await, 25);
    hall.say("Ann", "/warrior bury").await.shows("Lancelot, Arthur, Gates");
}

#[tokio::test(flavor = "local")]
async fn a_newcomer_reaches_a_battle_in_one_press_and_the_challenger_is_fought_once() {
    let hall = Hall::new().await;
    let arena = hall.say("Ann", "/battle").await;
    assert_eq!(hall.say("Ann", "/battle").await.text(), arena.text());
    let battle = hall.press("Ann", &arena, "can't lose").await;
    assert_eq!(battle.shows(" defeats ").public_text(), "");
    assert_eq!((battle.screens().count(), battle.reply.placement), (1, Placement::InPlace));
    let before = hall.dump().await;
    hall.press("Ann", &arena, "can't lose").await.shows("already fought that challenger");
    assert_eq!(hall.dump().await, before);
    assert_eq!(hall.number("SELECT COUNT(*) FROM warriors").await, 0);
}

#[tokio::test(flavor = "local")]
async fn the_arena_pays_half_the_challengers_strength_for_an_easy_win() {
    let hall = Hall::new().await;
    let forged = forge(&hall, "Ann", "Jim", 50).await;
    hall.press("Ann", &forged, "Fight challenger").await.shows("Jim defeats");
    let wear = 50 - hall.number("SELECT strength FROM warriors").await;
    assert_eq!(hall.coins_besides_quests("Ann").await - 25, (wear + 1) / 2);
}

#[tokio::test(flavor = "local")]
async fn steel_and_the_roster_have_limits() {
    let hall = Hall::new().await;
    for number in 0..25 {
        forge(&hall, "Ann", &format!("W{number}"), 4).await;
    }
    let another = || Hall::command("/warrior create name:X weapon:Y strength:30");
    hall.refuses("Ann", another(), "25 warriors").await;
    hall.say("Ann", "/warrior bury warrior:w3").await;
    hall.refuses("Ann", another(), "need 30 steel for that, but you only have 0").await;
    hall.wait(DAY).await;
    let namesake = Hall::command("/warrior create name:w0 weapon:Y strength:1");
    hall.refuses("Ann", namesake, "already have").await;
    hall.send("Ann", another()).await.shows("You have 0 steel");
}

#[tokio::test(flavor = "local")]
async fn a_members_warrior_fights_only_with_consent_and_no_strength_shows() {
    let hall = Hall::new().await;
    forge(&hall, "Ann", "Jim", 47).await;
    forge(&hall, "Bob", "Kay", 13).await;
    let challenge = hall.say("Ann", "/battle opponent:Bob").await;
    hall.refuses("Ann", challenge.pressing("Accept"), "That button is for").await;
    let battle = hall.press("Bob", &challenge, "Accept").await;
    let replay = hall.say("Bob", "/replay").await;
    for shown in [
        challenge.public_text(),
        battle.shows("Jim defeats Kay").public_text(),
        replay.reply.screen.plain_text(Language::ENGLISH),
    ] {
        assert!(["47", "34", "13"].iter().all(|secret| !shown.contains(secret)), "{shown}");
    }
    hall.say("Ann", "/warrior status").await.shows("Warrior: Jim, weapon: Blade, 34");
    hall.refuses("Bob", Hall::command("/battle opponent:Ann warrior:Kay"), "Kay is dead").await;
}

#[tokio::test(flavor = "local")]
async fn both_warriors_must_still_be_alive_at_the_moment_of_consent() {
    let hall = Hall::new().await;
    forge(&hall, "Ann", "Jim", 5).await;
    forge(&hall, "Bob", "Kay", 5).await;
    let challenge = hall.say("Ann", "/battle opponent:Bob").await;
    hall.say("Bob", "/warrior bury warrior:Kay").await;
    hall.refuses("Bob", challenge.pressing("Accept"), "That warrior has died").await;
    hall.say("Ann", "/warrior bury warrior:Jim").await;
    hall.refuses("Bob", challenge.pressing("Accept"), "Jim died after").await;
}

#[tokio::test(flavor = "local")]
async fn two_newcomers_battle_in_a_press_each() {
    let hall = Hall::new().await;
    let challenge = hall.play("Ann", "/battle opponent:Bob", &["Forge"]).await;
    hall.press("Bob", &challenge, "Accept").await.shows(" battles ");
}

#[tokio::test(flavor = "local")]
async fn a_war_stays_sealed_until_both_have_split_and_then_pays_and_rates() {
    let hall = Hall::new().await;
    let muster = hall.say("Ann", "/war opponent:Bob stake:10").await;
    let sealed = seal(&hall, "Ann", &muster, [17, 12]).await;
    assert!(!sealed.public_text().contains("17"));
    hall.refuses("Ann", muster.pressing("Split"), "already locked in").await;
    hall.wait(DAY - 1).await;
    let declaration = sealed.aside();
    let war = seal(&hall, "Bob", &declaration, [10, 10]).await;
    war.shows("17 vs 10").shows("Ann wins the war, 2 lanes to 1").shows("Ann 1016 · Bob 984");
    assert_eq!(hall.coins_besides_quests("Ann").await, 35);
    assert_eq!(hall.coins_besides_quests("Bob").await, 15);
    hall.say("Bob", "/leaderboard board:wars").await.shows("Bob is #2 with a score of 984");
    hall.say("Bob", "/warrior status")
        .await
        .shows("There are: 0 warriors")
        .shows("You have 100 steel");
    hall.assert_sound().await;
}

#[tokio::test(flavor = "local")]
async fn a_press_that_posts_no_challenge_does_not_use_up_the_rematch() {
    let hall = Hall::new().await;
    forge(&hall, "Ann", "Jim", 47).await;
    forge(&hall, "Bob", "Kay", 13).await;
    let challenge = hall.say("Ann", "/battle opponent:Bob").await;
    let battle = hall.press("Bob", &challenge, "Accept").await;
    // Bob's only warrior has died, so he is asked to forge one first.
    hall.press("Bob", &battle, "Rematch").await.button("Forge");
    hall.press("Ann", &battle, "Rematch").await.button("Accept");

    let muster = hall.say("Ann", "/war opponent:Bob").await;
    let declaration = seal(&hall, "Ann", &muster, [17, 12]).await.aside();
    let war = seal(&hall, "Bob", &declaration, [10, 10]).await;
    for who in ["Bob", "Ann"] {
        hall.press(who, &war, "Rematch").await.button("Split");
    }
}

#[tokio::test(flavor = "local")]
async fn a_rematch_sends_the_warrior_who_fought() {
    for foe in ["Kay", "Jim"] {
        let hall = Hall::new().await;
        forge(&hall, "Ann", "Abe", 20).await;
        forge(&hall, "Ann", "Jim", 47).await;
        forge(&hall, "Bob", foe, 13).await;
        let challenge = hall.say("Ann", "/battle opponent:Bob warrior:Jim").await;
        let battle = hall.press("Bob", &challenge, "Accept").await;
        hall.press("Ann", &battle, "Rematch").await.shows("Jim").lacks("Abe");
    }
}

#[tokio::test(flavor = "local")]
async fn a_drawn_or_unanswered_war_refunds_the_stakes() {
    let hall = Hall::new().await;
    let muster = hall.say("Ann", "/war opponent:Bob stake:10").await;
    let sealed = seal(&hall, "Ann", &muster, [10, 10]).await;
    let declaration = sealed.aside();
    seal(&hall, "Bob", &declaration, [10, 15])
        .await
        .shows("The war is a tie")
        .shows("Nobody takes this lane");
    let unanswered = hall.say("Ann", "/war opponent:Bob stake:10").await;
    seal(&hall, "Ann", &unanswered, [10, 10]).await;
    hall.wait(DAY).await;
    assert_eq!(hall.coins_besides_quests("Ann").await, 25);
    assert_eq!(hall.coins_besides_quests("Bob").await, 25);
}

#[tokio::test(flavor = "local")]
async fn a_captain_answers_at_once_for_a_prize() {
    let hall = Hall::new().await;
    hall.refuses("Ann", Hall::command("/war stake:5"), "can't bet against a captain").await;
    let muster = hall.say("Ann", "/war").await;
    let war = seal(&hall, "Ann", &muster, [14, 14]).await;
    let purse = if war.text().contains("Ann wins the war") { 55 } else { 25 };
    assert_eq!(hall.coins_besides_quests("Ann").await, purse);
    assert_eq!(hall.rating("Ann", "wars").await, 0);
}

#[tokio::test(flavor = "local")]
async fn an_uploaded_script_runs_apart_from_the_roster() {
    let hall = Hall::new().await;
    let run = hall.send("Ann", script(b"Warrior Zo\xeb Axe 3\r\nOops\r\nStatus")).await;
    run.shows("Warrior: Zoë, weapon: Axe, 3").shows("line 2: \"Oops\" is not a command");
    assert_eq!(hall.dump().await, "");
    let long = hall.send("Ann", script("Status\n".repeat(1000).as_bytes())).await;
    let expected = "There are: 0 warriors\n".repeat(1000);
    assert_eq!(long.reply.screen.file.unwrap().bytes, expected.as_bytes());
    hall.refuses("Ann", script(b"\x89PNG\0\0\0\r"), "isn't a plain text file").await;
}

#[tokio::test(flavor = "local")]
async fn the_arenas_highlighted_button_is_never_refused_in_two_months() {
    let hall = Hall::new().await;
    for _ in 0..60 {
        let arena = hall.say("Ann", "/battle").await;
        let answer = hall.press_id("Ann", &arena.highlighted()).await;
        assert!(!answer.is_refusal, "{}", answer.text());
        hall.wait(DAY).await;
    }
    assert_eq!(hall.stats("Ann", "battle_won").await, 60);
}

#[tokio::test(flavor = "local")]
async fn the_arena_offers_no_hopeless_recruit_and_tells_strengths_in_private() {
    let hall = Hall::new().await;
    for (name, strength) in [("Jim", 50), ("Kay", 48)] {
        let create = format!("/warrior create name:{name} weapon:Axe strength:{strength}");
        hall.say("Ann", &create).await;
    }
    let arena = hall.say("Ann", "/battle").await;
    assert!(arena.offer("Forge").is_none());
    assert!(arena.reply.screen.private && arena.offer("Kay (strength 48)").is_some());
}

#[tokio::test(flavor = "local")]
async fn answering_a_war_leaves_ones_own_plan_valid_and_a_rematch_is_refused_before_the_plan() {
    let hall = Hall::new().await;
    let own_plan = hall.play("Bob", "/war", &["Split"]).await;
    let declared = hall.play("Ann", "/war opponent:Bob", &["Split", "Lock in"]).await;
    let answer = hall.press("Bob", &declared.aside(), "Accept").await;
    let result = hall.press("Bob", &answer, "Lock in").await.aside();
    hall.press("Bob", &own_plan, "Lock in").await.shows("Captain");

    hall.say("Bob", "/preferences challenges:false").await;
    hall.refuses("Ann", result.pressing("Rematch"), "challenges").await;
}
