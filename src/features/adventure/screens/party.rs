//! This module draws a trainer's party.

use super::view::View;
use crate::chat::{Button, MenuItem, Screen};
use crate::features::adventure::actions::Goal;
use crate::features::adventure::pictures;
use crate::features::shared::pokemon::buttons::{league_button, party_button, ranch_button};
use crate::features::shared::pokemon::rules::{Choice, MAX_PARTY, Origin, Pokemon};
use crate::features::shared::pokemon::wording::{TONE, in_full};
use crate::features::shared::species;
use crate::words::{Name, Text, own, t, typed, unbolded};

impl View<'_> {
    fn party_entry(&self, slot: usize, pokemon: &Pokemon) -> Text {
        let first_trainer = match &pokemon.origin {
            Origin::ItsTrainer | Origin::Visitor => None,
            Origin::Traded(Some((_, name))) => Some(typed(name)),
            Origin::Traded(None) => Some(unbolded(&Name::departed())),
        };
        let facts = [
            Some(t!("party-stats", level = pokemon.level(), hp = pokemon.hp, max = pokemon.max_hp)),
            (pokemon.bonus != 0)
                .then(|| t!("party-bonus", bonus = own(format!("{:+}", pokemon.bonus)))),
            pokemon.wins_to_evolve(species::table()).map(|wins| t!("party-evolves-in", wins)),
            first_trainer.map(|name| t!("party-traded", name)),
        ];
        let lead = t!("party-lead").only_if(slot == self.trainer.lead);
        Text::lines([
            Text::join([in_full(pokemon), lead], " · "),
            Text::join(facts.map(Text::from), " · "),
        ])
    }

    pub fn party(&self) -> Screen {
        let party = &self.trainer.team.party;
        let entry = |(slot, pokemon)| self.party_entry(slot, pokemon);
        let evolution = |&choice: &Choice| {
            Some(MenuItem::new(self.evolution_label(choice)?, self.tending(choice)))
        };
        let back = if self.trainer.is_busy() { t!("poke-resume") } else { t!("poke-map") };
        let title =
            t!("party-title", name = self.me.name(), count = party.len(), limit = MAX_PARTY);
        let leads =
            self.members(|pokemon| t!("party-lead-with", pokemon), Choice::Lead, Self::tending);
        let patients =
            self.members(|pokemon| t!("poke-heal", pokemon), Choice::Potion, Self::tending);

        Screen::new(TONE, title)
            .picture(pictures::party(party, self.trainer.lead))
            .lines(party.iter().enumerate().map(entry))
            .block(self.bag())
            .buttons([
                self.show("🗺️", back, Goal::Map).next(),
                Button::run("📕", t!("pokedex-button"), "pokedex"),
                ranch_button(),
                league_button(),
            ])
            .footer(t!("party-footer"))
            .menu("evolve", t!("party-evolve"), self.choices.iter().filter_map(evolution))
            .menu("lead", t!("party-change-lead"), leads)
            .menu("potion", t!("poke-give-potion"), patients)
    }
}

pub fn unknown(name: &str) -> Screen {
    Screen::notice(t!("nickname-unknown", name = typed(name))).buttons([party_button()])
}
