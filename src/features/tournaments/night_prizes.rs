//! What the bank pays on game night.

pub const CHAMPION: i64 = 60;
pub const RUNNER_UP: i64 = 30;
pub const ENTRANT: i64 = 10;
pub const FORECASTER: i64 = 20;
/// A member who has game nights in several servers earns no more in a day than one night could pay.
pub const MOST_A_DAY: i64 = CHAMPION + FORECASTER;
