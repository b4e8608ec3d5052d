//! Reads a typed line as a slash command.

use std::io::Read;

use crate::chat::{Args, Command, Opt, OptKind, Person, Value, choice_name};
use crate::hash::sha256;
use crate::ids::{ChannelId, PlayerId};
use crate::words::{Language, Name, Text, code, fold, t, typed};
use crate::{service, text_file};

/// The same name is the same player, whatever its case. No Discord account has so small an id.
pub fn person(name: Name) -> Person {
    let hash = sha256(&name.as_str().to_lowercase());
    let id = hash.get(..10).and_then(|digits| i64::from_str_radix(digits, 16).ok()).unwrap_or(0);
    Person { id: PlayerId(id + 1), name, username: None, is_bot: false }
}

/// Returns whether `typed` is the word itself or its translation in any language, with or without
/// accents.
fn means(typed: &str, word: &str, called: impl Fn(Language) -> String) -> bool {
    let folded = fold(typed);
    typed.eq_ignore_ascii_case(word)
        || Language::all().any(|language| fold(&called(language)) == folded)
}

/// Returns whether `typed` means this word of a command, or this name of an option.
fn spells(typed: &str, word: &str) -> bool {
    means(typed, word, |language| language.word(word).into_owned())
}

pub fn option_called<'c>(command: &'c Command, typed: &str) -> Option<&'c Opt> {
    command.options.iter().find(|option| spells(typed, option.name))
}

/// Returns the command that a line starts with, and the rest of the line.
pub fn split_command(line: &str) -> Option<(&'static Command, &str)> {
    service::commands().find_map(|command| {
        let mut rest = line.trim_start_matches('/');
        for word in command.path.split(' ') {
            let text = rest.trim_start();
            let (first, after) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
            if !spells(first, word) {
                return None;
            }
            rest = after;
        }
        Some((command, rest))
    })
}

/// Reads options such as `name:Harry Potter house:gryffindor`. A value runs up to the next option,
/// unless it is in quotes. Words before any option's name belong to the command's first option.
pub fn args(command: &Command, mut rest: &str) -> Result<Args, Text> {
    let mut args = Args::default();
    while !rest.trim().is_empty() {
        rest = rest.trim_start();
        let may_be_unnamed = args.0.is_empty() && !looks_like_an_option(rest);
        let (option, after) = match (option_at(command, rest), command.options.first()) {
            (Some(named), _) => named,
            (None, Some(first)) if may_be_unnamed => (first, rest),
            (None, _) => {
                let words = typed(Name::fitted(rest));
                return Err(t!("terminal-bad-options", words, usage = code(command.usage())));
            }
        };
        if args.get(option.name).is_some() {
            return Err(t!("terminal-option-twice", option = code(option.name)));
        }

        let (written, remaining) = split_value(command, after)?;
        args.0.push((option.name.to_owned(), value(option, written)?));
        rest = remaining;
    }
    Ok(args)
}

fn looks_like_an_option(text: &str) -> bool {
    text.split_once(':').is_some_and(|(word, _)| {
        word.len() > 1 && word.chars().all(|c| c.is_lowercase() || c == '_')
    })
}

fn option_at<'c, 'a>(command: &'c Command, text: &'a str) -> Option<(&'c Opt, &'a str)> {
    let (name, after) = text.split_once(':')?;
    Some((option_called(command, name)?, after))
}

fn split_value<'a>(command: &Command, text: &'a str) -> Result<(&'a str, &'a str), Text> {
    if let Some(inside) = text.trim_start().strip_prefix('"') {
        return inside.split_once('"').ok_or_else(|| t!("terminal-open-quote"));
    }
    let mut gaps = text.match_indices(char::is_whitespace).map(|(at, gap)| at + gap.len());
    let next_option = gaps.find(|&at| option_at(command, &text[at..]).is_some());
    let (value, rest) = text.split_at(next_option.unwrap_or(text.len()));
    Ok((value.trim(), rest))
}

/// Returns whether the message, in any language, lists the typed word.
pub fn is_one_of(typed: &str, words: &Text) -> bool {
    let typed = fold(typed);
    Language::all().any(|language| words.plain(language).split(' ').any(|word| fold(word) == typed))
}

/// Also reads digits in groups of three, as the screens write them.
fn whole_number(written: &str) -> Option<i64> {
    let groups: Vec<&str> = written.split([',', '.', ' ', '\u{a0}', '\u{202f}']).collect();
    let is_grouped = groups.iter().skip(1).all(|group| group.len() == 3);
    groups.concat().parse().ok().filter(|_| is_grouped)
}

fn value(option: &Opt, written: &str) -> Result<Value, Text> {
    let value = match option.kind {
        OptKind::Text { .. } | OptKind::Lookup => Some(Value::Text(written.to_owned())),
        OptKind::Choice(ref choices) => {
            let is_meant = |choice: &&&str| {
                means(written, choice, |language| choice_name(choice).plain(language))
            };
            let word = choices.iter().find(is_meant).copied().unwrap_or(written);
            Some(Value::Text(word.to_owned()))
        }
        OptKind::Number { .. } => whole_number(written).map(Value::Number),
        OptKind::Member => {
            Name::parse(written.trim_start_matches('@')).ok().map(person).map(Value::Member)
        }
        OptKind::Channel => Some(Value::Channel(ChannelId::TERMINAL)),
        OptKind::Switch => match written.to_lowercase().as_str() {
            "true" | "on" => Some(Value::Switch(true)),
            "false" | "off" => Some(Value::Switch(false)),
            other if is_one_of(other, &t!("terminal-yes")) => Some(Value::Switch(true)),
            other if is_one_of(other, &t!("terminal-no")) => Some(Value::Switch(false)),
            _ => None,
        },
        OptKind::File => {
            let mut bytes = Vec::new();
            let read = std::fs::File::open(written).and_then(|file| {
                file.take(text_file::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)
            });
            read.map_err(|cause| {
                t!("terminal-cannot-read", path = typed(written), cause = typed(cause))
            })?;
            Some(Value::File(bytes))
        }
    };
    value.ok_or_else(|| option.complaint())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn read(line: &str) -> Result<Args, String> {
        let (command, rest) = split_command(line).unwrap();
        args(command, rest).map_err(|cause| cause.to_string())
    }

    #[test]
    fn values_need_quotes_only_to_hide_an_option() {
        let harry = read("/wizard create name:\"Harry Potter\" house:gryffindor");
        assert_eq!(harry.as_ref().unwrap().get("name"), Some(&Value::Text("Harry Potter".into())));
        assert_eq!(read("Wizard  CREATE name: Harry Potter House:Gryffindor"), harry);
        assert_eq!(read("/wizard create Harry Potter house:gryffindor"), harry);
        assert_eq!(
            read("/duel wizard:\"a stake:1\"").unwrap().get("wizard"),
            Some(&Value::Text("a stake:1".into()))
        );
    }

    #[test]
    fn numbers_and_switches_may_be_typed_as_any_language_shows_them() {
        assert_eq!(read("/duell einsatz:1.000 offen:wahr"), read("/duel stake:1000 anyone:true"));
        assert!(read("/duel stake:1.5").is_err());
    }

    #[test]
    fn a_bad_line_names_its_fault() {
        assert!(read("/duel stake:many").unwrap_err().contains("a whole number from 1 to 10,000"));
        assert!(read("/duel foe:Bob").unwrap_err().contains("/duel [opponent] [wizard]"));
        assert!(read("/duel stake:1 stake:2").unwrap_err().contains("twice"));
        assert!(split_command("/duelist").is_none());
    }

    proptest! {
        #![proptest_config(crate::testing::seeded())]

        #[test]
        fn any_line_gives_known_options_or_an_error(
            rest in "(wizard:|stake:|x:|\"| |é|\u{3000}|7){0,8}"
        ) {
            let duel = service::command("duel").unwrap();
            if let Ok(args) = args(duel, &rest) {
                prop_assert!(args.0.iter().all(|(name, _)| option_called(duel, name).is_some()));
            }
        }
    }

    #[test]
    fn every_command_option_and_choice_is_understood_in_every_language() {
        for (language, command) in Language::all()
            .flat_map(|language| service::commands().map(move |command| (language, command)))
        {
            assert_eq!(split_command(&language.code(command.path)).unwrap().0.path, command.path);
            for option in &command.options {
                assert_eq!(
                    option_called(command, &language.word(option.name)).unwrap().name,
                    option.name
                );
                let OptKind::Choice(choices) = &option.kind else { continue };
                for &choice in choices {
                    let typed = value(option, &choice_name(choice).plain(language));
                    assert!(
                        matches!(typed, Ok(Value::Text(word)) if word == choice),
                        "{choice} in {language:?}"
                    );
                }
            }
        }
        assert_eq!(split_command("/taglich").unwrap().0.path, "daily");
    }
}
