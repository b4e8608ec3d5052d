use std::borrow::Cow;
use std::fmt::{self, Display};

use super::{Name, PlayerId};
use crate::calendar::Time;

/// A `String` does not convert by itself: its maker must say whether it is [`own`] or [`typed`].
#[derive(Clone, Debug, PartialEq)]
pub enum Span {
    Own(Cow<'static, str>),
    Bold(Cow<'static, str>),
    Code(Cow<'static, str>),
    /// Somebody's words, which each front end escapes.
    Typed(String),
    /// The same, in bold.
    Name(Name),
    /// Someone whose name we do not know.
    Member(PlayerId),
    /// Shown relative to now, as in "in 15 minutes".
    Time(Time),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Text(Vec<Span>);

/// Joins literals, numbers, names and other texts.
macro_rules! text {
    ($($part:expr),* $(,)?) => { $crate::chat::Text::default()$(.and($part))* };
}
pub(crate) use text;

pub fn own(words: impl Display) -> Text {
    Span::Own(words.to_string().into()).into()
}

pub fn bold(words: impl Into<Cow<'static, str>>) -> Text {
    Span::Bold(words.into()).into()
}

pub fn code(words: impl Into<Cow<'static, str>>) -> Text {
    Span::Code(words.into()).into()
}

pub fn typed(words: impl Display) -> Text {
    Span::Typed(words.to_string()).into()
}

/// "1 coin", "2 coins".
pub fn count(number: impl Into<i64>, noun: &str) -> String {
    let number: i64 = number.into();
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

impl Text {
    pub fn and(mut self, more: impl Into<Text>) -> Self {
        self.0.append(&mut more.into().0);
        self
    }

    pub fn join(parts: impl IntoIterator<Item = Text>, separator: &'static str) -> Self {
        let mut filled = parts.into_iter().filter(|part| !part.is_empty());
        let first = filled.next().unwrap_or_default();
        filled.fold(first, |all, part| all.and(separator).and(part))
    }

    pub fn lines(lines: impl IntoIterator<Item = Text>) -> Self {
        Self::join(lines, "\n")
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn spans(&self) -> &[Span] {
        &self.0
    }
}

/// Without any markup, as for a text file.
impl Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|span| span.fmt(f))
    }
}

impl Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Own(words) | Self::Bold(words) | Self::Code(words) => f.write_str(words),
            Self::Typed(words) => f.write_str(words),
            Self::Name(name) => name.fmt(f),
            Self::Member(_) => f.write_str("another player"),
            Self::Time(time) => write!(f, "on {}", time.day()),
        }
    }
}

impl From<Span> for Text {
    fn from(span: Span) -> Self {
        Self(vec![span])
    }
}

impl From<&'static str> for Text {
    fn from(words: &'static str) -> Self {
        if words.is_empty() { Self::default() } else { Span::Own(words.into()).into() }
    }
}

impl From<&Name> for Text {
    fn from(name: &Name) -> Self {
        Span::Name(name.clone()).into()
    }
}

impl From<&Text> for Text {
    fn from(text: &Text) -> Self {
        text.clone()
    }
}

impl From<Time> for Text {
    fn from(time: Time) -> Self {
        Span::Time(time).into()
    }
}

impl From<Option<Text>> for Text {
    fn from(text: Option<Text>) -> Self {
        text.unwrap_or_default()
    }
}

macro_rules! numbers_are_text {
    ($($number:ty),*) => {$(
        impl From<$number> for Text {
            fn from(number: $number) -> Self {
                own(number)
            }
        }
    )*};
}
numbers_are_text!(u32, i64, usize);
