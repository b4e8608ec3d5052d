//! From serenity's interactions to requests.

use serenity::all::{
    Attachment, AuthorizingIntegrationOwner, AuthorizingIntegrationOwners, CommandData,
    CommandDataOption, CommandDataOptionValue, ComponentInteractionDataKind, GuildId, Interaction,
    InteractionContext, Member, MessageFlags, Permissions, User,
};

use crate::calendar::Time;
use crate::chat::{Args, Input, Name, Person, Place, PlayerId, Request, ServerId, Value};
use crate::dice::Seed;

pub struct Incoming {
    pub request: Request,
    pub address: ReturnAddress,
    /// Files that must still be fetched, by option.
    pub attachments: Vec<(String, Attachment)>,
}

/// The way back to whoever sent an interaction.
pub struct ReturnAddress {
    pub interaction: i64,
    pub application: u64,
    pub token: String,
    pub source: Source,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Command { is_private: bool },
    Message { is_private: bool },
    Typing,
}

/// `None` for the kinds that we never ask for.
pub fn read(interaction: Interaction) -> Option<Incoming> {
    let is_typing = matches!(interaction, Interaction::Autocomplete(_));
    let (interaction_id, application) =
        (interaction.id().get().cast_signed(), interaction.application_id().get());
    let mut attachments = Vec::new();
    let (token, player, place, input, source) = match interaction {
        Interaction::Command(command) | Interaction::Autocomplete(command) => {
            let (path, options) = flatten(&command.data);
            let (input, source) = if is_typing {
                let typed = command
                    .data
                    .autocomplete()
                    .map(|focus| focus.value.to_owned())
                    .unwrap_or_default();
                (Input::Suggest { path, typed }, Source::Typing)
            } else {
                let source = Source::Command { is_private: crate::service::is_private(&path) };
                (
                    Input::Command { path, args: args(&command.data, options, &mut attachments) },
                    source,
                )
            };
            let place = place(
                command.guild_id,
                command.member.as_deref(),
                command.context,
                &command.authorizing_integration_owners,
            );
            (command.token, person(&command.user), place, input, source)
        }
        Interaction::Component(press) => {
            let place = place(
                press.guild_id,
                press.member.as_ref(),
                press.context,
                &press.authorizing_integration_owners,
            );
            let picked = match press.data.kind {
                ComponentInteractionDataKind::StringSelect { values } => values.into_iter().next(),
                _ => None,
            };
            let is_private =
                press.message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
            (
                press.token,
                person(&press.user),
                place,
                Input::Press { id: press.data.custom_id, picked },
                Source::Message { is_private },
            )
        }
        _ => return None,
    };
    // Our own clock, not the id's: one that is minutes off then only shifts midnight.
    let request = Request {
        id: interaction_id,
        now: Time::now(),
        seed: Seed::from_os(),
        player,
        place,
        input,
    };
    Some(Incoming {
        request,
        address: ReturnAddress { interaction: interaction_id, application, token, source },
        attachments,
    })
}

fn flatten(data: &CommandData) -> (String, &[CommandDataOption]) {
    match data.options.first() {
        Some(CommandDataOption {
            name,
            value: CommandDataOptionValue::SubCommand(options),
            ..
        }) => (format!("{} {name}", data.name), options),
        _ => (data.name.clone(), &data.options),
    }
}

fn args(
    data: &CommandData,
    options: &[CommandDataOption],
    attachments: &mut Vec<(String, Attachment)>,
) -> Args {
    let mut value_of = |option: &CommandDataOption| match &option.value {
        CommandDataOptionValue::String(text) => Some(Value::Text(text.clone())),
        CommandDataOptionValue::Integer(number) => Some(Value::Number(*number)),
        CommandDataOptionValue::Boolean(on) => Some(Value::Switch(*on)),
        CommandDataOptionValue::User(id) => {
            data.resolved.users.get(id).map(|user| Value::Member(person(user)))
        }
        CommandDataOptionValue::Attachment(id) => {
            attachments.extend(
                data.resolved.attachments.get(id).map(|file| (option.name.clone(), file.clone())),
            );
            None
        }
        _ => None,
    };
    Args(
        options
            .iter()
            .filter_map(|option| Some((option.name.clone(), value_of(option)?)))
            .collect(),
    )
}

/// A nickname belongs to one server, while a player's name follows them to all.
fn person(user: &User) -> Person {
    Person {
        id: PlayerId(user.id.get().cast_signed()),
        name: Name::fitted(user.display_name()),
        is_bot: user.bot,
    }
}

fn place(
    server: Option<GuildId>,
    member: Option<&Member>,
    context: Option<InteractionContext>,
    installs: &AuthorizingIntegrationOwners,
) -> Place {
    let may = |permission| {
        member
            .and_then(|member| member.permissions)
            .is_some_and(|granted| granted.intersects(permission | Permissions::ADMINISTRATOR))
    };
    let is_users_own = |owner: &AuthorizingIntegrationOwner| {
        matches!(owner, AuthorizingIntegrationOwner::UserInstall(_))
    };
    let is_only_users_own = !installs.0.is_empty() && installs.0.iter().all(is_users_own);
    Place {
        server: server.map(|id| ServerId(id.get().cast_signed())),
        // Without that permission, Discord makes all replies of a user's own app private.
        has_company: match server {
            Some(_) => !is_only_users_own || may(Permissions::USE_EXTERNAL_APPS),
            None => context == Some(InteractionContext::PrivateChannel),
        },
        player_manages_it: may(Permissions::MANAGE_GUILD),
    }
}
