//! Text as Discord's markdown. All escaping for Discord happens here.

use std::fmt::Write;

use crate::chat::{Span, Text, isolated};

/// Besides formatting, these start mentions, links, timestamps and emoji codes.
const SPECIAL: &str = "\\*_~`|[]<>@:/#";

/// The members whose names are known.
pub type Names = std::collections::HashMap<crate::chat::PlayerId, crate::chat::Name>;

pub fn body(text: &Text, names: &Names) -> String {
    write(text, "**", names)
}

/// A title is bold already.
pub fn title(text: &Text, names: &Names) -> String {
    write(text, "", names)
}

fn write(text: &Text, bold: &str, names: &Names) -> String {
    let mut out = String::new();
    for span in text.spans() {
        match span {
            Span::Own(words) => out.push_str(words),
            Span::Bold(words) => out.extend([bold, words, bold]),
            Span::Code(words) => out.extend(["`", words, "`"]),
            Span::Typed(words) => escape(words, &mut out),
            Span::Name(name) => {
                out.push_str(bold);
                escape(name.as_str(), &mut out);
                out.push_str(bold);
            }
            Span::Member(member) => match names.get(member) {
                Some(name) => out += &write(&name.into(), bold, names),
                None => out += &span.to_string(),
            },
            Span::Time(time) => write!(out, "<t:{}:R>", time.0).unwrap_or_default(),
        }
    }
    out
}

fn escape(words: &str, out: &mut String) {
    // At the start of a line, `- ` and `1. ` would begin a list.
    let mut may_start_a_list = out.is_empty() || out.ends_with('\n');
    for character in isolated(words).chars() {
        if SPECIAL.contains(character) || (may_start_a_list && matches!(character, '-' | '+' | '.'))
        {
            out.push('\\');
        }
        may_start_a_list &= character.is_ascii_digit() || character == ' ';
        out.push(if character.is_control() { ' ' } else { character });
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::chat::{Name, text, typed};

    fn body(text: &Text) -> String {
        super::body(text, &Names::new())
    }

    #[test]
    fn a_name_is_never_markup_a_link_or_a_mention() {
        let shown = |name| body(&text![&Name::fitted(name)]);
        assert_eq!(shown("@everyone <@1>"), r"**\@everyone \<\@1\>**");
        assert_eq!(shown("[a](https://b.c)"), r"**\[a\](https\:\/\/b.c)**");
        assert_eq!(shown("*x*\\"), r"**\*x\*\\**");
        assert_eq!(body(&text![typed("1. a-b"), "\n", typed("-# c")]), "1\\. a-b\n\\-\\# c");
    }

    #[test]
    fn a_names_direction_stays_inside_it() {
        assert_eq!(body(&text![&Name::fitted("دانا"), " 26"]), "**\u{2068}دانا\u{2069}** 26");
    }

    proptest! {
        #![proptest_config(crate::testing::seeded())]

        #[test]
        fn removing_the_escapes_gives_back_what_was_typed(words in "[ -~é智]{0,30}") {
            let escaped = body(&typed(&words));
            let (mut characters, mut shown) = (escaped.chars(), String::new());
            while let Some(character) = characters.next() {
                prop_assert!(character == '\\' || !SPECIAL.contains(character));
                shown.extend(if character == '\\' { characters.next() } else { Some(character) });
            }
            prop_assert_eq!(shown, words);
        }
    }
}
