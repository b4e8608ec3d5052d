//! These tests read a server's channel: what is public, what is kept up to date, and who is pinged.

use std::collections::BTreeMap;

use super::{DAY, HOUR, MINUTE, pass_hours, set_up, wait_for_post, with_wizards};
use crate::chat::Place;
use crate::ids::ChannelId;
use crate::testing::{Hall, Seen};

fn new_public_messages(answer: &Seen) -> usize {
    let is_an_edit = answer.reply.placement == crate::chat::Placement::InPlace;
    answer.screens().skip(is_an_edit.into()).filter(|screen| !screen.private).count()
}

#[tokio::test(flavor = "local")]
async fn a_button_opens_a_private_screen_which_can_be_shared_once() {
    let hall = Hall::new().await;
    let welcome = set_up(&hall).await;
    let houses = hall.press("Ann", &welcome, "Duel").await;
    let duel = hall.press("Ann", &houses, "Slytherin").await;
    assert!(houses.public_text().is_empty() && duel.public_text().is_empty());
    assert!(hall.press("Bob", &duel, "Share").await.is_refusal);
    let shared = hall.press("Ann", &duel, "Share").await;
    assert!(
        shared.public_text().contains("Shared by Ann")
            && shared.lacks("casts").reply.screen.picture.is_some()
    );
    hall.refuses("Ann", duel.pressing("Share"), "already shared").await;

    let typed = hall.say("Ann", "/duel").await;
    assert!(!typed.reply.screen.private && typed.offer("Share").is_none());
    hall.say("Mod", "/settings solo_play:private").await.shows("Solo play is private");
    for (line, is_private) in [
        ("/duel", true),
        ("/catch", true),
        ("/duel opponent:Bob", false),
        ("/raid", false),
        ("/tournament", false),
    ] {
        assert_eq!(hall.say("Ann", line).await.reply.screen.private, is_private, "{line}");
    }
}

/// The keen member types two commands a day and shares one thing, and each of the others types one every
/// fourth day. All of them press what the bot posts, and follow `/play` from there.
#[tokio::test(flavor = "local")]
#[ignore = "takes long"]
async fn in_a_month_of_six_players_solo_play_stays_behind_the_shared_posts_and_no_sentence_repeats()
{
    let hall = Hall::new().await;
    set_up(&hall).await;
    hall.let_manage(false);
    let members = ["Keen", "Ann", "Bob", "Cat", "Dan", "Eve"];
    let (mut shared, mut solo) = (0, 0);
    let mut last_said: BTreeMap<String, usize> = BTreeMap::new();
    let mut visitor_hours = std::collections::BTreeSet::new();
    for hour in 0..30 * 24 {
        let day = hour / 24;
        for post in pass_hours(&hall, 1).await {
            shared += 1;
            assert!(post.reply.screen.pings.is_empty());
            let is_a_morning = post.text().contains("day in Duelhall");
            let is_a_visitor = post.text().contains("Wild visitor");
            if is_a_visitor {
                visitor_hours.insert(hall.now.get().0 % DAY / HOUR);
            }
            if is_a_morning || is_a_visitor {
                let text = post.text();
                for sentence in text
                    .split_inclusive(['.', '!', '?', '\n'])
                    .filter(|part| !part.ends_with('\n') && !part.starts_with('🏆'))
                {
                    let before = last_said.insert(sentence.trim().to_owned(), day);
                    assert!(before.is_none_or(|before| day - before >= 14), "{sentence}");
                }
            }
            let Some(label) = ["Throw", "Join", "Gate", "What next?"]
                .into_iter()
                .find(|label| post.offer(label).is_some())
            else {
                continue;
            };
            for who in members {
                let mut answer = hall.press(who, &post, label).await;
                for _ in 0..if is_a_morning { 4 } else { 0 } {
                    let Some(next) = answer.find_highlighted() else { break };
                    answer = hall.press_id(who, &next).await;
                    solo += new_public_messages(&answer);
                }
            }
        }
        if hour % 24 == 5 {
            let casual =
                members[1..].iter().enumerate().filter(|(number, _)| (number + day) % 4 == 0);
            for (who, line) in casual
                .map(|(_, who)| (*who, "/catch"))
                .chain([("Keen", "/catch"), ("Keen", "/duel")])
            {
                solo += new_public_messages(&hall.say(who, line).await);
            }
            solo += new_public_messages(
                &hall.send("Keen", Hall::pressing("1:profile.share:0:0:0:".parse().unwrap())).await,
            );
        }
    }
    println!("{solo} public messages of solo play, and {shared} shared posts");
    assert!(solo <= shared && solo > 90, "{solo} {shared}");
    assert!(visitor_hours.len() >= 5, "{visitor_hours:?}");
    hall.assert_sound().await;
}

#[tokio::test(flavor = "local")]
async fn only_those_who_asked_are_pinged_and_the_last_call_leaves_the_raiders_out() {
    let hall = Hall::new().await;
    set_up(&hall).await;
    let visitor = wait_for_post(&hall, "Wild visitor").await;
    for who in ["Ann", "Bob", "Cat", "Dan", "Bob"] {
        hall.press(who, &visitor, "Pings on/off").await;
    }
    hall.play("Cat", "/preferences", &["Stop visitor pings"]).await;
    hall.say("Mod", "/moderate block member:Dan").await;
    assert_eq!(wait_for_post(&hall, "Wild visitor").await.reply.screen.pings, [Hall::id("Ann")]);

    let absent = format!(
        "UPDATE memberships SET last_day = last_day - 32 WHERE player_id = {}",
        Hall::id("Ann").0
    );
    hall.tamper(&absent).await;
    assert_eq!(wait_for_post(&hall, "Wild visitor").await.reply.screen.pings, []);

    let lobby = wait_for_post(&hall, "Raid: ").await;
    for (who, label) in [("Ann", "Pings on/off"), ("Bob", "Pings on/off"), ("Ann", "Gate")] {
        hall.press(who, &lobby, label).await;
    }
    assert_eq!(wait_for_post(&hall, "Last call").await.reply.screen.pings, [Hall::id("Bob")]);
    hall.wait(HOUR).await;
    hall.wait(MINUTE).await;
    let posts = hall.posts().await;
    assert!(posts.iter().all(|post| post.reply.screen.pings.is_empty()));
    let closed = posts
        .iter()
        .filter(|post| post.text().contains("This raid is over") && post.offers().is_empty());
    assert_eq!(closed.count(), 2, "the lobby and the last call");
}

#[tokio::test(flavor = "local")]
async fn a_challenge_a_trade_or_a_lobby_that_is_over_says_so_and_loses_its_buttons() {
    for (line, words) in [
        ("/duel opponent:Bob", "has expired"),
        ("/match anyone:true", "has expired"),
        ("/trade member:Bob", "has expired"),
        ("/tournament", "Nobody"),
        ("/raid", "Nobody came"),
    ] {
        let hall = Hall::new().await;
        with_wizards(&hall, &["Ann"]).await;
        for who in ["Ann", "Bob"] {
            hall.play(who, "/party", &["Squirtle"]).await;
        }
        hall.play("Ann", line, &[]).await;
        hall.wait(DAY).await;
        hall.wait(MINUTE).await;
        let edits = hall.posts().await;
        assert!(edits.len() == 1 && edits[0].shows(words).offers().is_empty(), "{line}");
    }
}

#[tokio::test(flavor = "local")]
async fn an_open_event_follows_the_servers_channel_and_is_silent_without_one() {
    let hall = Hall::new().await;
    set_up(&hall).await;
    let lobby = wait_for_post(&hall, "Game night\n").await;
    for label in ["Join", "Pings on/off"] {
        hall.press("Ann", &lobby, label).await;
    }
    let due = hall.number("SELECT due FROM tournaments").await;
    hall.place.set(Place { open_channel: Some(ChannelId(41)), ..hall.place.get() });
    hall.play("Mod", "/setup", &["Post in this channel"]).await;
    hall.wait(MINUTE).await;
    let posts = hall.posts().await;
    assert!(posts.iter().any(|post| post.text().contains("has moved") && post.offers().is_empty()));
    assert_eq!(hall.number("SELECT channel_id FROM messages WHERE kind = 'night.lobby'").await, 41);
    assert_eq!(hall.number("SELECT due FROM tournaments WHERE channel_id = 41").await, due);

    hall.play("Mod", "/settings", &["Stop using that channel"]).await;
    assert!(pass_hours(&hall, 30).await.is_empty());
    assert_eq!(hall.number("SELECT COUNT(*) FROM tournaments WHERE stage = 'over'").await, 1);
}

#[tokio::test(flavor = "local")]
async fn a_members_tournament_in_a_deleted_channel_goes_on_in_the_servers_own() {
    let hall = Hall::new().await;
    set_up(&hall).await;
    hall.place.set(Place { open_channel: Some(ChannelId(41)), ..hall.place.get() });
    hall.play("Ann", "/tournament", &["Join"]).await;
    let now = hall.now.get().0;
    hall.tamper(&format!(
        "INSERT INTO closed_channels (id, server_id, cause, at) VALUES (41, 1, 'gone', {now})"
    ))
    .await;
    hall.wait(HOUR).await;
    assert_eq!(
        hall.number(
            "SELECT channel_id FROM outbox WHERE kind = 'tournament.page' AND message_id IS NULL"
        )
        .await,
        40
    );
}

#[tokio::test(flavor = "local")]
async fn after_one_empty_day_the_morning_of_a_raid_day_still_comes() {
    for visitors in ["1 a day", "2 a day", "3 a day"] {
        let hall = Hall::new().await;
        set_up(&hall).await;
        hall.play("Mod", "/setup", &["Wild visitors", visitors]).await.shows(visitors);
        pass_hours(&hall, 11).await;
        hall.say("Ann", "/play").await;
        let posts = pass_hours(&hall, 36).await;
        assert!(
            posts
                .iter()
                .any(|post| post.text().contains("Wednesday in") && post.offer("Raid").is_some())
        );
    }
}
