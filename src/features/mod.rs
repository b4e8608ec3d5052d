//! Every feature is a folder, and only this file names the features. No feature imports another.
//!
//! All folders use the same file names, for the files that they need:
//! - `mod` declares what the feature adds to the bot.
//! - `rules` holds pure functions.
//! - `store` holds the SQL.
//! - `actions` and `options` declare what players can press and type.
//! - `commands` loads data, applies a rule, saves and replies.
//! - `screens` and `pictures` lay out the reply.

mod achievements;
mod belts;
mod boards;
mod challenges;
mod cup;
mod daily;
mod help;
mod morning;
mod play;
mod pokemon;
mod privacy;
mod profile;
mod quests;
mod raids;
mod replay;
mod settings;
mod setup;
mod shop;
mod tournaments;
pub mod warriors;
mod wizards;

use std::sync::LazyLock;

use crate::engine::{Feature, Registry, upkeep};
use crate::records;

/// The order of the features here is the order in which `/help` lists their commands, and in which
/// screens list the extensions that they add.
pub static REGISTRY: LazyLock<Registry> = LazyLock::new(|| {
    let features = [
        morning::feature(),
        quests::feature(),
        wizards::feature(),
        pokemon::feature(),
        warriors::feature(),
        raids::feature(),
        tournaments::feature(),
        belts::feature(),
        daily::feature(),
        achievements::feature(),
        shop::feature(),
        profile::feature(),
        boards::feature(),
        cup::feature(),
        replay::feature(),
        play::feature(),
        help::feature(),
        privacy::feature(),
        setup::feature(),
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
    use crate::engine::extensions::Table;
    use crate::engine::jobs::{FURTHEST_AHEAD, Job};

    #[test]
    fn no_two_parts_of_one_type_share_a_name() {
        assert_eq!(REGISTRY.repeated_names(), []);
        let twice =
            ["first", "second"].map(|name| Feature::new(name).with(Table::impersonal("ponds")));
        assert_eq!(Feature::assemble(twice).repeated_names().len(), 1);
    }

    /// A job that is due `FURTHEST_AHEAD` or later counts as misdated, and would run again at once.
    #[test]
    fn no_job_has_a_period_that_would_loop() {
        assert!(REGISTRY.all::<Job>().all(|job| job.period < Some(FURTHEST_AHEAD)));
    }
}
