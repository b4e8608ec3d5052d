use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::rules::{Captain, Challenger, Split, Steel, Warrior};
use crate::chat::{Name, PlayerId};
use crate::db::{Conn, Json, Row, sql};

/// All that a player has in this game. The roster is in order of creation.
pub struct Armory {
    pub roster: Vec<Member>,
    pub steel: Steel,
    pub challenger: Challenger,
    pub captain: Captain,
    /// Changes with every forging.
    pub step: i64,
    /// Changes with the challenger.
    pub arena_step: i64,
    /// Changes with every sealed split.
    pub war_step: i64,
}

#[derive(Clone)]
pub struct Member {
    pub id: i64,
    pub warrior: Warrior,
}

#[derive(Serialize, Deserialize)]
pub struct BattleTerms {
    pub warrior_id: i64,
    pub warrior: Name,
}

#[derive(Serialize, Deserialize)]
pub struct WarTerms {
    pub split: Split,
    pub stake: Option<i64>,
}

impl Armory {
    pub fn living(&self) -> impl Iterator<Item = &Member> {
        self.roster.iter().filter(|member| member.warrior.is_alive())
    }

    pub fn living_by_id(&self, id: i64) -> Option<&Member> {
        self.living().find(|member| member.id == id)
    }

    pub fn by_name(&self, typed: &str) -> Option<&Member> {
        crate::chat::find_named(&self.roster, |member| &member.warrior.name, typed)
    }
}

pub async fn load(db: &mut Conn, player: PlayerId) -> Result<Option<Armory>> {
    let joined = "SELECT * FROM armories LEFT JOIN warriors USING (player_id) WHERE player_id = $1 ORDER BY born";
    let rows = db.rows(sql!(joined, player)).await?;
    let Some(first) = rows.first() else { return Ok(None) };
    Ok(Some(Armory {
        roster: rows
            .iter()
            .filter_map(|row| read_member(row).transpose())
            .collect::<Result<_>>()?,
        steel: Steel { amount: first.get("steel")?, day: first.get("steel_day")? },
        challenger: first.json("challenger")?,
        captain: first.parse("captain")?,
        step: first.get("step")?,
        arena_step: first.get("arena_step")?,
        war_step: first.get("war_step")?,
    }))
}

fn read_member(row: &Row) -> Result<Option<Member>> {
    let Some(id) = row.maybe("id")? else { return Ok(None) };
    let strength: u32 = row.get("strength")?;
    Ok(Some(Member {
        id,
        warrior: Warrior::new(row.get("name")?, row.get("weapon")?, strength.into()),
    }))
}

/// Saves all but the roster.
pub async fn save(db: &mut Conn, player: PlayerId, armory: &Armory) -> Result<()> {
    let Armory { steel, challenger, captain, step, arena_step, war_step, .. } = armory;
    db.execute(sql!(
        "INSERT INTO armories (player_id, step, steel, steel_day, challenger, arena_step, captain, war_step)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
         ON CONFLICT (player_id) DO UPDATE SET step = $2, steel = $3, steel_day = $4, challenger = $5,
             arena_step = $6, captain = $7, war_step = $8",
        player, *step, steel.amount, steel.day, Json(challenger), *arena_step, captain.word(), *war_step
    ))
    .await
}

pub async fn save_member(
    db: &mut Conn,
    player: PlayerId,
    Member { id, warrior }: &Member,
) -> Result<()> {
    db.execute(sql!(
        "INSERT INTO warriors (id, player_id, born, name, weapon, strength)
         VALUES ($1, $2, (SELECT COALESCE(MAX(born), 0) + 1 FROM warriors WHERE player_id = $2), $3, $4, $5)
         ON CONFLICT (player_id, id) DO UPDATE SET strength = $5",
        *id, player, &warrior.name, warrior.weapon_name(), i64::try_from(warrior.strength())?
    ))
    .await
}

pub async fn remove(db: &mut Conn, player: PlayerId, warrior: i64) -> Result<()> {
    db.execute(sql!("DELETE FROM warriors WHERE player_id = $1 AND id = $2", player, warrior)).await
}
