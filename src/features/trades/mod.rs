//! With `/trade`, two players swap one Pokémon each. Nothing is held back while a trade is open, so
//! both Pokémon are checked again at the swap.

mod actions;
mod commands;
mod kinds;
mod rules;
mod screens;
mod stats;
mod trader;

use crate::chat::Audience;
use crate::engine::Feature;

pub fn feature() -> Feature {
    Feature::new("pokemon")
        .command("trade", Audience::All, commands::open)
        .action(commands::offer)
        .action(commands::confirm)
        .with(kinds::TRADE)
        .with_all(stats::TITLES)
}
