//! The application behind the token, and its slash commands.

use std::num::NonZeroU64;

use anyhow::{Context, Result, anyhow};
use reqwest::Method;
use serenity::all::{
    CommandOptionType, CreateCommand, CreateCommandOption, InstallationContext, InteractionContext,
    Permissions,
};

use super::api::{Api, Failure};
use crate::chat::{Audience, Command, Opt, OptKind};
use crate::service;

pub const BAD_TOKEN: &str = "Discord does not accept DISCORD_TOKEN. Press Reset Token on the application's Bot page, and copy the new one";

pub struct Application {
    pub id: NonZeroU64,
    pub name: String,
    allows_user_installs: bool,
}

pub fn explain(failure: Failure) -> anyhow::Error {
    match failure {
        Failure::Refused { status: 401, .. } => anyhow!(BAD_TOKEN),
        Failure::Silent | Failure::Unreachable => {
            anyhow!("{failure}; check the network and DISCORD_API_URL")
        }
        Failure::Refused { .. } => failure.into(),
    }
}

impl Application {
    pub async fn fetch(api: &Api) -> Result<Self> {
        let found = api.as_bot(Method::GET, "/applications/@me", None).await.map_err(explain)?;
        let id = found["id"].as_str().and_then(|id| id.parse().ok());
        let installs = found["integration_types_config"].as_object();
        Ok(Self {
            id: id.context("the API did not answer as Discord does; check DISCORD_API_URL")?,
            name: crate::chat::Name::fitted(found["name"].as_str().unwrap_or("the bot"))
                .to_string(),
            allows_user_installs: installs.is_none_or(|installs| installs.contains_key("1")),
        })
    }

    /// Answers to interactions need no permissions.
    pub fn invite_link(&self) -> String {
        format!(
            "https://discord.com/oauth2/authorize?client_id={}&scope=bot+applications.commands&permissions=0",
            self.id
        )
    }

    /// Replaces the whole list, so doing it twice, or from two processes, does no harm.
    pub async fn register_commands(
        &self,
        api: &Api,
        only_server: Option<NonZeroU64>,
    ) -> Result<()> {
        let commands = definitions(only_server.is_none().then_some(self.allows_user_installs));
        let scope = only_server.map(|server| format!("/guilds/{server}")).unwrap_or_default();
        let path = format!("/applications/{}{scope}/commands", self.id);
        match api.as_bot(Method::PUT, &path, Some(serde_json::to_string(&commands)?)).await {
            Ok(_) => tracing::info!("registered {} commands", commands.len()),
            Err(Failure::Refused { status: 403 | 404, .. }) if only_server.is_some() => {
                anyhow::bail!(
                    "the bot is not in the server of DISCORD_GUILD_ID; invite it with the link above"
                )
            }
            Err(failure) => return Err(explain(failure).context("cannot register the commands")),
        }
        Ok(())
    }
}

/// `user_installs` is `None` for one server's commands, which take no contexts.
fn definitions(user_installs: Option<bool>) -> Vec<CreateCommand> {
    let root = |command: &Command| command.path.split(' ').next().unwrap_or(command.path);
    let commands: Vec<&Command> = service::commands().collect();
    let define = |family: &[&Command]| {
        let (first, name) = (family[0], root(family[0]));
        let definition = if first.path == name {
            CreateCommand::new(name)
                .description(first.about)
                .set_options(first.options.iter().map(option).collect())
        } else {
            CreateCommand::new(name)
                .description(service::group_about(name))
                .set_options(family.iter().copied().map(subcommand).collect())
        };
        scoped(definition, first.audience, user_installs)
    };
    commands.chunk_by(|a, b| root(a) == root(b)).map(define).collect()
}

fn scoped(
    mut definition: CreateCommand,
    audience: Audience,
    user_installs: Option<bool>,
) -> CreateCommand {
    use InteractionContext::{BotDm, Guild, PrivateChannel};
    if audience == Audience::Managers {
        definition = definition.default_member_permissions(Permissions::MANAGE_GUILD);
    }
    let (installs, contexts) = match user_installs {
        None => return definition,
        Some(_) if audience == Audience::Managers => {
            (vec![InstallationContext::Guild], vec![Guild])
        }
        Some(false) => (vec![InstallationContext::Guild], vec![Guild, BotDm]),
        Some(true) => (
            vec![InstallationContext::Guild, InstallationContext::User],
            vec![Guild, BotDm, PrivateChannel],
        ),
    };
    definition.integration_types(installs).contexts(contexts)
}

fn subcommand(command: &Command) -> CreateCommandOption {
    let name = command.path.rsplit(' ').next().unwrap_or(command.path);
    CreateCommandOption::new(CommandOptionType::SubCommand, name, command.about)
        .set_sub_options(command.options.iter().map(option))
}

fn option(option: &Opt) -> CreateCommandOption {
    let of =
        |kind| CreateCommandOption::new(kind, option.name, option.about).required(option.required);
    let text = |max_chars: usize| {
        of(CommandOptionType::String).max_length(u16::try_from(max_chars).unwrap_or(u16::MAX))
    };
    match option.kind {
        OptKind::Text { max_chars } => text(max_chars),
        OptKind::Lookup => text(OptKind::MAX_LOOKUP_CHARS).set_autocomplete(true),
        OptKind::Choice(choices) => {
            choices.iter().fold(of(CommandOptionType::String), |option, &choice| {
                option.add_string_choice(choice, choice)
            })
        }
        OptKind::Number { min, max } => of(CommandOptionType::Integer)
            .min_int_value(min.unsigned_abs())
            .max_int_value(max.unsigned_abs()),
        OptKind::Switch => of(CommandOptionType::Boolean),
        OptKind::Member => of(CommandOptionType::User),
        OptKind::File => of(CommandOptionType::Attachment),
    }
}
