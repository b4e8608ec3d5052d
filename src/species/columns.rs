//! Works out which cell of a row holds which fact about a species.

use std::fmt;

use anyhow::{Context, Result, anyhow, bail};

use super::table::{Element, Entry, REGIONS, Species};
use crate::words::{Name, fold};

/// These column titles have no case, accents, spaces or punctuation. An earlier title is preferred.
const NAME_TITLES: &str =
    "name pokemonname englishname nameenglish pokemon identifier species nom nombre nome";
const TYPE_TITLES: &str =
    "type1 typei primarytype firsttype type types element typ1 typ tipo1 tipo";
const NUMBER_TITLES: &str = "pokedexnumber pokedexno nationalnumber nationaldex national ndex \
                             dexnumber dexno dex pokedex number num no # \
                             speciesid pokedexid id nummer nr numero";
const FURTHER_TITLES: [&str; 4] = ["region", "evolvesfrom", "legendary", "temper"];
/// Published tables list these types too. Any other word is taken for a typing mistake.
const OTHER_TYPES: &str = "normal electric ice fighting poison ground flying psychic bug rock \
                           ghost dragon dark steel fairy \
    elektro eis kampf gift boden flug psycho kafer gestein geist drache unlicht stahl fee \
    electrico hielo lucha veneno tierra volador psiquico bicho roca fantasma siniestro acero hada \
    electrik glace combat sol vol psy insecte roche spectre tenebres acier \
    eletrico gelo lutador venenoso terrestre terra voador inseto pedra dragao sombrio aco fada";
/// These are the game's three types in each of its languages, without case or accents.
const OUR_TYPES: [(Element, &str); 3] = [
    (Element::Fire, "fire feuer fuego feu fogo"),
    (Element::Water, "water wasser agua eau"),
    (Element::Grass, "grass pflanze planta plante grama"),
];

#[derive(Clone, Copy)]
pub struct Columns {
    name: usize,
    element: usize,
    number: Option<usize>,
    /// These columns are in the order of [`FURTHER_TITLES`].
    further: [Option<usize>; 4],
}

impl Columns {
    pub fn from_header(cells: &[String]) -> Option<Self> {
        let titles: Vec<String> = cells.iter().map(|cell| bare_title(cell)).collect();
        let find = |known: &str| {
            known.split(' ').find_map(|wanted| titles.iter().position(|title| title == wanted))
        };
        let name = find(NAME_TITLES)?;
        let element = find(TYPE_TITLES)?;
        Some(Self { name, element, number: find(NUMBER_TITLES), further: FURTHER_TITLES.map(find) })
    }

    /// Guesses the columns from the first row of a file that has no header.
    pub fn guess(cells: &[String]) -> Self {
        let is_number = |cell: &String| read_number(cell).is_some();
        let is_type = |cell: &String| read_type(cell).is_ok();
        let name = cells.iter().position(|c| !c.is_empty() && !is_number(c) && !is_type(c));
        let name = name.unwrap_or(0);
        let element = (0..cells.len()).find(|&at| at != name && is_type(&cells[at])).unwrap_or(1);
        // Several numbers after the name are stats, and none of them is the Pokédex number.
        let numbers: Vec<usize> = (0..cells.len()).filter(|&at| is_number(&cells[at])).collect();
        let number = match numbers[..] {
            [] => {
                let next = name.max(element) + 1;
                if next >= cells.len() - 1 { Some(next) } else { None }
            }
            [only] => Some(only),
            [first, ..] if first < name => Some(first),
            _ => None,
        };
        Self { name, element, number, further: [None; 4] }
    }

    /// Returns `None` for a species of a type that the game does not have.
    pub fn read(self, cells: &[String]) -> Result<Option<Entry>> {
        let cell = |index: usize| cells.get(index).map_or("", String::as_str);
        let name = Name::parse(cell(self.name)).map_err(|flaw| anyhow!("the name {flaw}"))?;
        let element = read_type(cell(self.element))
            .map_err(|fault| anyhow!("the type of {name} is {fault}"))?;
        let Some(element) = element else { return Ok(None) };

        let number = match self.number.map(cell) {
            None | Some("") => None,
            Some(text) => {
                let complaint = || format!("{} is not a Pokédex number", quoted(text));
                Some(read_number(text).with_context(complaint)?)
            }
        };
        // A host's own columns may have these titles, so a cell that makes no sense counts as
        // empty.
        let [region, evolves_from, legendary, temper] = self.further.map(|at| at.map_or("", cell));
        let is_legendary =
            ["yes", "true", "1"].iter().any(|word| word.eq_ignore_ascii_case(legendary));
        Ok(Some(Entry {
            region: read_number(region).filter(|region| (1..=REGIONS).contains(region)),
            evolves_from: Name::parse(evolves_from).ok().filter(|earlier| *earlier != name),
            stage: 0,
            rank: 0,
            is_legendary,
            temper: temper.parse().unwrap_or_default(),
            species: Species { name: name.ours_if(true), element, number },
        }))
    }
}

impl fmt::Display for Columns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "names from column {}, types from column {}", self.name + 1, self.element + 1)?;
        match self.number {
            Some(number) => write!(f, ", numbers from column {}", number + 1),
            None => write!(f, ", and no numbers"),
        }
    }
}

/// A `#` is a title by itself, and counts for nothing beside a word.
fn bare_title(cell: &str) -> String {
    let letters = fold(cell).replace(|c: char| !c.is_alphanumeric(), "");
    if letters.is_empty() && cell.contains('#') { "#".to_owned() } else { letters }
}

/// Of two types in one cell, such as `Grass/Poison`, this reads the first.
fn read_type(cell: &str) -> Result<Option<Element>> {
    let first = cell.split(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty());
    let first = fold(first.unwrap_or_default());
    let is_among = |words: &str| words.split(' ').any(|word| word == first);
    if let Some((element, _)) = OUR_TYPES.into_iter().find(|(_, words)| is_among(words)) {
        return Ok(Some(element));
    }
    if is_among(OTHER_TYPES) {
        return Ok(None);
    }
    bail!("{}, not Fire, Water or Grass", quoted(cell))
}

/// Reads a whole number, which may also be written like `#004` or `4.0`.
fn read_number(cell: &str) -> Option<u32> {
    let digits = cell.trim_start_matches(['#', '\'']);
    let (whole, fraction) = digits.split_once(['.', ',']).unwrap_or((digits, ""));
    let is_whole = fraction.bytes().all(|digit| digit == b'0');
    if is_whole { whole.parse().ok() } else { None }
}

fn quoted(cell: &str) -> String {
    format!("{:?}", cell.chars().take(40).collect::<String>())
}
