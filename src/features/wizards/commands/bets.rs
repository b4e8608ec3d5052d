//! Spectators can bet on a duel against the bank.

use super::play::against_the_bank;
use crate::db::Reader;
use crate::engine::{Caller, Outcome, Tx, refusal};
use crate::features::shared::contests::challenges;
use crate::features::shared::spending::{prices, stakes};
use crate::features::wizards::actions::{Back, Bet};
use crate::features::wizards::rules::{Wizard, bank_win};
use crate::features::wizards::screens::offer;
use crate::features::wizards::store::DuelTerms;
use crate::side::Side;
use crate::words::t;

const MAX_BETS: usize = 50;

/// Returns the wizard on `side` and its chance. Refuses a player who may not bet on the challenge.
async fn backed(
    db: &mut Reader,
    me: &Caller,
    challenge: i64,
    side: Side,
) -> Outcome<(Wizard, f64)> {
    let challenge = challenges::find(db, me, challenge).await?;
    if challenge.challenger == me.id() || challenge.is_for(me.id()) || challenge.is_for_anyone() {
        return Err(refusal(t!("bet-duelists")));
    }
    stakes::check_first_bet(db, me, challenge.id, "duel", MAX_BETS).await?;
    let terms: DuelTerms = challenge.terms()?;
    Ok((terms.wizards[side].clone(), side.chance(terms.chance)))
}

pub async fn back(db: &mut Reader, me: &Caller, back: Back) -> Outcome {
    let (wizard, chance) = backed(db, me, back.challenge, back.side).await?;
    let most = stakes::check_allowed(db, me, 0).await?.min(me.account.coins);
    let prices: Vec<(i64, i64)> = prices::usual_stakes(most)
        .into_iter()
        .filter_map(|stake| Some((stake, bank_win(stake, chance).ok()?)))
        .collect();
    if prices.is_empty() {
        return Err(prices::none_fits(me.account.coins).into());
    }
    Ok(offer::bet_choice(&me.account, &back, &wizard, chance, &prices).post())
}

pub async fn bet(tx: &mut Tx, me: &Caller, Bet { challenge, side, stake }: Bet) -> Outcome {
    let (wizard, chance) = backed(tx, me, challenge, side).await?;
    let wager = against_the_bank(me, challenge, side, stake, chance)?;
    stakes::hold(tx, me, &wager).await?;
    let announcement = offer::bet_announced(me.name(), &wizard, &wager);
    Ok(offer::bet_placed(&wizard, &wager).in_place().aside(announcement))
}
