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
    let bonus = t!("party-bonus", bonus = own(format!("{:+}", pokemon.bonus)));
    let name = Text::join([by_species(pokemon), Text::from(&pokemon.tags)], "");
    Text::lines([marked(pokemon, name), Text::join([stats, bonus], " · ")])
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
    let mut screen = Screen::new(TONE, t!("trade-title"))
        .blocks(Side::BOTH.map(side_of_the_table))
        .block(t!("challenge-expires", when = challenge.expires_at))
        .footer(t!("trade-footer"));

    for trader in traders {
        let item = |pokemon: &Pokemon| {
            let words = t!("trade-offer", name = by_species(pokemon), level = pokemon.level());
            let offer = Offer { trade, pokemon: pokemon.id.unwrap_or(0) }.for_only(trader.id);
            MenuItem::new(marked(pokemon, words), offer)
        };
        let prompt = t!("trade-menu", name = &trader.name);
        screen = screen.menu("offer", prompt, trader.party().iter().map(item));
    }

    let confirm_id = Confirm { trade, version: deal.version }.for_anyone();
    let confirm = Button::new("✅", t!("trade-confirm"), confirm_id);
    screen.buttons([
        confirm.style(Style::Confirm).enabled(deal.is_complete()),
        Button::new("", t!("button-decline"), challenge.answer(&Decline { challenge: trade })),
        Button::new("", t!("button-cancel"), Cancel { challenge: trade }.for_anyone()),
    ])
}

pub fn done(traders: &[Trader; 2], received: &[Pokemon; 2]) -> Screen {
    let welcome = |side: Side| {
        Text::lines([t!("trade-receives", name = &traders[side].name), describe(&received[side])])
    };
    let party = Button::run("🎒", t!("party-button"), "party").next();
    Screen::new(TONE, t!("trade-done")).blocks(Side::BOTH.map(welcome)).buttons([party])
}
