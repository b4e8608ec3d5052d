mod evolution;
mod fight;
pub mod journey;
pub mod log;
mod map;
pub mod party;
mod pokedex;
mod stories;
mod view;

pub use view::View;

use super::actions::{Goal, Start, Starter};
use crate::chat::{Action, Button, Screen};
use crate::features::adventure::actions::ShareScene;
use crate::features::adventure::pictures;
use crate::features::shared::hall::highlighting_the_first;
use crate::features::shared::pokemon::buttons::game_button;
use crate::features::shared::pokemon::rules::{End, Fight, Scene, Tile};
use crate::features::shared::pokemon::wording::TONE;
use crate::features::shared::species::{self, Species};
use crate::ids::PlayerId;
use crate::words::{Text, t, unbolded};

/// Draws the stored scene, with everything that just happened.
pub fn current(view: &View<'_>) -> Screen {
    let share = &ShareScene { step: view.step };
    match &view.trainer.scene {
        Scene::Roaming(news) => match view.evolved(news) {
            Some(evolution) => evolution.shareable(share),
            None => view.map(view.news()),
        },
        Scene::Fight(fight) => view.fight(fight),
        Scene::Release(fight) => view.release(fight),
        Scene::After(fight, _) if view.trainer.is_in_the_hall_of_fame() => {
            view.hall_of_fame(fight).shareable(share)
        }
        Scene::After(fight, _) if is_worth_showing(fight) => view.after(fight).shareable(share),
        Scene::After(fight, _) => view.after(fight),
    }
}

fn is_worth_showing(fight: &Fight) -> bool {
    fight.end == Some(End::Caught) || (fight.gym.is_some() && fight.end == Some(End::Won))
}

pub fn toward(view: &View<'_>, goal: Goal) -> Screen {
    match goal {
        Goal::Party => view.party(),
        _ if view.trainer.is_busy() || view.trainer.is_in_the_hall_of_fame() => current(view),
        Goal::Gym if !view.trainer.map.has_found(Tile::Finish) => view.map(t!("map-gym-not-found")),
        Goal::Catch | Goal::Gym | Goal::Map => view.map(Text::default()),
    }
}

pub fn starter_choice(me: PlayerId, goal: Goal) -> Screen {
    let choice = |species: Species| {
        let id = Start { pick: Starter { goal, element: species.element } }.for_only(me);
        Button::new(species.element.emoji(), unbolded(&species.name), id)
    };
    Screen::new(TONE, t!("starter-title"))
        .block(Text::of_the_world("setting".to_owned()))
        .block(t!("starter"))
        .block(t!("poke-types"))
        .picture(pictures::starters(&species::table().starters, 1))
        .buttons(highlighting_the_first(species::table().starters.clone().map(choice).into()))
}

fn explore_button() -> Button {
    Button::run("🗺️", t!("poke-explore"), "explore")
}

pub fn busy() -> Screen {
    Screen::notice(t!("poke-busy")).buttons([Button::run("🌿", t!("poke-resume"), "catch").next()])
}

pub fn help() -> Screen {
    Screen::untitled(TONE)
        .blocks([
            t!("poke-help"),
            t!("poke-help-catching"),
            t!("poke-help-growing"),
            t!("poke-tags-explained"),
            t!("poke-help-stars"),
            t!("poke-help-journeys"),
            t!("poke-help-together"),
        ])
        .buttons([game_button().next(), explore_button()])
}
