//! What players have done. A game reports stats in one event, without knowing who listens.

use anyhow::Result;

use crate::db::{Reader, Row, Upsert, cells, sql};
use crate::engine::Tx;
use crate::ids::PlayerId;

static STATS: Upsert = Upsert::new("stats", "player_id, name", "times").adding_up();
const STATS_OF: &str = "SELECT name, times FROM stats WHERE player_id = $1";

/// A kind of thing that is counted for each player, such as a duel won. Each feature names its own,
/// and the name is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stat(pub &'static str);

/// This event says what one player did in one go. A fight between a player's own wizards or
/// warriors is not reported.
#[derive(Clone)]
pub struct StatEvent {
    pub player: PlayerId,
    /// This is the other member in a duel, if there was one. No other game sets it.
    pub opponent: Option<PlayerId>,
    /// This is the player's chance before the fight, in a game that has exact odds.
    pub chance: Option<f64>,
    stats: Vec<(Stat, i64)>,
}

/// A player's stats, over all servers.
pub struct StatCounts(Vec<(String, i64)>);

impl StatEvent {
    pub fn by(player: PlayerId) -> Self {
        Self { player, opponent: None, chance: None, stats: Vec::new() }
    }

    pub fn count(self, stat: Stat) -> Self {
        self.count_times(stat, 1)
    }

    pub fn count_if(self, stat: Stat, is_done: bool) -> Self {
        self.count_times(stat, is_done.into())
    }

    pub fn count_times(mut self, stat: Stat, times: i64) -> Self {
        if times > 0 {
            self.stats.push((stat, times));
        }
        self
    }

    pub fn against(self, opponent: Option<PlayerId>) -> Self {
        Self { opponent, ..self }
    }

    pub fn with_chance(self, chance: f64) -> Self {
        Self { chance: Some(chance), ..self }
    }

    /// Tells whoever listens, and then counts the stats. So a listener sees the counts from before.
    /// Without any stat, this does nothing.
    pub async fn tell(self, tx: &mut Tx) -> Result<()> {
        if self.stats.is_empty() {
            return Ok(());
        }
        let player = self.player;
        let stats = self.stats.clone();
        tx.emit(self).await?;
        for (stat, times) in stats {
            tx.put(&STATS, cells![player, stat.0, times]);
        }
        Ok(())
    }

    pub fn times(&self, stat: Stat) -> i64 {
        self.stats.iter().find(|(done, _)| *done == stat).map_or(0, |&(_, times)| times)
    }

    pub fn has(&self, stat: Stat) -> bool {
        self.times(stat) > 0
    }
}

impl StatCounts {
    pub async fn of(db: &mut Reader, player: PlayerId) -> Result<Self> {
        let rows = db.rows_about(player, sql!(STATS_OF, player)).await?;
        let count = |row: &Row| Ok((row.get("name")?, row.get("times")?));
        Ok(Self(rows.iter().map(count).collect::<Result<_>>()?))
    }

    pub fn get(&self, stat: Stat) -> i64 {
        self.0.iter().find(|(name, _)| name == stat.0).map_or(0, |&(_, times)| times)
    }
}
