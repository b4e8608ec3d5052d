//! The plain data that passes between the front ends and the games.

mod button_id;
mod command;
mod controls;
mod lookup;
mod name;
pub mod picture;
mod reply;
mod request;
mod text;

pub use button_id::ButtonId;
pub use command::{Audience, Command, Opt, OptKind};
pub use controls::{Button, Menu, MenuItem, Row, Style};
pub use lookup::{find_named, fold, suggests};
pub use name::{BadName, Name, is_invisible, isolated};
pub use picture::Picture;
pub use reply::{Placement, Reply, Screen, Suggestion, Tone};
pub use request::{Args, Input, Person, Place, PlayerId, Request, ServerId, Value};
pub(crate) use text::text;
pub use text::{Span, Text, bold, code, count, own, typed};
