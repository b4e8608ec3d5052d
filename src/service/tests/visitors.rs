use futures_util::future::join_all;

use super::*;

#[tokio::test(flavor = "local")]
async fn two_hundred_members_each_get_one_throw_and_the_message_one_edit() {
    let hall = Hall::on_disk().await;
    set_up(&hall).await;
    let throw = wait_for_post(&hall, "Wild visitor").await.button("Throw");
    let members: Vec<String> = (0..200).map(|number| format!("M{number}")).collect();
    let twice = members.iter().chain(&members);
    let answers = join_all(twice.map(|who| hall.press_id(who, &throw))).await;
    assert_eq!(answers.iter().filter(|answer| !answer.is_refusal).count(), 200);
    assert!(answers.iter().all(|answer| answer.public_text().is_empty()));
    let caught = hall.number("SELECT COUNT(*) FROM ranch").await;
    assert!((80..180).contains(&caught), "{caught}");

    hall.wait(MINUTE).await;
    let edits = hall.posts().await;
    assert_eq!(edits.len(), 1);
    edits[0]
        .shows(&format!("{} others", caught - 8))
        .shows(&format!("Missed throws: {}", 200 - caught));
    hall.assert_sound().await;
}

#[tokio::test(flavor = "local")]
async fn a_visitor_can_be_reached_without_its_message_and_leaves_even_if_no_job_ran() {
    let hall = Hall::new().await;
    set_up(&hall).await;
    let post = wait_for_post(&hall, "Wild visitor").await;
    hall.let_manage(false);
    as_a_regular(&hall, "Ann").await;
    let waiting = hall.say("Ann", "/play").await;
    assert_eq!(waiting.highlighted(), post.button("Throw"));
    hall.press("Ann", &waiting, "Throw").await;
    hall.say("Ann", "/play").await.lacks("is visiting");
    hall.go_to(Some(2));
    assert!(hall.press("Bob", &post, "Throw").await.is_refusal);
    hall.go_to(Some(1));
    hall.now.set(crate::calendar::Time(hall.now.get().0 + 6 * HOUR));
    hall.refuses("Bob", post.pressing("Throw"), "moved on").await;
}

#[tokio::test(flavor = "local")]
async fn a_gift_names_its_giver_and_nobody_catches_more_than_three_a_day() {
    let hall = Hall::new().await;
    hall.grant("Ann", 10_000).await;
    for server in 1..=12 {
        hall.go_to(Some(server));
        let gift = hall.play("Ann", "/shop", &["Supplies", "Rare visitor", "Buy"]).await.aside();
        hall.press("Bob", gift.shows("A gift from Ann").shows("Rare"), "Throw").await;
    }
    assert_eq!(hall.number("SELECT COUNT(*) FROM ranch").await, 3);

    let gift = hall.play("Ann", "/shop", &["Supplies", "Rare visitor", "Buy"]).await.aside();
    hall.refuses("Bob", gift.pressing("Throw"), "3 visitors today").await;
    let counter = hall.play("Ann", "/shop", &["Supplies", "Rare visitor"]).await;
    hall.refuses("Ann", counter.pressing("Buy"), "haven't paid").await;

    hall.wait(MINUTE).await;
    hall.posts().await;
    hall.press("Cat", &gift, "Throw").await;
    hall.wait(MINUTE).await;
    assert_eq!(hall.posts().await.len(), 1);
    hall.assert_sound().await;
}

#[tokio::test(flavor = "local")]
async fn a_caught_visitor_joins_a_party_that_has_room_at_once_or_later_from_the_ranch() {
    let hall = Hall::new().await;
    set_up(&hall).await;
    let post = wait_for_post(&hall, "Wild visitor").await;
    let mut ways = std::collections::BTreeSet::new();
    for number in 0..12 {
        let (who, has_a_party) = (&format!("M{number}"), number % 2 == 0);
        if has_a_party {
            hall.play(who, "/party", &["Squirtle"]).await;
        }
        if !hall.press(who, &post, "Throw").await.text().contains("You caught") {
            continue;
        }
        if !has_a_party {
            hall.play(who, "/party", &["Squirtle"]).await;
            let ranch = hall.say(who, "/ranch").await;
            let (_, inspect) =
                ranch.offers().into_iter().find(|(_, id)| id.action == "ranch.show").unwrap();
            let details = hall.press_id(who, &inspect).await;
            hall.press(who, &details, "Add to my party").await;
            assert!(hall.press(who, &details, "Add to my party").await.is_refusal);
        }
        hall.say(who, "/party").await.shows("party (2");
        ways.insert(has_a_party);
    }
    assert_eq!(ways.len(), 2);
    hall.assert_sound().await;
}
