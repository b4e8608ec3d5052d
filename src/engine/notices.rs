//! Lines that tell a player what they have earned, such as a finished quest or a new title.
//!
//! Any code can leave a notice in the transaction, so no code has to pass notices along. The
//! service shows a notice in the reply if it can, and otherwise keeps the notice for that player's
//! next move.

use anyhow::Result;

use super::tx::{Notice, Tx};
use crate::chat::{Reply, Screen, Tone};
use crate::ids::PlayerId;
use crate::words::{FrozenText, Text};

/// Beyond this many waiting notices, a player's oldest are dropped. This many fit in one message.
const MAX_WAITING: usize = 20;

/// Puts the notices of a move into its reply. They go where a screen has asked for them with
/// [`Screen::notices_here`], or else at the end. Other players' notices are shown only on a public
/// screen that has asked, and are kept otherwise. The notices that have waited for the acting
/// player follow in a private message.
pub async fn deliver(tx: &mut Tx, actor: PlayerId, mut reply: Reply) -> Result<Reply> {
    if tx.find_account(actor).await?.is_none() {
        // The player has just erased their account.
        keep_all(tx).await?;
        return Ok(reply);
    }

    let screen = reply.screen_for_notices();
    let shows_others = screen.place_for_notices.is_some() && !screen.private;
    let mut on_the_screen = Vec::new();
    let mut in_private = take_waiting(tx, actor).await?;
    for notice in tx.take_notices() {
        let is_the_actors = notice.player == actor;
        if is_the_actors && notice.is_private {
            in_private.push(notice.text);
        } else if is_the_actors || (shows_others && !notice.is_private) {
            on_the_screen.push(notice.text);
        } else {
            keep(tx, notice).await?;
        }
    }

    screen.insert_notices(Text::lines(on_the_screen));
    if in_private.is_empty() {
        return Ok(reply);
    }
    Ok(reply.aside(Screen::untitled(Tone::HALL).lines(in_private).private()))
}

/// A job has no reply, so all its notices wait.
pub async fn keep_all(tx: &mut Tx) -> Result<()> {
    for notice in tx.take_notices() {
        keep(tx, notice).await?;
    }
    Ok(())
}

async fn keep(tx: &mut Tx, notice: Notice) -> Result<()> {
    if tx.find_account(notice.player).await?.is_none() {
        return Ok(());
    }
    tx.change_account(notice.player, |account| {
        let line =
            FrozenText::new(&notice.text, account.language.unwrap_or(account.client_language));
        // The same line many times over would only push the others out.
        account.notices.retain(|waiting| *waiting != line);
        account.notices.push(line);
        if account.notices.len() > MAX_WAITING {
            account.notices.remove(0);
        }
    })
    .await
}

async fn take_waiting(tx: &mut Tx, player: PlayerId) -> Result<Vec<Text>> {
    let waiting = tx.find_account(player).await?.map(|account| account.notices).unwrap_or_default();
    if !waiting.is_empty() {
        tx.change_account(player, |account| account.notices.clear()).await?;
    }
    Ok(waiting.iter().map(FrozenText::text).collect())
}
