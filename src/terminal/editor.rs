//! Line editing, history and completion.

use std::collections::HashMap;

use anyhow::Result;
use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::highlight::Highlighter;
use rustyline::hint::Hinter;
use rustyline::history::DefaultHistory;
use rustyline::validate::Validator;
use rustyline::{CompletionType, Config, Context, Helper};

use super::line::{option_called, split_command};
use crate::chat::{OptKind, choice_name};
use crate::service;
use crate::words::Language;

pub struct Editor(rustyline::Editor<Completions, DefaultHistory>);

/// What Tab can offer besides the commands and their options.
#[derive(Default)]
pub struct Completions {
    pub language: Language,
    pub labels: Vec<String>,
    pub players: Vec<String>,
    /// The values of `Lookup` options, by command.
    pub lookups: HashMap<&'static str, Vec<String>>,
}

impl Editor {
    pub fn new() -> Result<Self> {
        let config =
            Config::builder().auto_add_history(true).completion_type(CompletionType::List).build();
        Ok(Self(rustyline::Editor::with_config(config)?))
    }

    /// `None` once the player leaves.
    pub fn read(&mut self, prompt: &str, completions: Completions) -> Result<Option<String>> {
        self.0.set_helper(Some(completions));
        match self.0.readline(prompt) {
            Ok(line) => Ok(Some(line)),
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
            Err(error) => Err(error.into()),
        }
    }
}

impl Completions {
    /// Where the word that is being completed starts, and what it could become.
    fn candidates(&self, line: &str) -> (usize, Vec<String>) {
        let (start, all): (usize, Vec<String>) =
            match split_command(line).filter(|(_, rest)| line.ends_with(' ') || !rest.is_empty()) {
                None => (
                    0,
                    service::commands()
                        .map(|command| format!("/{} ", self.language.code(command.path)))
                        .chain(self.labels.clone())
                        .collect(),
                ),
                Some((command, _)) => {
                    let start = line.rfind(' ').map_or(0, |gap| gap + 1);
                    match line[start..]
                        .split_once(':')
                        .and_then(|(name, _)| Some((name, option_called(command, name)?)))
                    {
                        Some((name, option)) => {
                            (start + name.len() + 1, self.values(command.path, &option.kind))
                        }
                        None => (
                            start,
                            command
                                .options
                                .iter()
                                .map(|option| format!("{}:", self.language.word(option.name)))
                                .filter(|name| !line.contains(name))
                                .collect(),
                        ),
                    }
                }
            };
        let typed = line[start..].to_lowercase();
        (
            start,
            all.into_iter()
                .filter(|candidate| candidate.to_lowercase().starts_with(&typed))
                .collect(),
        )
    }

    fn values(&self, command: &str, kind: &OptKind) -> Vec<String> {
        match kind {
            OptKind::Choice(choices) => {
                choices.iter().map(|choice| choice_name(choice).plain(self.language)).collect()
            }
            OptKind::Switch => vec!["on".to_owned(), "off".to_owned()],
            OptKind::Member => self.players.clone(),
            OptKind::Channel => vec!["here".to_owned()],
            OptKind::Lookup => self.lookups.get(command).cloned().unwrap_or_default(),
            OptKind::Text { .. } | OptKind::Number { .. } | OptKind::File => Vec::new(),
        }
    }
}

impl Completer for Completions {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        Ok(self.candidates(line.get(..cursor).unwrap_or(line)))
    }
}

impl Hinter for Completions {
    type Hint = String;
}

impl Highlighter for Completions {}
impl Validator for Completions {}
impl Helper for Completions {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tab_completes_commands_labels_options_and_values() {
        let completions = Completions {
            labels: vec!["Accept".into()],
            lookups: [("duel", vec!["Harry Potter".into()])].into(),
            ..Completions::default()
        };
        let at = |line| completions.candidates(line);
        assert_eq!(at("/wizard cr"), (0, vec!["/wizard create ".into()]));
        assert_eq!(at("acc"), (0, vec!["Accept".into()]));
        assert_eq!(at("/duel stake:1 w"), (14, vec!["wizard:".into()]));
        assert_eq!(at("/duel wizard:h"), (13, vec!["Harry Potter".into()]));
        assert_eq!(at("/wizard create name:é house:s"), (29, vec!["slytherin".into()]));
    }
}
