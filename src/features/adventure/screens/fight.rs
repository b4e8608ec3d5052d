use super::log;
use super::stories::Leader;
use super::view::{View, menu_label};
use crate::cards::Picture;
use crate::chat::{Action, Button, MenuItem, Screen};
use crate::features::adventure::actions::ShowFightLog;
use crate::features::adventure::pictures::{self, Badge};
use crate::features::adventure::rules::PROMISING_PERCENT;
use crate::features::shared::pokemon::pictures::card;
use crate::features::shared::pokemon::rules::{Choice, End, Fight, MAX_PARTY, Move, regions};
use crate::features::shared::pokemon::wording::{TONE, with_hp};
use crate::features::shared::species;
use crate::words::{Text, symbol, t};

impl View<'_> {
    /// The strongest attack and the ways to end the fight are buttons. All else is in one menu.
    pub(super) fn fight(&self, fight: &Fight) -> Screen {
        let mine = self.trainer.lead_pokemon();
        let best = Move::best(mine, &fight.foe);
        let mut more = Vec::new();
        for attack in Move::known_by(mine.species.element) {
            if attack != best {
                more.push(MenuItem::new(
                    self.attack_label(attack, fight),
                    self.choosing(Choice::Attack(attack)),
                ));
            }
        }
        more.extend(self.members(
            |pokemon| t!("poke-send-out", pokemon),
            Choice::Lead,
            Self::choosing,
        ));
        more.extend(self.members(
            |pokemon| t!("poke-heal", pokemon),
            Choice::Potion,
            Self::choosing,
        ));

        let attack = self.button("💥", self.attack_label(best, fight), Choice::Attack(best));
        let auto = self.button("⏩", t!("poke-auto"), Choice::Auto);
        Screen::new(TONE, log::title(fight))
            .picture(self.scene(fight))
            .lines([
                Text::join([with_hp(&fight.foe), self.rarity_line(fight)], " · "),
                Text::join([with_hp(mine), t!("poke-yours")], " · "),
            ])
            .block(fight.turns.is_empty().then(|| log::opening(fight)))
            .blocks(log::turns(fight, fight.turns.len().saturating_sub(1)))
            .footer(self.advice_line(fight))
            .buttons([auto, attack])
            .buttons(self.wild_tactics(fight))
            .menu("more", t!("poke-more", potions = self.trainer.team.potions), more)
    }

    fn advice_line(&self, fight: &Fight) -> Text {
        let is_time_to_throw = fight.gym.is_none()
            && self.trainer.team.balls > 0
            && fight.foe.catch_percent() >= PROMISING_PERCENT;
        if is_time_to_throw {
            t!("poke-time-to-throw", is_precious = fight.is_precious())
        } else {
            t!("poke-auto-explained").only_if(fight.turns.is_empty())
        }
    }

    fn rarity_line(&self, fight: &Fight) -> Text {
        if fight.gym.is_some() {
            return Text::default();
        }
        let rarity = Text::from(species::table().rarity(&fight.foe.species));
        Text::join([rarity, t!("poke-never-caught").only_if(fight.is_a_new_species)], " · ")
    }

    fn attack_label(&self, attack: Move, fight: &Fight) -> Text {
        let [least, most] = [*attack.rolls().start(), *attack.rolls().end()]
            .map(|roll| attack.damage(roll, self.trainer.lead_pokemon(), &fight.foe));
        let halves = attack.halves_against(fight.foe.species.element);
        t!("poke-attack", attack, least, most, halves)
    }

    fn wild_tactics(&self, fight: &Fight) -> Vec<Button> {
        if fight.gym.is_some() {
            return Vec::new();
        }
        let ball =
            t!("poke-ball", chance = fight.foe.catch_percent(), balls = self.trainer.team.balls);
        vec![
            self.button(symbol("ball-emoji"), ball, Choice::Ball),
            self.button("🫳", t!("poke-hold-back"), Choice::HoldBack),
            self.button("💨", t!("poke-run"), Choice::Run),
        ]
    }

    fn scene(&self, fight: &Fight) -> Picture {
        let leader = fight.gym.map(|gym| Leader::of(gym, fight.foe.species.element).0);
        pictures::fight(fight, self.trainer.lead_pokemon(), self.trainer.region(), leader)
    }

    fn showing_the_foe(&self, screen: Screen, fight: &Fight) -> Screen {
        let is_caught = fight.end == Some(End::Caught);
        if !is_caught {
            return screen.picture(self.scene(fight));
        }
        let picture = card(&fight.foe, t!("picture-caught"));
        screen.lead(species::table().about(&fight.foe.species)).picture(picture)
    }

    pub(super) fn after(&self, fight: &Fight) -> Screen {
        let log = Button::new("📜", t!("button-whole-log"), ShowFightLog {}.for_only(self.me.id()));
        let screen = log::ending(fight)
            .lines([self.news(), self.ailment().into(), self.hint()])
            .block(with_hp(self.trainer.lead_pokemon()));
        let screen = self.with_ways_on(screen, Some(log));
        let (Some(gym), Some(End::Won)) = (fight.gym, fight.end) else {
            return self.showing_the_foe(screen, fight);
        };

        let element = fight.foe.species.element;
        let stars = fight.stars();
        let leader = Leader::of(gym, element);
        let badge = Badge {
            name: leader.badge(),
            element,
            gym: regions::badge_of(gym),
            stars,
            leader: leader.0,
        };
        screen.block(t!("gym-road-open", level = self.trainer.level)).picture(pictures::badge(
            self.look(),
            self.trainer.lead_pokemon(),
            self.trainer.road.region_of(gym),
            badge,
        ))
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
        self.showing_the_foe(log::ending(fight), fight)
            .block(t!("release-question"))
            .buttons(advised)
            .menu("release", t!("release-choose"), items)
    }
}
