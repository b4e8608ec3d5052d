use super::{TONE, war_button};
use crate::cards::Label;
use crate::chat::{Action, Button, ButtonId, MenuItem, Screen, Style};
use crate::engine::Caller;
use crate::engine::buttons::play_button;
use crate::features::shared::contests::challenges::Posted;
use crate::features::shared::looks::Character;
use crate::features::warriors::actions::{Draft, Foe, WarPlan};
use crate::features::warriors::pictures;
use crate::features::warriors::rules::{CAPTAIN_PRIZE, Lane, Split, WAR_STEEL, War};
use crate::features::warriors::store::Armory;
use crate::words::{Name, Text, own, t};

fn stake_line(stake: Option<i64>) -> Text {
    stake.map(|coins| t!("stakes-even", coins)).into()
}

fn rules_line() -> Text {
    t!("war-rules", steel = WAR_STEEL)
}

/// Shows whom the war is against, before the player splits their steel.
pub fn scene(
    me: &Caller,
    draft: Draft,
    opponent: Option<Name>,
    armory: &Armory,
    price: u32,
) -> Screen {
    let name = me.name();
    let captain = armory.captain;
    let stake = stake_line(draft.plan.stake);
    let scene = match (&opponent, draft.plan.foe) {
        (Some(opponent), _) => vec![t!("war-planning", name, opponent), stake],
        (None, Foe::Member) => vec![t!("war-planning-open", name), stake],
        (None, _) => {
            let has_met_before = armory.last_splits[captain as usize].is_some();
            vec![
                t!("war-captain", name = &captain.name(), captain),
                t!("war-captain-remembers").only_if(has_met_before),
                if price == 0 {
                    t!("war-prize-free", coins = CAPTAIN_PRIZE)
                } else {
                    t!("war-prize", coins = CAPTAIN_PRIZE, steel = price)
                },
            ]
        }
    };
    let split = Button::new("⚒️", t!("war-split"), draft.open().for_only(me.id()));
    Screen::new(TONE, t!("war-title"))
        .picture(pictures::line_up(&Character::of(&me.account), None))
        .lines(scene)
        .block(rules_line())
        .buttons([split.next()])
}

/// Makes the private screen on which a player changes a split. `id` returns the id of the menu item
/// that chooses a given split.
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
    let left_items = split.with_each_left().map(|split| item(Lane::Left, split));
    let middle_items = split.with_each_middle().map(|split| item(Lane::Middle, split));

    Screen::new(TONE, t!("war-split-title", steel = WAR_STEEL))
        .lines(Lane::ALL.map(bar))
        .footer(t!("war-split-footer"))
        .menu("left", t!("war-split-left"), left_items)
        .menu("middle", t!("war-split-middle"), middle_items)
        .private()
}

pub fn picker(me: &Caller, draft: Draft, split: Split, stake: Option<i64>) -> Screen {
    let picture = pictures::line_up(&Character::of(&me.account), Some(split));
    let me = me.id();
    let seal = Button::new("🔒", t!("war-seal"), draft.with(Some(split)).seal().for_only(me));
    let shuffle = Button::new("🎲", t!("war-shuffle"), draft.with(None).adjust().for_only(me));
    splitter(split, |split| draft.with(Some(split)).adjust().for_only(me))
        .picture(picture)
        .block(stake_line(stake))
        .buttons([seal.style(Style::Confirm), shuffle])
}

pub fn sealed(split: Split) -> Screen {
    let [left, middle, right] = split.lanes();
    let message = t!("war-sealed", left, middle, right);
    Screen::untitled(TONE).block(message).buttons([play_button().next()]).private()
}

pub fn refused(cause: Text) -> Screen {
    Screen::notice(cause).buttons([war_button().next()])
}

pub fn declaration(posted: &Posted, stake: Option<i64>) -> Screen {
    let answer = Draft {
        target: posted.challenge.id,
        step: 0,
        plan: WarPlan { foe: Foe::Answer, stake: None, split: None },
    };
    let challenger = &posted.challenger;
    let declared = match &posted.opponent {
        Some(opponent) => t!("war-declared", challenger, opponent),
        None => t!("war-declared-open", challenger),
    };
    let screen = Screen::new(TONE, t!("war-declared-title"))
        .block(Text::join([declared, rules_line()], " "));
    posted.finish(screen, [stake_line(stake)], &answer.open())
}

fn lanes(names: &[Name; 2], war: &War) -> [Text; 3] {
    Lane::ALL.map(|lane| {
        let [first, second] = war.steel(lane);
        let outcome = match war.lanes[lane as usize].winner() {
            Some(side) => t!("war-lane-won", name = &names[side]),
            None => t!("war-lane-tied"),
        };
        Text::lines([t!("war-lane-result", lane, first, second), outcome])
    })
}

fn verdict(names: &[Name; 2], war: &War) -> Text {
    let won = war.lanes_won();
    match war.winner() {
        Some(side) => t!("war-won", name = &names[side], won = won[side], lost = won[side.other()]),
        None => t!("war-drawn"),
    }
}

pub fn result(
    names: &[Name; 2],
    usernames: [Option<&Name>; 2],
    owners: &[Character; 2],
    war: War,
) -> Screen {
    let verdict = verdict(names, &war);
    let [first, second] = names;
    let labels = [
        Label::new(first, t!("role-attacker")).or(usernames[0]),
        Label::new(second, t!("role-defender")).or(usernames[1]),
    ];
    Screen::new(TONE, t!("versus", first, second).marked("🚩"))
        .blocks(lanes(names, &war))
        .block(verdict)
        .picture(pictures::war(names, labels, war, owners))
}
