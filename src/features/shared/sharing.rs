//! Shows everyone something from a private screen, in a message that takes little room.

use crate::chat::{Reply, Screen};
use crate::engine::allowances::Allowance;
use crate::engine::buttons::play_button;
use crate::engine::{Caller, Outcome, Tx, refusal};
use crate::words::t;

const MOST_A_DAY: i64 = 10;
const SHARES: Allowance = Allowance::daily("shares", MOST_A_DAY).in_each_scope(1);

/// `what` tells this thing apart from the others that the member shares today.
pub async fn share(tx: &mut Tx, me: &Caller, what: &str, screen: Screen) -> Outcome<Reply> {
    if SHARES.used(&me.account, me.now(), Some(what)) > 0 {
        return Err(refusal(t!("share-done")));
    }
    if !SHARES.take_one(tx, me.id(), Some(what)).await? {
        return Err(refusal(t!("share-too-many", limit = MOST_A_DAY, when = me.end_of_today())));
    }
    let shown = Screen { rows: Vec::new(), private: false, ..screen };
    Ok(shown
        .lead(t!("share-by", name = me.name()))
        .buttons([play_button().next()])
        .for_everyone()
        .post())
}
