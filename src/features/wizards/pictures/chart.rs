//! Draws how the chances went. Each wizard has a color, and the border between the two is the chance
//! after each round.

use super::Duelist;
use crate::cards::color::{BLUES, FAINT, INK, ORANGES, WHITE};
use crate::cards::{Area, Canvas, Pen, Picture, Place, Point, Ramp};
use crate::features::wizards::rules::Duel;
use crate::side::Side;
use crate::words::{Text, own, percent, t};

const PLOT: Area = Area::new(24.0, 98.0, 672.0, 226.0);
const MAX_ROUND_LABELS: usize = 10;

pub fn chart(duel: Duel, duelists: [Duelist; 2]) -> Picture {
    let winner = &duel.wizards[duel.winner()].name;
    let loser = &duel.wizards[duel.winner().other()].name;
    Picture::new(t!("duel-alt", winner, loser, round = duel.rounds.len()), move |canvas| {
        let colors = match duelists.each_ref().map(|duelist| Ramp::named(&duelist.look.robe)) {
            [first, second] if first == second => [ORANGES, BLUES],
            robes => robes,
        };
        for (side, Duelist { name, look, .. }) in Side::BOTH.into_iter().zip(&duelists) {
            let row =
                canvas.fighter_plate(side, name, &percent(duel.opening_chance(side)), Some(look));
            canvas.rounded(row.inset(5.0), 8.0, colors[side].base());
        }
        canvas.pennant(&Text::default(), &t!("versus-mark"));
        draw_curve(canvas, &duel, colors);
        canvas.text((PLOT.left, 388.0), Pen::new(19.0, FAINT), &t!("duel-legend"));
    })
}

fn draw_curve(canvas: &mut Canvas, duel: &Duel, colors: [Ramp; 2]) {
    let rounds = duel.rounds.len().max(1);
    let x = |round: usize| PLOT.left + PLOT.width * round as f64 / rounds as f64;
    let point = |(round, chance): (usize, &f64)| (x(round), PLOT.bottom() - PLOT.height * chance);
    let curve: Vec<Point> = duel.chances.iter().enumerate().map(point).collect();

    canvas.rounded(PLOT, 0.0, colors[1].shadow());
    let floor = [(PLOT.right(), PLOT.bottom()), (PLOT.left, PLOT.bottom())];
    canvas.polygon(&[&curve[..], &floor].concat(), colors[0].shadow());
    canvas.rounded(Area::around(PLOT.center(), PLOT.width, 2.0), 0.0, INK);
    canvas.line(&curve, 5.0, WHITE);
    for round in (1..=rounds).rev().step_by(rounds.div_ceil(MAX_ROUND_LABELS)) {
        canvas.text(
            (x(round), PLOT.bottom() + 30.0),
            Pen::new(19.0, FAINT).centered(),
            &own(round),
        );
    }

    for (round, number) in duel.rounds.iter().zip(1..) {
        let Some(potion) = round.potion else { continue };
        let y = [PLOT.bottom() - 24.0, PLOT.top + 24.0][potion.by];
        canvas.art("prop/potion", Place::at(((x(number) + x(number - 1)) / 2.0, y)).scaled(0.32));
    }
    if let Some(&point) = duel.turning_point().and_then(|round| curve.get(round)) {
        canvas.art("prop/star", Place::at(point).scaled(0.36));
    }
}
