//! Works out which cell of a row holds which fact about a species.

use std::fmt;

use anyhow::{Context, Result, anyhow, bail};

use super::listed::{Listed, MAX_DESCRIPTION};
use super::table::{Element, MAX_REGIONS, Rarity, Temper};
use crate::words::{Name, fold, is_invisible};

/// These column titles have no case, accents, spaces or punctuation. An earlier title is preferred.
const NAME_TITLES: &str = "name pokemonname englishname nameenglish pokemon identifier species nom nombre nome \
    creature file filename picture";
const TYPE_TITLES: &str =
    "type1 typei primarytype firsttype type types element typ1 typ tipo1 tipo";
const NUMBER_TITLES: &str = "pokedexnumber pokedexno nationalnumber nationaldex national ndex \
                             dexnumber dexno dex pokedex number num no # \
                             speciesid pokedexid id nummer nr numero";
/// Each of these columns has what it is called in a note, and its titles.
const FURTHER: [(&str, &str); 6] = [
    ("regions", "region regiao"),
    (
        "evolutions",
        "evolvesfrom evolvedfrom preevolution prevolution entwickeltsichaus vorentwicklung \
         evolucionade preevolucion evolutionde evoluede evoluide preevolucao",
    ),
    ("legends", "legendary islegendary legendar legendario legendaire lendario"),
    ("tempers", "temper temperament temperamento"),
    ("rarities", "rarity seltenheit rareza rarete raridade"),
    ("descriptions", "description beschreibung descripcion descricao"),
];
const RARITIES: [(Rarity, &str); 3] = [
    (Rarity::Common, "common haufig gewohnlich comun commun comum"),
    (Rarity::Uncommon, "uncommon ungewohnlich pococomun peucommun incomum"),
    (Rarity::Rare, "rare selten raro rara"),
];
const YES: &str = "yes y true 1 x ✓ ✔ legendary ja j wahr si verdadero oui vrai sim verdadeiro";
const NO: &str = "no n false 0 - nein falsch falso non faux nao";
/// Published tables list these types too, so they show which column has the types.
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

/// What one row turned out to be.
pub enum Reading {
    /// The notes name the cells that made no sense, and were taken as empty.
    Species(Listed, Vec<String>),
    /// This holds the row's first words.
    AnotherType(String),
}

#[derive(Clone)]
pub struct Columns {
    name: usize,
    /// Only a table that goes with pictures may lack the types.
    element: Option<usize>,
    is_for_pictures: bool,
    number: Option<usize>,
    /// These columns are in the order of [`FURTHER`].
    further: [Option<usize>; 6],
    /// There is a title for each column of the file, which is empty if there is no header.
    titles: Vec<String>,
}

impl Columns {
    pub fn from_header(cells: &[String], is_for_pictures: bool) -> Option<Self> {
        let titles: Vec<String> = cells.iter().map(|cell| bare_title(cell)).collect();
        let find = |known: &str| {
            known
                .split_whitespace()
                .find_map(|wanted| titles.iter().position(|title| title == wanted))
        };
        let name = find(NAME_TITLES)?;
        let (element, number) = (find(TYPE_TITLES), find(NUMBER_TITLES));
        if element.is_none() && !is_for_pictures {
            return None;
        }
        let further = FURTHER.map(|(_, known)| find(known));
        Some(Self { name, element, is_for_pictures, number, further, titles: cells.to_vec() })
    }

    /// Guesses the columns from the first row of a file that has no header.
    pub fn guess(cells: &[String], is_for_pictures: bool) -> Self {
        let is_number = |cell: &String| read_number(cell).is_some();
        let is_type = |cell: &String| is_a_type(cell);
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
        let titles = vec![String::new(); cells.len()];
        Self { name, element: Some(element), is_for_pictures, number, further: [None; 6], titles }
    }

    /// Names each title that is nearly one that we know. Any other is taken for the host's own notes.
    pub fn misspelled_titles(&self) -> Vec<String> {
        let lists = [TYPE_TITLES, NAME_TITLES, NUMBER_TITLES]
            .into_iter()
            .chain(FURTHER.map(|(_, known)| known));
        let known: Vec<&str> = lists.flat_map(str::split_whitespace).collect();
        let remark = |title: &String| {
            let bare = bare_title(title);
            let slips = |known: &str| strsim::damerau_levenshtein(known, &bare);
            let nearest = known.iter().min_by_key(|known| slips(known))?;
            (1..=bare.len() / 4).contains(&slips(nearest)).then(|| {
                format!("the column {} is ignored. Did you mean {nearest}?", quoted(title))
            })
        };
        self.titles.iter().filter_map(remark).collect()
    }

    pub fn are_too_few_for(&self, cells: &[String]) -> bool {
        let has_a_header = self.titles.iter().any(|title| !title.is_empty());
        has_a_header && cells.iter().skip(self.titles.len()).any(|cell| !cell.is_empty())
    }

    pub fn read(&self, cells: &[String]) -> Result<Reading> {
        let cell = |index: usize| cells.get(index).map_or("", String::as_str);
        let written_type = self.element.map_or("", cell);
        let element = read_type(written_type)
            .map_err(|fault| anyhow!("the type of {} is {fault}", excerpt(cell(self.name))))?;
        if element.is_none() && !self.is_for_pictures {
            return Ok(Reading::AnotherType(excerpt(cell(self.name))));
        }
        let name = Name::parse(cell(self.name)).map_err(|flaw| anyhow!("the name {flaw}"))?;

        let number = match self.number.map(cell) {
            None | Some("") => None,
            Some(text) => {
                let complaint = || format!("{} is not a whole number", quoted(text));
                Some(read_number(text).with_context(complaint)?)
            }
        };
        // A host's own columns may have these titles, so a cell that makes no sense refuses nothing.
        let [region, evolves_from, legendary, temper, rarity, description] =
            self.further.map(|at| at.map_or("", cell));
        let is_among = |words: &str, text: &str| words.split(' ').any(|word| word == fold(text));
        let row = Listed {
            element,
            number,
            region: read_number(region).filter(|region| (1..=MAX_REGIONS).contains(region)),
            evolves_from: Name::parse(evolves_from).ok(),
            is_legendary: is_among(YES, legendary),
            temper: temper.parse().unwrap_or_default(),
            rarity: RARITIES.iter().find(|(_, words)| is_among(words, rarity)).map(|known| known.0),
            description: one_line(description)
                .filter(|line| line.chars().count() <= MAX_DESCRIPTION),
            ..Listed::named(name)
        };
        let mut notes = Vec::new();
        for (text, makes_sense, expected) in [
            (written_type, element.is_some(), "Fire, Water or Grass"),
            (region, row.region.is_some(), "a region from 1 to 9"),
            (legendary, row.is_legendary || is_among(NO, legendary), "yes or no"),
            (temper, temper.parse::<Temper>().is_ok(), "sturdy, balanced or fierce"),
            (rarity, row.rarity.is_some(), "common, uncommon or rare"),
            (description, row.description.is_some(), "a description of up to 150 characters"),
        ] {
            if !text.is_empty() && !makes_sense {
                notes.push(format!("{} is not {expected}", quoted(text)));
            }
        }
        Ok(Reading::Species(row, notes))
    }
}

impl fmt::Display for Columns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut uses = vec![("names", Some(self.name)), ("types", self.element)];
        uses.push(("numbers", self.number.filter(|&at| at < self.titles.len())));
        uses.extend(FURTHER.iter().map(|(what, _)| *what).zip(self.further));
        let column = |at: usize| match self.titles.get(at).filter(|title| !title.is_empty()) {
            Some(title) => format!("column {} ({})", at + 1, quoted(title)),
            None => format!("column {}", at + 1),
        };
        let used =
            uses.iter().filter_map(|&(what, at)| Some(format!("{what} from {}", column(at?))));
        f.write_str(&used.collect::<Vec<String>>().join(", "))?;

        let is_ignored = |at: &usize| uses.iter().all(|(_, used)| *used != Some(*at));
        let ignored: Vec<String> = (0..self.titles.len()).filter(is_ignored).map(column).collect();
        if !ignored.is_empty() {
            write!(f, "; ignored {}", ignored.join(", "))?;
        }
        Ok(())
    }
}

/// A `#` is a title by itself, and counts for nothing beside a word.
fn bare_title(cell: &str) -> String {
    let letters = fold(cell).replace(|c: char| !c.is_alphanumeric(), "");
    if letters.is_empty() && cell.contains('#') { "#".to_owned() } else { letters }
}

/// Of two types in one cell, such as `Grass/Poison`, only the first counts.
fn first_word(cell: &str) -> String {
    fold(cell.split(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty()).unwrap_or_default())
}

pub fn is_a_type(cell: &str) -> bool {
    let word = first_word(cell);
    let lists = OUR_TYPES.iter().map(|(_, words)| *words).chain([OTHER_TYPES]);
    lists.flat_map(str::split_whitespace).any(|known| known == word)
}

/// Returns `None` for a type that the game does not have. A slip in one of its own types is refused.
fn read_type(cell: &str) -> Result<Option<Element>> {
    let word = first_word(cell);
    for (element, words) in OUR_TYPES {
        if words.split(' ').any(|known| known == word) {
            return Ok(Some(element));
        }
    }
    let mut ours = OUR_TYPES.iter().flat_map(|(_, words)| words.split(' '));
    if !is_a_type(cell) && ours.any(|known| strsim::damerau_levenshtein(known, &word) == 1) {
        bail!("{}, not Fire, Water or Grass", quoted(cell));
    }
    Ok(None)
}

/// Reads a whole number, which may also be written like `#004` or `4.0`.
pub fn read_number(cell: &str) -> Option<u32> {
    let digits = cell.trim_start_matches(['#', '\'', ' ']);
    let (whole, fraction) = digits.split_once(['.', ',']).unwrap_or((digits, ""));
    let is_whole = fraction.bytes().all(|digit| digit == b'0');
    if is_whole { whole.parse().ok() } else { None }
}

fn one_line(cell: &str) -> Option<String> {
    let words: Vec<&str> = cell.split_whitespace().collect();
    Some(words.join(" ").replace(is_invisible, "")).filter(|line| !line.is_empty())
}

fn excerpt(cell: &str) -> String {
    cell.chars().filter(|&c| !is_invisible(c)).take(40).collect()
}

fn quoted(cell: &str) -> String {
    format!("{:?}", excerpt(cell))
}
