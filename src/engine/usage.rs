//! What one player has used of the daily allowances, as it is stored in their account.

use serde::{Deserialize, Serialize};

use crate::calendar::Day;

/// Entries of past days count for nothing. Yesterday's are still kept, because the next request may
/// come from a machine whose clock has not reached midnight.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Usage(Vec<Entry>);

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Entry {
    day: i64,
    name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    scope: Option<String>,
    amount: i64,
}

impl Entry {
    fn counts_on(&self, today: Day) -> bool {
        Day(self.day).covers(today)
    }
}

impl Usage {
    /// Returns what is used of an allowance in one scope or, without a scope, in all of them.
    pub fn amount(&self, today: Day, name: &str, scope: Option<&str>) -> i64 {
        self.0
            .iter()
            .filter(|entry| entry.name == name && entry.counts_on(today))
            .filter(|entry| scope.is_none() || entry.scope.as_deref() == scope)
            .map(|entry| entry.amount)
            .sum()
    }

    pub fn add(&mut self, today: Day, name: &str, scope: Option<&str>, amount: i64) {
        let yesterday = today.0 - 1;
        self.0.retain(|entry| entry.counts_on(today) || entry.day == yesterday);
        let is_the_same = |entry: &&mut Entry| {
            entry.name == name && entry.scope.as_deref() == scope && entry.counts_on(today)
        };
        match self.0.iter_mut().find(is_the_same) {
            Some(entry) => entry.amount += amount,
            None => self.0.push(Entry {
                day: today.0,
                name: name.to_owned(),
                scope: scope.map(str::to_owned),
                amount,
            }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scopes_add_up_and_a_new_day_forgets_them() {
        let mut usage = Usage::default();
        usage.add(Day(10), "rated", Some("bob"), 2);
        usage.add(Day(10), "rated", Some("cat"), 1);
        usage.add(Day(10), "rated", Some("bob"), 1);
        usage.add(Day(10), "other", None, 50);
        assert_eq!(usage.amount(Day(10), "rated", Some("bob")), 3);
        assert_eq!(usage.amount(Day(10), "rated", None), 4);
        assert_eq!(usage.amount(Day(11), "rated", None), 0);

        usage.add(Day(11), "rated", None, 1);
        assert_eq!(usage.amount(Day(11), "rated", None), 1);
        assert_eq!(
            usage.amount(Day(10), "other", None),
            50,
            "a clock that is behind still sees yesterday"
        );
        usage.add(Day(13), "rated", None, 1);
        assert_eq!(usage.0.len(), 1);
    }

    #[test]
    fn a_clock_that_is_a_little_behind_grants_nothing_twice_and_one_far_ahead_locks_nobody_out() {
        let mut usage = Usage::default();
        usage.add(Day(11), "daily", None, 1);
        assert_eq!(usage.amount(Day(10), "daily", None), 1);
        assert_eq!(usage.amount(Day(5), "daily", None), 0);
    }
}
