//! What a server's managers have decided.

use anyhow::Result;

use crate::db::{Reader, Shape, Writer, cells, rows, sql};
use crate::ids::ServerId;

/// The highest cap that a server may set.
pub const MAX_STAKE: i64 = 10_000;

static SERVERS: Shape = Shape::new("servers", "id", "betting, stake_cap");

rows! {
    #[derive(Clone, Copy)]
    pub struct ServerSettings {
        pub betting: bool,
        pub stake_cap: i64,
    }
}

impl ServerSettings {
    const DEFAULT: Self = Self { betting: true, stake_cap: 100 };

    pub async fn of(db: &mut Reader, server: Option<ServerId>) -> Result<Self> {
        Ok(db
            .first(sql!("SELECT * FROM servers WHERE id = $1", server))
            .await?
            .unwrap_or(Self::DEFAULT))
    }

    pub fn save(self, db: &mut Writer, server: ServerId) {
        db.put(&SERVERS, cells![server, self.betting, self.stake_cap]);
    }
}
