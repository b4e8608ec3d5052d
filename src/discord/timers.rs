//! The bot's background work: running due jobs, sending posts, moving roles, noticing which
//! servers have removed the bot, and checking on a failing database.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use anyhow::Result;
use tokio_util::task::TaskTracker;

use super::bot::Bot;
use super::{posting, roles, servers};
use crate::calendar::Time;
use crate::dice::ChaCha;

const BETWEEN_ROUNDS: Duration = Duration::from_millis(40);
const BETWEEN_REVIEWS: Duration = Duration::from_hours(24);
const AFTER_A_FAILED_REVIEW: Duration = Duration::from_hours(1);
const AFTER_A_FAILURE: Duration = Duration::from_secs(5);

pub async fn run(bot: &Rc<Bot>) {
    let posts_in_flight = TaskTracker::new();
    let tick = bot.surroundings.tick();
    let after = |is_there_more: bool| if is_there_more { BETWEEN_ROUNDS } else { tick };
    let send_posts = async || posting::start_some(bot, &posts_in_flight).await.map(after);
    let move_roles = async || roles::move_some(bot).await.map(after);
    let next_review = Cell::new(Time(0));
    let review = async || review_servers(bot, &next_review).await.map(|()| 3 * tick);
    tokio::join!(
        repeat(bot, "review its servers", review),
        repeat(bot, "run its jobs", async || run_jobs(bot, tick).await),
        repeat(bot, "read its outbox", send_posts),
        repeat(bot, "move its roles", move_roles),
    );
    posts_in_flight.close();
    posts_in_flight.wait().await;
}

/// Repeats `work` until the bot stops. Each run returns how long to pause before the next.
async fn repeat(bot: &Bot, what: &str, work: impl AsyncFn() -> Result<Duration>) {
    while !bot.stopping.is_cancelled() {
        let pause = match work().await {
            Ok(pause) => pause,
            Err(_) if !bot.service.db.is_open() => return,
            Err(error) => {
                tracing::error!("the bot cannot {what}: {error:#}");
                AFTER_A_FAILURE
            }
        };
        tokio::time::timeout(pause, bot.stopping.cancelled()).await.ok();
    }
}

async fn run_jobs(bot: &Bot, tick: Duration) -> Result<Duration> {
    bot.service.forget_idle_players();
    if let Some(time) = bot.api.discords_time() {
        bot.surroundings.hear_from_discord(time);
    }
    if bot.service.db.is_failing() {
        bot.service.db.probe().await?;
    }
    let mut dice = ChaCha::new(bot.surroundings.seed_for_jobs());
    let were_any = bot.service.jobs.run_some(bot.surroundings.now(), &mut dice).await?;
    Ok(if were_any { Duration::ZERO } else { tick })
}

/// Discord tells of a removal only to a bot that takes in the whole state of every server. So the
/// bot asks for its list of servers once a day instead.
async fn review_servers(bot: &Bot, next_review: &Cell<Time>) -> Result<()> {
    let now = bot.surroundings.now();
    let is_due = next_review.get() <= now || next_review.get() > now.plus(BETWEEN_REVIEWS);
    if !is_due || bot.metrics.shards_connected.get() == 0 {
        return Ok(());
    }
    next_review.set(now.plus(AFTER_A_FAILED_REVIEW));
    match bot.stopping.run_until_cancelled(servers::list(&bot.api)).await {
        None => {}
        Some(Err(failure)) => tracing::warn!("the bot cannot list its servers: {failure}"),
        Some(Ok(listed)) => {
            bot.service.review_servers(now, &listed).await?;
            next_review.set(now.plus(BETWEEN_REVIEWS));
        }
    }
    Ok(())
}
