//! Shows a player their own warriors. Strengths appear only on these private screens.

use super::arena::hint;
use super::{TONE, arena_button, bury_button, lines, status_button, war_button, weapon_of};
use crate::calendar::Day;
use crate::chat::{Action, Button, Screen};
use crate::features::warriors::actions::{EnterArena, Fighter};
use crate::features::warriors::rules::{DAILY_STEEL, MAX_WARRIORS, Warrior};
use crate::features::warriors::store::{Armory, Owned};
use crate::ids::PlayerId;
use crate::words::{Name, Text, t, typed};

const STRENGTHS_SHOWN: usize = 8;

fn status_line(warrior: &Warrior) -> Text {
    let line = lines::status((&warrior.name).into(), Some(weapon_of(warrior)), warrior.strength());
    line.marked(if warrior.is_alive() { "⚔️" } else { "💀" })
}

fn steel_line(steel: u32) -> Text {
    t!("steel-left", steel, daily = DAILY_STEEL)
}

pub fn forged(me: PlayerId, armory: &Armory, new: &Owned, steel: u32) -> Screen {
    let id = EnterArena { step: armory.arena_step, fighter: Fighter::Owned(new.id) }.for_only(me);
    Screen::new(TONE, t!("warrior-forged-title"))
        .lines([status_line(&new.warrior), steel_line(steel)])
        .block(hint(&armory.challenger))
        .buttons([Button::new("⚔️", t!("arena-fight-him"), id).next()])
        .private()
}

pub fn status(roster: &[Owned], steel: u32) -> Screen {
    let mut list = vec![lines::head_count(roster.len())];
    list.extend(roster.iter().map(|owned| status_line(&owned.warrior)));

    let mut buttons = vec![arena_button(), war_button()];
    if roster.iter().any(|owned| !owned.warrior.is_alive()) {
        buttons.push(bury_button());
    }

    Screen::new(TONE, t!("warrior-list-title"))
        .lines(list)
        .block(steel_line(steel))
        .footer(t!("warrior-secret"))
        .buttons(buttons)
        .private()
}

/// Shows the strength of the warrior who has just fought, and of the strongest other warriors.
pub fn secrets(fought: &Owned, armory: &Armory, today: Day) -> Screen {
    let mut others: Vec<&Owned> = armory.living().filter(|owned| fought.id != owned.id).collect();
    others.sort_by_key(|owned| std::cmp::Reverse(owned.warrior.strength()));
    others.truncate(STRENGTHS_SHOWN);

    let mut list = vec![status_line(&fought.warrior)];
    list.extend(others.iter().map(|owned| status_line(&owned.warrior)));
    list.push(steel_line(armory.steel.on(today)));
    Screen::untitled(TONE).lines(list).footer(t!("warrior-secret")).private()
}

pub fn buried(buried: &[Owned]) -> Screen {
    let names = Text::join(buried.iter().map(|owned| (&owned.warrior.name).into()), ", ");
    Screen::untitled(TONE).block(t!("warrior-buried", names)).buttons([arena_button()]).private()
}

pub fn nobody_to_bury() -> Screen {
    Screen::notice(t!("warrior-none-dead")).buttons([arena_button()])
}

pub fn unknown(name: &str) -> Screen {
    Screen::notice(t!("warrior-unknown", name = typed(Name::fitted(name))))
        .buttons([status_button(), arena_button()])
}

pub fn full() -> Screen {
    Screen::notice(t!("warrior-roster-full", limit = MAX_WARRIORS)).buttons([bury_button()])
}
