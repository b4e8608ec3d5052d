//! Draws the chart of a duel. Each wizard has a color, and the border between the two colors shows
//! the chance to win after each round.

use super::rules::Duel;
use crate::cards::color::{FAINT, GOLD, GROUND, INK, RULE};
use crate::cards::icons::{CROWN, FLASK};
use crate::cards::{Align, Canvas, Color, Label, MARGIN, MIDDLE, Pen, Picture, Point, WIDTH};
use crate::side::Side;
use crate::words::{own, percent, t};

const HEIGHT: f64 = 400.0;
const TOP: f64 = 118.0;
const BOTTOM: f64 = 322.0;
const LEFT: f64 = MARGIN;
const RIGHT: f64 = WIDTH - MARGIN;
const MAX_ROUND_LABELS: usize = 10;

pub fn chart(duel: Duel) -> Picture {
    let winner = &duel.wizards[duel.winner()].name;
    let loser = &duel.wizards[duel.winner().other()].name;
    let alt_text = t!("duel-alt", winner, loser, round = duel.rounds.len());
    Picture::new(alt_text, HEIGHT, move |canvas| {
        let [first, second] =
            duel.wizards.each_ref().map(|wizard| Color::named(wizard.color.as_str()));
        let colors = [first, second.apart_from(first)];
        header(canvas, &duel, colors);
        curve(canvas, &duel, colors);
        legend(canvas, &duel);
    })
}

fn header(canvas: &mut Canvas, duel: &Duel, colors: [Color; 2]) {
    for side in Side::BOTH {
        let wizard = &duel.wizards[side];
        let color = colors[side];
        let (edge, inward, align) = [(LEFT, 1.0, Align::Left), (RIGHT, -1.0, Align::Right)][side];
        let role = if side == Side::First { t!("role-challenger") } else { t!("role-opponent") };
        canvas.rect(([0.0, MIDDLE][side], 0.0), (MIDDLE, 8.0), 0.0, color);
        let name_pen = Pen::new(32.0, color).bold().align(align).within(300.0);
        canvas.label((edge, 58.0), name_pen, &Label::new(&wizard.name, role));

        let indent = if side == duel.winner() { 42.0 } else { 0.0 };
        let stats = t!("wizard-figures", health = wizard.max_health, attack = wizard.attack);
        let stats_pen = Pen::new(20.0, FAINT).align(align).within(218.0);
        canvas.text((edge + inward * indent, 92.0), stats_pen, &stats);

        let chance = percent(duel.opening_chance(side));
        let chance_pen = Pen::new(20.0, color).bold().align([Align::Right, Align::Left][side]);
        canvas.text((MIDDLE - inward * 6.0, 92.0), chance_pen, &chance);

        if side == duel.winner() {
            canvas.icon(CROWN, (edge + inward * 16.0, 86.0), 1.0, GOLD);
        }
    }
    canvas.text((MIDDLE, 56.0), Pen::new(20.0, FAINT).align(Align::Center), &t!("versus-mark"));
}

fn curve(canvas: &mut Canvas, duel: &Duel, colors: [Color; 2]) {
    let rounds = duel.rounds.len().max(1);
    let x = |round: usize| LEFT + (RIGHT - LEFT) * round as f64 / rounds as f64;
    let point = |(round, chance): (usize, &f64)| (x(round), BOTTOM - (BOTTOM - TOP) * chance);
    let curve: Vec<Point> = duel.chances.iter().enumerate().map(point).collect();

    canvas.rect((LEFT, TOP), (RIGHT - LEFT, BOTTOM - TOP), 0.0, colors[1].toward(GROUND, 0.55));
    let under_the_curve = [&curve[..], &[(RIGHT, BOTTOM), (LEFT, BOTTOM)]].concat();
    canvas.polygon(&under_the_curve, colors[0].toward(GROUND, 0.55));
    canvas.rect((LEFT, (TOP + BOTTOM) / 2.0), (RIGHT - LEFT, 1.0), 0.0, FAINT.toward(RULE, 0.4));
    canvas.line(&curve, 4.0, INK);

    let round_pen = Pen::new(18.0, FAINT).align(Align::Center);
    for round in (1..=rounds).rev().step_by(rounds.div_ceil(MAX_ROUND_LABELS)) {
        canvas.text((x(round), BOTTOM + 32.0), round_pen, &own(round));
    }

    let flask_size = if rounds > 20 { 0.72 } else { 1.2 };
    for (round, number) in duel.rounds.iter().zip(1..) {
        let Some(potion) = round.potion else { continue };
        let at = (x(number) - (x(1) - LEFT) / 2.0, [BOTTOM - 22.0, TOP + 22.0][potion.by]);
        canvas.icon(FLASK, at, flask_size, colors[potion.by].toward(INK, 0.4));
    }

    if let Some(&point) = duel.turning_point().and_then(|round| curve.get(round)) {
        canvas.circle(point, 17.0, GROUND);
        canvas.star(point, 15.0, (5, 0.45), GOLD);
    }
}

fn legend(canvas: &mut Canvas, duel: &Duel) {
    let y = HEIGHT - 18.0;
    let pen = Pen::new(18.0, FAINT);
    canvas.text((LEFT, y), pen.within(340.0), &t!("duel-legend"));
    if duel.rounds.iter().any(|round| round.potion.is_some()) {
        canvas.icon(FLASK, (402.0, y - 7.0), 0.85, FAINT);
        canvas.text((420.0, y), pen.within(100.0), &t!("duel-legend-potion"));
    }
    if duel.turning_point().is_some() {
        canvas.star((546.0, y - 6.0), 11.0, (5, 0.45), GOLD);
        canvas.text((564.0, y), pen.within(RIGHT - 554.0), &t!("duel-legend-turning-point"));
    }
}
