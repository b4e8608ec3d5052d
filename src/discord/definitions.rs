//! The slash commands, in the form that Discord registers.

use serde_json::{Value, json};
use serenity::all::{
    ChannelType, CommandOptionType, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext, Permissions,
};

use crate::chat::{Audience, Command, Opt, OptKind};
use crate::service;

/// `user_installs` is `None` for one server's commands, which take no contexts.
pub fn definitions(user_installs: Option<bool>) -> Vec<Value> {
    let commands: Vec<&Command> = service::commands().collect();
    let define = |family: &[&Command]| {
        let first = family[0];
        let options = if first.path == first.root() {
            options(first)
        } else {
            family.iter().copied().map(subcommand).collect()
        };
        let definition = CreateCommand::new(first.root())
            .description(first.about_root().to_string())
            .set_options(options);
        json!(scoped(definition, first.audience, user_installs))
    };
    commands.chunk_by(|a, b| a.root() == b.root()).map(define).collect()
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
    CreateCommandOption::new(CommandOptionType::SubCommand, name, command.about().to_string())
        .set_sub_options(options(command))
}

fn options(command: &Command) -> Vec<CreateCommandOption> {
    command.options.iter().map(|one| option(command, one)).collect()
}

fn option(command: &Command, option: &Opt) -> CreateCommandOption {
    let of = |kind| {
        CreateCommandOption::new(kind, option.name, command.about_option(option).to_string())
            .required(option.required)
    };
    let text = |max_chars: usize| {
        of(CommandOptionType::String).max_length(u16::try_from(max_chars).unwrap_or(u16::MAX))
    };
    match option.kind {
        OptKind::Text { max_chars } => text(max_chars),
        OptKind::Lookup => text(OptKind::MAX_LOOKUP_CHARS).set_autocomplete(true),
        OptKind::Choice(ref choices) => {
            choices.iter().fold(of(CommandOptionType::String), |option, &choice| {
                option.add_string_choice(choice, choice)
            })
        }
        OptKind::Number { min, max } => of(CommandOptionType::Integer)
            .min_int_value(min.unsigned_abs())
            .max_int_value(max.unsigned_abs()),
        OptKind::Switch => of(CommandOptionType::Boolean),
        OptKind::Member => of(CommandOptionType::User),
        OptKind::Channel => {
            of(CommandOptionType::Channel).channel_types(vec![ChannelType::Text, ChannelType::News])
        }
        OptKind::File => of(CommandOptionType::Attachment),
    }
}
