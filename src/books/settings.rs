//! What a server's managers have decided.

use anyhow::Result;

use crate::chat::ServerId;
use crate::db::{Conn, Row, sql};

/// The highest cap that a server may set.
pub const MAX_STAKE: i64 = 10_000;

#[derive(Clone, Copy)]
pub struct Settings {
    pub betting: bool,
    pub stake_cap: i64,
}

const DEFAULT: Settings = Settings { betting: true, stake_cap: 100 };

pub async fn of(db: &mut Conn, server: Option<ServerId>) -> Result<Settings> {
    let read =
        |row: &Row| Ok(Settings { betting: row.get("betting")?, stake_cap: row.get("stake_cap")? });
    let stored = db.first(sql!("SELECT * FROM servers WHERE id = $1", server), read).await?;
    Ok(stored.unwrap_or(DEFAULT))
}

pub async fn save(db: &mut Conn, server: ServerId, settings: Settings) -> Result<()> {
    db.execute(sql!(
        "INSERT INTO servers (id, betting, stake_cap) VALUES ($1, $2, $3)
         ON CONFLICT (id) DO UPDATE SET betting = $2, stake_cap = $3",
        server,
        settings.betting,
        settings.stake_cap
    ))
    .await
}
