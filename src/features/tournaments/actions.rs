use crate::chat::{OptKind, actions, options};
use crate::records::servers::settings::MAX_STAKE;

const MINUTES_A_WEEK: u32 = 7 * 24 * 60;

options! {
    pub struct TournamentOptions {
        game: Option<String>,
        entry: Option<i64> = OptKind::within(0..=MAX_STAKE),
        starts_in: Option<u32> = OptKind::within(1..=MINUTES_A_WEEK),
    }
}

actions! {
    /// For an entrant, it opens their build.
    pub struct Join = "tourney.join" { tournament: i64 = thing }
    pub struct Leave = "tourney.leave" { tournament: i64 = thing }
    pub struct Rebuild = "tourney.build" { tournament: i64 = thing, build: String = arg }
    pub struct Cancel = "tourney.cancel" { tournament: i64 = thing }
    /// Moves on from that page: it starts the tournament, or plays the next round.
    pub struct Advance = "tourney.next" { tournament: i64 = thing, page: i64 = step }
    /// All of one page, in private.
    pub struct Details = "tourney.details" { tournament: i64 = thing, page: i64 = step }
    /// Posts its latest page anew, in case its message is gone.
    pub struct Show = "tourney.show" { tournament: i64 = thing }
    pub struct Back = "tourney.back" { tournament: i64 = thing }
    pub struct Price = "tourney.price" { tournament: i64 = thing, entrant: i64 = arg }
    pub struct Bet = "tourney.bet" { tournament: i64 = thing, entrant: i64 = step, stake: i64 = arg }
}
