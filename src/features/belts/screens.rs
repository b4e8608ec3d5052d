use super::actions::{Challenge, ShowRecord, TurnTo};
use super::belt::{Belt, Contest, IDLE_DAYS};
use super::knockout::PLACES;
use super::pictures;
use super::store::Reign;
use crate::calendar::Time;
use crate::chat::{Action, Button, MenuItem, Screen, Tone};
use crate::engine::Registry;
use crate::engine::buttons::{game_buttons, play_button};
use crate::features::shared::contests::fights::{FightRecord, PickLog};
use crate::features::shared::hall::how_it_works;
use crate::words::{Name, Text, t};

const TONE: Tone = Tone(0xF1_C4_0F);

pub fn button() -> Button {
    Button::run("🥇", t!("belts-button"), "belt")
}

fn name_of(belt: &Belt) -> Text {
    t!("belt-name", game = belt.sport.word)
}

fn length(seconds: i64) -> Text {
    let hours = seconds / 3600;
    if hours < 48 { t!("belt-hours", hours) } else { t!("belt-days", days = hours / 24) }
}

fn holder(belt: &Belt) -> Text {
    let name = &belt.holders_name();
    if belt.holder.is_some() { name.into() } else { t!("computer-player", name) }
}

/// `name` is that of whoever holds the belt after the contest.
pub fn outcome(belt: &Belt, contest: &Contest, name: &Name) -> Text {
    t!(
        "belt-outcome",
        belt = name_of(belt),
        name,
        was_taken = contest.was_taken,
        count = contest.challengers
    )
}

pub struct Page<'a> {
    pub belts: &'a [Belt],
    pub shown: &'a Belt,
    pub challengers: usize,
    pub fought_at: Time,
    /// This belt was fought for last.
    pub latest: &'a Belt,
    pub latest_fights: Vec<FightRecord>,
}

impl Page<'_> {
    pub fn screen(&self) -> Screen {
        let Self { shown, latest, .. } = *self;
        let game = || shown.sport.word.to_owned();
        let last_time =
            latest.contest.as_ref().map(|contest| outcome(latest, contest, &latest.holders_name()));
        let log = |fight: &FightRecord| {
            let [first, second] = &fight.names;
            MenuItem::new(t!("versus", first, second), PickLog { fight: fight.id }.for_anyone())
        };
        let mut more: Vec<Button> = Vec::new();
        for other in self.belts.iter().filter(|belt| belt.sport.word != shown.sport.word) {
            let turn = TurnTo { game: other.sport.word.to_owned() }.for_anyone();
            more.push(Button::new(other.sport.emoji, name_of(other), turn));
        }
        more.push(Button::new("📜", t!("belt-record"), ShowRecord { game: game() }.for_anyone()));

        let challenge =
            Button::new("🥇", t!("belt-challenge"), Challenge { game: game() }.for_anyone());
        Screen::new(TONE, name_of(shown).marked(shown.sport.emoji))
            .picture(pictures::holder(t!("picture-belts"), shown, name_of(shown), self.challengers))
            .lines([
                t!("belt-holder", name = holder(shown)),
                t!("belt-challengers", count = self.challengers, when = self.fought_at),
            ])
            .block(last_time)
            .buttons([challenge.next(), how_it_works("belts")])
            .menu("", t!("belt-last-fights"), self.latest_fights.iter().map(log))
            .more(more)
    }
}

pub fn entry(editor: Screen, belt: &Belt, is_the_holder: bool, when: Time) -> Screen {
    let lead =
        if is_the_holder { t!("belt-your-defense", when) } else { t!("belt-your-attack", when) };
    Screen { title: name_of(belt).marked(belt.sport.emoji), footer: Text::default(), ..editor }
        .lead(lead)
        .buttons([play_button().next()])
        .private()
}

pub fn record(belt: &Belt, reigns: &[Reign]) -> Screen {
    let line = |Reign { name, seconds, defenses }: &Reign| {
        t!("belt-record-line", name, length = length(*seconds), defenses = *defenses)
    };
    Screen::new(TONE, Text::join([name_of(belt), t!("belt-record")], " · "))
        .lines(reigns.iter().map(line))
        .block(t!("belt-no-record").only_if(reigns.is_empty()))
        .buttons([button().next()])
        .private()
}

pub fn no_server(registry: &Registry) -> Screen {
    Screen::notice(t!("belt-no-server")).buttons(game_buttons(registry))
}

pub fn help() -> Screen {
    Screen::untitled(TONE)
        .block(t!("belt-help"))
        .block(t!("belt-help-holding", places = PLACES, days = IDLE_DAYS))
        .buttons([button().next()])
}
