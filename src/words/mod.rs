//! All that players read: our sentences from `locales/`, and the names that they typed.

mod figures;
mod frozen;
mod language;
mod letters;
mod lookup;
mod name;
mod numbers;
mod text;
mod vocabulary;

pub use figures::{exact_percent, number, percent};
pub use frozen::FrozenText;
pub use language::{Language, symbol};
pub use letters::{capitalized, fold, is_invisible};
pub use lookup::{find_named, suggests};
pub use name::{BadName, Name, isolated};
pub(crate) use text::t;
pub use text::{Arg, Span, Text, bold, code, own, typed, unbolded};
pub use vocabulary::{Vocabulary, as_a_pattern};

impl From<&BadName> for Text {
    fn from(flaw: &BadName) -> Self {
        match *flaw {
            BadName::Blank => t!("flaw-blank"),
            BadName::TooLong(length) => t!("flaw-too-long", length, limit = Name::MAX_CHARS),
        }
    }
}
