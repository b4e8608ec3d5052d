use super::*;
use crate::chat::Place;

async fn lobby_of(hall: &Hall, line: &str, entrants: &[&str]) -> Seen {
    let lobby = hall.say("Host", line).await;
    for who in entrants {
        hall.press(who, &lobby, "Join").await.shows("You're in!");
    }
    lobby
}

async fn purses(hall: &Hall, players: &[&str]) -> Vec<i64> {
    let mut purses = Vec::new();
    for who in players {
        purses.push(hall.coins_besides_quests(who).await);
    }
    purses.sort_unstable();
    purses
}

/// Lets the timer run the tournament to its end, and returns everything that was posted.
async fn left_alone(hall: &Hall) -> Vec<Seen> {
    let mut posts = Vec::new();
    for _ in 0..30 {
        hall.wait(MINUTE).await;
        posts.extend(hall.new_posts().await);
    }
    hall.assert_sound().await;
    assert_eq!(hall.number("SELECT COUNT(*) FROM stakes").await, 0);
    posts
}

const FIVE: [&str; 5] = ["Ann", "Bob", "Cat", "Dan", "Eve"];

#[tokio::test(flavor = "local")]
async fn a_tournament_whose_host_vanishes_plays_itself_and_pays_70_30() {
    for game in ["duel", "war"] {
        let hall = Hall::new().await;
        lobby_of(&hall, &format!("/tournament game:{game} entry:20"), &FIVE).await;
        hall.play("Host", "/privacy delete", &["Delete everything"]).await;
        let posts = left_alone(&hall).await;
        assert_eq!(posts[0].shows("Bracket").reply.screen.pings.len(), 5);
        let (last, before) = posts.split_last().unwrap();
        let proof = hall.press("Ann", last.shows("is the champion"), "Fair play").await;
        let seed = proof.text().split_once("this dice code:\n").unwrap().1[..64].to_owned();
        for post in before {
            let offers = post.lacks(&seed).offers();
            assert!(offers.iter().all(|(_, id)| !id.to_string().contains(&seed)));
        }
        before.last().unwrap().shows("Final:");
        assert_eq!(purses(&hall, &FIVE).await, [5, 5, 5, 35, 75]);
        let titles = "SELECT SUM(times) FROM stats WHERE name = 'tournament_won'";
        assert_eq!(hall.number(titles).await, 1);
    }
}

#[tokio::test(flavor = "local")]
async fn a_lone_entrant_meets_the_club_which_takes_no_prize() {
    let hall = Hall::new().await;
    let lobby = lobby_of(&hall, "/tournament entry:20", &["Ann"]).await;
    let draw = hall.press("Host", &lobby, "Start").await;
    assert_eq!(draw.shows("chance to win the tournament").text().matches("(computer)").count(), 3);
    left_alone(&hall).await;
    assert_eq!(hall.coins_besides_quests("Ann").await, 25);
}

#[tokio::test(flavor = "local")]
async fn a_build_is_secret_until_the_start_and_fixed_from_then_on() {
    let hall = Hall::new().await;
    let lobby = hall.say("Host", "/tournament").await;
    let joined = hall.press("Ann", &lobby, "Join").await;
    assert!(!joined.public_text().contains(" attack,"));
    let build = hall.press("Ann", &joined, "12 attack").await;
    let build = hall.press("Ann", &build, "wild").await;
    hall.refuses("Bob", build.pressing("steady"), "not in this").await;
    let draw = hall.press("Host", &lobby, "Start").await;
    hall.press("Bob", &draw, "Details").await.shows("12 attack, ❤️ 9 HP, wild");
    hall.refuses("Ann", build.pressing("steady"), "too late").await;
    hall.refuses("Bob", lobby.pressing("Join"), "too late").await;
}

#[tokio::test(flavor = "local")]
async fn presses_alone_run_it_where_the_bot_may_not_post() {
    let hall = Hall::new().await;
    hall.place.set(Place { open_channel: None, player_manages_it: false, ..hall.place.get() });
    let lobby = lobby_of(&hall, "/tournament", &FIVE).await;
    hall.refuses("Ann", lobby.pressing("Start"), "Only the host or a server manager").await;
    // No job runs here: the press does what the deadline would have.
    hall.now.set(crate::calendar::Time(hall.now.get().0 + 5 * MINUTE));
    hall.refuses("Fay", lobby.pressing("Join"), "too late").await;
    let mut page = hall.press("Ann", &lobby, "Start").await;
    assert!(left_alone(&hall).await.is_empty());
    for title in ["Bracket", "Quarterfinals", "Semifinals"] {
        page = hall.press("Bob", page.shows(title), "Next round").await;
    }
    let suspense = page.shows("is the champion").reply.screen.suspense.as_ref().unwrap();
    assert!(
        suspense.title.to_string().starts_with("Final")
            && !suspense.words.to_string().contains("wins")
    );
    hall.press("Fay", &page, "log").await.shows("wins the duel");
}

#[tokio::test(flavor = "local")]
async fn a_fee_comes_back_only_before_the_start_and_nobody_who_goes_strands_a_coin() {
    let hall = Hall::new().await;
    let entrants = ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus"];
    let lobby = lobby_of(&hall, "/tournament entry:10", &entrants).await;
    let entry = hall.press("Ann", &lobby, "Join").await;
    hall.press("Ann", &entry, "Leave").await.shows("Players (6)");
    hall.say("Host", "/moderate block member:Bob").await;
    let draw = hall.press("Host", &lobby, "Start").await;
    for who in ["Hal", "Ivy"] {
        let choice = hall.press(who, &draw, "Bet on a champion").await;
        let prices = hall.press(who, &choice, "Cat").await;
        hall.press(who, &prices, "10").await.shows("on Cat to be the champion");
        hall.refuses(who, prices.pressing("10"), "only bet once").await;
    }
    hall.refuses("Eve", draw.pressing("Bet on a champion"), "that you're playing in").await;
    hall.say("Host", "/moderate block member:Cat").await;
    hall.say("Host", "/moderate block member:Hal").await;
    hall.play("Dan", "/privacy delete", &["Delete everything"]).await;
    hall.assert_sound().await;
    for post in left_alone(&hall).await {
        post.lacks("Cat").lacks("Dan");
    }
    assert_eq!(purses(&hall, &["Ann", "Bob"]).await, [25; 2]);
    assert_eq!(hall.coins("Hal").await, hall.coins("Ivy").await);
    // Dan's fee went to the others.
    let others = purses(&hall, &["Cat", "Eve", "Fay", "Gus"]).await;
    assert_eq!(others.iter().sum::<i64>(), 4 * 25 + 10);
}

#[tokio::test(flavor = "local")]
async fn the_host_cancels_until_the_start_and_a_manager_at_any_time() {
    let hall = Hall::new().await;
    hall.let_manage(false);
    let lobby = lobby_of(&hall, "/tournament entry:10", &FIVE).await;
    hall.refuses("Ann", lobby.pressing("Cancel"), "Only the host can cancel").await;
    let draw = hall.press("Host", &lobby, "Start").await;
    hall.refuses("Host", lobby.pressing("Cancel"), "Only the host can cancel").await;
    hall.let_manage(true);
    cancel_the_tournament(&hall, "Mod", &draw)
        .await
        .shows("played right away")
        .shows("is the champion");
    assert!(left_alone(&hall).await.is_empty());
    assert_eq!(purses(&hall, &FIVE).await, [15, 15, 15, 30, 50]);
}

#[tokio::test(flavor = "local")]
async fn the_host_is_offered_no_cancel_once_the_start_is_due() {
    let hall = Hall::new().await;
    hall.let_manage(false);
    hall.say("Host", "/tournament").await;
    let list = hall.say("Host", "/tournament").await;
    let in_time = hall.press("Host", &list, "Show #1").await;
    // No job runs here, so the tournament is still in its lobby.
    hall.now.set(crate::calendar::Time(hall.now.get().0 + 5 * MINUTE));
    assert!(hall.press("Host", &list, "Show #1").await.offer("Cancel").is_none());
    hall.refuses("Host", in_time.pressing("Cancel"), "Only the host can cancel").await;
}

#[tokio::test(flavor = "local")]
async fn a_cancel_calls_it_off_while_no_result_can_cost_a_coin() {
    let hall = Hall::new().await;
    let lobby = lobby_of(&hall, "/tournament entry:10", &FIVE).await;
    hall.press("Host", &lobby, "Cancel").await.shows("were refunded");
    let lobby = lobby_of(&hall, "/tournament", &FIVE).await;
    let draw = hall.press("Host", &lobby, "Start").await;
    cancel_the_tournament(&hall, "Mod", &draw).await.shows("was canceled");
    assert!(left_alone(&hall).await.is_empty());
    assert_eq!(purses(&hall, &FIVE).await, [25; 5]);
}

#[tokio::test(flavor = "local")]
async fn a_field_of_64_fits_every_screen_and_nobody_wins_past_the_daily_limit() {
    let hall = Hall::new().await;
    let names: Vec<String> =
        (0..64).map(|number| format!("Member with a long name {number}")).collect();
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    let lobby = lobby_of(&hall, "/tournament entry:25", &names).await;
    let mut page = hall.press("Host", &lobby, "Start").await;
    hall.press("Fan", &page, "Bet on a champion").await;
    while page.offer("Next round").is_some() {
        let text = page.reply.screen.plain_text(Language::ENGLISH);
        assert!(text.lines().filter(|line| !line.is_empty()).count() <= 15);
        let picture = page.reply.screen.picture.as_ref().unwrap();
        let bytes = picture.png(Language::ENGLISH).unwrap().len();
        let lines = picture.texts(Language::ENGLISH).len();
        assert!(bytes < 55_000, "{lines} lines in {bytes} bytes");
        hall.press("Fan", &page, "Details").await;
        page = hall.press("Host", &page, "Next round").await;
    }
    let purses = purses(&hall, &names).await;
    assert_eq!(purses[63], 225);
    assert_eq!(purses.iter().sum::<i64>(), 64 * 25);
    hall.assert_sound().await;
}

#[tokio::test(flavor = "local")]
async fn the_audit_finds_a_tournament_without_its_timer_or_its_fees() {
    let hall = Hall::new().await;
    lobby_of(&hall, "/tournament entry:10", &FIVE).await;
    hall.tamper("DELETE FROM jobs WHERE kind = 'tournament.step'").await;
    hall.tamper("DELETE FROM entrants WHERE number = 0").await;
    let breaches = hall.breaches().await.join("\n");
    assert!(breaches.contains("nothing will ever move"), "{breaches}");
    assert!(breaches.contains("fees held differ"), "{breaches}");
}

#[tokio::test(flavor = "local")]
async fn each_round_of_a_war_calls_those_who_are_still_in() {
    let hall = Hall::new().await;
    let lobby = lobby_of(&hall, "/tournament game:war", &FIVE).await;
    let draw = hall.press("Host", &lobby, "Start").await;
    assert_eq!(draw.aside().reply.screen.pings.len(), 5);
    let calls: Vec<usize> =
        left_alone(&hall).await.iter().map(|post| post.reply.screen.pings.len()).collect();
    assert_eq!(calls[..3], [4, 2, 0]);
}

#[tokio::test(flavor = "local")]
async fn lobbies_whose_messages_are_gone_can_be_reached_and_those_elsewhere_do_not_count() {
    let hall = Hall::new().await;
    hall.go_to(None);
    hall.say("Host", "/tournament starts_in:10080").await;
    hall.go_to(Some(1));
    lobby_of(&hall, "/tournament starts_in:10080 entry:5", &["Ann"]).await;
    hall.play("Host", "/tournament starts_in:10080", &[]).await.shows("Other tournaments here");
    hall.play("Host", "/tournament starts_in:10080", &[]).await;

    let refusal = hall.say("Mod", "/tournament").await;
    let lobby =
        hall.press("Mod", refusal.shows("tournaments going (the maximum)"), "Show #1").await;
    lobby.shows("Ann");
    hall.press("Mod", &lobby, "Cancel").await;
    assert_eq!(hall.coins_besides_quests("Ann").await, 25);
    hall.play("Mod", "/tournament", &[]).await;
}

#[tokio::test(flavor = "local")]
async fn namesakes_are_told_apart_in_a_draw_on_a_board_and_in_a_match() {
    let hall = Hall::new().await;
    // These are two accounts, whose names differ only in an accent.
    let lobby = lobby_of(&hall, "/tournament", &["Sam", "Sám"]).await;
    hall.press("Host", &lobby, "Start").await.shows("Sam ").shows("Sám II ");
    hall.say("Host", "/leaderboard board:coins").await.shows(" II · 35");
    let challenge = hall.say("Sam", "/match opponent:Sám").await;
    hall.press("Sám", &challenge, "Accept").await.shows("Sám II's");
}

#[tokio::test(flavor = "local")]
async fn a_blocked_champions_title_is_not_announced_in_public() {
    let mut champions = 0;
    for skipped in 0..12 {
        let hall = Hall::new().await;
        hall.skip_requests(100 * skipped);
        let lobby = hall.say("Ann", "/tournament").await;
        hall.press("Dan", &lobby, "Join").await;
        hall.press("Ann", &lobby, "Join").await;
        let mut page = hall.press("Ann", &lobby, "Start").await;
        hall.say("Ann", "/moderate block member:Dan").await;
        while let Some(next) = page.offer("Next round") {
            page = hall.press_id("Ann", &next).await;
            assert!(!page.public_text().contains("Dan"), "{}", page.text());
        }
        champions += hall.stats("Dan", "tournament_won").await;
    }
    assert!(champions > 0);
}

#[tokio::test(flavor = "local")]
async fn play_invites_only_those_who_have_not_joined() {
    let hall = Hall::new().await;
    for who in ["Ann", "Bob"] {
        as_a_regular(&hall, who).await;
    }
    hall.play("Ann", "/tournament", &["Join"]).await;
    hall.say("Ann", "/play").await.lacks("still join");
    hall.say("Bob", "/play").await.shows("You can still join");
}
