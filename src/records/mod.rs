//! The records that several features share. Each folder has one subject, and declares its own
//! tables and jobs.

pub mod contests;
pub mod economy;
pub mod erasure;
mod history;
pub mod members;
pub mod progress;
pub mod servers;
pub mod traces;

use crate::engine::Feature;

/// A table comes after those that it refers to, so the members come first.
pub fn features() -> [Feature; 8] {
    [
        members::feature(),
        servers::feature(),
        economy::feature(),
        progress::feature(),
        contests::feature(),
        contests::rivalries::feature(),
        history::feature(),
        erasure::feature(),
    ]
}
