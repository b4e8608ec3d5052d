//! These tests check what happens to posts when channels are slow, hang or refuse them.

use std::ops::RangeInclusive;

use super::*;

/// Lets Ann win last week's cup in these servers. Each server's channel has the server's id.
pub async fn end_cups_in(folder: &Path, servers: RangeInclusive<u64>) {
    let last_week = (OPENING_DAY / 86_400 + 3) / 7 - 1;
    let mut script = "BEGIN IMMEDIATE;".to_owned();
    for id in servers {
        script += &format!(
            "INSERT INTO memberships (player_id, server_id, last_day) VALUES ({ANN}, {id}, 1);
            INSERT INTO cup_points (player_id, server_id, week, house, points)
                VALUES ({ANN}, {id}, {last_week}, 'slytherin', 9);
            INSERT INTO cup_weeks (server_id, week, channel_id) VALUES ({id}, {last_week}, {id});
            INSERT INTO jobs (kind, thing, due, attempts) VALUES ('cup.award', {id}, 1, 0);"
        );
    }
    Database::in_folder(folder).run(&(script + "COMMIT")).await;
}

fn attempts(discord: &Discord, channel: u64) -> Vec<Call> {
    let posts = &discord.state().posts;
    posts.iter().filter(|(to, _)| *to == channel).map(|(_, call)| call.clone()).collect()
}

#[tokio::test]
async fn a_channel_in_slow_mode_and_one_that_hangs_hold_up_no_other() {
    let (discord, _bot, folder) = scene(&[]).await;
    play(&discord, ANN, "daily", &[]).await;
    discord.state().channel_mishaps.insert(10, [Mishap::RateLimited(3600.0)].into());
    discord.state().channel_mishaps.insert(11, [Mishap::Hang].into());
    end_cups_in(folder.path(), 10..=11).await;
    eventually("both attempts", async || discord.state().posts.len() == 2).await;

    end_cups_in(folder.path(), 12..=12).await;
    eventually("the third post", async || attempts(&discord, 12).len() == 1).await;
    let database = Database::in_folder(folder.path());
    let waiting = format!("SELECT COUNT(*) FROM outbox WHERE not_before <> {OPENING_DAY} + 20");
    eventually("both to be put off", async || database.number(&waiting).await == 2).await;
    Clock::of(folder.path()).skip(60);
    eventually("a second attempt", async || attempts(&discord, 11).len() == 2).await;
    assert_eq!(attempts(&discord, 10).len(), 1);
}

#[tokio::test]
async fn a_cups_result_outlasts_ten_minutes_of_outage_and_a_403_that_is_not_about_permissions() {
    let (discord, _bot, folder) = scene(&[]).await;
    play(&discord, ANN, "daily", &[]).await;
    let mishaps = [Mishap::Error(503, 0), Mishap::Error(403, 40_333), Mishap::Error(503, 0)];
    discord.state().channel_mishaps.insert(10, mishaps.into());
    end_cups_in(folder.path(), 10..=10).await;

    let database = Database::in_folder(folder.path());
    for attempt in 1..=3 {
        let put_off = format!(
            "SELECT COUNT(*) FROM outbox WHERE attempts = {attempt} AND unsure_since IS NULL"
        );
        eventually("the attempt", async || database.number(&put_off).await == 1).await;
        Clock::of(folder.path()).skip(200);
    }
    let posted = "SELECT COUNT(*) FROM messages";
    eventually("the post", async || database.number(posted).await == 1).await;
    assert_eq!(attempts(&discord, 10).len(), 4);
}

#[tokio::test]
async fn a_post_that_discord_objects_to_comes_without_its_picture_and_then_as_bare_text() {
    let (discord, _bot, folder) = scene(&[]).await;
    play(&discord, ANN, "daily", &[]).await;
    discord.state().channel_mishaps.insert(10, [Mishap::Error(400, 50_035); 2].into());
    end_cups_in(folder.path(), 10..=10).await;
    eventually("three attempts", async || attempts(&discord, 10).len() == 3).await;

    let [whole, without_files, bare] = &attempts(&discord, 10)[..] else { unreachable!() };
    assert_eq!(whole.files.len(), 1);
    assert_eq!(without_files.files.len(), 0);
    without_files.shows("wins the cup");
    assert!(bare.message["content"].as_str().unwrap().contains("wins the cup"));
    assert_eq!(bare.message["embeds"], json!([]));
}

#[tokio::test]
async fn in_a_thread_only_the_permission_for_threads_counts() {
    const VIEW_EMBED_ATTACH: u64 = 1 << 10 | 1 << 14 | 1 << 15;
    let (discord, _bot, folder) = scene(&[]).await;
    let database = Database::in_folder(folder.path());
    for (permission, with_a_channel) in [(1_u64 << 11, 0), (1 << 38, 1)] {
        let mut open = Event::command(ANN, "tournament");
        open.body["app_permissions"] = (VIEW_EMBED_ATTACH | permission).to_string().into();
        open.body["channel"] = json!({ "id": "4", "type": 11 });
        discord.ask(open).await;
        let channels = "SELECT COUNT(channel_id) FROM tournaments";
        assert_eq!(database.number(channels).await, with_a_channel);
    }
}

#[tokio::test]
async fn a_post_whose_embed_was_dropped_gets_its_words_as_plain_text() {
    let (discord, _bot, _folder) = scene(&[]).await;
    discord.state().drops_embeds = true;
    speaking_first::set_up(&discord, 2, "UTC").await;
    eventually("the edit", async || !discord.state().edits.is_empty()).await;
    let state = discord.state();
    let words = state.edits[0].1.message["content"].as_str().unwrap();
    assert!(words.contains(state.posts[0].1.message["embeds"][0]["description"].as_str().unwrap()));
    assert!(state.edits[0].1.message["components"].is_null(), "its buttons stay");
}

#[tokio::test]
async fn after_a_502_and_an_outage_a_post_is_sent_again_only_if_the_channel_is_seen_to_lack_it() {
    let (discord, _bot, folder) = scene(&[]).await;
    let database = Database::in_folder(folder.path());
    play(&discord, ANN, "daily", &[]).await;
    for (channel, is_there, can_see, expected) in
        [(10, true, true, 1), (11, false, true, 2), (12, false, false, 1)]
    {
        discord.state().channel_mishaps.insert(channel, [Mishap::Error(502, 0)].into());
        end_cups_in(folder.path(), channel..=channel).await;
        let now = Clock::of(folder.path()).now();
        let put_off = format!("SELECT COUNT(*) FROM outbox WHERE not_before = {now} + 2");
        eventually("the 502", async || database.number(&put_off).await == 1).await;
        let embeds = if is_there {
            attempts(&discord, channel)[0].message["embeds"].clone()
        } else {
            json!([])
        };
        let id = (((now - 1_420_070_400) * 1000) << 22).to_string();
        let latest = json!({ "id": id, "author": user(1), "embeds": embeds });
        discord.state().history = if can_see { vec![latest] } else { Vec::new() };
        Clock::of(folder.path()).skip(300);
        eventually("a decision", async || {
            database.number("SELECT COUNT(*) FROM outbox").await == 0
        })
        .await;
        assert_eq!(attempts(&discord, channel).len(), expected);
    }
}
