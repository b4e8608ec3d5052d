//! This module draws the ranch as a pasture, with a fence behind each row of Pokémon.

use std::collections::HashSet;

use crate::cards::color::{FAINT, GOLD, GREEN, GROUND, INK, RULE, VIOLET};
use crate::cards::{Align, Label, MARGIN, Pen, Picture, WIDTH};
use crate::engine::Account;
use crate::features::shared::pokemon::pictures::medallion;
use crate::features::shared::pokemon::rules::Pokemon;
use crate::features::shared::species::{Element, Rarity};
use crate::words::{own, t};

const COLUMNS: usize = 5;
pub const A_PAGE: usize = 3 * COLUMNS;
const TOP: f64 = 108.0;
const ROW_HEIGHT: f64 = 112.0;

struct Resident {
    name: Label,
    element: Element,
    is_shiny: bool,
    is_rare: bool,
    level: u32,
}

pub fn pasture(owner: &Account, all: &[Pokemon], shown: &[(&Pokemon, Rarity)]) -> Picture {
    let species: HashSet<&str> = all.iter().map(|pokemon| pokemon.species.name.as_str()).collect();
    let shinies = all.iter().filter(|pokemon| pokemon.is_shiny).count();
    let summary = t!("ranch-picture-summary", count = all.len(), species = species.len(), shinies);
    let resident = |&(pokemon, rarity): &(&Pokemon, Rarity)| Resident {
        name: Label::new(pokemon.name(), t!("poke-panel")),
        element: pokemon.species.element,
        is_shiny: pokemon.is_shiny,
        is_rare: rarity == Rarity::Rare,
        level: pokemon.level(),
    };
    let residents: Vec<Resident> = shown.iter().map(resident).collect();
    let height = TOP + ROW_HEIGHT * residents.len().div_ceil(COLUMNS) as f64 + 8.0;
    let alt = t!("ranch-alt", name = &owner.name, summary = &summary);
    let owner = owner.label(t!("role-trainer"));

    Picture::new(alt, height, move |canvas| {
        canvas.rect((0.0, 0.0), (WIDTH, 8.0), 0.0, GREEN);
        canvas.rect((0.0, TOP), (WIDTH, height - TOP), 0.0, GREEN.toward(GROUND, 0.86));
        canvas.label((MARGIN, 56.0), Pen::new(34.0, INK).bold().within(440.0), &owner);
        canvas.text(
            (WIDTH - MARGIN, 56.0),
            Pen::new(28.0, GREEN).bold().align(Align::Right).within(200.0),
            &t!("ranch-button"),
        );
        canvas.text((MARGIN, 88.0), Pen::new(20.0, FAINT), &summary);

        let stride = (WIDTH - MARGIN) / COLUMNS as f64;
        for (row, residents) in residents.chunks(COLUMNS).enumerate() {
            let y = TOP + ROW_HEIGHT * row as f64 + 46.0;
            for rail in [-6.0, 10.0] {
                canvas.rect((0.0, y + rail), (WIDTH, 4.0), 0.0, RULE);
            }
            for (column, resident) in residents.iter().enumerate() {
                let x = MARGIN / 2.0 + stride * (column as f64 + 0.5);
                if resident.is_shiny || resident.is_rare {
                    canvas.circle((x, y), 36.0, if resident.is_shiny { GOLD } else { VIOLET });
                }
                medallion(canvas, (x, y), 32.0, resident.element, true);
                if resident.is_shiny {
                    canvas.star((x + 34.0, y - 24.0), 15.0, (4, 0.3), GOLD);
                }
                canvas.rect((x + 14.0, y + 12.0), (38.0, 24.0), 12.0, GROUND);
                let level_pen = Pen::new(16.0, FAINT).bold().align(Align::Center).within(36.0);
                canvas.text((x + 33.0, y + 30.0), level_pen, &own(resident.level));
                let pen = Pen::new(19.0, if resident.is_shiny { GOLD } else { INK });
                canvas.label(
                    (x, y + 58.0),
                    pen.align(Align::Center).within(stride - 4.0),
                    &resident.name,
                );
            }
        }
    })
}
