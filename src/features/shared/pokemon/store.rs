use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};

use super::rows::{cells_of, read_all};
use super::rules::regions::{BestStars, Road};
use super::rules::{Pokemon, Spot, Team, Trainer};
use crate::db::{Json, Reader, Upsert, Writer, cells, rows, sql};
use crate::engine::Tx;
use crate::features::shared::species;
use crate::ids::PlayerId;
use crate::words::Name;

pub const DOUBLED: &str =
    "SELECT id FROM (SELECT id FROM pokemon UNION ALL SELECT id FROM ranch) AS owned
    GROUP BY id HAVING COUNT(*) > 1";

static TRAINERS: Upsert = Upsert::new(
    "trainers",
    "player_id",
    "step, level, hp, potions, balls, lead_slot, map, tile, gym, scene, visiting, drills, home, \
     open_regions, stars, best_stars",
);
static POKEMON: Upsert = Upsert::new(
    "pokemon",
    "player_id, slot",
    "id, species, number, element, hp, max_hp, bonus, tags, nickname, shiny, wins, stays, \
    traded, first_trainer",
)
.going_last();
static SEEN: Upsert = Upsert::new("pokedex", "player_id, species", "caught").keeping_the_first();
static CAUGHT: Upsert = Upsert::new("pokedex", "player_id, species", "caught");
// There is a row for each Pokémon, and only the first row carries the long JSON columns.
const TRAINER_OF: &str = "SELECT step, level, trainers.hp AS trainer_hp, potions, balls, lead_slot,
        map, tile, visiting, drills, home, open_regions, stars, best_stars,
        CASE WHEN slot = 0 THEN gym END AS gym, CASE WHEN slot = 0 THEN scene END AS scene,
        slot, species, number, element, pokemon.hp, max_hp, bonus, tags, id, nickname, shiny,
        wins, stays, traded, first_trainer
    FROM trainers LEFT JOIN pokemon USING (player_id) WHERE player_id = $1 ORDER BY slot";

rows! {
    struct Sighting { species: String, caught: bool }
}

pub struct Saved {
    pub trainer: Trainer,
    /// The step changes with every choice, so that an outdated button can be recognized.
    pub step: i64,
    /// This is the party as the database has it, so that only changed Pokémon are written.
    stored_party: Vec<Pokemon>,
}

impl Saved {
    pub fn new(trainer: Trainer, step: i64) -> Self {
        Self { trainer, step, stored_party: Vec::new() }
    }
}

pub async fn load(db: &mut Reader, player: PlayerId) -> Result<Option<Saved>> {
    let rows = db.rows_about(player, sql!(TRAINER_OF, player)).await?;
    let Some(first) = rows.first() else { return Ok(None) };

    for (slot, row) in rows.iter().enumerate() {
        let stored_slot: Option<usize> = row.get("slot")?;
        ensure!(stored_slot == Some(slot), "the party has no Pokémon in slot {slot}");
    }
    let party = read_all(db, &rows).await?;

    // A host may have taken regions out of their world.
    let road = Road::of(species::table());
    let trainer = Trainer {
        road,
        level: first.get("level")?,
        hp: first.get("trainer_hp")?,
        team: Team {
            party: party.clone(),
            potions: first.get("potions")?,
            balls: first.get("balls")?,
        },
        lead: first.get("lead_slot")?,
        map: first.get::<String>("map")?.parse().context("in column map")?,
        spot: Spot::all().nth(first.get("tile")?).context("the trainer is off the map")?,
        gym: first.get::<Json<_>>("gym")?.0,
        scene: first.get::<Json<_>>("scene")?.0,
        visiting: first.get::<Option<u32>>("visiting")?.filter(|&region| region <= road.regions),
        drills: first.get("drills")?,
        home: first.get("home")?,
        open_regions: first.get::<u32>("open_regions")?.min(road.regions),
        stars: first.get("stars")?,
        best_stars: BestStars::from_digits(&first.get::<String>("best_stars")?),
    };
    ensure!(trainer.lead < party.len(), "the lead is not in the party");
    Ok(Some(Saved { trainer, step: first.get("step")?, stored_party: party }))
}

/// Returns the player's party, which is empty if they have not begun the adventure.
pub async fn party(db: &mut Reader, player: PlayerId) -> Result<Vec<Pokemon>> {
    let saved = load(db, player).await?;
    Ok(saved.map(|saved| saved.trainer.team.party).unwrap_or_default())
}

/// Saves the adventure, and gives an id to any Pokémon that was just caught.
pub async fn save(tx: &mut Tx, player: PlayerId, saved: &mut Saved) -> Result<()> {
    let trainer = &mut saved.trainer;
    let row = cells![
        player,
        saved.step,
        trainer.level,
        trainer.hp,
        trainer.team.potions,
        trainer.team.balls,
        trainer.lead,
        trainer.map.to_string(),
        trainer.spot.index(),
        Json(&trainer.gym),
        Json(&trainer.scene),
        trainer.visiting,
        trainer.drills,
        trainer.home,
        trainer.open_regions,
        trainer.stars,
        trainer.best_stars.digits(),
    ];
    tx.put(&TRAINERS, row);

    let party = &mut trainer.team.party;
    for (slot, pokemon) in party.iter_mut().enumerate() {
        if pokemon.id.is_none() {
            pokemon.id = Some(tx.new_id());
        }
        if saved.stored_party.get(slot) != Some(pokemon) {
            tx.put(&POKEMON, [cells![player, slot], cells_of(pokemon)].concat());
        }
    }
    if party.len() < saved.stored_party.len() {
        let shrink = "DELETE FROM pokemon WHERE player_id = $1 AND slot >= $2";
        tx.execute(sql!(shrink, player, party.len())).await?;
    }
    saved.stored_party.clone_from(party);
    Ok(())
}

/// Adds a Pokémon to the player's party if it has room, and returns whether it had.
pub async fn add_to_the_party(tx: &mut Tx, player: PlayerId, pokemon: &Pokemon) -> Result<bool> {
    let saved = load(tx, player).await?.filter(|saved| saved.trainer.has_room_for(pokemon));
    let Some(mut saved) = saved else { return Ok(false) };
    saved.trainer.team.party.push(pokemon.clone());
    save(tx, player, &mut saved).await?;
    Ok(true)
}

pub fn note_sighting(db: &mut Writer, player: PlayerId, species: &Name, caught: bool) {
    let upsert = if caught { &CAUGHT } else { &SEEN };
    db.put(upsert, cells![player, species, caught]);
}

/// Returns whether the region's prize had yet to be paid.
pub async fn note_full_region(db: &mut Writer, player: PlayerId, region: u32) -> Result<bool> {
    let note =
        "INSERT INTO full_regions (player_id, region) VALUES ($1, $2) ON CONFLICT DO NOTHING";
    Ok(db.execute(sql!(note, player, region)).await? == 1)
}

pub async fn has_caught(db: &mut Reader, player: PlayerId, species: &Name) -> Result<bool> {
    let query = "SELECT caught FROM pokedex WHERE player_id = $1 AND species = $2 AND caught = 1";
    Ok(!db.rows_about(player, sql!(query, player, species)).await?.is_empty())
}

/// Returns each species that the player has seen, and whether they have caught it.
pub async fn pokedex(db: &mut Reader, player: PlayerId) -> Result<BTreeMap<String, bool>> {
    let query = sql!("SELECT species, caught FROM pokedex WHERE player_id = $1", player);
    let entries: Vec<Sighting> = db.all(query).await?;
    Ok(entries.into_iter().map(|entry| (entry.species, entry.caught)).collect())
}
