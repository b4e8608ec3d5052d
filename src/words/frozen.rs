//! Text that can be stored and read again by any later release.

use serde::{Deserialize, Serialize};

use super::language::Language;
use super::text::{Span, Text, bold, code, own, typed};
use crate::calendar::Time;
use crate::ids::{ChannelId, PlayerId};

/// A text that is written out in one language. It names no message, so it stays readable when the
/// messages in `locales/` change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FrozenText(Vec<FrozenSpan>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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
    pub fn new(text: &Text, language: Language) -> Self {
        let mut spans = Vec::new();
        text.spell_out(language, &mut |span, is_bold| spans.push(FrozenSpan::new(span, is_bold)));
        Self(spans)
    }

    pub fn text(&self) -> Text {
        Text::join(self.0.iter().map(FrozenSpan::text), "")
    }
}

impl FrozenSpan {
    fn new(span: Span<'_>, is_bold: bool) -> Self {
        let plain = match span {
            Span::Own(words) => Self::Own(words.to_owned()),
            Span::Code(words, _) => Self::Code(words.to_owned()),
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
