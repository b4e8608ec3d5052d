//! Duels between members.

use anyhow::Result;

use super::{duel, roster, solve};
use crate::books::stakes::{self, Payer, Wager};
use crate::books::{Game, challenges, fights, settings};
use crate::chat::{ButtonId, PlayerId, Screen};
use crate::context::{Ctx, Outcome};
use crate::dice::Dice;
use crate::games::wizards::rules::{Unpriced, Wizard, bank_win, opponent_stake};
use crate::games::wizards::screens::{self, offer};
use crate::games::wizards::store::{self, Owned, Roster, Terms};

/// A member's active wizard with its id or, if they have none, the challenger's club wizard.
pub async fn champion_of(
    ctx: &mut Ctx<'_>,
    member: PlayerId,
    lender: &Roster,
) -> Result<(Wizard, Option<i64>)> {
    let theirs = store::load(ctx.db, member).await?;
    Ok(match theirs.as_ref().and_then(Roster::active) {
        Some(owned) => (owned.wizard.clone(), Some(owned.id)),
        None => (lender.club.wizard.clone(), None),
    })
}

pub async fn post(
    ctx: &mut Ctx<'_>,
    roster: &Roster,
    mine: &Owned,
    opponent: PlayerId,
    stake: Option<i64>,
) -> Outcome<Screen> {
    let (theirs, their_id) = champion_of(ctx, opponent, roster).await?;
    let wizards = [mine.wizard.clone(), theirs];
    let chance = solve(ctx, &wizards)?.at_start();
    let priced = stake.map(|stake| opponent_stake(stake, chance).map(|theirs| [stake, theirs]));
    let stakes = priced.transpose().map_err(|why| offer::unpriced(&why, chance))?;
    if let Some([first, second]) = stakes {
        stakes::check(ctx, &wager(ctx.me(), 0, [first, second])).await?;
        stakes::check_answerable(ctx, second).await?;
    }
    let terms = Terms {
        wizards,
        wizard_ids: [Some(mine.id), their_id],
        chance,
        stakes,
        seed: ctx.dice.seed(),
    };
    let challenge = challenges::open(ctx, Game::Duel, opponent, &terms).await?;
    if let Some(stakes) = stakes {
        stakes::hold(ctx, challenge.id, &wager(ctx.me(), 0, stakes)).await?;
    }
    roster::note_use(ctx, mine).await?;
    let is_open = settings::of(ctx.db, ctx.server()).await?.betting;
    let takes_bets = is_open && bank_win(1, chance) != Err(Unpriced::Lopsided);
    Ok(offer::challenge(&challenge, &terms, &ctx.player.name, takes_bets))
}

fn wager(player: PlayerId, side: usize, stakes: [i64; 2]) -> Wager {
    Wager { player, side, stake: stakes[side], win: stakes[1 - side], payer: Payer::Member }
}

pub async fn accept(ctx: &mut Ctx<'_>, id: &ButtonId) -> Outcome {
    let challenge = challenges::addressed_to_me(ctx, Game::Duel, id.thing).await?;
    let terms: Terms = challenge.terms()?;
    let (duel, fight) = duel::play(ctx, terms.wizards, terms.seed)?;
    if let Some(stakes) = terms.stakes {
        stakes::check_challenger(ctx, challenge.challenger).await?;
        stakes::hold(ctx, challenge.id, &wager(ctx.me(), 1, stakes)).await?;
    }
    stakes::settle(ctx.db, ctx.now(), challenge.id, Some(duel.winner())).await?;
    challenges::close(ctx.db, &challenge).await?;
    fight.answering(&challenge).save(ctx.db).await?;
    let mut aftermath = vec![stakes::payout_lines(ctx.db, challenge.id).await?];
    for (side, player) in challenge.players().into_iter().enumerate() {
        aftermath.push(duel::credit(ctx, &duel, side, player, terms.wizard_ids[side]).await?);
    }
    let keep = terms.wizard_ids[1]
        .is_none()
        .then(|| screens::duel::keep_button(&duel, challenge.id, ctx.me()));
    let buttons = [screens::duel::rematch_button(challenge.id)].into_iter().chain(keep);
    let result = screens::duel::result(&duel).lines(aftermath).buttons(buttons);
    Ok(result.in_place().build_up(screens::duel::frames(&duel, challenge.id)))
}

/// A new challenge, without a stake, from whichever duelist asks first.
pub async fn rematch(ctx: &mut Ctx<'_>, id: &ButtonId) -> Outcome {
    let fight = fights::find(ctx.db, id.thing).await?;
    let fight = fight.ok_or_else(|| offer::rematch_refused("That duel is too long ago."))?;
    let side = fight.side_of(ctx.me());
    let side =
        side.ok_or_else(|| offer::rematch_refused("A rematch is for the two who dueled."))?;
    let opponent = fight.players[1 - side]
        .ok_or_else(|| offer::rematch_refused("Your opponent has left the game."))?;
    let Some(roster) = roster::staffed(ctx).await? else {
        return Ok(screens::roster::sorting(ctx.me(), Some(opponent), None).post());
    };
    if !fights::claim_rematch(ctx.db, fight.id).await? {
        return Err(offer::rematch_refused("This duel's rematch has been offered already.").into());
    }
    let mine = roster::choose(&roster, None)?;
    Ok(post(ctx, &roster, &mine, opponent, None).await?.post())
}
