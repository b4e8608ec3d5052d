//! What a picture shows. `cards` decides how it looks.

use super::Name;

#[derive(Clone, Debug)]
pub struct Picture {
    pub alt: String,
    pub card: Card,
}

#[derive(Clone, Debug)]
pub enum Card {
    Duel(Duel),
    Profile(Box<Profile>),
    Standings(Standings),
    Lanes(Lanes),
    Badge(Badge),
}

/// A name, and what to write instead if the font cannot draw it.
#[derive(Clone, Debug)]
pub struct Label {
    pub name: Name,
    pub stand_in: &'static str,
}

/// A color by its everyday name, such as `scarlet`. Any text gives some color.
pub type ColorName = String;

#[derive(Clone, Debug)]
pub struct Contender {
    pub label: Label,
    pub color: ColorName,
    pub caption: String,
}

#[derive(Clone, Debug)]
pub struct Duel {
    pub contenders: [Contender; 2],
    pub winner: usize,
    /// The first contender's chance before the duel and after each round.
    pub chances: Vec<f64>,
    /// The round, counted from 1, and who drank.
    pub potions: Vec<(usize, usize)>,
    pub turning_point: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct Profile {
    pub owner: Contender,
    pub coins: i64,
    pub panels: [Panel; 3],
}

#[derive(Clone, Debug)]
pub struct Panel {
    pub title: &'static str,
    pub color: u32,
    pub figure: String,
    pub figure_caption: &'static str,
    pub favorite: Option<Label>,
    pub facts: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct Standings {
    pub subtitle: String,
    pub bars: [(Contender, f64); 2],
    pub leaders: Vec<(Contender, i64)>,
}

#[derive(Clone, Debug)]
pub struct Lanes {
    pub labels: [Label; 2],
    pub lanes: [(&'static str, [u32; 2]); 3],
    pub winner: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct Badge {
    pub title: String,
    pub holder: Label,
    pub emblem: Emblem,
    pub number: u32,
    pub stars: u32,
    pub caption: String,
}

#[derive(Clone, Copy, Debug)]
pub enum Emblem {
    Flame,
    Drop,
    Leaf,
}

impl Label {
    pub fn new(name: &Name, stand_in: &'static str) -> Self {
        Self { name: name.clone(), stand_in }
    }
}
