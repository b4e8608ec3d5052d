//! A belt, and who holds it.

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use crate::calendar::{Day, Time};
use crate::dice::{ChaCha, Seed};
use crate::engine::{Account, Registry};
use crate::features::shared::contests::sports::Sport;
use crate::features::shared::progress::stats::Stat;
use crate::ids::{PlayerId, ServerId};
use crate::words::Name;

pub const TAKEN: Stat = Stat("belt_taken");
pub const DEFENDED: Stat = Stat("belt_defended");
/// A holder who has not played in the server for this many days gives the belt up.
pub const IDLE_DAYS: i64 = 7;

pub struct Belt {
    pub server: ServerId,
    pub sport: Sport,
    /// This is `None` while one of the game's own characters holds the belt.
    pub holder: Option<Account>,
    pub since: Time,
    pub defenses: u32,
    pub contest: Option<Contest>,
}

/// How a belt's latest day went.
#[derive(Clone, Serialize, Deserialize)]
pub struct Contest {
    pub day: i64,
    pub challengers: usize,
    /// The last fight is the one against the holder.
    pub fights: Vec<i64>,
    pub was_taken: bool,
}

/// The belts take turns, one on each day.
pub fn sport_on(registry: &Registry, day: Day) -> Result<Sport> {
    let sports: Vec<Sport> = registry.all().copied().collect();
    let turn = day.0.checked_rem_euclid(sports.len() as i64).context("no game is a sport")?;
    Ok(sports[turn as usize])
}

/// Returns the next day on which it is this belt's turn, which may be today.
pub fn next_day_of(registry: &Registry, sport: &Sport, today: Day) -> Day {
    let is_its_turn = |day: &Day| sport_on(registry, *day).is_ok_and(|its| its.word == sport.word);
    (0..7).map(|later| today.plus(later)).find(is_its_turn).unwrap_or(today)
}

impl Belt {
    pub fn vacant(server: ServerId, sport: Sport, now: Time) -> Self {
        Self { server, sport, holder: None, since: now, defenses: 0, contest: None }
    }

    pub fn holder_id(&self) -> Option<PlayerId> {
        self.holder.as_ref().map(|holder| holder.id)
    }

    pub fn holders_name(&self) -> Name {
        if let Some(holder) = &self.holder {
            return holder.name.clone();
        }
        let [guest, ..] =
            (self.sport.guests)(&mut ChaCha::new(Seed::from_number(self.server.0 as u64)));
        guest
    }

    /// Returns when the holder gave the belt up by staying away, if that has happened by `now`.
    pub fn abandoned_at(&self, now: Time) -> Option<Time> {
        let Some(membership) = self.holder.as_ref()?.membership(Some(self.server)) else {
            return Some(now);
        };
        let end = membership.server.calendar.end_of(membership.last_day.plus(IDLE_DAYS));
        (end <= now).then_some(end)
    }
}
