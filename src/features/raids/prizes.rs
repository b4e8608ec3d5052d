//! Gives each raider their prize and their record, a few raiders at a time.

use anyhow::{Context, Result};

use super::kinds::{RAID, Record};
use super::raid::{Raid, Raider};
use super::rules::Attack;
use super::{stats, store};
use crate::engine::allowances::Allowance;
use crate::engine::{Tx, jobs};
use crate::features::shared::contests::ending::Ending;
use crate::features::shared::contests::fights::FightRecord;
use crate::features::shared::contests::fronts::Front;
use crate::features::shared::looks::wardrobe;
use crate::features::shared::progress::stats::StatEvent;
use crate::records::ledger::{self, Reason};
use crate::words::t;

pub const PAY: &str = "raid.pay";
pub const COUNTED: Allowance = Allowance::daily("raid", 1);
/// Other players' moves wait while this many raiders are paid.
const PAID_AT_ONCE: usize = 10;

pub async fn pay_some(tx: &mut Tx, raid: &Raid) -> Result<()> {
    let raiders = store::unpaid(tx, raid.id, PAID_AT_ONCE).await?;
    if raiders.len() == PAID_AT_ONCE {
        let now = tx.now;
        jobs::schedule(tx, PAY, raid.id, now);
    }
    tx.load_accounts(raiders.iter().map(|raider| raider.player_id).collect()).await?;
    for mut raider in raiders {
        pay(tx, raid, &mut raider).await?;
    }
    Ok(())
}

pub async fn pay_some_more(tx: &mut Tx, id: i64) -> Result<()> {
    let registry = tx.registry;
    match store::load(tx, registry, id).await? {
        Some(raid) => pay_some(tx, &raid).await,
        None => Ok(()),
    }
}

/// Does nothing before the attack, or for a raider who has been paid.
pub async fn pay(tx: &mut Tx, raid: &Raid, raider: &mut Raider) -> Result<()> {
    let (Some(attack), None) = (&raid.attack, raider.fight_id) else { return Ok(()) };
    let player = raider.player_id;
    let plan = &raid.siege.plan;
    let record = Record {
        plan: plan.clone(),
        attack: attack.clone(),
        place: raider.place.context("a raider has no place in the attack")?,
        fighter: raider.fighter.0.clone(),
    };
    let names = [&tx.account(player).await?.name, &plan.villain().name()];
    // The record names its raider, who may be hidden, and shows their fighter.
    let fight = FightRecord::new(tx, &RAID, [Some(player), None], names, &record)?.private();
    raider.fight_id = Some(fight.id);
    Ending::default().finish(tx, fight.sealed(raid.seed, true)).await?;

    // A loss that neither counts nor gives a throw leaves the raider the day's prize.
    let is_free = !attack.counts(plan) && front_with_spoils(raid).is_none();
    if is_free || COUNTED.take_one(tx, player, None).await? {
        reward(tx, raid, attack, raider).await?;
    } else {
        tx.notify_privately(player, t!("raid-paid-nothing", villain = &plan.villain().name()));
    }
    store::save_raider(tx, raider);
    Ok(())
}

/// Returns the front whose fallen foe gives every raider a throw, if there is one.
pub fn front_with_spoils(raid: &Raid) -> Option<Front> {
    let attack = raid.attack.as_ref()?;
    let has_spoils = |front: Front| raid.siege.games[front].spoils.is_some();
    Front::ALL.into_iter().find(|&front| attack.has_taken(front) && has_spoils(front))
}

async fn reward(tx: &mut Tx, raid: &Raid, attack: &Attack, raider: &mut Raider) -> Result<()> {
    raider.may_throw = front_with_spoils(raid).is_some();
    let player = raider.player_id;
    let plan = &raid.siege.plan;
    if !attack.is_won() {
        tx.notify_privately(player, t!("raid-lost", villain = &plan.villain().name()));
        return Ok(());
    }
    let coins = attack.prize();
    ledger::earn(tx, player, coins, Reason("raid")).await?;
    wardrobe::win_from(tx, player, &plan.villain().word()).await?;
    tx.notify_privately(player, t!("raid-paid", villain = &plan.villain().name(), coins));
    StatEvent::by(player)
        .count(stats::WON)
        .count_if(stats::ALL_THREE, attack.fronts_taken() == Front::ALL.len())
        .count_if(stats::CAMPAIGN_WON, plan.is_the_last_villain())
        .tell(tx)
        .await
}
