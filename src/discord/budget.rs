//! Keeps all calls with the bot's token within Discord's limit of 50 a second. Answers to members are
//! not counted, by Discord or here.

use std::cell::Cell;
use std::time::Duration;

use tokio::time::Instant;

use super::failure::Failure;

/// The whole bot uses half of the limit, so two copies can overlap during an upgrade.
const BETWEEN_CALLS: Duration = Duration::from_millis(40);
/// A call that would wait longer fails at once, because its work is leased for little more.
const LONGEST_WAIT: Duration = Duration::from_secs(10);
const LONGEST_PAUSE: Duration = Duration::from_hours(1);

pub struct CallBudget {
    between_calls: Cell<Duration>,
    next_call: Cell<Instant>,
    paused_until: Cell<Instant>,
}

impl CallBudget {
    pub fn new() -> Self {
        let now = Instant::now();
        Self {
            between_calls: BETWEEN_CALLS.into(),
            next_call: now.into(),
            paused_until: now.into(),
        }
    }

    /// Processes share the budget as they share the shards, so they need not talk to each other.
    pub fn share(&self, our_shards: u32, all_shards: u32) {
        self.between_calls.set(BETWEEN_CALLS * all_shards / our_shards.max(1));
    }

    /// Returns how many more calls can begin within the next second, and at least one if none waits.
    pub fn room(&self) -> usize {
        let waiting = self.next_call.get().saturating_duration_since(Instant::now());
        let left = Duration::from_secs(1).saturating_sub(waiting);
        left.div_duration_f64(self.between_calls.get()).ceil() as usize
    }

    pub async fn wait_for_a_place(&self) -> Result<(), Failure> {
        loop {
            let place = self.next_call.get().max(Instant::now());
            let wait = place.duration_since(Instant::now());
            if wait > LONGEST_WAIT {
                return Err(Failure::OverBudget(wait));
            }
            self.next_call.set(place + self.between_calls.get());
            tokio::time::sleep_until(place).await;
            if self.paused_until.get() <= Instant::now() {
                return Ok(());
            }
        }
    }

    /// Every call that is refused for the global limit counts towards a ban, so all calls pause.
    pub fn note(&self, failure: &Failure) {
        if let Some(pause) = failure.pause_for_all_calls() {
            self.paused_until.set(Instant::now() + pause.min(LONGEST_PAUSE));
            self.next_call.set(self.next_call.get().max(self.paused_until.get()));
        }
    }
}
