//! The two houses, which wizards belong to and the cup is fought between.

use crate::word_enum::word_enum;

word_enum! {
    pub enum House { Gryffindor = "gryffindor", Slytherin = "slytherin" }
}

impl House {
    pub const ALL: [Self; 2] = [Self::Gryffindor, Self::Slytherin];

    pub fn title(self) -> &'static str {
        match self {
            Self::Gryffindor => "Gryffindor",
            Self::Slytherin => "Slytherin",
        }
    }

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
