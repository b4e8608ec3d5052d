use crate::cards::Theme;
use crate::engine::Registry;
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

#[derive(Clone, Copy)]
pub enum Kind {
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

/// Returns every ware in the shop, with the cheapest first.
pub fn all(registry: &'static Registry) -> Vec<Ware> {
    let themes =
        THEMES.map(|(theme, price)| Ware { word: theme.word(), price, kind: Kind::Theme(theme) });
    let titles = TITLES.map(|(word, price)| Ware { word, price, kind: Kind::Title });
    let supplies = registry.all::<Supply>().map(|supply| Ware {
        word: supply.word,
        price: supply.price,
        kind: Kind::Supply(supply),
    });
    let treats = registry.all::<Treat>().map(|treat| Ware {
        word: treat.word,
        price: treat.price,
        kind: Kind::Treat(treat),
    });
    let mut all: Vec<Ware> =
        themes.into_iter().chain(titles).chain(supplies).chain(treats).collect();
    all.sort_by_key(|ware| ware.price);
    all
}

pub fn title(word: &str) -> Option<Text> {
    TITLES.iter().find(|(known, _)| *known == word).map(|&(title, _)| t!("shop-title-word", title))
}

impl Ware {
    pub fn name(&self) -> Text {
        match self.kind {
            Kind::Theme(theme) => t!("shop-theme", theme),
            Kind::Title => t!("shop-title", title = Text::from(title(self.word))),
            Kind::Supply(supply) => (supply.name)(),
            Kind::Treat(treat) => (treat.name)(),
        }
    }
}
