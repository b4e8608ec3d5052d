use super::ButtonId;

#[derive(Clone, Debug, PartialEq)]
pub enum Row {
    Buttons(Vec<Button>),
    Menu(Menu),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Plain,
    /// The obvious next step.
    Next,
    Confirm,
    Danger,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    pub id: ButtonId,
    pub emoji: &'static str,
    pub label: String,
    pub style: Style,
    pub enabled: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Menu {
    pub id: ButtonId,
    pub prompt: String,
    pub items: Vec<MenuItem>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MenuItem {
    pub label: String,
    pub value: String,
}

impl Button {
    /// The action that runs the command named by its `arg`, without options, for whoever presses.
    pub const RUN: &str = "run";

    pub fn new(emoji: &'static str, label: impl Into<String>, id: ButtonId) -> Self {
        Self { id, emoji, label: label.into(), style: Style::Plain, enabled: true }
    }

    pub fn run(emoji: &'static str, label: &str, command: &str) -> Self {
        Self::new(emoji, label, ButtonId::new(Self::RUN).arg(command))
    }

    pub fn style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    pub fn next(self) -> Self {
        self.style(Style::Next)
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }
}

impl MenuItem {
    pub fn new(label: impl Into<String>, value: impl ToString) -> Self {
        Self { label: label.into(), value: value.to_string() }
    }
}

impl Row {
    /// Each thing that can be pressed or picked, with its label.
    pub fn offers(&self) -> Vec<(&str, ButtonId)> {
        match self {
            Self::Buttons(buttons) => {
                let live = buttons.iter().filter(|button| button.enabled);
                live.map(|button| (button.label.as_str(), button.id.clone())).collect()
            }
            Self::Menu(Menu { id, items, .. }) => items
                .iter()
                .map(|item| (item.label.as_str(), id.clone().arg(&item.value)))
                .collect(),
        }
    }
}
