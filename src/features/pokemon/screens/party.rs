//! What a trainer has collected.

use std::collections::BTreeMap;

use super::view::{TONE, View, card};
use crate::chat::{Button, Screen};
use crate::features::pokemon::actions::Goal;
use crate::features::pokemon::rules::{Choice, MAX_PARTY, Pokemon};
use crate::species::{Element, SpeciesTable};
use crate::words::{Name, Text, own, t, typed};

const NAMES_A_BLOCK: usize = 40;

impl View<'_> {
    pub fn party(&self) -> Screen {
        let party = &self.trainer.team.party;
        let entry = |(slot, pokemon): (usize, &Pokemon)| {
            let bonus = (pokemon.bonus != 0)
                .then(|| t!("party-bonus", bonus = own(format!("{:+}", pokemon.bonus))));
            Text::join(
                [
                    card(pokemon),
                    bonus.into(),
                    (slot == self.trainer.lead).then(|| t!("party-lead")).into(),
                ],
                " · ",
            )
        };
        let back = if self.trainer.is_busy() { t!("poke-resume") } else { t!("poke-map") };
        Screen::new(
            TONE,
            t!("party-title", name = self.me.name(), count = party.len(), limit = MAX_PARTY),
        )
        .thumbnail(self.sprite(self.trainer.leader()))
        .lines(party.iter().enumerate().map(entry))
        .block(self.bag())
        .buttons([
            self.show("🗺️", back, Goal::Map).next(),
            Button::run("📕", t!("pokedex-button"), "pokedex"),
        ])
        .menu(
            "lead",
            t!("party-change-lead"),
            self.members(|pokemon| t!("party-lead-with", pokemon), Choice::Lead, Self::tending),
        )
        .menu(
            "potion",
            t!("poke-give-potion"),
            self.members(|pokemon| t!("poke-heal", pokemon), Choice::Potion, Self::tending),
        )
    }
}

pub fn pokedex(owner: &Name, table: &SpeciesTable, entries: &BTreeMap<String, bool>) -> Screen {
    let status = |name: &Name| entries.get(name.as_str()).copied();
    let mut screen = Screen::new(TONE, t!("pokedex-title", name = owner));
    for element in Element::ALL {
        let all: Vec<&Name> =
            table.all().iter().filter(|s| s.element == element).map(|s| &s.name).collect();
        let caught = all.iter().filter(|name| status(name) == Some(true)).count();
        let entry = |name: &&Name| {
            Some(if status(name)? { Text::from(*name).marked("🔴") } else { typed(name) })
        };
        let met: Vec<Text> = all.iter().filter_map(entry).collect();
        let mut blocks = met.chunks(NAMES_A_BLOCK).map(|names| Text::join(names.to_vec(), ", "));
        let heading = t!("pokedex-type", element, caught, all = all.len()).marked(element.emoji());
        screen = screen.lines([heading, blocks.next().into()]).blocks(blocks);
    }
    let caught = entries.values().filter(|&&caught| caught).count();
    screen.footer(t!("pokedex-footer", seen = entries.len(), caught)).buttons([Button::run(
        "🌿",
        t!("poke-catch"),
        "catch",
    )
    .next()])
}
