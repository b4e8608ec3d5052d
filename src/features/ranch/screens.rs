use super::actions::{Browse, Inspect, Release, TakeAlong, Tidy};
use super::filter::{Filter, Picked, View};
use super::pictures::{self, A_PAGE};
use crate::chat::{Action, Button, MenuItem, Screen, Style};
use crate::engine::Caller;
use crate::features::shared::pokemon::buttons::{game_button, ranch_button};
use crate::features::shared::pokemon::links::{JoinTeam, PlanJourney};
use crate::features::shared::pokemon::pictures::card;
use crate::features::shared::pokemon::ranch::CAPACITY;
use crate::features::shared::pokemon::rules::{Pokemon, Trainer};
use crate::features::shared::pokemon::wording::{TONE, by_species, marked, stats};
use crate::features::shared::species;
use crate::features::shared::species::Rarity;
use crate::words::{Text, t};

fn tidy_button(view: View) -> Button {
    Button::new("🧹", t!("ranch-tidy"), Tidy { confirmed: 0, view }.for_anyone())
}

pub fn gone() -> Screen {
    Screen::notice(t!("ranch-gone")).buttons([ranch_button().next()])
}

fn back(me: &Caller, View { page, filter }: View) -> Button {
    Button::new("↩️", t!("ranch-back"), Browse { page: page as i64, filter }.for_only(me.id()))
}

pub fn page(me: &Caller, all: &[Pokemon], view: &View, spares: usize) -> Screen {
    let filter = &view.filter;
    let screen =
        Screen::new(TONE, t!("ranch-title", name = me.name(), count = all.len(), limit = CAPACITY));
    if all.is_empty() {
        return screen.block(t!("ranch-empty")).buttons([game_button().next()]);
    }
    let mut found: Vec<(&Pokemon, Rarity)> = Vec::new();
    for pokemon in all.iter().filter(|pokemon| filter.lets_through(pokemon, me)) {
        found.push((pokemon, species::table().rarity(&pokemon.species)));
    }
    // The ranch shows off its best first.
    found.sort_by_key(|(pokemon, rarity)| std::cmp::Reverse((pokemon.is_shiny, *rarity)));
    let pages = found.len().div_ceil(A_PAGE).max(1);
    let number = view.page.min(pages - 1);
    let view = View { page: number, filter: filter.clone() };
    let shown = found.chunks(A_PAGE).nth(number).unwrap_or_default();

    let turn = |emoji, label, page: i64| {
        let is_there = (0..pages as i64).contains(&page);
        Button::new(emoji, label, Browse { page, filter: filter.clone() }.for_only(me.id()))
            .enabled(is_there)
    };
    let mut buttons = Vec::new();
    if pages > 1 {
        buttons.push(turn("◀️", t!("ranch-previous"), number as i64 - 1));
        buttons.push(turn("▶️", t!("ranch-next"), number as i64 + 1));
    }
    if spares > 0 {
        buttons.push(tidy_button(view.clone()));
    }
    buttons.push(game_button().next());
    let choice = |filter: Filter| {
        MenuItem::new(filter.label(), Browse { page: 0, filter }.for_only(me.id()))
    };
    let item = |(pokemon, _): &(&Pokemon, Rarity)| {
        let label = t!("ranch-item", name = by_species(pokemon), level = pokemon.level());
        MenuItem::new(
            marked(pokemon, label),
            Inspect { picked: Picked { pokemon: pokemon.id.unwrap_or(0), view: view.clone() } }
                .for_only(me.id()),
        )
    };

    let showing =
        t!("ranch-showing", filter = filter.label(), count = found.len(), page = number + 1, pages);
    let screen = screen
        .block(showing)
        .footer(t!("ranch-footer"))
        .menu("", t!("ranch-inspect"), shown.iter().map(item))
        .menu("filter", t!("ranch-filter"), Filter::choices().into_iter().map(choice))
        .buttons(buttons);
    if shown.is_empty() {
        screen
    } else {
        screen.picture(pictures::pasture(&me.account, all, shown))
    }
}

pub fn details(me: &Caller, pokemon: &Pokemon, trainer: Option<&Trainer>, view: View) -> Screen {
    let id = pokemon.id.unwrap_or(0);
    let kind = [
        Text::from(pokemon.species.element),
        Text::from(species::table().rarity(&pokemon.species)),
    ];
    let mut buttons = vec![
        back(me, view.clone()).next(),
        Button::new("🥊", t!("ranch-join-team"), JoinTeam { pokemon: id }.for_only(me.id())),
    ];
    if trainer.is_some_and(|trainer| trainer.has_room_for(pokemon)) {
        buttons.push(Button::new(
            "🎒",
            t!("ranch-take-along"),
            TakeAlong { pokemon: id }.for_only(me.id()),
        ));
    }
    if trainer.is_some_and(Trainer::may_begin_a_journey) {
        let plan = PlanJourney { partner: Some(id), region: None }.for_only(me.id());
        buttons.push(Button::new("🧭", t!("journey-new"), plan));
    }
    let release = Release { pokemon: id, is_sure: false, view }.for_only(me.id());
    buttons.push(Button::new("", t!("ranch-release"), release).style(Style::Danger));
    Screen::new(TONE, marked(pokemon, by_species(pokemon)))
        .lines([Text::join(kind, " · "), stats(pokemon)])
        .block(species::table().about(&pokemon.species))
        .picture(card(pokemon, Text::default()))
        .footer(t!("ranch-details-footer"))
        .buttons(buttons)
}

/// `worth` says what would be lost.
pub fn confirm_release(me: &Caller, pokemon: &Pokemon, worth: Vec<Text>, view: View) -> Screen {
    let release = Release { pokemon: pokemon.id.unwrap_or(0), is_sure: true, view: view.clone() }
        .for_only(me.id());
    Screen::new(TONE, marked(pokemon, by_species(pokemon)))
        .block(t!("ranch-release-question", name = pokemon.name(), level = pokemon.level()))
        .lines(worth)
        .buttons([
            back(me, view).next(),
            Button::new("", t!("ranch-release-sure"), release).style(Style::Danger),
        ])
}

pub fn confirm_tidy(me: &Caller, count: usize, view: View) -> Screen {
    let tidy = Tidy { confirmed: count as i64, view: view.clone() }.for_only(me.id());
    Screen::new(TONE, t!("ranch-tidy").marked("🧹"))
        .block(t!("ranch-tidy-question", count))
        .buttons([
            back(me, view).next(),
            Button::new("", t!("ranch-tidy-sure", count), tidy).style(Style::Danger),
        ])
}
