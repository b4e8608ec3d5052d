use super::canvas::{Align, Canvas, MARGIN, Pen, WIDTH};
use super::color::{Color, FAINT, GOLD, INK, PANEL};
use crate::chat::picture::{Panel, Profile};

const GAP: f64 = 14.0;
const PANEL_WIDTH: f64 = (WIDTH - 2.0 * MARGIN - 2.0 * GAP) / 3.0;
const PANEL_TOP: f64 = 116.0;

pub fn lay_out(Profile { owner, coins, panels }: &Profile) -> Canvas {
    let mut canvas = Canvas::new(380.0);
    let color = Color::named(&owner.color);
    canvas.rect((0.0, 0.0), (WIDTH, 8.0), 0.0, color);
    canvas.label((MARGIN, 60.0), Pen::new(36.0, INK).bold().within(490.0), &owner.label);
    canvas.text((MARGIN, 92.0), Pen::new(20.0, color), &owner.caption);
    canvas.text(
        (WIDTH - MARGIN, 60.0),
        Pen::new(36.0, GOLD).bold().align(Align::Right).within(150.0),
        &coins.to_string(),
    );
    canvas.text((WIDTH - MARGIN, 92.0), Pen::new(20.0, FAINT).align(Align::Right), "coins");
    for (panel, place) in panels.iter().zip([0.0, 1.0, 2.0]) {
        draw_panel(&mut canvas, MARGIN + place * (PANEL_WIDTH + GAP), panel);
    }
    canvas
}

fn draw_panel(canvas: &mut Canvas, left: f64, panel: &Panel) {
    let (x, color) = (left + PANEL_WIDTH / 2.0, Color(panel.color).toward(INK, 0.25));
    let pen = |size, color| Pen::new(size, color).align(Align::Center).within(PANEL_WIDTH - 20.0);
    canvas.rect((left, PANEL_TOP), (PANEL_WIDTH, 240.0), 14.0, PANEL);
    canvas.text((x, PANEL_TOP + 36.0), pen(22.0, color).bold(), panel.title);
    canvas.text((x, PANEL_TOP + 94.0), pen(48.0, INK).bold(), &panel.figure);
    canvas.text((x, PANEL_TOP + 122.0), pen(18.0, FAINT), panel.figure_caption);
    match &panel.favorite {
        Some(favorite) => canvas.label((x, PANEL_TOP + 166.0), pen(20.0, color), favorite),
        None => canvas.text((x, PANEL_TOP + 166.0), pen(20.0, FAINT), "—"),
    }
    for (fact, y) in panel.facts.iter().zip([194.0, 220.0]) {
        canvas.text((x, PANEL_TOP + y), pen(18.0, FAINT), fact);
    }
}
