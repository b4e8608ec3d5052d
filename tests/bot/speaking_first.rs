//! These tests let weeks pass on the real binary, and read what it posts on its own.

use std::collections::{BTreeMap, HashSet};
use std::time::Duration;

use futures_util::future::join_all;

use super::kills::UnderFire;
use super::*;

pub async fn set_up(discord: &Discord, server: u64, zone: &str) {
    let setup = Event::with_options(ANN, "setup", json!({ "timezone": zone }));
    let offer = discord.ask(setup.at_home_in(server)).await;
    discord.ask(offer.press(ANN, "Turn it all on").at_home_in(server)).await.shows("all on");
}

pub async fn catch_up(database: &Database, clock: &Clock) {
    let now = clock.now();
    let busy = format!(
        "SELECT (SELECT COUNT(*) FROM jobs WHERE due <= {now})
            + (SELECT COUNT(*) FROM champions WHERE due > 0 AND (not_before <= {now} OR not_before = {now} + 20))
            + COUNT(*) FROM outbox WHERE due <= {now} AND not_before <= {now} OR unsure_since > 0"
    );
    eventually("the bot to catch up", async || database.number(&busy).await == 0).await;
}

/// Returns the time of the next post, or of the next job that is not mere housekeeping.
pub async fn next_event(database: &Database) -> i64 {
    let due = "SELECT MIN(due) FROM
        (SELECT due FROM jobs WHERE thing > 0 UNION ALL SELECT CASE WHEN due > not_before THEN due ELSE not_before END FROM outbox) AS all_due";
    database.number(due).await
}

async fn take_part(discord: &Discord, server: u64, post: &Call, members: std::ops::Range<u64>) {
    for who in members {
        if let Some(press) =
            ["Throw", "Join", "What next?"].iter().find_map(|label| post.try_press(who, label))
        {
            discord.ask(press.at_home_in(server)).await;
        }
    }
}

fn is_a_round(post: &Call) -> bool {
    post.text().contains("Game night ·")
}

#[tokio::test]
#[ignore = "takes long"]
async fn a_month_across_daylight_saving_in_a_busy_a_small_and_a_dead_server() {
    let (discord, _bot, folder) = scene(&[]).await;
    let (database, clock) = (Database::in_folder(folder.path()), Clock::of(folder.path()));
    let start = "2060-03-01T17:00Z".parse::<jiff::Timestamp>().unwrap().as_second();
    clock.set(start);
    let [busy, small, dead, never_set_up] = [11, 12, 13, 14];
    for server in [busy, small, dead] {
        set_up(&discord, server, "New York").await;
    }
    discord.ask(Event::command(BOB, "daily").at_home_in(never_set_up)).await;

    let zone = jiff::tz::TimeZone::get("America/New_York").unwrap();
    let mut hours: BTreeMap<(u64, i8), Vec<i8>> = BTreeMap::new();
    let mut unread: Vec<Call> = Vec::new();
    while clock.now() < start + 30 * DAY {
        catch_up(&database, &clock).await;
        let local = zone.to_datetime(jiff::Timestamp::from_second(clock.now()).unwrap());
        let posts = std::mem::take(&mut discord.state().posts);
        for (server, post) in posts.iter().filter(|(_, post)| !is_a_round(post)) {
            hours.entry((*server, local.day())).or_default().push(local.hour());
            if post.text().contains("day in Duelhall") && clock.now() > start {
                assert_eq!(local.hour(), 9, "{local}");
            }
            if *server == busy {
                take_part(&discord, busy, post, 1000..1005).await;
            } else if *server == small {
                unread.push(post.clone());
            }
        }
        // The three look in on two evenings out of three.
        if local.hour() >= 18 && local.day() % 3 != 0 {
            for post in unread.drain(..) {
                take_part(&discord, small, &post, 2000..2003).await;
            }
        }
        clock.set(next_event(&database).await.max(clock.now()));
    }

    let a_day_in = |server: u64| {
        (1..=30).map(|day| hours.get(&(server, day)).map_or(0, Vec::len)).collect::<Vec<_>>()
    };
    for (name, server) in [("busy", busy), ("small", small), ("dead", dead)] {
        println!("posts a day in the {name} server: {:?}", a_day_in(server));
    }
    assert!(
        hours
            .values()
            .all(|hours| hours.len() <= 8 && hours.iter().all(|hour| (8..22).contains(hour)))
    );
    assert!(a_day_in(busy)[1..].iter().all(|&posts| posts >= 3));
    assert!(a_day_in(small)[20..].iter().sum::<usize>() >= 10);
    assert_eq!(a_day_in(dead)[7..].iter().sum::<usize>(), 0);
    assert_eq!(a_day_in(never_set_up), [0; 30]);
    call(folder.path(), &["audit"]).await.ends(0, "all is in order");
}

/// Lets the days up to the first game night pass, and kills the bot just after each time falls due.
pub async fn a_week_under_fire(mut game: UnderFire) {
    let discord = game.discord.clone();
    set_up(&discord, 2, "UTC").await;
    let night = discord
        .ask(
            Event::press(ANN, "1:setup.schedule:0:0:0:", Some("night/2/1048576"), 64).at_home_in(2),
        )
        .await;
    night.shows("Tuesday at 20:00");
    discord.ask(Event::picking_a_role(ANN, "1:setup.role:0:0:0:", 0)).await.shows("goes to each");

    let mut seen = HashSet::new();
    let mut titles = Vec::new();
    for wait in (0..60).step_by(13).cycle() {
        // A post that was under way at the kill is sent again once its lease has run out.
        game.clock.skip(25);
        catch_up(&game.database, &game.clock).await;
        let posts = std::mem::take(&mut discord.state().posts);
        for (_, post) in
            posts.iter().filter(|(_, post)| seen.insert(post.message["nonce"].to_string()))
        {
            take_part(&discord, 2, post, 1000..1004).await;
            titles.push(post.text());
        }
        if titles.iter().any(|title| title.contains("is the champion")) {
            break;
        }
        game.clock.set(next_event(&game.database).await.max(game.clock.now()));
        tokio::time::sleep(Duration::from_millis(wait)).await;
        game.kill_and_restart().await;
    }

    let count = |words: &str| titles.iter().filter(|title| title.contains(words)).count();
    assert_eq!(
        ["day in Duelhall", "Wild visitor", "You play even if", "is the champion"].map(count),
        [1, 4, 1, 1],
        "{titles:#?}"
    );
    let prizes = "SELECT CAST(SUM(amount) AS BIGINT) FROM ledger WHERE reason = 'game_night'";
    assert_eq!(game.database.number(prizes).await, 60 + 30 + 10 + 10);
    let champion = game.database.number("SELECT champion FROM champions").await;
    let calls: HashSet<String> = discord.state().role_calls.iter().cloned().collect();
    assert_eq!(calls, [format!("PUT /api/v10/guilds/2/members/{champion}/roles/77")].into());
    game.assert_sound().await;
}

#[tokio::test]
#[ignore = "takes long"]
async fn each_scheduled_post_and_prize_happens_once_across_kills() {
    a_week_under_fire(UnderFire::on_sqlite().await).await;
}

#[tokio::test]
async fn a_role_that_has_gained_permissions_is_taken_back_and_not_handed_out() {
    let (discord, _bot, folder) = scene(&[]).await;
    let (database, clock) = (Database::in_folder(folder.path()), Clock::of(folder.path()));
    let pick =
        |permissions| discord.ask(Event::picking_a_role(ANN, "1:setup.role:0:0:0:", permissions));
    pick(2048).await.shows("it has permissions");
    // serenity knows no permission above the 50th bit, such as Pin Messages.
    discord.state().role_permissions = 1 << 51;
    pick(1 << 51).await.shows("it has permissions");
    discord.state().role_permissions = 0;
    // This null is more than serenity can read, so the event has to be salvaged.
    let mut odd = Event::picking_a_role(ANN, "1:setup.role:0:0:0:", 0);
    odd.body["member"]["user"]["avatar_decoration_data"] = json!({ "asset": "a", "sku_id": null });
    odd.body["member"]["roles"] = json!(null);
    discord.ask(odd).await.shows("goes to each");
    play(&discord, BOB, "daily", &[]).await;
    for (champion, permissions) in [(ANN, 0), (BOB, 8)] {
        catch_up(&database, &clock).await;
        discord.state().role_permissions = permissions;
        database
            .run(&format!("UPDATE champions SET champion = {champion}, due = 1, attempts = 0"))
            .await;
    }
    catch_up(&database, &clock).await;
    let expected = ["PUT", "DELETE"]
        .map(|method| format!("{method} /api/v10/guilds/2/members/{ANN}/roles/77"));
    assert_eq!(discord.state().role_calls, expected);
    play(&discord, ANN, "setup", &[]).await.shows("didn't give it out");
}

#[tokio::test]
async fn a_rush_on_a_visitor_is_one_edit_which_outlasts_the_limit_on_late_edits() {
    let (discord, _bot, folder) = scene(&[]).await;
    let (database, clock) = (Database::in_folder(folder.path()), Clock::of(folder.path()));
    set_up(&discord, 2, "UTC").await;
    catch_up(&database, &clock).await;
    clock.skip(9 * HOUR);
    catch_up(&database, &clock).await;
    let (_, visitor) = discord.state().posts.pop().unwrap();

    let throws = (1000..1200).map(|who| discord.ask(visitor.press(who, "Throw").at_home_in(2)));
    assert!(join_all(throws).await.iter().all(Call::is_private));
    assert_eq!(database.number("SELECT COUNT(*) FROM throws").await, 200);
    discord.state().channel_mishaps.insert(2, [Mishap::Error(429, 30_046)].into());
    for _ in 0..2 {
        clock.skip(60);
        catch_up(&database, &clock).await;
    }
    assert_eq!(discord.state().edits.len(), 2);
    discord.state().edits[1].1.shows("Caught by");

    // A moderator deletes the message, and the bot does not post it again.
    discord.state().channel_mishaps.insert(2, [Mishap::Error(404, 10_008)].into());
    for who in [BOB, CAT] {
        let mut throw = visitor.press(who, "Throw").at_home_in(2);
        throw.body["message"]["flags"] = 64.into();
        discord.ask(throw).await;
        clock.skip(60);
        catch_up(&database, &clock).await;
    }
    assert_eq!(discord.state().edits.len(), 3);
    assert_eq!(discord.state().posts.len(), 1);
}

#[tokio::test]
async fn a_long_list_of_pings_is_spread_over_messages_that_discord_takes() {
    let (discord, _bot, folder) = scene(&[("PICTURES", "off")]).await;
    let (database, clock) = (Database::in_folder(folder.path()), Clock::of(folder.path()));
    set_up(&discord, 2, "UTC").await;
    let members = 1 << 62..(1 << 62) + 170_u64;
    let ask = |who| {
        discord.ask(Event::press(who, "1:alert.toggle:0:0:0:visitors", None, 0).at_home_in(2))
    };
    join_all(members.clone().map(ask)).await;
    catch_up(&database, &clock).await;
    clock.skip(9 * HOUR);
    eventually("the welcome, the visitor and two more", async || discord.state().posts.len() == 4)
        .await;
    let mut pinged: Vec<u64> = Vec::new();
    for (_, post) in &discord.state().posts {
        let users = post.message["allowed_mentions"]["users"].as_array().unwrap();
        assert!(users.len() <= 100 && post.message["content"].as_str().unwrap().len() <= 2000);
        pinged.extend(users.iter().map(|id| id.as_str().unwrap().parse::<u64>().unwrap()));
    }
    pinged.sort_unstable();
    assert_eq!(pinged, members.collect::<Vec<u64>>());
}

#[tokio::test]
async fn a_right_click_challenges_a_member_and_the_challenge_is_edited_when_it_expires() {
    let (discord, _bot, folder) = scene(&[]).await;
    let (database, clock) = (Database::in_folder(folder.path()), Clock::of(folder.path()));
    play(&discord, ANN, "duel", &["Slytherin"]).await;
    discord.ask(Event::right_click(BOB, "Profile", ANN)).await.shows("user101");
    discord.ask(Event::right_click(ANN, "Duel", BOB).at_home_in(2)).await.press(BOB, "Accept");
    eventually("its message", async || database.number("SELECT COUNT(*) FROM messages").await == 1)
        .await;
    clock.skip(HOUR);
    catch_up(&database, &clock).await;
    let (_, edit) = discord.state().edits.pop().unwrap();
    assert!(edit.shows("has expired").offers().is_empty());
}

#[tokio::test]
async fn the_host_sees_corrects_and_erases_an_account_while_the_bot_runs() {
    let (discord, _bot, folder) = scene(&[]).await;
    let host = async |args: &[&str]| call(folder.path(), args).await;
    play(&discord, ANN, "daily", &[]).await;
    host(&["grant", "101", "100"]).await.ends(0, "now has 145 coins");
    host(&["grant", "101", "-146"]).await.ends(1, "has only 145 coins");
    host(&["grant", "101", "-45"]).await.ends(0, "now has 100 coins");
    host(&["player", "101"]).await.ends(0, "-45 (host)");
    assert_eq!(coins(&discord, ANN).await, 100);
    host(&["erase", "101"]).await.ends(0, "Erased");
    for tool in ["player", "erase"] {
        host(&[tool, "101"]).await.ends(1, "nobody with the Discord id 101");
    }
    host(&["audit"]).await.ends(0, "0 players");
}

#[tokio::test]
async fn the_role_never_has_two_holders_and_reaches_a_winner_who_comes_back() {
    let (discord, _bot, folder) = scene(&[]).await;
    let (database, clock) = (Database::in_folder(folder.path()), Clock::of(folder.path()));
    set_up(&discord, 2, "UTC").await;
    discord.ask(Event::picking_a_role(ANN, "1:setup.role:0:0:0:", 0)).await;
    play(&discord, BOB, "daily", &[]).await;
    let mishaps = [Mishap::Error(502, 0), Mishap::None, Mishap::Error(404, 10_007)];
    discord.state().role_mishaps = mishaps.into();
    for champion in [ANN, BOB] {
        catch_up(&database, &clock).await;
        database
            .run(&format!("UPDATE champions SET champion = {champion}, due = 1, attempts = 0"))
            .await;
        clock.skip(HOUR);
    }
    for calls in [3, 4] {
        eventually("the calls", async || discord.state().role_calls.len() >= calls).await;
        catch_up(&database, &clock).await;
        clock.skip(HOUR);
    }
    let expected = [("PUT", ANN), ("DELETE", ANN), ("PUT", BOB), ("PUT", BOB)]
        .map(|(method, who)| format!("{method} /api/v10/guilds/2/members/{who}/roles/77"));
    assert_eq!(discord.state().role_calls, expected);
}
