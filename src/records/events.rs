//! What happens in the games. Any feature may listen, and no game knows which do. Fights between a
//! player's own wizards or warriors are no events.

use crate::calendar::Day;
use crate::house::House;
use crate::ids::{PlayerId, ServerId};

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

/// Income, or the net result of a stake. Spending is not told.
pub struct CoinsEarned {
    pub player: PlayerId,
    pub coins: i64,
}

/// The player has taken up a wizard of a house that is not theirs.
pub struct HouseChosen {
    pub player: PlayerId,
    pub house: House,
}

/// A member's first move of the day in a server where they have played before.
pub struct Returned {
    pub player: PlayerId,
    pub server: ServerId,
    pub last_day: Day,
}

/// Whatever holds something of theirs in that server gives it back.
pub struct MemberBlocked {
    pub player: PlayerId,
    pub server: ServerId,
}

/// One of a tournament's live fights has come to its end by itself.
pub struct BoutEnded {
    pub tournament: i64,
}

/// Once for each player in the match.
pub struct MatchEnded {
    pub player: PlayerId,
    pub won: bool,
}
