use super::canvas::{Align, Canvas, MARGIN, Pen, WIDTH};
use super::color::{Color, FAINT, GOLD, INK, PANEL};
use crate::chat::picture::Standings;

const BAR_WIDTH: f64 = 540.0;
const LEADER_WIDTH: f64 = (WIDTH - 2.0 * MARGIN - 28.0) / 3.0;
const TROPHY: &str =
    "M-12-18h24v4h8c0 11-4 16-11 17-1 3-3 5-6 6v5h7v5h-20v-5h7v-5c-3-1-5-3-6-6-7-1-11-6-11-17h8z";

pub fn lay_out(Standings { subtitle, bars, leaders }: &Standings) -> Canvas {
    let mut canvas = Canvas::new(if leaders.is_empty() { 280.0 } else { 372.0 });
    canvas.rect((0.0, 0.0), (WIDTH, 8.0), 0.0, GOLD);
    canvas.icon(TROPHY, (MARGIN + 20.0, 48.0), 1.0, GOLD);
    canvas.text((MARGIN + 54.0, 60.0), Pen::new(32.0, INK).bold(), "House Cup");
    canvas.text((WIDTH - MARGIN, 58.0), Pen::new(20.0, FAINT).align(Align::Right), subtitle);
    let best = bars[0].1.max(bars[1].1).max(1.0);
    for ((house, average), y) in bars.iter().zip([112.0, 202.0]) {
        let color = Color::named(&house.color);
        canvas.label((MARGIN, y), Pen::new(24.0, color).bold(), &house.label);
        canvas.text(
            (MARGIN + BAR_WIDTH, y),
            Pen::new(18.0, FAINT).align(Align::Right).within(370.0),
            &house.caption,
        );
        canvas.rect((MARGIN, y + 12.0), (BAR_WIDTH, 34.0), 8.0, PANEL);
        canvas.rect((MARGIN, y + 12.0), ((BAR_WIDTH * average / best).max(16.0), 34.0), 8.0, color);
        let figure = Pen::new(32.0, INK).bold().align(Align::Right).within(110.0);
        canvas.text((WIDTH - MARGIN, y + 41.0), figure, &format!("{average:.1}"));
    }
    for ((leader, points), place) in leaders.iter().zip([0.0, 1.0, 2.0]) {
        let left = MARGIN + place * (LEADER_WIDTH + 14.0);
        let pen =
            |size, color| Pen::new(size, color).align(Align::Center).within(LEADER_WIDTH - 20.0);
        canvas.rect((left, 274.0), (LEADER_WIDTH, 76.0), 14.0, PANEL);
        canvas.label(
            (left + LEADER_WIDTH / 2.0, 306.0),
            pen(22.0, Color::named(&leader.color)).bold(),
            &leader.label,
        );
        canvas.text(
            (left + LEADER_WIDTH / 2.0, 334.0),
            pen(18.0, FAINT),
            &format!("{points} points"),
        );
    }
    canvas
}
