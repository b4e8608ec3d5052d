//! What a member has decided about their own privacy.

use anyhow::Result;

use crate::db::{Reader, Shape, Writer, cells, rows, sql};
use crate::ids::PlayerId;

static PREFERENCES: Shape = Shape::new("preferences", "player_id", "challenges, public_profile");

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
