//! Turns serenity's interactions into requests.

use serenity::all::{
    Attachment, AuthorizingIntegrationOwner, AuthorizingIntegrationOwners, ChannelType,
    CommandData, CommandDataOption, CommandDataOptionValue, CommandInteraction,
    ComponentInteraction, ComponentInteractionDataKind, GuildId, Interaction, InteractionContext,
    Member, MessageFlags, Permissions, User,
};

use crate::calendar::Time;
use crate::chat::{Args, Field, Input, Person, PickedRole, Place, Request, Value, word_behind};
use crate::dice::Seed;
use crate::ids::{self, ChannelId, MessageId, PlayerId, RoleId, ServerId};
use crate::surroundings::Surroundings;
use crate::words::{Language, Name};

pub struct Incoming {
    pub request: Request,
    pub address: ReturnAddress,
    /// These files must still be fetched. Each comes with the name of its option.
    pub attachments: Vec<(String, Attachment)>,
    /// This is the name of the picture in the message that was pressed.
    pub shown_picture: Option<String>,
}

/// Holds what is needed to answer an interaction.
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

impl Source {
    /// Returns whether a reply takes the place of the pressed message. A private screen never goes over
    /// a public message.
    pub fn is_replaced_by(self, is_in_place: bool, is_private: bool) -> bool {
        matches!(self, Self::Message { is_private: was_private } if is_in_place && (was_private || !is_private))
    }
}

/// Holds what commands and presses both say about who sent them, and from where.
struct Sender<'a> {
    user: &'a User,
    locale: &'a str,
    member: Option<&'a Member>,
    server: Option<GuildId>,
    channel: u64,
    is_in_a_thread: bool,
    context: Option<InteractionContext>,
    installs: &'a AuthorizingIntegrationOwners,
    bot_permissions: Option<Permissions>,
}

/// This is a macro because serenity has the same fields in two unrelated types.
macro_rules! sender_of {
    ($event:ident, $member:expr) => {
        Sender {
            user: &$event.user,
            locale: &$event.locale,
            member: $member,
            server: $event.guild_id,
            channel: $event.channel_id.get(),
            is_in_a_thread: $event
                .channel
                .as_ref()
                .is_some_and(|channel| is_a_thread(channel.kind)),
            context: $event.context,
            installs: &$event.authorizing_integration_owners,
            bot_permissions: $event.app_permissions,
        }
    };
}

impl Incoming {
    /// The time comes from our own clock rather than from the interaction's id, so that a clock
    /// that is a few minutes off only shifts midnight.
    pub fn stamped(mut self, surroundings: &Surroundings) -> Self {
        surroundings.hear_from_discord(ids::time_of(self.request.id));
        self.request.now = surroundings.now();
        self.request.seed = surroundings.seed_for_a_request();
        self
    }
}

/// Returns a request that has yet to be [stamped](Incoming::stamped), or `None` for the kinds of
/// interaction that the bot never asks for.
pub fn read(interaction: &Interaction) -> Option<Incoming> {
    let id = interaction.id().get().cast_signed();
    let mut attachments = Vec::new();
    let (sender, (input, source)) = match interaction {
        Interaction::Command(command) => {
            (sender_of!(command, command.member.as_deref()), run(command, &mut attachments))
        }
        Interaction::Autocomplete(command) => {
            (sender_of!(command, command.member.as_deref()), typing(command))
        }
        Interaction::Component(press) => (sender_of!(press, press.member.as_ref()), pressed(press)),
        _ => return None,
    };

    let mut place = sender.place();
    if let (Interaction::Component(press), Source::Message { is_private: false }) =
        (interaction, source)
    {
        place.message = Some(MessageId(press.message.id.get().cast_signed()));
    }

    let request = Request {
        id,
        now: Time(0),
        seed: Seed::default(),
        player: person(sender.user),
        language: Language::of(sender.locale),
        place,
        input,
        missing_bot: None,
    };
    let application = interaction.application_id().get();
    let token = interaction.token().to_owned();
    Some(Incoming {
        request,
        address: ReturnAddress { interaction: id, application, token, source },
        attachments,
        shown_picture: interaction
            .as_message_component()
            .and_then(|press| picture_in(&press.message)),
    })
}

/// Discord gives the picture of an embed as an address that ends in the file's name. A message with
/// other files too counts as having none, because an edit must remove those.
fn picture_in(message: &serenity::all::Message) -> Option<String> {
    let address = &message.embeds.first()?.image.as_ref()?.url;
    let name = address.split('?').next()?.rsplit('/').next()?;
    message.attachments.iter().all(|file| file.filename == name).then(|| name.to_owned())
}

fn run(
    command: &CommandInteraction,
    attachments: &mut Vec<(String, Attachment)>,
) -> (Input, Source) {
    let (path, args) = on_a_member(&command.data).unwrap_or_else(|| {
        let (path, options) = flatten(&command.data);
        let args = args(&command.data, options, attachments);
        match crate::service::command(&path) {
            Some(command) => (path, command.in_its_own_words(args)),
            None => (path, args),
        }
    });
    let source = Source::Command { is_private: crate::service::is_private(&path) };
    (Input::Command { path, args }, source)
}

/// Returns the slash command that a right click on a member stands for.
fn on_a_member(data: &CommandData) -> Option<(String, Args)> {
    let member = data.resolved.users.get(&data.target_id?.to_user_id())?;
    let command = crate::service::commands().find(|command| {
        command.is_offered_on_members && command.name_on_members().to_string() == data.name
    })?;
    let option = command.options.first()?.name.to_owned();
    Some((command.path.to_owned(), Args(vec![(option, Value::Member(person(member)))])))
}

fn typing(command: &CommandInteraction) -> (Input, Source) {
    let typed = command.data.autocomplete().map(|focus| focus.value.to_owned()).unwrap_or_default();
    (Input::Suggest { path: flatten(&command.data).0, typed }, Source::Typing)
}

fn pressed(press: &ComponentInteraction) -> (Input, Source) {
    let picked = match &press.data.kind {
        ComponentInteractionDataKind::StringSelect { values } => values.first().cloned(),
        ComponentInteractionDataKind::RoleSelect { values } => values.first().map(|id| {
            // The role with the server's own id is @everyone.
            let is_everyone = press.guild_id.is_some_and(|server| server.get() == id.get());
            let role = press.data.resolved.roles.get(id);
            let is_harmless = !is_everyone
                && role.is_some_and(|role| role.permissions.is_empty() && !role.managed);
            PickedRole { id: RoleId(id.get().cast_signed()), is_harmless }.write()
        }),
        _ => None,
    };
    let is_private =
        press.message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
    (Input::Press { id: press.data.custom_id.clone(), picked }, Source::Message { is_private })
}

fn flatten(data: &CommandData) -> (String, &[CommandDataOption]) {
    match data.options.first() {
        Some(CommandDataOption {
            name,
            value: CommandDataOptionValue::SubCommand(options),
            ..
        }) => (format!("{} {name}", data.name), options),
        _ => {
            let path =
                word_behind(crate::service::commands().map(|command| command.path), &data.name);
            (path.unwrap_or(&data.name).to_owned(), &data.options)
        }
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
        CommandDataOptionValue::Channel(id) => {
            Some(Value::Channel(ChannelId(id.get().cast_signed())))
        }
        CommandDataOptionValue::Attachment(id) => {
            if let Some(file) = data.resolved.attachments.get(id) {
                attachments.push((option.name.clone(), file.clone()));
            }
            None
        }
        _ => None,
    };

    let mut values = Vec::new();
    for option in options {
        if let Some(value) = value_of(option) {
            values.push((option.name.clone(), value));
        }
    }
    Args(values)
}

/// Nicknames are ignored, because a nickname belongs to one server and a player's name is shown in
/// all of them.
fn person(user: &User) -> Person {
    Person {
        id: PlayerId(user.id.get().cast_signed()),
        name: Name::fitted(user.display_name()),
        username: Name::parse(&user.name).ok(),
        is_bot: user.bot,
    }
}

fn is_a_thread(kind: ChannelType) -> bool {
    matches!(kind, ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread)
}

impl Sender<'_> {
    fn place(&self) -> Place {
        let granted = self.member.and_then(|member| member.permissions).unwrap_or_default();
        let may = |permission| granted.intersects(permission | Permissions::ADMINISTRATOR);
        let is_users_own = |owner: &AuthorizingIntegrationOwner| {
            matches!(owner, AuthorizingIntegrationOwner::UserInstall(_))
        };
        let is_only_users_own =
            !self.installs.0.is_empty() && self.installs.0.iter().all(is_users_own);

        let to_send = if self.is_in_a_thread {
            Permissions::SEND_MESSAGES_IN_THREADS
        } else {
            Permissions::SEND_MESSAGES
        };
        let to_post = Permissions::VIEW_CHANNEL
            | to_send
            | Permissions::EMBED_LINKS
            | Permissions::ATTACH_FILES;
        let may_post = self.server.is_some()
            && !is_only_users_own
            && self.bot_permissions.is_some_and(|granted| granted.contains(to_post));

        Place {
            server: self.server.map(|id| ServerId(id.get().cast_signed())),
            open_channel: may_post.then_some(ChannelId(self.channel.cast_signed())),
            message: None,
            // Without Use External Apps, Discord makes all replies of a user's own app private.
            has_company: match self.server {
                Some(_) => !is_only_users_own || may(Permissions::USE_EXTERNAL_APPS),
                None => self.context == Some(InteractionContext::PrivateChannel),
            },
            player_manages_it: may(Permissions::MANAGE_GUILD),
            player_manages_roles: may(Permissions::MANAGE_ROLES),
        }
    }
}
