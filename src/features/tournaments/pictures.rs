//! The bracket: its two halves face each other, and meet at the cup. It starts from the round just
//! played, so it has ever more room for ever fewer names.

use super::bracket::Bracket;
use super::tournament::Entrant;
use crate::cards::color::{FAINT, GOLD, GROUND, INK, PANEL, RULE, VIOLET};
use crate::cards::{Align, Canvas, Label, MARGIN, MIDDLE, Pen, Picture, WIDTH, icons};
use crate::side::Side;
use crate::words::{Text, t};

const TOP: f64 = 84.0;
const EDGE: f64 = 16.0;
const BOX_WIDTH: f64 = 252.0;
/// The last three rounds are always shown.
const ROUNDS_KEPT: usize = 3;

/// A tournament after some of its rounds.
pub struct Standing {
    pub title: Text,
    pub bracket: Bracket,
    pub played: usize,
    pub entrants: Vec<Entrant>,
    /// Each entrant's chance of the title, as a number and in words.
    pub chances: Option<Vec<(f64, Text)>>,
}

struct Layout {
    /// The round that the picture starts from.
    first: usize,
    rows_a_half: usize,
    row: f64,
}

pub fn bracket(standing: Standing) -> Picture {
    let length = standing.bracket.length();
    let first = standing.played.saturating_sub(1).min(length.saturating_sub(ROUNDS_KEPT));
    let rows_a_half = 1 << (length - first).saturating_sub(1);
    let row = match rows_a_half {
        ..=2 => 96.0,
        4 => 64.0,
        8 => 46.0,
        _ => 32.0,
    };
    let layout = Layout { first, rows_a_half, row };
    Picture::new(
        t!("tournament-alt", title = &standing.title),
        TOP + layout.height() + 20.0,
        move |canvas| {
            header(canvas, &standing);
            for round in first..length {
                lines(canvas, &standing, &layout, round);
            }
            for (index, place) in standing.bracket.field(first).into_iter().enumerate() {
                name_box(canvas, &standing, &layout, index, place);
            }
            let center = (MIDDLE, TOP + layout.height() / 2.0);
            let is_won = standing.played == length;
            canvas.circle(center, 27.0, if is_won { GOLD } else { PANEL });
            canvas.icon(
                icons::TROPHY,
                (center.0, center.1 + 1.0),
                0.85,
                if is_won { GROUND } else { GOLD },
            );
        },
    )
}

impl Layout {
    fn height(&self) -> f64 {
        self.rows_a_half as f64 * self.row
    }

    /// The half that a place of that round is in, and the height of its middle.
    fn locate(&self, round: usize, index: usize) -> (Side, f64) {
        let places_a_half = self.rows_a_half >> (round - self.first);
        let half = if index < places_a_half { Side::First } else { Side::Second };
        (half, TOP + self.height() * ((index % places_a_half) as f64 + 0.5) / places_a_half as f64)
    }

    /// Where the lines of that round begin.
    fn x(&self, round: usize, half: Side) -> f64 {
        let stride = (MIDDLE - 20.0 - EDGE - BOX_WIDTH) / f64::from(self.rows_a_half.ilog2() + 1);
        let from_the_edge = EDGE + BOX_WIDTH + stride * (round - self.first) as f64;
        [from_the_edge, WIDTH - from_the_edge][half]
    }
}

fn label(entrant: &Entrant) -> Label {
    Label::new(&entrant.name, t!("role-member")).or(entrant.username.as_ref())
}

fn header(canvas: &mut Canvas, standing: &Standing) {
    canvas.rect((0.0, 0.0), (WIDTH, 8.0), 0.0, GOLD);
    let champion =
        standing.bracket.final_bout().filter(|_| standing.played == standing.bracket.length());
    let note = Pen::new(20.0, FAINT).align(Align::Right).within(240.0);
    if let Some(last) = champion {
        canvas.icon(icons::CROWN, (MARGIN + 10.0, 46.0), 1.4, GOLD);
        canvas.label(
            (MARGIN + 42.0, 58.0),
            Pen::new(38.0, GOLD).bold().within(440.0),
            &label(&standing.entrants[last.winner()]),
        );
        return canvas.text(
            (WIDTH - EDGE, 56.0),
            note.within(170.0),
            &t!("tournament-picture-champion"),
        );
    }
    canvas.text((EDGE, 58.0), Pen::new(32.0, INK).bold().within(420.0), &standing.title);
    if standing.chances.is_some() {
        canvas.text((WIDTH - EDGE, 56.0), note, &t!("tournament-picture-chances"));
    }
}

/// From each place of a round towards the next. The way of whoever is still in, or went on, is gold.
fn lines(canvas: &mut Canvas, standing: &Standing, layout: &Layout, round: usize) {
    let is_final = round + 1 == standing.bracket.length();
    let through = |after: usize| {
        if after <= standing.played { standing.bracket.field(after) } else { Vec::new() }
    };
    let field = through(round);
    let next = through(round + 1);
    for gold in [false, true] {
        for index in 0..2 * (layout.rows_a_half >> (round - layout.first)) {
            let place = field.get(index).copied().flatten();
            let went_on = place.is_some() && next.contains(&place);
            if gold != went_on || (place.is_none() && round == layout.first) {
                continue;
            }
            let (half, y) = layout.locate(round, index);
            let (to, then) = if is_final {
                (MIDDLE, y)
            } else {
                (layout.x(round + 1, half), layout.locate(round + 1, index / 2).1)
            };
            canvas.line(
                &[(layout.x(round, half), y), (to, y), (to, then)],
                if gold { 4.0 } else { 2.0 },
                if gold { GOLD } else { RULE },
            );
        }
    }
}

fn name_box(
    canvas: &mut Canvas,
    standing: &Standing,
    layout: &Layout,
    index: usize,
    place: Option<usize>,
) {
    let Some(place) = place else { return };
    let (half, y) = layout.locate(layout.first, index);
    let height = (layout.row - 4.0).min(layout.row * 0.5 + 14.0);
    let left = [EDGE, WIDTH - EDGE - BOX_WIDTH][half];
    let size = (height * 0.72).min(28.0);
    let is_in = standing.bracket.field(standing.played).contains(&Some(place));
    canvas.rect(
        (left, y - height / 2.0),
        (BOX_WIDTH, height),
        6.0,
        if is_in { PANEL } else { PANEL.toward(GROUND, 0.6) },
    );
    let baseline = y + size * 0.36;
    let mut room = BOX_WIDTH - 20.0;
    if let Some(chances) =
        standing.chances.as_ref().filter(|_| is_in && standing.played < standing.bracket.length())
    {
        let ((chance, words), best) =
            (&chances[place], chances.iter().map(|(chance, _)| *chance).fold(0.0, f64::max));
        canvas.rect(
            (left, y - height / 2.0),
            ((BOX_WIDTH * chance / best).max(6.0), height),
            6.0,
            VIOLET.toward(GROUND, 0.55),
        );
        canvas.text(
            (left + BOX_WIDTH - 8.0, baseline),
            Pen::new(size * 0.9, GOLD).bold().align(Align::Right).within(72.0),
            words,
        );
        room -= (size * 2.9).min(74.0);
    }
    let pen = Pen::new(size, if is_in { INK } else { FAINT.toward(GROUND, 0.3) }).within(room);
    canvas.label(
        (left + 10.0, baseline),
        if is_in { pen.bold() } else { pen },
        &label(&standing.entrants[place]),
    );
}
