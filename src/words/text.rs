//! Text that is not yet in any language, and in which what a user typed stays apart from our words.

use std::borrow::Cow;
use std::fmt::{self, Display};

use fluent_bundle::{FluentArgs, FluentValue};

use super::language::Language;
use super::letters::starts_like_a_mark;
use super::name::{Name, isolated};
use super::numbers;
use super::vocabulary::TYPED_MARK;
use crate::calendar::{Day, Time};
use crate::ids::{ChannelId, PlayerId};
use crate::keyword::Keyword;

/// Fluent never sees a text argument, only one of these noncharacters in its place.
const STAND_INS: [&str; 8] = [
    "\u{fdd0}", "\u{fdd1}", "\u{fdd2}", "\u{fdd3}", "\u{fdd4}", "\u{fdd5}", "\u{fdd6}", "\u{fdd7}",
];

/// Text that can be written out in any language. A `String` does not convert to `Text` by itself,
/// because the caller must say whether it is [`own`] or [`typed`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Text(Vec<Piece>);

#[derive(Clone, Debug, PartialEq)]
enum Piece {
    Message(Cow<'static, str>, Vec<(&'static str, Arg)>),
    Own(Cow<'static, str>),
    Code(String),
    Typed(String),
    Name(Name),
    Bold(Text),
    Always(Language, Text),
    CommandsIn(Language, Text),
    Member(PlayerId),
    Channel(ChannelId),
    Time(Time),
}

/// An argument of a message. Numbers and words can select among its variants.
#[derive(Clone, Debug, PartialEq)]
pub enum Arg {
    Number(i64),
    Word(&'static str),
    Text(Text),
}

/// A stretch of text in one language, for a front end to escape and draw.
#[derive(Clone, Copy)]
pub enum Span<'a> {
    Own(&'a str),
    /// Code that names commands and options in English, with the language in which to show them.
    Code(&'a str, Language),
    /// Words that a user typed.
    Typed(&'a str),
    /// Someone whose name only the front end may know.
    Member(PlayerId),
    Channel(ChannelId),
    /// A time that is shown relative to now, as in "in 15 minutes".
    Time(Time),
}

/// Makes a message from `locales/`, as in `t!("duel-round", number, odds = text)`.
macro_rules! t {
    ($key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::words::Text::message(
            $key,
            vec![$((
                stringify!($name),
                $crate::words::Arg::from($crate::words::t!(@ $name $($value)?)),
            )),*],
        )
    };
    (@ $name:ident) => { $name };
    (@ $name:ident $value:expr) => { $value };
}
pub(crate) use t;

/// Marks our own symbols and figures, which are the same in every language.
pub fn own(symbols: impl Display) -> Text {
    Text(vec![Piece::Own(symbols.to_string().into())])
}

pub fn bold(text: impl Into<Text>) -> Text {
    Text(vec![Piece::Bold(text.into())])
}

pub fn code(words: impl Into<String>) -> Text {
    Text(vec![Piece::Code(words.into())])
}

/// Marks words that a user typed. A [`Name`] converts to typed words in bold.
pub fn typed(words: impl Display) -> Text {
    Text(vec![Piece::Typed(words.to_string())])
}

/// Shows a name without bold, so that it does not stand out in its sentence.
pub fn unbolded(name: &Name) -> Text {
    Text(vec![Piece::Name(name.clone())])
}

impl Text {
    /// Use this only for a key that is built at run time. All other keys go through [`t`], where a
    /// test can see them.
    pub fn message(key: impl Into<Cow<'static, str>>, args: Vec<(&'static str, Arg)>) -> Self {
        Self(vec![Piece::Message(key.into(), args)])
    }

    /// Returns a message that only some worlds have, or else an empty text.
    pub fn of_the_world(key: String) -> Self {
        let is_there = Language::ENGLISH.format(&key, None).is_some_and(|words| !words.is_empty());
        Self::message(key, Vec::new()).only_if(is_there)
    }

    pub fn member(id: PlayerId) -> Self {
        Self(vec![Piece::Member(id)])
    }

    pub fn channel(id: ChannelId) -> Self {
        Self(vec![Piece::Channel(id)])
    }

    /// Leaves out the parts that are empty.
    pub fn join(parts: impl IntoIterator<Item = Text>, separator: &'static str) -> Self {
        let parts = parts.into_iter().filter(|part| !part.is_empty());
        let expected_parts = parts.size_hint().1.unwrap_or_default().min(16);
        let mut all = Vec::with_capacity(3 * expected_parts);
        for mut part in parts {
            if !all.is_empty() {
                all.push(Piece::Own(separator.into()));
            }
            all.append(&mut part.0);
        }
        Self(all)
    }

    pub fn lines(lines: impl IntoIterator<Item = Text>) -> Self {
        Self::join(lines, "\n")
    }

    /// Puts an emoji before the text, unless `emoji` is empty.
    pub fn marked(mut self, emoji: &'static str) -> Self {
        if !emoji.is_empty() {
            self.0.splice(..0, [Piece::Own(emoji.into()), Piece::Own(" ".into())]);
        }
        self
    }

    /// Fixes the text's language, whoever reads it.
    pub fn always_in(self, language: Language) -> Self {
        Self(vec![Piece::Always(language, self)])
    }

    /// Names commands and options in that language, whatever the language of the words around them.
    pub fn with_commands_in(self, language: Language) -> Self {
        if self.is_empty() { self } else { Self(vec![Piece::CommandsIn(language, self)]) }
    }

    /// Returns the text, or an empty one if the condition is false. An empty text leaves no gap.
    pub fn only_if(self, is_shown: bool) -> Self {
        if is_shown { self } else { Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Calls `out` with each span in turn, and with whether that span is bold.
    pub fn spell_out(&self, language: Language, out: &mut impl FnMut(Span<'_>, bool)) {
        self.spell(language, false, out);
    }

    /// Writes the text without markup, as a label or a file needs it.
    pub fn plain(&self, language: Language) -> String {
        self.unmarked(language, |typed| typed.into())
    }

    /// Works like [`Self::plain`], but keeps a right-to-left name from reordering the words beside
    /// it on a screen.
    pub fn label(&self, language: Language) -> String {
        self.unmarked(language, isolated)
    }

    fn unmarked(&self, language: Language, typed: fn(&str) -> Cow<'_, str>) -> String {
        let mut plain = String::with_capacity(64);
        self.spell_out(language, &mut |span, _| match span {
            Span::Own(words) => plain += words,
            Span::Typed(words) => plain += &typed(words),
            Span::Code(words, typed_in) => plain += &typed_in.code(words),
            Span::Member(_) => plain += &t!("another-player").plain(language),
            Span::Channel(_) => plain += &t!("this-channel").plain(language),
            Span::Time(time) => plain += &t!("on-day", day = time.utc_day()).plain(language),
        });
        plain
    }

    fn spell(&self, language: Language, is_bold: bool, out: &mut dyn FnMut(Span<'_>, bool)) {
        for part in &self.0 {
            match part {
                Piece::Message(key, args) => spell_message(key, args, language, is_bold, out),
                Piece::Own(words) => out(Span::Own(words), is_bold),
                Piece::Code(words) => out(Span::Code(words, language), is_bold),
                Piece::Typed(words) => out(Span::Typed(words), is_bold),
                Piece::Name(name) if starts_like_a_mark(name.as_str()) => {
                    t!("quoted", words = typed(name)).spell(language, is_bold, out);
                }
                Piece::Name(name) => out(Span::Typed(&name.shown_in(language)), is_bold),
                Piece::Always(language, text) => text.spell(*language, is_bold, out),
                Piece::CommandsIn(client, text) => {
                    text.spell(language, is_bold, &mut |span, is_bold| match span {
                        Span::Code(words, _) => out(Span::Code(words, *client), is_bold),
                        other => out(other, is_bold),
                    });
                }
                Piece::Bold(text) => text.spell(language, true, out),
                Piece::Member(id) => out(Span::Member(*id), true),
                Piece::Channel(id) => out(Span::Channel(*id), is_bold),
                Piece::Time(time) => out(Span::Time(*time), is_bold),
            }
        }
    }
}

/// A message may hold `**bold**` and `` `code` ``.
fn spell_message(
    key: &str,
    args: &[(&'static str, Arg)],
    language: Language,
    mut is_bold: bool,
    out: &mut dyn FnMut(Span<'_>, bool),
) {
    let mut values = FluentArgs::with_capacity(args.len());
    let mut texts = Vec::new();
    for (name, arg) in args {
        let value: FluentValue<'_> = match arg {
            Arg::Number(number) => number.into(),
            Arg::Word(word) => (*word).into(),
            Arg::Text(text) => {
                texts.push(text);
                STAND_INS.get(texts.len() - 1).copied().unwrap_or_default().into()
            }
        };
        values.set(*name, value);
    }
    let message = language.format(key, Some(&values));
    let mut rest: &str = message.as_deref().unwrap_or(key);
    while let Some(at) = rest.find(|c| matches!(c, '*' | '`' | '\u{fdd0}'..=TYPED_MARK)) {
        if at > 0 {
            out(Span::Own(&rest[..at]), is_bold);
        }
        rest = &rest[at..];
        if let Some(after) = rest.strip_prefix('`') {
            let (words, after) = after.split_once('`').unwrap_or((after, ""));
            out(Span::Code(words, language), is_bold);
            rest = after;
        } else if let Some(after) = rest.strip_prefix(TYPED_MARK) {
            let (words, after) = after.split_once(TYPED_MARK).unwrap_or((after, ""));
            out(Span::Typed(words), is_bold);
            rest = after;
        } else if let Some(after) = rest.strip_prefix(numbers::MARK) {
            let (number, after) = after.split_once(numbers::MARK).unwrap_or((after, ""));
            let sample = t!("one-thousand").plain(language);
            let separator = t!("digit-separator").plain(language);
            out(Span::Own(&numbers::grouped(number, &sample, &separator)), is_bold);
            rest = after;
        } else if let Some((text, mark)) =
            texts.iter().zip(STAND_INS).find(|(_, mark)| rest.starts_with(mark))
        {
            text.spell(language, is_bold, out);
            rest = &rest[mark.len()..];
        } else {
            is_bold = !is_bold;
            rest = rest.strip_prefix("**").unwrap_or_else(|| &rest[rest.ceil_char_boundary(1)..]);
        }
    }
    if !rest.is_empty() {
        out(Span::Own(rest), is_bold);
    }
}

/// Writes the text in English, without markup.
impl Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.plain(Language::ENGLISH))
    }
}

impl From<&Name> for Text {
    fn from(name: &Name) -> Self {
        bold(unbolded(name))
    }
}

impl From<Time> for Text {
    fn from(time: Time) -> Self {
        Self(vec![Piece::Time(time)])
    }
}

impl From<Day> for Text {
    fn from(day: Day) -> Self {
        let [year, month, day] = day.year_month_day().map(|number| own(format!("{number:02}")));
        t!("date", year, month, day)
    }
}

impl From<Option<Text>> for Text {
    fn from(text: Option<Text>) -> Self {
        text.unwrap_or_default()
    }
}

impl<K: Keyword> From<K> for Arg {
    fn from(keyword: K) -> Self {
        Self::Word(keyword.word())
    }
}

macro_rules! args_from {
    ($($kind:ty => $convert:expr;)*) => {$(
        impl From<$kind> for Arg {
            fn from(value: $kind) -> Self {
                let convert: fn($kind) -> Self = $convert;
                convert(value)
            }
        }
    )*};
}

args_from! {
    i64 => Arg::Number;
    u32 => |number| Arg::Number(number.into());
    usize => |number| Arg::Number(number as i64);
    bool => |flag| Arg::Word(if flag { "yes" } else { "no" });
    &'static str => Arg::Word;
    Text => Arg::Text;
    &Text => |text| Arg::Text(text.clone());
    &Name => |name| Arg::Text(name.into());
    Time => |time| Arg::Text(time.into());
    Day => |day| Arg::Text(day.into());
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::figures::decimal;

    #[test]
    fn what_a_user_typed_stays_a_span_of_its_own_whatever_it_holds() {
        let nasty = "**`{ $flaw }\u{fdd1}";
        let mut spans = Vec::new();
        let text = t!("option-flawed", option = typed(nasty), flaw = t!("flaw-blank"));
        text.spell_out(Language::ENGLISH, &mut |span, is_bold| match span {
            Span::Typed(words) => spans.push((words.to_owned(), is_bold)),
            _ => assert!(!is_bold),
        });
        assert_eq!(spans, [(nasty.to_owned(), false)]);
        assert_eq!(text.to_string(), format!("{nasty} needs at least one visible character."));
    }

    #[test]
    fn a_number_selects_its_plural() {
        assert_eq!(
            [0_i64, 1, 2].map(|coins| t!("coins", coins).to_string()),
            ["0 coins", "1 coin", "2 coins"]
        );
    }

    #[test]
    fn each_language_writes_numbers_and_dates_its_own_way() {
        let coins = [0_i64, 1, 1500, -1_234_567].map(|coins| t!("coins", coins));
        let text = Text::join(coins.into_iter().chain([decimal(0.5, 2), Day(20_458).into()]), "|");
        for (tag, written) in [
            ("en", "0 coins|1 coin|1500 coins|-1,234,567 coins|0.50|2026-01-05"),
            ("de", "0 Münzen|1 Münze|1.500 Münzen|-1.234.567 Münzen|0,50|05.01.2026"),
            ("es", "0 monedas|1 moneda|1500 monedas|-1.234.567 monedas|0,50|05/01/2026"),
            ("fr", "0 pièce|1 pièce|1_500 pièces|-1_234_567 pièces|0,50|05/01/2026"),
            ("pt-BR", "0 moedas|1 moeda|1.500 moedas|-1.234.567 moedas|0,50|05/01/2026"),
        ] {
            assert_eq!(text.plain(Language::of(tag)), written.replace('_', "\u{a0}"));
        }
    }

    #[test]
    fn only_a_name_that_the_game_gave_is_translated() {
        let names = [Name::ours("Squirtle"), Name::fitted("Squirtle"), Name::ours("Hostmon")];
        let shown = names.map(|name| Text::from(&name).plain(Language::of("de")));
        assert_eq!(shown, ["Schiggy", "Squirtle", "Hostmon"]);
    }
}
