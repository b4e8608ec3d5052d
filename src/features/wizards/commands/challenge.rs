//! Duels between members.

use anyhow::Result;

use super::{play, roster};
use crate::chat::Screen;
use crate::db::Reader;
use crate::dice::Dice;
use crate::engine::{Outcome, Tx, Visit, refusal};
use crate::features::wizards::actions::{Accept, Rematch};
use crate::features::wizards::kinds::CHALLENGE;
use crate::features::wizards::rules::{Unpriced, Wizard, bank_win, opponent_stake};
use crate::features::wizards::screens::{self, offer};
use crate::features::wizards::store::{self, Owned, Roster, Terms};
use crate::ids::PlayerId;
use crate::records::settings::ServerSettings;
use crate::records::stakes::{self, Payer, Wager};
use crate::records::{accounts, challenges, fights};
use crate::side::Side;
use crate::words::t;

/// A member's active wizard with its id or, if they have none, the challenger's club wizard.
pub async fn champion_of(
    db: &mut Reader,
    member: PlayerId,
    lender: &Roster,
) -> Result<(Wizard, Option<i64>)> {
    Ok(match store::load(db, member).await?.as_ref().and_then(Roster::active) {
        Some(owned) => (owned.wizard.clone(), Some(owned.id)),
        None => (lender.club.wizard.clone(), None),
    })
}

pub async fn post(
    tx: &mut Tx,
    me: &Visit,
    roster: &Roster,
    mine: &Owned,
    opponent: PlayerId,
    stake: Option<i64>,
) -> Outcome<Screen> {
    let (theirs, their_id) = champion_of(tx, opponent, roster).await?;
    let wizards = [mine.wizard.clone(), theirs];
    let chance = play::solve(me, &wizards)?.at_start();
    let priced = stake.map(|stake| opponent_stake(stake, chance).map(|theirs| [stake, theirs]));
    let stakes = priced.transpose().map_err(|why| offer::unpriced(&why, chance))?;
    let settings = ServerSettings::of(tx, me.server()).await?;
    if let Some(stakes) = stakes {
        stakes::check(tx, me, &wager(me, 0, Side::First, stakes)).await?;
        if stakes[Side::Second] > settings.stake_cap {
            return Err(refusal(t!(
                "duel-their-stake-over-cap",
                coins = stakes[Side::Second],
                cap = settings.stake_cap
            )));
        }
    }
    let terms = Terms {
        wizards,
        wizard_ids: [Some(mine.id), their_id],
        chance,
        stakes,
        seed: tx.dice.seed(),
    };
    let challenge = challenges::open(tx, me, &CHALLENGE, opponent, &terms).await?;
    if let Some(stakes) = stakes {
        stakes::hold(tx, me, &wager(me, challenge.id, Side::First, stakes)).await?;
    }
    roster::note_use(tx, me, mine).await?;
    let takes_bets = settings.betting && bank_win(1, chance) != Err(Unpriced::Lopsided);
    Ok(offer::challenge(
        &challenge,
        &terms,
        me.name(),
        accounts::called(tx, opponent).await?,
        takes_bets,
    ))
}

fn wager(me: &Visit, pot: i64, side: Side, stakes: [i64; 2]) -> Wager {
    let (stake, win) = (stakes[side], stakes[side.other()]);
    Wager { pot, player_id: me.id(), payer: Payer::Member, pick: side.into(), stake, win }
}

pub async fn accept(tx: &mut Tx, me: &Visit, Accept { challenge }: Accept) -> Outcome {
    let challenge = challenges::addressed_to_me(tx, me, &CHALLENGE, challenge).await?;
    let (id, players, terms) = (challenge.id, challenge.players(), challenge.terms::<Terms>()?);
    let duel = play::fight(me, terms.wizards, terms.seed)?;
    if let Some(stakes) = terms.stakes {
        stakes::check_challenger(tx, me, challenge.challenger).await?;
        stakes::hold(tx, me, &wager(me, id, Side::Second, stakes)).await?;
    }
    stakes::settle(tx, id, Some(duel.winner())).await?;
    challenges::close(tx, &challenge).await?;
    play::record(tx, &duel, players.map(Some))?
        .with_id(id)
        .sealed(terms.seed, true)
        .save(tx)
        .await?;
    let mut aftermath = vec![stakes::payout_lines(tx, id).await?];
    for side in Side::BOTH {
        aftermath.push(play::credit(tx, &duel, side, players[side], terms.wizard_ids[side]).await?);
    }
    let was_lent = terms.wizard_ids[Side::Second].is_none();
    let keep = was_lent.then(|| screens::duel::keep_button(&duel, id, me.id()));
    let result = screens::duel::result(&duel).lines(aftermath).footer(offer::seal_kept(terms.seed));
    let result = result.buttons([screens::duel::rematch_button(id)].into_iter().chain(keep));
    Ok(result.in_place().build_up(screens::duel::frames(&duel, id)))
}

/// A new challenge, without a stake, from whichever duelist asks first.
pub async fn rematch(tx: &mut Tx, me: &Visit, Rematch { fight }: Rematch) -> Outcome {
    let refuse = offer::rematch_refused;
    let fight = fights::find(tx, fight).await?.ok_or_else(|| refuse(t!("rematch-too-old")))?;
    let side = fight.side_of(me.id()).ok_or_else(|| refuse(t!("rematch-not-yours")))?;
    let opponent =
        fight.players[side.other()].ok_or_else(|| refuse(t!("rematch-opponent-left")))?;
    let Some(roster) = store::with_wizards(tx, me.id()).await? else {
        return Ok(screens::roster::sorting(me.id(), Some(opponent), None).post());
    };
    if !fights::claim_rematch(tx, fight.id).await? {
        return Err(refuse(t!("rematch-offered")).into());
    }
    Ok(post(tx, me, &roster, &roster::choose(&roster, None)?, opponent, None).await?.post())
}
