//! The arena's one message is private, because it shows how strong a player's warriors are.

use super::battle::{self, armed};
use super::{TONE, arena_button, name_of, war_button};
use crate::chat::{Action, Button, MenuItem, Screen};
use crate::engine::Caller;
use crate::engine::buttons::play_button;
use crate::features::shared::looks::Character;
use crate::features::warriors::actions::{EnterArena, Fighter};
use crate::features::warriors::pictures;
use crate::features::warriors::rules::{
    Battle, CLOSE_WIN, CLOSEST_WIN, Challenger, DAILY_STEEL, Look,
};
use crate::features::warriors::store::{Armory, FREE_WARS, Owned};
use crate::words::{Text, t};

/// A button shows the look that it is made for.
fn face(look: Look) -> &'static str {
    match look {
        Look::Nervous => "😰",
        Look::Calm => "😐",
        Look::Fierce => "😤",
    }
}

pub fn entrance() -> Screen {
    Screen::new(TONE, t!("arena-title")).block(t!("arena"))
}

pub fn moved_on() -> Screen {
    Screen::new(TONE, t!("arena-title")).block(t!("arena-moved-on"))
}

pub fn fell() -> Screen {
    Screen::notice(t!("arena-warrior-fell")).buttons([arena_button()])
}

pub fn hint(Challenger { warrior, hint: [least, most], look }: &Challenger) -> Text {
    let look = look.map(|look| t!("arena-look", look));
    Text::lines([
        t!("arena-hint", warrior = armed(warrior), least = *least, most = *most),
        look.into(),
    ])
}

pub fn result(me: &Caller, fought: &Battle, margin: u32, coins: u32) -> Screen {
    let [mine, theirs] = &fought.warriors;
    let strengths = t!(
        "arena-strengths",
        first = name_of(mine),
        mine = mine.strength() as u32,
        second = name_of(theirs),
        theirs = theirs.strength() as u32
    );
    let cheer = match margin {
        0 => Text::default(),
        1..=CLOSEST_WIN => t!("arena-prize-doubled", margin, coins),
        _ if margin <= CLOSE_WIN => t!("arena-prize", margin, coins),
        _ => t!("arena-prize-halved", margin, coins),
    };
    battle::result(fought, &[Character::of(&me.account), Character::named(&theirs.name)])
        .lines([strengths.only_if(margin == 0), cheer])
}

pub fn melted_down(steel: u32) -> Text {
    if steel > 0 { t!("arena-melted-down", steel) } else { Text::default() }
}

/// Adds the waiting challenger to the screen, with the ways to fight them.
pub fn with_the_challenger(screen: Screen, me: &Caller, armory: &Armory) -> Screen {
    let id = |fighter| EnterArena { step: armory.arena_step, fighter }.for_only(me.id());
    let challenger = &armory.challenger;
    let steel = armory.steel.on(me.today());

    let mut buttons = Vec::new();
    for look in Look::ALL {
        let strength = challenger.strength_against(look);
        let button = Button::new(
            face(look),
            t!("arena-forge", strength, look),
            id(Fighter::Hireling(strength)),
        );
        let is_safe = look == Look::Fierce;
        buttons.push(if is_safe && strength <= steel {
            button.next()
        } else {
            button.enabled(strength <= steel)
        });
    }
    let can_play_safe = challenger.strength_against(Look::Fierce) <= steel;
    let has_a_free_war = FREE_WARS.left(&me.account, me.now(), None) > 0;
    if !can_play_safe {
        buttons.push(if has_a_free_war { war_button() } else { play_button() }.next());
    }

    let forge = |strength: u32| {
        MenuItem::new(t!("arena-forge-exactly", strength), id(Fighter::Hireling(strength)))
    };
    let affordable = challenger.strengths_worth_forging().filter(|&strength| strength <= steel);
    let send = |owned: &Owned| {
        let label = t!(
            "arena-send",
            name = &owned.warrior.name,
            strength = owned.warrior.strength() as u32
        );
        MenuItem::new(label, id(Fighter::Owned(owned.id)))
    };
    let has_just_fought = screen.picture.is_some();
    let steel_line = if can_play_safe || has_just_fought {
        t!("arena-steel", steel)
    } else {
        t!("arena-no-steel", steel, daily = DAILY_STEEL)
    };
    let waiting = || {
        pictures::waiting(
            &challenger.warrior,
            &Character::named(&challenger.warrior.name),
            Some(challenger),
        )
    };
    let picture = screen.picture.clone().unwrap_or_else(waiting);
    screen
        .picture(picture)
        .lines([hint(challenger), steel_line])
        .buttons(buttons)
        .menu("forge", t!("arena-forge-menu"), affordable.map(forge))
        .menu("menu", t!("arena-send-menu"), armory.living().map(send))
        .private()
}
