//! `/settings` and `/preferences` share this code for their `language` option.

use crate::chat::{OptKind, choice_name};
use crate::words::{Language, Text, t};

/// This choice clears the language setting.
const AUTOMATIC: &str = "auto";

pub fn choices() -> OptKind {
    OptKind::Choice([AUTOMATIC].into_iter().chain(Language::all().map(Language::tag)).collect())
}

/// Returns the language setting after a command. If nothing was chosen, the old setting stays.
pub fn after(old: Option<Language>, chosen: Option<String>) -> Option<Language> {
    match chosen {
        Some(tag) => Language::find(&tag),
        None => old,
    }
}

pub fn line(language: Option<Language>) -> Text {
    match language {
        Some(language) => t!("settings-language", language = choice_name(language.tag())),
        None => t!("settings-no-language"),
    }
}
