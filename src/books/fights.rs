//! The record of every finished fight. Each game has its own form for what happened.

use anyhow::{Context, Result};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Game;
use crate::calendar::Time;
use crate::chat::{Button, ButtonId, Name, PlayerId, ServerId};
use crate::context::Ctx;
use crate::db::{Conn, Row, sql};
use crate::dice::Seed;

pub const SHOW_LOG: &str = "fight.log";
pub const KEPT_DAYS: u64 = 30;

pub struct Fight {
    /// That of its challenge, if it had one.
    pub id: i64,
    pub game: Game,
    /// The version of the game's rules that it was fought under.
    pub rules: u32,
    pub at: Time,
    pub server: Option<ServerId>,
    /// `None` for the game's own fighters, and for players who have left.
    pub players: [Option<PlayerId>; 2],
    pub names: [Name; 2],
    /// The seed, and its hash as it was known beforehand.
    pub seal: Option<(Seed, String)>,
    record: String,
}

impl Fight {
    /// A fight of the acting player's, here and now.
    pub fn new(
        ctx: &Ctx<'_>,
        (game, rules): (Game, u32),
        names: [&Name; 2],
        record: &impl Serialize,
    ) -> Result<Self> {
        Ok(Self {
            id: ctx.request.id,
            game,
            rules,
            at: ctx.now(),
            server: ctx.server(),
            players: [Some(ctx.me()), None],
            names: names.map(Name::clone),
            seal: None,
            record: serde_json::to_string(record)?,
        })
    }

    pub fn sealed(self, seed: Seed) -> Self {
        Self { seal: Some((seed, seed.hash())), ..self }
    }

    pub fn answering(self, challenge: &super::challenges::Challenge) -> Self {
        Self { id: challenge.id, players: challenge.players().map(Some), ..self }
    }

    pub fn record<T: DeserializeOwned>(&self) -> Result<T> {
        serde_json::from_str(&self.record).with_context(|| format!("in fight {}", self.id))
    }

    pub fn edit_record<T: DeserializeOwned + Serialize>(
        &mut self,
        edit: impl FnOnce(&mut T),
    ) -> Result<()> {
        let mut record = self.record()?;
        edit(&mut record);
        self.record = serde_json::to_string(&record)?;
        Ok(())
    }

    pub fn side_of(&self, player: PlayerId) -> Option<usize> {
        self.players.iter().position(|&fighter| fighter == Some(player))
    }

    pub async fn save(&self, db: &mut Conn) -> Result<()> {
        let (seed, hash) = self.seal.clone().map(|(seed, hash)| (seed.to_string(), hash)).unzip();
        db.execute(sql!(
            "INSERT INTO fights (id, game, rules, at, server_id, first_player, second_player,
                 first_name, second_name, seed, seed_hash, record)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)
             ON CONFLICT (id) DO UPDATE SET first_player = $6, second_player = $7,
                 first_name = $8, second_name = $9, record = $12",
            self.id,
            self.game.word(),
            self.rules,
            self.at,
            self.server,
            self.players[0],
            self.players[1],
            &self.names[0],
            &self.names[1],
            seed,
            hash,
            self.record.as_str()
        ))
        .await
    }

    pub fn read(row: &Row) -> Result<Self> {
        Ok(Self {
            id: row.get("id")?,
            game: row.parse("game")?,
            rules: row.get("rules")?,
            at: row.get("at")?,
            server: row.maybe("server_id")?,
            players: [row.maybe("first_player")?, row.maybe("second_player")?],
            names: [row.get("first_name")?, row.get("second_name")?],
            seal: row.maybe_parse("seed")?.zip(row.maybe("seed_hash")?),
            record: row.get("record")?,
        })
    }
}

pub fn log_button(fight: i64) -> Button {
    Button::new("📜", "Whole log", ButtonId::new(SHOW_LOG).thing(fight))
}

pub async fn find(db: &mut Conn, id: i64) -> Result<Option<Fight>> {
    db.first(sql!("SELECT * FROM fights WHERE id = $1", id), Fight::read).await
}

/// Newest first.
pub async fn latest_of(db: &mut Conn, player: PlayerId, limit: usize) -> Result<Vec<Fight>> {
    let latest = sql!(
        "SELECT * FROM (SELECT * FROM fights WHERE first_player = $1
                        ORDER BY at DESC, id DESC LIMIT $2) AS begun
         UNION ALL
         SELECT * FROM (SELECT * FROM fights WHERE second_player = $1
                        ORDER BY at DESC, id DESC LIMIT $2) AS answered
         ORDER BY at DESC, id DESC LIMIT $2",
        player,
        limit
    );
    db.all(latest, Fight::read).await
}

/// Whether this is the fight's first rematch, which it now has had.
pub async fn claim_rematch(db: &mut Conn, id: i64) -> Result<bool> {
    let claim = sql!("UPDATE fights SET rematched = 1 WHERE id = $1 AND rematched = 0", id);
    Ok(db.changes(claim).await? == 1)
}
