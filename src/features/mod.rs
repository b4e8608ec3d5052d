//! Every feature is a folder, and this list is all that names it. None imports another.
//!
//! A folder has the same files as the others, as far as it needs them: `mod` declares what it brings,
//! `rules` are pure, `store` holds the SQL, `actions` and `options` say what can be pressed and typed,
//! `commands` load, apply a rule, save and reply, and `screens` and `pictures` lay the reply out.

mod achievements;
mod boards;
mod challenges;
mod cup;
mod daily;
mod help;
mod pokemon;
mod privacy;
mod profile;
mod quests;
mod replay;
mod settings;
mod shop;
mod tournaments;
pub mod warriors;
mod wizards;

use std::sync::LazyLock;

use crate::engine::{Feature, Registry, upkeep};
use crate::records;

/// Help lists commands, and screens list what features add, in this order.
pub static REGISTRY: LazyLock<Registry> = LazyLock::new(|| {
    let features = [
        quests::feature(),
        wizards::feature(),
        pokemon::feature(),
        warriors::feature(),
        tournaments::feature(),
        daily::feature(),
        achievements::feature(),
        shop::feature(),
        profile::feature(),
        boards::feature(),
        cup::feature(),
        replay::feature(),
        help::feature(),
        privacy::feature(),
        settings::feature(),
        challenges::feature(),
        #[cfg(test)]
        crate::testing::feature(),
    ];
    Feature::assemble([upkeep::feature()].into_iter().chain(records::features()).chain(features))
});

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::jobs::{FURTHEST_AHEAD, Job};
    use crate::engine::parts::Table;

    #[test]
    fn no_two_parts_of_one_type_share_a_name() {
        assert_eq!(REGISTRY.repeated_names(), []);
        let twice =
            ["first", "second"].map(|name| Feature::new(name).with(Table::impersonal("ponds")));
        assert_eq!(Feature::assemble(twice).repeated_names().len(), 1);
    }

    /// A job that is due so far ahead counts as misdated, and would run again at once.
    #[test]
    fn no_job_has_a_period_that_would_loop() {
        assert!(REGISTRY.all::<Job>().all(|job| job.period < Some(FURTHEST_AHEAD)));
    }
}
