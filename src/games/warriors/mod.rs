//! Warriors whose weapons wear down: rosters, the arena, wars and scripts.

mod commands;
mod rules;
mod screens;
pub mod script;
mod store;

use anyhow::{Result, ensure};

pub use commands::FEATURE;
pub use screens::help;

use super::{Archive, Summary};
use crate::books::challenges::Challenge;
use crate::books::fights::Fight;
use crate::calendar::Day;
use crate::chat::{Name, PlayerId};
use crate::context::Player;
use crate::db::Conn;
use rules::{Battle, War};

const RULES: u32 = 1;

pub static BATTLES: Archive = Archive {
    rules: RULES,
    show: |fight| Ok(screens::battle::result(&fight.record()?)),
    plays_the_same: |fight| Ok(fight.record::<Battle>()?.plays_the_same()),
    anonymize: |fight: &mut Fight, side| {
        let name = fight.names[side].clone();
        fight.edit_record(|battle: &mut Battle| {
            battle.warriors[side].rename(name, Name::fitted("a lost weapon"))
        })
    },
};

pub static WARS: Archive = Archive {
    rules: RULES,
    show: |fight| Ok(screens::war::result(&fight.names, &fight.record()?)),
    plays_the_same: |fight| fight.record().map(|war: War| War::fight(war.splits) == war),
    anonymize: |_, _| Ok(()),
};

/// What is stored but not yet revealed, as table and column.
pub const SECRETS: &[(&str, &str)] = &[("armories", "challenger")];

pub async fn summary(db: &mut Conn, player: &Player) -> Result<Summary> {
    Ok(screens::roster::summary(player, store::load(db, player.id).await?.as_ref()))
}

/// Gives the steel of an unanswered war back to its challenger.
pub async fn call_off_war(db: &mut Conn, today: Day, war: &Challenge) -> Result<()> {
    let Some(mut armory) = store::load(db, war.challenger).await? else { return Ok(()) };
    armory.steel.refund(today, rules::WAR_STEEL);
    store::save(db, war.challenger, &armory).await
}

/// Fails if the player's rows break a rule.
pub async fn audit(db: &mut Conn, player: PlayerId) -> Result<()> {
    let Some(armory) = store::load(db, player).await? else { return Ok(()) };
    ensure!(armory.roster.len() <= rules::MAX_WARRIORS, "too many warriors");
    let is_too_strong =
        |member: &store::Member| member.warrior.strength() > (*rules::FORGEABLE.end()).into();
    ensure!(!armory.roster.iter().any(is_too_strong), "a weapon is stronger than any forge makes");
    Ok(())
}
