//! What a trainer has collected.

use std::collections::BTreeMap;

use super::{Goal, TONE, View, action, card, emoji};
use crate::chat::picture::{Label, Panel};
use crate::chat::{Button, Name, Screen, Text, bold, count, own, text, typed};
use crate::context::Player;
use crate::games::Summary;
use crate::games::pokemon::rules::{Choice, MAX_PARTY, Pokemon, Trainer};
use crate::species::{Element, SpeciesTable};

const NAMES_A_BLOCK: usize = 40;

impl View<'_> {
    pub fn party(&self) -> Screen {
        let party = &self.trainer.team.party;
        let entry = |(slot, pokemon): (usize, &Pokemon)| {
            let bonus = (pokemon.bonus != 0).then(|| own(format!(" · {:+} damage", pokemon.bonus)));
            text![card(pokemon), bonus, if slot == self.trainer.lead { " · lead" } else { "" }]
        };
        let back = if self.trainer.is_busy() { "Resume" } else { "Map" };
        Screen::new(
            TONE,
            text!["🎒 ", &self.player.name, "'s party (", party.len(), " of ", MAX_PARTY, ")"],
        )
        .thumbnail(self.table.sprite(&self.trainer.leader().species))
        .lines(party.iter().enumerate().map(entry))
        .block(self.bag())
        .buttons([self.show("🗺️", back, Goal::Map).next(), Button::run("📕", "Pokédex", "pokedex")])
        .menu(
            self.id(action::TEND).arg("lead"),
            "Change the lead",
            self.members("Lead with", Choice::Lead),
        )
        .menu(
            self.id(action::TEND).arg("potion"),
            "Give a potion to…",
            self.members("Heal", Choice::Potion),
        )
    }
}

pub fn pokedex(owner: &Name, table: &SpeciesTable, entries: &BTreeMap<String, bool>) -> Screen {
    let status = |name: &Name| entries.get(name.as_str()).copied();
    let mut screen = Screen::new(TONE, text!["📕 ", owner, "'s Pokédex"]);
    for element in Element::ALL {
        let all: Vec<&Name> =
            table.all().iter().filter(|s| s.element == element).map(|s| &s.name).collect();
        let caught = all.iter().filter(|name| status(name) == Some(true)).count();
        let entry =
            |name: &&Name| Some(if status(name)? { text!["🔴 ", *name] } else { typed(name) });
        let met: Vec<Text> = all.iter().filter_map(entry).collect();
        let mut blocks = met.chunks(NAMES_A_BLOCK).map(|names| Text::join(names.to_vec(), ", "));
        let heading = text![
            emoji(element),
            " ",
            bold(element.word()),
            " · ",
            caught,
            " of ",
            all.len(),
            " caught"
        ];
        screen = screen.lines([heading, blocks.next().into()]).blocks(blocks);
    }
    let caught = entries.values().filter(|&&caught| caught).count();
    screen
        .footer(format!("{} seen, {caught} caught", entries.len()))
        .buttons([Button::run("🌿", "Catch", "catch").next()])
}

pub fn summary(player: &Player, trainer: Option<&Trainer>, caught: usize) -> Summary {
    let badges = trainer.map_or(0, |trainer| trainer.level - 1);
    let lead = trainer.map(|trainer| &trainer.leader().species.name);
    let (badges_won, stars) = (count(badges, "badge"), count(player.stars, "star"));
    Summary {
        text: text![
            "🌿 Pokémon: ",
            own(&badges_won),
            ", ",
            own(&stars),
            " · ",
            caught,
            " species caught",
            lead.map(|name| text![", led by ", name])
        ],
        panel: Panel {
            title: "Pokémon",
            color: TONE.0,
            figure: player.stars.to_string(),
            figure_caption: if player.stars == 1 { "gym star" } else { "gym stars" },
            favorite: lead.map(|name| Label::new(name, "Lead Pokémon")),
            facts: vec![badges_won, format!("{caught} species caught")],
        },
    }
}
