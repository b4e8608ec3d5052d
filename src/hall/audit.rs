//! Every invariant of the stored game that the schema cannot state.

use anyhow::Result;

use super::replay::archive;
use crate::books::fights::Fight;
use crate::chat::PlayerId;
use crate::context::Player;
use crate::db::{Conn, Db, sql};
use crate::games::{pokemon, warriors, wizards};

const PAGE: usize = 1000;

/// What each query finds, by the id of what is wrong.
const BREACHES: &[(&str, &str)] = &[
    (
        "the purse differs from the ledger for player",
        "SELECT id FROM players WHERE coins <> (SELECT COALESCE(SUM(amount), 0) FROM ledger WHERE player_id = id)",
    ),
    ("the purse is negative for player", "SELECT id FROM players WHERE coins < 0"),
    (
        "the coins held differ from the open wagers in pot",
        "SELECT id FROM (SELECT pot AS id, amount FROM ledger WHERE pot IS NOT NULL
                         UNION ALL SELECT challenge_id, stake FROM wagers) AS flows
         GROUP BY id HAVING SUM(amount) <> 0",
    ),
    (
        "a board differs from the record of player",
        "SELECT DISTINCT id FROM players AS p JOIN members AS m ON player_id = id
         WHERE (p.coins, p.stars, p.duel_wins, p.elo) <> (m.coins, m.stars, m.duel_wins, m.elo)",
    ),
    (
        "members have more cup points than their house in server",
        "SELECT server_id AS id FROM cup_points AS m LEFT JOIN cup_houses AS h USING (server_id, week, house)
         GROUP BY server_id, week, house HAVING SUM(m.points) > COALESCE(MAX(h.points), 0)",
    ),
    ("both open and fought is challenge", "SELECT id FROM challenges JOIN fights USING (id)"),
];

#[derive(Default)]
pub struct Findings {
    pub players: usize,
    pub fights: usize,
    pub coins: i64,
    pub breaches: Vec<String>,
}

/// Looks at one moment of the game, so it may run beside the bot.
pub async fn audit(db: &Db) -> Result<Findings> {
    let mut findings = Findings { breaches: db.storage_faults().await?, ..Findings::default() };
    let mut snapshot = db.snapshot().await?;
    let outcome = inspect(&mut snapshot, &mut findings).await;
    snapshot.rollback().await;
    outcome.map(|()| findings)
}

async fn inspect(db: &mut Conn, findings: &mut Findings) -> Result<()> {
    for &(breach, query) in BREACHES {
        findings.breaches.extend(
            db.all(sql!(query), |row| Ok(format!("{breach} {}", row.get::<i64>("id")?))).await?,
        );
    }
    let mut after = i64::MIN;
    while let rows @ [.., last] = &db
        .rows(sql!("SELECT * FROM players WHERE id > $1 ORDER BY id LIMIT $2", after, PAGE))
        .await?[..]
    {
        for row in rows {
            let id: PlayerId = row.get("id")?;
            let checks = [
                Player::read(row).map(drop),
                wizards::audit(db, id).await,
                pokemon::audit(db, id).await,
                warriors::audit(db, id).await,
            ];
            let faults = checks.into_iter().filter_map(Result::err);
            findings.breaches.extend(faults.map(|fault| format!("player {}: {fault:#}", id.0)));
            findings.coins += row.get::<i64>("coins")?;
        }
        findings.players += rows.len();
        after = last.get("id")?;
    }
    after = i64::MIN;
    while let rows @ [.., last] = &db
        .rows(sql!("SELECT * FROM fights WHERE id > $1 ORDER BY id LIMIT $2", after, PAGE))
        .await?[..]
    {
        for row in rows {
            if let Err(fault) = Fight::read(row).and_then(|fight| check_fight(&fight)) {
                findings.breaches.push(format!("fight {}: {fault:#}", row.get::<i64>("id")?));
            }
        }
        findings.fights += rows.len();
        after = last.get("id")?;
    }
    Ok(())
}

fn check_fight(fight: &Fight) -> Result<()> {
    let archive = archive(fight.game);
    anyhow::ensure!(
        fight.seal.as_ref().is_none_or(|(seed, hash)| seed.hash() == *hash),
        "its seed does not match its hash"
    );
    anyhow::ensure!(
        fight.rules != archive.rules || (archive.plays_the_same)(fight)?,
        "it plays differently from its record"
    );
    Ok(())
}
