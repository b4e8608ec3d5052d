use serde::{Deserialize, Serialize};

use super::Name;
use crate::calendar::Time;
use crate::dice::Seed;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ServerId(pub i64);

/// Everything that an answer depends on besides the database, so a request can be run again.
#[derive(Clone, Debug)]
pub struct Request {
    /// Never used twice, except by a repeat of the same request.
    pub id: i64,
    pub now: Time,
    pub seed: Seed,
    pub player: Person,
    pub place: Place,
    pub input: Input,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Person {
    pub id: PlayerId,
    pub name: Name,
    pub is_bot: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Place {
    pub server: Option<ServerId>,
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
    File(Vec<u8>),
}

impl Args {
    pub fn get(&self, option: &str) -> Option<&Value> {
        self.0.iter().find(|(name, _)| name == option).map(|(_, value)| value)
    }

    pub fn text(&self, option: &str) -> Option<&str> {
        if let Value::Text(text) = self.get(option)? { Some(text) } else { None }
    }

    pub fn number(&self, option: &str) -> Option<i64> {
        if let Value::Number(number) = self.get(option)? { Some(*number) } else { None }
    }

    pub fn switch(&self, option: &str) -> Option<bool> {
        if let Value::Switch(on) = self.get(option)? { Some(*on) } else { None }
    }

    pub fn member(&self, option: &str) -> Option<&Person> {
        if let Value::Member(person) = self.get(option)? { Some(person) } else { None }
    }

    pub fn file(&self, option: &str) -> Option<&[u8]> {
        if let Value::File(bytes) = self.get(option)? { Some(bytes) } else { None }
    }
}
