//! What a server's managers have decided.

pub mod blocks;
pub mod settings;

use crate::engine::Feature;
use crate::engine::parts::{Eraser, Table};

pub fn feature() -> Feature {
    Feature::new("servers")
        .with(Table::impersonal("servers"))
        .with(Table::personal("blocks").hiding(&["marker"]))
        .with(Eraser(|tx, player| Box::pin(blocks::forget(tx, player))))
}
