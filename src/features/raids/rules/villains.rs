//! The twelve villains of a campaign. Their lines are in `raids.ftl`, by their number.

use crate::words::Name;

pub struct Villain {
    name: &'static str,
    /// This is the villain's twist: how strong the gate, the beast and the tower are, in percent.
    pub defenses: [u32; 3],
    /// The villain's screens and banners have this color, as `0xRRGGBB`.
    pub color: u32,
}

pub const VILLAINS: [Villain; 12] = [
    Villain { name: "Grumbold", defenses: [90, 90, 90], color: 0xC0_4A_3C },
    Villain { name: "Vespera", defenses: [85, 85, 130], color: 0x9B_6B_E0 },
    Villain { name: "Brannock", defenses: [130, 85, 85], color: 0xE0_7A_30 },
    Villain { name: "Zizzle", defenses: [85, 130, 85], color: 0xE8_5F_A8 },
    Villain { name: "Ossara", defenses: [65, 115, 110], color: 0x4F_B0_A0 },
    Villain { name: "Tock", defenses: [115, 65, 110], color: 0xB0_8A_4A },
    Villain { name: "Marrow", defenses: [110, 110, 60], color: 0xD8_44_58 },
    Villain { name: "Pomposa", defenses: [65, 105, 140], color: 0xC8_5A_D0 },
    Villain { name: "Fenwick", defenses: [140, 65, 100], color: 0x6F_A8_48 },
    Villain { name: "Glacia", defenses: [100, 140, 60], color: 0x5A_B8_E8 },
    Villain { name: "Mirage", defenses: [120, 80, 95], color: 0x80_88_E0 },
    Villain { name: "Malgrath", defenses: [95, 95, 95], color: 0xE0_30_30 },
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
