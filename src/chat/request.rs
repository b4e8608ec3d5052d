use crate::calendar::Time;
use crate::dice::Seed;
use crate::ids::{ChannelId, MessageId, PlayerId, ServerId};
use crate::words::{Language, Name};

/// Everything that an answer depends on besides the database, so a request can be run again.
#[derive(Clone, Debug)]
pub struct Request {
    /// An id is never used twice, except by a repeat of the same request.
    pub id: i64,
    pub now: Time,
    pub seed: Seed,
    pub player: Person,
    /// This is the language of the player's Discord client or terminal.
    pub language: Language,
    pub place: Place,
    pub input: Input,
    /// This is set for a manager whose server has the bot's commands, but not the bot itself. It is
    /// the link that invites the bot.
    pub missing_bot: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Person {
    pub id: PlayerId,
    pub name: Name,
    /// A picture shows the username if no font has the letters of the name.
    pub username: Option<Name>,
    pub is_bot: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Place {
    pub server: Option<ServerId>,
    /// The channel is given only if the bot may post there on its own.
    pub open_channel: Option<ChannelId>,
    /// This is the public message whose button was pressed.
    pub message: Option<MessageId>,
    /// This is true if anyone else can see a public reply.
    pub has_company: bool,
    pub player_manages_it: bool,
    pub player_manages_roles: bool,
}

#[derive(Clone, Debug)]
pub enum Input {
    Command { path: String, args: Args },
    Press { id: String, picked: Option<String> },
    Suggest { path: String, typed: String },
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Args(pub Vec<(String, Value)>);

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Text(String),
    Number(i64),
    Switch(bool),
    Member(Person),
    Channel(ChannelId),
    File(Vec<u8>),
}

impl Args {
    pub fn get(&self, option: &str) -> Option<&Value> {
        self.0.iter().find(|(name, _)| name == option).map(|(_, value)| value)
    }
}

impl Input {
    /// Returns the members that a command's options name.
    pub fn people(&self) -> impl Iterator<Item = &Person> {
        let args = if let Self::Command { args, .. } = self { &args.0[..] } else { &[] };
        args.iter().filter_map(|(_, value)| match value {
            Value::Member(person) => Some(person),
            _ => None,
        })
    }
}

impl Request {
    /// Returns the id of the server, or else of the player. Requests with one home share their part of
    /// the bot.
    pub fn home(&self) -> i64 {
        self.place.server.map_or(self.player.id.0, |server| server.0)
    }
}
