use super::{Goal, TONE, View, action, card, emoji, menu_label, named, stories};
use crate::chat::picture::{Badge, Card, Emblem, Label};
use crate::chat::{Button, MenuItem, Picture, Screen, Style, Text, bold, count, own, text, typed};
use crate::games::pokemon::rules::{Called, Choice, End, Event, Fight, MAX_PARTY, Move};
use crate::species::Element;

const TURNS_SHOWN: usize = 2;
const PROMISING_PERCENT: u32 = 60;

impl View<'_> {
    pub(super) fn fight(&self, fight: &Fight) -> Screen {
        let recent = turns(fight, fight.turns.len().saturating_sub(TURNS_SHOWN));
        let attacks = Move::known_by(self.trainer.leader().species.element)
            .map(|attack| self.attack(attack, fight));
        let others = if self.trainer.team.party.len() > 1 {
            self.members("Heal", Choice::Potion)
        } else {
            Vec::new()
        };
        Screen::new(TONE, title(fight))
            .thumbnail(self.table.sprite(&fight.foe.species))
            .block(card(&fight.foe))
            .block(text![card(self.trainer.leader()), " · yours"])
            .block(if fight.turns.is_empty() { opening(fight) } else { Text::default() })
            .blocks(recent)
            .buttons(attacks[..3].to_vec())
            .buttons(attacks[3..].to_vec())
            .buttons(self.tactics(fight))
            .menu(
                self.id(action::CHOOSE).arg("lead"),
                "Switch Pokémon",
                self.members("Send out", Choice::Lead),
            )
            .menu(self.id(action::CHOOSE).arg("potion"), "Give a potion to…", others)
    }

    fn attack(&self, attack: Move, fight: &Fight) -> Button {
        let damage = |roll: &u32| attack.damage(*roll, self.trainer.leader(), &fight.foe);
        let (effect, style) = match attack.halves_against(fight.foe.species.element) {
            4 => (" ×2", Style::Confirm),
            1 => (" ×½", Style::Plain),
            _ => ("", Style::Plain),
        };
        let label = format!(
            "{} {}–{}{effect}",
            attack.word(),
            damage(attack.rolls().start()),
            damage(attack.rolls().end())
        );
        self.button(attack.element().map_or("", emoji), label, Choice::Attack(attack)).style(style)
    }

    fn tactics(&self, fight: &Fight) -> Vec<Button> {
        let (team, chance) = (&self.trainer.team, fight.foe.catch_percent());
        let potion = self.button(
            "🧪",
            format!("Potion ({})", team.potions),
            Choice::Potion(self.trainer.lead),
        );
        let auto = self.button("⏩", "Auto", Choice::Auto);
        if fight.gym.is_some() {
            return vec![auto.next(), potion];
        }
        let ball = self.button("🔴", format!("Ball {chance}% ({})", team.balls), Choice::Ball);
        let run = self.button("💨", "Run", Choice::Run);
        if ball.enabled && chance >= PROMISING_PERCENT {
            vec![auto, ball.next(), potion, run]
        } else {
            vec![auto.next(), ball, potion, run]
        }
    }

    pub(super) fn after(&self, fight: &Fight) -> Screen {
        let onward = self.show("🗺️", "Map", Goal::Map);
        let buttons: Vec<Button> = if self.trainer.team.needs_a_hospital() {
            vec![self.button("🏥", "Hospital", Choice::Hospital).next(), onward]
        } else {
            [onward.next()].into_iter().chain(self.next_buttons()).collect()
        };
        let screen = replay(fight)
            .lines([self.news(), self.ailment().into()])
            .lines([card(self.trainer.leader()), self.bag()])
            .buttons(buttons.into_iter().chain([self.show("🎒", "Party", Goal::Party)]));
        match (fight.gym, fight.end) {
            (Some(level), Some(End::Won)) => screen
                .block(text!["🗺️ The road to level ", level + 1, " is open."])
                .picture(self.badge(fight, level)),
            _ => screen.thumbnail(self.table.sprite(&fight.foe.species)),
        }
    }

    pub(super) fn release(&self, fight: &Fight) -> Screen {
        let newcomer =
            MenuItem::new(menu_label("Release the new", &fight.foe), Choice::Release(MAX_PARTY));
        let items = self.members("Release", Choice::Release).into_iter().chain([newcomer]);
        replay(fight)
            .thumbnail(self.table.sprite(&fight.foe.species))
            .block(text![
                bold("Your party is full."),
                " Six can travel with you. Who goes back to the wild?"
            ])
            .menu(self.id(action::CHOOSE).arg("release"), "Choose one to release", items)
    }

    fn badge(&self, fight: &Fight, level: u32) -> Picture {
        let element = fight.foe.species.element;
        let leader = stories::leader(level, element);
        let stars = fight.stars();
        Picture {
            alt: format!(
                "The {} for gym {level}, with {} of 3.",
                leader.badge,
                count(stars, "star")
            ),
            card: Card::Badge(Badge {
                title: leader.badge.to_owned(),
                holder: Label::new(&self.player.name, "Trainer"),
                emblem: match element {
                    Element::Fire => Emblem::Flame,
                    Element::Water => Emblem::Drop,
                    Element::Grass => Emblem::Leaf,
                },
                number: level,
                stars,
                caption: format!(
                    "beat {} in {}",
                    leader.name,
                    count(fight.turns.len() as i64, "turn")
                ),
            }),
        }
    }
}

/// The whole log of a finished fight.
pub fn replay(fight: &Fight) -> Screen {
    Screen::new(TONE, title(fight))
        .block(opening(fight))
        .blocks(turns(fight, 0))
        .block(verdict(fight))
}

fn title(fight: &Fight) -> Text {
    let foe = &fight.foe.species;
    match (fight.gym, fight.end) {
        (Some(level), _) => {
            text!["🏟️ Gym ", level, " · Leader ", stories::leader(level, foe.element).name]
        }
        (None, None) => text!["🌿 A wild ", &foe.name, " appears!"],
        (None, Some(End::Won)) => text!["🌿 You beat a wild ", &foe.name],
        (None, Some(End::Caught)) => text!["🎉 You caught ", &foe.name, "!"],
        (None, Some(End::Ran)) => text!["💨 You ran from a wild ", &foe.name],
        (None, Some(End::Lost)) => text!["💤 A wild ", &foe.name, " was too much"],
    }
}

fn opening(fight: &Fight) -> Text {
    match fight.gym {
        Some(level) => {
            let leader = stories::leader(level, fight.foe.species.element);
            text![
                "“",
                leader.greeting,
                "” ",
                bold(leader.name),
                " sends out ",
                named(&Called::of(&fight.opening.1)),
                "."
            ]
        }
        None if fight.end.is_none() => "Wear it down, then throw a ball.".into(),
        None => Text::default(),
    }
}

fn verdict(fight: &Fight) -> Text {
    let Some(level) = fight.gym else { return Text::default() };
    let leader = stories::leader(level, fight.foe.species.element);
    if fight.end != Some(End::Won) {
        return text!["“", leader.gloat, "” You can try again, against the same Pokémon."];
    }
    let stars = own("⭐".repeat(fight.stars() as usize));
    text!["“", leader.concession, "”\n", stars, " You earn the ", bold(leader.badge), "!"]
}

fn turns(fight: &Fight, from: usize) -> impl Iterator<Item = Text> {
    fight.turns.iter().enumerate().skip(from).map(|(index, (_, events))| {
        Text::lines(
            [bold(format!("Turn {}", index + 1))].into_iter().chain(events.iter().map(line)),
        )
    })
}

fn line(event: &Event) -> Text {
    match event {
        Event::Struck { target, by: Called(by, tags), with, damage } => text![
            with.element().map_or("💥", emoji),
            " ",
            named(target),
            " is ",
            verb(*with),
            " by ",
            typed(by),
            own(tags),
            " and takes ",
            *damage,
            " damage"
        ],
        Event::Debuffed(name, tag) => text!["🔻 ", name, " is weakened: ", tag.word()],
        Event::Fainted(name) => text!["💤 ", name, " faints"],
        Event::Healed(name, tag) => stories::potion(name, *tag),
        Event::Threw { at, caught: true } => text!["🔴 Wobble… wobble… click! ", at, " is yours."],
        Event::Threw { at, caught: false } => text!["🔴 Wobble… ", at, " bursts out of the ball!"],
        Event::Ran => "💨 You get away safely.".into(),
    }
}

fn verb(attack: Move) -> &'static str {
    match attack {
        Move::Slam => "SLAMMED",
        Move::Tackle => "TACKLED",
        Move::Punch => "PUNCHED",
        Move::Ember => "SINGED",
        Move::FireBlast => "BLASTED",
        Move::FirePunch => "SCORCHED",
        Move::WaterGun => "SOAKED",
        Move::BubbleBeam => "PELTED",
        Move::Waterfall => "DRENCHED",
        Move::VineWhip => "WHIPPED",
        Move::RazorLeaf => "SLICED",
        Move::SolarBeam => "SEARED",
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::pokemon::rules::Pokemon;

    #[test]
    fn a_strike_reads_as_the_rulebook_says() {
        let [target, by] = ["Oddish", "Charmander"]
            .map(|name| Called::of(&Pokemon::of(name, Element::Fire, 1, 1)));
        let told = line(&Event::Struck { target, by, with: Move::Slam, damage: 7 });
        assert_eq!(told.to_string(), "💥 Oddish is SLAMMED by Charmander and takes 7 damage");
    }
}
