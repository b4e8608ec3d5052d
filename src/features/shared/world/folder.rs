//! A host's world: a folder of pictures, perhaps with a table and a file of words.

use std::collections::HashMap;
use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use unicode_normalization::UnicodeNormalization;

use super::deal::Deals;
use super::pictures::{self, Found, without_an_ending};
use super::words_file::Words;
use crate::features::shared::species::{self, Art, Element, Listed, Remark, SpeciesTable};
use crate::text_file;
use crate::words::{Name, capitalized, fold, is_invisible};

pub const TABLE_FILE: &str = "creatures.csv";
pub const WORDS_FILE: &str = "words.txt";
const SPREADSHEETS: [&str; 4] = ["xlsx", "xls", "ods", "numbers"];
/// A long name keeps this much of its end, where cameras and messengers put what tells two files apart.
const KEPT_ENDING: usize = 12;

/// Something in the folder that is left out, because it cannot be used.
pub struct Problem {
    pub file: PathBuf,
    pub line: Option<u64>,
    pub cause: String,
}

pub struct Folder {
    pub root: PathBuf,
    /// The table's rows come first, and then the other pictures.
    pub creatures: Vec<Listed>,
    pub(super) words: Words,
    pub problems: Vec<Problem>,
    /// This is the table's file, and the line of each of the first creatures in it.
    table: (PathBuf, Vec<u64>),
}

impl Problem {
    pub fn of_a_picture(address: &str, cause: &anyhow::Error) -> Self {
        Self {
            file: pictures::path_in(address).to_owned(),
            line: None,
            cause: format!("{cause:#}"),
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.line.map(|line| format!(", line {line}")).unwrap_or_default();
        let text = format!("{}{line}: {}", self.file.display(), self.cause);
        // A file's name must not steer a terminal, or forge a line of the log.
        f.write_str(&text.replace(is_invisible, "\u{fffd}"))
    }
}

impl Folder {
    /// Fails only if the folder cannot be read, or is past a limit. `is_taken` says whether one of
    /// the commands or options has that name already.
    pub fn read(root: &Path, is_taken: impl Fn(&str) -> bool) -> Result<Self> {
        let root = root.canonicalize().context("there is no such folder")?;
        ensure!(root.is_dir(), "it is a file, not a folder");
        let files = pictures::files_in(&root)?;
        let mut folder = Self {
            root,
            creatures: Vec::new(),
            words: Words::default(),
            problems: Vec::new(),
            table: Default::default(),
        };
        folder.add_pictures(&files);
        folder.note_near_misses(&files);
        let mut tables: Vec<&Found> = files.iter().filter(|file| file.ending() == "csv").collect();
        tables.sort_by_key(|file| file.name() != TABLE_FILE);
        if let Some((file, text)) = folder.only_text(tables.into_iter()) {
            let mut remarks = Vec::new();
            let rows = species::parse_for_pictures(&text, &mut remarks)?;
            folder.table = (file.clone(), folder.add_rows(rows, &mut remarks));
            folder.note_all(&file, remarks);
        }
        if let Some((file, text)) = folder.only_text(files.iter().filter(|file| holds_words(file)))
        {
            let mut remarks = Vec::new();
            folder.words = Words::parse(&text, &is_taken, &mut remarks);
            folder.note_all(&file, remarks);
        }
        Ok(folder)
    }

    fn note(&mut self, file: &Path, cause: &anyhow::Error) {
        self.problems.push(Problem {
            file: file.to_owned(),
            line: None,
            cause: format!("{cause:#}"),
        });
    }

    fn note_all(&mut self, file: &Path, mut remarks: Vec<Remark>) {
        remarks.sort();
        let problem =
            |(line, cause): Remark| Problem { file: file.to_owned(), line: Some(line), cause };
        self.problems.extend(remarks.into_iter().map(problem));
    }

    fn add_pictures(&mut self, files: &[Found]) {
        let mut taken: HashMap<String, &Path> = HashMap::new();
        for file in files.iter().filter(|file| file.is_meant_as_a_picture()) {
            let creature = file.address(&self.root).and_then(|address| {
                let name = name_of(file)?;
                if let Some(first) = taken.get(&key_of(name.as_str())) {
                    return Err(anyhow!("{} has the name {name} already", first.display()));
                }
                taken.insert(key_of(name.as_str()), &file.path);
                Ok(Listed { photo: Some(address), ..Listed::named(name) })
            });
            match creature {
                Ok(creature) => self.creatures.push(creature),
                Err(cause) => self.note(&file.path, &cause),
            }
        }
    }

    /// Names the files that a host probably expects to be read, although they are not.
    fn note_near_misses(&mut self, files: &[Found]) {
        let has_a_table = files.iter().any(|file| file.ending() == "csv");
        let has_words = files.iter().any(holds_words);
        for file in files {
            let cause = if !has_a_table && SPREADSHEETS.contains(&&*file.ending()) {
                format!("a spreadsheet is not read. Save it as CSV, under the name {TABLE_FILE}")
            } else if !has_words
                && ["word.", "words."].iter().any(|start| file.name().starts_with(start))
                && !file.is_meant_as_a_picture()
            {
                format!("it is not read. Save it as plain text, under the name {WORDS_FILE}")
            } else if self.root.join(&file.path).is_dir() {
                "it is a link to a folder, which is not followed".to_owned()
            } else {
                continue;
            };
            self.note(&file.path, &anyhow!(cause));
        }
    }

    /// Reads the first of these files. A world has one of each kind.
    fn only_text<'a>(
        &mut self,
        mut files: impl Iterator<Item = &'a Found>,
    ) -> Option<(PathBuf, String)> {
        let first = &files.next()?.path;
        for other in files {
            self.note(&other.path, &anyhow!("it is ignored, because {} is used", first.display()));
        }
        let text = pictures::open(&self.root, first).and_then(|file| Ok(text_file::read(file)?));
        let text = text.inspect_err(|cause| self.note(first, cause)).ok()?;
        Some((first.clone(), text))
    }

    /// Gives each row its picture, and returns the lines of the rows that have one.
    fn add_rows(&mut self, rows: Vec<(u64, Listed)>, remarks: &mut Vec<Remark>) -> Vec<u64> {
        let mut pictures: Vec<Option<Listed>> = self.creatures.drain(..).map(Some).collect();
        let places: HashMap<String, usize> =
            pictures.iter().flatten().map(|row| key_of(row.name.as_str())).zip(0..).collect();
        let names: Vec<Name> = pictures.iter().flatten().map(|row| row.name.clone()).collect();
        let place_of = |name: &Name| places.get(&key_of(name.as_str())).copied();
        let mut lines = Vec::new();
        for (line, row) in rows {
            let Some(place) = place_of(&row.name) else {
                remarks.push((line, format!("there is no usable picture called {}", row.name)));
                continue;
            };
            let Some(Listed { name, photo, .. }) = pictures[place].take() else {
                remarks.push((line, format!("an earlier line is about {} already", row.name)));
                continue;
            };
            let as_its_picture =
                |earlier: Name| place_of(&earlier).map_or(earlier, |at| names[at].clone());
            let evolves_from = row.evolves_from.map(as_its_picture);
            self.creatures.push(Listed { name, photo, evolves_from, ..row });
            lines.push(line);
        }
        self.creatures.extend(pictures.into_iter().flatten());
        lines
    }

    pub(super) fn into_species(
        mut self,
        deals: &mut Deals,
    ) -> Result<(SpeciesTable, Vec<Problem>)> {
        let (count, least) = (self.creatures.len(), Element::ALL.len());
        let causes: String =
            self.problems.iter().take(10).map(|problem| format!("\n  {problem}")).collect();
        ensure!(
            count >= least,
            "a world needs at least {least} JPEG, PNG or WebP pictures, and it has {count}{causes}"
        );

        deals.fill_in(&mut self.creatures);
        let (file, lines) = std::mem::take(&mut self.table);
        let remark = |(place, earlier): (usize, Name)| {
            let cause = format!(
                "it cannot evolve from {earlier}, which must be another picture of the same type"
            );
            (lines.get(place).copied().unwrap_or(1), cause)
        };
        let broken = Listed::link_evolutions(&mut self.creatures).into_iter().map(remark).collect();
        self.note_all(&file, broken);
        deals.put_in_order(&mut self.creatures, lines.len());
        Ok((SpeciesTable::of(self.creatures, Art::Photos)?, self.problems))
    }
}

/// Notepad may add a second `.txt` when it saves.
fn holds_words(file: &Found) -> bool {
    let name = file.name();
    name == WORDS_FILE || name.strip_suffix(".txt") == Some(WORDS_FILE)
}

/// `sir_fluff.JPG` is called "Sir Fluff". A name that has a capital already is left as it is.
fn name_of(file: &Found) -> Result<Name> {
    let stem = file.path.file_stem().unwrap_or_default().to_string_lossy().replace('_', " ");
    let words = without_an_ending(&stem).split_whitespace();
    let has_capitals = stem.chars().any(char::is_uppercase);
    let words: Vec<String> =
        words.map(|word| if has_capitals { word.to_owned() } else { capitalized(word) }).collect();
    let mut letters: Vec<char> = words.join(" ").nfc().collect();
    if letters.len() > Name::MAX_CHARS {
        letters.splice(Name::MAX_CHARS - KEPT_ENDING - 1..letters.len() - KEPT_ENDING, ['…']);
    }
    Name::parse(&String::from_iter(letters)).map_err(|flaw| anyhow!("its name {flaw}"))
}

/// Names that differ only in case, accents, spaces or an ending stand for the same creature.
fn key_of(name: &str) -> String {
    fold(without_an_ending(name)).replace('_', "")
}
