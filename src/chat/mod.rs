//! The plain data that passes between the front ends and the features.

mod action;
mod button_id;
mod command;
mod controls;
mod languages;
mod options;
mod reply;
mod request;

pub(crate) use action::actions;
pub use action::{Action, Field, Forward, Run};
pub use button_id::ButtonId;
pub use command::{Audience, Command, Opt, OptKind, choice_name, word_behind};
pub use controls::{Button, ControlRow, Menu, MenuItem, PickedRole, Style};
pub use languages::Languages;
pub(crate) use options::options;
pub use options::{Lookup, OptionValue, Options, Upload};
pub use reply::{
    Cast, MAX_MENU_ITEMS, Placement, Reply, Screen, Subject, Suggestion, Suspense, Tone,
};
pub use request::{Args, Input, Person, Place, Request, Value};
