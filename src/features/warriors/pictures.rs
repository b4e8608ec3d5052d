//! Draws a war. In each lane, each side's steel is a bar that grows outward from the middle.

use super::rules::{Lane, War};
use crate::cards::color::{BLUE, FAINT, GOLD, GROUND, INK, ORANGE, PANEL};
use crate::cards::{Align, Canvas, Label, MARGIN, MIDDLE, Pen, Picture, WIDTH};
use crate::side::Side;
use crate::words::{Text, own, t};

const LABEL_ROOM: f64 = 46.0;
const PIXELS_A_STEEL: f64 = 9.0;
const LANE_TOPS: [f64; 3] = [116.0, 194.0, 272.0];

pub fn lanes(labels: [Label; 2], war: War, verdict: Text) -> Picture {
    Picture::new(t!("war-alt", verdict), 364.0, move |canvas| {
        for (lane, y) in Lane::ALL.into_iter().zip(LANE_TOPS) {
            canvas.rect((MARGIN, y), (WIDTH - 2.0 * MARGIN, 66.0), 14.0, PANEL);
            let pen = Pen::new(18.0, FAINT).align(Align::Center).within(84.0);
            canvas.text((MIDDLE, y + 40.0), pen, &t!("war-lane", lane));
        }
        for side in Side::BOTH {
            draw_side(canvas, &labels[side], &war, side);
        }
        canvas.text((MIDDLE, 56.0), Pen::new(20.0, FAINT).align(Align::Center), &t!("versus-mark"));
    })
}

fn draw_side(canvas: &mut Canvas, label: &Label, war: &War, side: Side) {
    let (color, outward, align) = [(ORANGE, -1.0, Align::Left), (BLUE, 1.0, Align::Right)][side];
    let edge = MIDDLE + outward * (MIDDLE - MARGIN);
    canvas.rect(([0.0, MIDDLE][side], 0.0), (MIDDLE, 8.0), 0.0, color);
    canvas.label((edge, 58.0), Pen::new(32.0, color).bold().align(align).within(300.0), label);

    let (verdict, ink) = match war.winner() {
        Some(winner) if winner == side => (t!("war-victory"), GOLD),
        Some(_) => (t!("war-defeat"), FAINT),
        None => (t!("war-draw"), FAINT),
    };
    canvas.text((edge, 92.0), Pen::new(20.0, ink).align(align), &verdict);

    for (lane, y) in Lane::ALL.into_iter().zip(LANE_TOPS) {
        let steel = war.steel(lane);
        let length = f64::from(steel[side]) * PIXELS_A_STEEL;
        let has_won = steel[side] > steel[side.other()];
        let near = MIDDLE + outward * LABEL_ROOM;
        let far = MIDDLE + outward * (LABEL_ROOM + length);
        let fill = if has_won { color } else { color.toward(GROUND, 0.6) };
        canvas.rect((near.min(far), y + 14.0), (length, 38.0), 4.0, fill);
        let pen = Pen::new(28.0, if has_won { INK } else { FAINT }).bold().align(Align::Center);
        canvas.text((far + outward * 28.0, y + 43.0), pen, &own(steel[side]));
    }
}
