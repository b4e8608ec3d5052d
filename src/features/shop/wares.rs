use crate::cards::Theme;
use crate::engine::Registry;
use crate::features::shared::looks::wardrobe::{self, FOR_SALE, TROPHIES};
use crate::features::shared::spending::supplies::{Supply, Treat};
use crate::keyword::Keyword;
use crate::words::{Text, t};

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
