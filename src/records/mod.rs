//! The records that the service and the host's tools need too. Each module has one subject, and declares its own
//! tables and jobs.

pub mod erasure;
pub mod ledger;
pub mod members;
pub mod servers;
pub mod traces;

use crate::engine::Feature;

/// A table comes after those that it refers to, so the members come first.
pub fn features() -> [Feature; 4] {
    [members::feature(), servers::feature(), ledger::feature(), erasure::feature()]
}
