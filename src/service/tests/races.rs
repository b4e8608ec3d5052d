use futures_util::future::join_all;

use super::*;
use crate::chat::Input;
use crate::dice::{ChaCha, Dice, Seed};
use crate::service::Answer;

/// Presses the button eight times at once, and counts the presses that were not refused.
async fn eight_presses(hall: &Hall, who: &str, id: ButtonId) -> usize {
    let answers = join_all((0..8).map(|_| hall.press_id(who, &id))).await;
    answers.iter().filter(|seen| !seen.is_refusal).count()
}

#[tokio::test(flavor = "local")]
async fn the_same_event_twice_has_one_effect() {
    let hall = Hall::on_disk().await;
    let pay = Pay { coins: 5, ending: String::new() }.for_anyone().to_string();
    let request = hall.request("Ann", Input::Press { id: pay, picked: None });
    let mut answers = join_all([(); 3].map(|()| hall.service.answer(request.clone()))).await;
    answers.push(hall.service.answer(request).await);
    assert_eq!(answers.iter().filter(|answer| matches!(answer, Answer::Nothing)).count(), 3);
    assert_eq!(hall.coins("Ann").await, 30);
}

#[tokio::test(flavor = "local")]
async fn eight_presses_at_once_have_one_effect() {
    let hall = Hall::on_disk().await;
    let houses = hall.say("Ann", "/duel").await;
    eight_presses(&hall, "Ann", houses.button("Gryffindor")).await;
    assert_eq!(hall.number("SELECT COUNT(*) FROM fights").await, 1);
    let challenge = hall.say("Ann", "/duel opponent:Bob").await;
    for (who, id) in [
        ("Cat", hall.press("Cat", &challenge, "Bet on").await.button("10 coins")),
        ("Bob", challenge.button("Accept")),
        ("Ann", hall.say("Ann", "/duel stake:10").await.button("Bet")),
        ("Ann", hall.play("Ann", "/war", &["Split"]).await.button("Lock in")),
    ] {
        assert_eq!(eight_presses(&hall, who, id.clone()).await, 1, "{id}");
    }
    eight_presses(&hall, "Ann", hall.say("Ann", "/battle").await.button("Forge")).await;
    assert_eq!(hall.number("SELECT COUNT(*) FROM fights WHERE game = 'battle'").await, 1);
    let fight = hall.play("Ann", "/catch", &["Squirtle"]).await;
    eight_presses(&hall, "Ann", fight.button("Ball")).await;
    assert_eq!(hall.number("SELECT balls FROM trainers").await, 4);
    join_all((0..8).map(|_| hall.say("Dan", "/daily"))).await;
    assert_eq!(hall.coins("Dan").await, 45);
    hall.assert_sound().await;
}

#[tokio::test(flavor = "local")]
async fn accept_racing_cancel_has_one_winner() {
    let hall = Hall::on_disk().await;
    with_wizards(&hall, &["Ann", "Bob"]).await;
    for round in 0..10 {
        let challenge = hall.say("Ann", "/duel opponent:Bob stake:1").await;
        let mut racers = [("Bob", "Accept"), ("Ann", "Cancel")];
        racers.rotate_left(round % 2);
        let answers = join_all(racers.map(|(who, label)| hall.press(who, &challenge, label))).await;
        assert_eq!(answers.iter().filter(|seen| seen.is_refusal).count(), 1);
    }
    assert_eq!(hall.coins_besides_quests("Ann").await + hall.coins_besides_quests("Bob").await, 50);
    hall.assert_sound().await;
}

/// The bet only reads the challenge that the other move deletes, so no row makes the two conflict.
#[tokio::test(flavor = "local")]
async fn a_bet_racing_an_erasure_in_another_server_strands_no_stake() {
    let hall = Hall::on_disk().await;
    with_wizards(&hall, &["Bob"]).await;
    hall.grant("Cat", 500).await;
    for round in 0..30 {
        let challenger = format!("Ann{round}");
        hall.go_to(Some(1));
        with_wizards(&hall, &[&challenger]).await;
        let challenge = hall.say(&challenger, "/duel opponent:Bob").await;
        let bet = hall.press("Cat", &challenge, "Bet on").await.button("5 coins");
        let erase = hall.say(&challenger, "/privacy delete").await.button("Delete everything");
        let betting = async {
            tokio::time::sleep(std::time::Duration::from_millis(round)).await;
            hall.go_to(Some(1));
            hall.press_id("Cat", &bet).await
        };
        let erasing = async {
            hall.go_to(Some(2 + round as i64));
            hall.press_id(&challenger, &erase).await
        };
        tokio::join!(betting, erasing);
        assert_eq!(hall.number("SELECT COUNT(*) FROM stakes").await, 0);
    }
}

#[tokio::test(flavor = "local")]
async fn one_purse_cannot_back_two_stakes() {
    let hall = Hall::on_disk().await;
    with_wizards(&hall, &["Ann", "Bob"]).await;
    let answers = join_all((0..8).map(|_| hall.say("Ann", "/duel opponent:Bob stake:20"))).await;
    assert_eq!(answers.iter().filter(|seen| !seen.is_refusal).count(), 1);
    assert_eq!(hall.coins("Ann").await, 5);
}

#[tokio::test(flavor = "local")]
async fn a_move_that_fails_is_undone_alone_and_the_service_goes_on() {
    let hall = Hall::on_disk().await;
    let pay = |ending| {
        let id = Pay { coins: 1, ending: String::from(ending) }.for_anyone().to_string();
        hall.service.answer(hall.request("Ann", Input::Press { id, picked: None }))
    };
    let answers = join_all(["ok", "panic", "ok", "refuse", "fault", "ok"].map(pay)).await;
    use Answer::{Done, Failed, Refused};
    assert!(
        matches!(answers[..], [Done(_), Failed(_), Done(_), Refused(_), Failed(_), Done(_)]),
        "{answers:?}"
    );
    assert_eq!(hall.coins("Ann").await, 28);
    hall.assert_sound().await;
}

#[tokio::test(flavor = "local")]
#[ignore = "takes long"]
async fn coins_are_conserved_under_random_play_races_expiries_deletions_and_restarts() {
    const PLAYERS: [&str; 5] = ["Ann", "Bob", "Cat", "Dan", "Eve"];
    const LINES: [&str; 11] = [
        "/duel opponent:@ stake:#",
        "/duel opponent:@ stake:#",
        "/duel opponent:@",
        "/duel stake:#",
        "/war opponent:@ stake:#",
        "/war",
        "/battle opponent:@",
        "/battle",
        "/daily",
        "/catch",
        "/replay",
    ];
    let mut hall = Hall::on_disk().await;
    let mut dice = ChaCha::new(Seed::from_number(1));
    let mut buttons: Vec<ButtonId> = Vec::new();
    let mut acceptances: Vec<(&str, Input)> = Vec::new();
    for round in 1..=300 {
        let mut moves = std::mem::take(&mut acceptances);
        if round % 20 == 0 {
            let who = dice.pick(&PLAYERS);
            let id = hall.say(who, "/privacy delete").await.button("Delete everything").to_string();
            moves.push((who, Input::Press { id, picked: None }));
        }
        for _ in 0..6 {
            let anyone = dice.pick(&PLAYERS);
            let line = dice
                .pick(&LINES)
                .replace('@', dice.pick(&PLAYERS))
                .replace('#', &dice.roll(1..=15).to_string());
            if let Some(id) = buttons.get(dice.index(buttons.len()))
                && dice.chance(3, 4)
            {
                let owner = PLAYERS.into_iter().find(|who| id.owner == Some(Hall::id(who)));
                let press = Input::Press { id: id.to_string(), picked: None };
                moves.push((owner.unwrap_or(anyone), press));
            } else {
                moves.push((anyone, Hall::command(&line)));
            }
        }
        // On PostgreSQL, only moves in different servers really run side by side.
        let from_a_server = async |((who, input), server): ((&str, Input), i64)| {
            hall.go_to(Some(server));
            hall.send(who, input).await
        };
        let answers = join_all(moves.into_iter().zip(1..).map(from_a_server)).await;
        for seen in answers {
            let moves_coins = |id: &ButtonId| {
                !["run", "poke.show", "poke.log", "fair", "help.topic", "war.adjust"]
                    .contains(&id.action.as_str())
            };
            buttons.extend(seen.offers().into_iter().map(|(_, id)| id).filter(moves_coins));
            // Random presses alone would hardly ever settle a stake.
            let pinged = seen.screens().find_map(|screen| screen.pings.first().copied());
            let challenged = PLAYERS.into_iter().find(|who| pinged == Some(Hall::id(who)));
            let accept = seen.offers().into_iter().find(|(label, _)| label.contains("Accept"));
            if let Some(who) = challenged
                && let Some((_, id)) = accept
                && dice.chance(2, 3)
            {
                acceptances.push((who, Input::Press { id: id.to_string(), picked: None }));
            }
        }
        buttons.drain(..buttons.len().saturating_sub(25));
        hall.wait(if round % 15 == 0 { DAY } else { dice.roll(0..=300).into() }).await;
        if round % 50 == 0 {
            hall.restart(crate::features::shared::species::SpeciesTable::classic().unwrap()).await;
            hall.assert_sound().await;
        }
    }
    for reason in ["payout", "refund", "departure"] {
        let entries = format!("SELECT COUNT(*) FROM ledger WHERE reason = '{reason}'");
        assert!(hall.number(&entries).await > 3, "{reason}");
    }
    hall.wait(DAY).await;
    assert_eq!(hall.number("SELECT COUNT(*) FROM stakes").await, 0);
    assert_eq!(hall.number("SELECT SUM(amount) FROM ledger WHERE pot IS NOT NULL").await, 0);
    hall.assert_sound().await;
}
