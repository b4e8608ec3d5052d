//! The languages that the game speaks.

use std::borrow::Cow;

use fluent_bundle::FluentArgs;

use super::vocabulary::{self, Vocabulary};

/// A language, identified by the name of its folder, such as `en` or `pt-BR`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(&'static str);

impl Default for Language {
    fn default() -> Self {
        Self::ENGLISH
    }
}

impl Language {
    pub const ENGLISH: Self = Self("en");

    pub fn all() -> impl Iterator<Item = Self> {
        vocabulary::languages().map(Self)
    }

    /// Finds the language of a locale such as `es-419` or `de_AT.UTF-8`. The locale's own region is
    /// preferred, but any region will do.
    pub fn find(locale: &str) -> Option<Self> {
        fn parts(locale: &str) -> impl Iterator<Item = &str> {
            locale.split(['-', '_', '.', '@'])
        }
        let likeness = |language: &Self| {
            let pairs = parts(language.0).zip(parts(locale));
            pairs.take_while(|(ours, theirs)| ours.eq_ignore_ascii_case(theirs)).count()
        };
        Self::all()
            .filter(|language| likeness(language) > 0)
            .max_by_key(|language| (likeness(language), std::cmp::Reverse(language.0.len())))
    }

    /// An unknown locale gets English.
    pub fn of(locale: &str) -> Self {
        Self::find(locale).unwrap_or_default()
    }

    pub fn tag(self) -> &'static str {
        self.0
    }

    /// Translates one word of a command, or an option's name, to how it is typed in this language.
    pub fn word(self, word: &str) -> Cow<'_, str> {
        self.format(&format!("word-{word}"), None).unwrap_or(word.into())
    }

    /// Translates code such as `/duel opponent:` to how it is typed in this language.
    pub fn code(self, code: &str) -> String {
        let is_a_gap = |character: char| " /:[]".contains(character);
        let translate = |piece: &str| {
            let word = piece.trim_end_matches(is_a_gap);
            self.word(word).into_owned() + &piece[word.len()..]
        };
        code.split_inclusive(is_a_gap).map(translate).collect()
    }

    /// Translates a name that the game has given. A name without a translation stays in English.
    pub(super) fn name(self, english: &str) -> Cow<'_, str> {
        if self == Self::ENGLISH || Vocabulary::current().is_a_hosts_name(english) {
            return english.into();
        }
        let translate = |words: &str| {
            let key = words.replace(|character: char| !character.is_alphanumeric(), "-");
            self.format(&format!("name-{key}"), None)
        };
        if let Some(whole) = translate(english) {
            return whole;
        }
        // In a name like "Ulf the Late", only the epithet has a translation.
        let halves = english.split_once(' ');
        match halves.and_then(|(first, epithet)| Some((first, translate(epithet)?))) {
            Some((first, epithet)) => format!("{first} {epithet}").into(),
            None => english.into(),
        }
    }

    /// `key` is `message` or `message.attribute`. A missing translation falls back to English.
    pub(super) fn format(
        self,
        key: &str,
        args: Option<&FluentArgs<'_>>,
    ) -> Option<Cow<'static, str>> {
        let vocabulary = Vocabulary::current();
        [self, Self::ENGLISH].into_iter().find_map(|Self(tag)| vocabulary.format(tag, key, args))
    }
}

/// Returns an emoji or the name of a drawing from a world's `symbols.ftl`.
pub fn symbol(key: &str) -> &'static str {
    match Language::ENGLISH.format(key, None) {
        Some(Cow::Borrowed(symbol)) => symbol,
        _ => "",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_locale_gets_its_language_and_an_unknown_one_english() {
        for (locale, tag) in [
            ("es-ES", "es"),
            ("es-419", "es-419"),
            ("pt-BR", "pt-BR"),
            ("pt_PT.UTF-8", "pt-BR"),
            ("de_AT.UTF-8@euro", "de"),
            ("FR", "fr"),
            ("en-GB", "en"),
            ("ja", "en"),
            ("den", "en"),
            ("C.UTF-8", "en"),
            ("", "en"),
        ] {
            assert_eq!(Language::of(locale).tag(), tag, "{locale}");
        }
    }

    #[test]
    fn code_is_shown_as_it_is_typed_in_that_language() {
        let german = Language::of("de");
        assert_eq!(german.code("/duel [opponent] anyone:true"), "/duell [gegner] offen:true");
        assert_eq!(german.code("Zap 2, Fizzle 0"), "Zap 2, Fizzle 0");
    }
}
