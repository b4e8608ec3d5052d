//! Screens about a player's own wizards.

use super::{TONE, action, description, duel_button, spell_book};
use crate::chat::picture::{Label, Panel};
use crate::chat::{
    Button, ButtonId, MenuItem, Name, PlayerId, Screen, Text, code, count, own, text, typed,
};
use crate::context::Player;
use crate::games::Summary;
use crate::games::wizards::rules::{Flaw, MAX_POWER, MAX_SPELLS, MAX_WIZARDS, Wizard};
use crate::games::wizards::store::{Owned, Roster};
use crate::house::House;

/// Pressing a house carries on with the duel that was asked for.
pub fn sorting(me: PlayerId, opponent: Option<PlayerId>, stake: Option<i64>) -> Screen {
    let id = ButtonId::new(action::SORT)
        .owner(me)
        .thing(opponent.map_or(0, |id| id.0))
        .step(stake.unwrap_or(0));
    let choice = |house: House| {
        Button::new(house.emoji(), house.title(), id.clone().arg(house.word())).next()
    };
    Screen::new(TONE, "🪄 Welcome to the dueling club")
        .block("Wands out! Pick a house, and your first wizard steps up to duel.")
        .block("🦁 Gryffindors last longer.\n🐍 Slytherins hit harder.")
        .buttons(House::ALL.map(choice))
}

pub fn created(wizard: &Wizard) -> Screen {
    Screen::new(TONE, "🪄 A new wizard")
        .block(description(wizard))
        .block(spell_book(wizard))
        .footer("This is now your active wizard.")
        .buttons([duel_button()])
}

pub fn list(me: PlayerId, roster: &Roster) -> Screen {
    let active = roster.active().map(|owned| owned.id);
    let entry = |owned: &Owned| {
        let mark = if Some(owned.id) == active { " · active" } else { "" };
        let record = text!["🏅 ", owned.wins, " won, ", owned.losses, " lost", mark];
        Text::lines([description(&owned.wizard), spell_book(&owned.wizard), record])
    };
    let others = roster.wizards.iter().filter(|owned| Some(owned.id) != active);
    Screen::new(TONE, text!["🪄 Your wizards (", roster.wizards.len(), " of ", MAX_WIZARDS, ")"])
        .blocks(roster.wizards.iter().map(entry))
        .buttons([duel_button()])
        .menu(
            ButtonId::new(action::USE).owner(me),
            "Choose your active wizard",
            others.map(|owned| MenuItem::new(owned.wizard.name.as_str(), owned.id)),
        )
        .private()
}

pub fn none_yet() -> Screen {
    Screen::notice(text![
        "You have no wizard yet. Duel to get one, or name your own with ",
        code("/wizard create"),
        "."
    ])
    .buttons([duel_button()])
}

pub fn now_active(wizard: &Wizard) -> Screen {
    Screen::new(TONE, "")
        .block(text![&wizard.name, " now duels for you."])
        .buttons([duel_button()])
        .private()
}

pub fn retired(wizard: &Wizard, successor: Option<&Owned>) -> Screen {
    let next = successor.map(|owned| text![" ", &owned.wizard.name, " duels for you."]);
    let farewell = text![&wizard.name, " hangs up the wand.", next];
    Screen::new(TONE, "").block(farewell).buttons([duel_button()]).private()
}

pub fn unknown(name: &str, roster: &Roster) -> Screen {
    let names = Text::join(roster.wizards.iter().map(|owned| (&owned.wizard.name).into()), ", ");
    Screen::notice(text![
        "You have no wizard called “",
        typed(Name::fitted(name)),
        "”. Yours are: ",
        names,
        "."
    ])
}

pub fn gone() -> Screen {
    Screen::notice("That wizard has retired.").buttons([Button::run(
        "📖",
        "My wizards",
        "wizard list",
    )])
}

pub fn name_taken(existing: &Wizard, new: &Wizard) -> Screen {
    let what = if existing == new {
        "You already have this very wizard, "
    } else {
        "You already have a wizard called "
    };
    Screen::notice(text![what, &existing.name, ". Pick another name."])
}

pub fn full() -> Screen {
    Screen::notice(text![
        "You have ",
        MAX_WIZARDS,
        " wizards, which is the limit. Make room with ",
        code("/wizard retire"),
        "."
    ])
}

pub fn needs_two() -> Screen {
    Screen::notice(text![
        "A wizard cannot duel alone. Name two different wizards, or make another with ",
        code("/wizard create"),
        "."
    ])
}

pub fn flawed(flaw: &Flaw) -> Screen {
    let cause = match flaw {
        Flaw::TooManySpells(spells) => {
            text!["That is ", *spells, " spells, and the limit is ", MAX_SPELLS]
        }
        Flaw::NoPower(place) => text!["Spell ", *place, " has no power after its name"],
        Flaw::BadPower(place) => {
            text!["The power of spell ", *place, " must be a whole number from 0 to ", MAX_POWER]
        }
        Flaw::BadName(place, bad) => text!["The name of spell ", *place, " ", own(bad)],
    };
    Screen::notice(text![
        cause,
        ". Write ",
        code("spells"),
        " like ",
        code("Stupefy 2, Lumos 0"),
        "."
    ])
}

pub fn summary(player: &Player, roster: Option<&Roster>) -> Summary {
    let active = roster.and_then(Roster::active).map(|owned| &owned.wizard);
    let wizards = count(roster.map_or(0, |roster| roster.wizards.len() as i64), "wizard");
    let record = format!("{}–{}", player.duel_wins, player.duel_losses);
    let champion = active.map(|wizard| text![", led by ", &wizard.name]);
    Summary {
        text: text![
            "🪄 Duels: ",
            player.duel_wins,
            " won, ",
            player.duel_losses,
            " lost · ",
            own(&wizards),
            champion
        ],
        panel: Panel {
            title: "Duels",
            color: TONE.0,
            figure: record,
            figure_caption: "won–lost",
            favorite: active.map(|wizard| Label::new(&wizard.name, "Active wizard")),
            facts: vec![wizards],
        },
    }
}
