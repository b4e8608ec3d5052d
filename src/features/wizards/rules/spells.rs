//! The spells that the game gives, and the spell books that players type.

use serde::{Deserialize, Serialize};

use crate::words::{BadName, Name, Text, typed};

pub const MAX_SPELLS: usize = 8;
pub const MAX_POWER: u32 = 10;

/// A spell that each world names for itself is stored under its classic name. It is identified by its
/// line in this file, counted from 1.
const CLASSIC_NAMES: &str = include_str!("../../../../worlds/classic/spells.txt");

/// Each of these spells is a number with a power.
const HARMLESS: (usize, u32) = (1, 0);
pub(super) const SCARLET_SPELLS: &[(usize, u32)] = &[(2, 3), (3, 2), (4, 1), HARMLESS];
pub(super) const GREEN_SPELLS: &[(usize, u32)] = &[(5, 3), (6, 2), (7, 1), (8, 1), HARMLESS];
pub(super) const COMMON_STYLES_SPELLS: [usize; 4] = [9, 10, 11, 12];
pub const PUZZLE_SPELLS: [usize; 4] = [11, 13, 14, 15];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spell {
    pub name: Name,
    pub power: u32,
    /// No world renames a spell that a player typed.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_typed: bool,
}

/// Says what is wrong with a spell book that a player typed. Spells are numbered from 1.
#[derive(Debug, PartialEq, Eq)]
pub enum Flaw {
    TooManySpells(usize),
    NoPower(usize),
    BadPower(usize),
    BadName(usize, BadName),
}

pub(super) fn stored_name(number: usize) -> &'static str {
    CLASSIC_NAMES.lines().nth(number - 1).unwrap_or_default()
}

impl Spell {
    pub fn given(name: &str, power: u32) -> Self {
        Self { name: Name::stored(name), power, is_typed: false }
    }

    pub fn numbered(&(number, power): &(usize, u32)) -> Self {
        Self::given(stored_name(number), power)
    }

    /// Returns the world's own name for the spell, if it has one.
    pub fn renamed(&self) -> Option<Text> {
        let place =
            CLASSIC_NAMES.lines().position(|name| !self.is_typed && name == self.name.as_str())?;
        Some(Text::of_the_world(format!("spell-{}", place + 1))).filter(|name| !name.is_empty())
    }

    pub fn shown(&self) -> Text {
        self.renamed().unwrap_or_else(|| typed(&self.name))
    }

    /// Reads a spell book such as `Zap 2, Fizzle 0`. A blank book gets the default spell.
    pub fn parse_book(typed: &str) -> Result<Vec<Self>, Flaw> {
        let entries: Vec<&str> = typed
            .split([',', ';', '，'])
            .map(str::trim)
            .filter(|entry| !entry.is_empty())
            .collect();
        if entries.is_empty() {
            return Ok(vec![Self::numbered(&HARMLESS)]);
        }
        if entries.len() > MAX_SPELLS {
            return Err(Flaw::TooManySpells(entries.len()));
        }
        entries.into_iter().zip(1..).map(|(entry, place)| Self::parse(entry, place)).collect()
    }

    fn parse(entry: &str, place: usize) -> Result<Self, Flaw> {
        let is_gap = |c: char| c.is_whitespace() || matches!(c, ':' | '=');
        let (name, power) = entry.rsplit_once(is_gap).unwrap_or(("", entry));
        if !power.contains(|c: char| c.is_ascii_digit()) {
            return Err(Flaw::NoPower(place));
        }
        let power = match power.parse::<u32>() {
            Ok(power) if power <= MAX_POWER => power,
            _ => return Err(Flaw::BadPower(place)),
        };
        let name = name.trim_end_matches(is_gap);
        let name = Name::parse(name).map_err(|bad| Flaw::BadName(place, bad))?;
        Ok(Self { name, power, is_typed: true })
    }
}
