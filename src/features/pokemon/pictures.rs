use crate::cards::color::{BLUE, FAINT, GOLD, GREEN, GROUND, INK, ORANGE, RULE};
use crate::cards::{Color, Label, MARGIN, Pen, Picture, WIDTH, icons};
use crate::engine::Account;
use crate::species::Element;
use crate::words::{Text, t};

const TEXT_LEFT: f64 = 300.0;

pub struct Badge {
    pub name: Text,
    pub element: Element,
    pub gym: u32,
    pub stars: u32,
    pub caption: Text,
}

fn emblem(element: Element) -> (&'static str, Color) {
    match element {
        Element::Fire => (icons::FLAME, ORANGE),
        Element::Water => (icons::DROP, BLUE),
        Element::Grass => (icons::LEAF, GREEN),
    }
}

fn pen(size: f64, color: Color) -> Pen {
    Pen::new(size, color).within(WIDTH - MARGIN - TEXT_LEFT)
}

pub fn badge(holder: &Account, badge: Badge) -> Picture {
    let holder = Label::new(&holder.name, t!("role-trainer")).or(holder.username.as_ref());
    Picture::new(
        t!("badge-alt", badge = &badge.name, gym = badge.gym, stars = badge.stars),
        300.0,
        move |canvas| {
            let ((outline, color), center) = (emblem(badge.element), (150.0, 154.0));
            canvas.rect((0.0, 0.0), (WIDTH, 8.0), 0.0, color);
            canvas.star(center, 116.0, (12, 0.86), GOLD);
            canvas.circle(center, 90.0, GROUND);
            canvas.circle(center, 82.0, color.toward(GROUND, 0.7));
            canvas.icon(outline, center, 1.2, color);
            canvas.text((TEXT_LEFT, 62.0), pen(20.0, FAINT), &t!("badge-gym", gym = badge.gym));
            canvas.text((TEXT_LEFT, 106.0), pen(42.0, color).bold(), &badge.name);
            for star in 0..3 {
                let fill = if star < badge.stars { GOLD } else { RULE };
                canvas.star(
                    (TEXT_LEFT + 27.0 + 64.0 * f64::from(star), 158.0),
                    28.0,
                    (5, 0.48),
                    fill,
                );
            }
            canvas.label((TEXT_LEFT, 228.0), pen(28.0, INK).bold(), &holder);
            canvas.text((TEXT_LEFT, 260.0), pen(20.0, FAINT), &badge.caption);
        },
    )
}
