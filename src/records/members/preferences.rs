//! What a member has decided about their own privacy.

use anyhow::Result;

use crate::db::{Reader, Upsert, Writer, cells, rows, sql};
use crate::ids::{PlayerId, ServerId};
use crate::words::Name;

static PREFERENCES: Upsert = Upsert::new("preferences", "player_id", "challenges, public_profile");

rows! {
    pub struct Preferences {
        /// This says whether others may challenge the member by name.
        pub challenges: bool,
        pub public_profile: bool,
    }
}

impl Preferences {
    pub async fn of(db: &mut Reader, player: PlayerId) -> Result<Self> {
        let stored =
            db.first(sql!("SELECT * FROM preferences WHERE player_id = $1", player)).await?;
        Ok(stored.unwrap_or(Self { challenges: true, public_profile: true }))
    }

    pub fn save(&self, db: &mut Writer, player: PlayerId) {
        db.put(&PREFERENCES, cells![player, self.challenges, self.public_profile]);
    }
}

/// Returns the name by which a post may call a member. A member who is blocked in that server, or
/// who has hidden their profile, has none.
pub async fn public_name(
    db: &mut Reader,
    server: ServerId,
    player: Option<PlayerId>,
) -> Result<Option<Name>> {
    let query = "SELECT name FROM memberships JOIN players ON id = player_id
        LEFT JOIN preferences USING (player_id)
        WHERE player_id = $1 AND server_id = $2 AND COALESCE(public_profile, 1) = 1";
    db.value(sql!(query, player, server)).await
}
