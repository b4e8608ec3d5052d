use super::rules::leader;
use super::store::WeekTable;
use crate::cards::color::{FAINT, GOLD, INK, PANEL};
use crate::cards::{Align, Color, Label, MARGIN, Pen, Picture, WIDTH, icons};
use crate::features::shared::house::House;
use crate::words::{Text, decimal, t};

const BAR_WIDTH: f64 = 540.0;
const LEADER_WIDTH: f64 = (WIDTH - 2.0 * MARGIN - 28.0) / 3.0;

pub fn score(tenths: i64) -> Text {
    let decimal_places = if tenths % 10 == 0 { 0 } else { 1 };
    decimal(tenths as f64 / 10.0, decimal_places)
}

/// Draws a week's table. If the table is final, the cup has the winning house's color.
pub fn standings(
    lead: Text,
    WeekTable { week, scores, scorers: top }: WeekTable,
    is_final: bool,
) -> Picture {
    let winner = leader(scores).filter(|_| is_final);
    let accent = winner.map_or(GOLD, |house| Color::named(house.color()));
    let title = match winner {
        Some(house) => t!("cup-picture-won", house = Text::from(house)),
        None => t!("cup-name"),
    };
    let height = if top.is_empty() { 280.0 } else { 372.0 };

    Picture::new(t!("cup-alt", lead), height, move |canvas| {
        canvas.rect((0.0, 0.0), (WIDTH, 8.0), 0.0, accent);
        canvas.icon(icons::TROPHY, (MARGIN + 20.0, 48.0), 1.0, accent);
        canvas.text((MARGIN + 54.0, 60.0), Pen::new(32.0, INK).bold().within(350.0), &title);
        let date_pen = Pen::new(20.0, FAINT).align(Align::Right).within(250.0);
        canvas.text((WIDTH - MARGIN, 58.0), date_pen, &t!("cup-week-of", day = week.monday()));

        let best = scores[0].max(scores[1]).max(1) as f64;
        for ((house, tenths), y) in House::ALL.into_iter().zip(scores).zip([112.0, 202.0]) {
            let color = Color::named(house.color());
            canvas.text((MARGIN, y), Pen::new(24.0, color).bold(), &house.into());
            canvas.rect((MARGIN, y + 12.0), (BAR_WIDTH, 34.0), 8.0, PANEL);
            let filled_width = (BAR_WIDTH * tenths as f64 / best).max(16.0);
            canvas.rect((MARGIN, y + 12.0), (filled_width, 34.0), 8.0, color);
            let figure = Pen::new(32.0, INK).bold().align(Align::Right).within(110.0);
            canvas.text((WIDTH - MARGIN, y + 41.0), figure, &score(tenths));
        }

        for (scorer, place) in top.iter().zip([0.0, 1.0, 2.0]) {
            let left = MARGIN + place * (LEADER_WIDTH + 14.0);
            let middle = left + LEADER_WIDTH / 2.0;
            let color = Color::named(scorer.house.color());
            let pen = |size, color| {
                Pen::new(size, color).align(Align::Center).within(LEADER_WIDTH - 20.0)
            };
            let label = Label::new(&scorer.name, t!("role-member")).or(scorer.username.as_ref());
            canvas.rect((left, 274.0), (LEADER_WIDTH, 76.0), 14.0, PANEL);
            canvas.label((middle, 306.0), pen(22.0, color).bold(), &label);
            let points = t!("cup-points", points = scorer.points);
            canvas.text((middle, 334.0), pen(18.0, FAINT), &points);
        }
    })
}
