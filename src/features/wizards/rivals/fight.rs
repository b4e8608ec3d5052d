use anyhow::Result;

use super::rules::PRIZE;
use super::{screens, store};
use crate::chat::Screen;
use crate::db::Reader;
use crate::dice::Dice;
use crate::engine::allowances::Allowance;
use crate::engine::buttons::unknown_button;
use crate::engine::extensions::Advice;
use crate::engine::{Caller, Outcome, Tx};
use crate::features::shared::contests::ending::Ending;
use crate::features::shared::looks::wardrobe;
use crate::features::wizards::actions::{FightRival, MeetRival, PrepareForRival};
use crate::features::wizards::commands::play;
use crate::features::wizards::kinds::record_of;
use crate::features::wizards::rivals::rules::FAIR_CHANCE;
use crate::features::wizards::rules::regulation::Build;
use crate::features::wizards::screens::rivals_button;
use crate::features::wizards::secret_build;
use crate::features::wizards::stats::RIVAL_BEATEN;
use crate::records::ledger::{self, Reason};
use crate::side::Side;
use crate::words::t;

const WINS: Allowance = Allowance::daily("rival", 1);

fn has_arrived(me: &Caller) -> bool {
    WINS.left(&me.account, me.now(), None) > 0
}

/// Without a `draft`, the player starts from their secret build.
async fn meeting(db: &mut Reader, me: &Caller, draft: Option<&str>) -> Outcome<Screen> {
    let ladder = store::load(db, me.id()).await?;
    if !has_arrived(me) {
        return Ok(screens::tomorrow(me, ladder));
    }
    let secret = secret_build::load(db, me.id()).await?;
    let build = match draft {
        Some(draft) => Build::among(ladder.styles(), draft).ok_or_else(unknown_button)?,
        None => secret.build.unwrap_or(secret_build::FIRST_DRAFT),
    };
    let mut hint = None;
    if build.chance_against(ladder.build) < FAIR_CHANCE {
        // This solves up to 165 duels, the first time that these builds meet.
        hint =
            Some(*me.slowly(format!("hint {ladder:?} {build}"), move || ladder.hint_for(build))?);
    }
    Ok(screens::meeting(me, ladder, secret.name_of(me), build, hint))
}

pub async fn meet(db: &mut Reader, me: &Caller, _: MeetRival) -> Outcome {
    Ok(meeting(db, me, None).await?.post())
}

pub async fn prepare(
    db: &mut Reader,
    me: &Caller,
    PrepareForRival { build }: PrepareForRival,
) -> Outcome {
    Ok(meeting(db, me, Some(&build)).await?.in_place())
}

pub async fn fight(tx: &mut Tx, me: &Caller, FightRival { wins, build }: FightRival) -> Outcome {
    let ladder = store::load(tx, me.id()).await?;
    if !has_arrived(me) || wins != ladder.wins as i64 {
        return Err(meeting(tx, me, None).await?.into());
    }
    let build = Build::among(ladder.styles(), &build).ok_or_else(unknown_button)?;
    let next =
        me.slowly(format!("next {ladder:?} {build}"), move || ladder.after_a_win_by(build))?;

    let mine = build.wizard(secret_build::load(tx, me.id()).await?.name_of(me));
    let seed = tx.dice.seed();
    let duel = play::fight(me, [mine, ladder.build.wizard(&ladder.name())], seed)?;
    let record = record_of(tx, &duel, [Some(me.id()), None])?.sealed(seed, false).private();
    let fight = record.id;
    let has_won = duel.winner() == Side::First;
    let credit = play::credit_in_full(tx, &duel, Side::First, me.id(), None, None).await?;
    let credit = credit.count_if(RIVAL_BEATEN, has_won);
    Ending::won_by(Some(duel.winner())).counting([credit]).finish(tx, record).await?;
    if has_won {
        WINS.count(tx, me.id(), None, 1).await?;
        store::save(tx, me.id(), *next);
        wardrobe::win_from(tx, me.id(), ladder.word()).await?;
        ledger::earn(tx, me.id(), PRIZE, Reason("rival")).await?;
    }
    Ok(screens::result(me, ladder, build, &duel, fight).in_place())
}

pub async fn waiting(db: &mut Reader, me: &Caller) -> Result<Option<Advice>> {
    if !has_arrived(me) {
        return Ok(None);
    }
    let name = &store::load(db, me.id()).await?.name();
    Ok(Some((t!("rival-step", name), rivals_button())))
}
