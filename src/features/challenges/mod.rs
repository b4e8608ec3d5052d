//! The ways in which a member ends a challenge of any game without a fight.

use crate::chat::{Screen, Tone};
use crate::engine::{Feature, Outcome, Tx, Visit, refusal};
use crate::records::challenges::{self, Cancel, Decline};
use crate::side::Side;
use crate::words::{Text, t};

pub fn feature() -> Feature {
    Feature::new("challenges")
        .action(async |tx: &mut Tx, me: &Visit, Decline { challenge }| {
            turn_down(tx, me, challenge).await
        })
        .action(async |tx: &mut Tx, me: &Visit, Cancel { challenge }| {
            turn_down(tx, me, challenge).await
        })
}

async fn turn_down(tx: &mut Tx, me: &Visit, id: i64) -> Outcome {
    let challenge = challenges::find(tx, me, id).await?;
    let found = Side::holding(&challenge.players(), &me.id()).zip(challenge.kind(me.registry));
    let (side, kind) = found.ok_or_else(|| refusal(t!("challenge-not-yours")))?;
    let had_stakes = challenges::call_off(tx, &challenge).await?;
    let (name, game) = (me.name(), kind.word);
    let ending = match side {
        Side::First => t!("challenge-cancelled", name, game),
        Side::Second => t!("challenge-declined", name, game),
    };
    let refund =
        (had_stakes || kind.give_back.is_some()).then(|| t!("challenge-refund", game, had_stakes));
    let words = Text::join([ending.marked(kind.emoji), refund.into()], " ");
    Ok(Screen::untitled(Tone::NOTICE)
        .block(words)
        .buttons([challenges::solo_button(kind)])
        .in_place())
}
