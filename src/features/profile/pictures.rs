use crate::cards::color::{FAINT, GOLD, INK, PANEL};
use crate::cards::{Align, Canvas, Color, MARGIN, Pen, Picture, WIDTH};
use crate::engine::Account;
use crate::engine::extensions::Panel;
use crate::features::shared::house::House;
use crate::words::{Text, number, own, t};

const GAP: f64 = 14.0;
const PANEL_TOP: f64 = 116.0;

pub fn card(account: Account, caption: Text, panels: Vec<Panel>) -> Picture {
    let lines = panels.iter().map(|panel| panel.line.clone());
    let alt = Text::lines([t!("profile-alt", name = &account.name)].into_iter().chain(lines));

    Picture::new(alt, 380.0, move |canvas| {
        let color = Color::named(House::of(&account).map_or("gold", House::color));
        let owner = account.label(t!("role-player"));
        canvas.rect((0.0, 0.0), (WIDTH, 8.0), 0.0, color);
        canvas.label((MARGIN, 60.0), Pen::new(36.0, INK).bold().within(490.0), &owner);
        canvas.text((MARGIN, 92.0), Pen::new(20.0, color).within(560.0), &caption);
        let right = |size, color| Pen::new(size, color).align(Align::Right).within(150.0);
        canvas.text((WIDTH - MARGIN, 60.0), right(36.0, GOLD).bold(), &number(account.coins));
        let coins_caption = t!("profile-coins-caption", coins = account.coins);
        canvas.text((WIDTH - MARGIN, 92.0), right(20.0, FAINT), &coins_caption);

        let stride = (WIDTH - 2.0 * MARGIN + GAP) / panels.len() as f64;
        for (panel, place) in panels.iter().zip(0..) {
            draw_panel(canvas, MARGIN + f64::from(place) * stride, stride - GAP, panel);
        }
    })
}

fn draw_panel(canvas: &mut Canvas, left: f64, width: f64, panel: &Panel) {
    let x = left + width / 2.0;
    let color = Color(panel.tone.0).toward(INK, 0.25);
    let pen = |size, color| Pen::new(size, color).align(Align::Center).within(width - 20.0);
    canvas.rect((left, PANEL_TOP), (width, 240.0), 14.0, PANEL);
    canvas.text((x, PANEL_TOP + 36.0), pen(22.0, color).bold(), &panel.title);
    canvas.text((x, PANEL_TOP + 94.0), pen(48.0, INK).bold(), &panel.figure);
    canvas.text((x, PANEL_TOP + 122.0), pen(18.0, FAINT), &panel.caption);
    match &panel.favorite {
        Some(favorite) => canvas.label((x, PANEL_TOP + 166.0), pen(20.0, color), favorite),
        None => canvas.text((x, PANEL_TOP + 166.0), pen(20.0, FAINT), &own("—")),
    }
    for (fact, y) in panel.facts.iter().zip([194.0, 220.0]) {
        canvas.text((x, PANEL_TOP + y), pen(18.0, FAINT), fact);
    }
}
