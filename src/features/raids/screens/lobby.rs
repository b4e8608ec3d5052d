//! The public message of a raid that members can still join.

use super::{emoji, front_name, title, tone};
use crate::chat::{Action, Button, Screen};
use crate::features::raids::actions::Join;
use crate::features::raids::pictures::{Keep, Leader};
use crate::features::raids::raid::{Listed, Raid};
use crate::features::raids::rules::{Outlook, Party, Plan, Rule};
use crate::features::raids::screens::join_button;
use crate::features::shared::alerts::Alert;
use crate::features::shared::contests::fronts::Front;
use crate::features::shared::hall::how_it_works;
use crate::words::{Text, percent, t};

/// A smaller chance is not shown, since it only means that more raiders are needed.
const LEAST_CHANCE_SHOWN: f64 = 0.01;

pub fn front_button(raid: &Raid, front: Front) -> Button {
    Button::new(emoji(front), front_name(front), Join { raid: raid.id, front }.for_anyone())
}

pub fn worth_showing(chance: f64) -> Option<f64> {
    Some(chance).filter(|&chance| chance >= LEAST_CHANCE_SHOWN)
}

pub fn rule_line(rule: Rule) -> Text {
    match rule {
        Rule::Plain => t!("raid-rule-plain"),
        Rule::AnyOne => t!("raid-rule-any-one"),
        Rule::AllThree => t!("raid-rule-all-three"),
        Rule::Needs(front) => t!("raid-rule-needs", front),
        Rule::CountsDouble(front) => t!("raid-rule-double", front),
        Rule::Closed(front) => t!("raid-rule-closed", front),
        Rule::NarrowGate(count) => t!("raid-rule-narrow", count),
        Rule::Huddle(count) => t!("raid-rule-huddle", count),
        Rule::NoRepeats => t!("raid-rule-repeats"),
    }
    .marked("📜")
}

pub fn scouts_report(plan: &Plan) -> Text {
    let Some(((front, _), strength)) = plan.scouted.zip(plan.scouted_strength()) else {
        return Text::default();
    };
    let strength = match strength {
        ..0.35 => "weak",
        ..0.65 => "usual",
        _ => "strong",
    };
    t!("raid-scouted", front = front_name(front), strength)
}

/// Lists each open front's chance.
pub fn fronts_line(outlook: &Outlook) -> Text {
    let front = |front: Front| {
        let chance =
            worth_showing(outlook.chances[front]).map_or_else(|| t!("raid-needs-help"), percent);
        Text::join([front_name(front), chance], " ").marked(emoji(front))
    };
    Text::join(outlook.rule.open_fronts().map(front), " · ")
}

fn latest_move(raider: &Listed) -> Text {
    let name = raider.name.as_ref().map_or_else(|| t!("raid-somebody"), Text::from);
    t!("raid-moved", name, front = raider.front)
}

fn start_line(raid: &Raid, party: &Party) -> Text {
    if raid.due < raid.latest_start && !party.is_ready(&raid.siege) {
        t!("raid-starts-if", when = raid.due, count = raid.siege.plan.turnout)
    } else {
        t!("raid-starts", when = raid.due)
    }
}

/// `latest` has the latest raiders to have moved, with the latest first.
pub fn lobby(raid: &Raid, party: &Party, latest: &[Listed], leaders: [Leader; 3]) -> Screen {
    let plan = &raid.siege.plan;
    let outlook = party.outlook(&raid.siege);
    let chance = worth_showing(outlook.win()).filter(|_| party.size() > 0);
    let head_count = match party.size() {
        0 => t!("raid-needs-raiders", count = plan.turnout),
        count => t!("raid-raiders", count, expected = plan.turnout.max(count)),
    };
    // The story gives way to the news.
    let opening = match plan.scouted {
        Some(_) => scouts_report(plan),
        None => t!("villain-intro", number = plan.villain_number()),
    };

    let raiders = Front::ALL.map(|front| party.members()[front] + outlook.guests[front]);
    let keep = Keep::new(plan, Front::ALL.map(front_name), leaders, raiders);
    let alt = t!("picture-keep", villain = &plan.villain().name());
    let mut buttons = vec![join_button(raid.id).next(), how_it_works("raids")];
    if raid.opener.is_none() {
        buttons.push(Alert::Raids.button());
    }
    Screen::new(tone(plan), title(plan))
        .picture(keep.before_the_attack(alt, outlook.chances, chance))
        .instead_of_the_picture(fronts_line(&outlook).only_if(party.size() > 0))
        .lines([opening, rule_line(plan.rule)])
        .lines([
            head_count,
            chance.map(|chance| t!("raid-chance", chance = percent(chance))).into(),
            latest.first().map(latest_move).into(),
            start_line(raid, party),
        ])
        .buttons(buttons)
        .buttons(plan.rule.open_fronts().map(|front| front_button(raid, front)))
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
