//! Runs scripts of `Warrior`, `Battle` and `Status` lines. A script never touches anyone's roster.

use std::collections::HashMap;
use std::num::IntErrorKind;

use unicode_normalization::UnicodeNormalization;

use super::rules::Warrior;
use super::screens::lines;
use crate::words::{Language, Text, is_invisible, own, t, typed};

const MAX_OUTPUT_BYTES: usize = 8 << 20;
const MAX_LISTED_SKIPS: usize = 1000;
/// This is more text than any screen can show.
const OPENING_BYTES: usize = 10_000;
const QUOTES: [(char, char); 5] = [('"', '"'), ('“', '”'), ('„', '“'), ('‘', '’'), ('\'', '\'')];

#[derive(Default)]
pub struct Transcript {
    pub output: String,
    /// This repeats the first lines of the output, with the script's own words marked as typed.
    pub opening: Vec<Text>,
    pub lines: usize,
    /// Only the first `MAX_LISTED_SKIPS` skipped lines are listed.
    pub skipped: Vec<Skipped>,
    pub skipped_in_all: usize,
}

pub struct Skipped {
    line: usize,
    cause: Cause,
}

/// Says why a line of a script cannot run.
enum Cause {
    Flaw(Text),
    OutputFull,
}

#[derive(Default)]
struct Run {
    /// A `Warrior name strength` line names no weapon, so that weapon's name is the empty string.
    warriors: Vec<Warrior<String>>,
    by_name: HashMap<String, usize>,
    /// The value is `None` if several warriors have the same name in lowercase.
    by_lowercase_name: HashMap<String, Option<usize>>,
    /// A warrior's status line is kept here until his next battle, so that it is formatted once.
    status_lines: HashMap<usize, String>,
    transcript: Transcript,
}

/// Runs the script. A line that cannot run is skipped, and the transcript says why.
pub fn run(script: &str) -> Transcript {
    let mut run = Run::default();
    for (text, line) in script.lines().zip(1..) {
        let Err(cause) = words(text).and_then(|words| run.execute(&words)) else { continue };
        let is_last = matches!(cause, Cause::OutputFull);
        run.transcript.skipped_in_all += 1;
        if is_last || run.transcript.skipped.len() < MAX_LISTED_SKIPS {
            run.transcript.skipped.push(Skipped { line, cause });
        }
        if is_last {
            break;
        }
    }
    run.transcript
}

fn words(line: &str) -> Result<Vec<String>, Cause> {
    let line: String =
        line.chars().filter(|&c| c.is_whitespace() || !is_invisible(c)).nfc().collect();
    let mut rest = line.trim();
    let mut words = Vec::new();
    // One word more than any command takes is enough to refuse the line.
    while !rest.is_empty() && !rest.starts_with('#') && words.len() < 5 {
        let (word, after) = next_word(rest)?;
        words.push(word.to_owned());
        rest = after.trim_start();
    }
    Ok(words)
}

fn next_word(text: &str) -> Result<(&str, &str), Cause> {
    let bare = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    let Some(&(open, close)) = QUOTES.iter().find(|(open, _)| text.starts_with(*open)) else {
        return Ok(bare);
    };
    let inside = &text[open.len_utf8()..];
    for (at, mark) in inside.match_indices(close) {
        let after = &inside[at + mark.len()..];
        let ends_the_word = after.chars().next().is_none_or(|c| c.is_whitespace() || c == '#');
        if ends_the_word {
            return Ok((&inside[..at], after));
        }
    }

    // A lone apostrophe is part of a name, as in 'Tis.
    if open == '\'' { Ok(bare) } else { Err(Cause::Flaw(t!("script-open-quote"))) }
}

impl Run {
    fn execute(&mut self, words: &[String]) -> Result<(), Cause> {
        let Some((command, rest)) = words.split_first() else { return Ok(()) };
        match (command.to_lowercase().as_str(), rest) {
            ("warrior", [name, weapon, strength]) if !name.is_empty() => {
                self.enlist(name, weapon, strength)
            }
            ("warrior", [name, strength]) if !name.is_empty() => self.enlist(name, "", strength),
            ("warrior", _) => Err(usage("Warrior name weapon strength")),
            ("battle", [first, second]) => self.battle([self.find(first)?, self.find(second)?]),
            ("battle", _) => Err(usage("Battle name name")),
            ("status", []) => self.status(),
            ("status", _) => Err(usage("Status")),
            _ => Err(Cause::Flaw(t!("script-unknown-command", word = quoted(command)))),
        }
    }

    fn enlist(&mut self, name: &str, weapon: &str, strength: &str) -> Result<(), Cause> {
        let digits = strength.split('#').next().unwrap_or_default();
        let strength = match digits.parse::<u128>() {
            Ok(strength) => strength,
            Err(error) if *error.kind() == IntErrorKind::PosOverflow => {
                return Err(Cause::Flaw(t!("script-huge-number", word = quoted(digits))));
            }
            Err(_) => return Err(Cause::Flaw(t!("script-bad-number", word = quoted(digits)))),
        };
        if self.by_name.contains_key(name) {
            return Err(Cause::Flaw(t!("script-duplicate", word = quoted(name))));
        }

        let index = self.warriors.len();
        self.by_name.insert(name.to_owned(), index);
        self.by_lowercase_name
            .entry(name.to_lowercase())
            .and_modify(|only| *only = None)
            .or_insert(Some(index));
        self.warriors.push(Warrior::new(name.to_owned(), weapon.to_owned(), strength));
        Ok(())
    }

    fn find(&self, name: &str) -> Result<usize, Cause> {
        match (self.by_name.get(name), self.by_lowercase_name.get(&name.to_lowercase())) {
            (Some(&index), _) | (None, Some(&Some(index))) => Ok(index),
            (None, Some(None)) => Err(Cause::Flaw(t!("script-ambiguous", word = quoted(name)))),
            (None, None) => Err(Cause::Flaw(t!("script-unknown", word = quoted(name)))),
        }
    }

    fn battle(&mut self, sides: [usize; 2]) -> Result<(), Cause> {
        let verdict = match self.warriors.get_disjoint_mut(sides) {
            Ok([first, second]) => first.battle(second),
            Err(_) => self.warriors[sides[0]].battle_himself(),
        };
        for index in sides {
            self.status_lines.remove(&index);
        }

        let names = sides.map(|index| typed(&self.warriors[index].name));
        for line in lines::battle(&names, verdict) {
            self.transcript.print(line)?;
        }
        Ok(())
    }

    fn status(&mut self) -> Result<(), Cause> {
        self.transcript.print(lines::head_count(self.warriors.len()))?;
        for (index, warrior) in self.warriors.iter().enumerate() {
            let line = || {
                let weapon_name = warrior.weapon_name();
                let weapon = (!weapon_name.is_empty()).then(|| typed(weapon_name));
                lines::status(typed(&warrior.name), weapon, warrior.strength())
            };
            let words = self.status_lines.entry(index).or_insert_with(|| line().to_string());
            self.transcript.print_as(words, line)?;
        }
        Ok(())
    }
}

impl Transcript {
    fn print(&mut self, line: Text) -> Result<(), Cause> {
        self.print_as(&line.to_string(), || line)
    }

    fn print_as(&mut self, words: &str, line: impl FnOnce() -> Text) -> Result<(), Cause> {
        if self.output.len() + words.len() >= MAX_OUTPUT_BYTES {
            return Err(Cause::OutputFull);
        }
        self.output.push_str(words);
        self.output.push('\n');
        self.lines += 1;
        if self.output.len() <= OPENING_BYTES {
            self.opening.push(line().always_in(Language::ENGLISH));
        }
        Ok(())
    }

    /// Returns a complaint for each listed line that was skipped, and then a count of the rest.
    pub fn complaints(&self) -> impl Iterator<Item = Text> {
        let complaint = |Skipped { line, cause }: &Skipped| match cause {
            Cause::Flaw(cause) => t!("script-skipped", line = own(line), cause),
            Cause::OutputFull => {
                t!("script-skipped", line = own(line), cause = t!("script-output-full"))
            }
        };
        let lines = self.skipped_in_all - self.skipped.len();
        let unlisted = (lines > 0).then(|| t!("script-skipped-more", lines));
        self.skipped.iter().map(complaint).chain(unlisted)
    }
}

fn usage(usage: &'static str) -> Cause {
    Cause::Flaw(t!("script-usage", usage))
}

/// Quotes a word from the script, and cuts the word short if it is long.
fn quoted(word: &str) -> Text {
    let start: String = word.chars().take(40).collect();
    typed(if start.len() < word.len() { start + "…" } else { start })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn complaints(script: &str) -> Vec<String> {
        run(script).complaints().map(|line| line.to_string()).collect()
    }

    #[test]
    fn both_forms_quotes_comments_and_any_case_are_read() {
        let script = "# roll call\nWARRIOR \"Sir Kay\" “Big Stick” 7 # a comment\n\
                      \twarrior\tO'Neil\t3#x\n\nbattle 'sir kay' o'neil\nStatus";
        let transcript = run(script);
        assert_eq!(transcript.skipped_in_all, 0);
        assert_eq!(
            transcript.output,
            "Sir Kay battles O'Neil\nSir Kay defeats O'Neil\nThere are: 2 warriors\n\
             Warrior: Sir Kay, weapon: Big Stick, 4\nWarrior: O'Neil, strength: 0\n"
        );
    }

    #[test]
    fn an_exact_name_wins_over_one_that_differs_in_case() {
        let script = "Warrior al 1\nWarrior Al 2\nBattle Al al\nBattle AL al";
        assert_eq!(run(script).output, "Al battles al\nAl defeats al\n");
        assert!(complaints(script)[0].starts_with("line 4: \"AL\" could mean several"));
    }

    #[test]
    fn a_bad_line_is_reported_and_the_rest_still_runs() {
        let script = "Warrior A 1\nWarrior A 2\nWarrior B x -1\nDance\n\
                      Battle A Z\nBattle A\nWarrior \"C 1\nStatus";
        assert_eq!(run(script).output, "There are: 1 warriors\nWarrior: A, strength: 1\n");
        assert_eq!(
            complaints(script),
            [
                "line 2: there is already a warrior called \"A\"",
                "line 3: the strength \"-1\" is not a whole number from 0",
                "line 4: \"Dance\" is not a command; the commands are Warrior, Battle and Status",
                "line 5: there is no warrior called \"Z\"",
                "line 6: write it as: Battle name name (a name with spaces needs quotes)",
                "line 7: a quote is never closed",
            ]
        );
    }

    #[test]
    fn output_and_complaints_have_limits() {
        let flood = run(&format!("Warrior {} 1\n{}", "x".repeat(100_000), "Status\n".repeat(1000)));
        assert!(flood.output.len() <= MAX_OUTPUT_BYTES && flood.opening.len() == 1);
        assert!(flood.complaints().last().unwrap().to_string().contains("limit of 8 MiB"));
        assert_eq!(
            complaints(&"?\n".repeat(1500)).pop().unwrap(),
            "and 500 more lines were skipped"
        );
    }

    proptest! {
        #![proptest_config(crate::testing::seeded())]

        #[test]
        fn every_line_runs_or_is_reported(
            script in "((Warrior|Battle|Status|a|B|7|\"|'|“|#|é)[ \t\n]?){0,30}"
        ) {
            let transcript = run(&script);
            prop_assert_eq!(transcript.output.lines().count(), transcript.lines);
            prop_assert!(transcript.skipped_in_all <= script.lines().count());
        }
    }
}
