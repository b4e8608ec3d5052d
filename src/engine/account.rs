use anyhow::Result;

use crate::calendar::Day;
use crate::cards::Theme;
use crate::chat::Person;
use crate::db::{ByPlayer, Reader, Row, Shape, Writer, cells};
use crate::house::House;
use crate::ids::{PlayerId, ServerId};
use crate::keyword::Keyword;
use crate::words::Name;

static ACCOUNTS: ByPlayer = ByPlayer {
    select:
        "SELECT id AS player_id, name, username, coins, returned_day, house, winnings_day, winnings,
                    rows_added, theme, title, server_id, last_day
             FROM players LEFT JOIN memberships ON memberships.player_id = id WHERE id",
    order: "",
};
static PLAYERS: Shape = Shape::new(
    "players",
    "id",
    "name, username, coins, returned_day, house, winnings_day, winnings, rows_added, theme, title",
);

/// What a player has outside any feature.
#[derive(Clone, Debug)]
pub struct Account {
    pub id: PlayerId,
    pub name: Name,
    pub username: Option<Name>,
    pub coins: i64,
    pub house: Option<House>,
    pub theme: Theme,
    /// The word for the title that is worn, which the feature that gave it knows.
    pub title: Option<String>,
    /// The day on which this account replaced one that was erased that same day.
    pub returned_day: Day,
    /// The net winnings from other members on one day.
    pub winnings: (Day, i64),
    /// Fights and ledger rows since the history was last trimmed.
    pub rows_added: u32,
    /// Where the player has played, and on which day last.
    pub servers: Vec<(ServerId, Day)>,
}

impl Account {
    pub fn empty(person: &Person) -> Self {
        Self {
            id: person.id,
            name: person.name.clone(),
            username: person.username.clone(),
            coins: 0,
            house: None,
            theme: Theme::default(),
            title: None,
            returned_day: Day(0),
            winnings: (Day(0), 0),
            rows_added: 0,
            servers: Vec::new(),
        }
    }

    /// In a transaction, [`Tx::account`](super::Tx::account) saves the trip.
    pub async fn find(db: &mut Reader, id: PlayerId) -> Result<Option<Self>> {
        let rows = db.of_player(&ACCOUNTS, id).await?;
        let Some(row) = rows.first() else { return Ok(None) };
        let membership =
            |row: &Row| Ok(row.get::<Option<ServerId>>("server_id")?.zip(row.get("last_day")?));
        Ok(Some(Self {
            id,
            name: row.get("name")?,
            username: row.get("username")?,
            coins: row.get("coins")?,
            house: row.get("house")?,
            theme: row.get::<Option<Theme>>("theme")?.unwrap_or_default(),
            title: row.get("title")?,
            returned_day: row.get("returned_day")?,
            winnings: (row.get("winnings_day")?, row.get("winnings")?),
            rows_added: row.get("rows_added")?,
            servers: rows
                .iter()
                .filter_map(|row| membership(row).transpose())
                .collect::<Result<_>>()?,
        }))
    }

    pub(super) fn put(&self, db: &mut Writer) {
        let Self { id, name, username, coins, house, returned_day, winnings, rows_added, .. } =
            self;
        let house = house.map(Keyword::word);
        db.put(
            &PLAYERS,
            cells![
                *id,
                name,
                username.as_ref(),
                *coins,
                *returned_day,
                house,
                winnings.0,
                winnings.1,
                *rows_added,
                self.theme,
                self.title.as_deref()
            ],
        );
    }

    /// Whether the player erased an account today, whose grants and limits must not start over.
    pub fn is_back(&self, today: Day) -> bool {
        self.returned_day == today
    }

    pub fn last_day_in(&self, server: ServerId) -> Option<Day> {
        self.servers.iter().find(|(id, _)| *id == server).map(|&(_, day)| day)
    }

    pub fn won_on(&self, day: Day) -> i64 {
        if self.winnings.0 == day { self.winnings.1 } else { 0 }
    }
}
