//! The bot's background work: running due jobs, sending posts, and checking on a failing database.

use std::rc::Rc;
use std::time::Duration;

use anyhow::Result;

use super::bot::Bot;
use super::posting::Poster;
use crate::dice::ChaCha;

const TICK: Duration = Duration::from_secs(1);
const AFTER_A_FAILURE: Duration = Duration::from_secs(5);

pub async fn run(bot: &Rc<Bot>) {
    let poster = Poster::new(bot);
    let send_posts = async || {
        poster.start_some().await?;
        Ok(TICK)
    };
    tokio::join!(
        repeat(bot, "run its jobs", async || run_jobs(bot).await),
        repeat(bot, "read its outbox", send_posts),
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

async fn run_jobs(bot: &Bot) -> Result<Duration> {
    bot.service.forget_idle_players();
    if bot.service.db.is_failing() {
        bot.service.db.probe().await?;
    }
    let mut dice = ChaCha::new(bot.surroundings.seed_for_jobs());
    let were_any = bot.service.jobs.run_some(bot.surroundings.now(), &mut dice).await?;
    Ok(if were_any { Duration::ZERO } else { TICK })
}
