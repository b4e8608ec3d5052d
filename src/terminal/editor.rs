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
use crate::chat::{Command, OptKind, choice_name};
use crate::service;
use crate::words::Language;

pub struct Editor(rustyline::Editor<Completions, DefaultHistory>);

/// What Tab can offer besides the commands and their options.
#[derive(Default)]
pub struct Completions {
    pub language: Language,
    pub labels: Vec<String>,
    pub players: Vec<String>,
    /// These are the values of `Lookup` options, by command.
    pub lookups: HashMap<&'static str, Vec<String>>,
}

impl Editor {
    pub fn new() -> Result<Self> {
        let config =
            Config::builder().auto_add_history(true).completion_type(CompletionType::List).build();
        Ok(Self(rustyline::Editor::with_config(config)?))
    }

    /// Returns `None` once the player leaves.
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
    /// Returns where the word that is being completed starts, and what it could become.
    fn candidates(&self, line: &str) -> (usize, Vec<String>) {
        let (start, all) = match split_command(line) {
            Some((command, rest)) if line.ends_with(' ') || !rest.is_empty() => {
                self.options_or_values(command, line)
            }
            _ => (0, self.commands_and_labels()),
        };
        let typed = line[start..].to_lowercase();
        let fitting =
            all.into_iter().filter(|candidate| candidate.to_lowercase().starts_with(&typed));
        (start, fitting.collect())
    }

    fn commands_and_labels(&self) -> Vec<String> {
        let commands =
            service::commands().map(|command| format!("/{} ", self.language.code(command.path)));
        commands.chain(self.labels.clone()).collect()
    }

    /// After an option's name and colon, this offers the option's values. Otherwise it offers the
    /// options that the line does not have yet.
    fn options_or_values(&self, command: &Command, line: &str) -> (usize, Vec<String>) {
        let start = line.rfind(' ').map_or(0, |gap| gap + 1);
        if let Some((name, _)) = line[start..].split_once(':')
            && let Some(option) = option_called(command, name)
        {
            return (start + name.len() + 1, self.values(command.path, &option.kind));
        }

        let names =
            command.options.iter().map(|option| format!("{}:", self.language.word(option.name)));
        (start, names.filter(|name| !line.contains(name)).collect())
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
