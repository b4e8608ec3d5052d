//! The hall of fame, which keeps each month's winners.

use anyhow::Result;

use super::seasons::{self, Laureate};
use crate::calendar::{Day, Season};
use crate::chat::{Action, Button, Screen, Tone, actions};
use crate::db::Reader;
use crate::engine::Caller;
use crate::features::shared::news::Edition;
use crate::features::shared::news::NewsItem;
use crate::ids::ServerId;
use crate::words::{Name, Text, own, t, unbolded};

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
        let laureates = seasons::laureates(db, me.registry, server, season).await?;
        let line = |Laureate { board, name, score }: &Laureate| {
            t!("season-winner", board, name, score = *score)
        };
        if !laureates.is_empty() {
            blocks
                .push(Text::lines([heading(season)].into_iter().chain(laureates.iter().map(line))));
        }
    }
    let empty = t!("fame-empty").only_if(blocks.is_empty());
    Ok(Screen::new(Tone::HALL, t!("fame-title")).blocks(blocks).block(empty).buttons(earlier))
}

/// The morning after a month's last day names its winners.
pub async fn headline(db: &mut Reader, edition: Edition) -> Result<NewsItem> {
    let season = edition.day.season();
    if Day(edition.day.0 + 1).season() == season {
        return Ok(NewsItem::default());
    }
    let mut names: Vec<Name> = Vec::new();
    for Laureate { name, .. } in
        seasons::laureates(db, edition.registry, edition.server, season).await?
    {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    let winners =
        Text::join([heading(season), Text::join(names.iter().map(unbolded), ", ")], " · ");
    Ok(NewsItem { text: winners.only_if(!names.is_empty()), buttons: Vec::new() })
}

fn heading(season: Season) -> Text {
    let (year, month) = season.year_and_month();
    t!("season-heading", month, year = own(year))
}
