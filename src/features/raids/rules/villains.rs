//! The twelve villains of a campaign. Their lines are in `raids.ftl`, by their number.

use super::rule::Rule;
use crate::features::shared::contests::fronts::Front::{Beast, Gate, Tower};
use crate::words::Name;

pub struct Villain {
    name: &'static str,
    /// This gives the villain's rule for a party of so many.
    pub rule: fn(usize) -> Rule,
    /// This is how strong the gate, the beast and the tower are, in percent.
    pub defenses: [u32; 3],
    /// The villain's screens and banners have this color, as `0xRRGGBB`.
    pub color: u32,
}

pub const VILLAINS: [Villain; 12] = [
    Villain {
        name: "Grumbold",
        rule: |_| Rule::AnyOne,
        defenses: [183, 213, 320],
        color: 0xC0_4A_3C,
    },
    Villain {
        name: "Vespera",
        rule: |_| Rule::Needs(Tower),
        defenses: [106, 306, 20],
        color: 0x9B_6B_E0,
    },
    Villain {
        name: "Brannock",
        rule: |party| Rule::NarrowGate((party / 7).max(1)),
        defenses: [20, 138, 286],
        color: 0xE0_7A_30,
    },
    Villain {
        name: "Zizzle",
        rule: |_| Rule::CountsDouble(Beast),
        defenses: [89, 258, 44],
        color: 0xE8_5F_A8,
    },
    Villain {
        name: "Ossara",
        rule: |_| Rule::Closed(Tower),
        defenses: [76, 75, 138],
        color: 0x4F_B0_A0,
    },
    Villain {
        name: "Tock",
        rule: |_| Rule::CountsDouble(Gate),
        defenses: [249, 121, 26],
        color: 0xB0_8A_4A,
    },
    Villain {
        name: "Marrow",
        rule: |_| Rule::NoRepeats,
        defenses: [84, 233, 44],
        color: 0xD8_44_58,
    },
    Villain {
        name: "Pomposa",
        rule: |_| Rule::CountsDouble(Tower),
        defenses: [65, 97, 278],
        color: 0xC8_5A_D0,
    },
    Villain {
        name: "Fenwick",
        rule: |_| Rule::Closed(Gate),
        defenses: [81, 58, 85],
        color: 0x6F_A8_48,
    },
    Villain {
        name: "Glacia",
        rule: |party| Rule::Huddle((party / 2).max(2)),
        defenses: [64, 85, 320],
        color: 0x5A_B8_E8,
    },
    Villain {
        name: "Mirage",
        rule: |_| Rule::Needs(Beast),
        defenses: [114, 77, 66],
        color: 0x80_88_E0,
    },
    Villain {
        name: "Malgrath",
        rule: |_| Rule::AllThree,
        defenses: [20, 20, 91],
        color: 0xE0_30_30,
    },
];

impl Villain {
    /// This names the villain's drawings and their trophy.
    pub fn word(&self) -> String {
        self.name.to_lowercase()
    }

    pub fn name(&self) -> Name {
        Name::ours(self.name)
    }
}
