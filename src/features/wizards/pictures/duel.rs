//! Animates a duel from its log.

use super::{Duelist, draw_face_off};
use crate::cards::color::{GOLD, GOLDS, GREENS, WHITE};
use crate::cards::{Align, Area, Canvas, Gauge, Label, MIDDLE, Pen, Picture, Place, Pose, STANDS};
use crate::features::wizards::rules::{Duel, POTION_HEALTH, Spell};
use crate::side::Side;
use crate::words::{own, percent, t};

/// A longer duel shows its start and its end, and evenly spaced lines in between.
const MOST_LINES: usize = 6;
/// These times are in hundredths of a second, and add up to less than ten seconds.
const OPENING: u16 = 90;
const CAST: u16 = 16;
const FLIGHT: u16 = 8;
const IMPACT: u16 = 42;
const RESULT: u16 = 230;
const SPELL_HEIGHT: f64 = 240.0;

/// One line of the log: a potion or a strike, and how the duel stood after it.
#[derive(Clone)]
struct LogLine {
    round: usize,
    by: Side,
    /// A strike has its spell and its damage.
    strike: Option<(Option<Label>, u32)>,
    before: [u32; 2],
    after: [u32; 2],
    /// The chance is known only between rounds.
    chances: [f64; 2],
}

enum Moment {
    Opening,
    /// The spell has flown this many of three steps, toward a wizard in this pose.
    Flying(LogLine, u32, Pose),
    Landed(LogLine),
    Result(LogLine),
}

fn label_of(spell: &Spell) -> Label {
    spell.renamed().map_or_else(|| Label::new(&spell.name, own("…")), Label::of)
}

fn log_lines(duel: &Duel) -> Vec<LogLine> {
    let mut health = duel.wizards.each_ref().map(|wizard| wizard.max_health);
    let mut lines: Vec<LogLine> = Vec::new();
    for ((played, chances), round) in duel.rounds.iter().zip(duel.chances.windows(2)).zip(1..) {
        let potion = played.potion.map(|potion| (potion.by, potion.by, potion.health, None));
        let strikes = played.strikes.iter().map(|strike| {
            let spell = duel.wizards[strike.by].spells.get(strike.spell).map(label_of);
            (strike.by, strike.by.other(), strike.health, Some((spell, strike.damage)))
        });
        for (by, target, left, strike) in potion.into_iter().chain(strikes) {
            let before = health;
            health[target] = left;
            lines.push(LogLine {
                round,
                by,
                strike,
                before,
                after: health,
                chances: [chances[0]; 2],
            });
        }
        if let Some(last) = lines.last_mut() {
            last.chances[1] = chances[1];
        }
    }
    lines
}

fn moments(duel: &Duel) -> Vec<(Moment, u16)> {
    let all = log_lines(duel);
    let shown = all.len().min(MOST_LINES);
    let mut moments = vec![(Moment::Opening, OPENING)];
    let mut last_caster: Option<Side> = None;
    for place in 0..shown {
        let line = &all[place * (all.len() - 1) / (shown - 1).max(1)];
        if line.strike.is_some() {
            let flight = (0..).zip([CAST, FLIGHT, FLIGHT]);
            // A wizard who has just cast is caught with the wand still out.
            let has_just_cast = last_caster == Some(line.by.other());
            let target = if has_just_cast { Pose::Casting } else { Pose::Ready };
            moments.extend(
                flight.map(|(step, time)| (Moment::Flying(line.clone(), step, target), time)),
            );
        }
        last_caster = line.strike.as_ref().map(|_| line.by);
        let time = if line.strike.is_some() { IMPACT } else { IMPACT + CAST };
        moments.push((Moment::Landed(line.clone()), time));
    }
    moments.extend(all.last().map(|last| (Moment::Result(last.clone()), RESULT)));
    moments
}

/// The description does not say who won, because the picture may be shown before the result.
pub fn duel(duel: &Duel, duelists: [Duelist; 2]) -> Picture {
    let [first, second] = duel.wizards.each_ref().map(|wizard| &wizard.name);
    let chance = duel.opening_chance(Side::First);
    Picture::animated(t!("picture-duel", first, second), moments(duel), move |canvas, moment| {
        canvas.own_backdrop();
        match moment {
            Moment::Opening => draw_face_off(canvas, &duelists, Some(chance)),
            Moment::Flying(line, step, target) => {
                draw_flight(canvas, &duelists, line, *step, *target)
            }
            Moment::Landed(line) => draw_landing(canvas, &duelists, line),
            Moment::Result(line) => draw_result(canvas, &duelists, line),
        }
    })
}

fn draw_plates(canvas: &mut Canvas, duelists: &[Duelist; 2], line: &LogLine, health: [u32; 2]) {
    for side in Side::BOTH {
        duelists[side].draw_plate(canvas, side, health[side], line.before[side]);
    }
    canvas.pennant(&t!("picture-round"), &own(line.round));
}

/// Names the spell, and shows the first side's chance.
fn draw_caption(canvas: &mut Canvas, duelists: &[Duelist; 2], line: &LogLine, chance: f64) {
    let baseline = canvas.lower_plate().top + 30.0;
    let pen = Pen::new(23.0, WHITE).within(300.0);
    match &line.strike {
        Some((Some(spell), _)) => canvas.label((22.0, baseline), pen, spell),
        Some((None, _)) => {}
        None => canvas.text((22.0, baseline), pen, &t!("picture-potion")),
    }
    let name_pen = Pen::new(19.0, GOLD).align(Align::Right).within(150.0);
    canvas.label((486.0, baseline), name_pen, &duelists[Side::First].name);
    canvas.bar(Area::new(496.0, baseline - 18.0, 116.0, 21.0), Gauge::new(chance, GOLDS));
    canvas.text(
        (700.0, baseline),
        Pen::new(22.0, GOLD).align(Align::Right).within(82.0),
        &percent(chance),
    );
}

fn draw_flight(
    canvas: &mut Canvas,
    duelists: &[Duelist; 2],
    line: &LogLine,
    step: u32,
    target: Pose,
) {
    for side in Side::BOTH {
        duelists[side].stand(canvas, side, if side == line.by { Pose::Casting } else { target });
    }
    let x = MIDDLE + [1.0, -1.0][line.by] * [-10.0, 45.0, 100.0][step as usize];
    let place = Place::at((x, SPELL_HEIGHT)).scaled(if step == 0 { 0.5 } else { 0.85 });
    canvas.spell(&duelists[line.by].look, place.mirrored_if(line.by == Side::Second));
    draw_plates(canvas, duelists, line, line.before);
    draw_caption(canvas, duelists, line, line.chances[0]);
}

fn draw_landing(canvas: &mut Canvas, duelists: &[Duelist; 2], line: &LogLine) {
    let (by, other) = (line.by, line.by.other());
    let inward = |side: Side, by: f64| STANDS[side] + [by, -by][side];
    if let Some((_, damage)) = line.strike {
        duelists[by].stand(canvas, by, Pose::Casting);
        duelists[other].stand(canvas, other, Pose::Hit);
        canvas.art("prop/impact", Place::at((inward(other, 60.0), SPELL_HEIGHT)).scaled(0.85));
        canvas.shout(
            (inward(other, 125.0), 165.0),
            62.0,
            GOLDS.light(),
            &own(format!("−{damage}")),
        );
    } else {
        for side in Side::BOTH {
            duelists[side].stand(canvas, side, Pose::Ready);
        }
        canvas.art("prop/potion", Place::at((inward(by, 150.0), SPELL_HEIGHT)).scaled(0.7));
        canvas.shout(
            (inward(by, 150.0), 175.0),
            56.0,
            GREENS.light(),
            &own(format!("+{POTION_HEALTH}")),
        );
    }
    draw_plates(canvas, duelists, line, line.after);
    draw_caption(canvas, duelists, line, line.chances[1]);
}

fn draw_result(canvas: &mut Canvas, duelists: &[Duelist; 2], last: &LogLine) {
    duelists[last.by].stand(canvas, last.by, Pose::Cheering);
    duelists[last.by.other()].stand(canvas, last.by.other(), Pose::Fallen);
    draw_plates(canvas, duelists, &LogLine { before: last.after, ..last.clone() }, last.after);
    canvas.victory(&duelists[last.by].name);
}
