//! Moves the champion's role from one member to the next. Every step can be repeated without harm.

use anyhow::Result;
use reqwest::Method;
use serde_json::json;

use super::api::Call;
use super::bot::Bot;
use super::codes::{UNKNOWN_MEMBER, UNKNOWN_ROLE};
use super::failure::Failure;
use super::servers;
use crate::ids::{PlayerId, RoleId, ServerId};
use crate::records::servers::champions::{Champion, RoleFault};

const MOVES_A_ROUND: usize = 3;

/// Returns whether there was anything to do.
pub async fn move_some(bot: &Bot) -> Result<bool> {
    let roles = &bot.service.roles;
    let due = roles.take(bot.surroundings.now(), MOVES_A_ROUND).await?;
    let attempt = async |champion: &Champion| match move_role(bot, champion).await {
        Ok(fault) => roles.finish(champion, fault).await,
        Err(error) => {
            let failure = error.downcast::<Failure>()?;
            let server = champion.server_id.0;
            tracing::warn!("the champion's role of server {server} will be moved later: {failure}");
            roles.put_off(champion, failure.told_to_wait(), bot.surroundings.now()).await
        }
    };
    futures_util::future::try_join_all(due.iter().map(attempt)).await?;
    Ok(!due.is_empty())
}

/// This ends in a [`Failure`] only if another attempt may go better.
async fn move_role(bot: &Bot, champion: &Champion) -> Result<Option<RoleFault>> {
    let server = champion.server_id;
    let mut fault = None;
    if let Some(worn) = champion.worn().filter(|&worn| Some(worn) != champion.wanted()) {
        fault = match change(bot, Method::DELETE, server, worn).await {
            Err(failure) if matches!(failure.code(), Some(UNKNOWN_MEMBER | UNKNOWN_ROLE)) => None,
            outcome => fault_of(outcome)?,
        };
        // The wearer is remembered, so that the role can be taken from them at the next change.
        if fault.is_some() && champion.role_id == Some(worn.1) {
            return Ok(fault);
        }
        bot.service.roles.note_wearer(champion, None).await?;
    }
    let Some(wanted) = champion.wanted() else { return Ok(fault) };
    // Somebody may have given the role permissions since it was chosen.
    match servers::role_has_power(&bot.api, server, wanted.1).await {
        Ok(false) => {}
        Err(failure) if failure.is_passing() => return Err(failure.into()),
        _ => return Ok(Some(RoleFault::Powerful)),
    }
    bot.service.roles.note_wearer(champion, Some(wanted)).await?;
    Ok(fault_of(change(bot, Method::PUT, server, wanted).await)?.or(fault))
}

/// A member who has left the server may come back, so that is worth another attempt too.
fn fault_of(outcome: Result<(), Failure>) -> Result<Option<RoleFault>, Failure> {
    let Err(failure) = outcome else { return Ok(None) };
    match failure.code() {
        code if failure.is_passing() || code == Some(UNKNOWN_MEMBER) => Err(failure),
        Some(UNKNOWN_ROLE) => Ok(Some(RoleFault::Gone)),
        _ => Ok(Some(RoleFault::Forbidden)),
    }
}

async fn change(
    bot: &Bot,
    method: Method,
    server: ServerId,
    (member, role): (PlayerId, RoleId),
) -> Result<(), Failure> {
    let path = format!("/guilds/{}/members/{}/roles/{}", server.0, member.0, role.0);
    // A PUT without any body may be refused for its missing length.
    bot.api.once_as_bot(&Call::new(method, path).json(&json!({}))).await.map(drop)
}
