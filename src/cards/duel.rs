//! Both wizards, and the win chance round by round as a border between their colors.

use super::canvas::{Align, Canvas, MARGIN, Pen, Point, WIDTH};
use super::color::{Color, FAINT, GOLD, GROUND, INK, RULE};
use crate::chat::picture::Duel;

const HEIGHT: f64 = 400.0;
const TOP: f64 = 118.0;
const BOTTOM: f64 = 322.0;
const LEFT: f64 = MARGIN;
const RIGHT: f64 = WIDTH - MARGIN;
const MAX_ROUND_LABELS: usize = 10;
const FLASK: &str = "M-3-11h6v6l7 12a3 3 0 0 1-3 4h-14a3 3 0 0 1-3-4l7-12z";
const CROWN: &str = "M-13 8l-2-16 8 6 7-10 7 10 8-6-2 16z";

pub fn lay_out(duel: &Duel) -> Canvas {
    let mut canvas = Canvas::new(HEIGHT);
    let first = Color::named(&duel.contenders[0].color);
    let colors = [first, Color::named(&duel.contenders[1].color).apart_from(first)];
    header(&mut canvas, duel, colors);
    let rounds = duel.chances.len().saturating_sub(1).max(1);
    let x = |round: usize| LEFT + (RIGHT - LEFT) * round as f64 / rounds as f64;
    let curve: Vec<Point> = duel
        .chances
        .iter()
        .enumerate()
        .map(|(round, chance)| (x(round), BOTTOM - (BOTTOM - TOP) * chance))
        .collect();
    canvas.rect((LEFT, TOP), (RIGHT - LEFT, BOTTOM - TOP), 0.0, colors[1].toward(GROUND, 0.55));
    canvas.polygon(
        &[&curve[..], &[(RIGHT, BOTTOM), (LEFT, BOTTOM)]].concat(),
        colors[0].toward(GROUND, 0.55),
    );
    canvas.rect((LEFT, (TOP + BOTTOM) / 2.0), (RIGHT - LEFT, 1.0), 0.0, FAINT.toward(RULE, 0.4));
    canvas.line(&curve, 4.0, INK);
    for round in (1..=rounds).rev().step_by(rounds.div_ceil(MAX_ROUND_LABELS)) {
        canvas.text(
            (x(round), BOTTOM + 32.0),
            Pen::new(18.0, FAINT).align(Align::Center),
            &round.to_string(),
        );
    }
    let flask_size = if rounds > 20 { 0.6 } else { 1.0 };
    for &(round, drinker) in &duel.potions {
        let at =
            (x(round) - (x(1) - LEFT) / 2.0, if drinker == 0 { BOTTOM - 22.0 } else { TOP + 22.0 });
        canvas.icon(FLASK, at, 1.2 * flask_size, colors[drinker % 2].toward(INK, 0.4));
    }
    if let Some(&point) = duel.turning_point.and_then(|round| curve.get(round)) {
        canvas.circle(point, 17.0, GROUND);
        canvas.star(point, 15.0, (5, 0.45), GOLD);
    }
    legend(&mut canvas, duel);
    canvas
}

fn header(canvas: &mut Canvas, duel: &Duel, colors: [Color; 2]) {
    let opening = duel.chances.first().map_or(0.0, |chance| (chance * 100.0).round());
    for (side, (x, align)) in [(LEFT, Align::Left), (RIGHT, Align::Right)].into_iter().enumerate() {
        let contender = &duel.contenders[side];
        canvas.rect((side as f64 * WIDTH / 2.0, 0.0), (WIDTH / 2.0, 8.0), 0.0, colors[side]);
        canvas.label(
            (x, 58.0),
            Pen::new(32.0, colors[side]).bold().align(align).within(300.0),
            &contender.label,
        );
        let caption_x = if side == duel.winner { x + [42.0, -42.0][side] } else { x };
        let caption_pen = Pen::new(20.0, FAINT).align(align).within(218.0);
        canvas.text((caption_x, 92.0), caption_pen, &contender.caption);
        canvas.text(
            (WIDTH / 2.0 + [-6.0, 6.0][side], 92.0),
            Pen::new(20.0, colors[side]).bold().align([Align::Right, Align::Left][side]),
            &format!("{}%", [opening, 100.0 - opening][side]),
        );
        if side == duel.winner {
            canvas.icon(CROWN, (x + [16.0, -16.0][side], 86.0), 1.0, GOLD);
        }
    }
    canvas.text((WIDTH / 2.0, 56.0), Pen::new(20.0, FAINT).align(Align::Center), "vs");
}

fn legend(canvas: &mut Canvas, duel: &Duel) {
    let (y, pen) = (HEIGHT - 18.0, Pen::new(18.0, FAINT));
    canvas.text((LEFT, y), pen, "Win chance by round");
    if !duel.potions.is_empty() {
        canvas.icon(FLASK, (412.0, y - 7.0), 0.85, FAINT);
        canvas.text((430.0, y), pen, "potion");
    }
    if duel.turning_point.is_some() {
        canvas.star((556.0, y - 6.0), 11.0, (5, 0.45), GOLD);
        canvas.text((RIGHT, y), pen.align(Align::Right), "turning point");
    }
}
