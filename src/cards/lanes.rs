//! A war: in each lane, both sides' steel reaches out from the middle.

use super::canvas::{Align, Canvas, MARGIN, Pen, WIDTH};
use super::color::{BLUE, FAINT, GOLD, GROUND, INK, ORANGE, PANEL};
use crate::chat::picture::Lanes;

const MIDDLE: f64 = WIDTH / 2.0;
const LABEL_ROOM: f64 = 46.0;
const PIXELS_A_STEEL: f64 = 9.0;

pub fn lay_out(Lanes { labels, lanes, winner }: &Lanes) -> Canvas {
    let mut canvas = Canvas::new(364.0);
    for (side, (color, outward, align)) in
        [(ORANGE, -1.0, Align::Left), (BLUE, 1.0, Align::Right)].into_iter().enumerate()
    {
        let edge = MIDDLE + outward * (MIDDLE - MARGIN);
        canvas.rect((side as f64 * MIDDLE, 0.0), (MIDDLE, 8.0), 0.0, color);
        canvas.label(
            (edge, 58.0),
            Pen::new(32.0, color).bold().align(align).within(300.0),
            &labels[side],
        );
        let (verdict, ink) = match winner {
            Some(winner) if *winner == side => ("★ Victory", GOLD),
            Some(_) => ("Defeat", FAINT),
            None => ("Draw", FAINT),
        };
        canvas.text((edge, 92.0), Pen::new(20.0, ink).align(align), verdict);
        for ((name, steel), y) in lanes.iter().zip([116.0, 194.0, 272.0]) {
            if side == 0 {
                canvas.rect((MARGIN, y), (WIDTH - 2.0 * MARGIN, 66.0), 14.0, PANEL);
                canvas.text((MIDDLE, y + 40.0), Pen::new(18.0, FAINT).align(Align::Center), name);
            }
            let (length, has_won) =
                (f64::from(steel[side]) * PIXELS_A_STEEL, steel[side] > steel[1 - side]);
            let (near, far) =
                (MIDDLE + outward * LABEL_ROOM, MIDDLE + outward * (LABEL_ROOM + length));
            canvas.rect(
                (near.min(far), y + 14.0),
                (length, 38.0),
                4.0,
                if has_won { color } else { color.toward(GROUND, 0.6) },
            );
            let pen = Pen::new(28.0, if has_won { INK } else { FAINT }).bold().align(Align::Center);
            canvas.text((far + outward * 28.0, y + 43.0), pen, &steel[side].to_string());
        }
    }
    canvas.text((MIDDLE, 56.0), Pen::new(20.0, FAINT).align(Align::Center), "vs");
    canvas
}
