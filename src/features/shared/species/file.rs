//! Turns the text of a CSV file into the species table.

use std::collections::HashSet;

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::columns::{Columns, Reading, is_a_type, read_number};
use super::listed::{self, Listed};
use super::table::{Art, MAX_SPECIES, SpeciesTable};

const CLASSIC: &str = include_str!("../../../../worlds/classic/species.csv");
const OWN: &str = include_str!("../../../../worlds/duelhall/species.csv");
/// A note names at most this many rows.
const ROWS_A_NOTE: usize = 10;
const DELIMITERS: [u8; 4] = *b",;\t|";

/// The line number and the cells of a row that is not blank.
type Row = (u64, Vec<String>);

/// What is wrong in one line of a file.
pub type Remark = (u64, String);

/// The species of a file, and what a host should know about how it was read.
#[derive(Debug)]
pub struct SpeciesFile {
    rows: Vec<Listed>,
    /// This says which columns were used and which were ignored, so that the host can check.
    pub layout: String,
    /// Each warning names rows that were skipped, or not wholly understood.
    pub warnings: Vec<String>,
}

impl SpeciesFile {
    /// Puts these species into the classic world, which keeps its own starters and regions.
    pub fn in_the_classic_world(self) -> Result<SpeciesTable> {
        Ok(SpeciesTable::classic()?.with_entries(listed::entries(self.rows)))
    }
}

impl SpeciesTable {
    pub fn classic() -> Result<Self> {
        Self::of(parse(CLASSIC)?.rows, Art::Sprites(String::new()))
    }

    pub fn own() -> Result<Self> {
        Self::of(parse(OWN)?.rows, Art::Drawings)
    }

    pub fn of(rows: Vec<Listed>, art: Art) -> Result<Self> {
        Self::new(listed::entries(rows), art).map_err(|element| {
            anyhow!("it has no {element:?} type to begin with. Each type needs a creature that does not evolve from another")
        })
    }
}

pub fn parse(text: &str) -> Result<SpeciesFile> {
    let mut remarks = Vec::new();
    let rows = rows(text, &mut remarks)?;
    if let Some((line, cause)) = remarks.first() {
        bail!("line {line}: {cause}");
    }
    let (mut columns, body) = layout(&rows, false).context("it is empty")?;
    let mut layouts = vec![columns.to_string()];
    let mut species: Vec<Listed> = Vec::new();
    let mut names: HashSet<String> = HashSet::new();
    let [mut other_types, mut repeats, mut odd_cells]: [Vec<String>; 3] = Default::default();
    for (line, cells) in body {
        if let Some(header) = Columns::from_header(cells, false) {
            columns = header;
            layouts.push(columns.to_string());
            continue;
        }
        match columns.read(cells).with_context(|| format!("line {line}"))? {
            Reading::AnotherType(name) => other_types.push(format!("line {line} ({name})")),
            Reading::Species(row, notes) => {
                let name = &row.name;
                if names.insert(name.as_str().to_lowercase()) {
                    odd_cells.extend(notes.iter().map(|note| format!("line {line} ({note})")));
                    species.push(row);
                } else {
                    repeats.push(format!("line {line} ({name})"));
                }
            }
        }
        ensure!(species.len() <= MAX_SPECIES, "line {line}: the limit is {MAX_SPECIES} species");
    }
    ensure!(!species.is_empty(), "it lists no species of type Fire, Water or Grass");
    let broken = Listed::link_evolutions(&mut species).into_iter();
    let broken: Vec<String> =
        broken.map(|(place, earlier)| format!("{} ({earlier})", species[place].name)).collect();

    layouts.dedup();
    let warnings = [
        list("skipped, because the type is not Fire, Water or Grass", &other_types),
        list("skipped, because the name came before", &repeats),
        list("taken as empty", &odd_cells),
        list("does not evolve from the species that its row names", &broken),
    ];
    let warnings = warnings.into_iter().flatten().collect();
    Ok(SpeciesFile { rows: species, layout: layouts.join("; then "), warnings })
}

/// Reads the table of a folder of pictures, and returns each row with its line. A row that makes no
/// sense is left out, because its picture is a creature without it.
pub fn parse_for_pictures(text: &str, remarks: &mut Vec<Remark>) -> Result<Vec<(u64, Listed)>> {
    let rows = rows(text, remarks)?;
    let Some((columns, body)) = layout(&rows, true) else { return Ok(Vec::new()) };
    if let Some((line, _)) = rows[..rows.len() - body.len()].last() {
        remarks.extend(columns.misspelled_titles().into_iter().map(|cause| (*line, cause)));
    }
    let mut listed = Vec::new();
    for (line, cells) in body {
        if columns.are_too_few_for(cells) {
            let cause =
                "it has more cells than there are titles. Put a text with a comma in quotes";
            remarks.push((*line, cause.to_owned()));
        }
        match columns.read(cells) {
            Ok(Reading::Species(row, notes)) => {
                remarks.extend(notes.into_iter().map(|note| (*line, note)));
                listed.push((*line, row));
            }
            Ok(Reading::AnotherType(_)) => {}
            Err(fault) => remarks.push((*line, fault.to_string())),
        }
    }
    Ok(listed)
}

fn list(what: &str, rows: &[String]) -> Option<String> {
    let named = rows[..rows.len().min(ROWS_A_NOTE)].join(", ");
    match rows.len() {
        0 => None,
        1..=ROWS_A_NOTE => Some(format!("{what}: {named}")),
        count => Some(format!("{what}: {named} and {} more", count - ROWS_A_NOTE)),
    }
}

/// Returns the columns, and the rows below any titles and headers.
fn layout(rows: &[Row], is_for_pictures: bool) -> Option<(Columns, &[Row])> {
    let is_species = |cells: &[String]| {
        cells.iter().skip(1).any(|cell| is_a_type(cell))
            || matches!(Columns::guess(cells, false).read(cells), Ok(Reading::Species(..)))
    };
    let above_the_species = rows.iter().take_while(|(_, cells)| !is_species(cells));
    for (at, (_, cells)) in above_the_species.enumerate() {
        if let Some(header) = Columns::from_header(cells, is_for_pictures) {
            return Some((header, &rows[at + 1..]));
        }
    }
    let is_title = |(_, cells): &Row| cells.iter().filter(|cell| !cell.is_empty()).count() == 1;
    let body_start = rows.iter().position(|row| !is_title(row)).unwrap_or(0);
    let body = &rows[body_start..];
    let (_, first_cells) = body.iter().find(|(_, cells)| is_species(cells)).or(body.first())?;
    Some((Columns::guess(first_cells, is_for_pictures), body))
}

fn rows(text: &str, remarks: &mut Vec<Remark>) -> Result<Vec<Row>> {
    let lines_with = |mark: &u8| text.lines().filter(|l| l.as_bytes().contains(mark)).count();
    let delimiter = DELIMITERS.into_iter().rev().max_by_key(lines_with).unwrap_or(b',');
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(delimiter).trim(csv::Trim::All);
    let mut reader = builder.from_reader(text.as_bytes());
    let mut record = csv::StringRecord::new();
    let mut rows = Vec::new();
    while reader.read_record(&mut record)? {
        // A record's own position points at the blank lines before it, so its end is used instead.
        let after = reader.position();
        let ends_a_line = text.as_bytes().get(after.byte() as usize - 1) == Some(&b'\n');
        let start = record.position().map_or(0, csv::Position::byte) as usize;
        let written = text.get(start..after.byte() as usize).unwrap_or_default().trim();
        if written.contains('\n') && written.matches('"').count() % 2 == 1 {
            let lines_before = text.get(..start).unwrap_or_default().trim_end().lines().count();
            let cause = "a quote is not closed, so the lines after it are lost";
            remarks.push((lines_before as u64 + 1, cause.to_owned()));
        }
        let cells: Vec<String> =
            record.iter().map(|cell| cell.trim_matches('"').trim().to_owned()).collect();
        let first = record.get(0).unwrap_or_default();
        let is_comment =
            first == "sep=" || (first.starts_with("# ") && read_number(first).is_none());
        if !is_comment && cells.iter().any(|cell| !cell.is_empty()) {
            rows.push((after.line() - u64::from(ends_a_line), cells));
        }
    }
    Ok(rows)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::features::shared::species::{Element, Entry, Rarity};

    fn table_of(text: &str) -> SpeciesTable {
        parse(text).unwrap().in_the_classic_world().unwrap()
    }

    #[test]
    fn titles_and_types_may_be_in_another_language_and_a_title_may_end_in_a_hash() {
        let french =
            parse("Nom;Type\nGoupix;Feu\nPsykokwak;Eau\nPikachu;Électrik\nMystherbe;Plante\n")
                .unwrap();
        let elements: Vec<String> =
            french.rows.iter().map(|row| format!("{:?}", row.element.unwrap())).collect();
        assert_eq!(elements, ["Fire", "Water", "Grass"]);

        let numbered = parse("DEX#,NAME,TYPE 1\n#037,Vulpix,Fire\n#054,Psyduck,Water\n").unwrap();
        let numbers: Vec<_> = numbered.rows.iter().map(|row| row.number).collect();
        assert_eq!(numbers, [Some(37), Some(54)]);
    }

    #[test]
    fn the_built_in_table_has_nine_regions_of_three_types() {
        let table = SpeciesTable::classic().unwrap();
        let count =
            |fits: &dyn Fn(&Entry) -> bool| table.all().iter().filter(|entry| fits(entry)).count();
        let in_kanto =
            |element| count(&|entry| entry.region == Some(1) && entry.species.element == element);
        assert_eq!(Element::ALL.map(in_kanto), [12, 28, 12]);
        assert_eq!(
            [count(&|entry| entry.region.is_some()), count(&|entry| entry.stage > 0)],
            [303, 152]
        );
        let evolutions: usize =
            table.all().iter().map(|entry| table.evolutions(&entry.species).count()).sum();
        assert_eq!(evolutions, 152);
        assert_eq!([CLASSIC, OWN].map(|text| parse(text).unwrap().warnings.len()), [0, 0]);
    }

    #[test]
    fn further_columns_are_optional_and_never_refuse_a_file() {
        let text = "name,type,region,evolves from,legendary\n\
                    A,Fire,Kanto,B,False\n\
                    B,Fire,2,A,TRUE\n\
                    C,Fire,,Z,?";
        let table = table_of(text);
        let read: Vec<_> = table
            .all()
            .iter()
            .map(|entry| (entry.region, entry.stage, entry.is_legendary))
            .collect();
        assert_eq!(read, [(None, 2, false), (Some(2), 2, true), (None, 0, false)]);
        assert_eq!(
            parse(text).unwrap().warnings,
            [
                "taken as empty: line 2 (\"Kanto\" is not a region from 1 to 9), line 4 (\"?\" is not yes or no)",
                "does not evolve from the species that its row names: C (Z)"
            ]
        );
    }

    #[test]
    fn legends_and_evolutions_are_understood_in_any_language_and_case() {
        let text =
            "Nom;Type;Légendaire;Évolue de;Poids\nRoussi;Feu;non;;9\nBrasier;Feu;OUI;ROUSSI;20";
        let (file, table) = (parse(text).unwrap(), table_of(text));
        let [first, second] = table.all() else { panic!() };
        assert_eq!([first.is_legendary, second.is_legendary], [false, true]);
        assert_eq!(table.evolutions(&first.species).collect::<Vec<_>>(), [&second.species]);
        assert!(file.layout.contains("legends from column 3 (\"Légendaire\")"));
        assert!(file.layout.ends_with("ignored column 5 (\"Poids\")"));
        assert!(file.warnings.is_empty());
    }

    #[test]
    fn a_rarity_and_a_description_may_be_given() {
        let table = table_of(
            "name,type,rarity,description\nA,Fire,RARE,\"Two\nlines\"\nB,Fire,peu commun,",
        );
        let [first, second] = table.all() else { panic!() };
        assert_eq!([first.rarity, second.rarity], [Rarity::Rare, Rarity::Uncommon]);
        assert_eq!(table.about(&first.species).to_string(), "📖 Two lines");
        assert!(table.about(&second.species).is_empty());
    }

    #[test]
    fn no_species_is_lost_to_a_comment_a_title_or_a_total_and_each_skipped_row_is_named() {
        for (text, skipped) in [
            ("No,Name,Type\n# 1,Ash,Fire\n# a note\n# 2,Drip,Water\n", ""),
            ("My list, summer\nAsh,Fire\nDrip,Water\n", "line 1 (My list)"),
            ("name,type\nAsh,Fire\nOdd,Cosmic\nDrip,Water\nSum,3", "line 3 (Odd), line 5 (Sum)"),
        ] {
            let table = parse(text).unwrap();
            assert_eq!(table.rows.len(), 2, "{text}");
            let named = table.warnings.first().and_then(|note| note.split_once(": "));
            assert_eq!(named.map_or("", |(_, rows)| rows), skipped);
        }
    }

    #[test]
    fn what_a_spreadsheet_saves_reads_like_the_clean_file() {
        let clean = table_of("Vulpix,Fire,37\nMr. Drip,Water\n");
        for saved in [
            "name,type,number\nVulpix,Fire,37\nMr. Drip,Water,\n",
            "My species;;\n\nName;Type;No.\nVulpix;FIRE;37,0\n;;\n\"Mr. Drip\";water;",
            "sep=;\n#;Name;Type 1;Notes\n#037;Vulpix;fire;cute, too\n;Mr. Drip;Water;\n",
            "37\tVulpix\tFire\n\tMr. Drip\tWater\n",
            "Our list\n Vulpix , \"Fire\" , 37\nMr. Drip,Water\nvulpix,Fire,37\n",
            "Main,,More\nname,type,number\nVulpix,Fire,37\nMr. Drip,Water/Ice\n",
            "species,name,Pokédex_Number,type_2,type_1\n\
             Fox,Vulpix,37,,fire\nX,Mr. Drip,,fire,water",
            "37,Vulpix,Fire,Water,38,41\n,Mr. Drip,Water,,1,2\n",
        ] {
            assert_eq!(table_of(saved).all(), clean.all(), "{saved:?}");
        }
    }

    #[test]
    fn other_types_and_further_forms_are_skipped_with_a_note() {
        let table = parse("Rattata,Normal\nOricorio,Fire\nOricorio,Water\nOnix,Rock").unwrap();
        assert_eq!((table.rows.len(), table.rows[0].element), (1, Some(Element::Fire)));
        assert_eq!(
            table.warnings,
            [
                "skipped, because the type is not Fire, Water or Grass: line 1 (Rattata), line 4 (Onix)",
                "skipped, because the name came before: line 3 (Oricorio)"
            ]
        );
    }

    #[test]
    fn a_stat_is_not_taken_for_the_number() {
        let table = parse("Ponyta;Fire;50;85;55").unwrap();
        assert_eq!(table.rows[0].number, None);
        assert_eq!(
            table.layout,
            "names from column 1, types from column 2; ignored column 3, column 4, column 5"
        );
    }

    #[test]
    fn a_bad_row_is_named_with_its_line_and_cause() {
        let fault = |text| format!("{:#}", parse(text).unwrap_err());
        assert_eq!(
            fault("Vulpix,Fire\n\n\nSeel,Watter\n"),
            "line 4: the type of Seel is \"Watter\", not Fire, Water or Grass"
        );
        assert!(
            fault("Seel,Water\r\nVulpix,Fire,,\"Hot\r\nOddish,Grass")
                .starts_with("line 2: a quote")
        );
        assert_eq!(fault("Vulpix,Fire,x"), "line 1: \"x\" is not a whole number");
        assert!(fault("name,type\n").contains("no species"));
    }

    proptest! {
        #![proptest_config(crate::testing::seeded())]

        #[test]
        fn any_text_gives_species_or_an_error(
            text in "((Fire|name|type|7|é|\"| |)[,;\t\n]){0,12}"
        ) {
            prop_assert!(parse(&text).map_or(true, |table| !table.rows.is_empty()));
        }
    }
}
