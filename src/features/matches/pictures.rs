use super::rules::{Game, TEAM};
use crate::cards::color::{FAINT, GOLD, INK, PANEL, RULE};
use crate::cards::{Canvas, Label, MARGIN, Pen, Picture, WIDTH, icons};
use crate::features::shared::pokemon::pictures::{emblem, medallion};
use crate::side::Side;
use crate::words::{Text, t};

const COLUMN: f64 = (WIDTH - 3.0 * MARGIN) / 2.0;

/// Draws both teams as they stand at the end of the match.
pub fn result(trainers: [Label; 2], game: Game, verdict: Text) -> Picture {
    Picture::new(t!("match-alt", verdict), 348.0, move |canvas| {
        canvas.rect((0.0, 0.0), (WIDTH, 8.0), 0.0, GOLD);
        for side in Side::BOTH {
            let left = [MARGIN, 2.0 * MARGIN + COLUMN][side];
            let is_winner = game.field().winner() == Some(side);
            let indent = if is_winner { 50.0 } else { 0.0 };
            if is_winner {
                canvas.icon(icons::CROWN, (left + 20.0, 52.0), 1.3, GOLD);
            }
            let color = if is_winner { GOLD } else { FAINT };
            let pen = Pen::new(34.0, color).bold().within(COLUMN - indent);
            canvas.label((left + indent, 64.0), pen, &trainers[side]);
            for slot in 0..TEAM {
                let top = 88.0 + 82.0 * slot as f64;
                draw_fighter(canvas, &game, side, slot, (left, top));
            }
        }
    })
}

fn draw_fighter(
    canvas: &mut Canvas,
    game: &Game,
    side: Side,
    slot: usize,
    (left, top): (f64, f64),
) {
    let fighter = &game.teams[side][slot];
    let element = fighter.species.element;
    let share = game.field().share(side, slot);
    let width = COLUMN - 94.0;
    let is_standing = share > 0.0;

    canvas.rect((left, top), (COLUMN, 72.0), 14.0, PANEL);
    medallion(canvas, (left + 38.0, top + 36.0), 27.0, element, is_standing);
    if fighter.is_shiny {
        canvas.star((left + 60.0, top + 15.0), 12.0, (4, 0.3), GOLD);
    }

    let name = Label::new(fighter.name(), t!("poke-panel")).or(Some(&fighter.species.name));
    let name_color = if is_standing { INK } else { FAINT };
    let pen = Pen::new(24.0, name_color).bold().within(width);
    canvas.label((left + 78.0, top + 33.0), pen, &name);

    let bar_corner = (left + 78.0, top + 46.0);
    canvas.rect(bar_corner, (width, 12.0), 6.0, RULE);
    if is_standing {
        let filled = (width * share).max(12.0);
        canvas.rect(bar_corner, (filled, 12.0), 6.0, emblem(element).1);
    }
}
