//! What players have done. A game reports deeds in one event, without knowing who listens.

use anyhow::Result;

use crate::db::{ByPlayer, Reader, Shape, cells};
use crate::engine::Tx;
use crate::ids::PlayerId;

static DEEDS: Shape = Shape::new("deeds", "player_id, name", "times").adding_up();
static DEEDS_OF: ByPlayer = ByPlayer::new("deeds")
    .summed_up_as("player_id, string_agg(name || ' ' || times, ',') AS counts");

/// A kind of thing that is counted for each player, such as a duel won. Each feature names its own,
/// and the name is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deed(pub &'static str);

/// This event says what one player did in one go. A fight between a player's own wizards or
/// warriors is not reported.
pub struct Did {
    pub player: PlayerId,
    /// This is the other member in the fight, if there was one.
    pub opponent: Option<PlayerId>,
    /// This is true if the player played against or beside other members.
    pub has_company: bool,
    /// This is the player's chance before the fight, in a game that has exact odds.
    pub chance: Option<f64>,
    deeds: Vec<(Deed, i64)>,
}

/// How often a player has done each deed, over all servers. The counts are held as text, such as
/// `duel 12,duel_won 7`.
pub struct DeedCounts(String);

impl Did {
    pub fn by(player: PlayerId) -> Self {
        Self { player, opponent: None, has_company: false, chance: None, deeds: Vec::new() }
    }

    pub fn deed(self, deed: Deed) -> Self {
        self.deed_times(deed, 1)
    }

    pub fn deed_if(self, deed: Deed, is_done: bool) -> Self {
        self.deed_times(deed, is_done.into())
    }

    pub fn deed_times(mut self, deed: Deed, times: i64) -> Self {
        if times > 0 {
            self.deeds.push((deed, times));
        }
        self
    }

    pub fn against(self, opponent: Option<PlayerId>) -> Self {
        Self { opponent, has_company: opponent.is_some(), ..self }
    }

    pub fn in_company(self, has_company: bool) -> Self {
        Self { has_company, ..self }
    }

    pub fn with_chance(self, chance: f64) -> Self {
        Self { chance: Some(chance), ..self }
    }

    /// Tells whoever listens, and then counts the deeds. So a listener sees the counts from before,
    /// which can be read ahead. Without any deed, this does nothing.
    pub async fn tell(self, tx: &mut Tx) -> Result<()> {
        if self.deeds.is_empty() {
            return Ok(());
        }
        let player = self.player;
        let deeds = self.deeds.clone();
        tx.emit(self).await?;
        for (deed, times) in deeds {
            tx.put(&DEEDS, cells![player, deed.0, times]);
        }
        Ok(())
    }

    pub fn times(&self, deed: Deed) -> i64 {
        self.deeds.iter().find(|(done, _)| *done == deed).map_or(0, |&(_, times)| times)
    }

    pub fn has(&self, deed: Deed) -> bool {
        self.times(deed) > 0
    }
}

impl DeedCounts {
    pub async fn of(db: &mut Reader, player: PlayerId) -> Result<Self> {
        let rows = db.of_player(&DEEDS_OF, player).await?;
        Ok(Self(rows.first().map(|row| row.get("counts")).transpose()?.unwrap_or_default()))
    }

    pub fn get(&self, deed: Deed) -> i64 {
        let mut counts = self.0.split(',').filter_map(|count| count.split_once(' '));
        counts
            .find(|(name, _)| *name == deed.0)
            .and_then(|(_, times)| times.parse().ok())
            .unwrap_or(0)
    }
}
