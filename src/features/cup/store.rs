use anyhow::Result;

use super::rules::{BestRolls, COUNTED_MEMBERS, leader};
use crate::calendar::Week;
use crate::db::{Reader, Upsert, Writer, cells, rows, sql};
use crate::engine::{Tx, Venue};
use crate::features::shared::house::House;
use crate::features::shared::looks::{Character, characters};
use crate::features::shared::member_rows;
use crate::features::shared::progress::standings::{LAST_PLACE, Rank};
use crate::ids::{ChannelId, PlayerId, ServerId};
use crate::records::servers::blocks::MemberReset;
use crate::words::{Language, Name};

pub const OLD_POINTS: &str = "DELETE FROM cup_points WHERE (player_id, server_id, week) IN
    (SELECT player_id, server_id, week FROM cup_points WHERE week < $1 LIMIT $2)";
pub const FORGOTTEN_WEEKS: &str = "SELECT server_id FROM cup_weeks WHERE gryffindor IS NULL
    AND server_id NOT IN (SELECT thing FROM jobs WHERE kind = 'cup.award')";
pub const VENUE: &str = "SELECT * FROM cup_weeks WHERE server_id = $1 ORDER BY week DESC LIMIT 1";

const PODIUM: usize = 3;

static POINTS: Upsert =
    Upsert::new("cup_points", "player_id, server_id, week", "house, points, best_rolls");
static PODIUMS: Upsert =
    Upsert::new("cup_podiums", "", "server_id, week, player_id, house, points");

/// Holds the scores of one week of the cup in one server.
#[derive(Clone)]
pub struct WeekTable {
    pub week: Week,
    /// The scores are in the order of [`House::ALL`].
    pub scores: [i64; 2],
    /// The member with the most points comes first.
    pub scorers: Vec<Scorer>,
}

rows! {
    #[derive(Clone)]
    pub struct Scorer {
        pub id: PlayerId,
        pub name: Name,
        pub username: Option<Name>,
        pub house: House,
        pub points: i64,
    }

    pub struct OpenWeek {
        pub week: Week,
        pub channel_id: Option<ChannelId>,
        pub language: Language,
    }

    pub struct Owed { pub week: Week, pub player_id: PlayerId }

    struct ClosedWeek { week: Week, gryffindor: i64, slytherin: i64 }
}

pub async fn weeks_scored_in(db: &mut Reader, player: PlayerId) -> Result<Vec<(ServerId, Week)>> {
    let rows = db
        .rows(sql!("SELECT server_id, week FROM cup_points WHERE player_id = $1", player))
        .await?;
    rows.iter().map(|row| Ok((row.get("server_id")?, row.get("week")?))).collect()
}

pub async fn move_open_points(tx: &mut Tx, player: PlayerId, house: House) -> Result<()> {
    let update = "UPDATE cup_points SET house = $2 WHERE player_id = $1 AND EXISTS
        (SELECT week FROM cup_weeks WHERE cup_weeks.server_id = cup_points.server_id
            AND cup_weeks.week = cup_points.week AND gryffindor IS NULL)";
    tx.execute(sql!(update, player, house)).await?;
    Ok(())
}

pub async fn is_closed(db: &mut Reader, server: ServerId, week: Week) -> Result<bool> {
    let closed =
        "SELECT week FROM cup_weeks WHERE server_id = $1 AND week = $2 AND gryffindor IS NOT NULL";
    db.exists(sql!(closed, server, week)).await
}

/// Opens the week, notes the current channel and its language, and returns whether anything
/// changed. If a wrong clock has closed the week early, the week opens again.
pub async fn open_week(tx: &mut Tx, server: ServerId, week: Week) -> Result<bool> {
    let Venue { channel_id, language, .. } = tx.venue;
    let unchanged = "SELECT week FROM cup_weeks WHERE server_id = $1 AND week = $2
        AND gryffindor IS NULL AND ($3 IS NULL OR channel_id = $3)";
    if tx.exists(sql!(unchanged, server, week, channel_id)).await? {
        return Ok(false);
    }
    let open = "INSERT INTO cup_weeks (server_id, week, channel_id, language)
        VALUES ($1, $2, $3, $4)
        ON CONFLICT (server_id, week) DO UPDATE
        SET channel_id = COALESCE($3, cup_weeks.channel_id), language = $4,
            gryffindor = NULL, slytherin = NULL";
    tx.execute(sql!(open, server, week, channel_id, language)).await?;
    Ok(true)
}

pub async fn points_of(
    db: &mut Reader,
    player: PlayerId,
    server: ServerId,
    week: Week,
) -> Result<(i64, BestRolls)> {
    let query = "SELECT points, best_rolls FROM cup_points
        WHERE player_id = $1 AND server_id = $2 AND week = $3";
    match db.rows(sql!(query, player, server, week)).await?.pop() {
        Some(row) => Ok((row.get("points")?, BestRolls(row.get("best_rolls")?))),
        None => Ok((0, BestRolls::default())),
    }
}

pub fn save_points(
    db: &mut Writer,
    player: PlayerId,
    server: ServerId,
    week: Week,
    house: House,
    (points, BestRolls(rolls)): (i64, BestRolls),
) {
    db.put(&POINTS, cells![player, server, week, house, points, rolls]);
}

/// Blocked members have no membership, and so do not count.
pub async fn table(db: &mut Reader, server: ServerId, week: Week) -> Result<WeekTable> {
    let best = "SELECT id, name, username, cup_points.house, points
        FROM cup_points JOIN memberships USING (player_id, server_id)
        JOIN players ON id = player_id
        WHERE week = $1 AND server_id = $2 AND cup_points.house = $3
        ORDER BY points DESC, player_id LIMIT $4";
    let mut scores = [0; 2];
    let mut scorers = Vec::new();
    for (house, score) in House::ALL.into_iter().zip(&mut scores) {
        let members: Vec<Scorer> = db.all(sql!(best, week, server, house, COUNTED_MEMBERS)).await?;
        *score = members.iter().map(|member| member.points).sum();
        scorers.extend(members);
    }
    scorers.sort_by_key(|scorer| (-scorer.points, scorer.id));
    Ok(WeekTable { week, scores, scorers })
}

pub async fn rank(
    db: &mut Reader,
    player: PlayerId,
    server: ServerId,
    week: Week,
) -> Result<Option<Rank>> {
    // As on the leaderboards, blocked members count only for a player who is past `LAST_PLACE`.
    let rank = "SELECT points AS score,
            (SELECT CASE WHEN COUNT(*) < $4 THEN 1 + COUNT(last_day) ELSE 1 + $4 END
            FROM (SELECT player_id FROM cup_points
                WHERE week = $1 AND server_id = $2 AND points > me.points LIMIT $4) AS ahead
            LEFT JOIN memberships ON memberships.player_id = ahead.player_id AND server_id = $2)
            AS place
        FROM cup_points AS me WHERE week = $1 AND server_id = $2 AND player_id = $3";
    db.first(sql!(rank, week, server, player, LAST_PLACE)).await
}

pub async fn open_weeks(db: &mut Reader, server: ServerId) -> Result<Vec<OpenWeek>> {
    let open = "SELECT * FROM cup_weeks WHERE server_id = $1 AND gryffindor IS NULL ORDER BY week";
    db.all(sql!(open, server)).await
}

/// Records the result and the podium. The winning house's members are then [`owed`] a prize.
pub async fn close_week(db: &mut Writer, server: ServerId, table: &WeekTable) -> Result<()> {
    let week = table.week;
    let close =
        "UPDATE cup_weeks SET gryffindor = $3, slytherin = $4 WHERE server_id = $1 AND week = $2";
    db.execute(sql!(close, server, week, table.scores[0], table.scores[1])).await?;
    let clear_podium = "DELETE FROM cup_podiums WHERE server_id = $1 AND week = $2";
    db.execute(sql!(clear_podium, server, week)).await?;
    for scorer in table.scorers.iter().take(PODIUM) {
        db.put(&PODIUMS, cells![server, week, scorer.id, scorer.house, scorer.points]);
    }
    Ok(())
}

/// Returns up to `most` members whose house has won a week, and who have not had their prize yet.
pub async fn owed(db: &mut Reader, server: ServerId, most: usize) -> Result<Vec<Owed>> {
    let mut owed = Vec::new();
    let unpaid =
        "SELECT week, player_id FROM cup_points JOIN memberships USING (player_id, server_id)
        WHERE server_id = $1 AND week = $2 AND house = $3 AND prize IS NULL LIMIT $4";
    for (week, winner) in unsettled_wins(db, server).await? {
        let room = most - owed.len();
        let members: Vec<Owed> = db.all(sql!(unpaid, server, week, winner, room)).await?;
        owed.extend(members);
    }
    Ok(owed)
}

/// Returns the weeks for which one member is owed a prize.
pub async fn owed_to(db: &mut Reader, player: PlayerId, server: ServerId) -> Result<Vec<Week>> {
    let unpaid = "SELECT week FROM cup_points JOIN cup_weeks USING (server_id, week)
        WHERE player_id = $1 AND server_id = $2 AND prize IS NULL
        AND house = CASE WHEN gryffindor > slytherin THEN 'gryffindor'
            WHEN slytherin > gryffindor THEN 'slytherin' END";
    db.values(sql!(unpaid, player, server)).await
}

/// Returns each week that a house has won and that still has a member without a prize.
async fn unsettled_wins(db: &mut Reader, server: ServerId) -> Result<Vec<(Week, House)>> {
    let weeks = "SELECT * FROM cup_weeks WHERE server_id = $1 AND gryffindor IS NOT NULL
        AND EXISTS (SELECT week FROM cup_points
            WHERE server_id = $1 AND week = cup_weeks.week AND prize IS NULL)";
    let weeks: Vec<ClosedWeek> = db.all(sql!(weeks, server)).await?;
    let win = |closed: &ClosedWeek| {
        let winner = leader([closed.gryffindor, closed.slytherin])?;
        Some((closed.week, winner))
    };
    Ok(weeks.iter().filter_map(win).collect())
}

pub async fn note_prize(
    db: &mut Writer,
    player: PlayerId,
    server: ServerId,
    week: Week,
    prize: i64,
) -> Result<()> {
    let note =
        "UPDATE cup_points SET prize = $4 WHERE player_id = $1 AND server_id = $2 AND week = $3";
    db.execute(sql!(note, player, server, week, prize)).await?;
    Ok(())
}

pub async fn prize_of(
    db: &mut Reader,
    player: PlayerId,
    server: ServerId,
    week: Week,
) -> Result<i64> {
    let prize = "SELECT COALESCE(prize, 0) FROM cup_points
        WHERE player_id = $1 AND server_id = $2 AND week = $3";
    Ok(db.value(sql!(prize, player, server, week)).await?.unwrap_or(0))
}

/// Returns the closed weeks before the given week, newest first. Only the newest lists its podium.
pub async fn past_results(
    db: &mut Reader,
    server: ServerId,
    before: Week,
) -> Result<Vec<WeekTable>> {
    let past = "SELECT * FROM cup_weeks
        WHERE server_id = $1 AND week < $2 AND gryffindor IS NOT NULL ORDER BY week DESC";
    let result = |past: ClosedWeek| WeekTable {
        week: past.week,
        scores: [past.gryffindor, past.slytherin],
        scorers: Vec::new(),
    };
    let closed_weeks: Vec<ClosedWeek> = db.all(sql!(past, server, before)).await?;
    let mut results: Vec<WeekTable> = closed_weeks.into_iter().map(result).collect();

    if let Some(newest) = results.first_mut() {
        let podium = "SELECT id, name, username, cup_podiums.house, points
            FROM cup_podiums JOIN memberships USING (player_id, server_id)
            JOIN players ON id = player_id LEFT JOIN preferences USING (player_id)
            WHERE server_id = $1 AND week = $2 AND COALESCE(public_profile, 1) = 1
            ORDER BY points DESC, id";
        newest.scorers = db.all(sql!(podium, server, newest.week)).await?;
    }
    Ok(results)
}

pub async fn hear_reset(tx: &mut Tx, reset: &MemberReset) -> Result<()> {
    member_rows::delete(tx, &["cup_points", "cup_podiums"], reset.player, reset.server).await
}

/// Returns the characters of the three who are on a table's podium.
pub async fn podium(db: &mut Reader, table: &WeekTable) -> Result<Vec<Character>> {
    let best: Vec<_> =
        table.scorers.iter().take(PODIUM).map(|scorer| (Some(scorer.id), &scorer.name)).collect();
    characters(db, &best).await
}
