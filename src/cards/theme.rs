//! The backdrops and frames that a player can give their pictures.

use strum::{EnumString, IntoStaticStr, VariantNames};

use super::color::{BLUES, Color, FAINT, GOLD, GREENS, ORANGES, VIOLETS};
use crate::keyword::Keyword;

/// A theme's word is also the name of its backdrop.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    #[default]
    Midnight,
    Slate,
    Forest,
    Ember,
    Ocean,
    Starlight,
    Royal,
}

impl Keyword for Theme {}

impl Theme {
    pub(super) fn frame(self) -> Option<Color> {
        match self {
            Self::Midnight => None,
            Self::Slate => Some(FAINT),
            Self::Forest => Some(GREENS.base()),
            Self::Ember => Some(ORANGES.base()),
            Self::Ocean => Some(BLUES.base()),
            Self::Starlight => Some(VIOLETS.light()),
            Self::Royal => Some(GOLD),
        }
    }
}
