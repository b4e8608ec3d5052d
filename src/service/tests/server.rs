//! These tests cover how managers run a server, and what the server's leaderboards count.

use super::*;
use crate::chat::Place;
use crate::engine::outbox::Closure;
use crate::service::Delivery;

#[tokio::test(flavor = "local")]
async fn a_block_returns_open_offers_hides_the_member_and_holds_only_there() {
    let hall = Hall::new().await;
    with_wizards(&hall, &["Ann", "Troll"]).await;
    hall.say("Troll", "/daily").await;
    let challenge = hall.say("Troll", "/duel opponent:Ann stake:10").await;
    hall.say("Mod", "/moderate block member:Troll").await;
    assert_eq!(hall.coins("Troll").await, 45);
    hall.refuses("Ann", challenge.pressing("Accept"), "declined or canceled").await;
    hall.say("Troll", "/preferences").await;
    for line in ["/duel", "/profile", "/tournament"] {
        hall.refuses("Troll", Hall::command(line), "blocked you").await;
    }
    hall.refuses("Ann", Hall::command("/duel opponent:Troll"), "isn't accepting challenges").await;
    hall.say("Ann", "/leaderboard board:coins").await.lacks("Troll");
    hall.say("Mod", "/moderate list").await.shows("Troll");
    hall.go_to(Some(2));
    hall.play("Troll", "/duel", &[]).await;
    hall.go_to(Some(1));
    hall.say("Mod", "/moderate unblock member:Troll").await;
    hall.play("Troll", "/duel", &[]).await;
    hall.say("Ann", "/leaderboard board:coins").await.shows("Troll");
    hall.assert_sound().await;
}

#[tokio::test(flavor = "local")]
async fn an_erasure_lifts_no_block_and_leaves_no_name() {
    let hall = Hall::new().await;
    hall.say("Troll", "/daily").await;
    hall.say("Mod", "/moderate block member:Troll").await;
    hall.play("Troll", "/privacy delete", &["Delete everything"]).await;
    hall.refuses("Troll", Hall::command("/daily"), "blocked you").await;
    let dump = hall.dump().await;
    assert!(!dump.contains("Troll"));
    assert!(!dump.contains(&Hall::id("Troll").0.to_string()));
}

#[tokio::test(flavor = "local")]
async fn only_a_manager_cancels_for_others_or_opens_reserved_tournaments() {
    let hall = Hall::new().await;
    with_wizards(&hall, &["Ann"]).await;
    hall.say("Mod", "/settings tournaments:managers").await;
    let challenge = hall.say("Ann", "/duel anyone:true stake:10").await;
    hall.let_manage(false);
    hall.refuses("Bob", challenge.pressing("Cancel"), "or a server manager").await;
    hall.refuses("Bob", Hall::command("/tournament"), "Only server managers").await;
    hall.refuses("Bob", Hall::command("/moderate block member:Ann"), "anage").await;
    hall.let_manage(true);
    hall.press("Mod", &challenge, "Cancel").await.shows("bets are refunded");
    assert_eq!(hall.coins("Ann").await, 25);
}

#[tokio::test(flavor = "local")]
async fn a_member_can_refuse_challenges_and_hide_and_is_pinged_once_in_five_minutes() {
    let hall = Hall::new().await;
    with_wizards(&hall, &["Ann", "Bob"]).await;
    for (wait, pings) in [(0, 1), (5 * MINUTE - 1, 0), (1, 1)] {
        hall.wait(wait).await;
        assert_eq!(hall.say("Ann", "/duel opponent:Bob").await.reply.screen.pings.len(), pings);
    }
    hall.say("Bob", "/preferences challenges:off public_profile:off").await;
    hall.refuses("Ann", Hall::command("/war opponent:Bob"), "isn't accepting challenges").await;
    hall.refuses("Ann", Hall::command("/profile member:Bob"), "private").await;
    assert!(hall.say("Bob", "/profile").await.reply.screen.private);
}

#[tokio::test(flavor = "local")]
async fn settings_try_the_channel_at_once_and_say_why_it_failed() {
    let hall = Hall::new().await;
    hall.say("Mod", "/settings channel:here").await;
    super::posts::settle_next(&hall, Delivery::Closed(Closure::Forbidden)).await;
    hall.place.set(Place { open_channel: None, ..hall.place.get() });
    hall.say("Mod", "/settings").await.shows("I don't have permission");
    hall.say("Mod", "/settings channel:here").await;
    hall.posts().await[0].shows("posted here");
    hall.say("Mod", "/settings").await.lacks("stopped");
}

#[tokio::test(flavor = "local")]
async fn a_manager_forgets_the_cups_channel_and_turns_its_post_off_and_on() {
    let hall = Hall::new().await;
    let settings = hall.say("Mod", "/settings channel:here").await;
    hall.posts().await;
    let forgotten = hall.press("Mod", &settings, "Stop using that channel").await;
    assert!(forgotten.shows("where the week's last points").offer("Stop using").is_none());
    forgotten.lacks("paused");

    for (label, posts) in [("Off", 0), ("On", 1)] {
        hall.play("Mod", "/setup", &["House Cup result", label]).await;
        let forge = format!("/warrior create name:No{posts} weapon:Axe strength:50");
        hall.play("Ann", &forge, &["Fight challenger"]).await.shows("You win");
        hall.wait(7 * DAY).await;
        assert_eq!(hall.posts().await.len(), posts);
    }
    hall.let_manage(false);
    hall.refuses("Mod", settings.pressing("Stop using that channel"), "Manage Server").await;
}

#[tokio::test(flavor = "local")]
async fn settings_say_that_the_scheduled_posts_pause_without_a_channel() {
    let hall = Hall::new().await;
    hall.play("Mod", "/setup timezone:UTC", &["Turn it all on"]).await;
    hall.say("Mod", "/settings").await.lacks("paused");
    hall.play("Mod", "/settings", &["Stop using that channel"]).await.shows("are paused");
}

#[tokio::test(flavor = "local")]
async fn boards_show_this_season_and_hide_whoever_is_long_gone() {
    let hall = Hall::new().await;
    hall.say("Ann", "/daily").await;
    hall.wait(59 * DAY).await;
    let board = hall.say("Bob", "/leaderboard board:coins").await;
    hall.press("Bob", board.lacks("Ann"), "All time").await.shows("Ann");
    hall.wait(DAY).await;
    hall.press("Bob", &board, "All time").await.lacks("Ann");
}

#[tokio::test(flavor = "local")]
async fn the_duels_board_counts_no_sure_thing_one_win_an_opponent_and_five_a_day() {
    let hall = Hall::new().await;
    let ranked = async |who| {
        let id = Hall::id(who).0;
        let score = format!(
            "SELECT score FROM standings WHERE board = 'duels' AND season = 0 AND player_id = {id}"
        );
        hall.number(&score).await
    };
    with_wizards(&hall, &["Ann", "Bob"]).await;
    hall.say("Giant", "/wizard custom name:Giant color:red attack:20 health:100").await;
    for _ in 0..10 {
        let sure_thing = hall.say("Giant", "/duel opponent:Bob").await;
        hall.press("Bob", &sure_thing, "Accept").await;
        let challenge = hall.say("Ann", "/duel opponent:Bob").await;
        hall.press("Bob", &challenge, "Accept").await;
    }
    assert_eq!(ranked("Giant").await, 0);
    assert_eq!(ranked("Ann").await, 1);
    assert_eq!(ranked("Bob").await, 1);
    for _ in 0..60 {
        hall.say("Ann", "/duel").await;
    }
    assert_eq!(ranked("Ann").await, 5);
}
