//! What a feature is made of, and what its handlers are given. The engine knows no feature.

mod account;
pub mod allowances;
mod feature;
mod handler;
pub mod jobs;
pub mod notices;
pub mod outbox;
pub mod parts;
mod registry;
mod stop;
mod tx;
pub mod upkeep;
mod usage;
mod venue;
mod visit;

pub use account::{Account, Membership};
pub use feature::Feature;
pub use handler::{Handler, Press, Slash, Suggest};
pub(crate) use registry::impl_part;
pub use registry::{Later, Part, Registry};
pub use stop::{BlockingWork, Outcome, Stop, refusal};
pub use tx::{FrontEnd, Tx};
pub use venue::Venue;
pub use visit::{Memo, Visit};
