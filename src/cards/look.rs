//! What a person looks like: their parts under `art/svg`, and the colors that those are dyed.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::LazyLock;

use serde::Deserialize;

use super::color::{Color, PALETTE_FILE, Ramp};

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub struct Look {
    pub head: String,
    /// The person makes this face while nothing is happening to them.
    pub face: String,
    pub extra: Option<String>,
    pub hat: Option<String>,
    pub cape: Option<String>,
    /// This is a staff or, for somebody in armor, a weapon.
    pub item: String,
    /// Whoever carries a shield wears armor.
    pub shield: Option<String>,
    pub spell: String,
    /// This and the rest are the names of ramps.
    pub robe: String,
    pub hair: String,
    pub skin: String,
    pub gem: String,
}

/// Says what becomes of a drawing's colors.
#[derive(Clone, Hash)]
pub(super) enum Dyes {
    Usual,
    /// Each placeholder color is paired with the color that takes its place.
    Swapped(Rc<[(Color, Color)]>),
    Silhouette(Color),
}

static CAST: LazyLock<BTreeMap<String, Look>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../art/svg/cast.json")).unwrap_or_default()
});

impl Look {
    /// Returns one of the people in `art/svg/cast.json`.
    pub fn of_the_cast(name: &str) -> Option<Self> {
        CAST.get(name).cloned()
    }

    pub(super) fn dyes(&self) -> Dyes {
        let mut swaps = Vec::new();
        for (material, ramp) in
            [("ROBE", &self.robe), ("HAIR", &self.hair), ("SKIN", &self.skin), ("GEM", &self.gem)]
        {
            let placeholders =
                PALETTE_FILE.placeholders.iter().filter(|(name, _)| name.starts_with(material));
            swaps.extend(
                placeholders.map(|(_, code)| Color::of_code(code)).zip(Ramp::named(ramp).0),
            );
        }
        Dyes::Swapped(swaps.into())
    }
}

impl Dyes {
    pub fn apply(&self, color: Color) -> Color {
        match self {
            Self::Usual => color,
            Self::Swapped(swaps) => {
                swaps.iter().find(|(from, _)| *from == color).map_or(color, |(_, to)| *to)
            }
            Self::Silhouette(shade) => *shade,
        }
    }
}
