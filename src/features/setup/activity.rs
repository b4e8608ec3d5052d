//! The picture of how many members played each day, and what they played.

use anyhow::Result;

use crate::calendar::Day;
use crate::cards::color::{BLUES, DUSK, FAINT, GOLD, VIOLETS, WHITE};
use crate::cards::{Align, Area, Gauge, Pen, Picture};
use crate::chat::{Screen, Tone};
use crate::db::Reader;
use crate::engine::Caller;
use crate::engine::extensions::Game;
use crate::ids::ServerId;
use crate::records::servers::activity::{self, ANY_GAME, Count, DAYS_KEPT};
use crate::words::{Text, number, percent, t};

const PLOT: Area = Area::new(28.0, 100.0, 664.0, 150.0);

pub async fn screen(db: &mut Reader, me: &Caller, server: ServerId) -> Result<Screen> {
    let first = Day(me.server_day().0 + 1 - DAYS_KEPT);
    let counts = activity::since(db, server, first).await?;
    let sum = |fits: &dyn Fn(&Count) -> bool| {
        counts.iter().filter(|count| fits(count)).map(|count| count.members).sum()
    };
    let players_on = |day: i64| sum(&|count| count.day.0 == day && count.game == ANY_GAME);
    let days: Vec<i64> = (first.0..=me.server_day().0).map(players_on).collect();
    let visits: i64 = days.iter().sum();
    let share = |game: &Game| {
        let played: i64 = sum(&|count| count.game == game.feature);
        ((game.button)().label, played as f64 / visits.max(1) as f64)
    };
    let games: Vec<(Text, f64)> = me.registry.all::<Game>().map(share).collect();

    let best = days.iter().copied().max().unwrap_or(0);
    let summary = t!("activity-summary", today = players_on(me.server_day().0), best);
    let screen = Screen::new(Tone::HALL, t!("activity-title"))
        .block(summary.clone())
        .footer(t!("activity-footer"));
    Ok(screen.picture(chart(summary, first, days, games)))
}

fn chart(alt: Text, first: Day, days: Vec<i64>, games: Vec<(Text, f64)>) -> Picture {
    let best = days.iter().copied().max().unwrap_or(0).max(1);
    let height = 310.0 + 40.0 * games.len() as f64;
    let picture = Picture::new(alt, move |canvas| {
        canvas.text((PLOT.left, 54.0), Pen::new(30.0, WHITE), &t!("activity-picture-title"));
        let best_place = days.iter().rposition(|&players| players == best);
        for (place, (&players, cell)) in days.iter().zip(PLOT.cells(days.len(), 1)).enumerate() {
            let height = (PLOT.height * players as f64 / best as f64).max(2.0);
            let bar = Area::above((cell.center().0, PLOT.bottom()), cell.width - 4.0, height);
            let is_the_weekend = Day(first.0 + place as i64).weekday() >= 5;
            let color = if is_the_weekend { GOLD } else { BLUES.base() };
            canvas.rounded(bar, 3.0, if players == 0 { DUSK } else { color });
            if Some(place) == best_place {
                canvas.text(
                    (bar.center().0, bar.top - 8.0),
                    Pen::new(20.0, WHITE).centered(),
                    &number(players),
                );
            }
        }
        let last = Day(first.0 + days.len() as i64 - 1);
        let pen = Pen::new(18.0, FAINT);
        canvas.text((PLOT.left, PLOT.bottom() + 24.0), pen, &first.into());
        canvas.text((PLOT.right(), PLOT.bottom() + 24.0), pen.align(Align::Right), &last.into());

        for (row, (name, share)) in games.iter().enumerate() {
            let y = 322.0 + 40.0 * row as f64;
            canvas.text((PLOT.left, y), Pen::new(22.0, WHITE).within(190.0), name);
            canvas.bar(Area::new(230.0, y - 20.0, 370.0, 26.0), Gauge::new(*share, VIOLETS));
            canvas.text(
                (PLOT.right(), y),
                Pen::new(22.0, WHITE).align(Align::Right),
                &percent(*share),
            );
        }
    });
    picture.of_height(height)
}
