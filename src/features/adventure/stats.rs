//! The stats that the adventure counts, and the titles, quests and cup points that they earn.

use crate::features::shared::pokemon::stats::{CAUGHT, FULL_REGION, MATCH_PLAYED, SHINY};
use crate::features::shared::progress::rewards::Course::Pokemon;
use crate::features::shared::progress::rewards::{Quest, Title, Victory};
use crate::features::shared::progress::stats::Stat;
use crate::words::t;

/// A fight in the adventure was fought to its end, whoever won.
pub const FOUGHT: Stat = Stat("pokemon_fight");
/// A wild Pokémon was beaten or caught.
pub const WILD_BEATEN: Stat = Stat("wild");
pub const EVOLVED: Stat = Stat("evolved");
pub const GYM_WON: Stat = Stat("gym_won");
pub const PERFECT_GYM: Stat = Stat("perfect_gym");
pub const JOURNEY: Stat = Stat("journey");

pub const TITLES: [Title; 12] = [
    Title::new("catcher", CAUGHT, 10),
    Title::new("collector", CAUGHT, 200),
    Title::new("lucky", SHINY, 1),
    Title::new("stargazer", SHINY, 10),
    Title::new("mentor", EVOLVED, 1),
    Title::new("breeder", EVOLVED, 25),
    Title::new("naturalist", FULL_REGION, 1),
    Title::for_every_region("professor", FULL_REGION),
    Title::new("badgeholder", GYM_WON, 8),
    Title::new("globetrotter", GYM_WON, 72),
    Title::new("perfectionist", PERFECT_GYM, 30),
    Title::new("halloffamer", JOURNEY, 9),
];

/// The quest for a catch is listed first, so it is given only on a player's first day. A catch
/// needs a Poké Ball, and only a newcomer is sure to have any.
pub const QUESTS: [Quest; 2] = [
    Pokemon.quest(&[CAUGHT], 1, "catch", || t!("quest-caught")),
    Pokemon.quest(&[FOUGHT, CAUGHT, MATCH_PLAYED], 1, "catch", || t!("quest-pokemon")),
];

pub const VICTORIES: [Victory; 2] = [Victory(WILD_BEATEN), Victory(GYM_WON)];
