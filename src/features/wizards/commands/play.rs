//! All duels share these steps: solving the odds, fighting and crediting the players.

use std::sync::Arc;

use anyhow::Result;

use crate::dice::{ChaCha, Seed};
use crate::engine::{Caller, Outcome, Tx};
use crate::features::shared::progress::stats::StatEvent;
use crate::features::shared::spending::stakes::{Payer, Wager};
use crate::features::wizards::rules::{Duel, Odds, Wizard, bank_win};
use crate::features::wizards::screens::offer;
use crate::features::wizards::{stats, store};
use crate::ids::PlayerId;
use crate::side::Side;
use crate::words::{percent, t};

/// A win from a greater chance than this counts as a duel, but not as a win.
const EASIEST_THAT_EARNS: f64 = 0.95;

pub fn solve(me: &Caller, wizards: &[Wizard; 2]) -> Outcome<Arc<Odds>> {
    if Odds::is_quick(wizards) {
        return Ok(Arc::new(Odds::solve(wizards)));
    }
    let wizards = wizards.clone();
    me.slowly(format!("{wizards:?}"), move || Odds::solve(&wizards))
}

pub fn fight(me: &Caller, wizards: [Wizard; 2], seed: Seed) -> Outcome<Duel> {
    let odds = solve(me, &wizards)?;
    Ok(Duel::play(wizards, &odds, &mut ChaCha::new(seed)))
}

/// Makes the acting player's bet on `side`, whose chance to win is `chance`.
pub fn against_the_bank(
    me: &Caller,
    pot: i64,
    side: Side,
    stake: i64,
    chance: f64,
) -> Outcome<Wager> {
    let win = bank_win(stake, chance).map_err(|why| offer::unpriced(&why, chance))?;
    Ok(Wager { pot, player_id: me.id(), payer: Payer::Bank, pick: side.into(), stake, win })
}

/// Adds the win or the loss to the wizard's record, and returns what it counts as for the player. A win
/// that was too easy is not counted as one.
pub async fn credit(
    tx: &mut Tx,
    duel: &Duel,
    side: Side,
    player: PlayerId,
    opponent: Option<PlayerId>,
    wizard: Option<i64>,
) -> Result<StatEvent> {
    if duel.winner() == side && duel.opening_chance(side) > EASIEST_THAT_EARNS {
        tx.notify(player, t!("duel-too-easy", chance = percent(EASIEST_THAT_EARNS)));
        return Ok(StatEvent::by(player).count(stats::DUEL));
    }
    credit_in_full(tx, duel, side, player, opponent, wizard).await
}

/// Does the same as [`credit`], however easy the win was. This is for a duel whose good odds came
/// from the player's choice of build.
pub async fn credit_in_full(
    tx: &mut Tx,
    duel: &Duel,
    side: Side,
    player: PlayerId,
    opponent: Option<PlayerId>,
    wizard: Option<i64>,
) -> Result<StatEvent> {
    let won = duel.winner() == side;
    if let Some(wizard) = wizard {
        store::count_duel(tx, player, wizard, won).await?;
    }
    let chance = duel.opening_chance(side);
    Ok(StatEvent::by(player)
        .count(stats::DUEL)
        .count(if won { stats::DUEL_WON } else { stats::DUEL_LOST })
        .count_if(stats::UPSET, won && chance < stats::UPSET_CHANCE)
        .against(opponent)
        .with_chance(chance))
}
