//! Members whom a server's managers have shut out. A blocked member has no membership in that
//! server, so no board or profile shows them. Only a player without a membership therefore needs to
//! be checked for a block.

use anyhow::Result;

use crate::chat::Person;
use crate::db::{Reader, sql};
use crate::engine::{Account, Tx, impl_part};
use crate::hash::sha256;
use crate::ids::{PlayerId, ServerId};
use crate::words::Name;

/// Marks a feature that a blocked member may still use.
pub struct OpenToAll(pub &'static str);

impl_part!(OpenToAll);

/// This event asks every feature to let go of a member in that server.
pub struct MemberBlocked {
    pub player: PlayerId,
    pub server: ServerId,
}

/// This event asks every feature to take a member's scores in that server away.
pub struct MemberReset {
    pub player: PlayerId,
    pub server: ServerId,
}

/// The marker outlives the player's account, so erasing an account lifts no block.
fn marker(server: ServerId, player: PlayerId) -> String {
    sha256(&format!("block:{}:{}", server.0, player.0))
}

pub async fn is_blocked(
    db: &mut Reader,
    server: Option<ServerId>,
    player: PlayerId,
) -> Result<bool> {
    let Some(server) = server else { return Ok(false) };
    let query = "SELECT server_id FROM blocks WHERE server_id = $1 AND marker = $2";
    let block = sql!(query, server, marker(server, player));
    db.exists(block).await
}

pub async fn shuts_out(
    db: &mut Reader,
    server: Option<ServerId>,
    account: &Account,
) -> Result<bool> {
    Ok(account.membership(server).is_none() && is_blocked(db, server, account.id).await?)
}

pub async fn block(tx: &mut Tx, server: ServerId, member: &Person) -> Result<()> {
    let insert = "INSERT INTO blocks (server_id, marker, player_id, name) VALUES ($1, $2, $3, $4)
        ON CONFLICT DO NOTHING";
    tx.execute(sql!(insert, server, marker(server, member.id), member.id, &member.name)).await?;
    tx.emit(MemberBlocked { player: member.id, server }).await?;

    let delete = "DELETE FROM memberships WHERE player_id = $1 AND server_id = $2";
    tx.execute(sql!(delete, member.id, server)).await?;
    let mut account = tx.find_account(member.id).await?;
    if let Some(account) = &mut account {
        account.memberships.retain(|other| other.server_id != server);
    }
    tx.remember_account(member.id, account);
    Ok(())
}

/// Returns whether the player was blocked. They are back on the boards with their next move.
pub async fn unblock(tx: &mut Tx, server: ServerId, player: PlayerId) -> Result<bool> {
    let delete = "DELETE FROM blocks WHERE server_id = $1 AND marker = $2";
    Ok(tx.execute(sql!(delete, server, marker(server, player))).await? > 0)
}

/// Returns the names of the blocked members, with `None` for each who has erased their account.
pub async fn names(db: &mut Reader, server: ServerId) -> Result<Vec<Option<Name>>> {
    db.values(sql!("SELECT name FROM blocks WHERE server_id = $1 ORDER BY name", server)).await
}

pub(super) async fn forget(tx: &mut Tx, player: PlayerId) -> Result<()> {
    let update = "UPDATE blocks SET player_id = NULL, name = NULL WHERE player_id = $1";
    tx.execute(sql!(update, player)).await?;
    Ok(())
}
