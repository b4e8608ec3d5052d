use super::rules::{Deal, Trader};
use crate::chat::{Action, Button, MenuItem, Screen, Style, actions};
use crate::features::pokemon::rules::Pokemon;
use crate::features::pokemon::screens::{TONE, by_species, marked};
use crate::records::contests::challenges::{Cancel, Challenge, Decline};
use crate::side::Side;
use crate::words::{Text, own, t};

actions! {
    pub struct Offer = "trade.offer" { trade: i64 = thing, pokemon: i64 = arg }
    pub struct Confirm = "trade.confirm" { trade: i64 = thing, version: i64 = step }
}

fn describe(pokemon: &Pokemon) -> Text {
    let stats = t!("party-stats", level = pokemon.level(), hp = pokemon.hp, max = pokemon.max_hp);
    Text::lines([
        marked(pokemon, Text::join([by_species(pokemon), Text::from(&pokemon.tags)], "")),
        Text::join([stats, t!("party-bonus", bonus = own(format!("{:+}", pokemon.bonus)))], " · "),
    ])
}

pub fn table(challenge: &Challenge, deal: &Deal, traders: &[Trader; 2]) -> Screen {
    let trade = challenge.id;
    let side_of_the_table = |side: Side| {
        let name = &traders[side].name;
        match deal.slot(side, traders) {
            Some(slot) => Text::lines([
                t!("trade-gives", name, is_confirmed = deal.confirmed[side]),
                describe(&traders[side].party()[slot]),
            ]),
            None => t!("trade-choosing", name),
        }
    };
    let confirm = Button::new(
        "✅",
        t!("trade-confirm"),
        Confirm { trade, version: deal.version }.for_anyone(),
    );
    let screen = Screen::new(TONE, t!("trade-title"))
        .blocks(Side::BOTH.map(side_of_the_table))
        .block(t!("challenge-expires", when = challenge.expires_at))
        .footer(t!("trade-footer"));
    let with_menu = |screen: Screen, trader: &Trader| {
        let item = |pokemon: &Pokemon| {
            let label = marked(
                pokemon,
                t!("trade-offer", name = by_species(pokemon), level = pokemon.level()),
            );
            MenuItem::new(
                label,
                Offer { trade, pokemon: pokemon.id.unwrap_or(0) }.for_only(trader.id),
            )
        };
        screen.menu("offer", t!("trade-menu", name = &trader.name), trader.party().iter().map(item))
    };
    traders.iter().fold(screen, with_menu).buttons([
        confirm.style(Style::Confirm).enabled(deal.is_complete()),
        Button::new("", t!("button-decline"), challenge.answer(&Decline { challenge: trade })),
        Button::new("", t!("button-cancel"), Cancel { challenge: trade }.for_anyone()),
    ])
}

pub fn done(traders: &[Trader; 2], received: &[Pokemon; 2]) -> Screen {
    let welcome = |side: Side| {
        Text::lines([t!("trade-receives", name = &traders[side].name), describe(&received[side])])
    };
    Screen::new(TONE, t!("trade-done")).blocks(Side::BOTH.map(welcome)).buttons([Button::run(
        "🎒",
        t!("party-button"),
        "party",
    )
    .next()])
}
