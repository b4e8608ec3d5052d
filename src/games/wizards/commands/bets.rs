//! Spectators' bets against the bank.

use super::duel::against_the_bank;
use crate::books::challenges;
use crate::books::stakes::{self, Payer};
use crate::chat::ButtonId;
use crate::context::{Ctx, Outcome};
use crate::games::wizards::rules::{Wizard, bank_win};
use crate::games::wizards::screens::{action, offer};
use crate::games::wizards::store::Terms;

const USUAL_STAKES: [i64; 5] = [5, 10, 25, 50, 100];
const MAX_BETS: usize = 50;

struct Backed {
    side: usize,
    wizard: Wizard,
    chance: f64,
}

/// Refuses whoever may not bet on this challenge.
async fn backed(ctx: &mut Ctx<'_>, id: &ButtonId) -> Outcome<Backed> {
    let challenge = challenges::find(ctx, id.thing).await?;
    if challenge.players().contains(&ctx.me()) {
        return Err(offer::duelists_cannot_bet().into());
    }
    let wagers = stakes::held_by(ctx.db, challenge.id).await?;
    if let Some(mine) = wagers.iter().find(|wager| wager.player == ctx.me()) {
        return Err(offer::already_bet(mine).into());
    }
    if wagers.iter().filter(|wager| wager.payer == Payer::Bank).count() >= MAX_BETS {
        return Err(offer::bets_full(MAX_BETS).into());
    }
    let Terms { wizards: [first, second], chance, .. } = challenge.terms()?;
    Ok(match id.step {
        0 => Backed { side: 0, wizard: first, chance },
        _ => Backed { side: 1, wizard: second, chance: 1.0 - chance },
    })
}

pub async fn back(ctx: &mut Ctx<'_>, id: &ButtonId) -> Outcome {
    let Backed { wizard, chance, .. } = backed(ctx, id).await?;
    let most = stakes::check_allowed(ctx, 0).await?.stake_cap.min(ctx.player.coins);
    let mut choices: Vec<i64> = USUAL_STAKES.iter().map(|&stake| stake.min(most)).collect();
    choices.dedup();
    choices.retain(|&stake| bank_win(stake, chance).is_ok());
    if choices.is_empty() {
        return Err(offer::no_bet_fits(ctx.player.coins).into());
    }
    let bet = ctx.my_button(action::BET).thing(id.thing).step(id.step);
    Ok(offer::bet_choice(&wizard, chance, &choices, ctx.player.coins, &bet).post())
}

pub async fn bet(ctx: &mut Ctx<'_>, id: &ButtonId) -> Outcome {
    let Backed { side, wizard, chance } = backed(ctx, id).await?;
    let wager = against_the_bank(ctx.me(), side, id.arg.parse().unwrap_or(0), chance)?;
    stakes::hold(ctx, id.thing, &wager).await?;
    let announcement = offer::bet_announced(&ctx.player.name, &wizard, &wager);
    Ok(offer::bet_placed(&wizard, &wager).in_place().aside(announcement))
}
