//! `/preferences` shows and changes a member's own settings.

use super::languages;
use crate::chat::{Screen, Tone, choice_name, options};
use crate::engine::extensions::play_button;
use crate::engine::{Caller, Outcome, Tx};
use crate::records::members::preferences::Preferences;
use crate::words::t;

options! {
    pub struct Changes {
        challenges: Option<bool>,
        public_profile: Option<bool>,
        language: Option<String> = languages::choices(),
    }
}

pub async fn configure(tx: &mut Tx, me: &Caller, changes: Changes) -> Outcome {
    let old = Preferences::of(tx, me.id()).await?;
    let new = Preferences {
        challenges: changes.challenges.unwrap_or(old.challenges),
        public_profile: changes.public_profile.unwrap_or(old.public_profile),
    };
    let language = languages::after(me.account.language, changes.language);
    tx.change_account(me.id(), |account| account.language = language).await?;
    new.save(tx, me.id());
    let lines = [
        t!("preferences-challenges", on = new.challenges),
        t!("preferences-profile", on = new.public_profile),
        match language {
            Some(language) => t!("preferences-language", language = choice_name(language.tag())),
            None => t!("preferences-no-language"),
        },
    ];
    let screen = Screen::new(Tone::HALL, t!("preferences-title"))
        .lines(lines)
        .footer(t!("preferences-footer"));
    Ok(screen.buttons([play_button()]).private().post())
}
