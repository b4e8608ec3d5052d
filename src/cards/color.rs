//! The colors. Every card has its own dark ground, so it looks the same in both of Discord's
//! themes.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Color(pub u32);

pub const GROUND: Color = Color(0x1A_1B_2E);
pub const PANEL: Color = Color(0x27_29_42);
pub const RULE: Color = Color(0x45_48_6B);
pub const INK: Color = Color(0xF4_F1_EA);
pub const FAINT: Color = Color(0xA9_AC_C9);
pub const GOLD: Color = Color(0xF5_C5_42);
pub const RED: Color = Color(0xF2_54_4F);
pub const GREEN: Color = Color(0x3D_CC_85);
pub const BLUE: Color = Color(0x5A_A9_F5);
pub const ORANGE: Color = Color(0xF5_91_3E);
pub const VIOLET: Color = Color(0xB9_8C_F5);

const MIN_BRIGHTNESS: f64 = 110.0;
const MIN_DIFFERENCE: u32 = 90;

impl Color {
    /// Finds a color by its everyday or CSS name, and makes it light enough for the ground. Any
    /// other text gives an arbitrary color, which is always the same for that text.
    pub fn named(name: &str) -> Self {
        let name: String = name.to_lowercase().split_whitespace().collect();
        let css =
            name.parse().ok().map(|css: svgtypes::Color| Self::of([css.red, css.green, css.blue]));
        let byte_sum: usize = name.bytes().map(usize::from).sum();
        let arbitrary = [RED, GREEN, BLUE, ORANGE, VIOLET][byte_sum % 5];
        let mut color = match name.as_str() {
            "scarlet" | "red" => RED,
            "green" | "emerald" => GREEN,
            "blue" => BLUE,
            "gold" => GOLD,
            _ => css.unwrap_or(arbitrary),
        };
        while color.brightness() < MIN_BRIGHTNESS {
            color = color.toward(INK, 0.15);
        }
        color
    }

    /// Returns this color, or a different color if this one is too much like `other`.
    pub fn apart_from(self, other: Self) -> Self {
        let difference = |color: &Self| {
            let pairs = color.channels().into_iter().zip(other.channels());
            pairs.map(|(a, b)| u32::from(a.abs_diff(b))).sum::<u32>()
        };
        [self, BLUE, ORANGE]
            .into_iter()
            .find(|color| difference(color) >= MIN_DIFFERENCE)
            .unwrap_or(INK)
    }

    /// Mixes in a share of `other`. A mixed color is much cheaper to draw than a transparent color.
    pub fn toward(self, other: Self, share: f64) -> Self {
        let from = self.channels();
        let to = other.channels();
        let mix = |channel: usize| {
            let mixed = f64::from(from[channel]) * (1.0 - share) + f64::from(to[channel]) * share;
            mixed.round() as u8
        };
        Self::of([mix(0), mix(1), mix(2)])
    }

    fn brightness(self) -> f64 {
        let [red, green, blue] = self.channels().map(f64::from);
        0.299 * red + 0.587 * green + 0.114 * blue
    }

    pub fn channels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    pub(super) fn of([red, green, blue]: [u8; 3]) -> Self {
        Self(u32::from_be_bytes([0, red, green, blue]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dark_and_equal_colors_are_made_to_show() {
        assert!(Color::named("Black").channels().iter().all(|&channel| channel > 100));
        assert_ne!(Color::named("scarlet").apart_from(RED), RED);
    }
}
