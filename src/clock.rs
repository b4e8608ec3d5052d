//! The system's clock, checked against a timer that never jumps. So a clock that is wrong for a moment
//! runs nothing at the wrong time.

use std::cell::Cell;

use crate::calendar::Time;

/// A machine may have slept, so a jump ahead by less than this is believed at once.
const LONGEST_NAP: i64 = 86_400;
/// A longer jump ahead is believed once it has lasted this many seconds.
const PROBATION: i64 = 10;
/// Readings that are this many seconds apart still agree.
const TOLERANCE: i64 = 300;

/// Every method is given the seconds on the steady timer. An offset is a time minus those seconds.
#[derive(Default)]
pub struct Clock {
    offset: Cell<Option<i64>>,
    /// This was the offset before the latest jump ahead, to which the system's clock may return.
    former_offset: Cell<Option<i64>>,
    doubted_since: Cell<Option<i64>>,
}

impl Clock {
    /// Time does not go back behind what the stored game has seen, until Discord says so.
    pub fn begin_no_earlier_than(&self, known: Time, system: Time, steady: i64) {
        self.offset.set(Some(known.max(system).0 - steady));
    }

    pub fn read(&self, system: Time, steady: i64) -> Time {
        let shown = system.0 - steady;
        let offset = self.offset.get().unwrap_or(shown);
        let jump = shown - offset;
        let has_returned = self.former_offset.get().is_some_and(|former| agree(former, shown));
        let doubted_since = self.doubted_since.get().unwrap_or(steady);
        let has_lasted = jump > 0 && (jump < LONGEST_NAP || steady - doubted_since >= PROBATION);
        if !(agree(shown, offset) || has_returned || has_lasted) {
            self.doubted_since.set(Some(doubted_since));
            return Time(steady + offset);
        }
        if jump > TOLERANCE {
            self.former_offset.set(Some(offset));
        }
        self.believe(shown);
        system
    }

    /// If Discord's time agrees with the system's clock, that clock is right.
    pub fn hear_from_discord(&self, discords: Time, system: Time, steady: i64) {
        if agree(discords.0, system.0) {
            self.believe(system.0 - steady);
        }
    }

    fn believe(&self, offset: i64) {
        self.offset.set(Some(offset));
        self.doubted_since.set(None);
    }
}

fn agree(one: i64, other: i64) -> bool {
    (one - other).abs() <= TOLERANCE
}

#[cfg(test)]
mod tests {
    use super::*;

    const DAY: i64 = 86_400;
    const START: i64 = 100 * DAY;

    /// Returns by how many days the clock is off at each reading of a system that is off by some days.
    fn errors(clock: &Clock, readings: &[(i64, i64)]) -> Vec<i64> {
        let error = |&(steady, days): &(i64, i64)| {
            (clock.read(Time(START + steady + days * DAY), steady).0 - START - steady) / DAY
        };
        readings.iter().map(error).collect()
    }

    #[test]
    fn a_moment_far_ahead_or_behind_is_ignored_and_a_lasting_jump_can_be_taken_back() {
        let clock = Clock::default();
        assert_eq!(errors(&clock, &[(0, 0), (1, 5), (3, 5), (4, 0), (5, -10), (99, -10)]), [0; 6]);
        assert_eq!(errors(&clock, &[(100, 0), (101, 5), (111, 5), (140, 0)]), [0, 0, 5, 0]);
        assert_eq!(errors(&clock, &[(141, 1), (144, 1), (145, 0)]), [0; 3]);
    }

    #[test]
    fn a_machine_that_wakes_after_some_hours_goes_on_at_once() {
        let clock = Clock::default();
        clock.read(Time(START), 0);
        assert_eq!(clock.read(Time(START + DAY / 2), 1), Time(START + DAY / 2));
    }

    #[test]
    fn discord_confirms_that_the_clock_has_rightly_gone_back() {
        let clock = Clock::default();
        clock.begin_no_earlier_than(Time(START + 9 * DAY), Time(START), 0);
        assert_eq!(errors(&clock, &[(60, 0)]), [9]);
        clock.hear_from_discord(Time(START + 61), Time(START + 61), 61);
        assert_eq!(errors(&clock, &[(62, 0), (63, 5)]), [0, 0]);
    }
}
