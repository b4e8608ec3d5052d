//! The clock and the randomness that a front end puts into each request. Everything below the front
//! ends is told both, and so can be run again.

use std::cell::Cell;
use std::path::PathBuf;
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use crate::calendar::Time;
use crate::clock::Clock;
use crate::dice::Seed;

/// The source of time and seeds, which is the real clock and real randomness by default. The tests
/// of the real binary replace both, so that no test depends on the time of day, the speed of the
/// machine or a lucky roll.
pub struct Surroundings {
    /// This file holds the time in seconds since 1970. Time stands still until the file changes.
    clock_file: Option<PathBuf>,
    fixed_seed: Option<Seed>,
    requests_so_far: Cell<u64>,
    clock: Clock,
    began: Instant,
}

impl Surroundings {
    pub fn new(clock_file: Option<PathBuf>, fixed_seed: Option<Seed>) -> Self {
        Self {
            clock_file,
            fixed_seed,
            requests_so_far: Cell::new(0),
            clock: Clock::default(),
            began: Instant::now(),
        }
    }

    pub fn are_real(&self) -> bool {
        self.clock_file.is_none() && self.fixed_seed.is_none()
    }

    /// Returns how long background work pauses when there is nothing to do. A test moves the clock in
    /// jumps, and should not have to wait a second after each.
    pub fn tick(&self) -> Duration {
        Duration::from_millis(if self.are_real() { 1000 } else { 40 })
    }

    pub fn now(&self) -> Time {
        self.time_in_the_file().unwrap_or_else(|| self.clock.read(system_time(), self.steady()))
    }

    pub fn begin_no_earlier_than(&self, known: Time) {
        self.clock.begin_no_earlier_than(known, system_time(), self.steady());
    }

    pub fn hear_from_discord(&self, discords: Time) {
        self.clock.hear_from_discord(discords, system_time(), self.steady());
    }

    fn steady(&self) -> i64 {
        self.began.elapsed().as_secs() as i64
    }

    fn time_in_the_file(&self) -> Option<Time> {
        let text = std::fs::read_to_string(self.clock_file.as_ref()?).ok()?;
        text.trim().parse().ok().map(Time)
    }

    pub fn seed_for_a_request(&self) -> Seed {
        let Some(seed) = self.fixed_seed else { return Seed::from_os() };
        self.requests_so_far.set(self.requests_so_far.get() + 1);
        seed.derive(&format!("request:{}", self.requests_so_far.get()))
    }

    /// Jobs have dice of their own, so that a move's rolls do not depend on which jobs were due.
    pub fn seed_for_jobs(&self) -> Seed {
        match self.fixed_seed {
            Some(seed) => seed.derive(&format!("jobs:{}", self.now().0)),
            None => Seed::from_os(),
        }
    }
}

fn system_time() -> Time {
    Time(SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs() as i64)
}
