use super::*;

#[tokio::test(flavor = "local")]
async fn daily_coins_come_once_a_day_and_a_streak_survives_one_missed_day() {
    let hall = Hall::new().await;
    for (days, shown) in [
        (0, "collect 20"),
        (0, "already collected today's"),
        (1, "collect 22"),
        (2, "collect 24"),
        (3, "collect 20"),
    ] {
        hall.wait(days * DAY).await;
        hall.say("Ann", "/daily").await.shows(shown);
    }
    hall.say("Ann", "/profile").await.shows("Coins: 111");
}

#[tokio::test(flavor = "local")]
async fn help_opens_with_five_commands_and_can_list_them_all() {
    let hall = Hall::new().await;
    assert_eq!(hall.say("Ann", "/help").await.text().matches('/').count(), 5);
    let list = hall.say("Ann", "/help topic:commands").await.text();
    for command in crate::service::commands() {
        assert!(list.contains(&format!("/{} ", command.path)), "{}", command.path);
    }
}

#[tokio::test(flavor = "local")]
async fn possessions_follow_a_player_and_boards_stay_with_a_server() {
    let hall = Hall::new().await;
    hall.say("Bob", "/daily").await;
    hall.say("Ann", "/daily").await;
    hall.grant("Ann", 5).await;
    hall.go_to(None);
    hall.grant("Bob", 50).await;
    hall.refuses("Ann", Hall::command("/leaderboard"), "only work in servers").await;
    hall.go_to(Some(2));
    hall.say("Ann", "/leaderboard board:coins").await.shows("Nobody's here yet");
    hall.refuses("Ann", Hall::command("/profile member:Bob"), "hasn't played here").await;
    hall.go_to(Some(1));
    hall.say("Bob", "/leaderboard board:coins")
        .await
        .shows("🥇 Ann · 50\n🥈 Bob · 45")
        .shows("Bob is #2");
    hall.refuses("Ann", Hall::command("/profile member:Cat"), "hasn't played here yet").await;
}

#[tokio::test(flavor = "local")]
async fn a_fight_from_another_server_is_never_shown_to_a_bystander() {
    let hall = Hall::new().await;
    hall.play("Ann", "/duel", &["Gryffindor"]).await;
    let by_number = format!("/replay fight:{}", hall.number("SELECT id FROM fights").await);
    assert!(hall.say("Bob", &by_number).await.public_text().contains("wins the duel"));
    hall.go_to(Some(2));
    hall.refuses("Bob", Hall::command(&by_number), "can't find that fight").await;
    assert!(hall.say("Ann", "/replay fight:ANN").await.shows("wins the duel").reply.screen.private);
}

#[tokio::test(flavor = "local")]
async fn the_audit_finds_each_planted_breach() {
    for (plant, breach) in [
        ("UPDATE players SET coins = coins + 1", "purse differs from the ledger"),
        ("DELETE FROM stakes", "coins held differ"),
        ("DELETE FROM jobs", "nothing will ever end"),
        ("UPDATE trainers SET map = 'x'", "in column map"),
        ("UPDATE trainers SET lead_slot = 4", "lead is not in the party"),
        ("UPDATE fights SET seed_hash = 'x'", "does not match its hash"),
    ] {
        let hall = Hall::new().await;
        hall.play("Ann", "/duel", &["Gryffindor"]).await;
        hall.play("Ann", "/catch", &["Squirtle"]).await;
        hall.play("Ann", "/war opponent:Bob stake:5", &["Split", "Lock in"]).await;
        hall.assert_sound().await;
        hall.tamper(plant).await;
        assert!(hall.breaches().await.iter().any(|found| found.contains(breach)), "{plant}");
    }
}
