//! This module draws the Hall of Fame, and the choice of the next journey.

use super::explore_button;
use super::view::View;
use crate::chat::{Action, Button, MenuItem, Screen, Style};
use crate::engine::Caller;
use crate::features::adventure::actions::{AskJourney, BeginJourney, Goal, Partner, Show};
use crate::features::adventure::pictures;
use crate::features::shared::pokemon::links::PlanJourney;
use crate::features::shared::pokemon::rules::regions::GYMS_A_REGION;
use crate::features::shared::pokemon::rules::{Choice, Fight, Pokemon};
use crate::features::shared::pokemon::store::Saved;
use crate::features::shared::pokemon::wording::{TONE, by_species, marked};
use crate::features::shared::species::Species;
use crate::words::{Text, t, unbolded};

const STARS_A_REGION: u32 = 3 * GYMS_A_REGION;

/// A plan lists what a player may choose from for a journey to one region.
pub struct JourneyChoices {
    pub region: u32,
    /// Each comes with whether the player has never caught it.
    pub starters: Vec<(Species, bool)>,
    pub companions: Vec<Pokemon>,
    /// The player has come from the ranch with this Pokémon in mind.
    pub chosen: Option<Pokemon>,
}

impl View<'_> {
    pub(super) fn journey_button(&self) -> Button {
        let plan = PlanJourney { partner: None, region: None }.for_only(self.me.id());
        Button::new("🧭", t!("journey-new"), plan)
    }

    pub(super) fn hall_of_fame(&self, fight: &Fight) -> Screen {
        let region = self.trainer.road.region_of(fight.gym.unwrap_or(1));
        let stars = self.trainer.stars;
        let carry_on = self.button("🥾", t!("journey-carry-on"), Choice::CarryOn);
        let buttons = if self.trainer.has_much_to_give_up() {
            [carry_on.next(), self.journey_button()]
        } else {
            [self.journey_button().next(), carry_on]
        };
        Screen::new(TONE, t!("hall-of-fame-title", region))
            .block(t!("hall-of-fame", name = self.me.name(), stars, most = STARS_A_REGION))
            .block(self.news())
            .notices_here()
            .block(t!("hall-of-fame-next"))
            .picture(pictures::hall_of_fame(
                t!("hall-of-fame-alt", name = self.me.name(), region, stars),
                (self.me.account.label(t!("role-trainer")), self.look()),
                &self.trainer.team.party,
            ))
            .buttons(buttons)
    }
}

pub fn not_yet() -> Screen {
    Screen::notice(t!("journey-not-yet", badges = GYMS_A_REGION)).buttons([explore_button().next()])
}

pub fn plan(me: &Caller, saved: &Saved, plan: &JourneyChoices) -> Screen {
    let region = plan.region;
    let best = &saved.trainer.best_stars;
    let begin = |partner| {
        let region = i64::from(region);
        let step = saved.step;
        if saved.trainer.has_much_to_give_up() {
            AskJourney { region, step, partner }.for_only(me.id())
        } else {
            BeginJourney { region, step, partner }.for_only(me.id())
        }
    };
    let with_companion = |pokemon: &Pokemon| {
        let label = marked(pokemon, t!("journey-with", name = by_species(pokemon)));
        MenuItem::new(label, begin(Partner::Owned(pokemon.id.unwrap_or(0))))
    };

    let mut buttons = Vec::new();
    if let Some(item) = plan.chosen.as_ref().map(with_companion) {
        buttons.push(Button::new("", item.label, item.id).next());
    }
    let advised = plan.starters.iter().position(|(_, is_new)| *is_new).unwrap_or(0);
    for (place, (species, is_new)) in plan.starters.iter().enumerate() {
        let label = Text::join([unbolded(&species.name), t!("poke-new").only_if(*is_new)], " ");
        let button =
            Button::new(species.element.emoji(), label, begin(Partner::Starter(species.element)));
        buttons.push(if place == advised && plan.chosen.is_none() {
            button.next()
        } else {
            button
        });
    }
    let partner = plan.chosen.as_ref().and_then(|pokemon| pokemon.id);
    let elsewhere = |region: u32| {
        let label =
            t!("journey-region", region, stars = best.in_region(region), most = STARS_A_REGION);
        MenuItem::new(label, PlanJourney { partner, region: Some(region.into()) }.for_only(me.id()))
    };

    let starters: Vec<Species> = plan.starters.iter().map(|(species, _)| species.clone()).collect();
    Screen::new(TONE, t!("journey-title", region))
        .picture(pictures::starters(&starters, region))
        .block(t!("journey-explained"))
        .block(t!("journey-best", stars = best.in_region(region), most = STARS_A_REGION))
        .buttons(buttons)
        .menu("", t!("journey-own-partner"), plan.companions.iter().map(with_companion))
        .menu(
            "",
            t!("journey-other-region"),
            (1..=saved.trainer.open_regions).filter(|&other| other != region).map(elsewhere),
        )
        .buttons([not_now(me)])
}

fn not_now(me: &Caller) -> Button {
    Button::new("↩️", t!("journey-not-now"), Show { goal: Goal::Map }.for_only(me.id()))
}

pub fn confirmation(me: &Caller, level: u32, begin: &BeginJourney) -> Screen {
    let sure = Button::new("🧭", t!("journey-sure"), begin.for_only(me.id())).style(Style::Danger);
    Screen::new(TONE, t!("journey-new").marked("🧭"))
        .block(t!("journey-question", level))
        .buttons([not_now(me).next(), sure])
}
