//! The colors that one picture can have. The first half is always ours: the art's colors, and the blends
//! that their edges need. The second half goes to whatever photos the picture shows.

use std::sync::LazyLock;

use super::color::{Color, INK, PALETTE_FILE, distance};

const OURS: usize = 128;
const ALL: usize = 255;
/// No pixel has this index, so an animation can use it for "unchanged".
pub const TRANSPARENT: u8 = u8::MAX;
/// A photo's color that is this close to one in the palette takes no place of its own.
const CLOSE_ENOUGH: u32 = 9 * 7 * 7;

struct Ours {
    colors: Vec<[u8; 3]>,
    /// This holds the index of the nearest color for each of the 4,096 values of a [`Color`].
    nearest: Vec<u8>,
}

static OUR_COLORS: LazyLock<Ours> = LazyLock::new(Ours::choose);

pub struct Palette {
    pub colors: Vec<[u8; 3]>,
    nearest: &'static [u8],
}

impl Ours {
    /// Each blend that is added is the one that is furthest from all the colors so far.
    fn choose() -> Self {
        let codes = PALETTE_FILE.colours.values();
        let flat: Vec<[u8; 3]> = codes.map(|code| Color::of_code(code).channels()).collect();
        let mut colors = flat.clone();
        colors.extend(flat.iter().map(|&color| mix(color, INK.channels(), 128)));

        let blends =
            flat.iter().flat_map(|&one| flat.iter().map(move |&other| mix(one, other, 128)));
        let mut gaps: Vec<([u8; 3], u32)> =
            blends.map(|blend| (blend, closest(&colors, blend).1)).collect();
        while colors.len() < OURS
            && let Some(&(furthest, _)) = gaps.iter().max_by_key(|(_, gap)| *gap)
        {
            colors.push(furthest);
            for (blend, gap) in &mut gaps {
                *gap = distance(*blend, furthest).min(*gap);
            }
        }
        let nearest = (0..4096).map(|code| closest(&colors, Color(code).channels()).0).collect();
        Self { colors, nearest }
    }
}

/// Returns the index of the closest color, and how far away that is.
fn closest(colors: &[[u8; 3]], wanted: [u8; 3]) -> (u8, u32) {
    let gaps = colors.iter().map(|&color| distance(color, wanted));
    (0..=u8::MAX).zip(gaps).min_by_key(|&(_, gap)| gap).unwrap_or_default()
}

/// `share` is how much of `over` shows, out of 255.
#[inline]
fn mix(under: [u8; 3], over: [u8; 3], share: u8) -> [u8; 3] {
    let share = u32::from(share);
    let channel =
        |at: usize| (u32::from(under[at]) * (255 - share) + u32::from(over[at]) * share) / 255;
    [channel(0) as u8, channel(1) as u8, channel(2) as u8]
}

impl Palette {
    pub fn new() -> Self {
        Self { colors: OUR_COLORS.colors.clone(), nearest: &OUR_COLORS.nearest }
    }

    pub fn index_of(&self, color: Color) -> u8 {
        self.nearest[usize::from(color.0 & 0xFFF)]
    }

    /// Returns what a pixel becomes when a color covers a share of it.
    #[inline]
    pub fn blend(&self, under: u8, over: [u8; 3], share: u8) -> u8 {
        self.index_of(Color::nearest_to(mix(self.colors[usize::from(under)], over, share)))
    }

    /// Returns the index for a photo's color, which is added if it is new and there is room.
    pub fn admit(&mut self, color: [u8; 3]) -> u8 {
        let (index, gap) = closest(&self.colors, color);
        if gap <= CLOSE_ENOUGH || self.colors.len() == ALL {
            return index;
        }
        self.colors.push(color);
        (self.colors.len() - 1) as u8
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_arts_colors_stay_exact_and_no_number_of_photos_overflows_the_palette() {
        let mut palette = Palette::new();
        assert_eq!(PALETTE_FILE.colours.len(), 40);
        for color in PALETTE_FILE.colours.values().map(|code| Color::of_code(code)) {
            assert_eq!(palette.colors[usize::from(palette.index_of(color))], color.channels());
        }
        assert!((0..4096).all(|code| palette.admit(Color(code).channels()) != TRANSPARENT));
    }
}
