//! The hall of fame, which keeps each month's winners.

use anyhow::Result;

use crate::calendar::{Day, Season};
use crate::chat::{Action, Button, Screen, Tone, actions};
use crate::db::Reader;
use crate::engine::Caller;
use crate::engine::extensions::Note;
use crate::features::shared::progress::seasons;
use crate::ids::ServerId;
use crate::records::servers::news::Edition;
use crate::words::{Text, t};

const MONTHS_A_PAGE: usize = 2;

actions! {
    /// Shows the months before `season`.
    pub struct Earlier = "board.fame" { season: i64 = step }
}

/// Shows the months before `end`.
pub async fn page(db: &mut Reader, me: &Caller, server: ServerId, end: Season) -> Result<Screen> {
    let latest = Season(end.0 - 1);
    let mut months = vec![latest];
    months.extend(seasons::before(db, server, latest, MONTHS_A_PAGE + 1).await?);
    let mut blocks: Vec<Text> = Vec::new();
    let mut earlier = None;
    for season in months {
        if blocks.len() == MONTHS_A_PAGE {
            earlier = Some(Button::new(
                "◀️",
                t!("fame-earlier"),
                Earlier { season: season.0 + 1 }.for_anyone(),
            ));
            break;
        }
        let winners = seasons::describe(db, me.registry, server, season).await?;
        if !winners.is_empty() {
            blocks.push(winners);
        }
    }
    let empty = t!("fame-empty").only_if(blocks.is_empty());
    Ok(Screen::new(Tone::HALL, t!("fame-title")).blocks(blocks).block(empty).buttons(earlier))
}

/// The morning after a month's last day names its winners.
pub async fn headline(db: &mut Reader, edition: Edition) -> Result<Note> {
    let season = edition.day.season();
    if Day(edition.day.0 + 1).season() == season {
        return Ok(Note::default());
    }
    Ok(Note {
        text: seasons::describe(db, edition.registry, edition.server, season).await?,
        buttons: Vec::new(),
    })
}
