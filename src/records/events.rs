//! What happens in the games. Any feature may listen, and no game knows which do. Fights between a
//! player's own wizards or warriors are no events.

use crate::ids::PlayerId;

/// Once for each player in the duel.
pub struct DuelEnded {
    pub player: PlayerId,
    /// `None` at the club.
    pub opponent: Option<PlayerId>,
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
}

/// Once for each player in the match.
pub struct MatchEnded {
    pub player: PlayerId,
    pub won: bool,
}
