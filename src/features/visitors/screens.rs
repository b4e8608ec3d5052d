use super::actions::Throw;
use super::rules::CATCHES_A_DAY;
use super::store::{Tally, Visitor};
use crate::chat::{Action, Button, Screen};
use crate::engine::Caller;
use crate::engine::buttons::play_button;
use crate::features::shared::alerts::Alert;
use crate::features::shared::pokemon::pictures;
use crate::features::shared::pokemon::throws::catch_percent;
use crate::features::shared::pokemon::wording::{TONE, marked};
use crate::words::{Name, Text, percent, symbol, t, unbolded};

pub fn throw_button(visitor: &Visitor) -> Button {
    Button::new(
        symbol("ball-emoji"),
        t!("visitor-throw"),
        Throw { visitor: visitor.id }.for_anyone(),
    )
}

pub fn name(visitor: &Visitor) -> &Name {
    &visitor.pokemon.0.species.name
}

pub fn chance(visitor: &Visitor) -> Text {
    percent(f64::from(catch_percent(visitor.rarity)) / 100.0)
}

/// `giver` is the name of the member who has paid for the visit, if they may be named.
pub fn post(visitor: &Visitor, tally: &Tally, giver: Option<&Name>) -> Screen {
    let pokemon = &visitor.pokemon.0;
    let name = name(visitor);
    let shiny = t!("ranch-filter-shiny").only_if(pokemon.is_shiny);
    let kind = Text::join([pokemon.species.element.into(), visitor.rarity.into(), shiny], " · ");
    let entrance = match giver {
        Some(giver) => t!("visitor-invited-by", giver),
        None if visitor.is_a_gift => t!("visitor-invited"),
        None => t!("visitor-entrance", name, number = visitor.entrance),
    };
    let others = tally.caught - tally.catchers.len().min(tally.caught);
    let more = (others > 0).then(|| t!("visitor-others", count = others));
    let names = Text::join(tally.catchers.iter().map(unbolded).chain(more), ", ");
    let caught = t!("visitor-caught-by", names).only_if(tally.caught > 0);
    let missed = t!("visitor-missed-by", count = tally.missed).only_if(tally.missed > 0);

    let screen = Screen::new(TONE, marked(pokemon, t!("visitor-title", name)))
        .picture(pictures::card(pokemon, t!("picture-visitor")))
        .block(entrance);
    if visitor.has_left {
        return screen.lines([t!("visitor-left", when = visitor.leaves_at), caught, missed]);
    }
    screen
        .lines([kind, t!("visitor-terms", chance = chance(visitor), when = visitor.leaves_at)])
        .lines([caught, missed])
        .buttons([throw_button(visitor).next(), Alert::Visitors.button()])
}

pub fn refused(cause: Text) -> Screen {
    Screen::notice(cause).buttons([play_button().next()])
}

pub fn had_enough(me: &Caller) -> Screen {
    refused(t!("visitor-enough", limit = CATCHES_A_DAY, when = me.end_of_today()))
}
