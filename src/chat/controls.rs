use super::action::{Action, Field, Run};
use super::button_id::ButtonId;
use crate::ids::RoleId;
use crate::words::Text;

#[derive(Clone, Debug, PartialEq)]
pub enum ControlRow {
    Buttons(Vec<Button>),
    Menu(Menu),
    /// The front end lists the server's roles. The pick arrives as a [`PickedRole`] in the id's
    /// `arg`.
    Roles {
        id: ButtonId,
        prompt: Text,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PickedRole {
    pub id: RoleId,
    /// This is true for a role that carries no permission, and that a bot could hand out.
    pub is_harmless: bool,
}

impl Field<String> for PickedRole {
    fn write(&self) -> String {
        format!("{}.{}", self.id.0, self.is_harmless)
    }

    fn read(slot: &String) -> Option<Self> {
        let (id, is_harmless) = slot.split_once('.')?;
        Some(Self { id: RoleId(id.parse().ok()?), is_harmless: is_harmless.parse().ok()? })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Plain,
    /// This style marks the obvious next step.
    Next,
    Confirm,
    Danger,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    pub id: ButtonId,
    pub emoji: &'static str,
    pub label: Text,
    pub style: Style,
    pub enabled: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Menu {
    pub id: ButtonId,
    pub prompt: Text,
    pub items: Vec<MenuItem>,
}

/// The ids of one menu's items differ only in their `arg`.
#[derive(Clone, Debug, PartialEq)]
pub struct MenuItem {
    pub label: Text,
    pub id: ButtonId,
}

impl Button {
    pub fn new(emoji: &'static str, label: Text, id: ButtonId) -> Self {
        Self { id, emoji, label, style: Style::Plain, enabled: true }
    }

    pub fn run(emoji: &'static str, label: Text, command: &str) -> Self {
        Self::new(emoji, label, Run { command: command.to_owned() }.for_anyone())
    }

    pub fn style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    pub fn next(self) -> Self {
        self.style(Style::Next)
    }

    pub fn is_highlighted(&self) -> bool {
        self.enabled && matches!(self.style, Style::Next | Style::Confirm)
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }
}

impl MenuItem {
    pub fn new(label: Text, id: ButtonId) -> Self {
        Self { label, id }
    }
}

impl ControlRow {
    pub(super) fn ids_mut(&mut self) -> Vec<&mut ButtonId> {
        match self {
            Self::Buttons(buttons) => buttons.iter_mut().map(|button| &mut button.id).collect(),
            Self::Roles { id, .. } => vec![id],
            Self::Menu(Menu { id, items, .. }) => {
                items.iter_mut().map(|item| &mut item.id).chain([id]).collect()
            }
        }
    }

    /// Returns each button that can be pressed or item that can be picked, with its label.
    pub fn offers(&self) -> Vec<(&Text, &ButtonId)> {
        match self {
            Self::Buttons(buttons) => {
                let live = buttons.iter().filter(|button| button.enabled);
                live.map(|button| (&button.label, &button.id)).collect()
            }
            Self::Roles { .. } => Vec::new(),
            Self::Menu(menu) => menu.items.iter().map(|item| (&item.label, &item.id)).collect(),
        }
    }
}
