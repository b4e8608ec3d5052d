//! A player's totals over all servers, each under a name that its feature chooses.

use anyhow::Result;

use crate::db::{ByPlayer, Reader, Shape, Writer, cells, rows};
use crate::ids::PlayerId;

static REPLACING: Shape = Shape::new("scores", "player_id, name", "value");
static ADDING: Shape = Shape::new("scores", "player_id, name", "value").adding_up();
static SCORES: ByPlayer = ByPlayer::new("SELECT * FROM scores WHERE player_id").on_demand();

/// The stored name of a score. One score is either always added to, or always set.
#[derive(Clone, Copy)]
pub struct Score(pub &'static str);

pub struct Scores(Vec<Stored>);

rows! {
    struct Stored { name: String, value: i64 }
}

impl Score {
    pub fn add(self, db: &mut Writer, player: PlayerId, amount: i64) {
        db.put(&ADDING, cells![player, self.0, amount]);
    }

    pub fn set(self, db: &mut Writer, player: PlayerId, value: i64) {
        db.put(&REPLACING, cells![player, self.0, value]);
    }
}

impl Scores {
    pub async fn of(db: &mut Reader, player: PlayerId) -> Result<Self> {
        db.all_of_player(&SCORES, player).await.map(Self)
    }

    pub fn find(&self, score: Score) -> Option<i64> {
        self.0.iter().find(|stored| stored.name == score.0).map(|stored| stored.value)
    }

    pub fn get(&self, score: Score) -> i64 {
        self.find(score).unwrap_or(0)
    }
}
