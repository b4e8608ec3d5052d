use super::actions::{Challenge, Edit, TurnTo};
use super::belt::{Belt, IDLE_DAYS, POINTS_A_DAY};
use super::pictures;
use super::store::Reign;
use crate::calendar::Time;
use crate::chat::{Action, Button, Screen, Tone};
use crate::engine::extensions::game_buttons;
use crate::engine::{Account, Registry};
use crate::features::shared::contests::fights;
use crate::side::Side;
use crate::words::{Name, Text, t};

const TONE: Tone = Tone(0xF1_C4_0F);

/// A fight for a belt. The challenger is the first side.
pub struct BeltFight {
    pub fight: i64,
    pub winner: Option<Side>,
    pub names: [Name; 2],
    pub builds: [Text; 2],
    pub rivalry: Text,
}

impl BeltFight {
    pub fn is_taken(&self) -> bool {
        self.winner == Some(Side::First)
    }
}

pub fn button() -> Button {
    Button::run("🥇", t!("belts-button"), "belt")
}

fn name_of(belt: &Belt) -> Text {
    t!("belt-name", game = belt.sport.word)
}

fn challenge_button(belt: &Belt) -> Button {
    Button::new(
        belt.sport.emoji,
        t!("belt-challenge"),
        Challenge { game: belt.sport.word.to_owned() }.for_anyone(),
    )
}

fn edit_button(belt: &Belt) -> Button {
    Button::new("🤫", t!("belt-my-build"), Edit { game: belt.sport.word.to_owned() }.for_anyone())
}

fn length(seconds: i64) -> Text {
    let hours = seconds / 3600;
    if hours < 48 { t!("belt-hours", hours) } else { t!("belt-days", days = hours / 24) }
}

/// Lists all the belts, and then tells more about the one that is `shown`.
pub fn page(belts: &[Belt], shown: &Belt, last_seen: Option<Text>, record: &[Reign]) -> Screen {
    let line = |belt: &Belt| {
        let line = t!(
            "belt-line",
            belt = name_of(belt),
            name = &belt.holders_name(),
            is_a_member = belt.holder.is_some()
        );
        line.marked(belt.sport.emoji)
    };
    let name = &shown.holders_name();
    let mut details = vec![t!("belt-heading", belt = name_of(shown))];
    if shown.holder.is_some() {
        details.push(t!("belt-reign", name, when = shown.since, defenses = shown.defenses));
    }
    details.push(match last_seen {
        Some(build) => t!("belt-last-seen", name, build),
        None => t!("belt-never-seen", name),
    });
    let reign = |reign: &Reign| {
        t!(
            "belt-record-line",
            name = &reign.name,
            length = length(reign.seconds),
            defenses = reign.defenses
        )
    };
    let heading = (!record.is_empty()).then(|| t!("belt-record"));
    let tab = |belt: &Belt| {
        Button::new(
            belt.sport.emoji,
            name_of(belt),
            TurnTo { game: belt.sport.word.to_owned() }.for_anyone(),
        )
    };

    Screen::new(TONE, t!("belts-title"))
        .picture(pictures::holders(
            t!("picture-belts"),
            belts.iter().map(|belt| (belt, name_of(belt))).collect(),
        ))
        .lines(belts.iter().map(line))
        .lines(details)
        .lines(heading.into_iter().chain(record.iter().map(reign)))
        .footer(t!("belt-footer", points = POINTS_A_DAY))
        .buttons([edit_button(shown).next(), challenge_button(shown)])
        .buttons(belts.iter().filter(|belt| belt.sport.word != shown.sport.word).map(tab))
}

pub fn editor(editor: Screen, belt: &Belt, is_the_holder: bool, may_challenge: bool) -> Screen {
    let lead = if is_the_holder { t!("belt-your-defense") } else { t!("belt-your-attack") };
    let next = if may_challenge { challenge_button(belt).next() } else { button() };
    Screen { title: name_of(belt).marked(belt.sport.emoji), ..editor }
        .lead(lead)
        .buttons([next])
        .private()
}

fn result(challenger: &Account, belt: &Belt, bout: &BeltFight, verdict: Text) -> Screen {
    let build = |side: Side| t!("belt-build", name = &bout.names[side], build = &bout.builds[side]);
    Screen::new(TONE, name_of(belt).marked(belt.sport.emoji))
        .picture(pictures::after_a_fight(
            verdict.clone(),
            name_of(belt),
            challenger,
            belt,
            bout.is_taken(),
        ))
        .block(verdict)
        .lines(Side::BOTH.map(build))
        .block(bout.rivalry.clone())
        .buttons([button().next(), fights::log_button(bout.fight)])
        .for_everyone()
}

pub fn defended(me: &Account, belt: &Belt, bout: &BeltFight) -> Screen {
    let [challenger, name] = &bout.names;
    result(
        me,
        belt,
        bout,
        t!(
            "belt-defended",
            name,
            challenger,
            is_a_tie = bout.winner.is_none(),
            defenses = belt.defenses
        ),
    )
}

/// `belt` is as it was before the fight.
pub fn taken(winner: &Account, belt: &Belt, bout: &BeltFight, now: Time) -> Screen {
    let [name, loser] = &bout.names;
    let verdict = t!("belt-taken", name, loser);
    let reign = belt.holder.as_ref().map(|_| {
        t!("belt-reign-ended", length = length(now.0 - belt.since.0), defenses = belt.defenses)
    });
    result(winner, belt, bout, Text::join([verdict, reign.into()], " "))
}

pub fn is_yours(belt: &Belt) -> Screen {
    Screen::notice(t!("belt-is-yours")).buttons([edit_button(belt), button()])
}

pub fn tried_today(belt: &Belt, when: Time) -> Screen {
    Screen::notice(t!("belt-tried-today", belt = name_of(belt), when)).buttons([button().next()])
}

pub fn no_server(registry: &Registry) -> Screen {
    Screen::notice(t!("belt-no-server")).buttons(game_buttons(registry))
}

pub fn help() -> Screen {
    Screen::untitled(TONE)
        .block(t!("belt-help"))
        .block(t!("belt-help-holding", points = POINTS_A_DAY, days = IDLE_DAYS))
        .buttons([button().next()])
}
