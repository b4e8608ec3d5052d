//! A host's file of words, with lines such as `creature = pet, pets`. It becomes Fluent terms, which
//! the shared sentences of every language agree with.

use std::collections::BTreeMap;
use std::fmt::Write;

use anyhow::{Result, bail, ensure};
use icu_properties::CodePointMapData;
use icu_properties::props::{GeneralCategory, GeneralCategoryGroup};
use strum::{EnumString, VariantNames};
use unicode_normalization::UnicodeNormalization;

use crate::features::shared::species::{MAX_DESCRIPTION, MAX_REGIONS, Remark};
use crate::words::{Language, as_a_pattern, capitalized, fold, is_invisible};

/// With words of this length, every command's description is still within Discord's limit.
const MAX_WORD: usize = 20;
const SPELLS: usize = 15;
/// The lines above the first `[language]` are for all languages.
const ALL_LANGUAGES: &str = "";

/// Each language has its articles for a masculine, a feminine and a neuter noun.
const ARTICLES: [(&str, [&str; 3]); 5] = [
    ("en", ["", "", "a an"]),
    ("de", ["der", "die", "das"]),
    ("es", ["el un", "la una", ""]),
    ("fr", ["le un", "la une", ""]),
    ("pt", ["o um", "a uma", ""]),
];
const GENDERS: [&str; 3] = ["masculine", "feminine", "neuter"];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, EnumString, VariantNames)]
#[strum(ascii_case_insensitive, serialize_all = "lowercase")]
enum Key {
    Creature,
    Ball,
    Book,
    Houses,
    Spells,
    Regions,
    Setting,
}

/// Holds each line's words by its language and its key.
#[derive(Default)]
pub struct Words(BTreeMap<(String, Key), Vec<String>>);

/// A noun as a host wrote it, such as `die Katze`.
struct Noun<'a> {
    article: String,
    word: &'a str,
}

impl Words {
    pub fn parse(text: &str, is_taken: &impl Fn(&str) -> bool, remarks: &mut Vec<Remark>) -> Self {
        let mut words = Self::default();
        // The lines under an unknown language are skipped.
        let mut language = Some(ALL_LANGUAGES.to_owned());
        for (line, number) in text.lines().zip(1..) {
            let line = line.trim();
            if let Some((tag, _)) = line.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
                language = Language::find(tag.trim()).map(|found| base_of(found.tag()).to_owned());
                if language.is_none() {
                    let known = ARTICLES.map(|(tag, _)| tag);
                    remarks.push((number, format!("the languages are {}", known.join(", "))));
                }
            } else if let Some(language) = &language
                && !line.is_empty()
                && !line.starts_with('#')
                && let Err(fault) = words.add(language, line, is_taken)
            {
                remarks.push((number, fault.to_string()));
            }
        }
        words
    }

    fn add(&mut self, language: &str, line: &str, is_taken: impl Fn(&str) -> bool) -> Result<()> {
        let Some((key, value)) = line.split_once(['=', ':']) else {
            bail!("write a line like this: creature = pet, pets");
        };
        let key = key.trim();
        let with_or_without_an_s = [key, key.trim_end_matches(['s', 'S']), &format!("{key}s")];
        let Some(known) = with_or_without_an_s.iter().find_map(|key| key.parse::<Key>().ok())
        else {
            bail!("a line must begin with one of these: {}", Key::VARIANTS.join(", "));
        };
        // The setting is a sentence, which may have a # of its own.
        let before_a_comment = value.split(" # ").next().filter(|_| known != Key::Setting);
        let words = known.read(before_a_comment.unwrap_or(value))?;
        if let (Key::Creature | Key::Book, Some(first)) = (known, words.first())
            && let Some(command) = command_word(Noun::read(first).word)
        {
            ensure!(!is_taken(&command), "a command or an option is called {command} already");
        }
        let is_new = self.0.insert((language.to_owned(), known), words).is_none();
        ensure!(is_new, "this replaces an earlier line about the {key}");
        Ok(())
    }

    /// Returns the terms and messages that take the place of our own world's.
    pub fn in_fluent(&self, language: &str) -> String {
        let language = base_of(language);
        let words = |key: Key| {
            let find = |language: &str| self.0.get(&(language.to_owned(), key));
            find(language).or(find(ALL_LANGUAGES)).map_or(&[][..], Vec::as_slice)
        };
        let mut source = Source::default();
        if let [one, many] = words(Key::Creature) {
            let (noun, many) = (Noun::read(one), Noun::read(many).word);
            source.noun("creature", &noun, language);
            source.plural("creatures", many);
            let is_linked_by_its_plural = many.ends_with(['n', 'e']);
            source.typed(
                "-creature-compound",
                if is_linked_by_its_plural { many } else { noun.word },
            );
            source.command("word-pokemon", noun.word);
            source.typed("choice-pokemon", many);
        }
        if let [one, many] = words(Key::Ball) {
            source.noun("ball", &Noun::read(one), language);
            source.plural("balls", Noun::read(many).word);
            source.plain("ball-emoji", "🔴");
            source.plain("ball-drawing", "prop/orb");
        }
        if let [book] = words(Key::Book) {
            source.noun("book", &Noun::read(book), language);
            source.command("word-pokedex", Noun::read(book).word);
        }
        let houses = [("scarlet", "gryffindor", "🟥"), ("green", "slytherin", "🟩")];
        for ((color, stored_word, emoji), name) in houses.into_iter().zip(words(Key::Houses)) {
            source.typed(&format!("-{color}-house"), name);
            source.typed(&format!("choice-{stored_word}"), name);
            source.plain(&format!("{color}-emoji"), emoji);
        }
        for (name, number) in words(Key::Spells).iter().zip(1..) {
            source.typed(&format!("spell-{number}"), name);
        }
        for (name, number) in words(Key::Regions).iter().zip(1..) {
            source.typed(&format!("-region-{number}"), name);
        }
        match words(Key::Setting) {
            [setting] => source.typed("setting", setting),
            _ => source.plain("setting", "{ \"\" }"),
        }
        source.0
    }
}

impl Key {
    fn read(self, value: &str) -> Result<Vec<String>> {
        let tidy = |words: &str| {
            let words: Vec<&str> = words.split_whitespace().collect();
            words.join(" ").replace(is_invisible, "").trim_matches(['"', '“', '”', '„']).to_owned()
        };
        let (counts, example) = match self {
            Self::Creature => (2..=2, "one and many, as in: creature = pet, pets"),
            Self::Ball => (2..=2, "one and many, as in: ball = treat, treats"),
            Self::Book => (1..=1, "one name, as in: book = Album"),
            Self::Houses => (2..=2, "two names, as in: houses = Cats, Dogs"),
            Self::Spells => (1..=SPELLS, "up to 15 names, with commas between them"),
            Self::Regions => (1..=MAX_REGIONS as usize, "up to 9 names, with commas between them"),
            Self::Setting => {
                let setting = tidy(value);
                let length = setting.chars().count();
                ensure!(
                    (1..=MAX_DESCRIPTION).contains(&length),
                    "the setting must have 1 to {MAX_DESCRIPTION} characters"
                );
                return Ok(vec![setting]);
            }
        };
        let words: Vec<String> =
            value.split([',', ';']).map(tidy).filter(|word| !word.is_empty()).collect();
        ensure!(counts.contains(&words.len()), "this line needs {example}");
        let is_a_noun = matches!(self, Self::Creature | Self::Ball | Self::Book);
        for word in &words {
            let word = if is_a_noun { Noun::read(word).word } else { word };
            ensure!(
                word.chars().count() <= MAX_WORD,
                "{word} is longer than the limit of {MAX_WORD} characters"
            );
        }
        ensure!(
            self != Self::Houses || fold(&words[0]) != fold(&words[1]),
            "the houses need two different names"
        );
        ensure!(
            !is_a_noun
                || !words[0].to_lowercase().starts_with("l'")
                    && !words[0].to_lowercase().starts_with("l’"),
            "write un or une in place of l’, so that I know the gender"
        );
        Ok(words)
    }
}

impl<'a> Noun<'a> {
    fn read(written: &'a str) -> Self {
        let mut articles =
            ARTICLES.iter().flat_map(|(_, lists)| lists.iter().flat_map(|list| list.split(' ')));
        if let Some((first, word)) = written.split_once(' ') {
            let article = first.to_lowercase();
            let is_general = "the les des los las os as".split(' ').any(|known| known == article);
            if is_general || articles.any(|known| known == article) {
                return Self { article, word };
            }
        }
        Self { article: String::new(), word: written }
    }

    /// A noun without one of this language's articles is masculine, or neuter in German.
    fn gender(&self, language: &str) -> &'static str {
        let lists =
            ARTICLES.iter().find(|(tag, _)| *tag == language).map_or([""; 3], |known| known.1);
        let is_listed = |list: &&str| list.split_whitespace().any(|known| known == self.article);
        let usual = if language == "de" { 2 } else { 0 };
        GENDERS[lists.iter().position(is_listed).unwrap_or(usual)]
    }

    /// The article settles a doubtful sound, as in "an hour", "a unicorn" or "le hibou".
    fn starts_with_a_vowel(&self, language: &str) -> bool {
        let vowels = if language == "fr" { "aeiouh" } else { "aeiou" };
        match (language, &*self.article) {
            ("en", "an") => true,
            ("en", "a") | ("fr", "le" | "la") => false,
            _ => fold(self.word).starts_with(|first: char| vowels.contains(first)),
        }
    }
}

/// Fluent source that is being written.
#[derive(Default)]
struct Source(String);

impl Source {
    fn plain(&mut self, key: &str, pattern: &str) {
        writeln!(self.0, "{key} = {pattern}").unwrap_or_default();
    }

    fn typed(&mut self, key: &str, words: &str) {
        self.plain(key, &as_a_pattern(words));
    }

    fn command(&mut self, key: &str, word: &str) {
        if let Some(command) = command_word(word) {
            self.plain(key, &command);
        }
    }

    fn noun(&mut self, term: &str, noun: &Noun<'_>, language: &str) {
        self.typed(&format!("-{term}"), noun.word);
        self.plain("    .gender", noun.gender(language));
        self.plain(
            "    .starts",
            if noun.starts_with_a_vowel(language) { "vowel" } else { "consonant" },
        );
        self.typed(&format!("-{}", capitalized(term)), &capitalized(noun.word));
    }

    fn plural(&mut self, term: &str, word: &str) {
        self.typed(&format!("-{term}"), word);
        self.typed(&format!("-{}", capitalized(term)), &capitalized(word));
        let german_ending = if word.ends_with(['e', 'l', 'r']) { "n" } else { "" };
        self.typed(&format!("-{term}-dative"), &format!("{word}{german_ending}"));
    }
}

/// Discord wants a command's name in small letters and digits. A word that needs more, as most in Bengali
/// do, leaves the command its usual name.
fn command_word(name: &str) -> Option<String> {
    let category = |sign: char| CodePointMapData::<GeneralCategory>::new().get(sign);
    let mut word = name.nfc().collect::<String>().to_lowercase();
    word.retain(|sign| sign.is_alphanumeric());
    let is_allowed =
        |sign: char| sign.is_ascii_digit() || GeneralCategoryGroup::Letter.contains(category(sign));
    (!word.is_empty() && word.chars().all(is_allowed)).then_some(word)
}

fn base_of(language: &str) -> &str {
    language.split('-').next().unwrap_or(language)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_names_a_command_only_if_discord_takes_its_letters() {
        let commands = ["Pet Book", "Cafe\u{301}", "猫", "বিড়াল", "🅰", "!!"].map(command_word);
        let expected = [Some("petbook"), Some("café"), Some("猫"), None, None, None];
        assert_eq!(commands.each_ref().map(Option::as_deref), expected);
    }

    #[test]
    fn a_comment_may_follow_the_words() {
        let words = Words::parse("book = Album # was: Diary", &|_| false, &mut Vec::new());
        assert!(words.in_fluent("en").contains("word-pokedex = album\n"));
    }
}
