//! The schedules that a manager may give a scheduled post.

use std::ops::RangeInclusive;

use crate::records::servers::scheduled_posts::{ScheduledPost, Timing};
use crate::schedule::{Schedule, Weekdays};
use crate::words::{Text, own, t};

/// An event and its invitation, which comes at the same hour a day earlier, must not fall at night.
const EVENT_HOURS: RangeInclusive<u32> = 10..=21;
const MORNING_HOURS: RangeInclusive<u32> = 8..=14;
const VARYING: [Schedule; 3] = [
    Schedule::new(Weekdays::ALL, 16),
    Schedule::new(Weekdays::ALL, 12).and_at(18),
    Schedule::new(Weekdays::ALL, 10).and_at(14).and_at(18),
];

/// One menu of schedules, which differ from the current one in one way.
pub struct Alternatives {
    pub tag: &'static str,
    pub prompt: Text,
    pub schedules: Vec<(Text, Schedule)>,
}

pub fn days_of(weekdays: Weekdays) -> Text {
    let days = (0..7_u32).filter(|&day| weekdays.0 & Weekdays::only(day).0 != 0);
    Text::join(days.map(|day| t!("weekday", day)), ", ")
}

pub fn clock(hour: u32) -> Text {
    own(format!("{hour}:00"))
}

pub fn alternatives(post: &ScheduledPost, current: Schedule) -> Vec<Alternatives> {
    let hours = |hours: RangeInclusive<u32>| Alternatives {
        tag: "hour",
        prompt: t!("setup-choose-hour"),
        schedules: hours.map(|hour| (clock(hour), Schedule::new(current.weekdays, hour))).collect(),
    };
    match post.timing {
        Timing::OnTheHour => vec![hours(MORNING_HOURS)],
        Timing::Varying => {
            let schedules = VARYING.map(|schedule| {
                (t!("setup-times-a-day", times = schedule.times_a_day()), schedule)
            });
            vec![Alternatives {
                tag: "times",
                prompt: t!("setup-choose-times"),
                schedules: schedules.into(),
            }]
        }
        Timing::DayAhead => {
            let days = (0..7).map(|later| post.usual.weekdays.later_by(later));
            let schedules = days
                .map(|weekdays| (days_of(weekdays), Schedule { weekdays, ..current }))
                .collect();
            vec![
                Alternatives { tag: "day", prompt: t!("setup-choose-day"), schedules },
                hours(EVENT_HOURS),
            ]
        }
    }
}

/// A menu may be from before another change, so this takes a schedule that is two choices away.
pub fn is_allowed(post: &ScheduledPost, wanted: Schedule) -> bool {
    let next_to = |schedule: Schedule| {
        alternatives(post, schedule)
            .into_iter()
            .flat_map(|menu| menu.schedules)
            .map(|(_, schedule)| schedule)
    };
    next_to(post.usual).flat_map(next_to).any(|schedule| schedule == wanted)
}
