//! The messages of every language, with one world's names in them. The shared sentences are the Fluent
//! files in `locales/`, and each world adds its own from `worlds/`.

use std::borrow::Cow;
use std::collections::HashSet;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use include_dir::{Dir, File, include_dir};

use super::numbers;

static LOCALES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/locales");
static WORLDS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/worlds");

/// Registering the commands needs a few messages of every language. They have their own file, so
/// that the other messages, which take two megabytes, load only when somebody uses the language.
const COMMANDS_FILE: &str = "commands.ftl";
/// The commands need the terms in these files too.
const TERM_FILES: [&str; 2] = ["terms.ftl", "grammar.ftl"];
/// A world's emojis and drawings are the same in every language.
const SYMBOLS_FILE: &str = "symbols.ftl";

/// In a message, what stands between two of these noncharacters was typed by the host.
pub(super) const TYPED_MARK: char = '\u{fdd9}';

static INSTALLED: OnceLock<Vocabulary> = OnceLock::new();
static CLASSIC: LazyLock<Vocabulary> = LazyLock::new(|| Vocabulary::built_in("classic"));

#[cfg(test)]
thread_local! {
    static IN_THIS_TEST: std::cell::Cell<Option<&'static Vocabulary>> = const { std::cell::Cell::new(None) };
}

pub struct Vocabulary {
    catalogs: Vec<Catalog>,
    /// The host has given these names, so they are never translated.
    hosts_names: HashSet<String>,
}

/// The messages of one language.
struct Catalog {
    language: &'static str,
    /// A later file overrides an earlier one.
    files: Vec<&'static File<'static>>,
    /// This Fluent source is made from a host's words, and overrides all the files.
    hosts_words: String,
    commands: OnceLock<Bundle>,
    rest: OnceLock<Bundle>,
}

type Bundle = FluentBundle<FluentResource>;

/// Lists the folders of `locales/`.
pub(super) fn languages() -> impl Iterator<Item = &'static str> {
    static TAGS: LazyLock<Vec<&str>> =
        LazyLock::new(|| LOCALES.dirs().filter_map(|folder| folder.path().to_str()).collect());
    TAGS.iter().copied()
}

/// Writes a host's words as a Fluent pattern, in which no character has a special meaning.
pub fn as_a_pattern(words: &str) -> String {
    let is_a_mark = |character: char| matches!(character, '\u{fdd0}'..='\u{fdef}');
    let escaped = words.replace(is_a_mark, "").replace('\\', "\\\\").replace('"', "\\\"");
    format!("{{ \"{TYPED_MARK}{escaped}{TYPED_MARK}\" }}")
}

impl Vocabulary {
    /// `world` is a folder of `worlds/`.
    pub fn built_in(world: &str) -> Self {
        let catalogs = languages().map(|language| Catalog::of(world, language)).collect();
        Self { catalogs, hosts_names: HashSet::new() }
    }

    /// `source` returns the Fluent source for the language with that tag.
    pub fn with_a_hosts(mut self, source: impl Fn(&str) -> String, names: HashSet<String>) -> Self {
        for catalog in &mut self.catalogs {
            catalog.hosts_words = source(catalog.language);
        }
        Self { hosts_names: names, ..self }
    }

    /// Chooses the words for the rest of the process's life.
    pub fn install(self) {
        INSTALLED.set(self).ok();
    }

    #[cfg(test)]
    pub fn use_in_this_test(self) {
        IN_THIS_TEST.set(Some(Box::leak(Box::new(self))));
    }

    #[cfg(test)]
    pub fn languages_loaded_in_full() -> Vec<&'static str> {
        let loaded = Self::current().catalogs.iter().filter(|catalog| catalog.rest.get().is_some());
        loaded.map(|catalog| catalog.language).collect()
    }

    pub(super) fn current() -> &'static Self {
        #[cfg(test)]
        if let Some(vocabulary) = IN_THIS_TEST.get() {
            return vocabulary;
        }
        INSTALLED.get().unwrap_or_else(|| &CLASSIC)
    }

    pub(super) fn is_a_hosts_name(&self, name: &str) -> bool {
        self.hosts_names.contains(name)
    }

    /// `key` is `message` or `message.attribute`.
    pub(super) fn format(
        &self,
        language: &str,
        key: &str,
        args: Option<&FluentArgs<'_>>,
    ) -> Option<Cow<'_, str>> {
        let (name, attribute) = match key.split_once('.') {
            Some((name, attribute)) => (name, Some(attribute)),
            None => (key, None),
        };
        let catalog = self.catalogs.iter().find(|catalog| catalog.language == language)?;
        let bundle = catalog.bundle_with(name);
        let message = bundle.get_message(name)?;
        let pattern = match attribute {
            Some(attribute) => message.get_attribute(attribute)?.value(),
            None => message.value()?,
        };
        Some(bundle.format_pattern(pattern, args, &mut Vec::new()))
    }
}

impl Catalog {
    /// A regional folder, such as `es-419`, holds only what differs from its language's folder.
    fn of(world: &str, language: &'static str) -> Self {
        let base = language.split_once('-').map(|(base, _)| base);
        let mut files: Vec<&File<'_>> = Vec::new();
        for tag in base.into_iter().chain([language]) {
            let folders = [LOCALES.get_dir(tag), WORLDS.get_dir(format!("{world}/locales/{tag}"))];
            files.extend(folders.into_iter().flatten().flat_map(Dir::files));
        }
        files.extend(WORLDS.get_file(format!("{world}/{SYMBOLS_FILE}")));
        let (commands, rest) = (OnceLock::new(), OnceLock::new());
        Self { language, files, hosts_words: String::new(), commands, rest }
    }

    fn bundle_with(&self, message: &str) -> &Bundle {
        let commands = self.commands.get_or_init(|| {
            self.load(|file| {
                file.ends_with(COMMANDS_FILE) || TERM_FILES.iter().any(|name| file.ends_with(name))
            })
        });
        // A word that is not a command's has no translation, which must not load all the rest.
        if commands.has_message(message) || message.starts_with("word-") {
            return commands;
        }
        self.rest.get_or_init(|| self.load(|file| !file.ends_with(COMMANDS_FILE)))
    }

    fn load(&self, is_wanted: impl Fn(&std::path::Path) -> bool) -> Bundle {
        let mut bundle = Bundle::new_concurrent(self.language.parse().into_iter().collect());
        // Names are isolated where they are drawn, and only if they need it.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| numbers::marked(value)));
        let files = self.files.iter().filter(|file| is_wanted(file.path()));
        for source in files.filter_map(|file| file.contents_utf8()).chain([&*self.hosts_words]) {
            let resource = FluentResource::try_new(source.to_owned());
            // A file with a syntax error still gives the messages that could be read.
            let resource = resource.unwrap_or_else(|(readable, _)| readable);
            bundle.add_resource_overriding(resource);
        }
        bundle
    }
}
