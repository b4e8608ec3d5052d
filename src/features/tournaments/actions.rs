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
    /// Joins the tournament. A member who has already joined is shown their build instead.
    pub struct Join = "tourney.join" { tournament: i64 = thing }
    pub struct Leave = "tourney.leave" { tournament: i64 = thing }
    pub struct Rebuild = "tourney.build" { tournament: i64 = thing, build: String = arg }
    pub struct Cancel = "tourney.cancel" { tournament: i64 = thing }
    /// Moves on from the given page, by starting the tournament or playing the next round.
    pub struct Advance = "tourney.next" { tournament: i64 = thing, page: i64 = step }
    /// Shows every line of one page in private.
    pub struct Details = "tourney.details" { tournament: i64 = thing, page: i64 = step }
    /// Shows the tournament's latest page in private, in case the original message is gone.
    pub struct Show = "tourney.show" { tournament: i64 = thing }
    /// Offers the next round's fights, in which a member may pick one winner.
    pub struct Predict = "tourney.predict" { tournament: i64 = thing }
    /// Picks an entrant, by their place, to win their fight in the round after `played` rounds.
    pub struct Pick = "tourney.pick" {
        tournament: i64 = thing,
        played: i64 = step,
        place: i64 = arg
    }
    /// Lists the entrants whom a member can back with a bet.
    pub struct Back = "tourney.back" { tournament: i64 = thing }
    pub struct Price = "tourney.price" { tournament: i64 = thing, entrant: i64 = arg }
    pub struct Bet = "tourney.bet" {
        tournament: i64 = thing,
        entrant: i64 = step,
        stake: i64 = arg
    }
}
