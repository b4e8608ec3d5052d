//! The public message of a raid that members can still join.

use super::{emoji, front_name, guest, my_part_button, progress, title, tone};
use crate::chat::{Action, Button, Screen};
use crate::features::raids::actions::{AttackNow, Join};
use crate::features::raids::pictures::{Keep, Leader};
use crate::features::raids::raid::{Listed, Raid};
use crate::features::raids::rules::{ALL_THREE_PRIZE, Outlook, Party, WIN_PRIZE, from_millionths};
use crate::features::raids::screens::join_button;
use crate::features::shared::alerts::Alert;
use crate::features::shared::contests::fair_play;
use crate::features::shared::contests::fronts::Front;
use crate::words::{Text, percent, t, unbolded};

const NAMED_A_FRONT: usize = 3;

pub fn front_button(raid: &Raid, front: Front) -> Button {
    Button::new(emoji(front), front_name(front), Join { raid: raid.id, front }.for_anyone())
}

pub fn chance_line(outlook: &Outlook) -> Text {
    t!("raid-chance", chance = percent(outlook.win()), all_three = percent(outlook.all_three()))
}

pub fn shift(before: u32, after: u32) -> Text {
    let [before, after] = [before, after].map(from_millionths).map(percent);
    t!("raid-shift", before, after)
}

/// Says who guards a front, and what it may take to beat them.
pub fn defense(raid: &Raid, outlook: &Outlook, front: Front) -> Text {
    let plan = &raid.siege.plan;
    let foe = (raid.siege.games[front].describe_foe)(&plan.foes[front]).unwrap_or_default();
    let [least, most] = plan.range_of_needs(front);
    let range =
        if least == most { t!("number", number = most) } else { t!("raid-range", least, most) };
    let brought = outlook.averages[front].round() as i64;
    match front {
        Front::Gate => t!("raid-gate-needs", foe, range, brought),
        Front::Beast => t!("raid-beast-needs", foe, range, brought),
        Front::Tower => t!("raid-tower-needs", foe, range, most),
    }
}

fn fighters(party: &Party, outlook: &Outlook, latest: &[Listed], front: Front) -> Text {
    let here = latest.iter().filter(|raider| raider.front == front);
    let named = here.filter_map(|raider| raider.name.as_ref()).take(NAMED_A_FRONT);
    let mut names: Vec<Text> = named.map(unbolded).collect();
    let unnamed = party.members[front].saturating_sub(names.len());
    if unnamed > 0 {
        names.push(t!("raid-unnamed", count = unnamed, follows_names = !names.is_empty()));
    }
    let earlier_guests: usize = outlook.guests[..front as usize].iter().sum();
    names.extend((earlier_guests..).take(outlook.guests[front]).map(guest));
    if names.is_empty() { t!("raid-nobody-here") } else { Text::join(names, ", ") }
}

fn latest_move(raider: &Listed) -> Text {
    let name = raider.name.as_ref().map_or_else(|| t!("raid-somebody"), Text::from);
    let shift = shift(raider.chance_before, raider.chance_after);
    t!("raid-moved", name, front = raider.front, shift)
}

fn terms(raid: &Raid) -> Text {
    let prizes = t!("raid-prizes", coins = WIN_PRIZE, most = ALL_THREE_PRIZE);
    let stakes = match raid.practice_until {
        Some(until) if raid.due < until => t!("raid-is-practice"),
        Some(when) => Text::lines([prizes, t!("raid-practice-until", when)]),
        None => prizes,
    };
    Text::lines([stakes, t!("raid-starts", when = raid.due)])
}

/// `latest` has the latest raiders to have moved, with the latest first.
pub fn lobby(raid: &Raid, party: &Party, latest: &[Listed], leaders: [Leader; 3]) -> Screen {
    let plan = &raid.siege.plan;
    let outlook = party.outlook(&raid.siege);
    let paragraph = |front: Front| {
        let chance = percent(outlook.chances[front]);
        let fighters = fighters(party, &outlook, latest, front);
        let heading = t!("raid-front-line", name = front_name(front), chance, fighters);
        Text::lines([heading.marked(emoji(front)), defense(raid, &outlook, front)])
    };
    let best = party.best_front(&raid.siege);
    let button = |front: Front| {
        let button = front_button(raid, front);
        if front == best { button.next() } else { button }
    };
    let attack = Button::new("📯", t!("raid-attack-now"), AttackNow { raid: raid.id }.for_anyone());
    // A move's figures are out of date once somebody has left.
    let is_current = |raider: &&Listed| raider.chance_after == outlook.win_in_millionths();
    let news =
        latest.first().filter(is_current).map_or_else(|| t!("raid-pick-a-front"), latest_move);
    let weakened = t!("raid-weakened").only_if(plan.setbacks > 0);

    let raiders = Front::ALL.map(|front| party.members[front] + outlook.guests[front]);
    let keep = Keep::new(plan, Front::ALL.map(front_name), leaders, raiders);
    let alt = t!("picture-keep", villain = &plan.villain().name());
    Screen::new(tone(plan), title(plan))
        .picture(keep.before_the_attack(alt, outlook.chances, outlook.win()))
        .lines([chance_line(&outlook), news])
        .lines([t!("villain-intro", number = plan.villain_number()), weakened])
        .blocks(Front::ALL.map(paragraph))
        .block(terms(raid))
        .footer(Text::join([progress(plan), t!("raid-built-for", count = plan.turnout)], " · "))
        .buttons(Front::ALL.map(button))
        .buttons([
            my_part_button(raid.id),
            attack,
            Alert::Raids.button(),
            fair_play::sealed_button(raid.seed),
        ])
}

/// This is what is left of the lobby once the story has a message of its own.
pub fn closed(raid: &Raid) -> Screen {
    let plan = &raid.siege.plan;
    Screen::new(tone(plan), title(plan)).block(t!("raid-closed"))
}

pub fn last_call(raid: &Raid, raiders: usize) -> Screen {
    let plan = &raid.siege.plan;
    Screen::new(tone(plan), title(plan))
        .block(t!("raid-last-call", when = raid.due, raiders))
        .buttons([join_button(raid.id).next(), Alert::Raids.button()])
}

pub fn deserted(raid: &Raid) -> Screen {
    let plan = &raid.siege.plan;
    Screen::new(tone(plan), title(plan))
        .block(t!("raid-deserted", villain = &plan.villain().name()))
}
