use super::log;
use super::stories::Leader;
use super::view::{TONE, View, card, menu_label};
use crate::chat::{Button, MenuItem, Screen, Style};
use crate::features::pokemon::pictures::{self, Badge};
use crate::features::pokemon::rules::{Choice, End, Fight, MAX_PARTY, Move, regions};
use crate::species::Element;
use crate::words::{Text, t};

const TURNS_SHOWN: usize = 2;

impl View<'_> {
    pub(super) fn fight(&self, fight: &Fight) -> Screen {
        let attacks = Move::known_by(self.trainer.leader().species.element)
            .map(|attack| self.attack(attack, fight));
        let substitutes =
            self.members(|pokemon| t!("poke-send-out", pokemon), Choice::Lead, Self::choosing);
        // A lone Pokémon is healed with the potion button, so it needs no menu.
        let patients = if self.trainer.team.party.len() > 1 {
            self.members(|pokemon| t!("poke-heal", pokemon), Choice::Potion, Self::choosing)
        } else {
            Vec::new()
        };

        Screen::new(TONE, log::title(fight))
            .thumbnail(self.sprite(&fight.foe))
            .block(card(&fight.foe))
            .block(Text::join([card(self.trainer.leader()), t!("poke-yours")], " · "))
            .block(fight.turns.is_empty().then(|| log::opening(fight)))
            .blocks(log::turns(fight, fight.turns.len().saturating_sub(TURNS_SHOWN)))
            .buttons(attacks[..3].to_vec())
            .buttons(attacks[3..].to_vec())
            .buttons(self.tactics(fight))
            .menu("lead", t!("poke-switch"), substitutes)
            .menu("potion", t!("poke-give-potion"), patients)
    }

    fn attack(&self, attack: Move, fight: &Fight) -> Button {
        let [least, most] = [*attack.rolls().start(), *attack.rolls().end()]
            .map(|roll| attack.damage(roll, self.trainer.leader(), &fight.foe));
        let (effect, style) = match attack.halves_against(fight.foe.species.element) {
            4 => (" ×2", Style::Confirm),
            1 => (" ×½", Style::Plain),
            _ => ("", Style::Plain),
        };
        let label = t!("poke-attack", attack, least, most, effect);
        self.button(attack.element().map_or("", Element::emoji), label, Choice::Attack(attack))
            .style(style)
    }

    fn tactics(&self, fight: &Fight) -> Vec<Button> {
        let team = &self.trainer.team;
        let chance = fight.foe.catch_percent();
        let potion_label = t!("poke-potion", potions = team.potions);
        let potion = self.button("🧪", potion_label, Choice::Potion(self.trainer.lead));
        let auto = self.button("⏩", t!("poke-auto"), Choice::Auto);
        if fight.gym.is_some() {
            return vec![auto, potion];
        }
        let ball = self.button("🔴", t!("poke-ball", chance, balls = team.balls), Choice::Ball);
        let run = self.button("💨", t!("poke-run"), Choice::Run);
        let hold_back = self.button("🫳", t!("poke-hold-back"), Choice::HoldBack);
        vec![auto, hold_back, ball, potion, run]
    }

    fn showing_the_foe(&self, screen: Screen, fight: &Fight) -> Screen {
        let screen = screen.thumbnail(self.sprite(&fight.foe));
        let is_a_find = fight.foe.is_shiny && fight.end == Some(End::Caught);
        if is_a_find {
            screen.picture(pictures::shiny(&self.me.account, &fight.foe.species))
        } else {
            screen
        }
    }

    pub(super) fn after(&self, fight: &Fight) -> Screen {
        let screen = log::replay(fight)
            .lines([self.news(), self.ailment().into(), self.hint()])
            .lines([card(self.trainer.leader()), self.bag()])
            .buttons(self.onward_buttons());
        let (Some(gym), Some(End::Won)) = (fight.gym, fight.end) else {
            return self.showing_the_foe(screen, fight);
        };

        let element = fight.foe.species.element;
        let stars = fight.stars();
        let leader = Leader::of(gym, element);
        let caption = t!("badge-caption", leader = leader.name(), turns = fight.turns.len());
        let badge = Badge { name: leader.badge(), element, gym, stars, caption };

        let region = regions::of_level(gym);
        let next = regions::of_level(gym + 1);
        let ends_the_region = region != next && self.me.species.has_regions();
        let road = if ends_the_region {
            t!("gym-region-won", done = t!("region", region), region = next)
        } else {
            t!("gym-road-open", level = gym + 1)
        };
        screen.block(road).picture(pictures::badge(&self.me.account, badge))
    }

    pub(super) fn release(&self, fight: &Fight) -> Screen {
        let newcomer = menu_label(|pokemon| t!("release-new", pokemon), &fight.foe);
        let newcomer = MenuItem::new(newcomer, self.choosing(Choice::Release(MAX_PARTY)));
        let party =
            self.members(|pokemon| t!("release-member", pokemon), Choice::Release, Self::choosing);
        let items: Vec<MenuItem> = party.into_iter().chain([newcomer]).collect();
        let advised = items.iter().filter(|item| item.id == self.choosing(self.advice));
        let advised: Vec<Button> = advised
            .map(|item| Button::new("", item.label.clone(), item.id.clone()).next())
            .collect();
        self.showing_the_foe(log::replay(fight), fight)
            .block(t!("release-question"))
            .buttons(advised)
            .menu("release", t!("release-choose"), items)
    }
}
