//! The picture of how many members played each day, and what they played.

use anyhow::Result;

use crate::calendar::Day;
use crate::cards::color::{BLUE, FAINT, GOLD, GREEN, INK, ORANGE, RULE, VIOLET};
use crate::cards::{Align, MARGIN, Pen, Picture, WIDTH};
use crate::chat::{Screen, Tone};
use crate::db::Reader;
use crate::engine::Caller;
use crate::engine::extensions::Game;
use crate::ids::ServerId;
use crate::records::servers::activity::{self, ANY_GAME, Count, DAYS_KEPT};
use crate::words::{Text, number, percent, t};

const FLOOR: f64 = 250.0;
const TALLEST: f64 = 150.0;

pub async fn screen(db: &mut Reader, me: &Caller, server: ServerId) -> Result<Screen> {
    let first = Day(me.today().0 + 1 - DAYS_KEPT);
    let counts = activity::since(db, server, first).await?;
    let sum = |fits: &dyn Fn(&Count) -> bool| {
        counts.iter().filter(|count| fits(count)).map(|count| count.members).sum()
    };
    let players_on = |day: i64| sum(&|count| count.day.0 == day && count.game == ANY_GAME);
    let days: Vec<i64> = (first.0..=me.today().0).map(players_on).collect();
    let visits: i64 = days.iter().sum();
    let share = |game: &Game| {
        let played: i64 = sum(&|count| count.game == game.feature);
        ((game.button)().label, played as f64 / visits.max(1) as f64)
    };
    let games: Vec<(Text, f64)> = me.registry.all::<Game>().map(share).collect();

    let best = days.iter().copied().max().unwrap_or(0);
    let summary = t!("activity-summary", today = players_on(me.today().0), best);
    let screen = Screen::new(Tone::HALL, t!("activity-title"))
        .block(summary.clone())
        .footer(t!("activity-footer"));
    Ok(screen.picture(chart(summary, first, days, games)))
}

fn chart(alt: Text, first: Day, days: Vec<i64>, games: Vec<(Text, f64)>) -> Picture {
    let best = days.iter().copied().max().unwrap_or(0).max(1);
    Picture::new(alt, 310.0 + 40.0 * games.len() as f64, move |canvas| {
        canvas.rect((0.0, 0.0), (WIDTH, 8.0), 0.0, GOLD);
        canvas.text((MARGIN, 54.0), Pen::new(30.0, INK).bold(), &t!("activity-picture-title"));
        let stride = (WIDTH - 2.0 * MARGIN) / days.len() as f64;
        let best_place = days.iter().rposition(|&players| players == best);
        for (place, &players) in days.iter().enumerate() {
            let x = MARGIN + stride * place as f64;
            let height = (TALLEST * players as f64 / best as f64).max(2.0);
            let is_the_weekend = Day(first.0 + place as i64).weekday() >= 5;
            let color = if players == 0 {
                RULE
            } else if is_the_weekend {
                GOLD
            } else {
                BLUE
            };
            canvas.rect((x + 2.0, FLOOR - height), (stride - 4.0, height), 3.0, color);
            if Some(place) == best_place {
                let pen = Pen::new(20.0, INK).bold().align(Align::Center);
                canvas.text((x + stride / 2.0, FLOOR - height - 8.0), pen, &number(players));
            }
        }
        let last = Day(first.0 + days.len() as i64 - 1);
        canvas.text((MARGIN, FLOOR + 24.0), Pen::new(18.0, FAINT), &first.into());
        canvas.text(
            (WIDTH - MARGIN, FLOOR + 24.0),
            Pen::new(18.0, FAINT).align(Align::Right),
            &last.into(),
        );

        for (row, (name, share)) in games.iter().enumerate() {
            let y = 322.0 + 40.0 * row as f64;
            canvas.text((MARGIN, y), Pen::new(22.0, INK).within(180.0), name);
            canvas.rect((230.0, y - 20.0), (370.0, 24.0), 6.0, RULE);
            canvas.rect(
                (230.0, y - 20.0),
                ((370.0 * share).max(2.0), 24.0),
                6.0,
                [VIOLET, GREEN, ORANGE][row % 3],
            );
            canvas.text(
                (WIDTH - MARGIN, y),
                Pen::new(22.0, INK).align(Align::Right),
                &percent(*share),
            );
        }
    })
}
