//! The Fluent files under `locales/`, a folder for each language.

use std::borrow::Cow;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use include_dir::{Dir, include_dir};

use super::numbers;

static LOCALES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/locales");

/// A language takes a megabyte, and only once it is spoken. The little that registering the commands
/// needs of every language is therefore a bundle of its own, the second.
static BUNDLES: LazyLock<Vec<(Language, [OnceLock<Bundle>; 2])>> = LazyLock::new(|| {
    let tags = LOCALES.dirs().filter_map(|folder| folder.path().to_str());
    tags.map(|tag| (Language(tag), Default::default())).collect()
});

type Bundle = FluentBundle<FluentResource>;

/// A folder's name, such as `en` or `pt-BR`.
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
        BUNDLES.iter().map(|(language, _)| *language)
    }

    /// The language of a locale such as `es-419` or `de_AT.UTF-8`: of its region, or else of any.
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

    /// One word of a command, or an option's name, as it is typed in this language.
    pub fn word(self, word: &str) -> Cow<'_, str> {
        self.format(&format!("word-{word}"), None).unwrap_or(word.into())
    }

    /// Code such as `/duel opponent:`, as it is typed in this language.
    pub fn code(self, code: &str) -> String {
        let is_a_gap = |character: char| " /:[]".contains(character);
        let translate = |piece: &str| {
            let word = piece.trim_end_matches(is_a_gap);
            self.word(word).into_owned() + &piece[word.len()..]
        };
        code.split_inclusive(is_a_gap).map(translate).collect()
    }

    /// What this language calls something that the game has named, if it has a name for it.
    pub(super) fn name(self, english: &str) -> Cow<'_, str> {
        if self == Self::ENGLISH {
            return english.into();
        }
        let key = english.replace(|character: char| !character.is_alphanumeric(), "-");
        self.format(&format!("name-{key}"), None).unwrap_or(english.into())
    }

    /// `key` is `message` or `message.attribute`. What a language lacks is said in English.
    pub(super) fn format(
        self,
        key: &str,
        args: Option<&FluentArgs<'_>>,
    ) -> Option<Cow<'static, str>> {
        let (name, attribute) =
            key.split_once('.').map_or((key, None), |(name, rest)| (name, Some(rest)));
        [self, Self::ENGLISH].into_iter().find_map(|language| {
            let bundle = language.bundle(is_registered(key))?;
            let message = bundle.get_message(name)?;
            let pattern = match attribute {
                Some(attribute) => message.get_attribute(attribute)?.value(),
                None => message.value()?,
            };
            Some(bundle.format_pattern(pattern, args, &mut Vec::new()))
        })
    }

    fn bundle(self, is_registered: bool) -> Option<&'static Bundle> {
        let (_, bundles) = BUNDLES.iter().find(|(language, _)| *language == self)?;
        Some(bundles[usize::from(is_registered)].get_or_init(|| self.load(is_registered)))
    }

    fn load(self, is_registered: bool) -> Bundle {
        let mut bundle = Bundle::new_concurrent(self.tag().parse().into_iter().collect());
        // Names are isolated where they are drawn, and only if they need it.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| numbers::marked(value)));
        let files = LOCALES.get_dir(self.0).into_iter().flat_map(Dir::files);
        for source in files.filter_map(|file| file.contents_utf8()) {
            let resource = FluentResource::try_new(messages_of(source, is_registered));
            bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
        }
        bundle
    }
}

pub fn is_registered(key: &str) -> bool {
    ["command-", "word-", "choice-", "language-name"].iter().any(|start| key.starts_with(start))
}

/// Those of a file that are registered with Discord, or all the others.
fn messages_of(source: &str, registered: bool) -> String {
    let mut is_wanted = false;
    let wanted = |line: &&str| {
        if line.starts_with(|first: char| first.is_ascii_alphabetic() || first == '-') {
            is_wanted = is_registered(line) == registered;
        }
        is_wanted
    };
    source.split_inclusive('\n').filter(wanted).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_locale_gets_its_language_and_an_unknown_one_english() {
        for (locale, tag) in [
            ("es-ES", "es"),
            ("es-419", "es"),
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
        assert_eq!(german.code("Stupefy 2, Lumos 0"), "Stupefy 2, Lumos 0");
    }
}
