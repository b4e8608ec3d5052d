use super::filter::{Filter, Picked, View};
use crate::chat::{actions, options};
use crate::words::Name;

options! {
    pub struct Search { search: Option<Name> }
}

actions! {
    pub struct Browse = "ranch.page" { page: i64 = step, filter: Filter = arg }
    pub struct Inspect = "ranch.show" { picked: Picked = arg }
    pub struct TakeAlong = "ranch.take" { pokemon: i64 = thing }
    pub struct Release = "ranch.release" { pokemon: i64 = thing, is_sure: bool = step, view: View = arg }
    /// This releases the spare Pokémon if `confirmed` is their number, and otherwise asks first.
    pub struct Tidy = "ranch.tidy" { confirmed: i64 = step, view: View = arg }
}
