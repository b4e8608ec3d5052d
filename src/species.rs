//! The table of Pokémon species, read once from a CSV file as a spreadsheet saves it.

use std::collections::BTreeMap;

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::{Deserialize, Serialize};

use crate::chat::Name;
use crate::dice::Dice;
use crate::word_enum::word_enum;

const BUILT_IN: &str = include_str!("../data/species.csv");
const MAX_SPECIES: usize = 2000;
const DELIMITERS: [u8; 4] = *b",;\t|";

word_enum! {
    pub enum Element { Fire = "Fire", Water = "Water", Grass = "Grass" }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Species {
    pub name: Name,
    pub element: Element,
    pub number: Option<u32>,
}

/// Never empty, and in the order of the file.
#[derive(Debug, PartialEq)]
pub struct SpeciesTable {
    species: Vec<Species>,
    sprite_url: String,
}

/// Where a row keeps what.
#[derive(Clone, Copy)]
struct Columns {
    name: usize,
    element: usize,
    number: Option<usize>,
}

impl Element {
    pub const ALL: [Self; 3] = [Self::Fire, Self::Water, Self::Grass];

    fn read(cell: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|element| element.word().eq_ignore_ascii_case(cell))
    }
}

impl SpeciesTable {
    pub fn built_in() -> Result<Self> {
        Self::parse(BUILT_IN)
    }

    pub fn parse(text: &str) -> Result<Self> {
        let mut found: BTreeMap<String, (u64, Species)> = BTreeMap::new();
        let mut columns: Option<Columns> = None;
        for (line, cells) in rows(text)? {
            let at_line = || format!("line {line}");
            if let Some(header) = Columns::from_header(&cells) {
                columns = Some(header);
                continue;
            }
            let is_title = found.is_empty() && cells.iter().filter(|c| !c.is_empty()).count() == 1;
            if is_title && columns.is_none() {
                continue;
            }
            let layout = *columns.get_or_insert_with(|| Columns::guess(&cells));
            let species = layout.read(&cells).with_context(at_line)?;
            let key = species.name.as_str().to_lowercase();
            let (first_line, known) = found.entry(key).or_insert((line, species.clone()));
            if (known.element, known.number) != (species.element, species.number) {
                bail!("line {line}: {} differs from its entry on line {first_line}", species.name);
            }
            ensure!(found.len() <= MAX_SPECIES, "line {line}: the limit is {MAX_SPECIES} species");
        }
        ensure!(!found.is_empty(), "it lists no species; each row needs a name and a type");
        let mut listed: Vec<(u64, Species)> = found.into_values().collect();
        listed.sort_by_key(|(line, _)| *line);
        let species = listed.into_iter().map(|(_, species)| species).collect();
        Ok(Self { species, sprite_url: String::new() })
    }

    pub fn with_sprites(self, sprite_url: String) -> Self {
        Self { sprite_url, ..self }
    }

    pub fn all(&self) -> &[Species] {
        &self.species
    }

    pub fn random(&self, dice: &mut impl Dice) -> &Species {
        &self.species[dice.index(self.species.len())]
    }

    pub fn sprite(&self, species: &Species) -> Option<String> {
        let number = species.number.filter(|_| !self.sprite_url.is_empty())?;
        Some(self.sprite_url.replace("{number}", &number.to_string()))
    }
}

/// The rows that hold anything, each with its line number.
fn rows(text: &str) -> Result<Vec<(u64, Vec<String>)>> {
    let lines_with = |mark: &u8| text.lines().filter(|l| l.as_bytes().contains(mark)).count();
    let delimiter = DELIMITERS.into_iter().rev().max_by_key(lines_with).unwrap_or(b',');
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(delimiter).trim(csv::Trim::All);
    let mut reader = builder.from_reader(text.as_bytes());
    let mut record = csv::StringRecord::new();
    let mut rows = Vec::new();
    while reader.read_record(&mut record)? {
        // A record's own position is that of the blank lines before it.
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

impl Columns {
    fn from_header(cells: &[String]) -> Option<Self> {
        let titled = |titles: &[&str]| {
            cells.iter().position(|cell| {
                let cell = cell.to_lowercase();
                titles.contains(&cell.trim_end_matches(['.', ' ', '1']))
            })
        };
        let numbers =
            ["number", "no", "#", "id", "pokedex", "pokédex", "pokédex number", "pokedex number"];
        Some(Self {
            name: titled(&["name", "species", "pokemon", "pokémon"])?,
            element: titled(&["type", "element"])?,
            number: titled(&numbers),
        })
    }

    fn guess(cells: &[String]) -> Self {
        let element = cells.iter().rposition(|cell| Element::read(cell).is_some()).unwrap_or(1);
        let is_name = |&index: &usize| {
            index != element && !cells[index].is_empty() && read_number(&cells[index]).is_none()
        };
        let name = (0..cells.len()).find(is_name).unwrap_or(0);
        let number = cells.iter().position(|cell| read_number(cell).is_some());
        Self { name, element, number: number.or(Some(name.max(element) + 1)) }
    }

    fn read(self, cells: &[String]) -> Result<Species> {
        let cell = |index: usize| cells.get(index).map_or("", String::as_str);
        let quoted = |text: &str| format!("{:?}", text.chars().take(40).collect::<String>());
        let name = Name::parse(cell(self.name)).map_err(|flaw| anyhow!("the name {flaw}"))?;
        let element = Element::read(cell(self.element)).with_context(|| {
            format!(
                "the type of {name} is {}, not Fire, Water or Grass",
                quoted(cell(self.element))
            )
        })?;
        let number = self.number.map(cell).filter(|cell| !cell.is_empty()).map(|cell| {
            read_number(cell).with_context(|| format!("{} is not a Pokédex number", quoted(cell)))
        });
        Ok(Species { name, element, number: number.transpose()? })
    }
}

/// Also `#004` and `4.0`.
fn read_number(cell: &str) -> Option<u32> {
    let digits = cell.trim_start_matches(['#', '\'']);
    let (whole, fraction) = digits.split_once(['.', ',']).unwrap_or((digits, ""));
    whole.parse().ok().filter(|_| fraction.bytes().all(|digit| digit == b'0'))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn the_built_in_table_has_the_first_generation_of_three_types() {
        let table = SpeciesTable::built_in().unwrap();
        let of = |element| table.all().iter().filter(|s| s.element == element).count();
        assert_eq!(Element::ALL.map(of), [12, 28, 12]);
    }

    #[test]
    fn what_a_spreadsheet_saves_reads_like_the_clean_file() {
        let clean = SpeciesTable::parse("Vulpix,Fire,37\nMr. Drip,Water\n").unwrap();
        for saved in [
            "name,type,number\nVulpix,Fire,37\nMr. Drip,Water,\n",
            "My species;;\n\nName;Type;No.\nVulpix;FIRE;37,0\n;;\n\"Mr. Drip\";water;",
            "sep=;\n#;Name;Type 1;Notes\n#037;Vulpix;fire;cute, too\n;Mr. Drip;Water;\n",
            "37\tVulpix\tFire\n\tMr. Drip\tWater\n",
            "Our list\n Vulpix , \"Fire\" , 37\nMr. Drip,Water\nvulpix,Fire,37\n",
        ] {
            assert_eq!(SpeciesTable::parse(saved).unwrap(), clean, "{saved:?}");
        }
    }

    #[test]
    fn a_bad_row_is_named_with_its_line_and_cause() {
        let fault = |text| format!("{:#}", SpeciesTable::parse(text).unwrap_err());
        assert_eq!(
            fault("Vulpix,Fire\n\n\nPikachu,Electric\n"),
            "line 4: the type of Pikachu is \"Electric\", not Fire, Water or Grass"
        );
        assert_eq!(fault("Vulpix,Fire,x"), "line 1: \"x\" is not a Pokédex number");
        assert_eq!(fault("A,Fire\na,Water"), "line 2: a differs from its entry on line 1");
        assert!(fault("name,type\n").contains("no species"));
    }

    proptest! {
        #![proptest_config(crate::testing::seeded())]

        #[test]
        fn any_text_gives_species_or_an_error(text in "((Fire|name|type|7|é|\"| |)[,;\t\n]){0,12}") {
            prop_assert!(SpeciesTable::parse(&text).map_or(true, |table| !table.all().is_empty()));
        }
    }
}
