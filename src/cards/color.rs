//! The colors of `art/svg/palette.json`, under the names by which scenes use them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

/// A color with four bits for each channel, as `0xRGB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Color(pub u16);

/// A material's shadow, base and highlight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ramp(pub [Color; 3]);

pub const INK: Color = Color(0x213);
pub const PLATE: Color = Color(0x224);
pub const WELL: Color = Color(0x335);
pub const DUSK: Color = Color(0x447);
pub const BORDER: Color = Color(0x659);
pub const FAINT: Color = Color(0xABD);
pub const WHITE: Color = Color(0xFFF);
pub const CREAM: Color = Color(0xFEC);
pub const GOLD: Color = Color(0xFC4);

pub const GOLDS: Ramp = Ramp([Color(0xD82), GOLD, Color(0xFFA)]);
pub const REDS: Ramp = Ramp([Color(0x924), Color(0xE34), Color(0xF76)]);
pub const ORANGES: Ramp = Ramp([Color(0xE52), Color(0xF93), GOLD]);
pub const GREENS: Ramp = Ramp([Color(0x275), Color(0x5B5), Color(0xBE6)]);
pub const BLUES: Ramp = Ramp([Color(0x36C), Color(0x4AF), Color(0xAEF)]);
pub const VIOLETS: Ramp = Ramp([Color(0x529), Color(0x85D), Color(0xC9F)]);

/// A robe can have these ramps, each of which shows against the backdrops.
const ROBES: [&str; 12] = [
    "red", "orange", "gold", "lime", "green", "teal", "blue", "violet", "pink", "wood", "coal",
    "snow",
];

#[derive(Default, Deserialize)]
pub(super) struct PaletteFile {
    pub colours: BTreeMap<String, String>,
    pub placeholders: BTreeMap<String, String>,
    ramps: BTreeMap<String, [String; 3]>,
}

pub(super) static PALETTE_FILE: LazyLock<PaletteFile> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../art/svg/palette.json")).unwrap_or_default()
});

impl Color {
    /// Reads a code such as `#fc4`.
    pub(super) fn of_code(code: &str) -> Self {
        Self(u16::from_str_radix(code.trim_start_matches('#'), 16).unwrap_or(INK.0))
    }

    #[inline]
    pub(super) fn nearest_to([red, green, blue]: [u8; 3]) -> Self {
        let nibble = |channel: u8| (u16::from(channel) + 8) / 17;
        Self(nibble(red) << 8 | nibble(green) << 4 | nibble(blue))
    }

    #[inline]
    pub(super) fn channels(self) -> [u8; 3] {
        let channel = |shift: u16| (self.0 >> shift & 0xF) as u8 * 17;
        [channel(8), channel(4), channel(0)]
    }
}

/// The eye is keenest for green, so a difference there counts most.
#[inline]
pub(super) fn distance(one: [u8; 3], other: [u8; 3]) -> u32 {
    let squared = |channel: usize| u32::from(one[channel].abs_diff(other[channel])).pow(2);
    3 * squared(0) + 4 * squared(1) + 2 * squared(2)
}

impl Ramp {
    pub fn named(name: &str) -> Self {
        let file = &*PALETTE_FILE;
        let color = |name: &String| file.colours.get(name).map_or(INK, |code| Color::of_code(code));
        file.ramps.get(name).map_or(VIOLETS, |names| Self(names.each_ref().map(color)))
    }

    /// Returns the name of the robe that is closest to a color's everyday or CSS name. Any other text
    /// gives an arbitrary robe, which is always the same for that text.
    pub fn robe_for(color: &str) -> &'static str {
        let name: String = color.to_lowercase().split_whitespace().collect();
        let name = match name.as_str() {
            "scarlet" => "red",
            "emerald" => "green",
            "purple" | "navy" | "indigo" => "violet",
            "yellow" => "gold",
            "brown" => "wood",
            other => other,
        };
        if let Some(robe) = ROBES.into_iter().find(|&robe| robe == name) {
            return robe;
        }
        let arbitrary = ROBES[name.bytes().map(usize::from).sum::<usize>() % ROBES.len()];
        let Ok(css) = name.parse::<svgtypes::Color>() else { return arbitrary };
        let gap = |robe: &&str| {
            let shades = Self::named(robe).0.into_iter().take(2);
            shades.map(|shade| distance(shade.channels(), [css.red, css.green, css.blue])).min()
        };
        ROBES.into_iter().min_by_key(gap).unwrap_or(arbitrary)
    }

    pub fn shadow(self) -> Color {
        self.0[0]
    }

    pub fn base(self) -> Color {
        self.0[1]
    }

    pub fn light(self) -> Color {
        self.0[2]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_favorite_color_gives_the_robe_that_is_closest_to_it() {
        let robes =
            ["Scarlet", "navy", "Black", "white", "hot pink", "turquoise"].map(Ramp::robe_for);
        assert_eq!(robes, ["red", "violet", "coal", "snow", "pink", "teal"]);
        assert_eq!(Ramp::named("gold"), GOLDS);
    }
}
