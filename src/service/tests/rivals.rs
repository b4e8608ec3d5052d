//! These tests cover a member's champion, and the rivals that it fights.

use futures_util::future::join_all;

use super::*;

#[tokio::test(flavor = "local")]
async fn a_champion_is_kept_renamed_and_rebuilt_and_is_the_default_elsewhere() {
    let hall = Hall::new().await;
    hall.play("Ann", "/wizard champion name:Nimue", &["11 attack", "wild", "Use in my duels"])
        .await;
    hall.say("Ann", "/duel").await.shows("Nimue: Hey");
    hall.say("Ann", "/replay").await.shows("Nimue · 12 HP · 11 attack");
    hall.say("Ann", "/wizard champion name:Viv").await.shows("Viv").shows("11 attack");
    assert_eq!(hall.number("SELECT SUM(wins + losses) FROM wizards").await, 1);
    hall.play("Ann", "/tournament", &["Join"]).await.aside().shows("11 attack").shows("wild");
    hall.play("Ann", "/belt game:duel", &["Challenge"]).await.shows("Ann: ⚔️ 11 attack");

    for number in 0..12 {
        hall.play("Ann", &format!("/wizard create name:W{number} house:slytherin"), &[]).await;
    }
    hall.refuses("Ann", Hall::command("/wizard champion name:w3"), "W3").await;
    hall.assert_sound().await;
}

#[tokio::test(flavor = "local")]
async fn a_book_that_was_not_earned_is_refused_everywhere() {
    let hall = Hall::new().await;
    let editors = [
        hall.say("Ann", "/wizard champion").await,
        hall.play("Ann", "/wizard champion", &["Rivals"]).await,
        hall.play("Ann", "/tournament", &["Join"]).await.aside(),
        hall.play("Ann", "/belt game:duel", &["My build"]).await,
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
    hall.tamper(&format!("INSERT INTO rivals VALUES ({}, 1, '5.tide', 0)", Hall::id("Ann").0))
        .await;
    for (place, id) in forged.iter().enumerate() {
        let is_the_puzzle = place >= 4;
        assert_eq!(hall.press_id("Ann", id).await.is_refusal, is_the_puzzle, "{id}");
    }
}

#[tokio::test(flavor = "local")]
async fn one_fight_a_day_leads_through_all_twelve_rivals_to_a_title() {
    let hall = Hall::new().await;
    let rivals = hall.play("Ann", "/duel", &["Slytherin"]).await.button("Rivals");
    let mut last_loss: Option<String> = None;
    for day in 0.. {
        assert!(day < 200);
        let meeting = hall.press_id("Ann", &rivals).await;
        meeting.lacks("%");
        let shown = meeting.reply.screen.blocks[0].to_string();
        assert_ne!(last_loss.take().as_ref(), Some(&shown));

        let attack = format!("{} attack", 3 + day % 9);
        let meeting = hall.press("Ann", &meeting, &attack).await;
        let answers = join_all([(); 2].map(|()| hall.press("Ann", &meeting, "Fight"))).await;
        let [result] = &answers.iter().filter(|seen| !seen.is_refusal).collect::<Vec<_>>()[..]
        else {
            panic!()
        };
        if result.shows("Your champion's chance was").text().contains("title Grandmaster") {
            break;
        }
        last_loss = result.text().contains("will be back").then_some(shown);
        hall.wait(DAY).await;
    }
    hall.say("Ann", "/wizard champion").await.shows("15 of 15 spell books");
    hall.press_id("Ann", &rivals).await.shows("Rival 1 of 12").shows("today's fight");
    hall.assert_sound().await;
}

#[tokio::test(flavor = "local")]
async fn the_club_matches_a_giant_and_a_win_at_over_95_percent_earns_nothing() {
    let hall = Hall::new().await;
    hall.play("Ann", "/wizard create name:Small house:slytherin", &[]).await;
    hall.say("Ann", "/wizard custom name:Giant color:red attack:20 health:100").await;
    hall.say("Ann", "/duel").await.shows("doesn't count");
    assert_eq!(hall.stats("Ann", "duel").await, 0);
    hall.say("Ann", "/duel").await.shows("was 50%").lacks("doesn't count");
}

#[tokio::test(flavor = "local")]
async fn no_other_member_can_read_a_champions_build() {
    let hall = Hall::new().await;
    let rival = hall.play("Ann", "/wizard champion", &["12 attack", "Rivals", "Fight"]).await;
    let fight = rival.button("Full log");
    assert!(hall.say("Ann", "/replay").await.reply.screen.private);
    hall.say("Ann", "/duel").await.button("Gryffindor");
    hall.play("Ann", "/wizard champion", &["Use in my duels"]).await;

    with_wizards(&hall, &["Bob"]).await;
    for line in ["/odds opponent:Ann", "/duel opponent:Ann"] {
        hall.say("Bob", line).await.shows("6 attack").lacks("12 attack");
    }
    let by_number = Hall::command(&format!("/replay fight:{}", fight.thing));
    for input in [by_number, Hall::pressing(fight)] {
        hall.refuses("Bob", input, "can't find that fight").await;
    }
}
