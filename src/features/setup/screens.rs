use super::actions::{
    Back, CUP, ChooseRole, ChooseZone, DropRole, Inspect, PostHere, ROLE, Reschedule, ShowActivity,
    Switch, TurnItAllOn,
};
use crate::calendar::Time;
use crate::chat::{Action, Button, ButtonId, MenuItem, Screen, Style, Tone};
use crate::engine::Caller;
use crate::engine::outbox::ClosedChannel;
use crate::features::setup::actions::{AskTheTime, Choose};
use crate::features::setup::schedules::{Alternatives, alternatives, clock, days_of};
use crate::features::shared::zones;
use crate::records::servers::champions::Champion;
use crate::records::servers::scheduled_posts::{ScheduledPost, Timing};
use crate::records::servers::settings::ServerSettings;
use crate::schedule::Schedule;
use crate::words::{Text, t};

/// All that `/setup` shows about a server.
pub struct State {
    pub settings: ServerSettings,
    pub scheduled_posts: Vec<PostState>,
    pub champion: Option<Champion>,
    pub closed: Vec<ClosedChannel>,
    pub troubles: Vec<Text>,
}

pub struct PostState {
    pub post: &'static ScheduledPost,
    /// A scheduled post without a schedule is off.
    pub schedule: Option<Schedule>,
    pub next: Option<Time>,
    pub choice: Option<String>,
}

pub fn button() -> Button {
    Button::run("📣", t!("setup-button"), "setup")
}

pub fn back_button() -> Button {
    Button::new("↩️", t!("setup-back"), Back {}.for_anyone()).next()
}

impl State {
    fn can_post(&self) -> bool {
        self.settings
            .channel_id
            .is_some_and(|channel| self.closed.iter().all(|closed| closed.id != channel))
    }

    /// Says when a scheduled post posts next, or why it will not.
    fn line(&self, me: &Caller, state: &PostState) -> Text {
        let name = (state.post.name)();
        let Some((schedule, when)) = state.schedule.zip(state.next) else {
            return t!("setup-is-off", name);
        };
        if !self.can_post() || me.request.missing_bot.is_some() {
            return t!("setup-is-stuck", name);
        }
        let hour = clock(schedule.first_hour());
        let times = match state.post.timing {
            Timing::OnTheHour => t!("setup-next", hour, when),
            Timing::Varying => t!("setup-times-a-day", times = schedule.times_a_day()),
            Timing::DayAhead => t!("setup-event", days = days_of(schedule.weekdays), hour),
        };
        t!("setup-is-on", name, times)
    }

    fn time_line(&self, me: &Caller) -> Text {
        let time = zones::local_time(&self.settings.calendar(), me.now());
        t!("setup-time", time, is_known = self.settings.timezone.is_some())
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
    let is_any_on = state.scheduled_posts.iter().any(|state| state.schedule.is_some());
    let is_all_on =
        settings.cup_post && state.scheduled_posts.iter().all(|state| state.schedule.is_some());
    let channel = match settings.channel_id {
        Some(channel) => t!("setup-channel", channel = Text::channel(channel)),
        None => t!("setup-no-channel"),
    };
    let posts = state.scheduled_posts.iter().map(|post| state.line(me, post));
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
    buttons.push(Button::new("🕘", t!("setup-choose-zone"), AskTheTime {}.for_anyone()));
    buttons.push(Button::new("📊", t!("setup-activity"), ShowActivity {}.for_anyone()));
    let item = |name: Text, post: &str| {
        MenuItem::new(name, Inspect { post: post.to_owned() }.for_anyone())
    };
    let scheduled_posts =
        state.scheduled_posts.iter().map(|PostState { post, .. }| item((post.name)(), post.kind));
    let others = [item(t!("setup-cup-name"), CUP), item(t!("setup-role-name"), ROLE)];

    Screen::new(Tone::HALL, t!("setup-title"))
        .block(t!("setup-pitch").only_if(!is_any_on))
        .lines(state.troubles.clone())
        .lines(posts.chain([state.cup_line(), state.role_line()]))
        .lines([channel, state.time_line(me)])
        .buttons(buttons)
        .menu("", t!("setup-change"), scheduled_posts.chain(others))
        .private()
}

/// `turns_on` is what the manager was about to turn on, as in [`ChooseZone`].
pub fn what_time_is_it(me: &Caller, turns_on: Option<i64>) -> Screen {
    let screen = Screen::new(Tone::HALL, t!("zone-question")).block(t!("setup-why-the-time"));
    zones::with_menus(screen, me.now(), |zone| ChooseZone { turns_on, zone }.for_anyone())
        .buttons([back_button().style(Style::Plain)])
        .private()
}

fn switch_button(post: &str, is_on: bool) -> Button {
    let switch = Switch { is_on: !is_on, post: post.to_owned() }.for_anyone();
    if is_on {
        Button::new("⛔", t!("setup-off"), switch)
    } else {
        Button::new("✅", t!("setup-on"), switch)
    }
}

pub fn scheduled_post(me: &Caller, state: &State, shown: &PostState) -> Screen {
    let post = shown.post;
    let invitation = match shown.next {
        Some(when) => t!("setup-next-invitation", when),
        None => t!("setup-announced-goes-on"),
    };
    let mut screen = Screen::new(Tone::HALL, (post.name)()).block((post.about)()).lines([
        state.line(me, shown),
        invitation.only_if(post.timing == Timing::DayAhead),
        state.time_line(me),
    ]);
    if let Some(current) = shown.schedule {
        for Alternatives { tag, prompt, schedules } in alternatives(post, current) {
            let item = |(label, Schedule { weekdays, hours }): (Text, Schedule)| {
                MenuItem::new(
                    label,
                    Reschedule { when: format!("{}/{}/{hours}", post.kind, weekdays.0) }
                        .for_anyone(),
                )
            };
            screen = screen.menu(tag, prompt, schedules.into_iter().map(item));
        }
        let choices = (post.choices)(me.registry);
        let chosen = choices
            .iter()
            .find(|(word, _)| shown.choice.as_deref().is_none_or(|choice| choice == *word));
        let prompt: Text = chosen.map(|(_, label)| label.clone()).into();
        let item = |(word, label): (&str, Text)| {
            MenuItem::new(label, Choose { post: format!("{}/{word}", post.kind) }.for_anyone())
        };
        screen = screen.menu("choice", prompt, choices.into_iter().map(item));
    }
    screen.buttons([back_button(), switch_button(post.kind, shown.schedule.is_some())]).private()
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
