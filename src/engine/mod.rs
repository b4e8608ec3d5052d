//! What a feature is made of, and what its handlers are given. The engine knows no feature.

mod account;
pub mod allowances;
pub mod buttons;
mod caller;
pub mod extensions;
mod feature;
mod handler;
pub mod jobs;
pub mod notices;
pub mod outbox;
mod registry;
mod server;
mod stop;
mod tx;
pub mod upkeep;
mod usage;
mod venue;

pub use account::{Account, Membership};
pub use caller::{Caller, Memo};
pub use feature::Feature;
pub use handler::{Handler, Press, Slash, Suggest};
pub(crate) use registry::impl_extension;
pub use registry::{DbFuture, Extension, Registry};
pub use server::{ServerBasics, SoloPlay};
pub use stop::{BlockingWork, Outcome, Stop, refusal};
pub use tx::{FrontEnd, Tx};
pub use venue::Venue;
