//! Lets a member decline or cancel a challenge in any game, which ends it without a fight.

use crate::chat::{Screen, Tone};
use crate::engine::{Caller, Feature, Outcome, Tx, refusal};
use crate::features::shared::contests::challenges;
use crate::features::shared::contests::challenges::{Cancel, Challenge, Decline};
use crate::words::{Text, t};

pub fn feature() -> Feature {
    Feature::new("challenges").action(decline).action(cancel)
}

async fn decline(tx: &mut Tx, me: &Caller, Decline { challenge }: Decline) -> Outcome {
    let challenge = challenges::find(tx, me, challenge).await?;
    if !challenge.is_for(me.id()) {
        return Err(refusal(t!("challenge-not-yours")));
    }
    turn_down(tx, me, &challenge, |game| t!("challenge-declined", name = me.name(), game)).await
}

async fn cancel(tx: &mut Tx, me: &Caller, Cancel { challenge }: Cancel) -> Outcome {
    let challenge = challenges::find(tx, me, challenge).await?;
    if challenge.challenger != me.id() && !me.manages(challenge.server_id.or(me.server())) {
        return Err(refusal(t!("challenge-not-yours-to-cancel")));
    }
    turn_down(tx, me, &challenge, |game| t!("challenge-cancelled", name = me.name(), game)).await
}

async fn turn_down(
    tx: &mut Tx,
    me: &Caller,
    challenge: &Challenge,
    tell: impl Fn(&'static str) -> Text,
) -> Outcome {
    let kind = challenge.kind(me.registry).ok_or_else(|| refusal(t!("challenge-gone")))?;
    let was_refunded = challenges::call_off(tx, challenge).await?;
    let refund = t!("challenge-refund").only_if(was_refunded);
    let words = Text::join([tell(kind.word).marked(kind.emoji), refund], " ");
    Ok(Screen::untitled(Tone::NOTICE)
        .block(words)
        .buttons([challenges::solo_button(kind)])
        .in_place())
}
