//! Draws the bracket, whose two halves face each other and meet at the cup. The picture starts from
//! the round just played, so the names get more room as fewer of them remain.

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

/// Holds what the picture shows of a tournament after `played` rounds.
pub struct Standing {
    pub title: Text,
    pub bracket: Bracket,
    pub played: usize,
    pub entrants: Vec<Entrant>,
    /// Each entrant's chance of the title is given as a number and as text to show.
    pub chances: Option<Vec<(f64, Text)>>,
}

struct Layout {
    /// The picture starts from this round.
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
    let alt = t!("tournament-alt", title = &standing.title);
    let height = TOP + layout.height() + 20.0;

    Picture::new(alt, height, move |canvas| {
        header(canvas, &standing);
        for round in first..length {
            lines(canvas, &standing, &layout, round);
        }
        for (index, place) in standing.bracket.field(first).into_iter().enumerate() {
            name_box(canvas, &standing, &layout, index, place);
        }

        let center = (MIDDLE, TOP + layout.height() / 2.0);
        let is_won = standing.played == length;
        let (disc_color, cup_color) = if is_won { (GOLD, GROUND) } else { (PANEL, GOLD) };
        canvas.circle(center, 27.0, disc_color);
        canvas.icon(icons::TROPHY, (center.0, center.1 + 1.0), 0.85, cup_color);
    })
}

impl Layout {
    fn height(&self) -> f64 {
        self.rows_a_half as f64 * self.row
    }

    /// Returns which half of the bracket a place of the round is in, and the y of its middle.
    fn locate(&self, round: usize, index: usize) -> (Side, f64) {
        let places_a_half = self.rows_a_half >> (round - self.first);
        let half = if index < places_a_half { Side::First } else { Side::Second };
        let rows_above = (index % places_a_half) as f64 + 0.5;
        (half, TOP + self.height() * rows_above / places_a_half as f64)
    }

    /// Returns the x at which the lines of the round begin.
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
    let is_won = standing.played == standing.bracket.length();
    let note = Pen::new(20.0, FAINT).align(Align::Right).within(240.0);

    if is_won && let Some(final_bout) = standing.bracket.final_bout() {
        let champion = label(&standing.entrants[final_bout.winner()]);
        let name_pen = Pen::new(38.0, GOLD).bold().within(440.0);
        canvas.icon(icons::CROWN, (MARGIN + 10.0, 46.0), 1.4, GOLD);
        canvas.label((MARGIN + 42.0, 58.0), name_pen, &champion);
        canvas.text((WIDTH - EDGE, 56.0), note.within(170.0), &t!("tournament-picture-champion"));
        return;
    }

    canvas.text((EDGE, 58.0), Pen::new(32.0, INK).bold().within(420.0), &standing.title);
    if standing.chances.is_some() {
        canvas.text((WIDTH - EDGE, 56.0), note, &t!("tournament-picture-chances"));
    }
}

/// Draws a line from each place of a round towards the next round. The line of an entrant who went
/// on to the next round is gold, and is drawn over the others.
fn lines(canvas: &mut Canvas, standing: &Standing, layout: &Layout, round: usize) {
    let is_final = round + 1 == standing.bracket.length();
    let field_after = |after: usize| {
        if after <= standing.played { standing.bracket.field(after) } else { Vec::new() }
    };
    let field = field_after(round);
    let next = field_after(round + 1);

    for gold in [false, true] {
        for index in 0..2 * (layout.rows_a_half >> (round - layout.first)) {
            let place = field.get(index).copied().flatten();
            let went_on = place.is_some() && next.contains(&place);
            if gold != went_on || (place.is_none() && round == layout.first) {
                continue;
            }
            let (half, y) = layout.locate(round, index);
            let (next_x, next_y) = if is_final {
                (MIDDLE, y)
            } else {
                (layout.x(round + 1, half), layout.locate(round + 1, index / 2).1)
            };
            let points = [(layout.x(round, half), y), (next_x, y), (next_x, next_y)];
            let (width, color) = if gold { (4.0, GOLD) } else { (2.0, RULE) };
            canvas.line(&points, width, color);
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
    let corner = (left, y - height / 2.0);
    let fill = if is_in { PANEL } else { PANEL.toward(GROUND, 0.6) };
    canvas.rect(corner, (BOX_WIDTH, height), 6.0, fill);

    let baseline = y + size * 0.36;
    let mut room = BOX_WIDTH - 20.0;
    let has_rounds_to_play = is_in && standing.played < standing.bracket.length();
    if has_rounds_to_play && let Some(chances) = &standing.chances {
        let (chance, words) = &chances[place];
        let best = chances.iter().map(|(chance, _)| *chance).fold(0.0, f64::max);
        let bar_width = (BOX_WIDTH * chance / best).max(6.0);
        canvas.rect(corner, (bar_width, height), 6.0, VIOLET.toward(GROUND, 0.55));
        let chance_pen = Pen::new(size * 0.9, GOLD).bold().align(Align::Right).within(72.0);
        canvas.text((left + BOX_WIDTH - 8.0, baseline), chance_pen, words);
        room -= (size * 2.9).min(74.0);
    }

    let name_pen = if is_in {
        Pen::new(size, INK).within(room).bold()
    } else {
        Pen::new(size, FAINT.toward(GROUND, 0.3)).within(room)
    };
    canvas.label((left + 10.0, baseline), name_pen, &label(&standing.entrants[place]));
}
