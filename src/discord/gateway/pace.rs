//! How often a shard may identify. Discord resets a token that does so 1,000 times in a day.

use std::time::Duration;

use tokio::sync::Mutex;
use tokio::time::Instant;

/// This many identifies may follow each other as fast as Discord allows.
pub const BURST: u64 = 5;
const BETWEEN_IDENTIFIES: Duration = Duration::from_secs(5);
/// The rest of the day's limit is left for restarts.
const SHARE_OF_THE_LIMIT: f64 = 0.8;

/// Counts one shard's identifies, as a bucket that refills evenly through the day.
pub struct Budget {
    refill: Duration,
    full_at: Instant,
}

/// Spaces the identifies of all shards.
#[derive(Default)]
pub struct Turns(Mutex<Option<Instant>>);

impl Budget {
    pub fn new(daily_limit: u64, shards: u32) -> Self {
        let each = daily_limit as f64 * SHARE_OF_THE_LIMIT / f64::from(shards);
        Self { refill: Duration::from_hours(24).div_f64(each.max(1.0)), full_at: Instant::now() }
    }

    pub fn spend(&mut self, now: Instant) {
        self.full_at = self.full_at.max(now) + self.refill;
    }

    pub fn wait(&self, now: Instant) -> Duration {
        self.full_at.duration_since(now).saturating_sub(self.refill * (BURST as u32 - 1))
    }
}

impl Turns {
    pub async fn take(&self) {
        let mut last = self.0.lock().await;
        if let Some(last) = *last {
            tokio::time::sleep_until(last + BETWEEN_IDENTIFIES).await;
        }
        *last = Some(Instant::now());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_of_rejected_sessions_stays_within_the_limit_and_the_first_few_do_not_wait() {
        for shards in [1, 16] {
            let mut budget = Budget::new(1000, shards);
            let start = Instant::now();
            let mut now = start;
            let mut waits = Vec::new();
            while now < start + Duration::from_hours(24) {
                budget.spend(now);
                waits.push(budget.wait(now));
                now += budget.wait(now).max(BETWEEN_IDENTIFIES);
            }
            assert!((700..900).contains(&(waits.len() * shards as usize)), "{}", waits.len());
            assert_eq!(waits[..4], [Duration::ZERO; 4]);
        }
    }
}
