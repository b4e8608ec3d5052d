use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use super::rules::Wizard;
use crate::chat::PlayerId;
use crate::db::{Conn, Json, Row, sql};
use crate::dice::{Dice, Seed};
use crate::house::House;

/// A player's wizards, oldest first, and the club wizard who waits for them.
pub struct Roster {
    pub wizards: Vec<Owned>,
    pub active: Option<i64>,
    pub club: Club,
    /// Changes with the club wizard.
    pub step: i64,
}

#[derive(Clone)]
pub struct Owned {
    pub id: i64,
    pub wizard: Wizard,
    /// `None` for a custom wizard, whatever its color.
    pub house: Option<House>,
    pub wins: u32,
    pub losses: u32,
}

/// The seed is drawn with the wizard, so that its hash can be shown before any stake.
#[derive(Serialize, Deserialize)]
pub struct Club {
    pub wizard: Wizard,
    pub seed: Seed,
}

/// What a challenge fixes when it is posted.
#[derive(Serialize, Deserialize)]
pub struct Terms {
    pub wizards: [Wizard; 2],
    /// `None` for a lent club wizard.
    pub wizard_ids: [Option<i64>; 2],
    pub chance: f64,
    pub stakes: Option<[i64; 2]>,
    pub seed: Seed,
}

impl Roster {
    pub fn active(&self) -> Option<&Owned> {
        self.active.and_then(|id| self.by_id(id)).or(self.wizards.last())
    }

    pub fn by_id(&self, id: i64) -> Option<&Owned> {
        self.wizards.iter().find(|owned| owned.id == id)
    }

    pub fn by_name(&self, typed: &str) -> Option<&Owned> {
        crate::chat::find_named(&self.wizards, |owned| &owned.wizard.name, typed)
    }
}

impl Club {
    pub fn roll(dice: &mut impl Dice) -> Self {
        Self { wizard: Wizard::from_the_club(dice), seed: dice.seed() }
    }
}

pub async fn load(db: &mut Conn, player: PlayerId) -> Result<Option<Roster>> {
    let joined = "SELECT * FROM duelists LEFT JOIN wizards USING (player_id) WHERE player_id = $1 ORDER BY id";
    let rows = db.rows(sql!(joined, player)).await?;
    let Some(first) = rows.first() else { return Ok(None) };
    let wizards = rows.iter().filter_map(|row| read_wizard(row).transpose());
    Ok(Some(Roster {
        wizards: wizards.collect::<Result<_>>()?,
        active: first.maybe("active_wizard")?,
        club: first.json("club_wizard")?,
        step: first.get("step")?,
    }))
}

fn read_wizard(row: &Row) -> Result<Option<Owned>> {
    let Some(id) = row.maybe("id")? else { return Ok(None) };
    let wizard = Wizard {
        name: row.get("name")?,
        color: row.get("color")?,
        max_health: row.get("max_health")?,
        attack: row.get("attack")?,
        spells: row.json("spells")?,
    };
    ensure!(!wizard.spells.is_empty(), "wizard {id} has no spells");
    let (wins, losses) = (row.get("wins")?, row.get("losses")?);
    Ok(Some(Owned { id, wizard, house: row.maybe_parse("house")?, wins, losses }))
}

/// Saves all but the wizards themselves.
pub async fn save(db: &mut Conn, player: PlayerId, roster: &Roster) -> Result<()> {
    db.execute(sql!(
        "INSERT INTO duelists (player_id, step, active_wizard, club_wizard) VALUES ($1, $2, $3, $4)
         ON CONFLICT (player_id) DO UPDATE SET step = $2, active_wizard = $3, club_wizard = $4",
        player,
        roster.step,
        roster.active,
        Json(&roster.club)
    ))
    .await
}

pub async fn add(db: &mut Conn, player: PlayerId, owned: &Owned) -> Result<()> {
    let Wizard { name, color, max_health, attack, spells } = &owned.wizard;
    let house = owned.house.map(|house| house.word().to_owned());
    db.execute(sql!(
        "INSERT INTO wizards (id, player_id, name, house, color, max_health, attack, spells, wins, losses)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)",
        owned.id, player, name, house, color, *max_health, *attack, Json(spells), owned.wins, owned.losses
    ))
    .await
}

pub async fn remove(db: &mut Conn, player: PlayerId, wizard: i64) -> Result<()> {
    db.execute(sql!("DELETE FROM wizards WHERE player_id = $1 AND id = $2", player, wizard)).await
}

pub async fn count_duel(db: &mut Conn, player: PlayerId, wizard: i64, won: bool) -> Result<()> {
    let count = "UPDATE wizards SET wins = wins + $3, losses = losses + $4 WHERE player_id = $1 AND id = $2";
    db.execute(sql!(count, player, wizard, won, !won)).await
}
