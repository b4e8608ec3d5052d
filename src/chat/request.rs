use crate::calendar::Time;
use crate::dice::Seed;
use crate::ids::{ChannelId, MessageId, PlayerId, ServerId};
use crate::words::{Language, Name};

/// Everything that an answer depends on besides the database, so a request can be run again.
#[derive(Clone, Debug)]
pub struct Request {
    /// Never used twice, except by a repeat of the same request.
    pub id: i64,
    pub now: Time,
    pub seed: Seed,
    pub player: Person,
    /// That of the player's Discord or terminal.
    pub language: Language,
    pub place: Place,
    pub input: Input,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Person {
    pub id: PlayerId,
    pub name: Name,
    /// For pictures, where no font may have the letters of the name.
    pub username: Option<Name>,
    pub is_bot: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Place {
    pub server: Option<ServerId>,
    /// The channel, if the bot may post there on its own.
    pub open_channel: Option<ChannelId>,
    /// The public message whose button was pressed.
    pub message: Option<MessageId>,
    /// Whether anyone else can see a public reply.
    pub has_company: bool,
    pub player_manages_it: bool,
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
    /// The members whom its options name.
    pub fn people(&self) -> impl Iterator<Item = &Person> {
        let args = if let Self::Command { args, .. } = self { &args.0[..] } else { &[] };
        args.iter().filter_map(
            |(_, value)| if let Value::Member(person) = value { Some(person) } else { None },
        )
    }
}
