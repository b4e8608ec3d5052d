//! Daily limits on what counts, so that two accounts cannot feed each other's rank.

use anyhow::Result;

use crate::calendar::Day;
use crate::db::{ByPlayer, Shape, cells, rows};
use crate::dice::sha256;
use crate::engine::Tx;
use crate::ids::PlayerId;

static TALLIES: Shape = Shape::new("tallies", "player_id, name", "day, marks");
static TALLIES_OF: ByPlayer = ByPlayer::new("SELECT * FROM tallies WHERE player_id");

pub struct Tally {
    /// Stored.
    pub name: &'static str,
    pub for_each_opponent: usize,
    pub in_all: usize,
}

rows! {
    struct Stored { name: String, day: Day, marks: String }
}

impl Tally {
    /// Whether a fight between the two counts for both.
    pub async fn count_both(&self, tx: &mut Tx, [first, second]: [PlayerId; 2]) -> Result<bool> {
        Ok(self.count(tx, first, Some(second)).await?
            && self.count(tx, second, Some(first)).await?)
    }

    /// Counts one, unless today's limits are reached. Without a member as the opponent, it is always
    /// a new one. Nothing counts for someone who has erased an account today.
    pub async fn count(
        &self,
        tx: &mut Tx,
        player: PlayerId,
        opponent: Option<PlayerId>,
    ) -> Result<bool> {
        let today = tx.today();
        let stored: Vec<Stored> = tx.all_of_player(&TALLIES_OF, player).await?;
        let todays = stored.iter().find(|tally| tally.name == self.name && tally.day.covers(today));
        let mut marks: Vec<&str> =
            todays.into_iter().flat_map(|tally| tally.marks.split(' ')).collect();
        let hash = opponent.map(|other| sha256(&format!("{}:{}:{}", player.0, other.0, today.0)));
        let mark = hash.as_ref().map(|hash| &hash[..6]);
        let repeats = marks.iter().filter(|&&known| Some(known) == mark).count();
        if marks.len() >= self.in_all
            || repeats >= self.for_each_opponent
            || tx.account(player).await?.is_back(today)
        {
            return Ok(false);
        }
        marks.push(mark.unwrap_or("-"));
        tx.put(&TALLIES, cells![player, self.name, today, marks.join(" ")]);
        Ok(true)
    }
}
