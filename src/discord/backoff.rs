//! How long to pause before something that has failed is tried again.

use std::time::Duration;

const LONGEST_TOLD_PAUSE: Duration = Duration::from_hours(1);

/// Each pause is twice as long as the one before, up to a limit.
pub struct Backoff {
    first: Duration,
    next: Duration,
    longest: Duration,
}

impl Backoff {
    pub const fn new(first: Duration, longest: Duration) -> Self {
        Self { first, next: first, longest }
    }

    /// `told` is how long the other side has asked us to wait, if it has.
    pub fn pause(&mut self, told: Option<Duration>) -> Duration {
        let pause = told.unwrap_or(self.next).clamp(self.first, LONGEST_TOLD_PAUSE);
        self.next = (self.next * 2).min(self.longest);
        pause
    }
}
