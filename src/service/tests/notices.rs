//! What a player earns while they are away is told once, at their next move.

use super::*;

#[tokio::test(flavor = "local")]
async fn a_title_that_the_timer_awards_is_told_once_in_the_players_language() {
    let hall = Hall::new().await;
    let players = ["Ann", "Bob", "Cat", "Dan"];
    let lobby = hall.say("Host", "/tournament").await;
    hall.language.set(Language::of("de"));
    for who in players {
        hall.press(who, &lobby, "Join").await;
    }
    for _ in 0..4 {
        hall.wait(10 * MINUTE).await;
    }

    let mut told = Vec::new();
    for who in players.iter().chain(&players) {
        let seen = hall.say(who, "/daily").await;
        if let Some(aside) = seen.reply.aside.first() {
            told.push((*who, Seen::of(aside)));
        }
    }
    let [(champion, notice)] = &told[..] else { panic!("{} were told", told.len()) };
    assert_eq!(hall.stats(champion, "tournament_won").await, 1);
    assert!(notice.shows(champion).shows("Titel").reply.screen.private);
}

#[tokio::test(flavor = "local")]
async fn a_quest_that_the_clock_finishes_is_told_at_the_next_move() {
    let hall = Hall::new().await;
    hall.say("Ann", "/daily").await;
    // The fourth day's quests ask for any Pokémon fight.
    hall.tamper("UPDATE quests SET round = 3").await;
    let challenge = hall.say("Ann", "/match opponent:Bob").await;
    hall.press("Bob", &challenge, "Accept").await;
    hall.wait(2 * MINUTE).await;
    hall.wait(MINUTE).await;
    hall.say("Ann", "/daily").await.shows("Quest done! Ann earns 10 coins");
    hall.say("Ann", "/daily").await.lacks("Quest done");
}
