//! The records that the service and the host's tools need too. Each folder has one subject, and declares its own
//! tables and jobs.

pub mod economy;
pub mod erasure;
pub mod members;
pub mod servers;
pub mod traces;

use crate::engine::Feature;

/// A table comes after those that it refers to, so the members come first.
pub fn features() -> [Feature; 4] {
    [members::feature(), servers::feature(), economy::feature(), erasure::feature()]
}
