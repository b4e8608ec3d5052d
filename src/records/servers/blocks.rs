//! Who is shut out. A server's managers *block* a member there, and the host *bans* a player or a
//! server everywhere.
//!
//! A player has no membership where they are shut out, so no board or profile shows them. Only a
//! player without a membership therefore needs to be checked.

use anyhow::Result;

use crate::chat::Person;
use crate::db::{Db, Reader, rows, sql};
use crate::engine::{Account, Tx, Venue, impl_extension};
use crate::hash::sha256;
use crate::ids::{PlayerId, ServerId};
use crate::words::Name;

/// A ban of a player is stored as a block in this server, which does not exist.
const EVERYWHERE: ServerId = ServerId(0);
const INSERT: &str = "INSERT INTO blocks (server_id, marker, player_id, name)
    VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING";

/// The kinds of being shut out, from the mildest to the strictest.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Barrier {
    Block,
    PlayerBan,
    ServerBan,
}

/// Marks a feature that stays open in spite of this barrier and of any milder one.
pub struct OpenDespite {
    pub feature: &'static str,
    pub barrier: Barrier,
}

impl_extension!(OpenDespite);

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

rows! {
    /// A block or a ban, as it is stored. A server's ban has no marker.
    #[derive(Clone)]
    pub struct ShutOut {
        server_id: ServerId,
        marker: Option<String>,
        player_id: Option<PlayerId>,
        name: Option<Name>,
    }
}

impl ShutOut {
    pub fn is_the_same_as(&self, other: &Self) -> bool {
        (self.server_id, &self.marker) == (other.server_id, &other.marker)
    }
}

/// Returns every block and ban in a database of any release.
pub async fn all(db: &Db) -> Result<Vec<ShutOut>> {
    let servers = "SELECT id AS server_id, NULL AS marker, NULL AS player_id, NULL AS name
        FROM banned_servers";
    let tables = db.table_names().await?;
    let mut all = Vec::new();
    for (table, query) in [("blocks", "SELECT * FROM blocks"), ("banned_servers", servers)] {
        if tables.iter().any(|name| name == table) {
            all.extend(db.reader().await?.all::<ShutOut>(sql!(query)).await?);
        }
    }
    Ok(all)
}

/// Shuts people and servers out of an older copy of the game as well.
pub async fn repeat(tx: &mut Tx, missed: &[ShutOut]) -> Result<()> {
    for &ShutOut { server_id, ref marker, player_id, ref name } in missed {
        let Some(marker) = marker else {
            ban_server(tx, server_id).await?;
            continue;
        };
        tx.execute(sql!(INSERT, server_id, &**marker, player_id, name.as_ref())).await?;
        match player_id {
            Some(player) if server_id == EVERYWHERE => remove_everywhere(tx, player).await?,
            Some(player) => remove_member(tx, server_id, player).await?,
            None => {}
        }
    }
    Ok(())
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
    Ok(stored_barrier(db, server, player).await?.is_some())
}

pub async fn barrier(
    db: &mut Reader,
    server: Option<ServerId>,
    account: &Account,
) -> Result<Option<Barrier>> {
    match account.membership(server) {
        Some(membership) => Ok(membership.is_the_server_banned.then_some(Barrier::ServerBan)),
        None => stored_barrier(db, server, account.id).await,
    }
}

async fn stored_barrier(
    db: &mut Reader,
    server: Option<ServerId>,
    player: PlayerId,
) -> Result<Option<Barrier>> {
    let server = server.unwrap_or(EVERYWHERE);
    let query = "SELECT 'block' AS kind FROM blocks WHERE server_id = $1 AND marker = $2
        UNION ALL SELECT 'player' FROM blocks WHERE server_id = 0 AND marker = $3
        UNION ALL SELECT 'server' FROM banned_servers WHERE id = $1";
    let markers = [server, EVERYWHERE].map(|place| marker(place, player));
    let kinds: Vec<String> = db.values(sql!(query, server, &*markers[0], &*markers[1])).await?;
    let barriers =
        [("server", Barrier::ServerBan), ("player", Barrier::PlayerBan), ("block", Barrier::Block)];
    let found = barriers.into_iter().find(|(word, _)| kinds.iter().any(|kind| kind == word));
    Ok(found.map(|(_, barrier)| barrier))
}

pub async fn block(tx: &mut Tx, server: ServerId, member: &Person) -> Result<()> {
    store(tx, server, member.id, Some(&member.name)).await?;
    remove_member(tx, server, member.id).await
}

/// Returns whether the ban is new.
pub async fn ban_player(tx: &mut Tx, player: PlayerId) -> Result<bool> {
    remove_everywhere(tx, player).await?;
    store(tx, EVERYWHERE, player, None).await
}

/// Returns whether there was a ban.
pub async fn unban_player(tx: &mut Tx, player: PlayerId) -> Result<bool> {
    unblock(tx, EVERYWHERE, player).await
}

/// Returns whether the ban is new. The server's open games still end, so that all bets are settled.
pub async fn ban_server(tx: &mut Tx, server: ServerId) -> Result<bool> {
    let insert = "INSERT INTO banned_servers (id) VALUES ($1) ON CONFLICT DO NOTHING";
    Ok(tx.execute(sql!(insert, server)).await? > 0)
}

/// Returns whether there was a ban.
pub async fn unban_server(tx: &mut Tx, server: ServerId) -> Result<bool> {
    Ok(tx.execute(sql!("DELETE FROM banned_servers WHERE id = $1", server)).await? > 0)
}

pub async fn is_banned(db: &mut Reader, server: ServerId) -> Result<bool> {
    db.exists(sql!("SELECT id FROM banned_servers WHERE id = $1", server)).await
}

async fn store(
    tx: &mut Tx,
    server: ServerId,
    player: PlayerId,
    name: Option<&Name>,
) -> Result<bool> {
    Ok(tx.execute(sql!(INSERT, server, marker(server, player), player, name)).await? > 0)
}

async fn remove_everywhere(tx: &mut Tx, player: PlayerId) -> Result<()> {
    let memberships = tx.find_account(player).await?.map(|account| account.memberships);
    for membership in memberships.unwrap_or_default() {
        // The fights that this settles count for the server in which they began.
        tx.move_to(Venue { server_id: Some(membership.server_id), ..Venue::default() }).await?;
        remove_member(tx, membership.server_id, player).await?;
    }
    // The player may also have challenged somebody outside any server.
    tx.move_to(Venue::default()).await?;
    tx.emit(MemberBlocked { player, server: EVERYWHERE }).await
}

async fn remove_member(tx: &mut Tx, server: ServerId, player: PlayerId) -> Result<()> {
    tx.emit(MemberBlocked { player, server }).await?;

    let delete = "DELETE FROM memberships WHERE player_id = $1 AND server_id = $2";
    tx.execute(sql!(delete, player, server)).await?;
    let mut account = tx.find_account(player).await?;
    if let Some(account) = &mut account {
        account.memberships.retain(|other| other.server_id != server);
    }
    tx.remember_account(player, account);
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
