use anyhow::Result;

use super::raid::{Home, Listed, Raid, Raider, games};
use super::rules::{Campaign, Party, Siege};
use crate::calendar::Day;
use crate::db::{Cell, FromRow, Json, Reader, Statement, Upsert, Writer, cells, rows, sql};
use crate::engine::{Registry, ServerBasics, Venue};
use crate::features::shared::contests::fronts::Front;
use crate::ids::{PlayerId, ServerId};

pub const VENUE: &str = "SELECT server_id, channel_id, language FROM raids WHERE id = $1";
pub const OLD: &str = "DELETE FROM raids WHERE id IN
    (SELECT id FROM raids WHERE due < $1 AND stage <> 'open' LIMIT $2)";
pub const STUCK: &str = "SELECT id FROM raids WHERE stage = 'open'
    AND id NOT IN (SELECT thing FROM jobs WHERE kind = 'raid.attack')";
pub const UNPAID: &str = "SELECT DISTINCT id FROM raids JOIN raiders ON raid_id = id
    WHERE stage <> 'open' AND fight_id IS NULL
    AND id NOT IN (SELECT thing FROM jobs WHERE kind = 'raid.pay')";
/// One day in UTC can touch three of the days of a player who changes zones.
pub const PAID_TWICE: &str = "SELECT player_id FROM ledger JOIN players ON players.id = player_id
    WHERE reason = 'raid' GROUP BY player_id, timezone, at / 86400
    HAVING COUNT(*) > CASE WHEN timezone IS NULL THEN 1 ELSE 3 END";

static CAMPAIGNS: Upsert = Upsert::new("campaigns", "home", "player_id, progress, last_day");
static RAIDS: Upsert = Upsert::new(
    "raids",
    "id",
    "home, opener, stage, opened_at, due, latest_start, not_before, seed, plan, attack, \
     fronts_told, server_id, channel_id, language",
)
.going_last();
static RAIDERS: Upsert = Upsert::new(
    "raiders",
    "player_id, raid_id",
    "front, build, fighter, step, chance_before, chance_after, place, fight_id, may_throw",
)
.going_last();

rows! {
    struct CampaignRow { progress: Json<Campaign>, last_day: Day }
    struct Alike { front: Front, build: String, raiders: usize }
}

/// Returns the campaign, and the day on which a raid last counted for it.
pub async fn campaign(db: &mut Reader, home: Home) -> Result<(Campaign, Day)> {
    let query = sql!("SELECT * FROM campaigns WHERE home = $1", home.stored());
    let row: Option<CampaignRow> = db.first(query).await?;
    Ok(row.map_or((Campaign::default(), Day(0)), |row| (row.progress.0, row.last_day)))
}

pub fn save_campaign(db: &mut Writer, home: Home, campaign: &Campaign, last_day: Day) {
    let player = if let Home::Member(player) = home { Some(player) } else { None };
    db.put(&CAMPAIGNS, cells![home.stored(), player, Json(campaign), last_day]);
}

async fn read(
    db: &mut Reader,
    registry: &'static Registry,
    query: Statement,
) -> Result<Option<Raid>> {
    let Some(row) = db.rows(query).await?.pop() else { return Ok(None) };
    let id: i64 = row.get("id")?;
    Ok(Some(Raid {
        id,
        home: Home::read(row.get("home")?),
        opener: row.get("opener")?,
        venue: Venue::from_row(&row)?,
        stage: row.get("stage")?,
        opened_at: row.get("opened_at")?,
        due: row.get("due")?,
        latest_start: row.get("latest_start")?,
        not_before: row.get("not_before")?,
        seed: row.get::<String>("seed")?.parse()?,
        siege: Siege::new(row.get::<Json<_>>("plan")?.0, games(registry)?)?,
        attack: row.get::<Option<Json<_>>>("attack")?.map(|attack| attack.0),
        fronts_told: row.get("fronts_told")?,
    }))
}

pub async fn load(db: &mut Reader, registry: &'static Registry, id: i64) -> Result<Option<Raid>> {
    read(db, registry, sql!("SELECT * FROM raids WHERE id = $1", id)).await
}

pub async fn open_at(
    db: &mut Reader,
    registry: &'static Registry,
    home: Home,
) -> Result<Option<Raid>> {
    let query = sql!("SELECT * FROM raids WHERE home = $1 AND stage = 'open'", home.stored());
    read(db, registry, query).await
}

/// A day can have several raids, because a loss with too few raiders does not use the day up.
pub async fn last_fought_on(
    db: &mut Reader,
    registry: &'static Registry,
    server: ServerId,
    day: Day,
) -> Result<Option<Raid>> {
    let calendar = ServerBasics::of(db, Some(server)).await?.calendar;
    let query =
        "SELECT * FROM raids WHERE home = $1 AND due >= $2 AND due < $3 AND stage = 'fought'
        ORDER BY due DESC LIMIT 1";
    read(db, registry, sql!(query, server, calendar.start_of(day), calendar.end_of(day))).await
}

pub fn save(db: &mut Writer, raid: &Raid) {
    let attack = raid.attack.as_ref().map_or(Cell::Text(None), |attack| Json(attack).into());
    let row = cells![
        raid.id,
        raid.home.stored(),
        raid.opener,
        raid.stage,
        raid.opened_at,
        raid.due,
        raid.latest_start,
        raid.not_before,
        raid.seed.to_string(),
        Json(&raid.siege.plan),
        attack,
        raid.fronts_told
    ];
    db.put(&RAIDS, [row, raid.venue.cells()].concat());
}

pub fn save_raider(db: &mut Writer, raider: &Raider) {
    let Json(fighter) = &raider.fighter;
    let row = cells![
        raider.player_id,
        raider.raid_id,
        raider.front,
        fighter.build.as_str(),
        Json(fighter),
        raider.step,
        raider.chance_before,
        raider.chance_after,
        raider.place,
        raider.fight_id,
        raider.may_throw
    ];
    db.put(&RAIDERS, row);
}

pub async fn raider(db: &mut Reader, raid: i64, player: PlayerId) -> Result<Option<Raider>> {
    db.first(sql!("SELECT * FROM raiders WHERE player_id = $1 AND raid_id = $2", player, raid))
        .await
}

pub async fn all(db: &mut Reader) -> Result<Vec<i64>> {
    db.values(sql!("SELECT id FROM raids")).await
}

pub async fn raiders(db: &mut Reader, raid: i64) -> Result<Vec<Raider>> {
    db.all(sql!("SELECT * FROM raiders WHERE raid_id = $1", raid)).await
}

pub async fn members(db: &mut Reader, raid: i64) -> Result<Vec<PlayerId>> {
    db.values(sql!("SELECT player_id FROM raiders WHERE raid_id = $1", raid)).await
}

/// Returns up to `most` raiders who have not been paid. Before the attack, that is every raider.
pub async fn unpaid(db: &mut Reader, raid: i64, most: usize) -> Result<Vec<Raider>> {
    let query =
        "SELECT * FROM raiders WHERE raid_id = $1 AND fight_id IS NULL ORDER BY step LIMIT $2";
    db.all(sql!(query, raid, most)).await
}

/// Returns the latest raiders to have moved, with the latest first.
pub async fn listed(db: &mut Reader, raid: &Raid, most: usize) -> Result<Vec<Listed>> {
    let query = "SELECT player_id, fighter, front, place,
            CASE WHEN COALESCE(public_profile, 1) = 1 AND NOT EXISTS
                (SELECT marker FROM blocks WHERE blocks.player_id = id AND server_id + 0 = $3)
            THEN name END AS name
        FROM raiders JOIN players ON id = player_id LEFT JOIN preferences USING (player_id)
        WHERE raid_id = $1 ORDER BY step DESC LIMIT $2";
    db.all(sql!(query, raid.id, most, raid.venue.server_id)).await
}

/// Returns the raid's members, except for the one who is left out.
pub async fn party(db: &mut Reader, raid: &Raid, left_out: Option<PlayerId>) -> Result<Party> {
    let query = "SELECT front, build, COUNT(*) AS raiders FROM raiders
        WHERE raid_id = $1 AND player_id <> $2 GROUP BY front, build ORDER BY front, build";
    let groups: Vec<Alike> = db.all(sql!(query, raid.id, left_out.unwrap_or(PlayerId(0)))).await?;
    let mut party = Party::default();
    for Alike { front, build, raiders } in groups {
        party.add(&raid.siege, front, raid.siege.fighter(front, &build)?, raiders);
    }
    Ok(party)
}

/// Returns the latest raid here in which the player has yet to use their throw.
pub async fn with_a_throw_left(
    db: &mut Reader,
    player: PlayerId,
    home: Home,
) -> Result<Option<i64>> {
    let query = "SELECT id FROM raiders JOIN raids ON id = raid_id
        WHERE player_id = $1 AND may_throw = 1 AND home + 0 = $2 ORDER BY raid_id DESC LIMIT 1";
    db.value(sql!(query, player, home.stored())).await
}

/// Returns the player's places in the open raids of all servers.
pub async fn open_places(db: &mut Reader, player: PlayerId) -> Result<Vec<Raider>> {
    db.all(sql!("SELECT * FROM raiders WHERE player_id = $1 AND place IS NULL", player)).await
}

pub async fn remove_raider(db: &mut Writer, raider: &Raider) -> Result<()> {
    let delete = "DELETE FROM raiders WHERE player_id = $1 AND raid_id = $2";
    db.execute(sql!(delete, raider.player_id, raider.raid_id)).await?;
    Ok(())
}
