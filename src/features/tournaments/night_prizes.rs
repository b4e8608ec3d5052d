//! What the bank pays on game night, to each member once a week over all servers.

pub const CHAMPION: i64 = 60;
pub const RUNNER_UP: i64 = 30;
pub const ENTRANT: i64 = 10;
pub const FORECASTER: i64 = 20;
