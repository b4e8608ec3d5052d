use super::actions::{Look, Take};
use super::pictures;
use super::wares::{Kind, SHELVES, Ware};
use crate::chat::{Action, Button, MAX_MENU_ITEMS, MenuItem, Screen, Tone};
use crate::engine::Account;
use crate::features::shared::hall::profile_button;
use crate::features::shared::looks::{Character, wardrobe};
use crate::features::shared::spending::supplies::Stock;
use crate::words::{Text, bold, t};

pub struct Customer {
    pub account: Account,
    pub purchases: Vec<String>,
    pub stock: Stock,
}

impl Customer {
    pub fn owns(&self, ware: &Ware) -> bool {
        ware.price == 0 || self.purchases.iter().any(|word| word == ware.word)
    }

    /// Returns the cheapest ware on a shelf that the customer has yet to buy, or else any.
    pub fn first_on<'a>(&self, wares: &'a [Ware], shelf: &str) -> Option<&'a Ware> {
        wares.iter().filter(|ware| ware.shelf() == shelf).min_by_key(|ware| self.owns(ware))
    }

    fn wears(&self, ware: &Ware) -> bool {
        match ware.kind {
            Kind::Garment => {
                let (slot, word) = wardrobe::split(ware.word);
                Character::of(&self.account).word(slot) == word
            }
            Kind::Theme(theme) => self.account.theme == theme,
            Kind::Title => self.account.title.as_deref() == Some(ware.word),
            Kind::Supply(_) | Kind::Treat(_) => false,
        }
    }
}

/// Shows one ware, with the rest of its shelf in a menu.
pub fn counter(customer: &Customer, wares: &[Ware], shown: &Ware) -> Screen {
    let purse = customer.account.coins;
    let is_owned = customer.owns(shown);
    let label = |ware: &Ware| {
        t!("shop-item", name = ware.name(), coins = ware.price, is_owned = customer.owns(ware))
    };
    let item =
        |ware: &Ware| MenuItem::new(label(ware), Look { ware: ware.word.to_owned() }.for_anyone());
    let about = match shown.kind {
        Kind::Garment => Text::default(),
        Kind::Theme(_) => t!("shop-about-theme"),
        Kind::Title => t!("shop-about-title"),
        Kind::Treat(treat) => (treat.about)(),
        Kind::Supply(supply) => (supply.about)(customer.stock.left(supply)),
    };
    let action = if customer.wears(shown) {
        t!("shop-in-use")
    } else if is_owned {
        t!("shop-use")
    } else {
        t!("shop-buy", coins = shown.price)
    };
    let take = Button::new("🛍️", action, Take { purse, ware: shown.word.to_owned() }.for_anyone());
    let is_short = !is_owned && purse < shown.price;
    let shortfall = is_short.then(|| t!("shop-short", coins = shown.price - purse));

    let shelf = |word: &'static str| {
        let first = customer.first_on(wares, word)?;
        Some(MenuItem::new(
            t!("wardrobe-shelf", word),
            Look { ware: first.word.to_owned() }.for_anyone(),
        ))
    };
    let neighbors = wares.iter().filter(|ware| ware.shelf() == shown.shelf());
    let following = neighbors.clone().cycle().skip_while(|ware| ware.word != shown.word).nth(1);
    let next = following.map(|ware| {
        Button::new("▶️", t!("ranch-next"), Look { ware: ware.word.to_owned() }.for_anyone())
    });
    // A long shelf does not fit in a menu, so the menu moves along with the ware that is shown.
    let place = neighbors.clone().position(|ware| ware.word == shown.word).unwrap_or_default();
    let hidden = neighbors.clone().count().saturating_sub(MAX_MENU_ITEMS);
    let skipped = place.saturating_sub(MAX_MENU_ITEMS / 2).min(hidden);
    let listed = neighbors.skip(skipped).take(MAX_MENU_ITEMS).map(item);
    let take = take.next().enabled(!is_short && !customer.wears(shown));
    Screen::new(Tone::HALL, t!("shop-heading"))
        .lines([bold(label(shown)), about])
        .lines([t!("shop-purse", coins = purse), shortfall.into()])
        .picture(pictures::fitting(Character::of(&customer.account), *shown, is_owned))
        .menu("ware", t!("wardrobe-shelf", word = shown.shelf()), listed)
        .menu("shelf", t!("shop-browse"), SHELVES.into_iter().filter_map(shelf))
        .buttons([take].into_iter().chain(next).chain([profile_button()]))
        .private()
}
