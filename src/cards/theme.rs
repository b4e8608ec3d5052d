//! The looks that a player can give their pictures.

use strum::{EnumString, IntoStaticStr, VariantNames};

use super::color::{Color, GOLD, GROUND, INK};
use crate::keyword::Keyword;

/// A color with no channel above this belongs to the ground, and is tinted with the theme.
const DARK: u8 = 0x70;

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

/// A star that is scattered over the ground. Its `shape` is the number of points, and the radius of
/// the dents between them as a share of the star's radius.
pub struct Ornament {
    pub shape: (u32, f64),
    pub color: Color,
}

impl Theme {
    pub fn ground(self) -> Color {
        match self {
            Self::Midnight => GROUND,
            Self::Slate => Color(0x20_24_28),
            Self::Forest => Color(0x10_28_1A),
            Self::Ember => Color(0x33_14_10),
            Self::Ocean => Color(0x06_27_3A),
            Self::Starlight => Color(0x09_09_1A),
            Self::Royal => Color(0x2D_0F_38),
        }
    }

    pub fn ornament(self) -> Option<Ornament> {
        let (shape, light) = match self {
            Self::Midnight | Self::Slate | Self::Forest => return None,
            Self::Ember => ((3, 0.5), Color(0xFF_8A_3C)),
            Self::Ocean => ((12, 1.0), Color(0x7F_D8_FF)),
            Self::Starlight => ((4, 0.3), INK),
            Self::Royal => ((5, 0.48), GOLD),
        };
        Some(Ornament { shape, color: self.ground().toward(light, 0.2) })
    }

    pub fn has_a_frame(self) -> bool {
        self == Self::Royal
    }

    /// Shifts a dark color by the difference between this theme's ground and the default ground.
    pub fn tint(self, color: Color) -> Color {
        let own = color.channels();
        let [from, to] = [GROUND, self.ground()].map(Color::channels);
        if own.iter().any(|&channel| channel > DARK) {
            return color;
        }
        Color::of([0, 1, 2].map(|at| (own[at] + to[at]).saturating_sub(from[at])))
    }
}
