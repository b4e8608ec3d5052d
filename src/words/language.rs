//! The Fluent files under `locales/`, a folder for each language.

use std::borrow::Cow;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use include_dir::{Dir, File, include_dir};

use super::numbers;

static LOCALES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/locales");

/// Registering the commands needs a few messages of every language. They have their own file, so
/// that the other messages, which take a megabyte, load only when somebody uses the language.
const COMMANDS_FILE: &str = "commands.ftl";

static CATALOGS: LazyLock<Vec<Catalog>> =
    LazyLock::new(|| LOCALES.dirs().filter_map(Catalog::of).collect());

/// The messages of one language.
struct Catalog {
    language: Language,
    /// A regional folder, such as `es-419`, holds only what differs from its language's folder. The
    /// language's folder comes first here, so that the regional one overrides it.
    folders: Vec<&'static Dir<'static>>,
    commands: OnceLock<Bundle>,
    rest: OnceLock<Bundle>,
}

type Bundle = FluentBundle<FluentResource>;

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
        CATALOGS.iter().map(|catalog| catalog.language)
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
        if self == Self::ENGLISH {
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
        let (name, attribute) = match key.split_once('.') {
            Some((name, attribute)) => (name, Some(attribute)),
            None => (key, None),
        };
        [self, Self::ENGLISH].into_iter().find_map(|language| {
            let catalog = CATALOGS.iter().find(|catalog| catalog.language == language)?;
            let bundle = catalog.bundle_with(name);
            let message = bundle.get_message(name)?;
            let pattern = match attribute {
                Some(attribute) => message.get_attribute(attribute)?.value(),
                None => message.value()?,
            };
            Some(bundle.format_pattern(pattern, args, &mut Vec::new()))
        })
    }
}

impl Catalog {
    fn of(folder: &'static Dir<'static>) -> Option<Self> {
        let language = Language(folder.path().to_str()?);
        let base = language.0.split_once('-').and_then(|(base, _)| LOCALES.get_dir(base));
        let folders = base.into_iter().chain([folder]).collect();
        Some(Self { language, folders, commands: OnceLock::new(), rest: OnceLock::new() })
    }

    fn files(&self) -> impl Iterator<Item = &'static File<'static>> {
        self.folders.iter().flat_map(|folder| folder.files())
    }

    fn bundle_with(&self, message: &str) -> &Bundle {
        let is_for_commands = |file: &&File<'_>| file.path().ends_with(COMMANDS_FILE);
        let commands =
            self.commands.get_or_init(|| self.load(self.files().filter(is_for_commands)));
        if commands.has_message(message) {
            return commands;
        }
        self.rest.get_or_init(|| self.load(self.files().filter(|file| !is_for_commands(file))))
    }

    fn load(&self, files: impl Iterator<Item = &'static File<'static>>) -> Bundle {
        let mut bundle = Bundle::new_concurrent(self.language.tag().parse().into_iter().collect());
        // Names are isolated where they are drawn, and only if they need it.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| numbers::marked(value)));
        for source in files.filter_map(File::contents_utf8) {
            let resource = FluentResource::try_new(source.to_owned());
            // A file with a syntax error still gives the messages that could be read.
            let resource = resource.unwrap_or_else(|(readable, _)| readable);
            bundle.add_resource_overriding(resource);
        }
        bundle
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
        assert_eq!(german.code("Stupefy 2, Lumos 0"), "Stupefy 2, Lumos 0");
    }
}
