use std::ops::RangeInclusive;

use super::actions::{
    Back, CUP, ChooseRole, ChooseZone, DropRole, Inspect, MoveEvent, PostHere, ROLE, ShowActivity,
    Switch, TurnItAllOn,
};
use super::zones;
use crate::chat::{Action, Button, ButtonId, MenuItem, Screen, Style, Tone};
use crate::engine::Caller;
use crate::engine::outbox::ClosedChannel;
use crate::records::servers::champions::Champion;
use crate::records::servers::scheduled_posts::{ScheduledPost, Timing};
use crate::records::servers::settings::ServerSettings;
use crate::schedule::{Schedule, Weekdays};
use crate::words::{Name, Text, own, t, typed};

/// An event and its invitation, which comes at the same hour a day earlier, must not fall at night.
pub const EVENT_HOURS: RangeInclusive<u32> = 10..=21;

/// All that `/setup` shows about a server.
pub struct State {
    pub settings: ServerSettings,
    /// A scheduled post without a schedule is off.
    pub scheduled_posts: Vec<(&'static ScheduledPost, Option<Schedule>)>,
    pub champion: Option<Champion>,
    pub closed: Vec<ClosedChannel>,
    pub troubles: Vec<Text>,
}

pub fn button() -> Button {
    Button::run("📣", t!("setup-button"), "setup")
}

pub fn back_button() -> Button {
    Button::new("↩️", t!("setup-back"), Back {}.for_anyone()).next()
}

fn days_of(weekdays: Weekdays) -> Text {
    let days = (0..7_u32).filter(|&day| weekdays.0 & Weekdays::only(day).0 != 0);
    Text::join(days.map(|day| t!("weekday", day)), ", ")
}

fn clock(hour: u32) -> Text {
    own(format!("{hour}:00"))
}

impl State {
    fn can_post(&self) -> bool {
        self.settings
            .channel_id
            .is_some_and(|channel| self.closed.iter().all(|closed| closed.id != channel))
    }

    /// Says when a scheduled post posts next, or why it will not.
    fn line(
        &self,
        me: &Caller,
        scheduled_post: &ScheduledPost,
        schedule: Option<Schedule>,
    ) -> Text {
        let name = (scheduled_post.name)();
        let next = schedule.and_then(|schedule| {
            scheduled_post.runs(schedule).next_after(me.now(), &self.settings.zone())
        });
        match schedule.zip(next) {
            None => t!("setup-is-off", name),
            Some(_) if !self.can_post() || me.request.missing_bot.is_some() => {
                t!("setup-is-stuck", name)
            }
            Some((_, when)) if scheduled_post.timing == Timing::Fixed => {
                t!("setup-is-on", name, when)
            }
            Some((schedule, when)) => t!(
                "setup-event-is-on",
                name,
                days = days_of(schedule.weekdays),
                hour = clock(schedule.first_hour()),
                when
            ),
        }
    }

    fn cup_line(&self) -> Text {
        let name = t!("setup-cup-name");
        if self.settings.cup_post { t!("setup-cup-is-on", name) } else { t!("setup-is-off", name) }
    }

    fn role_line(&self) -> Text {
        let name = t!("setup-role-name");
        match self
            .champion
            .as_ref()
            .filter(|champion| champion.role_id.is_some())
            .map(|champion| champion.fault)
        {
            None => t!("setup-is-off", name),
            Some(None) => t!("setup-role-is-on", name),
            Some(Some(fault)) => t!("setup-role-fault", fault),
        }
    }
}

pub fn overview(me: &Caller, state: &State) -> Screen {
    let settings = &state.settings;
    let is_any_on = state.scheduled_posts.iter().any(|(_, schedule)| schedule.is_some());
    let is_all_on =
        settings.cup_post && state.scheduled_posts.iter().all(|(_, schedule)| schedule.is_some());
    let channel = match settings.channel_id {
        Some(channel) => t!("setup-channel", channel = Text::channel(channel)),
        None => t!("setup-no-channel"),
    };
    let zone = match &settings.timezone {
        Some(zone) => {
            let time = settings.zone().to_datetime(me.now().timestamp()).strftime("%-H:%M");
            t!("setup-zone", zone = own(zones::shown(zone)), time = own(time))
        }
        None => t!("setup-no-zone"),
    };
    let posts = state
        .scheduled_posts
        .iter()
        .map(|&(scheduled_post, schedule)| state.line(me, scheduled_post, schedule));

    let mut buttons = Vec::new();
    if !is_all_on {
        buttons.push(
            Button::new("📣", t!("setup-turn-it-all-on"), TurnItAllOn {}.for_anyone())
                .style(Style::Confirm),
        );
    }
    if is_any_on && me.place().open_channel.is_some_and(|here| Some(here) != settings.channel_id) {
        buttons.push(Button::new("📍", t!("setup-post-here"), PostHere {}.for_anyone()));
    }
    buttons.push(Button::new("📊", t!("setup-activity"), ShowActivity {}.for_anyone()));
    let item = |name: Text, post: &str| {
        MenuItem::new(name, Inspect { post: post.to_owned() }.for_anyone())
    };
    let scheduled_posts = state
        .scheduled_posts
        .iter()
        .map(|(scheduled_post, _)| item((scheduled_post.name)(), scheduled_post.kind));
    let others = [item(t!("setup-cup-name"), CUP), item(t!("setup-role-name"), ROLE)];

    // The menu of common time zones is only offered until one has been chosen.
    let zones = zone_items().filter(|_| settings.timezone.is_none());

    Screen::new(Tone::HALL, t!("setup-title"))
        .block(t!("setup-pitch").only_if(!is_any_on))
        .lines(state.troubles.clone())
        .lines(posts.chain([state.cup_line(), state.role_line()]))
        .lines([channel, zone])
        .footer(t!("setup-footer"))
        .buttons(buttons)
        .menu("", t!("setup-choose-zone"), zones)
        .menu("", t!("setup-change"), scheduled_posts.chain(others))
        .private()
}

fn zone_items() -> impl Iterator<Item = MenuItem> {
    let item =
        |zone: &str| MenuItem::new(own(zone), ChooseZone { zone: zone.to_owned() }.for_anyone());
    zones::COMMON.into_iter().map(item)
}

pub fn unknown_zone(wanted: &str) -> Screen {
    Screen::notice(t!("setup-unknown-zone", name = typed(Name::fitted(wanted)))).menu(
        "",
        t!("setup-choose-zone"),
        zone_items(),
    )
}

fn switch_button(post: &str, is_on: bool) -> Button {
    let switch = Switch { is_on: !is_on, post: post.to_owned() }.for_anyone();
    if is_on {
        Button::new("⛔", t!("setup-off"), switch)
    } else {
        Button::new("✅", t!("setup-on"), switch)
    }
}

pub fn scheduled_post(
    me: &Caller,
    state: &State,
    scheduled_post: &ScheduledPost,
    schedule: Option<Schedule>,
) -> Screen {
    let mut screen = Screen::new(Tone::HALL, (scheduled_post.name)())
        .block((scheduled_post.about)())
        .block(state.line(me, scheduled_post, schedule))
        .block(t!("setup-open-event-stays").only_if(scheduled_post.timing == Timing::DayAhead));
    if scheduled_post.timing == Timing::DayAhead
        && let Some(schedule) = schedule
    {
        let item = |label: Text, weekdays: Weekdays, hour: u32| {
            MenuItem::new(
                label,
                MoveEvent { when: format!("{}/{}/{hour}", scheduled_post.kind, weekdays.0) }
                    .for_anyone(),
            )
        };
        let days = (0..7).map(|later| scheduled_post.usual.weekdays.later_by(later));
        let days = days.map(|weekdays| item(days_of(weekdays), weekdays, schedule.first_hour()));
        let hours = EVENT_HOURS.map(|hour| item(clock(hour), schedule.weekdays, hour));
        screen = screen.menu("day", t!("setup-choose-day"), days);
        screen = screen.menu("hour", t!("setup-choose-hour"), hours);
    }
    screen
        .buttons([back_button(), switch_button(scheduled_post.kind, schedule.is_some())])
        .private()
}

pub fn cup(state: &State) -> Screen {
    Screen::new(Tone::HALL, t!("setup-cup-name"))
        .block(t!("setup-cup-about"))
        .block(state.cup_line())
        .buttons([back_button(), switch_button(CUP, state.settings.cup_post)])
        .private()
}

pub fn role(me: &Caller, state: &State) -> Screen {
    let screen = Screen::new(Tone::HALL, t!("setup-role-name"))
        .block(t!("setup-role-about"))
        .block(state.role_line())
        .private();
    if !me.place().player_manages_roles {
        return screen.block(t!("setup-role-needs-power")).buttons([back_button()]);
    }
    let has_a_role = state.champion.as_ref().is_some_and(|champion| champion.role_id.is_some());
    let off = has_a_role.then(|| Button::new("⛔", t!("setup-off"), DropRole {}.for_anyone()));
    screen
        .role_menu(t!("setup-choose-role"), ButtonId::new(ChooseRole::NAME))
        .buttons([back_button()].into_iter().chain(off))
}
