use super::{TONE, lines, war_button};
use crate::cards::Label;
use crate::chat::{Action, Button, ButtonId, MenuItem, Screen, Style};
use crate::engine::Visit;
use crate::features::warriors::actions::{Draft, Foe, Plan};
use crate::features::warriors::pictures;
use crate::features::warriors::rules::{CAPTAIN_PRIZE, Captain, Lane, Split, WAR_STEEL, War};
use crate::ids::PlayerId;
use crate::records::challenges::Challenge;
use crate::words::{Name, Text, own, t};

fn stake_line(stake: Option<i64>) -> Text {
    stake.map(|coins| t!("stakes-even", coins)).into()
}

fn rules_line() -> Text {
    t!("war-rules", steel = WAR_STEEL)
}

pub fn muster(me: &Visit, draft: Draft, opponent: Option<Name>, captain: Captain) -> Screen {
    let scene = match &opponent {
        Some(opponent) => {
            [t!("war-planning", name = me.name(), opponent), stake_line(draft.plan.stake)]
        }
        None => [
            t!("war-captain", name = &captain.name(), captain),
            t!("war-prize", coins = CAPTAIN_PRIZE),
        ],
    };
    let split = Button::new("⚒️", t!("war-split"), draft.open().for_only(me.id()));
    Screen::new(TONE, t!("war-title")).lines(scene).block(rules_line()).buttons([split.next()])
}

/// A private screen on which a split is changed. `id` is that of the press that chooses one.
pub fn splitter(split: Split, id: impl Fn(Split) -> ButtonId) -> Screen {
    let bar = |lane: Lane| {
        Text::lines([
            t!("war-lane-bar", lane, steel = split.on(lane)),
            own("▰".repeat(split.on(lane) as usize)),
        ])
    };
    let item = |lane: Lane, split: Split| {
        MenuItem::new(t!("war-lane-item", lane, steel = split.on(lane)), id(split))
    };
    Screen::new(TONE, t!("war-split-title", steel = WAR_STEEL))
        .lines(Lane::ALL.map(bar))
        .footer(t!("war-split-footer"))
        .menu(
            "left",
            t!("war-split-left"),
            split.with_each_left().map(|split| item(Lane::Left, split)),
        )
        .menu(
            "middle",
            t!("war-split-middle"),
            split.with_each_middle().map(|split| item(Lane::Middle, split)),
        )
        .private()
}

pub fn picker(me: PlayerId, draft: Draft, split: Split, stake: Option<i64>) -> Screen {
    let seal = Button::new("🔒", t!("war-seal"), draft.with(Some(split)).seal().for_only(me));
    let shuffle = Button::new("🎲", t!("war-shuffle"), draft.with(None).adjust().for_only(me));
    splitter(split, |split| draft.with(Some(split)).adjust().for_only(me))
        .block(stake_line(stake))
        .buttons([seal.style(Style::Confirm), shuffle])
}

pub fn sealed(split: Split, steel: u32) -> Screen {
    let [left, middle, right] = split.lanes();
    let last = Button::run("📜", t!("war-last-fight"), "replay");
    Screen::untitled(TONE)
        .block(t!("war-sealed", left, middle, right, steel))
        .buttons([last])
        .private()
}

pub fn refused(cause: Text) -> Screen {
    Screen::notice(cause).buttons([war_button().next()])
}

pub fn declaration(
    challenge: &Challenge,
    challenger: &Name,
    opponent: Text,
    stake: Option<i64>,
) -> Screen {
    let answer = Draft {
        target: challenge.id,
        step: 0,
        plan: Plan { foe: Foe::Answer, stake: None, split: None },
    };
    Screen::new(TONE, t!("war-declared-title"))
        .block(Text::join([t!("war-declared", challenger, opponent), rules_line()], " "))
        .lines([stake_line(stake), challenge.expiry()])
        .buttons(challenge.buttons(&answer.open()))
        .ping(challenge.opponent)
}

pub fn result(names: &[Name; 2], usernames: [Option<&Name>; 2], war: War) -> Screen {
    let recruits = names.each_ref().map(|name| t!("war-recruit", name));
    let lane = |lane: Lane| {
        let ([first, second], [_, outcome]) =
            (war.steel(lane), lines::battle(&recruits, war.lanes[lane as usize]));
        Text::lines([t!("war-lane-result", lane, first, second), outcome])
    };
    let won = war.lanes_won();
    let verdict = match war.winner() {
        Some(side) => t!("war-won", name = &names[side], won = won[side], lost = won[side.other()]),
        None => t!("war-drawn"),
    };
    let [first, second] = names;
    let labels = [
        Label::new(first, t!("role-attacker")).or(usernames[0]),
        Label::new(second, t!("role-defender")).or(usernames[1]),
    ];
    Screen::new(TONE, t!("versus", first, second).marked("🚩"))
        .blocks(Lane::ALL.map(lane))
        .block(verdict.clone())
        .picture(pictures::lanes(labels, war, verdict))
}

pub fn ratings([first, second]: &[Name; 2], [rating, other]: [i64; 2]) -> Text {
    t!("ratings", first, rating, second, other)
}
