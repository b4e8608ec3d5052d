//! Moves the champion's role from one member to the next.

use std::time::Duration;

use anyhow::Result;
use reqwest::Method;
use serde_json::json;

use super::api::Call;
use super::bot::Bot;
use super::failure::Failure;
use super::servers;
use crate::ids::{PlayerId, RoleId, ServerId};
use crate::records::servers::champions::{Champion, RoleFault};

/// A move takes up to three calls, and they share Discord's limit with the posts.
const MOVES_A_ROUND: usize = 5;
const RETRY_AFTER: Duration = Duration::from_mins(5);

const UNKNOWN_MEMBER: i64 = 10_007;
const UNKNOWN_ROLE: i64 = 10_011;

type Worn = Option<(PlayerId, RoleId)>;

/// Returns whether there was anything to do.
pub async fn move_some(bot: &Bot) -> Result<bool> {
    let db = &bot.service.db;
    let now = bot.surroundings.now();
    let due = Champion::due(&mut db.reader().await?, now, MOVES_A_ROUND).await?;
    let attempt = async |champion: &Champion| {
        let later = now.plus(RETRY_AFTER);
        if !db.transaction(async |db| champion.claim(db, later).await).await? {
            return Ok(());
        }
        match move_role(bot, champion).await {
            Ok((worn, fault)) => {
                db.transaction(async |db| champion.settle(db, later, worn, fault).await).await
            }
            Err(failure) => {
                tracing::warn!(
                    "the champion's role of server {} will be moved later: {failure}",
                    champion.server_id.0
                );
                Ok(())
            }
        }
    };
    futures_util::future::try_join_all(due.iter().map(attempt)).await?;
    Ok(!due.is_empty())
}

/// Returns who has the role afterwards. It fails only if another attempt may go better.
async fn move_role(bot: &Bot, champion: &Champion) -> Result<(Worn, Option<RoleFault>), Failure> {
    if champion.worn() == champion.wanted() {
        return Ok((champion.worn(), None));
    }
    let mut fault = None;
    if let Some(worn) = champion.worn() {
        fault = change(bot, Method::DELETE, champion.server_id, worn)
            .await?
            .filter(|&fault| fault != RoleFault::Gone);
        // The wearer is remembered, so that the role can be taken from them at the next change.
        if fault.is_some() && champion.role_id == Some(worn.1) {
            return Ok((Some(worn), fault));
        }
    }
    let Some(wanted) = champion.wanted() else { return Ok((None, fault)) };
    if has_power(bot, champion.server_id, wanted.1).await? {
        return Ok((None, Some(RoleFault::Powerful)));
    }
    Ok(match change(bot, Method::PUT, champion.server_id, wanted).await? {
        None => (Some(wanted), fault),
        failed => (None, failed),
    })
}

/// Somebody may have given the role permissions since it was chosen.
async fn has_power(bot: &Bot, server: ServerId, role: RoleId) -> Result<bool, Failure> {
    match servers::role_has_power(&bot.api, server, role).await {
        Err(failure) if !failure.is_passing() => Ok(true),
        answer => answer,
    }
}

async fn change(
    bot: &Bot,
    method: Method,
    server: ServerId,
    (member, role): (PlayerId, RoleId),
) -> Result<Option<RoleFault>, Failure> {
    // A PUT without any body may be refused for its missing length.
    let call =
        Call::new(method, format!("/guilds/{}/members/{}/roles/{}", server.0, member.0, role.0))
            .json(&json!({}));
    match bot.api.once_as_bot(&call).await {
        Ok(_) => Ok(None),
        Err(failure) if failure.is_passing() => Err(failure),
        Err(failure) => Ok(match failure.code() {
            Some(UNKNOWN_MEMBER) => None,
            Some(UNKNOWN_ROLE) => Some(RoleFault::Gone),
            _ => Some(RoleFault::Forbidden),
        }),
    }
}
