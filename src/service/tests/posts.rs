//! These tests cover the order of the outbox, its retries, and the messages that it keeps updated.

use super::*;
use crate::chat::Place;
use crate::engine::outbox::Closure;
use crate::ids::{ChannelId, MessageId};
use crate::service::{Delivery, Post};
use crate::testing::{Announce, Refresh};

pub async fn announce(hall: &Hall, numbers: &[i64]) {
    for &number in numbers {
        hall.press_id("Ann", &Announce { number }.for_anyone()).await;
    }
}

async fn enqueue(hall: &Hall, numbers: &[i64]) {
    for &number in numbers {
        announce(hall, &[number]).await;
        hall.wait(0).await;
    }
}

async fn take(hall: &Hall) -> Vec<Post> {
    hall.service.posts.take(hall.now.get(), 0..=i64::MAX, 10).await.unwrap()
}

async fn settle(hall: &Hall, post: &Post, delivery: Delivery) {
    hall.service.posts.settle(&post.row, delivery, hall.now.get()).await.unwrap();
}

pub async fn settle_next(hall: &Hall, delivery: Delivery) {
    settle(hall, &take(hall).await[0], delivery).await;
}

async fn posted(hall: &Hall) -> Vec<String> {
    let posts = hall.posts().await;
    posts.iter().map(|post| post.reply.screen.plain_text(Language::ENGLISH)).collect()
}

#[tokio::test(flavor = "local")]
async fn a_post_goes_to_one_sender_in_order_and_again_only_while_that_is_safe() {
    let hall = Hall::on_disk().await;
    enqueue(&hall, &[1, 2, 3]).await;
    let (first, second) = tokio::join!(take(&hall), take(&hall));
    let taken: Vec<Post> = first.into_iter().chain(second).collect();
    assert_eq!(taken.len(), 1);
    assert_eq!(taken[0].screen.plain_text(Language::ENGLISH), "1");

    // The post's sender was killed. The retry has the same id, so Discord can spot a duplicate.
    hall.wait(20).await;
    assert_eq!(take(&hall).await[0].row.id, taken[0].row.id);
    hall.wait(4 * MINUTE).await;
    assert!(take(&hall).await[0].row.may_be_there_since().is_some());
    hall.wait(DAY).await;
    assert_eq!(posted(&hall).await, ["1", "2", "3"]);
}

#[tokio::test(flavor = "local")]
async fn a_post_outlasts_an_outage_but_not_its_lifetime() {
    let hall = Hall::new().await;
    enqueue(&hall, &[1]).await;
    for _ in 0..60 {
        settle_next(&hall, Delivery::Later(None)).await;
        hall.wait(MINUTE + 1).await;
    }
    assert_eq!(posted(&hall).await, ["1"]);

    enqueue(&hall, &[2]).await;
    hall.wait(3 * DAY).await;
    assert!(posted(&hall).await.is_empty());
}

#[tokio::test(flavor = "local")]
async fn a_post_that_cannot_be_put_into_words_is_tried_again_a_few_times() {
    for (minutes_of_trouble, expected) in [(3, 1), (10, 0)] {
        let hall = Hall::new().await;
        enqueue(&hall, &[1]).await;
        hall.tamper("UPDATE players SET coins = 13").await;
        for _ in 0..minutes_of_trouble {
            assert!(posted(&hall).await.is_empty());
            hall.wait(MINUTE + 1).await;
        }
        hall.tamper("UPDATE players SET coins = 25").await;
        assert_eq!(posted(&hall).await.len(), expected);
    }
}

#[tokio::test(flavor = "local")]
async fn a_tournaments_call_goes_before_older_posts_even_in_their_channel() {
    let hall = Hall::new().await;
    enqueue(&hall, &[1, 2]).await;
    hall.play("Ann", "/tournament starts_in:1", &["Join"]).await;
    hall.wait(MINUTE).await;
    hall.posts().await[0].shows("Bracket");
}

#[tokio::test(flavor = "local")]
async fn a_closed_channel_keeps_its_posts_and_is_tried_again_after_ten_minutes() {
    let hall = Hall::new().await;
    enqueue(&hall, &[1, 2, 3]).await;
    settle_next(&hall, Delivery::Closed(Closure::Forbidden)).await;
    hall.wait(9 * MINUTE).await;
    assert!(posted(&hall).await.is_empty());
    hall.wait(MINUTE).await;
    assert_eq!(posted(&hall).await, ["1", "2", "3"]);
}

#[tokio::test(flavor = "local")]
async fn a_move_that_shows_the_permission_opens_a_closed_channel_at_once() {
    let hall = Hall::new().await;
    enqueue(&hall, &[1]).await;
    settle_next(&hall, Delivery::Closed(Closure::Forbidden)).await;
    hall.say("Ann", "/help").await;
    assert_eq!(posted(&hall).await, ["1"]);
}

#[tokio::test(flavor = "local")]
async fn a_post_that_may_be_there_is_repeated_only_while_that_is_safe_and_then_brought_up_to_date()
{
    let hall = Hall::new().await;
    enqueue(&hall, &[1, 7]).await;
    settle_next(&hall, Delivery::Unsure).await;
    hall.wait(MINUTE).await;
    settle_next(&hall, Delivery::Closed(Closure::Forbidden)).await;
    hall.wait(10 * MINUTE).await;
    let first = take(&hall).await.remove(0);
    assert!(first.row.may_be_there_since().is_some());
    settle(&hall, &first, Delivery::Impossible).await;
    let second = take(&hall).await.remove(0);
    assert_eq!(second.screen.plain_text(Language::ENGLISH), "7");

    settle(&hall, &second, Delivery::Unsure).await;
    hall.press_id("Ann", &Refresh { number: 7 }.for_anyone()).await;
    hall.wait(MINUTE).await;
    settle_next(&hall, Delivery::Sent(MessageId(70))).await;
    hall.wait(10).await;
    assert_eq!(take(&hall).await[0].row.message_id, Some(MessageId(70)));
}

#[tokio::test(flavor = "local")]
async fn an_invitation_outlasts_nine_hours_of_trouble_and_then_waits_for_the_morning() {
    let hall = Hall::new().await;
    hall.play("Mod", "/setup timezone:UTC", &["Turn it all on"]).await;
    hall.tamper("DELETE FROM jobs WHERE kind <> 'raids'").await;
    hall.tamper("DELETE FROM outbox").await;
    hall.wait(DAY + 7 * 60 * MINUTE).await;
    for trouble in [Delivery::Closed(Closure::Forbidden), Delivery::Later(None)] {
        settle_next(&hall, trouble).await;
        hall.wait(2 * 60 * MINUTE).await;
    }
    for _ in 0..9 {
        assert!(take(&hall).await.is_empty());
        hall.wait(60 * MINUTE).await;
    }
    assert_eq!(take(&hall).await[0].row.kind, "raid.lobby");
}

#[tokio::test(flavor = "local")]
async fn a_match_whose_message_was_deleted_posts_its_result_anew() {
    let hall = Hall::new().await;
    let challenge = hall.say("Ann", "/match opponent:Bob stake:10").await;
    hall.place.set(Place { message: Some(MessageId(70)), ..hall.place.get() });
    hall.press("Bob", &challenge, "Accept").await;
    hall.wait(2 * MINUTE).await;
    hall.wait(MINUTE).await;
    let edit = take(&hall).await.remove(0);
    settle(&hall, &edit, Delivery::MessageGone).await;
    let [result] = &take(&hall).await[..] else { panic!("there is not exactly one post") };
    assert!(result.row.message_id.is_none() && result.row.id != edit.row.id);
    Seen::of(&result.screen).shows("wins 10 coins");
}

#[tokio::test(flavor = "local")]
async fn settings_name_any_channel_that_has_refused_a_post() {
    let hall = Hall::new().await;
    hall.play("Ann", "/tournament starts_in:1", &["Join"]).await;
    hall.wait(MINUTE).await;
    settle_next(&hall, Delivery::Closed(Closure::Gone)).await;
    hall.place.set(Place { open_channel: Some(ChannelId(41)), ..hall.place.get() });
    hall.say("Mod", "/settings").await.shows("deleted or locked");
}

#[tokio::test(flavor = "local")]
async fn a_round_whose_post_was_dropped_is_shown_by_the_next_press() {
    let hall = Hall::new().await;
    let lobby = hall.play("Ann", "/tournament starts_in:1", &["Join"]).await;
    hall.wait(MINUTE).await;
    hall.posts().await;
    hall.wait(5 * MINUTE).await;
    settle_next(&hall, Delivery::Impossible).await;
    hall.wait(5 * MINUTE).await;
    hall.wait(MINUTE).await;
    hall.posts().await;
    assert!(!hall.press("Ann", &lobby, "Start").await.shows("Semifinals").reply.screen.private);
}

#[tokio::test(flavor = "local")]
async fn many_changes_become_one_edit_and_none_is_missed_while_a_post_is_on_its_way() {
    let hall = Hall::new().await;
    let change = async || {
        hall.grant("Ann", 1).await;
        hall.press_id("Ann", &Refresh { number: 7 }.for_anyone()).await;
    };
    enqueue(&hall, &[7]).await;
    let first = take(&hall).await.remove(0);
    change().await;
    settle(&hall, &first, Delivery::Sent(MessageId(70))).await;

    for coins in ["29", "32"] {
        for _ in 0..3 {
            change().await;
        }
        assert!(take(&hall).await.is_empty());
        hall.wait(10).await;
        let [edit] = &take(&hall).await[..] else { panic!("there is not exactly one edit") };
        assert_eq!(edit.row.message_id, Some(MessageId(70)));
        assert_eq!(edit.screen.footer.to_string(), coins);
        settle(&hall, edit, Delivery::Sent(MessageId(70))).await;
    }

    // A moderator has deleted the message.
    change().await;
    hall.wait(10).await;
    settle_next(&hall, Delivery::MessageGone).await;
    change().await;
    assert_eq!(hall.number("SELECT COUNT(*) FROM outbox").await, 0);
}
