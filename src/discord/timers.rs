//! The bot's background work: running due jobs, sending posts, moving roles, and checking on a
//! failing database.

use std::rc::Rc;
use std::time::Duration;

use anyhow::Result;

use super::bot::Bot;
use super::posting::Poster;
use super::roles;
use crate::dice::ChaCha;

const TICK: Duration = Duration::from_secs(1);
/// A test moves the clock in jumps, and should not have to wait a second after each.
const TICK_OF_A_TEST_CLOCK: Duration = Duration::from_millis(40);
const AFTER_A_FAILURE: Duration = Duration::from_secs(5);

pub async fn run(bot: &Rc<Bot>) {
    let poster = Poster::new(bot);
    let tick = if bot.surroundings.are_real() { TICK } else { TICK_OF_A_TEST_CLOCK };
    let send_posts = async || Ok(poster.start_some().await?.max(tick));
    let move_roles = async || Ok(if roles::move_some(bot).await? { TICK } else { 3 * tick });
    tokio::join!(
        repeat(bot, "run its jobs", async || run_jobs(bot, tick).await),
        repeat(bot, "read its outbox", send_posts),
        repeat(bot, "move its roles", move_roles),
    );
    poster.finish().await;
}

/// Repeats `work` until the bot stops. Each run returns how long to pause before the next.
async fn repeat(bot: &Bot, what: &str, work: impl AsyncFn() -> Result<Duration>) {
    while !bot.stopping.is_cancelled() {
        let pause = match work().await {
            Ok(pause) => pause,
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
    if bot.service.db.is_failing() {
        bot.service.db.probe().await?;
    }
    let mut dice = ChaCha::new(bot.surroundings.seed_for_jobs());
    let were_any = bot.service.jobs.run_some(bot.surroundings.now(), &mut dice).await?;
    Ok(if were_any { Duration::ZERO } else { tick })
}
