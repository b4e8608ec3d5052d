use futures_util::future::join_all;

use super::*;
use crate::calendar::Time;
use crate::chat::Place;
use crate::dice::{ChaCha, Dice, Seed};
use crate::ids::MessageId;

const PRIZES: &str = "SELECT SUM(amount) FROM ledger WHERE reason = 'raid'";
const FRONTS: [&str; 3] = ["Gate", "Beast", "Tower"];

fn member(number: usize) -> String {
    format!("M{number}")
}

/// Opens a raid whose keep is built for one member, and lets so many join that they win.
async fn sure_win(hall: &Hall, members: usize) -> Seen {
    let lobby = hall.say("Ann", "/raid").await;
    for number in 0..members {
        hall.press(&member(number), &lobby, FRONTS[[2, 0, 2, 1, 2][number % 5]]).await;
    }
    lobby
}

async fn strength_of(hall: &Hall, warrior: &str) -> i64 {
    hall.number(&format!("SELECT strength FROM warriors WHERE name = '{warrior}'")).await
}

async fn send_a_warrior(hall: &Hall, who: &str, lobby: &Seen) {
    hall.play(who, &format!("/warrior create name:{who}son weapon:Axe strength:47"), &[]).await;
    let orders = hall.press(who, lobby, "Gate").await;
    orders.shows("everyone can see his strength").lacks("47");
    hall.press(who, &orders, "strength 47").await.shows(&format!("{who}son, with strength 47"));
}

#[tokio::test(flavor = "local")]
async fn a_first_command_joins_with_one_press_which_moves_the_chance_on_the_public_message() {
    let hall = Hall::new().await;
    let lobby = hall.say("Ann", "/raid").await;
    assert!(
        lobby.shows("Grumbold").shows("any one front").lacks("%").offer("Attack now").is_none()
    );
    let joined = hall.press_id("Bob", &lobby.highlighted()).await;
    assert!(
        joined.public_text().contains("Chance to win: ") && joined.public_text().contains("Bob ")
    );
    joined.aside().shows("(borrowed)");
    hall.press("Bob", &lobby, "Tower").await.shows("Bob joins the Tower");
    hall.press_id("Bob", &lobby.highlighted()).await.shows("You're at the Tower");
    assert_eq!(hall.number("SELECT COUNT(*) FROM raiders").await, 1);
    let fights = "SELECT SUM(times) FROM stats WHERE name IN ('clash', 'match', 'duel')";
    assert_eq!(hall.number(fights).await, 1);
    hall.say("Cat", "/raid starts_in:5").await.shows("Bob joins").shows("kept its time");

    hall.let_manage(false);
    let offer = hall.say("Ann", "/raid").await;
    hall.refuses("Bob", offer.pressing("Attack now"), "Only a manager or").await;
    let story = hall.press("Ann", &offer, "Attack now").await;
    assert!(story.reply.screen.suspense.is_some() && story.card().contains("Grumbold"));
    let part = hall.press("Bob", &story, "My part").await;
    hall.press("Bob", part.shows("Wendel casts"), "Verify").await.shows("same");
    hall.say("Bob", "/replay").await.shows("turning point").shows("Wendel casts");
    hall.press("Cat", &story, "My part").await.shows("You weren't in this raid");
    hall.assert_sound().await;
}

async fn gain_of(hall: &Hall, who: &str) -> i64 {
    hall.number(&format!(
        "SELECT chance_after - chance_before FROM raiders WHERE player_id = {}",
        Hall::id(who).0
    ))
    .await
}

/// Members join, move at random and follow the highlight, against each villain and with a scout's report.
#[tokio::test(flavor = "local")]
async fn the_highlighted_button_never_lowers_a_raids_chance() {
    let dice = &mut ChaCha::new(Seed::from_number(1));
    let mut improvements = 0;
    for villain in 0..12 {
        let hall = Hall::new().await;
        let campaign = format!(
            r#"{{"wins":{villain},"losses":0,"all_three":0,"setbacks":0,"raids_this_campaign":0,"turnouts":[{}]}}"#,
            2 + villain / 2
        );
        hall.tamper(&format!("INSERT INTO campaigns VALUES (1, NULL, '{campaign}', 0)")).await;
        hall.say("M0", "/daily").await;
        stock_the_ranch(&hall, "M0", 1).await;
        let lobby = hall.say("Ann", "/raid").await;
        let mut screens = vec![lobby.clone(); 6];
        for step in 0..60 {
            if step == 30 {
                hall.wait(13 * HOUR).await;
                hall.say("Ann", "/raid").await.shows("scout is back");
            }
            let number = dice.index(screens.len());
            let who = &member(number);
            if dice.chance(1, 3) {
                let fronts: Vec<ButtonId> =
                    FRONTS.iter().filter_map(|front| lobby.offer(front)).collect();
                screens[number] =
                    hall.press_id(who, &fronts[dice.index(fronts.len())]).await.aside();
                continue;
            }
            // The screen may be out of date, since others have moved meanwhile.
            let next = screens[number].highlighted();
            let steps = "SELECT MAX(step) FROM raiders";
            let before = hall.number(steps).await;
            let seen = hall.press_id(who, &next).await;
            if hall.number(steps).await != before {
                assert!(gain_of(&hall, who).await >= 0, "{villain}: {}", seen.text());
                improvements += i32::from(next.action == "raid.improve");
            }
            screens[number] = lobby.clone();
        }
        hall.wait(DAY).await;
        hall.play("M1", "/replay", &["Verify"]).await.shows("same");
        hall.assert_sound().await;
    }
    assert!(improvements > 12);
}

#[tokio::test(flavor = "local")]
async fn a_win_pays_once_a_day_for_a_server_and_once_for_a_member() {
    let hall = Hall::new().await;
    sure_win(&hall, 25).await;
    let story = attack_now(&hall, "Ann").await;
    story.shows("gets 40 coins").shows("next villain is Vespera");
    hall.wait(1).await;
    assert_eq!(hall.number(PRIZES).await, 25 * 40);
    assert_eq!(hall.number("SELECT COUNT(*) FROM cup_points").await, 25);
    as_a_regular(&hall, "M0").await;
    hall.play("M0", "/play", &["Throw at the beast"]).await;
    hall.refuses("M0", story.pressing("Throw"), "no throw left").await;
    hall.refuses("Ann", story.pressing("Throw"), "Only the members").await;

    sure_win(&hall, 25).await.shows("Vespera");
    assert!(hall.say("Ann", "/raid").await.offer("Attack now").is_none());
    hall.go_to(Some(2));
    sure_win(&hall, 26).await;
    let elsewhere = attack_now(&hall, "Ann").await;
    hall.refuses("M1", story.pressing("Throw"), "raid is over").await;
    hall.wait(1).await;
    hall.refuses("M1", elsewhere.pressing("Throw"), "no throw left").await;
    assert_eq!(hall.number(PRIZES).await, 26 * 40);
    hall.play("Ann", "/help topic:raids", &["Campaign"]).await.shows("Raids won: 1");
    hall.assert_sound().await;
}

#[tokio::test(flavor = "local")]
async fn an_early_start_waits_for_most_of_the_expected_raiders_and_an_empty_raid_changes_nothing() {
    let hall = Hall::new().await;
    sure_win(&hall, 25).await;
    attack_now(&hall, "Ann").await;
    hall.say("Ann", "/raid starts_in:1").await.shows("this is tomorrow's");
    hall.wait(2 * DAY).await;
    let lobby = hall.say("Ann", "/raid starts_in:1").await;
    lobby.shows("about 25 raiders").shows("if 25 have joined");
    for number in 0..12 {
        hall.press(&member(number), &lobby, "Gate").await;
    }
    hall.wait(2 * MINUTE).await;
    assert!(
        hall.say("Ann", "/raid")
            .await
            .shows("12 of 25")
            .lacks(" if ")
            .offer("Attack now")
            .is_none()
    );
    hall.press(&member(12), &lobby, "Tower").await;
    // Most have joined now, but an attack would be hopeless.
    assert!(hall.say("Ann", "/raid").await.offer("Attack now").is_none());
    let mut raiders = 13;
    while hall.say("Ann", "/raid").await.offer("Attack now").is_none() {
        hall.press(&member(raiders), &lobby, "Join the raid").await;
        raiders += 1;
    }
    assert!(raiders <= 25);
    attack_now(&hall, "Ann").await.shows("Your chance was");
    hall.wait(DAY).await;
    hall.say("Ann", "/raid").await.shows("about 25 raiders");
}

#[tokio::test(flavor = "local")]
async fn a_member_who_began_the_raids_alone_cannot_keep_them_once_others_play() {
    let hall = Hall::new().await;
    hall.play("Troll", "/raid", &["Join the raid"]).await;
    attack_now(&hall, "Troll").await;
    for number in 0..8 {
        hall.say(&member(number), "/daily").await;
    }
    hall.wait(DAY).await;
    hall.play("Troll", "/raid starts_in:1", &["Join the raid"]).await;
    hall.wait(HOUR).await;
    let lobby = hall.say("Troll", "/raid").await;
    assert!(lobby.shows("1 of 3").lacks("scout").offer("Attack now").is_none());
}

#[tokio::test(flavor = "local")]
async fn leaving_a_raid_and_joining_again_counts_for_no_second_quest() {
    let hall = Hall::new().await;
    let lobby = hall.say("Ann", "/raid").await;
    let orders = hall.press("Ann", &lobby, "Gate").await;
    hall.press("Ann", &orders, "Leave").await;
    hall.press("Ann", &lobby, "Tower").await;
    assert_eq!(hall.stats("Ann", "duel").await, 0);
}

#[tokio::test(flavor = "local")]
async fn one_spiteful_member_cannot_use_up_the_raid_shrink_the_keep_or_draw_another_beast() {
    let hall = Hall::new().await;
    hall.let_manage(false);
    let mut beasts = std::collections::BTreeSet::new();
    for _ in 0..8 {
        for number in 0..10 {
            hall.say(&member(number), "/daily").await;
        }
        let lobby = hall.say("Troll", "/raid starts_in:1").await;
        let orders = hall
            .press("Troll", lobby.shows("Grumbold").shows("about 6 raiders"), "Beast")
            .await
            .aside();
        beasts
            .insert(orders.text().lines().find(|line| line.contains(" HP. ")).unwrap().to_owned());
        let attack = ButtonId { action: "raid.attack".into(), ..lobby.highlighted() };
        hall.refuses("Troll", Hall::pressing(attack), "3 more raiders").await;
        // The troll cannot win, so that the villain stays the same.
        hall.tamper("UPDATE raids SET plan = REPLACE(plan, '\"shares\":[', '\"shares\":[99') WHERE stage = 'open'").await;
        hall.press("Troll", &lobby, "Gate").await;
        hall.wait(2 * MINUTE).await;
        hall.wait(DAY).await;
    }
    assert_eq!(beasts.len(), 1);
    assert_eq!(hall.number("SELECT last_day FROM campaigns").await, 0);
}

#[tokio::test(flavor = "local")]
async fn a_loss_with_too_few_raiders_leaves_them_the_days_prize() {
    let hall = Hall::new().await;
    for number in 0..10 {
        hall.say(&member(number), "/daily").await;
    }
    hall.play("M0", "/raid", &["Gate"]).await;
    hall.tamper("UPDATE raids SET plan = REPLACE(plan, '\"shares\":[', '\"shares\":[99')").await;
    hall.wait(DAY).await;
    hall.say("M0", "/daily").await.shows("held out against your raid");

    sure_win(&hall, 40).await;
    attack_now(&hall, "Ann").await.shows("coins");
    hall.wait(1).await;
    assert_eq!(hall.number("SELECT COUNT(*) FROM ledger WHERE reason = 'raid'").await, 40);
}

#[tokio::test(flavor = "local")]
async fn a_members_raid_that_becomes_the_scheduled_one_is_no_longer_theirs_to_start() {
    let hall = Hall::new().await;
    set_up(&hall).await;
    hall.wait(DAY).await;
    hall.let_manage(false);
    let orders = hall.play("Troll", "/raid starts_in:2880", &["Gate"]).await;
    wait_for_post(&hall, "Raid: Grumbold").await.shows("Troll");
    hall.refuses("Troll", orders.pressing("Attack now"), "Only a manager").await;
}

#[tokio::test(flavor = "local")]
async fn a_press_after_the_deadline_fights_the_raid_alone_in_a_direct_message() {
    let hall = Hall::new().await;
    hall.go_to(None);
    hall.place.set(Place { open_channel: None, ..hall.place.get() });
    let lobby = hall.say("Ann", "/raid").await;
    hall.press("Ann", &lobby, "Beast").await;
    hall.say("Bob", "/raid").await.lacks("Ann");
    hall.now.set(Time(hall.now.get().0 + DAY));
    hall.press("Ann", &lobby, "Gate").await.shows("Your chance was");
    assert_eq!(hall.number("SELECT COUNT(*) FROM raiders WHERE front = 'beast'").await, 1);
    hall.play("Ann", "/privacy delete", &["Delete everything"]).await;
    assert_eq!(hall.number("SELECT COUNT(*) FROM raids").await, 1);
    hall.wait(DAY).await;
    assert!(hall.posts().await.is_empty());
    hall.assert_sound().await;
}

#[tokio::test(flavor = "local")]
async fn a_warrior_really_fights_unless_he_has_changed_since_he_was_sent() {
    let hall = Hall::new().await;
    let lobby = hall.say("Ann", "/raid").await;
    for who in ["Ann", "Bob", "Cat"] {
        send_a_warrior(&hall, who, &lobby).await;
    }
    hall.play("Bob", "/warrior bury warrior:Bobson", &[]).await;
    hall.play("Cat", "/warrior create name:Imp weapon:Pin strength:4", &[]).await;
    hall.play("Cat", "/battle warrior:Catson against:Imp", &[]).await.shows("borrowed warrior");
    hall.press_id("Bob", &lobby.highlighted()).await.shows("Your side has ");
    hall.tamper("UPDATE raids SET plan = REPLACE(plan, '\"shares\":[', '\"shares\":[99')").await;

    let story = attack_now(&hall, "Ann").await;
    let everyone = hall.press("Dan", &story, "Everyone").await;
    everyone.shows("Ann: fought with strength 47").shows("Cat: fought with strength 25");
    everyone.shows("Bob: fought with strength 25");
    assert_eq!([strength_of(&hall, "Annson").await, strength_of(&hall, "Catson").await], [0, 43]);
    story.shows("Annson fell at the Gate");

    hall.assert_sound().await;
}

#[tokio::test(flavor = "local")]
async fn a_pokemon_or_a_wizard_fights_as_it_was_when_it_was_sent() {
    let hall = Hall::new().await;
    let lobby = hall.say("Ann", "/raid").await;
    stock_the_ranch(&hall, "Ann", 1).await;
    let orders = hall.press("Ann", &lobby, "Beast").await;
    hall.press("Ann", &orders, "Send Oddish").await.shows("sending Oddish");
    hall.refuses(
        "Ann",
        Hall::pressing(
            ButtonId { action: "raid.send".into(), step: 1, ..lobby.highlighted() }.with_arg(7),
        ),
        "any more",
    )
    .await;
    hall.tamper("DELETE FROM ranch").await;
    hall.tamper("DELETE FROM ranches").await;

    hall.play("Bob", "/wizard champion name:Merlin", &[]).await;
    let orders = hall.press("Bob", &lobby, "Tower").await;
    let unearned = orders.button("9 attack").with_arg("9.comet");
    hall.refuses("Bob", Hall::pressing(unearned), "any more").await;
    hall.press("Bob", &orders, "9 attack").await.shows("sending Merlin");
    hall.play("Bob", "/wizard champion", &["2 attack"]).await;

    let story = attack_now(&hall, "Ann").await;
    hall.press("Ann", &story, "My part").await.shows("Oddish hits");
    hall.press("Bob", &story, "My part").await.shows("Merlin").shows("9 attack");
    hall.assert_sound().await;
}

#[tokio::test(flavor = "local")]
async fn raiders_who_are_blocked_hidden_or_erased_are_not_named_and_strand_nothing() {
    let hall = Hall::new().await;
    sure_win(&hall, 25).await;
    hall.play("Mod", "/moderate block member:M24", &[]).await;
    hall.play("M23", "/privacy delete", &["Delete everything"]).await;
    hall.play("M22", "/preferences public_profile:false", &[]).await;
    hall.say("Ann", "/raid").await.shows("Somebody joins").lacks("M24").lacks("M23").lacks("M22");
    let export = hall.say("Ann", "/privacy export").await.reply.screen.file.unwrap().bytes;
    let export = String::from_utf8(export).unwrap();
    assert!(export.contains("shares") && !export.contains("seed"));

    // These two leave between the attack and their turn to be paid.
    let story = attack_now(&hall, "Ann").await;
    hall.play("Mod", "/moderate block member:M21", &[]).await;
    hall.play("M20", "/privacy delete", &["Delete everything"]).await;
    hall.wait(1).await;
    let everyone = hall.press("Ann", &story, "Everyone").await;
    everyone.shows("M19").lacks("M20").lacks("M21").lacks("M22");
    let hidden = hall.number("SELECT id FROM fights WHERE first_name = 'M22'").await;
    hall.say("Ann", &format!("/replay fight:{hidden}")).await.lacks("M22");
    assert_eq!(hall.number(PRIZES).await, 22 * 40);
    hall.assert_sound().await;
}

#[tokio::test(flavor = "local")]
async fn a_server_that_is_set_up_is_invited_twice_a_week_and_hears_the_story_after_its_animation() {
    let hall = Hall::new().await;
    set_up(&hall).await;
    let lobby = wait_for_post(&hall, "Raid: Grumbold").await;
    assert_eq!((hall.now.get().utc_day().weekday(), hall.now.get().0 % DAY / HOUR), (1, 19));
    wait_for_post(&hall, "day in").await.shows("Raid against Grumbold: ");
    as_a_regular(&hall, "Ann").await;
    hall.let_manage(false);
    hall.play("Ann", "/play", &["Join the raid"]).await;
    hall.say("Ann", "/play").await.lacks("The raid against");

    wait_for_post(&hall, "The horn sounds").await.lacks("Gate:");
    hall.wait(10).await;
    let edits = hall.posts().await;
    edits.iter().find(|edit| edit.text().contains("Your chance was")).unwrap().shows("Tower");
    hall.press("Bob", &lobby, "Gate").await.shows("Your chance was");
    wait_for_post(&hall, "day in").await.shows("Yesterday's raid against Grumbold");
    wait_for_post(&hall, "Raid: ").await;
    assert_eq!(hall.now.get().utc_day().weekday(), 5);
}

#[tokio::test(flavor = "local")]
async fn the_morning_post_tells_of_the_later_of_two_raids_on_one_day() {
    let hall = Hall::new().await;
    set_up(&hall).await;
    sure_win(&hall, 25).await;
    attack_now(&hall, "Ann").await;
    // This leaves the day open, as a loss with too few raiders does.
    hall.tamper("UPDATE campaigns SET last_day = 0").await;
    hall.wait(HOUR).await;
    sure_win(&hall, 25).await;
    attack_now(&hall, "Ann").await;
    wait_for_post(&hall, "day in").await.shows("Yesterday's raid against Vespera");
}

#[tokio::test(flavor = "local")]
async fn a_server_that_was_never_set_up_only_sees_its_lobby_turn_into_the_story() {
    let hall = Hall::new().await;
    hall.place.set(Place { message: Some(MessageId(5)), ..hall.place.get() });
    hall.play("Ann", "/raid", &["Gate"]).await;
    hall.wait(DAY).await;
    hall.wait(MINUTE).await;
    assert_eq!(hall.number("SELECT COUNT(*) FROM outbox WHERE message_id IS NULL").await, 0);
    hall.posts().await[0].shows("Your chance was");
}

#[tokio::test(flavor = "local")]
#[ignore = "takes long"]
async fn members_who_press_at_once_each_get_one_place_up_to_the_limit() {
    let hall = Hall::on_disk().await;
    let lobby = hall.say("Ann", "/raid").await;
    let members: Vec<(String, ButtonId)> =
        (0..303).map(|number| (member(number), lobby.button(FRONTS[number % 3]))).collect();
    let presses = members.iter().chain(&members[..100]).map(|(who, id)| hall.press_id(who, id));
    join_all(presses).await;
    assert_eq!(hall.number("SELECT COUNT(*) FROM raiders").await, 300);
    hall.refuses("Ann", lobby.pressing("Gate"), "300 raiders").await;
    hall.wait(DAY).await;
    assert_eq!(hall.number(PRIZES).await, 300 * 40);
}

#[tokio::test(flavor = "local")]
async fn the_audit_finds_a_raid_that_is_stuck_or_has_paid_twice() {
    let hall = Hall::new().await;
    sure_win(&hall, 25).await;
    attack_now(&hall, "Ann").await;
    hall.say("Ann", "/raid").await;
    hall.tamper("DELETE FROM jobs WHERE kind LIKE 'raid.%'").await;
    hall.tamper("UPDATE ledger SET reason = 'raid' WHERE reason = 'welcome'").await;
    let breaches = hall.breaches().await.join("\n");
    for fault in ["ever start raid", "ever pay the raiders", "two raids in one day"] {
        assert!(breaches.contains(fault), "{breaches}");
    }
}

#[tokio::test(flavor = "local")]
async fn the_audit_passes_once_two_winners_of_a_raid_have_left() {
    let hall = Hall::new().await;
    sure_win(&hall, 8).await;
    attack_now(&hall, "Ann").await;
    for who in [member(1), member(2)] {
        hall.play(&who, "/privacy delete", &["Delete everything"]).await;
    }
    let orphans = "SELECT COUNT(*) FROM ledger WHERE reason = 'raid' AND player_id IS NULL";
    assert_eq!(hall.number(orphans).await, 2);
    hall.assert_sound().await;
}
