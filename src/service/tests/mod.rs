//! These tests play the whole game through the service. They use in-memory SQLite, unless `Hall`
//! is told to use PostgreSQL.

mod adventure;
mod allowances;
mod belts;
mod bets;
mod channel;
mod cheats;
mod cup;
mod duels;
mod economy;
mod game_night;
mod hall;
mod jobs;
mod languages;
mod limits;
mod matches;
mod morning;
mod names;
mod newcomers;
mod notices;
mod open_challenges;
mod own_days;
mod pictures;
mod posts;
mod privacy;
mod races;
mod raids;
mod ranch;
mod rewards;
mod rivals;
mod scale;
mod screens;
mod server;
mod setup;
mod tournaments;
mod trades;
mod visitors;
mod warriors;
mod worlds;
mod write_buffer;

use crate::chat::{Action, ButtonId};
use crate::testing::{Hall, Pay, Seen};
use crate::words::Language;

const MINUTE: i64 = 60;
const HOUR: i64 = 3600;
const DAY: i64 = 86_400;

/// Gives each player an identical wizard, so that their duels are even.
async fn with_wizards(hall: &Hall, players: &[&str]) {
    for who in players {
        let create = format!("/wizard custom name:{who}'s color:blue attack:6 spells:Zap 1, Pow 3");
        hall.play(who, &create, &[]).await;
    }
}

/// Returns the button that a sensible trainer would press. The trainer throws a ball when the
/// chance is good, releases the most worn Pokémon when asked, and otherwise fights on.
fn sensible_choice(seen: &Seen) -> Option<ButtonId> {
    let offers = seen.offers();
    let chance = |label: &str| label.strip_prefix("Poké Ball ")?.get(..2)?.parse::<u32>().ok();
    let throw = offers.iter().find(|(label, _)| chance(label) >= Some(60));
    let releases = offers.iter().filter(|(label, _)| label.contains("Release"));
    let release = releases.max_by_key(|(label, _)| label.matches(['-', '×']).count());
    let others = || {
        ["Squirtle", "Auto"]
            .into_iter()
            .find_map(|label| offers.iter().find(|(offered, _)| *offered == label))
    };
    throw.or(release).or_else(others).map(|(_, id)| id.clone())
}

/// Keeps pressing the highlighted button until the screen shows `goal`.
async fn adventure_until(hall: &Hall, who: &str, goal: &str) -> Seen {
    let mut seen = hall.say(who, "/gym").await;
    for _ in 0..2000 {
        if seen.text().contains(goal) {
            return seen;
        }
        seen = travel_on(hall, who, &seen).await;
    }
    panic!("{who} never saw {goal:?}: {}", seen.text());
}

/// Gives a player so many Oddish at the ranch.
async fn stock_the_ranch(hall: &Hall, who: &str, count: i64) {
    let player = Hall::id(who).0;
    let first_id = player % 1_000_000 * 1000;
    let insert = format!(
        "WITH RECURSIVE n (id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n WHERE id < {count})
        INSERT INTO ranch SELECT {player}, {first_id} + id,
            'Oddish', 43, 'Grass', 20, 20, 0, '', NULL, 0, 0, 0, 0, NULL FROM n"
    );
    hall.tamper(&insert).await;
    hall.tamper(&format!("INSERT INTO ranches VALUES ({player}, {count})")).await;
}

/// Answers the refusal of a full ranch by releasing the spares, and returns to the adventure.
async fn make_room(hall: &Hall, who: &str, refusal: &Seen) -> Seen {
    let question = hall.press_id(who, &refusal.shows("Your ranch holds").highlighted()).await;
    hall.press(who, &question, "Yes").await;
    hall.say(who, "/explore").await
}

/// Turns all posts on, at noon on a Monday, and returns the first post.
async fn set_up(hall: &Hall) -> Seen {
    hall.play("Mod", "/setup timezone:UTC", &["Turn it all on"]).await;
    hall.posts().await.remove(0)
}

/// Lets hours pass one by one, and returns the new messages that the bot posts meanwhile.
async fn pass_hours(hall: &Hall, hours: i64) -> Vec<Seen> {
    let mut posts = Vec::new();
    for _ in 0..hours {
        hall.wait(HOUR).await;
        posts.extend(hall.new_posts().await);
    }
    posts
}

/// Lets hours pass until the bot posts these words. Somebody plays every hour, so the bot stays
/// awake.
async fn wait_for_post(hall: &Hall, words: &str) -> Seen {
    for _ in 0..40 * 24 {
        hall.say("Mod", "/play").await;
        if let Some(post) =
            pass_hours(hall, 1).await.into_iter().find(|post| post.text().contains(words))
        {
            return post;
        }
    }
    panic!("the bot never posted {words:?}");
}

/// Presses a button that only the host or a manager gets, behind a tournament's Details.
async fn cancel_the_tournament(hall: &Hall, who: &str, page: &Seen) -> Seen {
    let details = hall.press(who, page, "Details").await;
    hall.press(who, &details, "Cancel").await
}

async fn attack_now(hall: &Hall, who: &str) -> Seen {
    hall.play(who, "/raid", &["Attack now"]).await
}

/// Makes a member one who has played before, and has had today's coins and quests.
async fn as_a_regular(hall: &Hall, who: &str) {
    hall.say(who, "/daily").await;
    let player = Hall::id(who).0;
    hall.tamper(&format!(
        "UPDATE quests SET round = 4, progress = '[9,9,9]' WHERE player_id = {player}"
    ))
    .await;
    hall.tamper(&format!("UPDATE players SET days_played = 5 WHERE id = {player}")).await;
}

async fn cup_points(hall: &Hall, who: &str) -> i64 {
    hall.number(&format!(
        "SELECT SUM(points) FROM cup_points WHERE player_id = {}",
        Hall::id(who).0
    ))
    .await
}

/// Presses the highlighted button, but stays in the adventure when a finished quest leads elsewhere.
async fn travel_on(hall: &Hall, who: &str, seen: &Seen) -> Seen {
    let next = seen.highlighted();
    if next.action == "run" {
        hall.say(who, "/explore").await
    } else {
        hall.press_id(who, &next).await
    }
}
