//! The option `language`, which a server and a member both have.

use crate::chat::{OptKind, choice_name};
use crate::words::{Language, Text, t};

/// The choice that sets no language.
const AUTOMATIC: &str = "auto";

pub fn choices() -> OptKind {
    OptKind::Choice([AUTOMATIC].into_iter().chain(Language::all().map(Language::tag)).collect())
}

pub fn after(old: Option<Language>, chosen: Option<String>) -> Option<Language> {
    chosen.map_or(old, |tag| Language::find(&tag))
}

pub fn line(language: Option<Language>) -> Text {
    match language {
        Some(language) => t!("settings-language", language = choice_name(language.tag())),
        None => t!("settings-no-language"),
    }
}
