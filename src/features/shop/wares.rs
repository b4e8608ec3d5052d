use crate::cards::Theme;
use crate::engine::Registry;
use crate::features::shared::looks::wardrobe::{self, TROPHIES};
use crate::features::shared::spending::supplies::{Supply, Treat};
use crate::keyword::Keyword;
use crate::words::{Text, t};

/// Each garment is its slot, a dash and its drawing. The words are stored, so they must not change.
/// The prices run from a casual player's day to their month.
const FOR_SALE: [(i64, &[&str]); 6] = [
    (
        0,
        &[
            "hat-crook",
            "hat-moon",
            "hat-plume",
            "staff-plain",
            "cape-plain",
            "shield-star",
            "spell-fire",
            "spell-frost",
            "spell-bolt",
        ],
    ),
    (
        60,
        &[
            "hat-pot",
            "hat-nest",
            "staff-broom",
            "staff-fish",
            "cape-quilt",
            "shield-toast",
            "shield-target",
            "spell-frog",
            "spell-bubbles",
        ],
    ),
    (
        180,
        &[
            "hat-toadstool",
            "hat-teapot",
            "staff-lollipop",
            "staff-sunflower",
            "cape-leaves",
            "shield-tortoise",
            "spell-rose",
        ],
    ),
    (
        450,
        &[
            "hat-jester",
            "hat-pirate",
            "staff-storm",
            "cape-bat",
            "shield-owl",
            "spell-wave",
            "spell-ghost",
        ],
    ),
    (
        1100,
        &[
            "hat-antlers",
            "hat-orrery",
            "staff-serpent",
            "cape-ermine",
            "cape-peacock",
            "shield-lion",
            "spell-rainbow",
        ],
    ),
    (
        2500,
        &["hat-dragon", "hat-sun", "staff-phoenix", "cape-seraph", "shield-aegis", "spell-wyrm"],
    ),
];
/// The prices range from what a casual player earns in a day to what they earn in two months.
const THEMES: [(Theme, i64); 7] = [
    (Theme::Midnight, 0),
    (Theme::Slate, 100),
    (Theme::Forest, 300),
    (Theme::Ember, 700),
    (Theme::Ocean, 1500),
    (Theme::Starlight, 3000),
    (Theme::Royal, 6000),
];
const TITLES: [(&str, i64); 5] =
    [("dabbler", 150), ("highroller", 600), ("patron", 1500), ("tycoon", 3500), ("magnate", 6000)];
pub const SHELVES: [&str; 8] =
    ["hat", "staff", "cape", "shield", "spell", "theme", "title", "supply"];

#[derive(Clone, Copy)]
pub enum Kind {
    Garment,
    Theme(Theme),
    Title,
    Supply(&'static Supply),
    Treat(&'static Treat),
}

#[derive(Clone, Copy)]
pub struct Ware {
    /// The word is stored with each purchase, so it must not change.
    pub word: &'static str,
    pub price: i64,
    pub kind: Kind,
}

/// Returns what is for sale and the trophies among `owned`, with the cheapest first.
pub fn all(registry: &'static Registry, owned: &[String]) -> Vec<Ware> {
    let mut all: Vec<Ware> = Vec::new();
    for word in TROPHIES.into_iter().filter(|trophy| owned.iter().any(|word| word == trophy)) {
        all.push(Ware { word, price: 0, kind: Kind::Garment });
    }
    for (price, words) in FOR_SALE {
        all.extend(words.iter().map(|&word| Ware { word, price, kind: Kind::Garment }));
    }
    all.extend(THEMES.map(|(theme, price)| Ware {
        word: theme.word(),
        price,
        kind: Kind::Theme(theme),
    }));
    all.extend(TITLES.map(|(word, price)| Ware { word, price, kind: Kind::Title }));
    for supply in registry.all::<Supply>() {
        all.push(Ware { word: supply.word, price: supply.price, kind: Kind::Supply(supply) });
    }
    for treat in registry.all::<Treat>() {
        all.push(Ware { word: treat.word, price: treat.price, kind: Kind::Treat(treat) });
    }
    all.sort_by_key(|ware| ware.price);
    all
}

pub fn title(word: &str) -> Option<Text> {
    TITLES.iter().find(|(known, _)| *known == word).map(|&(title, _)| t!("shop-title-word", title))
}

impl Ware {
    pub fn name(&self) -> Text {
        match self.kind {
            Kind::Garment => wardrobe::name(self.word),
            Kind::Theme(theme) => t!("shop-theme", theme),
            Kind::Title => t!("shop-title", title = Text::from(title(self.word))),
            Kind::Supply(supply) => (supply.name)(),
            Kind::Treat(treat) => (treat.name)(),
        }
    }

    pub fn shelf(&self) -> &'static str {
        match self.kind {
            Kind::Garment => wardrobe::split(self.word).0,
            Kind::Theme(_) => "theme",
            Kind::Title => "title",
            Kind::Supply(_) | Kind::Treat(_) => "supply",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::{Look, Picture, Place, Pose};
    use crate::features::shared::looks::Character;
    use crate::words::{Language, Name};

    #[test]
    fn every_garment_has_a_drawing_of_its_own() {
        let draw = |look: Look| {
            let picture = Picture::new(Default::default(), move |canvas| {
                let place = Place::at((200.0, 350.0));
                canvas.person(&look, Pose::Ready, place);
                canvas.spell(&look, Place::at((500.0, 200.0)));
            });
            picture.png(Language::ENGLISH).unwrap()
        };
        let mut drawn = std::collections::HashSet::new();
        let for_sale = FOR_SALE.into_iter().skip(1).flat_map(|(_, garments)| garments);
        for garment in for_sale.copied().chain(TROPHIES) {
            let (slot, word) = wardrobe::split(garment);
            let wearer = Character::named(&Name::stored("Ann")).wearing(slot, word);
            let look =
                if slot == "shield" { wearer.as_a_warrior("sword") } else { wearer.as_a_wizard() };
            assert!(drawn.insert(draw(look)), "{garment}");
        }
    }
}
