//! The kind of challenge that an open trade is stored as.

use std::time::Duration;

use crate::features::shared::contests::challenges::ChallengeKind;

pub const TRADE: ChallengeKind =
    ChallengeKind {
        word: "trade", alone: "catch", emoji: "🔄", lifetime: Duration::from_hours(1)
    };
