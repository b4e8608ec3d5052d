use crate::cards::color::{BLUE, FAINT, GOLD, GREEN, GROUND, INK, ORANGE, RULE};
use crate::cards::{Align, Canvas, Color, Label, MARGIN, MIDDLE, Pen, Picture, WIDTH, icons};
use crate::engine::Account;
use crate::species::{Element, Species};
use crate::words::{Name, Text, t};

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
