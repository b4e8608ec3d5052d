//! The actions with which one Pokémon feature leads to another.

use crate::chat::actions;

actions! {
    /// `partner` is a Pokémon at the ranch. Without a region, the game suggests one.
    pub struct PlanJourney = "journey.plan" {
        partner: Option<i64> = thing,
        region: Option<i64> = arg,
    }
    /// This offers to tidy a ranch that is full.
    pub struct MakeRoom = "ranch.room" {}
    /// This puts a Pokémon from the ranch on the match team.
    pub struct JoinTeam = "match.join" { pokemon: i64 = thing }
}
