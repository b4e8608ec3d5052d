use super::rules::leader;
use super::store::WeekTable;
use crate::cards::color::{FAINT, GOLD, INK, PANEL};
use crate::cards::{Align, Color, Label, MARGIN, Pen, Picture, WIDTH, icons};
use crate::house::House;
use crate::words::{Text, decimal, t};

const BAR_WIDTH: f64 = 540.0;
const LEADER_WIDTH: f64 = (WIDTH - 2.0 * MARGIN - 28.0) / 3.0;

pub fn score(tenths: i64) -> Text {
    decimal(tenths as f64 / 10.0, usize::from(tenths % 10 != 0))
}

/// A final table shows the cup in its winner's color.
pub fn standings(
    lead: Text,
    WeekTable { week, scores, scorers: top }: WeekTable,
    is_final: bool,
) -> Picture {
    let winner = leader(scores).filter(|_| is_final);
    let accent = winner.map_or(GOLD, |house| Color::named(house.color()));
    let title = winner
        .map_or_else(|| t!("cup-name"), |house| t!("cup-picture-won", house = Text::from(house)));
    Picture::new(t!("cup-alt", lead), if top.is_empty() { 280.0 } else { 372.0 }, move |canvas| {
        canvas.rect((0.0, 0.0), (WIDTH, 8.0), 0.0, accent);
        canvas.icon(icons::TROPHY, (MARGIN + 20.0, 48.0), 1.0, accent);
        canvas.text((MARGIN + 54.0, 60.0), Pen::new(32.0, INK).bold().within(350.0), &title);
        let faint = |size| Pen::new(size, FAINT).align(Align::Right);
        canvas.text(
            (WIDTH - MARGIN, 58.0),
            faint(20.0).within(250.0),
            &t!("cup-week-of", day = week.monday()),
        );
        let best = scores[0].max(scores[1]).max(1) as f64;
        for ((house, tenths), y) in House::ALL.into_iter().zip(scores).zip([112.0, 202.0]) {
            let color = Color::named(house.color());
            canvas.text((MARGIN, y), Pen::new(24.0, color).bold(), &house.into());
            canvas.rect((MARGIN, y + 12.0), (BAR_WIDTH, 34.0), 8.0, PANEL);
            canvas.rect(
                (MARGIN, y + 12.0),
                ((BAR_WIDTH * tenths as f64 / best).max(16.0), 34.0),
                8.0,
                color,
            );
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
            canvas.text(
                (middle, 334.0),
                pen(18.0, FAINT),
                &t!("cup-points", points = scorer.points),
            );
        }
    })
}
