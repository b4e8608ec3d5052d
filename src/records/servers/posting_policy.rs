//! The rules that keep the bot's own posts from becoming a nuisance: few in a day, none at night,
//! and ever fewer while nobody answers.

use std::ops::Range;
use std::time::Duration;

use anyhow::Result;
use jiff::tz::TimeZone;

use super::settings::ServerSettings;
use crate::calendar::Time;
use crate::db::{Reader, Writer, rows, sql};
use crate::engine::Tx;
use crate::ids::ServerId;
use crate::schedule::{Schedule, Weekdays};

/// This leaves room for three visitors on the day of both a raid and game night.
const POSTS_A_DAY: u32 = 8;
const WAKING_HOURS: Range<i8> = 8..22;
/// The bot waits this many hours before its next post, by the number of posts that got no answer.
/// After more unanswered posts than the list covers, the bot is silent.
const HOURS_TO_WAIT: [u64; 6] = [0, 2, 6, 12, 20, 44];
/// The morning post and an invitation do not wait, up to this many unanswered posts.
const ONE_QUIET_DAY: usize = 3;

rows! {
    /// What the bot has posted in a server lately.
    #[derive(Clone, Copy, Default)]
    pub struct PostingHistory {
        unanswered: usize,
        last_scheduled_at: Time,
        last_post_at: Time,
        posts_that_day: u32,
    }
}

fn is_night(time: Time, zone: &TimeZone) -> bool {
    !WAKING_HOURS.contains(&zone.to_datetime(time.timestamp()).hour())
}

impl PostingHistory {
    pub async fn of(db: &mut Reader, server: ServerId) -> Result<Self> {
        Ok(db.first(sql!("SELECT * FROM servers WHERE id = $1", server)).await?.unwrap_or_default())
    }

    pub fn is_unanswered(self) -> bool {
        self.unanswered > 0
    }

    pub fn is_silent(self) -> bool {
        self.unanswered >= HOURS_TO_WAIT.len()
    }

    fn posts_on_the_day_of(self, time: Time, zone: &TimeZone) -> u32 {
        let date = |time: Time| zone.to_datetime(time.timestamp()).date();
        if date(self.last_post_at) == date(time) { self.posts_that_day } else { 0 }
    }

    /// Returns the earliest time at which a post that nobody asked for may go out.
    fn next_opening(self, now: Time, zone: &TimeZone) -> Time {
        if !is_night(now, zone) && self.posts_on_the_day_of(now, zone) < POSTS_A_DAY {
            return now;
        }
        Schedule::new(Weekdays::ALL, WAKING_HOURS.start as u32).next_after(now, zone).unwrap_or(now)
    }

    /// Returns whether members answer often enough for the bot to start something new.
    pub fn has_an_audience(self, now: Time, is_at_a_fixed_time: bool) -> bool {
        let Some(&hours) = HOURS_TO_WAIT.get(self.unanswered) else { return false };
        let has_waited =
            self.unanswered == 0 || self.last_scheduled_at.plus(Duration::from_hours(hours)) <= now;
        has_waited || (is_at_a_fixed_time && self.unanswered <= ONE_QUIET_DAY)
    }
}

/// Returns now, or else the next morning if it is night there or the day's posts are used up.
pub async fn next_opening(db: &mut Reader, server: ServerId, now: Time) -> Result<Time> {
    let zone = ServerSettings::zone_of(db, server).await?;
    Ok(PostingHistory::of(db, server).await?.next_opening(now, &zone))
}

/// Notes that the bot has started something new, which now waits for an answer. A post that only
/// tells how something ended needs no answer.
pub async fn await_an_answer(tx: &mut Tx, server: ServerId) -> Result<()> {
    let now = tx.now;
    let count =
        "UPDATE servers SET unanswered = unanswered + 1, last_scheduled_at = $2 WHERE id = $1";
    tx.execute(sql!(count, server, now)).await?;
    Ok(())
}

pub async fn count_post(tx: &mut Writer, server: ServerId, at: Time) -> Result<()> {
    let zone = ServerSettings::zone_of(tx, server).await?;
    let posts = PostingHistory::of(tx, server).await?.posts_on_the_day_of(at, &zone) + 1;
    let count = "UPDATE servers SET last_post_at = $2, posts_that_day = $3 WHERE id = $1";
    tx.execute(sql!(count, server, at, posts)).await?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    const HOUR: i64 = 3600;

    #[test]
    fn an_empty_room_waits_longer_for_each_post_and_is_left_alone_within_a_week() {
        let mut history = PostingHistory::default();
        let mut posts = Vec::new();
        for now in (24..24 * 30).map(|hour| Time(hour * HOUR)) {
            if history.has_an_audience(now, false) && !is_night(now, &TimeZone::UTC) {
                history = PostingHistory {
                    unanswered: history.unanswered + 1,
                    last_scheduled_at: now,
                    ..history
                };
                posts.push(now.0 / HOUR - 24);
            }
        }
        assert_eq!(posts, [8, 10, 16, 32, 56, 104]);
    }

    #[test]
    fn no_post_is_allowed_at_night_or_after_the_eighth_of_the_local_day() {
        let tokyo = TimeZone::get("Asia/Tokyo").unwrap();
        let history = PostingHistory {
            last_post_at: Time(HOUR),
            posts_that_day: 8,
            ..PostingHistory::default()
        };
        let allowed = [2, 22, 23, 36, 37]
            .map(|hour| history.next_opening(Time(hour * HOUR), &tokyo).0 / HOUR);
        assert_eq!(allowed, [23, 23, 23, 36, 47]);
    }
}
