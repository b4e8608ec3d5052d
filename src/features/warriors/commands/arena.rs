//! In the arena, a player chooses how strong a warrior to send against a challenger. The closer the
//! win, the more the crowd pays.

use super::roster;
use crate::chat::Screen;
use crate::engine::{Caller, Outcome, Tx};
use crate::features::shared::contests::ending::Ending;
use crate::features::shared::contests::fights::ShareFight;
use crate::features::shared::progress::path;
use crate::features::shared::progress::stats::StatEvent;
use crate::features::warriors::actions::{EnterArena, Fighter};
use crate::features::warriors::kinds::record_of;
use crate::features::warriors::rules::{Battle, CLOSEST_WIN, Challenger, Warrior, prize, recruit};
use crate::features::warriors::screens::arena as screen;
use crate::features::warriors::stats::{BATTLE_WON, CLASH, CLOSE_CALL};
use crate::features::warriors::store::{self, Armory, Owned};
use crate::records::ledger::{self, Reason};

pub async fn enter(tx: &mut Tx, me: &Caller, EnterArena { step, fighter }: EnterArena) -> Outcome {
    let mut armory = roster::open(tx, me).await?;
    if armory.arena_step != step {
        return Ok(screen::with_the_challenger(screen::moved_on(), me, &armory).in_place());
    }
    let Fighter::Hireling(strength) = fighter else {
        let mine = roster::muster(tx, me, &mut armory, fighter)?.ok_or_else(screen::fell)?;
        return Ok(send(tx, me, armory, mine).await?.in_place());
    };

    roster::spend(me, &mut armory, strength)?;
    let mut hireling = recruit(strength, |_| false, &mut tx.dice);
    let result = fight(tx, me, &mut armory, &mut hireling).await?;
    let left = hireling.strength() as u32;
    armory.steel.refund(me.today(), left);
    store::save(tx, me.id(), &armory);
    let result = result.block(screen::melted_down(left));
    let screen = screen::with_the_challenger(result.notices_here(), me, &armory);
    Ok(path::lead_on(tx, me, screen).await?.in_place())
}

/// Sends a warrior from the player's roster, who keeps what is left of the weapon.
pub async fn send(
    tx: &mut Tx,
    me: &Caller,
    mut armory: Armory,
    mut mine: Owned,
) -> Outcome<Screen> {
    let result = fight(tx, me, &mut armory, &mut mine.warrior).await?;
    for owned in armory.roster.iter_mut().filter(|owned| owned.id == mine.id) {
        *owned = mine.clone();
    }
    store::save(tx, me.id(), &armory);
    store::save_after_a_fight(tx, me.id(), &mine).await?;
    let screen = screen::with_the_challenger(result.notices_here(), me, &armory);
    Ok(path::lead_on(tx, me, screen).await?)
}

/// Fights the waiting challenger, and calls the next one.
async fn fight(
    tx: &mut Tx,
    me: &Caller,
    armory: &mut Armory,
    mine: &mut Warrior,
) -> Outcome<Screen> {
    let mut challenger = std::mem::replace(&mut armory.challenger, Challenger::roll(&mut tx.dice));
    armory.arena_step = me.new_step();
    let strength = challenger.warrior.strength() as u32;
    let fought = Battle::fight(mine, &mut challenger.warrior);

    // A winner keeps exactly the strength by which he has won.
    let margin = mine.strength() as u32;
    let coins = prize(strength, margin);
    ledger::earn(tx, me.id(), coins.into(), Reason("arena")).await?;
    let event = StatEvent::by(me.id()).count(CLASH).count_if(BATTLE_WON, margin > 0);
    let event = event.count_if(CLOSE_CALL, (1..=CLOSEST_WIN).contains(&margin));
    let record = record_of(tx, &fought, [Some(me.id()), None])?;
    let share = ShareFight { fight: record.id };
    Ending::won_by(fought.verdict.winner()).counting([event]).finish(tx, record).await?;
    let result = screen::result(me, &fought, margin, coins);
    Ok(if margin > 0 { result.shareable(&share) } else { result })
}
