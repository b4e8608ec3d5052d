use crate::cards::color::{FAINT, GOLD, GROUND, INK, RED};
use crate::cards::{Align, Label, MIDDLE, Pen, Picture, WIDTH, icons};
use crate::engine::Account;
use crate::words::{Name, Text, t};

const WAIST: f64 = 170.0;

/// Draws a wide strap with golden plates, and the new holder's name under it.
pub fn new_holder(winner: &Account, belt: Text, loser: &Name, alt: Text) -> Picture {
    let holder = winner.label(t!("belt-picture-holder"));
    let loser = Label::new(loser, t!("role-defender"));
    let centered = |size: f64, color| Pen::new(size, color).align(Align::Center).within(640.0);
    Picture::new(alt, 400.0, move |canvas| {
        canvas.star((MIDDLE, WAIST), 300.0, (20, 0.4), GOLD.toward(GROUND, 0.9));
        canvas.rect((0.0, 0.0), (WIDTH, 8.0), 0.0, GOLD);
        canvas.text((MIDDLE, 56.0), centered(34.0, INK).bold(), &belt);

        let leather = RED.toward(GROUND, 0.55);
        canvas.rect((20.0, WAIST - 46.0), (WIDTH - 40.0, 92.0), 40.0, leather);
        canvas.circle((MIDDLE, WAIST), 96.0, leather);
        for side in [-1.0, 1.0] {
            for (distance, radius) in [(150.0, 34.0), (230.0, 26.0)] {
                let plate = (MIDDLE + side * distance, WAIST);
                canvas.circle(plate, radius, GOLD);
                canvas.star(plate, radius * 0.7, (5, 0.48), leather);
            }
            for row in [-18.0, 0.0, 18.0] {
                canvas.circle((MIDDLE + side * 295.0, WAIST + row), 5.0, GOLD);
            }
        }
        canvas.star((MIDDLE, WAIST), 88.0, (24, 0.9), GOLD);
        canvas.circle((MIDDLE, WAIST), 66.0, GOLD.toward(GROUND, 0.7));
        canvas.icon(icons::CROWN, (MIDDLE, WAIST), 3.0, GOLD);

        canvas.label((MIDDLE, 318.0), centered(46.0, GOLD).bold(), &holder);
        canvas.text((MIDDLE, 352.0), centered(22.0, FAINT), &t!("belt-picture-takes"));
        canvas.label((MIDDLE, 382.0), centered(26.0, INK), &loser);
    })
}
