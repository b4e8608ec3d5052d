//! Draws the bracket, whose two halves face each other and meet at the cup. The picture starts from
//! the round just played, so the entrants get more room as fewer of them remain.

use super::bracket::Bracket;
use super::tournament::Entrant;
use crate::cards::color::{BORDER, DUSK, FAINT, GOLD, INK, VIOLETS, WELL, WHITE};
use crate::cards::{Align, Area, Canvas, Label, Look, MIDDLE, Pen, Picture, Place, Pose, WIDTH};
use crate::side::Side;
use crate::words::{Text, own, t};

const TOP: f64 = 64.0;
const EDGE: f64 = 10.0;
const BOX_WIDTH: f64 = 262.0;
/// The last three rounds are always shown.
const ROUNDS_KEPT: usize = 3;
/// A lower row has no room for a face.
const LOWEST_WITH_A_FACE: f64 = 40.0;
const LOWEST_WITH_TWO_LINES: f64 = 58.0;

/// Holds what the picture shows of a tournament after `played` rounds.
pub struct Standing {
    pub title: Text,
    pub bracket: Bracket,
    pub played: usize,
    pub entrants: Vec<Entrant>,
    pub looks: Vec<Look>,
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
        ..=4 => 328.0 / rows_a_half as f64,
        8 => 52.0,
        _ => 32.0,
    };
    let layout = Layout { first, rows_a_half, row };
    let height = TOP + layout.height() + 13.0;
    let picture = Picture::new(t!("tournament-alt", title = &standing.title), move |canvas| {
        if rows_a_half <= 4 {
            canvas.backdrop("stage");
        }
        canvas.shout((MIDDLE, 46.0), 36.0, GOLD, &standing.title);
        for round in first..length {
            lines(canvas, &standing, &layout, round);
        }
        for (index, place) in standing.bracket.field(first).into_iter().enumerate() {
            name_box(canvas, &standing, &layout, index, place);
        }
        canvas.art("prop/trophy", Place::at((MIDDLE, TOP + layout.height() / 2.0)).scaled(0.62));
    });
    picture.of_height(height)
}

/// Shows what the entrants will play for.
pub fn trophy() -> Picture {
    Picture::new(t!("picture-trophy"), |canvas| {
        canvas.backdrop("stage");
        canvas.art("prop/trophy", Place::at((MIDDLE, 220.0)).scaled(2.2));
        canvas.sparkles(Area::around((MIDDLE, 210.0), 380.0, 300.0));
    })
}

/// Shows the champion and the runner-up.
pub fn podium(alt: Text, finalists: [(&Entrant, Look); 2]) -> Picture {
    let placed: Vec<(Label, Look, Text)> = finalists
        .into_iter()
        .zip(1..)
        .map(|((entrant, look), place)| (label(entrant), look, own(place)))
        .collect();
    Picture::new(alt, move |canvas| {
        canvas.backdrop("stage");
        canvas.podium(&placed);
        canvas.art("prop/trophy", Place::at((580.0, 270.0)).scaled(1.3));
        canvas.sparkles(Area::around((580.0, 260.0), 220.0, 220.0));
        canvas.shout((MIDDLE, 48.0), 40.0, GOLD, &t!("tournament-picture-champion"));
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
            let (width, color) = if gold { (5.0, GOLD) } else { (3.0, FAINT) };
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
    let height = (layout.row - 4.0).min(72.0);
    let area =
        Area::new([EDGE, WIDTH - EDGE - BOX_WIDTH][half], y - height / 2.0, BOX_WIDTH, height);
    let is_in = standing.bracket.field(standing.played).contains(&Some(place));
    canvas.rounded(area, 10.0, if is_in { BORDER } else { INK });
    canvas.rounded(area.inset(2.5), 8.0, if is_in { DUSK } else { WELL });

    let size = (height * 0.68).min(24.0);
    let mut baseline = y + size * 0.36;
    let left = area.left + 8.0 + if height >= LOWEST_WITH_A_FACE { height } else { 0.0 };
    let mut room = area.right() - 8.0 - left;
    if let Some(chances) = standing.chances.as_ref().filter(|_| is_in) {
        let (chance, words) = &chances[place];
        let best = chances.iter().map(|(chance, _)| *chance).fold(0.0, f64::max);
        let inside = area.inset(2.5);
        canvas.rounded(
            Area { width: inside.width * chance / best, ..inside },
            8.0,
            VIOLETS.shadow(),
        );
        let chance_pen = Pen::new(size * 0.85, GOLD).align(Align::Right).within(58.0);
        if height >= LOWEST_WITH_TWO_LINES {
            canvas.text((area.right() - 8.0, baseline + 15.0), chance_pen, words);
            baseline -= 13.0;
        } else {
            canvas.text((area.right() - 8.0, baseline), chance_pen, words);
            room -= 60.0;
        }
    }
    if height >= LOWEST_WITH_A_FACE {
        let pose = if is_in { Pose::Ready } else { Pose::Hit };
        canvas.portrait(
            Area { width: height, ..area },
            &standing.looks[place],
            pose,
            half == Side::Second,
        );
    }
    if standing.entrants[place].is_the_computers() && height >= LOWEST_WITH_A_FACE {
        let pen = Pen::new(17.0, WHITE).outlined().centered().within(height);
        canvas.text(
            (area.left + height / 2.0, y + height / 2.0 - 5.0),
            pen,
            &t!("picture-computer"),
        );
    }
    let pen = Pen::new(size, if is_in { WHITE } else { FAINT }).within(room);
    canvas.label((left, baseline), pen, &label(&standing.entrants[place]));
}
