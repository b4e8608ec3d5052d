use std::borrow::Cow;
use std::collections::{HashMap, HashSet};
use std::fmt;

use icu_properties::CodePointMapData;
use icu_properties::props::BidiClass;
use serde::{Deserialize, Deserializer, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::language::Language;
use super::letters::{draws_nothing, fold, is_invisible};

/// A name that someone typed: 1 to 32 characters in any script, with nothing in it that could
/// disturb the text around it.
#[derive(Clone, Debug, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Name {
    text: String,
    /// This is true if the game gave the name. It is not stored, so whoever loads a name sets it
    /// again.
    #[serde(skip)]
    is_ours: bool,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadName {
    #[error("needs at least one visible character")]
    Blank,
    #[error("has {0} characters, and the limit is {max}", max = Name::MAX_CHARS)]
    TooLong(usize),
}

impl Name {
    pub const MAX_CHARS: usize = 32;

    pub fn parse(typed: &str) -> Result<Self, BadName> {
        let name = clean(typed);
        if name.chars().all(|c| draws_nothing(c) || is_combining_mark(c)) {
            return Err(BadName::Blank);
        }
        let length = name.chars().count();
        if length > Self::MAX_CHARS {
            return Err(BadName::TooLong(length));
        }
        Ok(Self { text: name, is_ours: false })
    }

    /// Cleans and shortens a name that cannot be refused, such as ours or a Discord account's.
    pub fn fitted(text: &str) -> Self {
        let short: String = clean(text).chars().take(Self::MAX_CHARS).collect();
        Self::parse(&short).unwrap_or_else(|_| Self::stored("Nameless"))
    }

    /// Takes a stored name unchecked. It was accepted once, so it stays valid under stricter rules.
    pub fn stored(text: &str) -> Self {
        Self { text: text.to_owned(), is_ours: false }
    }

    /// Says whether the game gave this name. If so, the name is translated for each reader.
    pub fn ours_if(self, is_ours: bool) -> Self {
        Self { is_ours, ..self }
    }

    pub fn is_ours(&self) -> bool {
        self.is_ours
    }

    pub fn ours(text: &str) -> Self {
        Self::stored(text).ours_if(true)
    }

    /// Returns the name that is shown for a player who has erased their account.
    pub fn departed() -> Self {
        Self::ours("Someone who left")
    }

    /// Reads a name that the game gave. Use this with `#[serde(deserialize_with)]`.
    pub fn read_ours<'de, D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        Ok(Self::deserialize(json)?.ours_if(true))
    }

    pub fn shown_in(&self, language: Language) -> Cow<'_, str> {
        if self.is_ours { language.name(&self.text) } else { self.as_str().into() }
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    pub fn is(&self, typed: &str) -> bool {
        self.text.to_lowercase() == clean(typed).to_lowercase()
    }

    /// Returns whether a reader could take one name for the other.
    pub fn looks_like(&self, other: &str) -> bool {
        fold(&self.text) == fold(other)
    }

    /// Returns a member's name, made different from the names that are taken. If the name is taken,
    /// the member's username or else a number is added.
    pub fn apart(&self, username: Option<&Self>, taken: impl Fn(&str) -> bool) -> Self {
        match username {
            Some(username) if taken(&self.text) => self.with_username(username).unused(taken),
            _ => self.unused(taken),
        }
    }

    /// Returns names that can stand side by side. Each name comes with the username of its member,
    /// which is added to all those that look alike.
    pub fn told_apart(people: &[(&Self, Option<&Self>)]) -> Vec<Self> {
        let mut namesakes: HashMap<String, usize> = HashMap::new();
        for (name, _) in people {
            *namesakes.entry(fold(&name.text)).or_default() += 1;
        }
        let mut taken: HashSet<String> = HashSet::new();
        let mut names: Vec<Self> = Vec::new();
        for &(name, username) in people {
            let own = match username {
                Some(username) if namesakes[&fold(&name.text)] > 1 => name.with_username(username),
                _ => name.clone(),
            };
            let own = own.unused(|text| taken.contains(&fold(text)));
            taken.insert(fold(&own.text));
            names.push(own);
        }
        names
    }

    pub fn pair_apart(people: [(&Self, Option<&Self>); 2]) -> [Self; 2] {
        let names = Self::told_apart(&people);
        std::array::from_fn(|place| names[place].clone())
    }

    fn with_username(&self, username: &Self) -> Self {
        if self.looks_like(&username.text) {
            return self.clone();
        }
        let stem: String = self.text.chars().take(Self::MAX_CHARS / 3).collect();
        Self::fitted(&format!("{stem} ({username})"))
    }

    /// Returns this name if it is free, or else the first free name of `Name II`, `Name III`…
    pub fn unused(&self, taken: impl Fn(&str) -> bool) -> Self {
        let stem: String = self.text.chars().take(Self::MAX_CHARS - 8).collect();
        // The numbers are Roman, because a digit after a name looks like a strength.
        let units = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];
        let tens = ["", "X", "XX", "XXX", "XL", "L", "LX"];
        let numbered = (2..70).map(|number| {
            Self::fitted(&format!("{stem} {}{}", tens[number / 10], units[number % 10]))
        });
        let mut candidates = std::iter::once(self.clone()).chain(numbered);
        candidates.find(|name| !taken(&name.text)).unwrap_or_else(|| self.clone())
    }
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

fn clean(typed: &str) -> String {
    if typed.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return typed.trim().to_owned();
    }
    let spaced = typed.chars().map(|c| if c.is_whitespace() { ' ' } else { c });
    let kept: String = spaced.filter(|&c| !is_invisible(c)).nfc().collect();
    kept.trim().to_owned()
}

/// Keeps the direction of right-to-left words from spreading to the text beside them.
pub fn isolated(words: &str) -> Cow<'_, str> {
    let runs_leftward = |character: char| {
        let class = CodePointMapData::<BidiClass>::new().get(character);
        matches!(class, BidiClass::RightToLeft | BidiClass::ArabicLetter | BidiClass::ArabicNumber)
    };
    if words.is_ascii() || !words.chars().any(runs_leftward) {
        return words.into();
    }
    format!("\u{2068}{words}\u{2069}").into()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn names_are_trimmed_and_lose_control_characters() {
        assert_eq!(Name::parse("  \u{202e}Har\u{7}ry\n").unwrap().as_str(), "Harry");
        assert_eq!(Name::parse("🧙‍♀️ 小智").unwrap().as_str(), "🧙‍♀️ 小智");
    }

    #[test]
    fn names_have_1_to_32_characters() {
        for blank in [" \u{200d}\u{3164}", "\u{34f}", "\u{180e}", "\u{17b4}\u{2800}", "\u{301}"] {
            assert_eq!(Name::parse(blank), Err(BadName::Blank));
        }
        assert!(Name::parse(&"智".repeat(32)).is_ok());
        assert_eq!(Name::parse(&"x".repeat(33)), Err(BadName::TooLong(33)));
    }

    #[test]
    fn case_and_composition_do_not_tell_names_apart() {
        assert!(Name::fitted("Zoë").is(" ZOE\u{308}"));
    }

    proptest! {
        #![proptest_config(crate::testing::seeded())]

        #[test]
        fn a_name_parses_to_itself(typed in "(?s).{0,40}") {
            let name = Name::fitted(&typed);
            prop_assert_eq!(Name::parse(name.as_str()), Ok(name));
        }
    }
}
