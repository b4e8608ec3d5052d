//! The two houses. Wizards belong to them, and they compete for the cup.

use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::keyword::Keyword;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum House {
    Gryffindor,
    Slytherin,
}

impl Keyword for House {}

impl House {
    pub const ALL: [Self; 2] = [Self::Gryffindor, Self::Slytherin];

    /// Returns the color's name as it is stored with the house's wizards.
    pub fn color(self) -> &'static str {
        match self {
            Self::Gryffindor => "scarlet",
            Self::Slytherin => "green",
        }
    }

    pub fn emoji(self) -> &'static str {
        match self {
            Self::Gryffindor => "🦁",
            Self::Slytherin => "🐍",
        }
    }

    pub fn wearing(color: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|house| house.color().eq_ignore_ascii_case(color))
    }
}
