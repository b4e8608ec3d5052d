use super::canvas::{Canvas, MARGIN, Pen, WIDTH};
use super::color::{BLUE, FAINT, GOLD, GREEN, GROUND, INK, ORANGE, RULE};
use crate::chat::picture::{Badge, Emblem};

const TEXT_LEFT: f64 = 300.0;
const FLAME: &str =
    "M2-46c4 20 30 32 30 58a32 32 0 0 1-64 0c0-12 6-20 12-27 1 9 4 13 9 15-3-18 1-34 13-46z";
const DROP: &str = "M0-46c12 22 32 38 32 58a32 32 0 0 1-64 0c0-20 20-36 32-58z";
const LEAF: &str = "M36-38c6 44-14 72-52 66l-14 14-5-5 14-14c10-16 22-28 34-38-16 7-29 18-40 31-12-36 20-54 63-54z";

pub fn lay_out(badge: &Badge) -> Canvas {
    let mut canvas = Canvas::new(300.0);
    let (outline, color) = match badge.emblem {
        Emblem::Flame => (FLAME, ORANGE),
        Emblem::Drop => (DROP, BLUE),
        Emblem::Leaf => (LEAF, GREEN),
    };
    let center = (150.0, 154.0);
    canvas.rect((0.0, 0.0), (WIDTH, 8.0), 0.0, color);
    canvas.star(center, 116.0, (12, 0.86), GOLD);
    canvas.circle(center, 90.0, GROUND);
    canvas.circle(center, 82.0, color.toward(GROUND, 0.7));
    canvas.icon(outline, center, 1.2, color);
    let pen = |size, color| Pen::new(size, color).within(WIDTH - MARGIN - TEXT_LEFT);
    canvas.text((TEXT_LEFT, 62.0), pen(20.0, FAINT), &format!("Gym {}", badge.number));
    canvas.text((TEXT_LEFT, 106.0), pen(42.0, color).bold(), &badge.title);
    for star in 0..3 {
        let fill = if star < badge.stars { GOLD } else { RULE };
        canvas.star((TEXT_LEFT + 27.0 + 64.0 * f64::from(star), 158.0), 28.0, (5, 0.48), fill);
    }
    canvas.label((TEXT_LEFT, 228.0), pen(28.0, INK).bold(), &badge.holder);
    canvas.text((TEXT_LEFT, 260.0), pen(20.0, FAINT), &badge.caption);
    canvas
}
