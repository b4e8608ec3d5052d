//! What happens in the games. Any feature may listen, and no game knows which do. Fights between a
//! player's own wizards or warriors are no events.

use crate::ids::PlayerId;

/// Once for each player in the duel.
pub struct DuelEnded {
    pub player: PlayerId,
    pub won: bool,
    /// This player's, before the first round.
    pub chance: f64,
}

pub struct GymWon {
    pub player: PlayerId,
    pub stars: u32,
}

pub struct BattleWon {
    pub player: PlayerId,
}

/// Once for each player in the war.
pub struct WarEnded {
    pub player: PlayerId,
    pub won: bool,
    /// The new one, after a war between members.
    pub rating: Option<i64>,
}

/// Income, or the net result of a stake. Spending is not told.
pub struct CoinsEarned {
    pub player: PlayerId,
    pub coins: i64,
}
