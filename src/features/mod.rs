//! Every feature is a folder, and only this file names the features. No feature imports another.
//! What several of them need is in `shared`.
//!
//! All folders use the same file names, for the files that they need:
//! - `mod` declares what the feature adds to the bot.
//! - `rules` holds pure functions.
//! - `store` holds the SQL.
//! - `actions` and `options` declare what players can press and type.
//! - `commands` loads data, applies a rule, saves and replies.
//! - `screens` and `pictures` lay out the reply.
//! - `kinds` declares the kinds of fight and challenge that the feature stores.
//! - `stats` declares what is counted, and the titles, quests and cup points that it earns.
//! - `scores` shows a player's record on the leaderboard and in the profile.
//! - `sport` offers the game to tournaments and belts.
//! - `front` offers the game to raids.
//! - `departures` handles members who are blocked or delete their account while they take part.
//! - `worlds` handles a change of world.
//!
//! Five folders share the feature name `pokemon`, so that `/help` and the activity chart treat them
//! as one game. They are `adventure`, `matches`, `ranch`, `trades` and `visitors`.

mod achievements;
mod adventure;
mod belts;
mod boards;
mod cup;
mod daily;
mod help;
mod matches;
mod morning;
mod play;
mod privacy;
mod profile;
mod quests;
mod raids;
mod ranch;
mod replay;
mod settings;
mod setup;
pub mod shared;
mod shop;
mod tournaments;
mod trades;
mod visitors;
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
        adventure::feature(),
        visitors::feature(),
        ranch::feature(),
        trades::feature(),
        matches::feature(),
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
        #[cfg(test)]
        crate::testing::feature(),
    ];
    let foundations = [upkeep::feature()].into_iter().chain(records::features());
    Feature::assemble(foundations.chain(shared::features()).chain(features))
});

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::extensions::Table;

    #[test]
    fn no_two_extensions_of_one_type_share_a_name() {
        assert_eq!(REGISTRY.repeated_names(), []);
        let twice =
            ["first", "second"].map(|name| Feature::new(name).with(Table::impersonal("ponds")));
        assert_eq!(Feature::assemble(twice).repeated_names().len(), 1);
    }
}
