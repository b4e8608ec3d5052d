//! Pictures: plain data in, PNG out. Each kind lays itself out on a [`Canvas`].

mod badge;
mod canvas;
mod color;
mod duel;
mod font;
mod lanes;
mod profile;
mod standings;

#[cfg(test)]
mod tests;

use anyhow::Result;

use crate::chat::picture::Card;
use canvas::Canvas;

/// This takes milliseconds, so keep it off the async threads.
pub fn draw(card: &Card) -> Result<Vec<u8>> {
    lay_out(card).png()
}

fn lay_out(card: &Card) -> Canvas {
    match card {
        Card::Duel(duel) => duel::lay_out(duel),
        Card::Profile(profile) => profile::lay_out(profile),
        Card::Standings(standings) => standings::lay_out(standings),
        Card::Lanes(lanes) => lanes::lay_out(lanes),
        Card::Badge(badge) => badge::lay_out(badge),
    }
}
