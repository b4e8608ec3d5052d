//! The screens of the arena and of battles. Everyone sees them, so they never show a strength.

use super::{TONE, arena_button, bury_button, lines, name_of, war_button, weapon_of};
use crate::chat::{Action, Button, MenuItem, Screen, Style};
use crate::engine::Visit;
use crate::engine::parts::help_button;
use crate::features::warriors::actions::{
    Accept, Consider, EnterArena, Fighter, ForgeAndChallenge,
};
use crate::features::warriors::rules::{Battle, Challenger, MAX_WARRIORS, Verdict, Warrior};
use crate::features::warriors::store::{Armory, Owned};
use crate::ids::PlayerId;
use crate::records::contests::challenges::{Posted, Rival};
use crate::words::{Name, Text, t};

const WARRIOR_BUTTONS: usize = 3;

fn armed(warrior: &Warrior) -> Text {
    t!("warrior-armed", name = name_of(warrior), weapon = weapon_of(warrior))
}

pub fn hint(Challenger { warrior, hint: [least, most], .. }: &Challenger) -> Text {
    t!("arena-hint", warrior = armed(warrior), least = *least, most = *most)
}

/// Adds the waiting challenger to the screen, with the buttons and the menu for fighting him.
pub fn with_arena(screen: Screen, me: &Visit, armory: &Armory) -> Screen {
    let id = |fighter| EnterArena { step: armory.arena_step, fighter }.for_only(me.id());
    let send = |owned: &Owned| {
        MenuItem::new(t!("arena-send", name = &owned.warrior.name), id(Fighter::Owned(owned.id)))
    };
    let strongest_foe = armory.challenger.hint[1];
    let is_sure_to_win = |owned: &Owned| owned.warrior.strength() > strongest_foe.into();
    let mut living: Vec<&Owned> = armory.living().collect();
    living.sort_by_key(|owned| !is_sure_to_win(owned));

    // With less steel, a recruit would most likely be forged only to die.
    let has_the_steel = armory.steel.on(me.today()) >= strongest_foe - 2;
    let has_room = armory.roster.len() < MAX_WARRIORS;
    let mut buttons = Vec::new();
    if has_room && has_the_steel {
        buttons.push(Button::new("⚒️", t!("arena-forge"), id(Fighter::Recruit)).next());
    } else if !has_room && living.len() < MAX_WARRIORS {
        buttons.push(bury_button().next());
    }
    for &owned in living.iter().take(WARRIOR_BUTTONS) {
        let item = send(owned);
        let button = Button::new("⚔️", item.label, item.id);
        let is_recommended = buttons.is_empty() && is_sure_to_win(owned);
        buttons.push(if is_recommended { button.next() } else { button });
    }

    let why_no_forge = match (has_room, has_the_steel) {
        (false, _) => t!("arena-roster-full", limit = MAX_WARRIORS),
        (true, false) if living.is_empty() => t!("arena-idle"),
        (true, false) => t!("arena-no-steel"),
        (true, true) => Text::default(),
    };
    let has_a_sound_move = buttons.iter().any(|button| button.style == Style::Next);
    buttons.push(if has_a_sound_move { war_button() } else { help_button().next() });

    let menu_items = living.into_iter().skip(WARRIOR_BUTTONS).map(send);
    let screen = screen.lines([hint(&armory.challenger), why_no_forge]).buttons(buttons);
    screen.menu("menu", t!("arena-send-another"), menu_items)
}

pub fn arena() -> Screen {
    Screen::new(TONE, t!("arena-title")).block(t!("arena"))
}

pub fn arena_moved_on() -> Screen {
    Screen::notice(t!("arena-moved-on")).buttons([arena_button()])
}

pub fn result(battle: &Battle) -> Screen {
    let [first, second] = &battle.warriors;
    let [opening, outcome] = lines::battle(&[name_of(first), name_of(second)], battle.verdict);
    let mark = if matches!(battle.verdict, Verdict::Defeat { .. }) { "🏅" } else { "💀" };
    Screen::new(TONE, t!("battle-title", first = weapon_of(first), second = weapon_of(second)))
        .lines([opening.marked("⚔️"), outcome.marked(mark)])
}

/// The ways in which a member can accept a challenge. `first` is their oldest living warrior, or a
/// recruit if they have none. `others` offers the rest of their living warriors.
struct Answers {
    first: Fighter,
    price: Text,
    others: Vec<MenuItem>,
}

fn answers(challenge: i64, member: PlayerId, armory: Option<&Armory>) -> Answers {
    let mut living = armory.into_iter().flat_map(Armory::living);
    let (first, price) = match living.next() {
        Some(oldest) => {
            let price = t!("battle-accepting-sends", warrior = armed(&oldest.warrior));
            (Fighter::Owned(oldest.id), price)
        }
        None => (Fighter::Recruit, t!("battle-accepting-forges")),
    };
    let item = |owned: &Owned| {
        let accept = Accept { challenge, fighter: Fighter::Owned(owned.id) };
        MenuItem::new(t!("battle-fight-with", name = &owned.warrior.name), accept.for_only(member))
    };
    Answers { first, price, others: living.map(item).collect() }
}

pub fn challenge(
    posted: &Posted,
    challenger: &Name,
    warrior: &Warrior,
    rival: Rival,
    theirs: Option<&Armory>,
) -> Screen {
    let screen = Screen::new(TONE, t!("battle-challenge-title"));
    let challenge = posted.challenge.id;
    let warrior = armed(warrior);
    let Some((member, opponent)) = rival.member().zip(posted.opponent.as_ref()) else {
        let screen = screen.block(t!("battle-open-challenge", challenger, warrior));
        return posted.finish(screen, [], &Consider { challenge });
    };

    let Answers { first, price, others } = answers(challenge, member, theirs);
    let screen = screen.block(t!("battle-challenge", challenger, warrior, opponent));
    let screen = posted.finish(screen, [price], &Accept { challenge, fighter: first });
    screen.menu("menu", t!("battle-accept-with"), others)
}

pub fn takers_price(challenge: i64, me: PlayerId, armory: Option<&Armory>) -> Screen {
    let Answers { first, price, others } = answers(challenge, me, armory);
    let accept = Accept { challenge, fighter: first }.for_only(me);
    Screen::new(TONE, t!("battle-challenge-title"))
        .block(price)
        .buttons([Button::new("⚔️", t!("battle-take"), accept).next()])
        .menu("menu", t!("battle-accept-with"), others)
        .private()
}

pub fn needs_a_warrior(me: PlayerId, rival: Rival, armory: &Armory) -> Screen {
    let id = ForgeAndChallenge { opponent: Some(rival), step: armory.step }.for_only(me);
    Screen::new(TONE, t!("battle-needs-a-warrior-title"))
        .block(t!("battle-needs-a-warrior"))
        .buttons([Button::new("⚒️", t!("battle-forge-and-challenge"), id).next()])
}

pub fn recruited(warrior: &Warrior) -> Screen {
    Screen::new(TONE, t!("warrior-forged-title"))
        .block(t!("warrior-steps-forward", warrior = armed(warrior)))
}

pub fn is_dead(name: &Name) -> Screen {
    Screen::notice(t!("warrior-is-dead", name)).buttons([arena_button()])
}
