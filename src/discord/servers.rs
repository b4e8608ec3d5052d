//! What only Discord's API can tell about a server: whether the bot is in it, and what its roles may do.

use std::collections::HashSet;
use std::time::Duration;

use serde_json::Value;

use super::api::Api;
use super::api::id_of;
use super::codes::{MISSING_ACCESS, UNKNOWN_SERVER};
use super::failure::Failure;
use crate::ids::{RoleId, ServerId};

const SERVERS_A_PAGE: usize = 200;
const BETWEEN_PAGES: Duration = Duration::from_secs(1);

/// Returns every server of which the bot is a member.
pub async fn list(api: &Api) -> Result<HashSet<ServerId>, Failure> {
    let mut servers = HashSet::new();
    let mut after = 0;
    loop {
        let page =
            api.get(format!("/users/@me/guilds?limit={SERVERS_A_PAGE}&after={after}")).await?;
        let page = page.as_array().ok_or_else(|| Failure::Silent("it sent no list".to_owned()))?;
        let ids: Vec<i64> = page.iter().filter_map(id_of).collect();
        servers.extend(ids.iter().copied().map(ServerId));
        match ids.into_iter().max() {
            Some(last) if page.len() >= SERVERS_A_PAGE && last > after => after = last,
            _ => return Ok(servers),
        }
        tokio::time::sleep(BETWEEN_PAGES).await;
    }
}

/// A server can have the bot's commands without the bot. If Discord cannot be asked, this says yes.
pub async fn has_the_bot(api: &Api, server: ServerId) -> bool {
    !fetch(api, server).await.is_err_and(|failure| is_about_membership(&failure))
}

/// Returns whether a role has any permission. serenity cannot say, because it drops the permissions
/// that are newer than itself.
pub async fn role_has_power(api: &Api, server: ServerId, role: RoleId) -> Result<bool, Failure> {
    let found = fetch(api, server).await?;
    let id = role.0.to_string();
    let roles = found["roles"].as_array().into_iter().flatten();
    Ok(roles.filter(|listed| listed["id"] == id).any(|listed| listed["permissions"] != "0"))
}

fn is_about_membership(failure: &Failure) -> bool {
    matches!(failure.code(), Some(UNKNOWN_SERVER | MISSING_ACCESS))
}

async fn fetch(api: &Api, server: ServerId) -> Result<Value, Failure> {
    api.get(format!("/guilds/{}", server.0)).await
}
