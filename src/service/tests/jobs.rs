//! These tests cover what happens without a click: jobs, posts, pruning, and a faulty clock.

use super::posts::announce;
use super::*;
use crate::chat::Input;
use crate::dice::{ChaCha, Seed};

#[tokio::test(flavor = "local")]
async fn each_job_runs_once_among_racing_runners_and_a_failing_one_holds_up_no_other() {
    let hall = Hall::on_disk().await;
    announce(&hall, &[-1, 1, 2, 3]).await;
    let runner = async || {
        let mut dice = ChaCha::new(Seed::from_number(1));
        hall.service.jobs.run_all(hall.now.get(), &mut dice).await.unwrap()
    };
    tokio::join!(runner(), runner(), runner());
    let posts = hall.posts().await;
    let mut posted: Vec<String> =
        posts.iter().map(|post| post.reply.screen.plain_text(Language::ENGLISH)).collect();
    posted.sort();
    assert_eq!(posted, ["1", "2", "3"]);
    for (seconds, failures) in [(9, 1), (1, 2), (19, 2), (1, 3)] {
        hall.wait(seconds).await;
        assert_eq!(hall.number("SELECT SUM(attempts) FROM jobs").await, failures);
    }
    assert!(hall.posts().await.is_empty());
}

#[tokio::test(flavor = "local")]
async fn a_damaged_armory_stops_no_refund_and_no_erasure() {
    let hall = Hall::new().await;
    for who in ["Ann", "Cat"] {
        hall.play(who, "/war opponent:Bob stake:5", &["Split", "Lock in"]).await;
    }
    hall.tamper("UPDATE armories SET challenger = 'broken'").await;
    hall.play("Cat", "/privacy delete", &["Delete everything"]).await.shows("is deleted");
    hall.wait(DAY).await;
    assert_eq!(hall.coins("Ann").await, 25);
    assert_eq!(hall.number("SELECT COUNT(*) FROM challenges").await, 0);
}

#[tokio::test(flavor = "local")]
async fn receipts_go_after_an_hour_and_fights_after_30_days() {
    let hall = Hall::new().await;
    hall.play("Ann", "/duel", &["Gryffindor"]).await;
    let receipts = "SELECT COUNT(*) FROM receipts";
    let fights = "SELECT COUNT(*) FROM fights";

    hall.wait(60 * MINUTE).await;
    assert_eq!(hall.number(receipts).await, 2);
    assert_eq!(hall.number(fights).await, 1);
    for _ in 0..119 {
        hall.wait(DAY / 4).await;
    }
    assert_eq!(hall.number(receipts).await, 0);
    assert_eq!(hall.number(fights).await, 1);
    hall.wait(DAY / 4).await;
    assert_eq!(hall.number(receipts).await, 0);
    assert_eq!(hall.number(fights).await, 0);
}

#[tokio::test(flavor = "local")]
async fn a_minute_of_a_clock_that_is_a_year_ahead_costs_no_log_no_daily_and_no_stake() {
    let hall = Hall::new().await;
    hall.play("Ann", "/duel", &["Gryffindor"]).await;
    hall.wait(0).await;
    let today = hall.now.get();
    hall.wait(365 * DAY).await;
    hall.say("Ann", "/daily").await.shows("You collect");
    hall.play("Ann", "/warrior create name:A weapon:B strength:50", &["Fight challenger"]).await;
    hall.play("Ann", "/war opponent:Bob stake:5", &["Split", "Lock in"]).await;
    hall.wait(MINUTE).await;

    hall.now.set(today);
    hall.wait(0).await;
    assert_eq!(hall.number("SELECT COUNT(*) FROM stakes").await, 1);
    hall.wait(DAY).await;
    assert_eq!(hall.number("SELECT COUNT(*) FROM stakes").await, 0);
    hall.say("Ann", "/replay fight:duel").await.shows("wins the duel");
    hall.say("Ann", "/daily").await.shows("You collect").shows("⬜ Fight a");
    hall.say("Ann", "/warrior status").await.shows("You have 80 steel");
    hall.assert_sound().await;
}

#[tokio::test(flavor = "local")]
async fn one_players_history_is_bounded_and_the_books_still_add_up() {
    let hall = Hall::new().await;
    with_wizards(&hall, &["Ann", "Bob"]).await;
    hall.say("Ann", "/wizard custom name:Twin color:red attack:20 health:1").await;
    let challenge = hall.say("Bob", "/duel opponent:Cat stake:10").await;
    let amounts = hall.press("Ann", &challenge, "Bet on").await;
    hall.press("Ann", &amounts, "5 coins").await;
    hall.press("Cat", &challenge, "Accept").await;
    hall.wait(1).await;
    for _ in 0..650 {
        hall.say("Ann", "/duel against:Ann's").await;
    }
    for _ in 0..24 {
        futures_util::future::join_all((0..100).map(|_| hall.grant("Ann", 1))).await;
        hall.wait(1).await;
    }
    assert_eq!(hall.number("SELECT COUNT(*) FROM fights").await, 301);
    assert!((1800..=2210).contains(&hall.number("SELECT COUNT(*) FROM ledger").await));
    hall.assert_sound().await;
}

#[tokio::test(flavor = "local")]
async fn every_table_belongs_to_a_feature_and_is_exported_if_it_names_a_player() {
    let hall = Hall::new().await;
    let declared: Vec<&crate::engine::extensions::Table> =
        crate::features::REGISTRY.all().collect();
    let names = hall.service.db.table_names().await.unwrap();
    for name in names.iter().filter(|name| *name != "_sqlx_migrations") {
        let table = declared.iter().find(|table| table.name == name).expect(name);
        let columns = hall.service.db.columns(name).await.unwrap();
        let names_a_player = columns.iter().any(|column| column.name.contains("player"));
        assert!(table.personal.is_some() || !names_a_player, "{name}");
    }
}

#[tokio::test(flavor = "local")]
async fn an_old_ledger_folds_to_a_row_a_purse_and_a_recent_replay_keeps_its_payouts() {
    let hall = Hall::new().await;
    with_wizards(&hall, &["Ann", "Bob"]).await;
    let duel_with_a_bet = async |bettor: &str| {
        let challenge = hall.say("Ann", "/duel opponent:Bob stake:5").await;
        let amounts = hall.press(bettor, &challenge, "Bet on").await;
        hall.press(bettor, &amounts, "5 coins").await;
        hall.press("Bob", &challenge, "Accept").await;
    };
    let pass = async |days: i64| {
        for _ in 0..4 * days {
            hall.wait(DAY / 4).await
        }
    };
    duel_with_a_bet("Cat").await;
    hall.play("Cat", "/privacy delete", &["Delete everything"]).await;
    pass(20).await;
    duel_with_a_bet("Dan").await;
    let purses = [hall.coins("Ann").await, hall.coins("Dan").await];
    pass(29).await;
    hall.say("Ann", "/replay").await.shows("wins 5 coins").shows("Dan");
    hall.assert_sound().await;
    pass(12).await;
    assert_eq!(hall.number("SELECT COUNT(*) FROM ledger").await, 3);
    assert_eq!([hall.coins("Ann").await, hall.coins("Dan").await], purses);
    hall.assert_sound().await;
}

#[tokio::test(flavor = "local")]
async fn after_two_months_of_downtime_a_repeated_event_still_acts_once() {
    let hall = Hall::new().await;
    hall.wait(0).await;
    hall.wait(61 * DAY).await;
    let pay = Pay { coins: 5, ending: String::new() }.for_anyone().to_string();
    let request = hall.request("Ann", Input::Press { id: pay, picked: None });
    for _ in 0..2 {
        hall.service.answer(request.clone()).await;
        hall.wait(10 * MINUTE).await;
    }
    assert_eq!(hall.coins("Ann").await, 30);
}

#[tokio::test(flavor = "local")]
async fn a_server_posts_again_the_morning_after_its_clock_was_five_days_ahead() {
    let hall = Hall::new().await;
    hall.play("Mod", "/setup timezone:UTC", &["Turn it all on"]).await;
    let today = hall.now.get();
    hall.wait(5 * DAY - 3 * 60 * MINUTE).await;
    hall.now.set(today);
    hall.wait(0).await;
    hall.posts().await;
    hall.say("Ann", "/daily").await;
    hall.wait(21 * 60 * MINUTE).await;
    assert!(
        hall.posts().await.iter().any(|post| post
            .reply
            .screen
            .title
            .to_string()
            .contains("day in Duelhall"))
    );
}
