//! The ways in which a challenge of any game ends without a fight.

use anyhow::Result;

use crate::books::challenges::{self, CANCEL, Challenge, DECLINE};
use crate::books::{Game, stakes};
use crate::calendar::Time;
use crate::chat::{Button, ButtonId, Screen, Tone, text};
use crate::context::{Action, Ctx, Feature, Outcome, refusal, writes};
use crate::db::Conn;
use crate::games::warriors;

pub static FEATURE: Feature = Feature {
    commands: &[],
    actions: &[Action(DECLINE, writes!(turn_down)), Action(CANCEL, writes!(turn_down))],
    suggest: None,
};

async fn turn_down(ctx: &mut Ctx<'_>, id: &ButtonId) -> Outcome {
    let challenge = challenges::find(ctx, id.thing).await?;
    let side = challenge.players().iter().position(|&player| player == ctx.me());
    let verb = [" cancels the ", " declines the "]
        [side.ok_or_else(|| refusal("This challenge is for someone else."))?];
    let had_stakes = call_off(ctx.db, ctx.now(), &challenge).await?;
    let refund = match (challenge.game, had_stakes) {
        (Game::War, true) => " The steel and the stake go back.",
        (Game::War, false) => " The steel goes back.",
        (_, true) => " All stakes and bets go back.",
        (_, false) => "",
    };
    let game = challenge.game;
    let words = text![game.emoji(), " ", &ctx.player.name, verb, game.word(), ".", refund];
    Ok(Screen::new(Tone::NOTICE, "")
        .block(words)
        .buttons([Button::run(game.emoji(), "Play solo", game.word())])
        .in_place())
}

/// Returns all that a challenge holds, and closes it. The result is whether it held coins.
pub async fn call_off(db: &mut Conn, now: Time, challenge: &Challenge) -> Result<bool> {
    let wagers = stakes::settle(db, now, challenge.id, None).await?;
    if challenge.game == Game::War {
        warriors::call_off_war(db, now.day(), challenge).await?;
    }
    challenges::close(db, challenge).await?;
    Ok(!wagers.is_empty())
}
