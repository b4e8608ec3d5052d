//! Writes a `Text` as Discord's markdown. All escaping for Discord happens here.

use std::collections::HashMap;
use std::fmt::Write;

use lru::LruCache;

use crate::ids::PlayerId;
use crate::service;
use crate::words::{Language, Name, Span, Text, isolated};

/// Besides formatting, these start mentions, links, timestamps and emoji codes.
const SPECIAL: &str = "\\*_~`|[]<>@:/#";

pub struct Markdown<'a> {
    pub language: Language,
    /// These are the names of members whom a text may know only by their id.
    pub names: &'a LruCache<PlayerId, Name>,
    /// This maps the first word of each registered command to its id.
    pub commands: &'a HashMap<String, String>,
}

impl Markdown<'_> {
    pub fn body(&self, text: &Text) -> String {
        self.write(text, "**")
    }

    /// Leaves out the marks for bold, because a title is bold already.
    pub fn title(&self, text: &Text) -> String {
        self.write(text, "")
    }

    /// Writes the name of a command as a mention that can be tapped, except in a title. Discord
    /// shows a mention under the command's English name, so plain code is used where the reader's
    /// language has another name for the command.
    fn code(&self, words: &str, language: Language, may_be_tapped: bool) -> String {
        let typed = match words.strip_prefix('/') {
            Some(typed) if may_be_tapped => typed,
            _ => "",
        };
        let mention = service::commands().find_map(|command| {
            let rest = typed
                .strip_prefix(command.path)
                .filter(|rest| rest.is_empty() || rest.starts_with(' '))?;
            let registered = Language::ENGLISH.code(command.path);
            if language.code(command.path) != registered {
                return None;
            }
            let options = if rest.is_empty() {
                String::new()
            } else {
                format!(" `{}`", language.code(rest.trim()))
            };
            let id = self.commands.get(&*Language::ENGLISH.word(command.root()))?;
            Some(format!("</{registered}:{id}>{options}"))
        });
        mention.unwrap_or_else(|| format!("`{}`", language.code(words)))
    }

    fn write(&self, text: &Text, bold: &str) -> String {
        let mut out = String::with_capacity(256);
        let mut in_bold = false;
        text.spell_out(self.language, &mut |span, is_bold| {
            if in_bold != is_bold {
                in_bold = is_bold;
                out += bold;
            }
            match span {
                Span::Own(words) => out += words,
                Span::Code(words, language) => out += &self.code(words, language, !bold.is_empty()),
                Span::Typed(words) => escape(words, &mut out),
                Span::Member(id) => match self.names.peek(&id) {
                    Some(name) => escape(name.as_str(), &mut out),
                    None => out += &Text::member(id).plain(self.language),
                },
                Span::Channel(id) => write!(out, "<#{}>", id.0).unwrap_or_default(),
                Span::Time(time) => write!(out, "<t:{}:R>", time.0).unwrap_or_default(),
            }
        });
        if in_bold {
            out += bold;
        }
        out
    }
}

fn escape(words: &str, out: &mut String) {
    // At the start of a line, `- ` and `1. ` would begin a list.
    let mut may_start_a_list = out.is_empty() || out.ends_with('\n');
    for character in isolated(words).chars() {
        let starts_a_list = may_start_a_list && matches!(character, '-' | '+' | '.');
        if SPECIAL.contains(character) || starts_a_list {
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
    use crate::words::typed;

    fn body(text: &Text) -> String {
        Markdown {
            language: Language::ENGLISH,
            names: &LruCache::unbounded(),
            commands: &[("duel".to_owned(), "7".to_owned())].into(),
        }
        .body(text)
    }

    #[test]
    fn a_registered_command_can_be_tapped() {
        let named = ["/duel", "/duel anyone:true", "/duels", "/war"]
            .map(|words| body(&crate::words::code(words)));
        assert_eq!(named, ["</duel:7>", "</duel:7> `anyone:true`", "`/duels`", "`/war`"]);
    }

    #[test]
    fn a_command_with_another_name_in_the_readers_language_is_no_mention() {
        let commands = &[("catch".to_owned(), "7".to_owned())].into();
        let german =
            Markdown { language: Language::of("de"), names: &LruCache::unbounded(), commands };
        assert_eq!(german.body(&crate::words::code("/catch")), "`/fangen`");
    }

    #[test]
    fn a_name_is_never_markup_a_link_or_a_mention_and_keeps_its_direction_inside() {
        let shown = |name| body(&(&Name::fitted(name)).into());
        assert_eq!(shown("@everyone <@1>"), r"**\@everyone \<\@1\>**");
        assert_eq!(shown("[a](https://b.c)"), r"**\[a\](https\:\/\/b.c)**");
        assert_eq!(shown("*x*\\"), r"**\*x\*\\**");
        assert_eq!(shown("دانا"), "**\u{2068}دانا\u{2069}**");
        assert_eq!(body(&Text::lines([typed("1. a-b"), typed("-# c")])), "1\\. a-b\n\\-\\# c");
    }

    proptest! {
        #![proptest_config(crate::testing::seeded())]

        #[test]
        fn removing_the_escapes_gives_back_what_was_typed(words in "[ -~é智]{0,30}") {
            let escaped = body(&typed(&words));
            let mut characters = escaped.chars();
            let mut shown = String::new();
            while let Some(character) = characters.next() {
                prop_assert!(character == '\\' || !SPECIAL.contains(character));
                shown.extend(if character == '\\' { characters.next() } else { Some(character) });
            }
            prop_assert_eq!(shown, words);
        }
    }
}
