//! These tests cover animations, and the pictures that the bot downloads.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect};

use super::*;

const ANIMATED: [(&str, &str); 1] = [("PICTURES", "animated")];

async fn challenge(discord: &Discord) -> Call {
    play(discord, ANN, "duel", &["Slytherin"]).await;
    discord.ask(Event::with_options(ANN, "duel", json!({ "opponent": user(BOB) }))).await
}

#[tokio::test]
async fn a_duel_between_members_is_watched_before_it_is_told_and_survives_a_deleted_message() {
    let (discord, bot, _folder) = scene(&ANIMATED).await;
    let deleted = Mishap::Error(404, 10008);
    let mishaps = [Mishap::None, Mishap::None, deleted, deleted];
    let mut duel = discord.send(challenge(&discord).await.press(BOB, "Accept").meeting(&mishaps));
    let first = duel.answer().await;
    assert!(first.files[0].starts_with(b"GIF89a") && first.files[0].len() < 400_000);
    assert!(!first.message.to_string().contains("wins"));
    let mut last = duel.next().await;
    while last.route != Route::FollowUp {
        last = duel.next().await;
    }
    assert!(last.shows("wins the duel").try_press(BOB, "Rematch").is_some());
    assert_eq!(last.files, first.files);
    bot.stop().await;
}

#[tokio::test]
async fn a_result_is_still_told_if_the_bot_dies_during_the_animation() {
    let (discord, bot, folder) = scene(&ANIMATED).await;
    discord.ask(challenge(&discord).await.press(BOB, "Accept").where_the_bot_may_post()).await;
    drop(bot);
    Clock::of(folder.path()).skip(30);
    let bot = Bot::start(&discord, &mut duelhall(folder.path())).await;
    eventually("the result", async || {
        let state = discord.state();
        state.edits.iter().chain(&state.posts).any(|(_, call)| {
            call.text().contains("wins the duel") && call.try_press(BOB, "Rematch").is_some()
        })
    })
    .await;
    bot.stop().await;
}

#[tokio::test]
async fn a_picture_that_has_not_changed_is_uploaded_again_only_if_discord_has_lost_it() {
    let (discord, bot, _folder) = scene(&[]).await;
    let starters = play(&discord, BOB, "party", &[]).await;
    discord.ask(starters.press(BOB, "Squirtle")).await;
    // The starter's button is out of date now, so it shows the map each time.
    let map = discord.ask(starters.press(BOB, "Squirtle")).await;
    let press_again = || {
        let mut press = starters.press(BOB, "Squirtle");
        press.body["message"] = map.as_stored();
        press
    };
    let kept = discord.ask(press_again()).await;
    assert!(kept.files.is_empty() && kept.message.get("attachments").is_none());
    assert_eq!(kept.message["embeds"][0]["image"], map.message["embeds"][0]["image"]);

    discord.state().drops_kept_pictures = true;
    let mut lost = discord.send(press_again());
    assert!(lost.next().await.files.is_empty());
    let mended = lost.next().await;
    assert_eq!((mended.route, &mended.files), (Route::Edit, &map.files));
    bot.stop().await;
}

type Requests = Arc<Mutex<HashMap<String, usize>>>;

/// Serves a picture of one color under `good`, and something useless under every other name.
async fn serve_pictures(requests: Requests) -> String {
    let answer = async |State(requests): State<Requests>,
                        Path((kind, file)): Path<(String, String)>| {
        *requests.lock().unwrap().entry(format!("{kind}/{file}")).or_default() += 1;
        let asked: usize = requests.lock().unwrap().values().sum();
        let png = |side: u32| {
            let mut bytes = std::io::Cursor::new(Vec::new());
            let picture = image::RgbImage::from_pixel(side, side, image::Rgb([200, 0, 200]));
            picture.write_to(&mut bytes, image::ImageFormat::Png).unwrap();
            bytes.into_inner().into_response()
        };
        match kind.as_str() {
            "good" => png(40),
            "wide" => png(2100),
            "heavy" => vec![0_u8; 5 << 20].into_response(),
            "text" => "<html>".into_response(),
            "moved" => Redirect::to("/elsewhere/7.png").into_response(),
            "busy" if asked == 1 => StatusCode::TOO_MANY_REQUESTS.into_response(),
            "busy" => png(40),
            "slow" => std::future::pending().await,
            _ => StatusCode::NOT_FOUND.into_response(),
        }
    };
    let routes = axum::Router::new().route("/{kind}/{file}", axum::routing::get(answer));
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let origin = format!("http://{}", listener.local_addr().unwrap());
    tokio::spawn(axum::serve(listener, routes.with_state(requests)).into_future());
    origin
}

#[tokio::test]
#[ignore = "takes long"]
async fn a_picture_is_asked_for_once_and_a_useless_one_costs_no_answer() {
    let requests = Requests::default();
    let origin = serve_pictures(Arc::clone(&requests)).await;
    let mut starters = Vec::new();
    for kind in ["missing", "wide", "heavy", "text", "moved", "slow", "good"] {
        let address = format!("{origin}/{kind}/{{number}}.png");
        let (discord, bot, _folder) = scene(&[("SPRITE_URL", &address)]).await;
        play(&discord, ANN, "catch", &[]).await;
        // Pictures are fetched in turn, so by the fifth request the three starters have had theirs.
        let enough = if kind == "slow" { 1 } else { 5 };
        let asked =
            || requests.lock().unwrap().keys().filter(|path| path.starts_with(kind)).count();
        eventually("the downloads", async || asked() >= enough).await;
        starters.push(play(&discord, ANN, "catch", &[]).await.files[0].clone());
        play(&discord, ANN, "catch", &["Squirtle"]).await;
        bot.stop().await;
    }
    let with_photos = starters.pop().unwrap();
    assert!(starters.iter().all(|drawn| *drawn == starters[0] && *drawn != with_photos));
    for (path, &count) in requests.lock().unwrap().iter() {
        assert!(count == 1 && !path.starts_with("elsewhere"), "{path}: {count}");
    }
}

#[tokio::test]
async fn a_busy_host_is_asked_again_for_the_same_picture_before_any_other() {
    let requests = Requests::default();
    let address = serve_pictures(Arc::clone(&requests)).await + "/busy/{number}.png";
    let (_discord, bot, _folder) = scene(&[("SPRITE_URL", &address)]).await;
    eventually("a second picture", async || requests.lock().unwrap().len() > 1).await;
    assert_eq!(requests.lock().unwrap().values().max(), Some(&2));
    assert!(!bot.log().contains("WARN"));
    bot.stop().await;
}
