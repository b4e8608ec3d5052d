use super::actions::{Confirm, OfferPokemon};
use super::rules::Deal;
use super::trader::Trader;
use crate::chat::{Action, Button, MenuItem, Screen, Style};
use crate::features::shared::contests::challenges::{Cancel, Challenge, Decline};
use crate::features::shared::pokemon::buttons::{party_button, ranch_button};
use crate::features::shared::pokemon::rules::Pokemon;
use crate::features::shared::pokemon::store::Saved;
use crate::features::shared::pokemon::wording::{TONE, by_species, marked, stats};
use crate::side::Side;
use crate::words::{Text, t, unbolded};

const WANTED_SHOWN: usize = 5;

fn describe(pokemon: &Pokemon) -> Text {
    let name = Text::join([by_species(pokemon), Text::from(&pokemon.tags)], "");
    Text::lines([marked(pokemon, name), stats(pokemon)])
}

/// Returns whether the Pokémon that `side` offers would have to replace the other's whole party.
fn would_start_over(deal: &Deal, traders: &[Trader; 2], side: Side, pokemon: &Pokemon) -> bool {
    let Some(Saved { trainer, .. }) = &traders[side.other()].adventure else { return false };
    let gives_the_only_one =
        matches!(&trainer.team.party[..], [only] if only.id == deal.offered_id(side.other()));
    gives_the_only_one && trainer.is_outgrown_by(pokemon)
}

fn side_of_the_table(deal: &Deal, traders: &[Trader; 2], side: Side) -> Text {
    let trader = &traders[side];
    let other = &traders[side.other()].name;
    let Some(pokemon) = deal.offered(side, &trader.on_offer) else {
        let names = Text::join(trader.wanted.iter().take(WANTED_SHOWN).map(unbolded), ", ");
        let wanted = if names.is_empty() {
            Text::default()
        } else {
            t!("trade-wanted", name = other, names)
        };
        return Text::lines([t!("trade-choosing", name = &trader.name), wanted]);
    };
    let is_new = trader.wanted.contains(&pokemon.species.name);
    Text::lines([
        t!("trade-gives", name = &trader.name, is_confirmed = deal.confirmed[side]),
        describe(pokemon),
        t!("trade-new-for", name = other).only_if(is_new),
        would_start_over(deal, traders, side, pokemon)
            .then(|| t!("trade-starts-over", name = other))
            .into(),
    ])
}

pub fn table(challenge: &Challenge, deal: &Deal, traders: &[Trader; 2]) -> Screen {
    let trade = challenge.id;
    let mut screen = Screen::new(TONE, t!("trade-title"))
        .blocks(Side::BOTH.map(|side| side_of_the_table(deal, traders, side)))
        .block(t!("challenge-expires", when = challenge.expires_at))
        .footer(t!("trade-footer"));
    for trader in traders {
        let item = |pokemon: &Pokemon| {
            let offer = t!("trade-offer", name = by_species(pokemon), level = pokemon.level());
            let new = t!("poke-new").only_if(trader.wanted.contains(&pokemon.species.name));
            let label = marked(pokemon, Text::join([offer, new], " "));
            MenuItem::new(
                label,
                OfferPokemon { trade, pokemon: pokemon.id.unwrap_or(0) }.for_only(trader.id),
            )
        };
        screen = screen.menu(
            "offer",
            t!("trade-menu", name = &trader.name),
            trader.on_offer.iter().map(item),
        );
    }
    let confirm = Button::new(
        "✅",
        t!("trade-confirm"),
        Confirm { trade, version: deal.version }.for_anyone(),
    );
    screen.buttons([
        confirm.style(Style::Confirm).enabled(deal.is_complete()),
        Button::new("", t!("button-decline"), challenge.answer(&Decline { challenge: trade })),
        Button::new("", t!("button-cancel"), Cancel { challenge: trade }.for_anyone()),
    ])
}

/// Each arrival comes with whether it went to the ranch.
pub fn done(traders: &[Trader; 2], arrivals: &[(Pokemon, bool)]) -> Screen {
    let welcome = |(trader, (pokemon, is_at_the_ranch)): (&Trader, &(Pokemon, bool))| {
        let place = t!("trade-at-the-ranch").only_if(*is_at_the_ranch);
        Text::lines([t!("trade-receives", name = &trader.name), describe(pokemon), place])
    };
    Screen::new(TONE, t!("trade-done"))
        .blocks(traders.iter().zip(arrivals).map(welcome))
        .buttons([party_button().next(), ranch_button()])
}
