use anyhow::Result;

use crate::calendar::Day;
use crate::chat::{Name, Person, PlayerId};
use crate::db::{Conn, Row, sql};
use crate::dice::sha256;
use crate::house::House;

pub const STARTING_COINS: i64 = 25;

/// What a player has outside the three games.
#[derive(Clone, Debug)]
pub struct Player {
    pub id: PlayerId,
    pub name: Name,
    pub coins: i64,
    pub returned_day: Day,
    /// That of the house wizard last used.
    pub house: Option<House>,
    pub daily_day: Day,
    pub streak: u32,
    pub stars: i64,
    pub duel_wins: i64,
    pub duel_losses: i64,
    pub battle_wins: i64,
    pub war_wins: i64,
    pub elo: Option<i64>,
}

impl Player {
    pub fn newcomer(person: &Person) -> Self {
        Self {
            id: person.id,
            name: person.name.clone(),
            coins: STARTING_COINS,
            returned_day: Day(0),
            house: None,
            daily_day: Day(0),
            streak: 0,
            stars: 0,
            duel_wins: 0,
            duel_losses: 0,
            battle_wins: 0,
            war_wins: 0,
            elo: None,
        }
    }

    pub async fn find(db: &mut Conn, id: PlayerId) -> Result<Option<Self>> {
        db.first(sql!("SELECT * FROM players WHERE id = $1", id), Self::read).await
    }

    pub fn read(row: &Row) -> Result<Self> {
        Ok(Self {
            id: row.get("id")?,
            name: row.get("name")?,
            coins: row.get("coins")?,
            returned_day: row.get("returned_day")?,
            house: row.maybe_parse("house")?,
            daily_day: row.get("daily_day")?,
            streak: row.get("streak")?,
            stars: row.get("stars")?,
            duel_wins: row.get("duel_wins")?,
            duel_losses: row.get("duel_losses")?,
            battle_wins: row.get("battle_wins")?,
            war_wins: row.get("war_wins")?,
            elo: Some(row.get("elo")?).filter(|&elo| elo > 0),
        })
    }
}

/// All that stays of a deleted account, until the day ends.
pub fn departure_marker(player: PlayerId, day: Day) -> String {
    sha256(&format!("departure:{}:{}", player.0, day.0))
}
