use crate::chat::{OptKind, Person, actions, options};
use crate::records::servers::settings::MAX_STAKE;

options! {
    pub struct MatchOptions {
        opponent: Option<Person>,
        anyone: Option<bool>,
        stake: Option<i64> = OptKind::within(1..=MAX_STAKE),
    }
}

actions! {
    pub struct Rematch = "match.rematch" { fight: i64 = thing }
    pub struct Accept = "match.accept" { challenge: i64 = thing }
    /// Accepts an open challenge after its stake has been shown.
    pub struct Confirm = "match.confirm" { challenge: i64 = thing }
    /// Begins a match against the League trainer on that rung.
    pub struct Climb = "match.league" { rung: i64 = step }
    pub struct OpenLineup = "match.lineup" {}
    pub struct Place = "match.place" { place: i64 = step, pokemon: i64 = arg }
    /// Makes a choice in a match. Every option of each side has a button, so the button ids do not
    /// reveal what was pressed.
    pub struct Choose = "match.choose" { id: i64 = thing, turn: i64 = step, choice: String = arg }
    /// Shows the player's match against a member or in a tournament. With `again`, the match is
    /// shown even if it is already in the channel.
    pub struct Resume = "match.resume" { again: bool = step }
}
