//! Points for the weekly House Cup of each server.

use anyhow::Result;

use super::players;
use crate::calendar::Week;
use crate::chat::{PlayerId, ServerId, Text, count, own, text};
use crate::context::{Ctx, Player};
use crate::db::{Conn, Row, sql};
use crate::house::House;

pub const POINTS_A_STAR: i64 = 5;
pub const POINTS_A_BATTLE: i64 = 10;
pub const MAX_DUEL_POINTS: i64 = 50;
const EXPECTED_DUEL_POINTS: f64 = 5.0;

/// Each scores once a day in each server.
#[derive(Clone, Copy)]
pub enum Feat {
    /// With the chance that the player had. A lost duel uses the day's try up.
    Duel {
        won: bool,
        chance: f64,
    },
    Gym {
        stars: u32,
    },
    Battle,
}

/// One house's week.
#[derive(Clone, Copy, Default)]
pub struct Standing {
    pub points: i64,
    pub members: i64,
}

impl Feat {
    pub fn points(self) -> i64 {
        match self {
            Self::Duel { won: false, .. } => 0,
            Self::Duel { chance, .. } => {
                ((EXPECTED_DUEL_POINTS / chance).round() as i64).min(MAX_DUEL_POINTS)
            }
            Self::Gym { stars } => POINTS_A_STAR * i64::from(stars),
            Self::Battle => POINTS_A_BATTLE,
        }
    }

    fn claim(self) -> &'static str {
        match self {
            Self::Duel { .. } => {
                "UPDATE members SET duel_day = $3 WHERE player_id = $1 AND server_id = $2 AND duel_day < $3"
            }
            Self::Gym { .. } => {
                "UPDATE members SET gym_day = $3 WHERE player_id = $1 AND server_id = $2 AND gym_day < $3"
            }
            Self::Battle => {
                "UPDATE members SET battle_day = $3 WHERE player_id = $1 AND server_id = $2 AND battle_day < $3"
            }
        }
    }
}

impl Standing {
    pub fn average(self) -> f64 {
        self.points as f64 / self.members.max(1) as f64
    }

    pub fn read(row: &Row) -> Result<(House, Self)> {
        Ok((row.parse("house")?, Self { points: row.get("points")?, members: row.get("members")? }))
    }
}

/// Scores the feat if it is the day's first of its kind. Returns a line that says so, or nothing.
pub async fn score(ctx: &mut Ctx<'_>, player: PlayerId, feat: Feat) -> Result<Text> {
    let Some(server) = ctx.server() else { return Ok(Text::default()) };
    let (week, points) = (ctx.today().week(), feat.points());
    let is_first = ctx.db.changes(sql!(feat.claim(), player, server, ctx.today())).await? == 1;
    if !is_first || points == 0 {
        return Ok(Text::default());
    }
    let fixed = house_of(ctx.db, player, server, week).await?;
    let house = match fixed {
        Some(house) => house,
        None => sort(ctx.db, player, server, week).await?,
    };
    ctx.db
        .execute(sql!(
            "INSERT INTO cup_points (player_id, server_id, week, house, points) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (player_id, server_id, week) DO UPDATE SET points = cup_points.points + $5",
            player, server, week, house.word(), points
        ))
        .await?;
    ctx.db
        .execute(sql!(
            "INSERT INTO cup_houses (server_id, week, house, points, members) VALUES ($1, $2, $3, $4, 1)
             ON CONFLICT (server_id, week, house)
             DO UPDATE SET points = cup_houses.points + $4, members = cup_houses.members + $5",
            server, week, house.word(), points, fixed.is_none()
        ))
        .await?;
    let scorer = players::called(ctx.db, player).await?;
    Ok(text![
        "🏆 ",
        scorer,
        " scores ",
        own(count(points, "cup point")),
        " for ",
        house.title(),
        "."
    ])
}

async fn house_of(
    db: &mut Conn,
    player: PlayerId,
    server: ServerId,
    week: Week,
) -> Result<Option<House>> {
    let fixed = sql!(
        "SELECT house FROM cup_points WHERE player_id = $1 AND server_id = $2 AND week = $3",
        player,
        server,
        week
    );
    db.first(fixed, |row| row.parse("house")).await
}

async fn sort(db: &mut Conn, player: PlayerId, server: ServerId, week: Week) -> Result<House> {
    if let Some(house) = Player::find(db, player).await?.and_then(|player| player.house) {
        return Ok(house);
    }
    let [first, second] = standings(db, server, week).await?;
    // Ties alternate by week, so that neither house always gets the odd member.
    let tie = week.0.rem_euclid(2) == 1;
    let second_is_smaller =
        if first.members == second.members { tie } else { second.members < first.members };
    Ok(House::ALL[usize::from(second_is_smaller)])
}

/// In the order of [`House::ALL`].
pub async fn standings(db: &mut Conn, server: ServerId, week: Week) -> Result<[Standing; 2]> {
    let houses = sql!("SELECT * FROM cup_houses WHERE server_id = $1 AND week = $2", server, week);
    Ok(by_house(&db.all(houses, Standing::read).await?))
}

pub fn by_house(rows: &[(House, Standing)]) -> [Standing; 2] {
    let standing = |house| rows.iter().find(|(of, _)| *of == house).map(|&(_, standing)| standing);
    House::ALL.map(|house| standing(house).unwrap_or_default())
}

/// The house with more points for each active member.
pub fn leader([first, second]: [Standing; 2]) -> Option<House> {
    let lead = first.points * second.members.max(1) - second.points * first.members.max(1);
    (lead != 0).then(|| House::ALL[usize::from(lead < 0)])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_duel_scores_five_over_its_chance_up_to_fifty() {
        let points = |won, chance| Feat::Duel { won, chance }.points();
        assert_eq!([1.0, 0.5, 0.2, 0.01, 0.0].map(|p| points(true, p)), [5, 10, 25, 50, 50]);
        assert_eq!(points(false, 0.5), 0);
    }

    #[test]
    fn houses_are_compared_by_points_for_each_member() {
        let house = |points, members| Standing { points, members };
        assert_eq!(leader([house(100, 10), house(11, 1)]), Some(House::Slytherin));
        assert_eq!(leader([house(5, 1), house(0, 0)]), Some(House::Gryffindor));
        assert_eq!(leader([house(20, 2), house(10, 1)]), None);
    }
}
