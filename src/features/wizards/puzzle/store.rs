use anyhow::Result;

use crate::calendar::Day;
use crate::db::{Reader, Upsert, Writer, cells, sql};
use crate::features::shared::progress::streaks::Streak;
use crate::features::wizards::rules::regulation::Build;
use crate::ids::PlayerId;

static PUZZLES: Upsert =
    Upsert::new("puzzles", "player_id", "day, tries, shared, finished_day, streak, safe_until");

/// A player's work on today's puzzle.
pub struct Sheet {
    pub tries: Vec<Build>,
    pub is_shared: bool,
    /// This counts the days in a row on which the player finished a puzzle.
    pub streak: Streak,
    /// At midnight, a try at today's puzzle may be stored after a try at tomorrow's.
    pub has_begun_tomorrows: bool,
}

pub async fn load(db: &mut Reader, player: PlayerId, today: Day) -> Result<Sheet> {
    let mut sheet = Sheet {
        tries: Vec::new(),
        is_shared: false,
        streak: Streak::default(),
        has_begun_tomorrows: false,
    };
    let select = sql!("SELECT * FROM puzzles WHERE player_id = $1", player);
    let Some(row) = db.rows(select).await?.pop() else { return Ok(sheet) };

    sheet.streak = Streak {
        day: row.get("finished_day")?,
        days: row.get("streak")?,
        safe_until: row.get("safe_until")?,
    };
    let day: Day = row.get("day")?;
    sheet.has_begun_tomorrows = day.seen_from(today) > today;
    if day == today {
        let tries: String = row.get("tries")?;
        sheet.tries = tries.split_whitespace().map(str::parse).collect::<Result<_>>()?;
        sheet.is_shared = row.get("shared")?;
    }
    Ok(sheet)
}

pub fn save(db: &mut Writer, player: PlayerId, today: Day, sheet: &Sheet) {
    let tries = sheet.tries.iter().map(Build::to_string).collect::<Vec<String>>().join(" ");
    let Streak { day: finished_day, days, safe_until } = sheet.streak;
    let row = cells![player, today, tries, sheet.is_shared, finished_day, days, safe_until];
    db.put(&PUZZLES, row);
}
