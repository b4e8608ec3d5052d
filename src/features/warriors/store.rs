use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::rules::{Captain, Challenger, Split, Steel, Warrior};
use crate::db::{Json, Reader, Row, Upsert, Writer, cells, sql};
use crate::engine::Tx;
use crate::engine::allowances::Allowance;
use crate::features::shared::contests::fronts::FighterChanged;
use crate::ids::PlayerId;
use crate::words::Name;

/// The day's first war against a captain costs no steel, so that a player who has spent all their
/// steel in the arena can still fight it.
pub const FREE_WARS: Allowance = Allowance::daily("free_war", 1);

static ARMORIES: Upsert = Upsert::new(
    "armories",
    "player_id",
    "step, steel, steel_day, challenger, arena_step, captain, war_step, last_splits",
);
static WARRIORS: Upsert =
    Upsert::new("warriors", "player_id, id", "born, name, weapon, strength, is_typed").going_last();
const ARMORY_OF: &str = "SELECT * FROM armories LEFT JOIN warriors USING (player_id) WHERE player_id = $1 ORDER BY born";

/// Holds everything that a player has in this game. The roster lists the oldest warrior first.
pub struct Armory {
    pub roster: Vec<Owned>,
    pub steel: Steel,
    pub challenger: Challenger,
    pub captain: Captain,
    /// Each captain remembers the last split that this player used against them.
    pub last_splits: [Option<Split>; 4],
    /// This step changes whenever a warrior is forged, so that an old button can be recognized.
    pub step: i64,
    /// This step changes whenever a new challenger enters the arena.
    pub arena_step: i64,
    /// This step changes whenever the player seals a split.
    pub war_step: i64,
}

#[derive(Clone)]
pub struct Owned {
    pub id: i64,
    /// Numbers the warriors in the order in which they were forged. Ids cannot do that, because
    /// they may come from the clocks of two machines.
    pub born: i64,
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
    pub fn living(&self) -> impl Iterator<Item = &Owned> {
        self.roster.iter().filter(|owned| owned.warrior.is_alive())
    }

    pub fn living_by_id(&self, id: i64) -> Option<Owned> {
        self.living().find(|owned| owned.id == id).cloned()
    }

    pub fn namesake(&self, name: &str) -> Option<&Name> {
        self.roster.iter().map(|owned| &owned.warrior.name).find(|taken| taken.is(name))
    }
}

pub async fn load(db: &mut Reader, player: PlayerId) -> Result<Option<Armory>> {
    let rows = db.rows_about(player, sql!(ARMORY_OF, player)).await?;
    let Some(first) = rows.first() else { return Ok(None) };
    let warriors = rows.iter().filter_map(|row| read_warrior(row).transpose());
    Ok(Some(Armory {
        roster: warriors.collect::<Result<_>>()?,
        steel: Steel { amount: first.get("steel")?, day: first.get("steel_day")? },
        challenger: first.get::<Json<_>>("challenger")?.0,
        captain: first.get("captain")?,
        last_splits: first.get::<Json<_>>("last_splits")?.0,
        step: first.get("step")?,
        arena_step: first.get("arena_step")?,
        war_step: first.get("war_step")?,
    }))
}

fn read_warrior(row: &Row) -> Result<Option<Owned>> {
    let Some(id) = row.get("id")? else { return Ok(None) };
    let warrior =
        Warrior::new(row.get("name")?, row.get("weapon")?, row.get::<u32>("strength")?.into());
    let warrior = warrior.typed_if(row.get("is_typed")?);
    Ok(Some(Owned { id, born: row.get("born")?, warrior }))
}

/// Saves everything in the armory except the warriors.
pub fn save(db: &mut Writer, player: PlayerId, armory: &Armory) {
    let Armory { steel, challenger, captain, step, arena_step, war_step, last_splits, .. } = armory;
    let row = cells![
        player,
        *step,
        steel.amount,
        steel.day,
        Json(challenger),
        *arena_step,
        *captain,
        *war_step,
        Json(last_splits)
    ];
    db.put(&ARMORIES, row);
}

pub fn save_warrior(db: &mut Writer, player: PlayerId, Owned { id, born, warrior }: &Owned) {
    let strength = i64::try_from(warrior.strength()).ok();
    db.put(
        &WARRIORS,
        cells![
            player,
            *id,
            *born,
            &warrior.name,
            warrior.weapon_name(),
            strength,
            warrior.is_typed
        ],
    );
}

/// Saves a warrior who has fought, and tells any raid that was counting on him.
pub async fn save_after_a_fight(tx: &mut Tx, player: PlayerId, owned: &Owned) -> Result<()> {
    save_warrior(tx, player, owned);
    tx.emit(FighterChanged { player }).await
}

/// Deletes a warrior, and tells any raid that was counting on him.
pub async fn remove(tx: &mut Tx, player: PlayerId, warrior: i64) -> Result<()> {
    let delete = sql!("DELETE FROM warriors WHERE player_id = $1 AND id = $2", player, warrior);
    tx.execute(delete).await?;
    tx.emit(FighterChanged { player }).await
}
