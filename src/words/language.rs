//! The Fluent files under `locales/`, a folder for each language.

use std::borrow::Cow;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use include_dir::{Dir, include_dir};

static LOCALES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/locales");

type Bundle = FluentBundle<FluentResource>;

/// A folder's name, such as `en` or `pt-BR`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(&'static str);

impl Language {
    pub const ENGLISH: Self = Self("en");

    pub fn all() -> impl Iterator<Item = Self> {
        LOCALES.dirs().filter_map(|folder| folder.path().to_str().map(Self))
    }

    pub fn tag(self) -> &'static str {
        self.0
    }

    /// `key` is `message` or `message.attribute`. What a language lacks is said in English.
    pub(super) fn format(
        self,
        key: &str,
        args: Option<&FluentArgs<'_>>,
    ) -> Option<Cow<'static, str>> {
        let (name, attribute) =
            key.split_once('.').map_or((key, None), |(name, rest)| (name, Some(rest)));
        [self, Self::ENGLISH].into_iter().filter_map(Self::bundle).find_map(|bundle| {
            let message = bundle.get_message(name)?;
            let pattern = match attribute {
                Some(attribute) => message.get_attribute(attribute)?.value(),
                None => message.value()?,
            };
            Some(bundle.format_pattern(pattern, args, &mut Vec::new()))
        })
    }

    /// A language takes memory only once it is spoken.
    fn bundle(self) -> Option<&'static Bundle> {
        static BUNDLES: OnceLock<Vec<(Language, OnceLock<Bundle>)>> = OnceLock::new();
        let bundles = BUNDLES
            .get_or_init(|| Self::all().map(|language| (language, OnceLock::new())).collect());
        let (_, bundle) = bundles.iter().find(|(language, _)| *language == self)?;
        Some(bundle.get_or_init(|| self.load()))
    }

    fn load(self) -> Bundle {
        let mut bundle = Bundle::new_concurrent(self.tag().parse().into_iter().collect());
        // Names are isolated where they are drawn, and only if they need it.
        bundle.set_use_isolating(false);
        let files = LOCALES.get_dir(self.0).into_iter().flat_map(Dir::files);
        for source in files.filter_map(|file| file.contents_utf8()) {
            let resource = FluentResource::try_new(source.to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
        }
        bundle
    }
}
