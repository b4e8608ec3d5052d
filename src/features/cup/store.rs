use anyhow::Result;

use super::rules::{self, Feat, Standing};
use crate::calendar::{Day, Week};
use crate::db::{ByPlayer, FromRow, Reader, Shape, Writer, cells, rows, sql};
use crate::engine::Account;
use crate::house::House;
use crate::ids::{PlayerId, ServerId};
use crate::records::standings::Rank;
use crate::words::Name;

pub const OLD_POINTS: &str = "DELETE FROM cup_points WHERE (player_id, server_id, week) IN
    (SELECT player_id, server_id, week FROM cup_points WHERE week < $1 LIMIT $2)";
pub const OVERDRAWN_HOUSES: &str =
    "SELECT server_id FROM cup_points AS m LEFT JOIN cup_houses AS h USING (server_id, week, house)
    GROUP BY server_id, week, house HAVING SUM(m.points) > COALESCE(MAX(h.points), 0)";

static FEATS: Shape = Shape::new("cup_feats", "player_id, server_id, feat", "day");
static FEATS_OF: ByPlayer =
    ByPlayer { select: "SELECT * FROM cup_feats WHERE player_id", order: "" };

rows! {
    struct Done { server_id: ServerId, feat: Feat, day: Day }

    struct HouseWeek { week: Week, house: House, points: i64, members: i64 }

    #[derive(Clone)]
    pub struct Scorer { pub id: PlayerId, pub name: Name, pub username: Option<Name>, pub house: House, pub points: i64 }
}

/// Whoever has erased an account today has used them all up.
pub async fn feats_done(
    db: &mut Reader,
    account: &Account,
    server: ServerId,
    today: Day,
) -> Result<Vec<Feat>> {
    if account.is_back(today) {
        return Ok(Feat::ALL.to_vec());
    }
    let done: Vec<Done> = db
        .of_player(&FEATS_OF, account.id)
        .await?
        .iter()
        .map(Done::from_row)
        .collect::<Result<_>>()?;
    Ok(done
        .iter()
        .filter(|done| done.server_id == server && done.day.covers(today))
        .map(|done| done.feat)
        .collect())
}

pub fn note_feat(db: &mut Writer, player: PlayerId, server: ServerId, feat: Feat, today: Day) {
    db.put(&FEATS, cells![player, server, feat, today]);
}

pub async fn house_of(
    db: &mut Reader,
    player: PlayerId,
    server: ServerId,
    week: Week,
) -> Result<Option<House>> {
    db.value(sql!(
        "SELECT house FROM cup_points WHERE player_id = $1 AND server_id = $2 AND week = $3",
        player,
        server,
        week
    ))
    .await
}

pub async fn add_points(
    db: &mut Writer,
    (player, server, week): (PlayerId, ServerId, Week),
    house: House,
    points: i64,
    is_new: bool,
) -> Result<()> {
    let member = "INSERT INTO cup_points (player_id, server_id, week, house, points) VALUES ($1, $2, $3, $4, $5)
                  ON CONFLICT (player_id, server_id, week) DO UPDATE SET points = cup_points.points + $5";
    db.execute(sql!(member, player, server, week, house, points)).await?;
    let total = "INSERT INTO cup_houses (server_id, week, house, points, members) VALUES ($1, $2, $3, $4, 1)
                 ON CONFLICT (server_id, week, house) DO UPDATE SET points = cup_houses.points + $4, members = cup_houses.members + $5";
    db.execute(sql!(total, server, week, house, points, is_new)).await.map(drop)
}

/// In the order of [`House::ALL`].
pub async fn standings(db: &mut Reader, server: ServerId, week: Week) -> Result<[Standing; 2]> {
    Ok(by_house(
        &db.all(sql!("SELECT * FROM cup_houses WHERE server_id = $1 AND week = $2", server, week))
            .await?,
    ))
}

fn by_house(rows: &[HouseWeek]) -> [Standing; 2] {
    let standing = |house| {
        rows.iter()
            .find(|row| row.house == house)
            .map(|row| Standing { points: row.points, members: row.members })
    };
    House::ALL.map(|house| standing(house).unwrap_or_default())
}

pub async fn best(db: &mut Reader, server: ServerId, week: Week) -> Result<Vec<Scorer>> {
    let best = "SELECT id, name, username, best.house, points FROM (SELECT * FROM cup_points WHERE week = $1 AND server_id = $2
                ORDER BY points DESC, player_id LIMIT 10) AS best JOIN players ON id = player_id ORDER BY points DESC, id";
    db.all(sql!(best, week, server)).await
}

pub async fn rank(
    db: &mut Reader,
    player: PlayerId,
    server: ServerId,
    week: Week,
) -> Result<Option<Rank>> {
    let rank = "SELECT points AS score, 1 + (SELECT COUNT(*) FROM cup_points WHERE week = $1 AND server_id = $2 AND points > me.points) AS place
                FROM cup_points AS me WHERE week = $1 AND server_id = $2 AND player_id = $3";
    db.first(sql!(rank, week, server, player)).await
}

/// Newest first.
pub async fn past_winners(
    db: &mut Reader,
    server: ServerId,
    now: Week,
) -> Result<Vec<(Week, Option<House>)>> {
    let past = sql!(
        "SELECT * FROM cup_houses WHERE server_id = $1 AND week < $2 ORDER BY week DESC",
        server,
        now
    );
    let rows: Vec<HouseWeek> = db.all(past).await?;
    Ok(rows
        .chunk_by(|a, b| a.week == b.week)
        .map(|week| (week[0].week, rules::leader(by_house(week))))
        .collect())
}
