use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use super::rules::{Wizard, contest_for};
use crate::db::{Json, Reader, Row, Upsert, Writer, cells, sql};
use crate::dice::{Dice, Seed};
use crate::features::shared::house::House;
use crate::ids::PlayerId;
use crate::keyword::Keyword;

static DUELISTS: Upsert = Upsert::new("duelists", "player_id", "step, active_wizard, club_wizard");
static WIZARDS: Upsert =
    Upsert::new("wizards", "player_id, id", "name, house, color, max_health, attack, spells");
const ROSTER_OF: &str =
    "SELECT * FROM duelists LEFT JOIN wizards USING (player_id) WHERE player_id = $1 ORDER BY id";

/// A player's wizards, oldest first, and the club wizard who waits for them.
pub struct Roster {
    pub wizards: Vec<Owned>,
    pub active: Option<i64>,
    pub club: Club,
    /// The step changes whenever the club wizard does, so that an old button can be recognized.
    pub step: i64,
}

#[derive(Clone)]
pub struct Owned {
    pub id: i64,
    pub wizard: Wizard,
    /// A custom wizard has no house, even if it wears the color of a house.
    pub house: Option<House>,
    pub wins: u32,
    pub losses: u32,
}

/// A player's next opponent at the club. The duel's seed is drawn together with the wizard, so that
/// the hash of the seed can be shown before the player stakes anything.
#[derive(Serialize, Deserialize)]
pub struct Club {
    pub wizard: Wizard,
    pub seed: Seed,
}

/// The terms of a duel, which are fixed when the challenge is posted.
#[derive(Serialize, Deserialize)]
pub struct DuelTerms {
    pub wizards: [Wizard; 2],
    /// A wizard that the club lends has no id.
    pub wizard_ids: [Option<i64>; 2],
    pub chance: f64,
    pub stakes: Option<[i64; 2]>,
    pub seed: Seed,
}

impl Roster {
    pub fn active(&self) -> Option<&Owned> {
        self.active.and_then(|id| self.by_id(id)).or(self.wizards.last())
    }

    pub fn namesake(&self, name: &str) -> Option<&Owned> {
        self.wizards.iter().find(|owned| owned.wizard.name.is(name))
    }

    pub fn by_id(&self, id: i64) -> Option<&Owned> {
        self.wizards.iter().find(|owned| owned.id == id)
    }
}

impl Club {
    pub fn roll(against: &Wizard, dice: &mut impl Dice) -> Self {
        Self { wizard: contest_for(against, dice), seed: dice.seed() }
    }
}

/// Loads the player's roster. Returns `None` if the player has no wizard to duel with.
pub async fn with_wizards(db: &mut Reader, player: PlayerId) -> Result<Option<Roster>> {
    Ok(load(db, player).await?.filter(|roster| roster.active().is_some()))
}

pub async fn load(db: &mut Reader, player: PlayerId) -> Result<Option<Roster>> {
    let rows = db.rows_about(player, sql!(ROSTER_OF, player)).await?;
    let Some(first) = rows.first() else { return Ok(None) };
    let wizards = rows.iter().filter_map(|row| read_wizard(row).transpose());
    Ok(Some(Roster {
        wizards: wizards.collect::<Result<_>>()?,
        active: first.get("active_wizard")?,
        club: first.get::<Json<_>>("club_wizard")?.0,
        step: first.get("step")?,
    }))
}

fn read_wizard(row: &Row) -> Result<Option<Owned>> {
    let Some(id) = row.get("id")? else { return Ok(None) };
    let wizard = Wizard {
        name: row.get("name")?,
        color: row.get("color")?,
        max_health: row.get("max_health")?,
        attack: row.get("attack")?,
        spells: row.get::<Json<_>>("spells")?.0,
    };
    ensure!(!wizard.spells.is_empty(), "wizard {id} has no spells");
    let wins = row.get("wins")?;
    let losses = row.get("losses")?;
    Ok(Some(Owned { id, wizard, house: row.get("house")?, wins, losses }))
}

/// Saves everything in the roster except the wizards.
pub fn save(db: &mut Writer, player: PlayerId, roster: &Roster) {
    db.put(&DUELISTS, cells![player, roster.step, roster.active, Json(&roster.club)]);
}

/// Saves a new wizard.
pub fn save_wizard(db: &mut Writer, player: PlayerId, owned: &Owned) {
    let Wizard { name, color, max_health, attack, spells } = &owned.wizard;
    let house = owned.house.map(Keyword::word);
    let row = cells![player, owned.id, name, house, color, *max_health, *attack, Json(spells)];
    db.put(&WIZARDS, row);
}

pub async fn remove(db: &mut Writer, player: PlayerId, wizard: i64) -> Result<()> {
    let delete = sql!("DELETE FROM wizards WHERE player_id = $1 AND id = $2", player, wizard);
    db.execute(delete).await?;
    Ok(())
}

pub async fn count_duel(db: &mut Writer, player: PlayerId, wizard: i64, won: bool) -> Result<()> {
    let update = "UPDATE wizards SET wins = wins + $3, losses = losses + $4
                  WHERE player_id = $1 AND id = $2";
    db.execute(sql!(update, player, wizard, won, !won)).await?;
    Ok(())
}
