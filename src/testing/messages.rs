//! These tests check that the code and `locales/` agree on every key and argument.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use proc_macro2::{TokenStream, TokenTree};

use super::source::{files, modules};
use crate::chat::OptKind;
use crate::features::shared::progress::rewards::Title;
use crate::features::shared::species::SpeciesTable;
use crate::service;
use crate::words::Language;

type Names = BTreeSet<String>;

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// Collects what one message or attribute uses directly.
#[derive(Default)]
struct Uses {
    arguments: Names,
    messages: Names,
    terms: Names,
    /// These are the variants that a keyword selects. The variants that a number selects are left
    /// out, because they differ from language to language.
    keywords: Names,
    /// The commands have a bundle of their own, and a message cannot refer to another bundle.
    is_for_commands: bool,
}

const WORLDS: [&str; 2] = ["classic", "duelhall"];

/// A regional folder adds to that of its language, if there is one.
fn catalog(world: &str, language: &str) -> BTreeMap<String, Uses> {
    let mut all = folder(Path::new(&format!("worlds/{world}/symbols.ftl")));
    for tag in [language.split('-').next().unwrap(), language] {
        all.extend(folder(&Path::new("locales").join(tag)));
        all.extend(folder(&Path::new("worlds").join(world).join("locales").join(tag)));
    }
    all
}

fn all_catalogs() -> impl Iterator<Item = (&'static str, Language)> {
    WORLDS.into_iter().flat_map(|world| Language::all().map(move |language| (world, language)))
}

/// Reads one file, or all those of a folder that may be missing. A term's key begins with a dash.
fn folder(path: &Path) -> BTreeMap<String, Uses> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
    let mut catalog = BTreeMap::new();
    let all = if path.is_dir() {
        files(&path, "ftl")
    } else {
        Vec::from_iter(path.exists().then(|| path.clone()))
    };
    for file in all {
        let parsed = fluent_syntax::parser::parse(std::fs::read_to_string(&file).unwrap());
        let resource =
            parsed.unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", file.display()));
        let is_for_commands = file.ends_with("commands.ftl");

        for entry in resource.body {
            let (name, value, attributes) = match &entry {
                Entry::Message(message) => {
                    (message.id.name.clone(), message.value.as_ref(), &message.attributes)
                }
                Entry::Term(term) => {
                    (format!("-{}", term.id.name), Some(&term.value), &term.attributes)
                }
                _ => continue,
            };
            let mut patterns = Vec::from_iter(value.map(|value| (name.clone(), value)));
            for attribute in attributes {
                patterns.push((format!("{name}.{}", attribute.id.name), &attribute.value));
            }
            for (key, pattern) in patterns {
                let mut uses = Uses { is_for_commands, ..Uses::default() };
                uses.note_pattern(pattern);
                let earlier = catalog.insert(key.clone(), uses);
                assert!(earlier.is_none(), "{key} is there twice in {}", path.display());
            }
        }
    }
    catalog
}

impl Uses {
    fn note_pattern(&mut self, pattern: &Pattern<String>) {
        for element in &pattern.elements {
            match element {
                PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                    self.note(inline)
                }
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => {
                    self.note(selector);
                    let is_grammar = matches!(selector, InlineExpression::TermReference { .. });
                    for variant in variants {
                        self.note_pattern(&variant.value);
                        if let VariantKey::Identifier { name } = &variant.key
                            && !is_grammar
                            && !PLURALS.contains(&name.as_str())
                        {
                            self.keywords.insert(name.clone());
                        }
                    }
                }
                PatternElement::TextElement { .. } => {}
            }
        }
    }

    fn note(&mut self, inline: &InlineExpression<String>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.arguments.insert(id.name.clone());
            }
            InlineExpression::MessageReference { id, attribute: None } => {
                self.messages.insert(id.name.clone());
            }
            InlineExpression::MessageReference { id, attribute: Some(part) } => {
                self.messages.insert(format!("{}.{}", id.name, part.name));
            }
            InlineExpression::TermReference { id, attribute, .. } => {
                let attribute = attribute.as_ref().map(|part| format!(".{}", part.name));
                self.terms.insert(format!("-{}{}", id.name, attribute.unwrap_or_default()));
            }
            _ => {}
        }
    }
}

/// Returns the arguments of a message and of every message that it refers to. Each message that is
/// visited is added to `reached`.
fn arguments(catalog: &BTreeMap<String, Uses>, key: &str, reached: &mut Names) -> Names {
    let uses = catalog.get(key).unwrap_or_else(|| panic!("there is no message {key}"));
    reached.insert(key.to_owned());
    let stranger =
        uses.messages.iter().find(|other| catalog[*other].is_for_commands != uses.is_for_commands);
    assert_eq!(stranger, None, "{key} refers to a message that is loaded apart from it");
    let mut names = uses.arguments.clone();
    for other in &uses.messages {
        names.extend(arguments(catalog, other, reached));
    }
    names
}

/// Adds the key and the argument names of each `t!` call to `found`.
fn calls(tokens: TokenStream, found: &mut Vec<(String, Names)>) {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        calls(group.stream(), found);
        let inside: Vec<TokenTree> = group.stream().into_iter().collect();
        let is_call = index >= 2
            && tokens[index - 2].to_string() == "t"
            && tokens[index - 1].to_string() == "!";
        if is_call && let Some(TokenTree::Literal(key)) = inside.first() {
            let names = inside
                .windows(2)
                .filter(|pair| pair[0].to_string() == ",")
                .map(|pair| pair[1].to_string());
            found.push((key.to_string().trim_matches('"').to_owned(), names.collect()));
        }
    }
}

/// Returns the key of every message that the code asks for, with the arguments that it passes.
fn everything_asked_for(world: &str) -> Vec<(String, Names)> {
    let mut asked = Vec::new();
    for (_, tokens) in modules() {
        calls(tokens, &mut asked);
    }

    // The keys below are put together at run time, and their messages take no arguments.
    let mut keys: Vec<String> = Vec::new();
    for command in service::commands() {
        keys.push(command.key());
        if command.is_offered_on_members {
            keys.push(format!("on-member-{}", command.path));
        }
        keys.push(format!("command-{}", command.root()));
        for word in command.path.split(' ') {
            keys.push(format!("word-{word}"));
        }
        for option in command.options.iter() {
            keys.push(format!("{}.{}", command.key(), option.name));
            keys.push(format!("word-{}", option.name));
            if let OptKind::Choice(choices) = &option.kind {
                let words = choices.iter().filter(|choice| Language::find(choice).is_none());
                keys.extend(words.map(|choice| format!("choice-{choice}")));
            }
        }
    }
    for title in crate::features::REGISTRY.all::<Title>() {
        keys.push(title.name_key());
        keys.push(title.stat_key());
    }
    let is_ours = world == "duelhall";
    let species = if is_ours { SpeciesTable::own() } else { SpeciesTable::classic() }.unwrap();
    for entry in species.all() {
        let name = entry.species.name.as_str().replace(' ', "-");
        keys.push(format!("name-{name}"));
        keys.extend(is_ours.then(|| format!("about-{name}")));
    }
    if is_ours {
        keys.extend((1..=15).map(|number| format!("spell-{number}")));
        keys.extend(["setting", "word-gryffindor", "word-slytherin"].map(str::to_owned));
    }
    keys.extend(["ball-emoji", "ball-drawing", "scarlet-emoji", "green-emoji"].map(str::to_owned));

    asked.extend(keys.into_iter().map(|key| (key, Names::new())));
    asked
}

#[test]
fn every_key_and_argument_exists_and_is_used_in_every_language() {
    let asked = BTreeMap::from(WORLDS.map(|world| (world, everything_asked_for(world))));
    for (world, language) in all_catalogs() {
        let catalog = catalog(world, language.tag());
        for term in catalog.values().flat_map(|uses| &uses.terms) {
            assert!(catalog.contains_key(term), "{world} has no term {term} in {language:?}");
        }
        let mut reached = Names::new();
        for (key, given) in asked[world].clone() {
            assert!(given.len() <= 8, "{key} has more arguments than a message can take");
            assert_eq!(
                arguments(&catalog, &key, &mut reached),
                given,
                "the arguments of {key} in {language:?}"
            );
        }
        let is_misplaced = |(key, uses): &(&String, &Uses)| {
            ["command-", "word-", "choice-"].iter().any(|start| key.starts_with(start))
                && !uses.is_for_commands
        };
        let misplaced = catalog.iter().find(is_misplaced).map(|(key, _)| key);
        assert_eq!(misplaced, None, "belongs in commands.ftl");

        let unused: Vec<&String> = catalog
            .keys()
            .filter(|key| {
                !reached.contains(*key) && !key.starts_with("name-") && !key.starts_with('-')
            })
            .collect();
        assert!(unused.is_empty(), "{language:?} has messages that nothing uses: {unused:?}");
    }
}

#[test]
fn every_language_has_every_message_and_variant_that_english_has() {
    let outline = |world: &str, language: Language| -> Names {
        let messages =
            catalog(world, language.tag()).into_iter().filter(|(key, _)| !key.starts_with('-'));
        messages.map(|(key, uses)| format!("{key} {:?}", uses.keywords)).collect()
    };
    for (world, language) in all_catalogs() {
        let english = outline(world, Language::ENGLISH);
        let differences: Vec<String> =
            english.symmetric_difference(&outline(world, language)).cloned().collect();
        assert!(differences.is_empty(), "{language:?} differs from English in {differences:?}");
    }
}

#[test]
fn every_name_that_is_translated_is_one_that_the_game_gives() {
    let source: String = modules().iter().map(|(_, tokens)| tokens.to_string()).collect();
    let given =
        (source + include_str!("../../worlds/classic/species.csv")).replace([' ', '\''], "-");
    for name in catalog("classic", "en").keys().filter_map(|key| key.strip_prefix("name-")) {
        assert!(given.contains(name), "nothing is called {name}");
    }
}

/// French drops the vowel of these words before a name that begins with a vowel, and a message
/// cannot know how a name begins.
#[test]
fn no_french_word_that_may_be_elided_stands_before_a_name() {
    const NAMES: [&str; 9] =
        ["name", "names", "first", "second", "winner", "loser", "pokemon", "species", "opponent"];
    for file in files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("locales/fr"), "ftl") {
        let text = std::fs::read_to_string(&file).unwrap().to_lowercase().replace("**", "");
        for word in ["de", "que", "le", "la"] {
            for name in NAMES {
                let phrase = format!(" {word} {{ ${name} }}");
                assert!(!text.contains(&phrase), "{}: {phrase}", file.display());
            }
        }
    }
}
