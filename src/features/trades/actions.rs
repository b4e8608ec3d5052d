use crate::chat::{Person, actions, options};
use crate::words::Name;

options! {
    pub struct TradeOptions { member: Person, search: Option<Name> }
}

actions! {
    pub struct OfferPokemon = "trade.offer" { trade: i64 = thing, pokemon: i64 = arg }
    pub struct Confirm = "trade.confirm" { trade: i64 = thing, version: i64 = step }
}
