use super::*;

const PRIZES: &str = "SELECT SUM(amount) FROM ledger WHERE reason = 'game_night'";
const MEMBERS: [&str; 4] = ["Ann", "Bob", "Cat", "Dan"];

async fn lobby_of_four(hall: &Hall) -> Seen {
    let lobby = wait_for_post(hall, "Game night\n").await;
    for who in MEMBERS {
        hall.press(who, &lobby, "Join").await;
    }
    lobby
}

/// Lets the rounds play themselves while Eve predicts the first name in every fight.
async fn watch(hall: &Hall, mut page: Seen) -> Seen {
    while let Some(predict) = page.offer("Predict") {
        let mut question = hall.press_id("Eve", &predict).await;
        while question.text().contains("Who wins") {
            question = hall.press_id("Eve", &question.highlighted()).await;
        }
        hall.wait(3 * MINUTE).await;
        hall.wait(MINUTE / 4).await;
        page = hall.new_posts().await.pop().unwrap();
    }
    page
}

#[tokio::test(flavor = "local")]
async fn game_night_opens_a_day_ahead_reminds_pays_and_names_its_champion_next_week() {
    let hall = Hall::new().await;
    set_up(&hall).await;
    hall.play("Mod", "/setup", &["Game night", "Wednesday", "19:00"])
        .await
        .shows("Wednesday at 19:00");
    let lobby = lobby_of_four(&hall).await;
    assert_eq!((hall.now.get().utc_day().weekday(), hall.now.get().0 % DAY / HOUR), (1, 19));
    for who in ["Ann", "Eve", "Ann"] {
        hall.press(who, &lobby, "Pings on/off").await;
    }
    pass_hours(&hall, 23).await;
    hall.wait(45 * MINUTE).await;
    assert_eq!(hall.new_posts().await[0].reply.screen.pings, [Hall::id("Eve")]);
    hall.wait(15 * MINUTE).await;
    let draw = hall.new_posts().await.remove(0);
    assert!(draw.reply.screen.pings.is_empty());

    let end = watch(&hall, draw).await;
    end.shows("is the champion");
    let forecast = if end.text().contains("Eve predicted the fights best") { 20 } else { 0 };
    assert_eq!(hall.number(PRIZES).await, 60 + 30 + 2 * 10 + forecast);
    assert_eq!(hall.number("SELECT COUNT(*) FROM cup_points").await, 1);
    let champion =
        MEMBERS.into_iter().find(|who| end.text().contains(&format!("🏆 {who}"))).unwrap();
    wait_for_post(&hall, "Game night\n").await.shows(&format!("Defending champion: {champion}"));
    hall.assert_sound().await;
}

#[tokio::test(flavor = "local")]
async fn a_manager_who_moves_game_night_about_gets_no_second_prize() {
    let hall = Hall::new().await;
    set_up(&hall).await;
    for day in ["Wednesday", "Friday"] {
        hall.play("Mod", "/setup", &["Game night", day]).await;
        let lobby = lobby_of_four(&hall).await;
        assert!(lobby.offer("Start").is_none());
        let draw = wait_for_post(&hall, "Game night · ").await;
        assert!(draw.offer("Next round").is_none() && draw.offer("Cancel").is_none());
        // A cancel after the draw cannot undo a loss, because the rounds are played at once.
        cancel_the_tournament(&hall, "Mod", &draw).await.shows("🏆");
        assert_eq!(hall.number(PRIZES).await, 110);
    }
}

#[tokio::test(flavor = "local")]
async fn a_game_night_that_nobody_joins_ends_without_a_new_message() {
    let hall = Hall::new().await;
    set_up(&hall).await;
    wait_for_post(&hall, "Game night\n").await;
    pass_hours(&hall, 23).await;
    assert!(pass_hours(&hall, 1).await.iter().all(|post| !post.text().contains("Game night")));
    assert_eq!(hall.number("SELECT COUNT(*) FROM tournaments WHERE stage = 'cancelled'").await, 1);
}

#[tokio::test(flavor = "local")]
async fn a_round_takes_one_pick_in_two_presses_and_the_best_forecaster_is_named() {
    let hall = Hall::new().await;
    let draw = hall.play("Ann", "/tournament", &["Join", "Start"]).await;
    let picks = hall.press("Eve", &draw, "Predict").await.offers();
    assert_eq!(picks.iter().filter(|(label, _)| label.contains("(computer) beats")).count(), 3);
    for (who, (_, pick)) in ["Eve", "Fay", "Gus", "Hal"].into_iter().zip(&picks) {
        hall.press_id(who, pick).await.shows("That's all for this round");
    }
    hall.press_id("Eve", &picks[1].1).await.shows("can't be predicted");
    let semifinals = hall.press("Ann", &draw, "Next round").await;
    assert!(semifinals.reply.screen.picture.as_ref().unwrap().is_animated());
    hall.press_id("Late", &picks[0].1).await.shows("can't be predicted");
    hall.press("Ann", &semifinals, "Next round").await.shows("predicted the fights best");
    assert_eq!(hall.number(PRIZES).await, 0);
}

#[tokio::test(flavor = "local")]
async fn a_manager_who_is_alone_in_seven_servers_is_paid_once_a_week() {
    let hall = Hall::new().await;
    let days = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
    for (server, day) in (1..).zip(days) {
        hall.go_to(Some(server));
        hall.play("Mod", "/setup timezone:UTC", &["Game night", "On", day]).await;
    }
    for _ in 0..14 * 24 {
        hall.wait(HOUR).await;
        for server in 1..=7 {
            let open = format!(
                "SELECT MAX(id) FROM tournaments WHERE stage = 'lobby' AND server_id = {server}"
            );
            hall.go_to(Some(server));
            let thing = hall.number(&open).await;
            if thing > 0 {
                hall.press_id("Mod", &ButtonId { thing, ..ButtonId::new("tourney.join") }).await;
            }
        }
    }
    assert!(hall.number("SELECT COUNT(*) FROM entrants WHERE player_id IS NOT NULL").await >= 7);
    assert_eq!(hall.number("SELECT COUNT(*) FROM ledger WHERE reason = 'game_night'").await, 2);
}

#[tokio::test(flavor = "local")]
async fn an_invitation_that_met_a_quiet_room_comes_once_somebody_looks() {
    let hall = Hall::new().await;
    pass_hours(&hall, 24 + 20).await;
    set_up(&hall).await;
    hall.tamper("UPDATE servers SET unanswered = 3").await;
    let quiet = pass_hours(&hall, 24 + 13).await;
    assert!(quiet.iter().all(|post| !post.text().contains("Game night\n")));
    hall.say("Ann", "/leaderboard").await;
    let friday = pass_hours(&hall, 15).await;
    assert_eq!(friday.iter().filter(|post| post.text().contains("Game night\n")).count(), 1);
}

#[tokio::test(flavor = "local")]
async fn a_game_night_that_an_outage_has_missed_pays_and_only_edits_its_lobby() {
    let hall = Hall::new().await;
    set_up(&hall).await;
    lobby_of_four(&hall).await;
    hall.wait(3 * DAY + 7 * HOUR).await;
    hall.wait(MINUTE).await;
    assert_eq!(hall.number(PRIZES).await, 110);
    assert_eq!(hall.number("SELECT COUNT(*) FROM outbox WHERE priority = 0").await, 0);
    assert!(hall.posts().await.iter().any(|edit| edit.text().contains("is the champion")));
}

#[tokio::test(flavor = "local")]
async fn a_reminder_that_would_come_at_night_is_dropped_and_holds_up_no_round() {
    let hall = Hall::new().await;
    set_up(&hall).await;
    let lobby = lobby_of_four(&hall).await;
    hall.press("Eve", &lobby, "Pings on/off").await;
    hall.play("Mod", "/setup timezone:Tokyo", &[]).await;
    pass_hours(&hall, 23).await;
    hall.wait(45 * MINUTE).await;
    hall.wait(15 * MINUTE).await;
    let posts = hall.new_posts().await;
    assert!(posts.len() == 1 && posts[0].offer("Predict").is_some());
}
