use anyhow::Result;

use crate::calendar::Time;
use crate::db::{Json, Reader, Upsert, Writer, cells, rows, sql};
use crate::features::shared::pokemon::rules::Pokemon;
use crate::features::shared::species::{self, Rarity};
use crate::ids::{PlayerId, ServerId};
use crate::words::Name;

pub const OLD: &str =
    "DELETE FROM visitors WHERE id IN (SELECT id FROM visitors WHERE leaves_at < $1 LIMIT $2)";
const CATCHERS_NAMED: usize = 8;
/// Counting stops here, so that the work does not grow with a server.
const MOST_COUNTED: usize = 5000;

static VISITORS: Upsert = Upsert::new(
    "visitors",
    "id",
    "server_id, pokemon, rarity, leaves_at, has_left, is_a_gift, giver, entrance",
);
static THROWS: Upsert =
    Upsert::new("throws", "", "player_id, visitor_id, is_caught, at").going_last();

rows! {
    pub struct Visitor {
        pub id: i64,
        pub server_id: ServerId,
        pub pokemon: Json<Pokemon>,
        pub rarity: Rarity,
        pub leaves_at: Time,
        pub has_left: bool,
        pub is_a_gift: bool,
        pub giver: Option<PlayerId>,
        /// This picks the line with which a visitor arrives, unless it is a gift.
        pub entrance: u32,
    }
}

/// A tally says how the throws at one visitor have gone.
#[derive(Default)]
pub struct Tally {
    /// These are the first catchers who may be named.
    pub catchers: Vec<Name>,
    pub caught: usize,
    pub missed: usize,
}

pub fn save(db: &mut Writer, visitor: &Visitor) {
    let Visitor {
        id,
        server_id,
        pokemon: Json(pokemon),
        rarity,
        leaves_at,
        has_left,
        is_a_gift,
        giver,
        entrance,
    } = visitor;
    db.put(
        &VISITORS,
        cells![
            *id,
            *server_id,
            Json(pokemon),
            *rarity,
            *leaves_at,
            *has_left,
            *is_a_gift,
            *giver,
            *entrance
        ],
    );
}

pub async fn find(db: &mut Reader, id: i64) -> Result<Option<Visitor>> {
    let visitor = db.first(sql!("SELECT * FROM visitors WHERE id = $1", id)).await?;
    Ok(visitor.filter(is_of_this_world))
}

/// Returns the visitors who are in a server now, with the next to leave first.
pub async fn present(db: &mut Reader, server: ServerId, now: Time) -> Result<Vec<Visitor>> {
    let query = "SELECT * FROM visitors WHERE server_id = $1 AND leaves_at > $2 ORDER BY leaves_at";
    let visitors: Vec<Visitor> = db.all(sql!(query, server, now)).await?;
    Ok(visitors.into_iter().filter(is_of_this_world).collect())
}

fn is_of_this_world(visitor: &Visitor) -> bool {
    species::table().find(&visitor.pokemon.0.species).is_some()
}

/// Returns whether the player's throw caught the visitor, or `None` if they have not thrown.
pub async fn throw_of(db: &mut Reader, player: PlayerId, visitor: i64) -> Result<Option<bool>> {
    db.value(sql!(
        "SELECT is_caught FROM throws WHERE player_id = $1 AND visitor_id = $2",
        player,
        visitor
    ))
    .await
}

pub fn note_throw(db: &mut Writer, player: PlayerId, visitor: i64, is_caught: bool, at: Time) {
    db.put(&THROWS, cells![player, visitor, is_caught, at]);
}

pub async fn tally(db: &mut Reader, visitor: &Visitor) -> Result<Tally> {
    let catchers = "SELECT name FROM throws JOIN players ON id = throws.player_id
        JOIN memberships ON memberships.player_id = id AND server_id = $2
        LEFT JOIN preferences ON preferences.player_id = id
        WHERE visitor_id = $1 AND is_caught = 1 AND COALESCE(public_profile, 1) = 1
        ORDER BY at LIMIT $3";
    let count = "SELECT COUNT(*) FROM
        (SELECT at FROM throws WHERE visitor_id = $1 AND is_caught = $2 LIMIT $3) AS found";
    Ok(Tally {
        catchers: db.values(sql!(catchers, visitor.id, visitor.server_id, CATCHERS_NAMED)).await?,
        caught: db.value(sql!(count, visitor.id, true, MOST_COUNTED)).await?.unwrap_or(0),
        missed: db.value(sql!(count, visitor.id, false, MOST_COUNTED)).await?.unwrap_or(0),
    })
}
