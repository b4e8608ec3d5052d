use super::wares::{Kind, Ware};
use crate::cards::Picture;
use crate::chat::{Action, Button, MenuItem, Screen, Tone, actions};
use crate::engine::Account;
use crate::engine::extensions::profile_button;
use crate::features::shared::spending::supplies::Stock;
use crate::words::{bold, t};

actions! {
    pub struct Look = "shop.look" { ware: String = arg }
    /// `purse` holds the buyer's coins when they saw the price, so a double click buys only once.
    pub struct Take = "shop.take" { purse: i64 = step, ware: String = arg }
}

pub struct Customer {
    pub account: Account,
    pub purchases: Vec<String>,
    pub stock: Stock,
    /// A theme is shown on the customer's own profile card.
    pub card: Option<Picture>,
}

impl Customer {
    pub fn owns(&self, ware: &Ware) -> bool {
        ware.price == 0 || self.purchases.iter().any(|word| word == ware.word)
    }

    fn wears(&self, ware: &Ware) -> bool {
        match ware.kind {
            Kind::Theme(theme) => self.account.theme == theme,
            Kind::Title => self.account.title.as_deref() == Some(ware.word),
            Kind::Supply(_) | Kind::Treat(_) => false,
        }
    }
}

/// Shows one ware, with all the others in a menu.
pub fn counter(customer: &Customer, wares: &[Ware], shown: &Ware) -> Screen {
    let purse = customer.account.coins;
    let is_owned = customer.owns(shown);
    let label = |ware: &Ware| {
        t!("shop-item", name = ware.name(), coins = ware.price, is_owned = customer.owns(ware))
    };
    let item =
        |ware: &Ware| MenuItem::new(label(ware), Look { ware: ware.word.to_owned() }.for_anyone());
    let about = match shown.kind {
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

    let screen = Screen::new(Tone::HALL, t!("shop-heading"))
        .lines([bold(label(shown)), about])
        .lines([t!("shop-purse", coins = purse), shortfall.into()])
        .menu("ware", t!("shop-browse"), wares.iter().map(item))
        .buttons([take.next().enabled(!is_short && !customer.wears(shown)), profile_button()])
        .private();
    match (shown.kind, customer.card.clone()) {
        (Kind::Theme(theme), Some(card)) => screen.picture(card.or_in(theme)),
        _ => screen,
    }
}
