use anyhow::Result;

use super::rules::{Ladder, PRIZE};
use super::screens::{self, Review};
use super::store;
use crate::chat::Screen;
use crate::db::Reader;
use crate::dice::Dice;
use crate::engine::allowances::Allowance;
use crate::engine::extensions::Advice;
use crate::engine::{Caller, Outcome, Tx};
use crate::features::shared::contests::ending::Ending;
use crate::features::shared::looks::wardrobe;
use crate::features::shared::progress::stats::StatCounts;
use crate::features::wizards::actions::{FightRival, MeetRival, PrepareForRival};
use crate::features::wizards::commands::champion::{self, Changes};
use crate::features::wizards::commands::play;
use crate::features::wizards::kinds::record_of;
use crate::features::wizards::screens::rivals_button;
use crate::features::wizards::stats::{DUEL, RIVAL_BEATEN};
use crate::records::economy::ledger::{self, Reason};
use crate::side::Side;
use crate::words::t;

const FIGHTS: Allowance = Allowance::daily("rival", 1);

fn may_fight(me: &Caller) -> bool {
    FIGHTS.left(&me.account, me.now(), None) > 0
}

async fn meeting(tx: &mut Tx, me: &Caller, ladder: Ladder, changes: Changes) -> Outcome<Screen> {
    let (champion, build) = champion::change(tx, me, changes).await?;
    Ok(screens::meeting(me, ladder, &champion.wizard.name, build, may_fight(me)))
}

pub async fn meet(tx: &mut Tx, me: &Caller, _: MeetRival) -> Outcome {
    let ladder = store::load(tx, me.id()).await?;
    Ok(meeting(tx, me, ladder, Changes::default()).await?.post())
}

pub async fn prepare(
    tx: &mut Tx,
    me: &Caller,
    PrepareForRival { build }: PrepareForRival,
) -> Outcome {
    let ladder = store::load(tx, me.id()).await?;
    Ok(meeting(tx, me, ladder, Changes::from_button(&build, ladder.styles())?).await?.in_place())
}

pub async fn fight(tx: &mut Tx, me: &Caller, _: FightRival) -> Outcome {
    let ladder = store::load(tx, me.id()).await?;
    if !may_fight(me) {
        return Err(meeting(tx, me, ladder, Changes::default()).await?.into());
    }
    let (champion, build) = champion::change(tx, me, Changes::default()).await?;
    // This solves up to 330 duels, the first time that these builds meet.
    let study = me.slowly(format!("{ladder:?} {build}"), move || {
        let best = ladder.best_answer();
        let best_chance = best.chance_against(ladder.build);
        let review = Review {
            best,
            best_chance,
            is_the_best: build.chance_against(ladder.build) >= best_chance,
        };
        (review, ladder.after(build, true), ladder.after(build, false))
    })?;
    let (review, after_a_win, after_a_loss) = &*study;

    let seed = tx.dice.seed();
    let duel = play::fight(me, [champion.wizard, ladder.build.wizard(&ladder.name())], seed)?;
    let record = record_of(tx, &duel, [Some(me.id()), None])?.sealed(seed, false).private();
    let fight = record.id;
    FIGHTS.count(tx, me.id(), None, 1).await?;
    let credit =
        play::credit_in_full(tx, &duel, Side::First, me.id(), None, Some(champion.id)).await?;
    let credit = credit.count_if(RIVAL_BEATEN, duel.winner() == Side::First);
    Ending::won_by(Some(duel.winner())).counting([credit]).finish(tx, record).await?;
    if duel.winner() == Side::First {
        store::save(tx, me.id(), *after_a_win);
        wardrobe::win_from(tx, me.id(), ladder.word()).await?;
        ledger::earn(tx, me.id(), PRIZE, Reason("rival")).await?;
    } else {
        store::save(tx, me.id(), *after_a_loss);
    }
    Ok(screens::result(me, ladder, &duel, fight, review).in_place())
}

/// A newcomer is led to a plain duel first.
pub async fn waiting(db: &mut Reader, me: &Caller) -> Result<Option<Advice>> {
    if !may_fight(me) || StatCounts::of(db, me.id()).await?.get(DUEL) == 0 {
        return Ok(None);
    }
    let name = &store::load(db, me.id()).await?.name();
    Ok(Some((t!("rival-step", name), rivals_button())))
}
