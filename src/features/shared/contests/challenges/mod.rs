//! Offers that await another member's consent. Only open ones are stored.

mod challenge;
mod closed;
mod declining;
mod ending;
mod making;

pub(super) use challenge::EXPIRE;
pub use challenge::{Challenge, ChallengeKind, Opponent, addressed_to_me, amend, find};
pub(super) use declining::{cancel, decline};
pub use ending::close;
pub(super) use ending::{expire, hear_block, withdraw};
pub(super) use making::BETWEEN_PINGS;
pub use making::{Cancel, Decline, Posted, is_available, open, opponent};

pub(super) use closed::CLOSED;
pub use closed::{Closing, show_as, subject};
