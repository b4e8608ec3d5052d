pub mod fight;
mod map;
pub mod party;
mod stories;

use super::rules::{Called, Choice, Pokemon, Scene, TRAINER_HP, Tile, Trainer, starters};
use crate::chat::{Button, ButtonId, MenuItem, PlayerId, Screen, Text, Tone, bold, own, text};
use crate::context::Player;
use crate::species::{Element, Species, SpeciesTable};
use crate::word_enum::word_enum;

pub const TONE: Tone = Tone(0x2E_CC_71);
pub const NO_SUCH_STARTER: &str = "The professor has no such Pokémon. Pick one of the three.";
const BAR_CELLS: u32 = 10;

/// The actions of this game's buttons.
pub mod action {
    /// arg: the goal, a dot, and the starter.
    pub const START: &str = "poke.start";
    /// step: the trainer's; arg: the choice.
    pub const CHOOSE: &str = "poke.choose";
    /// The same, from the party screen.
    pub const TEND: &str = "poke.tend";
    /// arg: the goal.
    pub const SHOW: &str = "poke.show";
}

word_enum! {
    /// What a command is after.
    pub enum Goal { Catch = "catch", Map = "map", Gym = "gym", Party = "party" }
}

/// An adventure, ready to be drawn. It offers only what the rules allow.
pub struct View<'a> {
    player: &'a Player,
    trainer: &'a Trainer,
    step: i64,
    table: &'a SpeciesTable,
    choices: Vec<Choice>,
}

impl<'a> View<'a> {
    pub fn new(
        player: &'a Player,
        trainer: &'a Trainer,
        step: i64,
        table: &'a SpeciesTable,
    ) -> Self {
        Self { player, trainer, step, table, choices: trainer.choices(player.coins) }
    }

    /// The stored scene, with all that just happened.
    pub fn current(&self) -> Screen {
        match &self.trainer.scene {
            Scene::Roaming(_) => self.map(self.news()),
            Scene::Fight(fight) => self.fight(fight),
            Scene::Release(fight) => self.release(fight),
            Scene::After(fight, _) => self.after(fight),
        }
    }

    pub fn toward(&self, goal: Goal) -> Screen {
        match goal {
            Goal::Party => self.party(),
            _ if self.trainer.is_busy() => self.current(),
            Goal::Gym if !self.trainer.map.has_found(Tile::Finish) => {
                self.map(self.way_to_the_gym())
            }
            Goal::Catch | Goal::Gym | Goal::Map => self.map(Text::default()),
        }
    }

    pub fn news(&self) -> Text {
        match &self.trainer.scene {
            Scene::Roaming(news) | Scene::After(_, news) => {
                Text::lines(news.iter().map(stories::tell))
            }
            Scene::Fight(_) | Scene::Release(_) => Text::default(),
        }
    }

    fn id(&self, action: &str) -> ButtonId {
        ButtonId::new(action).owner(self.player.id).step(self.step)
    }

    /// Grayed out while the choice is not legal.
    fn button(&self, emoji: &'static str, label: impl Into<String>, choice: Choice) -> Button {
        Button::new(emoji, label, self.id(action::CHOOSE).arg(choice))
            .enabled(self.choices.contains(&choice))
    }

    /// Left out while the choice is not legal.
    fn offer(&self, emoji: &'static str, label: &str, choice: Choice) -> Option<Button> {
        Some(self.button(emoji, label, choice)).filter(|button| button.enabled)
    }

    fn show(&self, emoji: &'static str, label: &str, goal: Goal) -> Button {
        Button::new(
            emoji,
            label,
            ButtonId::new(action::SHOW).owner(self.player.id).arg(goal.word()),
        )
    }

    /// An item for each party member that the choice is legal for.
    fn members(&self, verb: &str, choice: fn(usize) -> Choice) -> Vec<MenuItem> {
        let party = self.trainer.team.party.iter().enumerate();
        let legal = party.filter(|(slot, _)| self.choices.contains(&choice(*slot)));
        legal
            .map(|(slot, pokemon)| MenuItem::new(menu_label(verb, pokemon), choice(slot)))
            .collect()
    }

    fn bag(&self) -> Text {
        let Trainer { hp, team, .. } = self.trainer;
        text![
            "❤️ ",
            *hp,
            "/",
            TRAINER_HP,
            " · 🧪 ",
            team.potions,
            " · 🔴 ",
            team.balls,
            " · 🪙 ",
            self.player.coins
        ]
    }
}

fn emoji(element: Element) -> &'static str {
    match element {
        Element::Fire => "🔥",
        Element::Water => "💧",
        Element::Grass => "🍃",
    }
}

fn named(Called(species, tags): &Called) -> Text {
    text![species, own(tags)]
}

fn menu_label(verb: &str, pokemon: &Pokemon) -> String {
    let Pokemon { species, tags, hp, max_hp, .. } = pokemon;
    format!("{} {verb} {}{tags} ({hp}/{max_hp})", emoji(species.element), species.name)
}

/// Two lines: who it is, and its health.
fn card(pokemon: &Pokemon) -> Text {
    let filled = (pokemon.hp * BAR_CELLS).div_ceil(pokemon.max_hp.max(1)).min(BAR_CELLS) as usize;
    let color = match filled {
        0..=2 => "🟥",
        3..=5 => "🟨",
        _ => "🟩",
    };
    let bar = color.repeat(filled) + &"⬛".repeat(BAR_CELLS as usize - filled);
    text![
        emoji(pokemon.species.element),
        " ",
        named(&Called::of(pokemon)),
        "\n",
        own(bar),
        " ",
        pokemon.hp,
        "/",
        pokemon.max_hp
    ]
}

pub fn starter_choice(me: PlayerId, goal: Goal) -> Screen {
    let choice = |species: Species| {
        let id =
            ButtonId::new(action::START).owner(me).arg(format!("{}.{}", goal.word(), species.name));
        Button::new(emoji(species.element), species.name.as_str(), id).next()
    };
    Screen::new(TONE, "🌿 Choose your first Pokémon")
        .block(
            "Professor Alder sets three poké balls on the bench. “Go on, they don't bite. Much.”",
        )
        .block("🔥 beats 🍃 beats 💧 beats 🔥")
        .buttons(starters().map(choice))
}

pub fn next_step(trainer: Option<&Trainer>) -> (Text, Button) {
    let (advice, label, command) = match trainer {
        None => ("Pick a starter and catch your first Pokémon.", "Catch", "catch"),
        Some(trainer) if trainer.is_busy() => {
            ("You are in the middle of a Pokémon fight.", "Resume", "catch")
        }
        Some(trainer) if trainer.team.needs_a_hospital() => {
            ("Your party needs a hospital.", "Explore", "explore")
        }
        Some(trainer) if trainer.map.has_found(Tile::Finish) => {
            ("The gym leader is waiting for you.", "Gym", "gym")
        }
        Some(_) => ("Explore the map to find the gym.", "Explore", "explore"),
    };
    (text!["🌿 ", advice], Button::run("🌿", label, command))
}

pub fn help() -> Screen {
    Screen::new(TONE, "🌿 The Pokémon adventure")
        .block("Walk the fogged map, catch a party of up to six, and beat the gym to reach the next level. 🔥 beats 🍃 beats 💧 beats 🔥, for double damage.")
        .block(text![bold("Catching:"), " the weaker it is, the better the ball works. ", bold("Auto"), " fights for you, and pauses when a catch looks good."])
        .block(text![bold("Growing:"), " potions and gym wins give buffs that last. So do the debuffs from fights. Cities heal for free."])
        .block(text![bold("Stars:"), " win a gym with one Pokémon and no potion for ⭐⭐⭐, or with two for ⭐⭐."])
        .buttons([Button::run("🌿", "Catch", "catch").next(), Button::run("🗺️", "Explore", "explore")])
}
