//! A belt, and who holds it.

use crate::calendar::Time;
use crate::dice::{ChaCha, Seed};
use crate::engine::Account;
use crate::features::shared::contests::sports::Sport;
use crate::features::shared::progress::stats::Stat;
use crate::ids::{PlayerId, ServerId};
use crate::words::Name;

pub const FOUGHT: Stat = Stat("belt_fought");
pub const TAKEN: Stat = Stat("belt_taken");
pub const DEFENDED: Stat = Stat("belt_defended");
/// The player held a belt at the end of a day.
pub const HELD: Stat = Stat("belt_held");

pub const POINTS_A_DAY: i64 = 10;
/// A holder who has not played in the server for this many days gives the belt up.
pub const IDLE_DAYS: i64 = 7;

pub struct Belt {
    pub server: ServerId,
    pub sport: Sport,
    /// This is `None` while one of the game's own characters holds the belt.
    pub holder: Option<Account>,
    /// The game's own character defends with this build, once there has been a challenge.
    pub guests_build: Option<String>,
    pub since: Time,
    pub defenses: u32,
    /// This is the fight in which the holder's build was last seen.
    pub last_defense: Option<i64>,
}

impl Belt {
    pub fn vacant(server: ServerId, sport: Sport, now: Time) -> Self {
        Self {
            server,
            sport,
            holder: None,
            guests_build: None,
            since: now,
            defenses: 0,
            last_defense: None,
        }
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
