//! These tests cover a member's secret build, and the rivals.

use super::*;

#[tokio::test(flavor = "local")]
async fn a_secret_build_is_no_second_wizard_and_goes_to_every_contest_under_its_name() {
    let hall = Hall::new().await;
    hall.play("Ann", "/duel", &["Slytherin"]).await;
    hall.say("Ann", "/wizard champion").await.shows("Secret build: Ann\n").shows("surprise");
    hall.play("Ann", "/wizard champion name:Nimue", &["11 attack", "wild"]).await;
    hall.say("Ann", "/wizard champion name:Viv").await.shows("Viv").shows("11 attack");
    assert_eq!(hall.number("SELECT COUNT(*) FROM wizards").await, 1);

    let joined = hall.play("Ann", "/tournament", &["Join"]).await;
    joined.shows("Players (1): Viv").shows("11 attack").shows("wild");
    hall.say("Ann", "/belt game:duel").await.shows("11 attack");
    hall.play("Ann", "/wizard champion", &["Rivals"]).await.shows("Viv: 11 attack");
    hall.play("Ann", "/wizard champion", &["Surprise me"]).await.lacks("11 attack");
    hall.assert_sound().await;
}

#[tokio::test(flavor = "local")]
async fn a_book_that_was_not_earned_is_refused_everywhere() {
    let hall = Hall::new().await;
    let editors = [
        hall.say("Ann", "/wizard champion").await,
        hall.play("Ann", "/wizard champion", &["Rivals"]).await,
        hall.play("Ann", "/tournament", &["Join"]).await.aside(),
        hall.say("Ann", "/belt game:duel").await,
    ];
    let with_ripple = |id: ButtonId| {
        let (rest, _) = id.arg.rsplit_once('.').unwrap();
        id.clone().with_arg(format!("{rest}.ripple"))
    };
    let mut forged: Vec<ButtonId> =
        editors.iter().map(|editor| with_ripple(editor.button("wild"))).collect();
    forged.push(with_ripple(hall.say("Ann", "/puzzle").await.button("Try it")));
    for id in &forged {
        assert!(hall.press_id("Ann", id).await.is_refusal, "{id}");
    }
    hall.tamper(&format!("INSERT INTO rivals VALUES ({}, 1, '5.tide')", Hall::id("Ann").0)).await;
    for (place, id) in forged.iter().enumerate() {
        let is_the_puzzle = place >= 4;
        assert_eq!(hall.press_id("Ann", id).await.is_refusal, is_the_puzzle, "{id}");
    }
}

#[tokio::test(flavor = "local")]
async fn the_highlight_beats_one_rival_a_day_and_never_starts_a_fight_at_under_25_percent() {
    let hall = Hall::new().await;
    let rivals = hall.play("Ann", "/duel", &["Slytherin"]).await.button("Rivals");
    let mut losses = 0;
    for day in 0..12 {
        let mut seen = hall.press_id("Ann", &rivals).await;
        if day > 0 {
            seen = hall.press("Ann", &seen, &format!("{} attack,", 1 + day)).await;
        }
        while !seen.text().contains("You beat") {
            let next = seen.highlighted();
            if next.action == "rivals.fight" {
                let text = seen.text();
                let chance = text.split_once("spells: ").unwrap().1.split_once('%').unwrap().0;
                assert!(chance.trim_start_matches('>').parse::<f64>().unwrap() >= 25.0, "{text}");
            }
            seen = hall.press_id("Ann", &next).await;
            losses += i32::from(seen.text().contains("try again"));
            if seen.text().contains("You beat") {
                assert!(hall.press_id("Ann", &next).await.shows("today's rival").is_refusal);
            }
        }
        assert_eq!(seen.text().contains("title Grandmaster"), day == 11);
        hall.wait(DAY).await;
    }
    assert!(losses > 0);
    assert_eq!(hall.number("SELECT COUNT(*) FROM ledger WHERE reason = 'rival'").await, 12);
    hall.press_id("Ann", &rivals).await.shows("Rival 1 of 12").button("comet");
    hall.assert_sound().await;
}

#[tokio::test(flavor = "local")]
async fn the_club_matches_a_giant_and_a_win_at_over_95_percent_earns_nothing() {
    let hall = Hall::new().await;
    hall.play("Ann", "/wizard create name:Small house:slytherin", &[]).await;
    hall.say("Ann", "/wizard custom name:Giant color:red attack:20 health:100").await;
    hall.say("Ann", "/duel").await.shows("doesn't count");
    assert_eq!(hall.stats("Ann", "duel_won").await, 0);
    hall.say("Ann", "/duel").await.shows("was 50%").lacks("doesn't count");
}

#[tokio::test(flavor = "local")]
async fn no_other_member_can_read_a_secret_build() {
    let hall = Hall::new().await;
    let rival = hall.play("Ann", "/wizard champion", &["12 attack", "Rivals", "Fight"]).await;
    let fight = rival.button("Full log");
    assert!(hall.say("Ann", "/replay").await.reply.screen.private);
    hall.say("Ann", "/duel").await.button("Gryffindor");

    with_wizards(&hall, &["Bob"]).await;
    for line in ["/odds opponent:Ann", "/duel opponent:Ann"] {
        hall.say("Bob", line).await.shows("6 attack").lacks("12 attack");
    }
    let by_number = Hall::command(&format!("/replay fight:{}", fight.thing));
    for input in [by_number, Hall::pressing(fight)] {
        hall.refuses("Bob", input, "can't find that fight").await;
    }
}
