//! Lets a member decline or cancel a challenge in any game, which ends it without a fight.

use super::challenge::{Challenge, find};
use super::ending::call_off;
use super::making::{Cancel, Decline, solo_button};
use crate::chat::{Screen, Tone};
use crate::engine::{Caller, Outcome, Tx, refusal};
use crate::words::{Text, t};

pub async fn decline(tx: &mut Tx, me: &Caller, Decline { challenge }: Decline) -> Outcome {
    let challenge = find(tx, me, challenge).await?;
    if !challenge.is_for(me.id()) {
        return Err(refusal(t!("challenge-not-yours")));
    }
    turn_down(tx, me, &challenge, |game| t!("challenge-declined", name = me.name(), game)).await
}

pub async fn cancel(tx: &mut Tx, me: &Caller, Cancel { challenge }: Cancel) -> Outcome {
    let challenge = find(tx, me, challenge).await?;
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
    let was_refunded = call_off(tx, challenge).await?;
    let refund = t!("challenge-refund").only_if(was_refunded);
    let words = Text::join([tell(kind.word).marked(kind.emoji), refund], " ");
    Ok(Screen::untitled(Tone::NOTICE).block(words).buttons([solo_button(kind)]).in_place())
}
