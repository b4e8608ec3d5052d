//! The two houses. Wizards belong to them, and they compete for the cup.

use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::engine::Account;
use crate::ids::PlayerId;
use crate::keyword::Keyword;
use crate::words::{Text, symbol, t};

/// A house is stored under its classic name, whatever the world calls it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
pub enum House {
    #[strum(serialize = "gryffindor")]
    Scarlet,
    #[strum(serialize = "slytherin")]
    Green,
}

impl Keyword for House {}

/// This event says that the player has taken up a wizard of a house that is not theirs.
pub struct HouseChosen {
    pub player: PlayerId,
    pub house: House,
}

impl From<House> for Text {
    fn from(house: House) -> Self {
        t!("house", house = house.color())
    }
}

impl House {
    pub const ALL: [Self; 2] = [Self::Scarlet, Self::Green];

    pub fn of(account: &Account) -> Option<Self> {
        account.house.as_ref()?.parse().ok()
    }

    /// Returns the color's name as it is stored with the house's wizards.
    pub fn color(self) -> &'static str {
        match self {
            Self::Scarlet => "scarlet",
            Self::Green => "green",
        }
    }

    pub fn emoji(self) -> &'static str {
        match self {
            Self::Scarlet => symbol("scarlet-emoji"),
            Self::Green => symbol("green-emoji"),
        }
    }

    pub fn wearing(color: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|house| house.color().eq_ignore_ascii_case(color))
    }
}
