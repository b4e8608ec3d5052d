use super::rules::Pokemon;
use crate::cards::color::{BLUE, FAINT, GOLD, GREEN, GROUND, INK, ORANGE, PANEL, RULE};
use crate::cards::{Align, Canvas, Color, Label, MARGIN, MIDDLE, Pen, Picture, WIDTH, icons};
use crate::engine::Account;
use crate::features::shared::species::{Element, Species};
use crate::words::{Name, Text, own, t};

const TEXT_LEFT: f64 = 300.0;

pub struct Badge {
    pub name: Text,
    pub element: Element,
    pub gym: u32,
    pub stars: u32,
    pub caption: Text,
}

pub fn emblem(element: Element) -> (&'static str, Color) {
    match element {
        Element::Fire => (icons::FLAME, ORANGE),
        Element::Water => (icons::DROP, BLUE),
        Element::Grass => (icons::LEAF, GREEN),
    }
}

fn pen(size: f64, color: Color) -> Pen {
    Pen::new(size, color).within(WIDTH - MARGIN - TEXT_LEFT)
}

fn trainer_label(trainer: &Account) -> Label {
    trainer.label(t!("role-trainer"))
}

pub fn badge(holder: &Account, badge: Badge) -> Picture {
    let holder = trainer_label(holder);
    let alt = t!("badge-alt", badge = &badge.name, gym = badge.gym, stars = badge.stars);
    Picture::new(alt, 300.0, move |canvas| {
        let (outline, color) = emblem(badge.element);
        let center = (150.0, 154.0);
        canvas.rect((0.0, 0.0), (WIDTH, 8.0), 0.0, color);
        canvas.star(center, 116.0, (12, 0.86), GOLD);
        canvas.circle(center, 90.0, GROUND);
        canvas.circle(center, 82.0, color.toward(GROUND, 0.7));
        canvas.icon(outline, center, 1.2, color);

        canvas.text((TEXT_LEFT, 62.0), pen(20.0, FAINT), &t!("badge-gym", gym = badge.gym));
        canvas.text((TEXT_LEFT, 106.0), pen(42.0, color).bold(), &badge.name);
        for star in 0..3 {
            let fill = if star < badge.stars { GOLD } else { RULE };
            let x = TEXT_LEFT + 27.0 + 64.0 * f64::from(star);
            canvas.star((x, 158.0), 28.0, (5, 0.48), fill);
        }
        canvas.label((TEXT_LEFT, 228.0), pen(28.0, INK).bold(), &holder);
        canvas.text((TEXT_LEFT, 260.0), pen(20.0, FAINT), &badge.caption);
    })
}

/// Draws a type's emblem on a disc of the given radius.
pub fn medallion(
    canvas: &mut Canvas,
    center: (f64, f64),
    radius: f64,
    element: Element,
    is_lit: bool,
) {
    let (outline, color) = emblem(element);
    let color = if is_lit { color } else { RULE };
    canvas.circle(center, radius, color.toward(GROUND, 0.7));
    canvas.icon(outline, center, radius / 68.0, color);
}

fn centered(size: f64, color: Color, width: f64) -> Pen {
    Pen::new(size, color).align(Align::Center).within(width)
}

pub fn evolution(trainer: &Account, from: &Name, to: &Species) -> Picture {
    let trainer = trainer_label(trainer);
    let element = to.element;
    let [before, after] = [from, &to.name].map(|name| Label::new(name, t!("poke-panel")));
    Picture::new(t!("evolution-alt", from, to = &to.name), 360.0, move |canvas| {
        let color = emblem(element).1;
        let center = (500.0, 150.0);
        canvas.star(center, 140.0, (16, 0.55), color.toward(GROUND, 0.8));
        canvas.star(center, 112.0, (8, 0.62), GOLD);
        canvas.rect((0.0, 0.0), (WIDTH, 8.0), 0.0, color);
        canvas.circle(center, 78.0, GROUND);
        medallion(canvas, center, 72.0, element, true);
        medallion(canvas, (130.0, 150.0), 44.0, element, true);
        for (x, share) in [(220.0, 0.7), (262.0, 0.4), (304.0, 0.0)] {
            let arrowhead = [(x, 128.0), (x + 22.0, 150.0), (x, 172.0)];
            canvas.line(&arrowhead, 8.0, GOLD.toward(GROUND, share));
        }

        canvas.label((130.0, 232.0), centered(26.0, FAINT, 220.0), &before);
        canvas.label((500.0, 330.0), centered(44.0, color, 400.0).bold(), &after);
        let heading_pen = Pen::new(30.0, INK).bold().within(320.0);
        canvas.text((MARGIN, 56.0), heading_pen, &t!("evolution-picture"));
        canvas.label((MARGIN, 330.0), Pen::new(22.0, FAINT).within(250.0), &trainer);
    })
}

pub fn shiny(trainer: &Account, species: &Species) -> Picture {
    let trainer = trainer_label(trainer);
    let name = Label::new(&species.name, t!("poke-panel"));
    let element = species.element;
    Picture::new(t!("shiny-alt", name = &species.name), 360.0, move |canvas| {
        canvas.rect((0.0, 0.0), (WIDTH, 8.0), 0.0, GOLD);
        let sparkles =
            [(80.0, 80.0, 30.0), (190.0, 160.0, 44.0), (70.0, 230.0, 18.0), (245.0, 60.0, 16.0)];
        for (x, y, radius) in sparkles {
            canvas.star((x, y), radius, (4, 0.3), GOLD);
            canvas.star((WIDTH - x, 270.0 - y), radius, (4, 0.3), INK);
        }

        canvas.circle((MIDDLE, 122.0), 88.0, GOLD);
        canvas.circle((MIDDLE, 122.0), 80.0, GROUND);
        medallion(canvas, (MIDDLE, 122.0), 74.0, element, true);
        canvas.label((MIDDLE, 266.0), centered(46.0, GOLD, 480.0).bold(), &name);
        canvas.text((MIDDLE, 302.0), centered(22.0, INK, 640.0), &t!("shiny-picture"));
        canvas.label((MIDDLE, 336.0), centered(22.0, FAINT, 640.0), &trainer);
    })
}

pub fn hall_of_fame(trainer: &Account, region: u32, stars: u32, party: &[Pokemon]) -> Picture {
    let alt = t!("hall-of-fame-alt", name = &trainer.name, region, stars);
    let trainer = trainer_label(trainer);
    let party = party.to_vec();
    Picture::new(alt, 400.0, move |canvas| {
        canvas.star((MIDDLE, 215.0), 330.0, (18, 0.45), GOLD.toward(GROUND, 0.9));
        canvas.rect((0.0, 0.0), (WIDTH, 8.0), 0.0, GOLD);
        canvas.text(
            (MIDDLE, 62.0),
            centered(42.0, GOLD, 640.0).bold(),
            &t!("hall-of-fame-picture"),
        );
        canvas.text((MIDDLE, 96.0), centered(24.0, INK, 640.0), &t!("region", region));

        let stride = (WIDTH - MARGIN) / 6.0;
        let left = MIDDLE - stride * (party.len() as f64 - 1.0) / 2.0;
        for (place, pokemon) in party.iter().enumerate() {
            let x = left + stride * place as f64;
            // Neighbors stand on steps of different heights, which leaves room for their names.
            let y = if place % 2 == 0 { 164.0 } else { 196.0 };
            canvas.rect(
                (x - stride / 2.0 + 4.0, y + 76.0),
                (stride - 8.0, 312.0 - y - 76.0),
                0.0,
                GOLD.toward(GROUND, 0.55),
            );
            canvas.circle((x, y), 44.0, if pokemon.is_shiny { GOLD } else { RULE });
            medallion(canvas, (x, y), 40.0, pokemon.species.element, true);
            if pokemon.is_shiny {
                canvas.star((x + 38.0, y - 34.0), 17.0, (4, 0.3), INK);
            }
            let name = Label::new(pokemon.name(), t!("poke-panel"));
            canvas.label((x, y + 68.0), centered(18.0, INK, stride + 14.0), &name);
        }

        canvas.rect((0.0, 312.0), (WIDTH, 88.0), 0.0, PANEL);
        canvas.icon(icons::TROPHY, (MARGIN + 30.0, 356.0), 1.0, GOLD);
        canvas.label((MARGIN + 76.0, 368.0), Pen::new(32.0, INK).bold().within(400.0), &trainer);
        canvas.star((WIDTH - MARGIN - 130.0, 356.0), 24.0, (5, 0.48), GOLD);
        let count = own(format!("{stars}/24"));
        canvas.text(
            (WIDTH - MARGIN, 368.0),
            Pen::new(32.0, GOLD).bold().align(Align::Right),
            &count,
        );
    })
}
