//! Every fight ends here, whatever its game, so that the same things happen in the same order.

use anyhow::Result;

use super::fights::FightRecord;
use crate::engine::Tx;
use crate::features::shared::progress::ratings::Rating;
use crate::features::shared::progress::stats::StatEvent;
use crate::features::shared::spending::stakes;
use crate::side::Side;
use crate::words::Text;

/// Says what a fight's result means, besides its record.
#[derive(Default)]
pub struct Ending {
    pub winner: Option<Side>,
    /// This is set if coins may be staked on the fight. Its pot has the fight's id.
    pub has_a_pot: bool,
    pub rating: Option<&'static Rating>,
    /// These say what the fight counts as for each of its players.
    pub stats: Vec<StatEvent>,
}

/// Boards, news and rivalries listen to this event.
pub struct FightEnded {
    pub record: FightRecord,
    pub winner: Option<Side>,
    pub stats: Vec<StatEvent>,
}

impl Ending {
    pub fn won_by(winner: Option<Side>) -> Self {
        Self { winner, ..Self::default() }
    }

    pub fn counting(self, stats: impl IntoIterator<Item = StatEvent>) -> Self {
        Self { stats: stats.into_iter().collect(), ..self }
    }

    /// Stores the record, pays the pot, moves the ratings and counts the stats. Returns the lines that
    /// tell of the coins and the ratings.
    pub async fn finish(self, tx: &mut Tx, record: FightRecord) -> Result<Text> {
        let Self { winner, has_a_pot, rating, stats } = self;
        record.save(tx).await?;
        let mut lines = Vec::new();
        if has_a_pot && !stakes::settle(tx, record.id, winner).await?.is_empty() {
            lines.push(stakes::payout_lines(tx, record.id).await?);
        }
        if let (Some(rating), [Some(first), Some(second)]) = (rating, record.players) {
            lines.push(rating.settle(tx, [first, second], &record.names, winner).await?);
        }
        for event in &stats {
            event.clone().tell(tx).await?;
        }
        tx.emit(FightEnded { record, winner, stats }).await?;
        Ok(Text::lines(lines))
    }
}
