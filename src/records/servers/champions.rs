//! Each server's latest winner of game night, and the Discord role that follows them.
//!
//! The game only stores who should have the role. The front end then makes that true, and may do so
//! twice without harm.

use anyhow::Result;
use strum::{EnumString, IntoStaticStr, VariantNames};

use super::blocks::{MemberBlocked, MemberReset};
use crate::db::{Reader, Upsert, cells, rows, sql};
use crate::engine::Tx;
use crate::ids::{PlayerId, RoleId, ServerId};
use crate::keyword::Keyword;

static CHAMPIONS: Upsert =
    Upsert::new("champions", "server_id", "champion, due, attempts, not_before");
static ROLES: Upsert =
    Upsert::new("champions", "server_id", "role_id, due, attempts, not_before, fault");

/// Says why the role could not be moved.
#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum RoleFault {
    Forbidden,
    Gone,
    /// The role has been given permissions since it was chosen.
    Powerful,
}

impl Keyword for RoleFault {}

rows! {
    pub struct Champion {
        pub server_id: ServerId,
        pub champion: Option<PlayerId>,
        pub role_id: Option<RoleId>,
        /// This member may have that role from us. It is noted before Discord is asked.
        wearer: Option<PlayerId>,
        worn_role: Option<RoleId>,
        pub attempts: u32,
        pub fault: Option<RoleFault>,
    }
}

impl Champion {
    pub async fn of(db: &mut Reader, server: ServerId) -> Result<Option<Self>> {
        db.first(sql!("SELECT * FROM champions WHERE server_id = $1", server)).await
    }

    /// Returns who may have which role on Discord.
    pub fn worn(&self) -> Option<(PlayerId, RoleId)> {
        self.wearer.zip(self.worn_role)
    }

    /// Returns who should have which role.
    pub fn wanted(&self) -> Option<(PlayerId, RoleId)> {
        self.champion.zip(self.role_id)
    }
}

/// `champion` is `None` if one of the game's own characters has won.
pub fn set(tx: &mut Tx, server: ServerId, champion: Option<PlayerId>) {
    let now = tx.now;
    tx.put(&CHAMPIONS, cells![server, champion, now, 0_i64, 0_i64]);
}

pub fn choose_role(tx: &mut Tx, server: ServerId, role: Option<RoleId>) {
    let now = tx.now;
    tx.put(&ROLES, cells![server, role, now, 0_i64, 0_i64, None::<&str>]);
}

pub(super) async fn forget(tx: &mut Tx, player: PlayerId) -> Result<()> {
    let now = tx.now;
    let update = "UPDATE champions SET champion = NULL, attempts = 0, not_before = 0, due = $2 WHERE champion = $1";
    tx.execute(sql!(update, player, now)).await?;
    Ok(())
}

pub(super) async fn hear_block(tx: &mut Tx, blocked: &MemberBlocked) -> Result<()> {
    depose(tx, blocked.server, blocked.player).await
}

pub(super) async fn hear_reset(tx: &mut Tx, reset: &MemberReset) -> Result<()> {
    depose(tx, reset.server, reset.player).await
}

async fn depose(tx: &mut Tx, server: ServerId, player: PlayerId) -> Result<()> {
    let now = tx.now;
    let update = "UPDATE champions SET champion = NULL, attempts = 0, not_before = 0, due = $3 WHERE server_id = $1 AND champion = $2";
    tx.execute(sql!(update, server, player, now)).await?;
    Ok(())
}
