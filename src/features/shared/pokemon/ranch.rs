use anyhow::Result;

use super::rows::{cells_of, read_all};
use super::rules::Pokemon;
use crate::chat::{Action, Button, Screen};
use crate::db::{Json, Reader, Statement, Upsert, Writer, cells, sql};
use crate::engine::{Outcome, Tx};
use crate::features::shared::pokemon::buttons::ranch_button;
use crate::features::shared::pokemon::links::MakeRoom;
use crate::ids::PlayerId;
use crate::words::{Name, t};

pub const CAPACITY: usize = 500;
pub const WRONG_SIZES: &str = "SELECT player_id FROM
    (SELECT player_id, size FROM ranches UNION ALL SELECT player_id, -1 FROM ranch) AS counted
    GROUP BY player_id HAVING SUM(size) <> 0";

/// The size is kept apart, so that no move has to count a ranch.
static SIZES: Upsert = Upsert::new("ranches", "player_id", "size").adding_up();
static RANCH: Upsert = Upsert::new(
    "ranch",
    "player_id, id",
    "species, number, element, hp, max_hp, bonus, tags, nickname, shiny, wins, stays, traded, \
     first_trainer",
);
static LINEUPS: Upsert = Upsert::new("lineups", "player_id", "picks");

pub async fn room(db: &mut Reader, player: PlayerId) -> Result<usize> {
    let size = db.value(sql!("SELECT size FROM ranches WHERE player_id = $1", player)).await?;
    Ok(CAPACITY.saturating_sub(size.unwrap_or(0)))
}

/// A Pokémon rests at the ranch, so it arrives healed. The caller must have checked for [`room`].
pub fn add(tx: &mut Tx, player: PlayerId, mut pokemon: Pokemon) {
    pokemon.heal();
    if pokemon.id.is_none() {
        pokemon.id = Some(tx.new_id());
    }
    tx.put(&RANCH, [cells![player], cells_of(&pokemon)].concat());
    tx.put(&SIZES, cells![player, 1_i64]);
}

pub async fn remove(db: &mut Writer, player: PlayerId, id: i64) -> Result<()> {
    remove_all(db, player, &[id]).await
}

pub async fn remove_all(db: &mut Writer, player: PlayerId, ids: &[i64]) -> Result<()> {
    let keys = ids.iter().map(|&id| cells![player, id]).collect();
    let delete =
        Statement::with_rows("DELETE FROM ranch WHERE (player_id, id) IN (VALUES", keys, ")");
    let removed = db.execute(delete).await?;
    db.put(&SIZES, cells![player, -(removed as i64)]);
    Ok(())
}

pub async fn find(db: &mut Reader, player: PlayerId, id: i64) -> Result<Option<Pokemon>> {
    let query = sql!("SELECT * FROM ranch WHERE player_id = $1 AND id = $2", player, id);
    Ok(read(db, query).await?.pop())
}

/// Returns the whole ranch, with the latest catch first.
pub async fn all(db: &mut Reader, player: PlayerId) -> Result<Vec<Pokemon>> {
    latest(db, player, CAPACITY).await
}

pub async fn latest(db: &mut Reader, player: PlayerId, most: usize) -> Result<Vec<Pokemon>> {
    read(
        db,
        sql!("SELECT * FROM ranch WHERE player_id = $1 ORDER BY id DESC LIMIT $2", player, most),
    )
    .await
}

/// Returns some of a player's Pokémon whose species another player has never caught.
pub async fn new_to(
    db: &mut Reader,
    player: PlayerId,
    other: PlayerId,
    most: usize,
) -> Result<Vec<Pokemon>> {
    let query = "SELECT * FROM ranch WHERE player_id = $1 AND NOT EXISTS
        (SELECT caught FROM pokedex WHERE player_id = $2 AND species = ranch.species AND caught = 1)
        ORDER BY id DESC LIMIT $3";
    read(db, sql!(query, player, other, most)).await
}

/// Counts the player's Pokémon of this species, at the ranch and in the party.
pub async fn count_of_species(db: &mut Reader, player: PlayerId, species: &Name) -> Result<usize> {
    let count = "SELECT (SELECT COUNT(*) FROM ranch WHERE player_id = $1 AND species = $2)
        + (SELECT COUNT(*) FROM pokemon WHERE player_id = $1 AND species = $2) AS owned";
    Ok(db.value(sql!(count, player, species)).await?.unwrap_or(0))
}

async fn read(db: &mut Reader, query: Statement) -> Result<Vec<Pokemon>> {
    let rows = db.rows(query).await?;
    read_all(db, &rows).await
}

/// Returns the ids of the Pokémon that the player has picked for matches, from the party or the
/// ranch.
pub async fn picks(db: &mut Reader, player: PlayerId) -> Result<Vec<i64>> {
    let picks: Option<Json<Vec<i64>>> =
        db.value(sql!("SELECT picks FROM lineups WHERE player_id = $1", player)).await?;
    Ok(picks.map(|Json(picks)| picks).unwrap_or_default())
}

pub fn save_picks(db: &mut Writer, player: PlayerId, picks: &Vec<i64>) {
    db.put(&LINEUPS, cells![player, Json(picks)]);
}

/// Moves Pokémon to a player's ranch, or refuses if it has no room for them all.
pub async fn take_in(tx: &mut Tx, player: PlayerId, arrivals: Vec<Pokemon>) -> Outcome<()> {
    let room = room(tx, player).await?;
    if room < arrivals.len() {
        return Err(full(arrivals.len() - room).into());
    }
    for pokemon in arrivals {
        add(tx, player, pokemon);
    }
    Ok(())
}

pub fn full(lacking: usize) -> Screen {
    let tidy = Button::new("🧹", t!("ranch-tidy"), MakeRoom {}.for_anyone());
    Screen::notice(t!("ranch-full", limit = CAPACITY, lacking))
        .buttons([tidy.next(), ranch_button()])
}
