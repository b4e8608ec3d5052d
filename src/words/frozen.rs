//! Text that can be stored and read again by any later release.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::language::Language;
use super::text::{Span, Text, bold, code, own, typed};
use crate::calendar::Time;
use crate::ids::{ChannelId, PlayerId};

/// A text that is written out in every language, because its reader's language is not known yet.
/// It names no message, so it stays readable when the messages in `locales/` change.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FrozenText(BTreeMap<String, Vec<FrozenSpan>>);

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum FrozenSpan {
    Own(String),
    Code(String),
    Typed(String),
    Member(i64),
    Channel(i64),
    Time(i64),
    Bold(Box<FrozenSpan>),
}

impl FrozenText {
    pub fn new(text: &Text) -> Self {
        let mut translations = BTreeMap::new();
        for language in Language::all() {
            let mut spans = Vec::new();
            text.spell_out(language, &mut |span, is_bold| {
                spans.push(FrozenSpan::new(span, is_bold));
            });
            translations.insert(language.tag().to_owned(), spans);
        }
        Self(translations)
    }

    /// A language that was added after the text was stored gets the English text.
    pub fn in_language(&self, language: Language) -> Text {
        let spans = self.0.get(language.tag()).or(self.0.get(Language::ENGLISH.tag()));
        Text::join(spans.into_iter().flatten().map(FrozenSpan::text), "")
    }
}

impl FrozenSpan {
    fn new(span: Span<'_>, is_bold: bool) -> Self {
        let plain = match span {
            Span::Own(words) => Self::Own(words.to_owned()),
            Span::Code(words) => Self::Code(words.to_owned()),
            Span::Typed(words) => Self::Typed(words.to_owned()),
            Span::Member(id) => Self::Member(id.0),
            Span::Channel(id) => Self::Channel(id.0),
            Span::Time(time) => Self::Time(time.0),
        };
        if is_bold { Self::Bold(Box::new(plain)) } else { plain }
    }

    fn text(&self) -> Text {
        match self {
            Self::Own(words) => own(words),
            Self::Code(words) => code(words),
            Self::Typed(words) => typed(words),
            Self::Member(id) => Text::member(PlayerId(*id)),
            Self::Channel(id) => Text::channel(ChannelId(*id)),
            Self::Time(time) => Time(*time).into(),
            Self::Bold(span) => bold(span.text()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::{Name, t};

    #[test]
    fn a_stored_text_reads_the_same_in_every_language_and_keeps_typed_words_apart() {
        let text = t!("stakes-won", name = &Name::fitted("**Ann**"), coins = 12_345_i64);
        let json = serde_json::to_string(&FrozenText::new(&text)).unwrap();
        assert!(json.contains(r#"{"bold":{"typed":"**Ann**"}}"#), "{json}");
        let stored: FrozenText = serde_json::from_str(&json).unwrap();
        for language in Language::all() {
            assert_eq!(stored.in_language(language).plain(language), text.plain(language));
        }
    }
}
