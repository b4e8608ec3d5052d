//! Turns the text of a CSV file into the species table.

use std::collections::{HashMap, HashSet};

use anyhow::{Context, Result, ensure};

use super::columns::Columns;
use super::table::{Entry, SpeciesTable};

const BUILT_IN: &str = include_str!("../../data/species.csv");
const MAX_SPECIES: usize = 2000;
const DELIMITERS: [u8; 4] = *b",;\t|";

/// The line number and the cells of a row that is not blank.
type Row = (u64, Vec<String>);

pub fn built_in() -> Result<SpeciesTable> {
    parse(BUILT_IN)
}

pub fn parse(text: &str) -> Result<SpeciesTable> {
    let rows = rows(text)?;
    let (mut columns, body) = layout(&rows).context("it is empty")?;
    let mut notes = vec![columns.to_string()];
    let mut species: Vec<Entry> = Vec::new();
    let mut names: HashSet<String> = HashSet::new();
    let mut other_types: Vec<u64> = Vec::new();
    let mut repeats: Vec<u64> = Vec::new();
    for (line, cells) in body {
        if let Some(header) = Columns::from_header(cells) {
            columns = header;
            continue;
        }
        match columns.read(cells).with_context(|| format!("line {line}"))? {
            None => other_types.push(*line),
            Some(entry) => {
                let is_new = names.insert(entry.species.name.as_str().to_lowercase());
                if is_new {
                    species.push(entry);
                } else {
                    repeats.push(*line);
                }
            }
        }
        ensure!(species.len() <= MAX_SPECIES, "line {line}: the limit is {MAX_SPECIES} species");
    }
    ensure!(!species.is_empty(), "it lists no species of type Fire, Water or Grass");
    note_skipped(&mut notes, &other_types, "of another type");
    note_skipped(&mut notes, &repeats, "with a name that came before");
    count_stages_and_ranks(&mut species);
    Ok(SpeciesTable { entries: species, sprite_url: String::new(), notes })
}

fn count_stages_and_ranks(entries: &mut [Entry]) {
    let earlier: HashMap<String, Option<String>> = entries
        .iter()
        .map(|entry| {
            (entry.species.name.to_string(), entry.evolves_from.as_ref().map(ToString::to_string))
        })
        .collect();
    let mut ranks: HashMap<(Option<u32>, usize, u32), u32> = HashMap::new();
    for entry in entries {
        let before = |name: &&String| {
            earlier.get(*name)?.as_ref().filter(|name| earlier.contains_key(*name))
        };
        let own = entry.species.name.to_string();
        entry.stage = std::iter::successors(Some(&own), before).skip(1).take(2).count() as u32;
        let group = (entry.region, entry.species.element as usize, entry.stage);
        let next_rank = ranks.entry(group).or_default();
        entry.rank = *next_rank;
        *next_rank += 1;
    }
}

fn note_skipped(notes: &mut Vec<String>, lines: &[u64], why: &str) {
    let note = match lines {
        [] => return,
        [only] => format!("skipped a row {why}, on line {only}"),
        [first, ..] => format!("skipped {} rows {why}, from line {first} on", lines.len()),
    };
    notes.push(note);
}

/// Returns the columns, and the rows below any titles and headers.
fn layout(rows: &[Row]) -> Option<(Columns, &[Row])> {
    let is_species = |cells: &[String]| Columns::guess(cells).read(cells).is_ok();
    let above_the_species = rows.iter().take_while(|(_, cells)| !is_species(cells));
    for (at, (_, cells)) in above_the_species.enumerate() {
        if let Some(header) = Columns::from_header(cells) {
            return Some((header, &rows[at + 1..]));
        }
    }
    let is_title = |(_, cells): &Row| cells.iter().filter(|cell| !cell.is_empty()).count() == 1;
    let body_start = rows.iter().position(|row| !is_title(row)).unwrap_or(0);
    let body = &rows[body_start..];
    let (_, first_cells) = body.first()?;
    Some((Columns::guess(first_cells), body))
}

fn rows(text: &str) -> Result<Vec<Row>> {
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
        let cells: Vec<String> =
            record.iter().map(|cell| cell.trim_matches('"').trim().to_owned()).collect();
        let is_comment = record.get(0).is_some_and(|c| c.starts_with("# ") || c == "sep=");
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
    use crate::species::Element;

    #[test]
    fn titles_and_types_may_be_in_another_language_and_a_title_may_end_in_a_hash() {
        let french =
            parse("Nom;Type\nGoupix;Feu\nPsykokwak;Eau\nPikachu;Électrik\nMystherbe;Plante\n")
                .unwrap();
        let elements: Vec<String> =
            french.entries.iter().map(|entry| format!("{:?}", entry.species.element)).collect();
        assert_eq!(elements, ["Fire", "Water", "Grass"]);

        let numbered = parse("DEX#,NAME,TYPE 1\n#037,Vulpix,Fire\n#054,Psyduck,Water\n").unwrap();
        let numbers: Vec<_> = numbered.entries.iter().map(|entry| entry.species.number).collect();
        assert_eq!(numbers, [Some(37), Some(54)]);
    }

    #[test]
    fn the_built_in_table_has_nine_regions_of_three_types() {
        let table = built_in().unwrap();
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
    }

    #[test]
    fn further_columns_are_optional_and_never_refuse_a_file() {
        let text = "name,type,region,evolves from,legendary\n\
                    A,Fire,Kanto,B,False\n\
                    B,Fire,2,A,TRUE\n\
                    C,Fire,,Z,?";
        let table = parse(text).unwrap();
        let read: Vec<_> = table
            .all()
            .iter()
            .map(|entry| (entry.region, entry.stage, entry.is_legendary))
            .collect();
        assert_eq!(read, [(None, 2, false), (Some(2), 2, true), (None, 0, false)]);
    }

    #[test]
    fn what_a_spreadsheet_saves_reads_like_the_clean_file() {
        let clean = parse("Vulpix,Fire,37\nMr. Drip,Water\n").unwrap();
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
            assert_eq!(parse(saved).unwrap().all(), clean.all(), "{saved:?}");
        }
    }

    #[test]
    fn other_types_and_further_forms_are_skipped_with_a_note() {
        let table = parse("Rattata,Normal\nOricorio,Fire\nOricorio,Water\nOnix,Rock").unwrap();
        assert_eq!((table.all().len(), table.all()[0].species.element), (1, Element::Fire));
        assert_eq!(
            table.notes[1..],
            [
                "skipped 2 rows of another type, from line 1 on",
                "skipped a row with a name that came before, on line 3"
            ]
        );
    }

    #[test]
    fn a_stat_is_not_taken_for_the_number() {
        let table = parse("Ponyta;Fire;50;85;55").unwrap();
        assert_eq!(table.all()[0].species.number, None);
        assert_eq!(table.notes, ["names from column 1, types from column 2, and no numbers"]);
    }

    #[test]
    fn a_bad_row_is_named_with_its_line_and_cause() {
        let fault = |text| format!("{:#}", parse(text).unwrap_err());
        assert_eq!(
            fault("Vulpix,Fire\n\n\nSeel,Watter\n"),
            "line 4: the type of Seel is \"Watter\", not Fire, Water or Grass"
        );
        assert_eq!(fault("Vulpix,Fire,x"), "line 1: \"x\" is not a Pokédex number");
        assert!(fault("name,type\n").contains("no species"));
    }

    proptest! {
        #![proptest_config(crate::testing::seeded())]

        #[test]
        fn any_text_gives_species_or_an_error(
            text in "((Fire|name|type|7|é|\"| |)[,;\t\n]){0,12}"
        ) {
            prop_assert!(parse(&text).map_or(true, |table| !table.all().is_empty()));
        }
    }
}
