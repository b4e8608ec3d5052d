//! What a server's managers have decided.

pub mod blocks;
pub mod routines;
pub mod settings;

use crate::engine::Feature;
use crate::engine::parts::{Eraser, Table};

pub fn feature() -> Feature {
    Feature::new("servers")
        .with_all(["servers", "routines"].map(Table::impersonal))
        .with(Table::personal("blocks").hiding(&["marker"]))
        .with(Eraser(|tx, player| Box::pin(blocks::forget(tx, player))))
}
