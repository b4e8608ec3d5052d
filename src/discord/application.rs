//! The application behind the token, and its settings in the developer portal.

use std::num::NonZeroU64;

use anyhow::{Context, Result, bail};
use serenity::all::InstallationContext;

use super::api::Api;
use super::api::id_of;
use super::failure::Failure;
use crate::words::Name;

/// These are View Channel, Send Messages, Embed Links, Attach Files, Read Message History and Send
/// Messages in Threads. The bot needs them for its own posts, but not to answer commands and buttons. The
/// invite leaves out Manage Roles, which only a server that wants the champion's role has to give.
const INVITE_PERMISSIONS: u64 = 1 << 10 | 1 << 11 | 1 << 14 | 1 << 15 | 1 << 16 | 1 << 38;

#[derive(Clone)]
pub struct Application {
    pub id: NonZeroU64,
    /// This is the bot's own user, which in very old applications has another id.
    pub user: NonZeroU64,
    pub name: Name,
    /// These are the ways in which the application may be installed. There is at least one.
    pub installs: Vec<InstallationContext>,
    /// Each of these describes a setting under which the bot connects but cannot be fully used.
    pub obstacles: Vec<&'static str>,
}

impl Application {
    pub async fn fetch(api: &Api) -> Result<Self> {
        let found = api.get("/applications/@me").await.map_err(Failure::explained)?;
        let id = id_of(&found);
        let config = &found["integration_types_config"];
        let installs = match (config.get("0"), config.get("1")) {
            (_, None) => vec![InstallationContext::Guild],
            (None, Some(_)) => vec![InstallationContext::User],
            (Some(_), Some(_)) => vec![InstallationContext::Guild, InstallationContext::User],
        };

        let mut obstacles = Vec::new();
        if found["interactions_endpoint_url"].as_str().is_some_and(|url| !url.is_empty()) {
            obstacles.push(
                "Discord sends all commands to an Interactions Endpoint URL, and none to this \
                 bot; clear it on the application's General Information page",
            );
        }
        if found["bot_require_code_grant"] == true {
            obstacles.push(
                "the invite link cannot work; turn off Requires OAuth2 Code Grant on the Bot page",
            );
        }

        let default_install = &config["0"]["oauth2_install_params"]["scopes"];
        if default_install.as_array().is_some_and(|scopes| !scopes.contains(&"bot".into())) {
            obstacles.push(
                "Discord's Add App button adds the commands without the bot, which then cannot \
                 post; on the Installation page, add the scope \"bot\" under Guild Install. A \
                 server that already has the app must add it again with the invite link",
            );
        }

        let id = id.context("the API did not answer as Discord does; check DISCORD_API_URL")?;
        Ok(Self {
            id,
            user: id_of(&found["bot"]).unwrap_or(id),
            name: Name::fitted(found["name"].as_str().unwrap_or("the bot")),
            installs,
            obstacles,
        })
    }

    pub fn invite_link(&self) -> String {
        let query = format!("scope=bot+applications.commands&permissions={INVITE_PERMISSIONS}");
        format!("https://discord.com/oauth2/authorize?client_id={}&{query}", self.id)
    }

    pub fn commands_path(&self, server: Option<NonZeroU64>) -> String {
        let scope = server.map(|server| format!("/guilds/{server}")).unwrap_or_default();
        format!("/applications/{}{scope}/commands", self.id)
    }

    /// Fails if Discord says that the bot may not have commands in that server.
    pub async fn require_server(&self, api: &Api, server: NonZeroU64) -> Result<()> {
        match api.get(self.commands_path(Some(server))).await {
            Err(failure) if matches!(failure.status(), Some(403 | 404)) => bail!(
                "the bot is not in the server of DISCORD_GUILD_ID; invite it with {}",
                self.invite_link()
            ),
            _ => Ok(()),
        }
    }
}
