//! Draws a page of the ranch as a pasture.

use std::collections::HashSet;

use crate::cards::color::{DUSK, WHITE};
use crate::cards::{Align, Area, Pen, Picture, WIDTH};
use crate::engine::Account;
use crate::features::shared::pokemon::pictures::{Figure, frame_of};
use crate::features::shared::pokemon::rules::Pokemon;
use crate::features::shared::species::Rarity;
use crate::words::{own, t};

const COLUMNS: usize = 5;
const ROWS: usize = 3;
pub const A_PAGE: usize = ROWS * COLUMNS;
const PASTURE: Area = Area::new(8.0, 58.0, WIDTH - 16.0, 342.0);

pub fn pasture(owner: &Account, all: &[Pokemon], shown: &[(&Pokemon, Rarity)]) -> Picture {
    let species: HashSet<&str> = all.iter().map(|pokemon| pokemon.species.name.as_str()).collect();
    let shinies = all.iter().filter(|pokemon| pokemon.is_shiny).count();
    let summary = t!("ranch-picture-summary", count = all.len(), species = species.len(), shinies);
    let resident = |&(pokemon, rarity): &(&Pokemon, Rarity)| {
        (Figure { hp: 1, ..Figure::of(pokemon) }, rarity, pokemon.level())
    };
    let residents: Vec<(Figure, Rarity, u32)> = shown.iter().map(resident).collect();
    let alt = t!("ranch-alt", name = &owner.name, summary = &summary);
    let owner = owner.label(t!("role-trainer"));

    Picture::new(alt, move |canvas| {
        canvas.backdrop("ranch");
        canvas.label((16.0, 42.0), Pen::new(32.0, WHITE).outlined().within(270.0), &owner);
        canvas.text(
            (WIDTH - 16.0, 38.0),
            Pen::new(20.0, WHITE).outlined().align(Align::Right).within(400.0),
            &summary,
        );
        // The pasture fills from the front, so that a few Pokémon stand on the grass.
        let empty_rows = ROWS - residents.len().div_ceil(COLUMNS).min(ROWS);
        let cells = PASTURE.cells(COLUMNS, ROWS).skip(empty_rows * COLUMNS);
        for ((figure, rarity, level), cell) in residents.iter().zip(cells) {
            let x = cell.center().0;
            figure.stand(canvas, Area::above((x, cell.bottom() - 20.0), 100.0, 90.0), false);
            let is_special = figure.is_shiny || *rarity == Rarity::Rare;
            let color = if is_special { frame_of(*rarity, figure.is_shiny) } else { WHITE };
            canvas.label(
                (x, cell.bottom() - 3.0),
                Pen::new(19.0, color).outlined().centered().within(cell.width - 8.0),
                &figure.name,
            );
            canvas.pill(
                Area::new(cell.left + 2.0, cell.bottom() - 52.0, 44.0, 28.0),
                DUSK,
                &own(level),
            );
        }
    })
}
