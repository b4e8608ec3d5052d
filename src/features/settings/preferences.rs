//! `/preferences`.

use crate::chat::{OptKind, Screen, Tone, options};
use crate::engine::parts::help_button;
use crate::engine::{Outcome, Tx, Visit};
use crate::records::settings::Preferences;
use crate::words::{Language, Text, own, t};

/// The choice that sets no language.
const AUTOMATIC: &str = "auto";

options! {
    pub struct Changes {
        challenges: Option<bool>,
        public_profile: Option<bool>,
        language: Option<String> = languages(),
    }
}

pub fn languages() -> OptKind {
    OptKind::Choice([AUTOMATIC].into_iter().chain(Language::all().map(Language::tag)).collect())
}

pub fn language_after(old: Option<String>, chosen: Option<String>) -> Option<String> {
    chosen.or(old).filter(|tag| tag != AUTOMATIC)
}

pub fn language_line(tag: Option<String>) -> Text {
    match Language::all().find(|language| Some(language.tag()) == tag.as_deref()) {
        Some(language) => {
            t!("settings-language", language = own(t!("language-name").plain(language)))
        }
        None => t!("settings-no-language"),
    }
}

pub async fn configure(tx: &mut Tx, me: &Visit, changes: Changes) -> Outcome {
    let old = Preferences::of(tx, me.id()).await?;
    let new = Preferences {
        challenges: changes.challenges.unwrap_or(old.challenges),
        public_profile: changes.public_profile.unwrap_or(old.public_profile),
        language: language_after(old.language, changes.language),
    };
    new.save(tx, me.id());
    let lines = [
        t!("preferences-challenges", on = new.challenges),
        t!("preferences-profile", on = new.public_profile),
        language_line(new.language),
    ];
    let screen =
        Screen::new(Tone::HALL, t!("preferences-title")).lines(lines).footer(t!("settings-footer"));
    Ok(screen.buttons([help_button()]).private().post())
}
