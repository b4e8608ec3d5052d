//! Screens about a player's own wizards.

use super::{TONE, description, duel_button, secret_build_button, spell_book};
use crate::chat::{Action, Button, MenuItem, Screen};
use crate::dice::{ChaCha, Dice, Seed};
use crate::engine::Account;
use crate::features::shared::contests::challenges::Opponent;
use crate::features::shared::house::House;
use crate::features::shared::looks::Character;
use crate::features::wizards::actions::{Sort, Use};
use crate::features::wizards::pictures::{self, Duelist};
use crate::features::wizards::rules::{Flaw, MAX_POWER, MAX_SPELLS, MAX_WIZARDS, Wizard};
use crate::features::wizards::store::{Owned, Roster};
use crate::ids::PlayerId;
use crate::words::{Name, Text, t, typed};

/// Asks a newcomer to choose a house. The choice also starts the duel that they asked for.
pub fn sorting(me: &Account, opponent: Option<Opponent>, stake: Option<i64>) -> Screen {
    // The highlight differs between members, so that the houses stay about the same size.
    let suggested = ChaCha::new(Seed::from_number(me.id.0.cast_unsigned())).pick(&House::ALL);
    let choice = |house: House| {
        let id = Sort { opponent, stake, house }.for_only(me.id);
        let button = Button::new(house.emoji(), house.into(), id);
        if house == suggested { button.next() } else { button }
    };
    Screen::new(TONE, t!("sorting-title"))
        .block(t!("sorting"))
        .block(t!("sorting-houses"))
        .picture(pictures::houses(Character::of(me)))
        .buttons(House::ALL.map(choice))
}

pub fn created(owner: &Account, wizard: &Wizard) -> Screen {
    Screen::new(TONE, t!("wizard-created-title"))
        .block(description(wizard))
        .block(spell_book(wizard))
        .picture(pictures::alone(wizard, Duelist::new(wizard, &Character::of(owner))))
        .footer(t!("wizard-created-footer"))
        .buttons([duel_button()])
}

pub fn list(me: PlayerId, roster: &Roster) -> Screen {
    let is_active = |owned: &Owned| roster.active().is_some_and(|active| active.id == owned.id);
    let entry = |owned: &Owned| {
        let record = t!(
            "wizard-record",
            wins = owned.wins,
            losses = owned.losses,
            active = is_active(owned)
        );
        Text::lines([description(&owned.wizard), spell_book(&owned.wizard), record])
    };
    let item = |owned: &Owned| {
        MenuItem::new(typed(&owned.wizard.name), Use { wizard: owned.id }.for_only(me))
    };
    let inactive = roster.wizards.iter().filter(|owned| !is_active(owned));

    Screen::new(TONE, t!("wizard-list-title", count = roster.wizards.len(), limit = MAX_WIZARDS))
        .blocks(roster.wizards.iter().map(entry))
        .buttons([duel_button(), secret_build_button()])
        .menu("", t!("wizard-choose"), inactive.map(item))
        .private()
}

pub fn none_yet() -> Screen {
    Screen::notice(t!("wizard-none-yet")).buttons([duel_button()])
}

pub fn now_active(wizard: &Wizard) -> Screen {
    Screen::untitled(TONE)
        .block(t!("wizard-now-active", name = &wizard.name))
        .buttons([duel_button()])
        .private()
}

pub fn retired(wizard: &Wizard, successor: Option<&Owned>) -> Screen {
    let next = successor.map(|owned| t!("wizard-successor", name = &owned.wizard.name));
    let farewell = Text::join([t!("wizard-retired", name = &wizard.name), next.into()], " ");
    Screen::untitled(TONE).block(farewell).buttons([duel_button()]).private()
}

pub fn unknown(name: &str, roster: &Roster) -> Screen {
    let names = Text::join(roster.wizards.iter().map(|owned| (&owned.wizard.name).into()), ", ");
    Screen::notice(t!("wizard-unknown", name = typed(Name::fitted(name)), names))
}

pub fn gone() -> Screen {
    Screen::notice(t!("wizard-gone")).buttons([Button::run("📖", t!("wizard-mine"), "wizard list")])
}

pub fn name_taken(existing: &Wizard, new: &Wizard) -> Screen {
    let name = &existing.name;
    let cause =
        if existing == new { t!("wizard-twin", name) } else { t!("wizard-name-taken", name) };
    Screen::notice(cause)
}

pub fn flawed(flaw: &Flaw) -> Screen {
    let cause = match *flaw {
        Flaw::TooManySpells(spells) => t!("spells-too-many", spells, limit = MAX_SPELLS),
        Flaw::NoPower(place) => t!("spells-no-power", place),
        Flaw::BadPower(place) => t!("spells-bad-power", place, limit = MAX_POWER),
        Flaw::BadName(place, ref bad) => t!("spells-bad-name", place, flaw = Text::from(bad)),
    };
    Screen::notice(Text::join([cause, t!("spells-advice")], " "))
}
