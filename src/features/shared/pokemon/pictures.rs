//! The pictures of Pokémon that several features show: a card, and two Pokémon in a fight.

use super::rules::Pokemon;
use crate::cards::color::{
    BLUES, BORDER, CREAM, DUSK, FAINT, GOLD, GOLDS, GREENS, INK, ORANGES, VIOLETS, WELL, WHITE,
};
use crate::cards::{
    Align, Area, Canvas, Color, Creature, FLOOR, Gauge, Label, Pen, Picture, Place, Ramp,
};
use crate::features::shared::species::{self, Element, Rarity, Species};
use crate::side::Side;
use crate::words::{Text, own, t};

const WINDOW: Area = Area::new(16.0, 16.0, 346.0, 373.0);
const COLUMN: Area = Area::new(380.0, 16.0, 320.0, 373.0);

/// A Pokémon as a picture shows it.
#[derive(Clone)]
pub struct Figure {
    pub name: Label,
    pub creature: Creature,
    pub element: Element,
    pub is_shiny: bool,
    pub hp: u32,
    pub max_hp: u32,
    pub tags: Text,
}

impl Figure {
    pub fn of(pokemon: &Pokemon) -> Self {
        let tags = Text::from(&pokemon.tags).only_if(pokemon.tags.are_few());
        let name = Label::new(pokemon.name(), t!("poke-panel")).or(Some(&pokemon.species.name));
        Self {
            name,
            hp: pokemon.hp,
            max_hp: pokemon.max_hp,
            tags,
            ..Self::of_species(&pokemon.species, pokemon.is_shiny)
        }
    }

    pub fn of_species(species: &Species, is_shiny: bool) -> Self {
        Self {
            name: Label::new(&species.name, t!("poke-panel")),
            creature: species::table().creature(species, is_shiny),
            element: species.element,
            is_shiny,
            hp: 1,
            max_hp: 1,
            tags: Text::default(),
        }
    }

    /// Draws the Pokémon on the area's lower edge. One that has fainted is a shadow of itself.
    pub fn stand(&self, canvas: &mut Canvas, area: Area, faces_left: bool) {
        canvas.shadow((area.center().0, area.bottom() - area.height / 30.0), area.width * 0.7);
        if self.hp == 0 {
            return canvas.silhouette(&self.creature, area, faces_left, DUSK);
        }
        canvas.creature(&self.creature, area, faces_left);
        if self.is_shiny {
            canvas.sparkles(area);
        }
    }

    /// Draws the Pokémon in its half of a fight, with its plate.
    pub fn fight(&self, canvas: &mut Canvas, side: Side) {
        let is_right = side == Side::Second;
        self.stand(
            canvas,
            Area::above((170.0, FLOOR + 10.0), 230.0, 220.0).mirrored_if(is_right),
            is_right,
        );
        let row = canvas.fighter_plate(
            side,
            &self.name,
            &own(format!("{}/{}", self.hp, self.max_hp)),
            None,
        );
        let bar = Area { width: row.width - 32.0, left: row.left + [32.0, 0.0][side], ..row };
        canvas.bar_from(side, bar, Gauge::health(self.hp, self.max_hp));
        let emblem = ([row.left + 12.0, row.right() - 12.0][side], row.center().1);
        canvas.art(emblem_of(self.element), Place::at(emblem).scaled(0.26));
        let pen =
            Pen::new(18.0, WHITE).outlined().align([Align::Left, Align::Right][side]).within(300.0);
        canvas.text(([row.left, row.right()][side], 100.0), pen, &self.tags);
    }
}

pub fn ramp_of(element: Element) -> Ramp {
    match element {
        Element::Fire => ORANGES,
        Element::Water => BLUES,
        Element::Grass => GREENS,
    }
}

pub fn emblem_of(element: Element) -> &'static str {
    match element {
        Element::Fire => "prop/flame",
        Element::Water => "prop/drop",
        Element::Grass => "prop/leaf",
    }
}

/// Returns the color that marks a shiny or a rare Pokémon wherever it is framed.
pub fn frame_of(rarity: Rarity, is_shiny: bool) -> Color {
    match rarity {
        _ if is_shiny => GOLD,
        Rarity::Rare => VIOLETS.light(),
        Rarity::Uncommon => BLUES.base(),
        Rarity::Common => BORDER,
    }
}

/// Draws a large card. `occasion` is a word or two that says why it is shown.
pub fn card(pokemon: &Pokemon, occasion: Text) -> Picture {
    let table = species::table();
    let figure = Figure::of(pokemon);
    let rarity = table.rarity(&pokemon.species);
    let family: Vec<(Creature, bool)> = table
        .family(&pokemon.species)
        .into_iter()
        .map(|relative| (table.creature(relative, false), relative.name == pokemon.species.name))
        .collect();
    let (level, number) = (pokemon.level(), pokemon.species.number);
    let alt = t!("picture-card", name = &pokemon.species.name, level);
    Picture::new(alt, move |canvas| {
        let frame = frame_of(rarity, figure.is_shiny);
        canvas.outline(canvas.area(), 0.0, 10.0, INK);
        canvas.outline(canvas.area().inset(3.0), 18.0, 7.0, frame);
        draw_window(canvas, &figure, rarity, number, &occasion);

        canvas.label((COLUMN.left, 66.0), Pen::new(42.0, WHITE).within(COLUMN.width), &figure.name);
        let kind = t!("element", element = figure.element);
        canvas.pill(
            Area::new(COLUMN.left, 84.0, 120.0, 38.0),
            ramp_of(figure.element).shadow(),
            &kind,
        );
        let rank = if figure.is_shiny { t!("ranch-filter-shiny") } else { rarity.into() };
        let rank_color = if frame == BORDER { FAINT } else { frame };
        canvas.text((COLUMN.left + 132.0, 112.0), Pen::new(24.0, rank_color).within(188.0), &rank);
        canvas.text(
            (COLUMN.left, 168.0),
            Pen::new(30.0, GOLD).within(COLUMN.width),
            &t!("picture-level", level),
        );
        canvas.art("prop/heart", Place::at((COLUMN.left + 16.0, 203.0)).scaled(0.3));
        canvas.bar(
            Area::new(COLUMN.left + 40.0, 190.0, 204.0, 26.0),
            Gauge::health(figure.hp.max(1), figure.max_hp),
        );
        let hp_pen = Pen::new(25.0, WHITE).align(Align::Right).within(70.0);
        canvas.text((COLUMN.right(), 212.0), hp_pen, &own(figure.max_hp));
        canvas.text((COLUMN.left, 248.0), Pen::new(19.0, CREAM).within(COLUMN.width), &figure.tags);

        let tiles = Area::new(COLUMN.left - 4.0, 264.0, COLUMN.width + 8.0, 126.0).cells(3, 1);
        for ((creature, is_this_one), tile) in family.iter().zip(tiles) {
            canvas.rounded(tile.inset(3.0), 12.0, if *is_this_one { GOLD } else { BORDER });
            canvas.rounded(tile.inset(6.0), 9.0, if *is_this_one { FAINT } else { WELL });
            canvas.creature(
                creature,
                Area::above((tile.center().0, tile.bottom() - 16.0), 88.0, 92.0),
                false,
            );
        }
    })
}

fn draw_window(
    canvas: &mut Canvas,
    figure: &Figure,
    rarity: Rarity,
    number: Option<u32>,
    occasion: &Text,
) {
    // Each type stands against a color that it does not have itself.
    let [dark, light, _] = match figure.element {
        _ if figure.is_shiny => GOLDS.0,
        _ if rarity == Rarity::Rare => VIOLETS.0,
        Element::Fire => Ramp::named("teal").0,
        Element::Water => Ramp::named("cream").0,
        Element::Grass => Ramp::named("pink").0,
    };
    canvas.rays(WINDOW, [dark, light]);
    canvas.rounded(
        Area::new(WINDOW.left, 318.0, WINDOW.width, WINDOW.bottom() - 318.0),
        0.0,
        Ramp::named("tan").light(),
    );
    Figure { hp: 1, ..figure.clone() }.stand(
        canvas,
        Area::above((WINDOW.center().0, 342.0), 300.0, 280.0),
        false,
    );
    canvas.outline(WINDOW.inset(-4.0), 14.0, 7.0, INK);
    if let Some(number) = number {
        canvas.text(
            (WINDOW.left + 14.0, 46.0),
            Pen::new(21.0, WHITE).outlined(),
            &own(format!("#{number:03}")),
        );
    }
    let stars = rarity as u32 + 1;
    canvas.stars((WINDOW.right() - 12.0 - 15.0 * f64::from(stars), 40.0), 30.0, stars, stars);
    let pen = Pen::new(26.0, WHITE).outlined().centered().within(WINDOW.width - 24.0);
    canvas.text((WINDOW.center().0, 376.0), pen, occasion);
}
