//! Leads a player from one of the day's quests to the next, by the highlighted button.

use anyhow::Result;

use crate::chat::{Button, Screen};
use crate::engine::allowances::Allowance;
use crate::engine::buttons::play_button;
use crate::engine::extensions::Rank;
use crate::engine::{Caller, Tx};
use crate::features::shared::hall::waiting_for;
use crate::ids::PlayerId;

/// This is used from the moment a quest is done until a screen has offered the next step.
const STEP_DONE: Allowance = Allowance::daily("step_done", 1);

pub async fn note_a_step(tx: &mut Tx, player: PlayerId) -> Result<()> {
    STEP_DONE.take_one(tx, player, None).await?;
    Ok(())
}

/// Returns the button for the day's coins or the next quest, as things stand after the move.
pub async fn next_step(tx: &mut Tx, me: &Caller) -> Result<Button> {
    let me = Caller { account: tx.account(me.id()).await?, ..me.clone() };
    let found = waiting_for(tx, &me, Rank::Quest, 1).await?.pop();
    Ok(found.map_or_else(play_button, |(_, button)| button))
}

/// Call this for a screen at which a game can be left. If a quest has just been finished, the next
/// step takes the highlight.
pub async fn lead_on(tx: &mut Tx, me: &Caller, screen: Screen) -> Result<Screen> {
    if STEP_DONE.used(&tx.account(me.id()).await?, me.now(), None) == 0 {
        return Ok(screen);
    }
    STEP_DONE.count(tx, me.id(), None, -1).await?;
    Ok(screen.without_button(&play_button().id).leading_to(next_step(tx, me).await?))
}
