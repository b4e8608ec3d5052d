use super::stories;
use crate::chat::{Action, Button, ButtonId, MenuItem, Tone};
use crate::engine::Caller;
use crate::features::pokemon::actions::{Choose, Goal, Show, Tend};
use crate::features::pokemon::rules::{
    Called, Choice, News, Pokemon, Scene, TRAINER_HP, Tag, Tags, Trainer,
};
use crate::features::pokemon::store::Saved;
use crate::species::Species;
use crate::words::{Text, own, t, typed, unbolded};

pub const TONE: Tone = Tone(0x2E_CC_71);
const BAR_CELLS: u32 = 10;

/// A view is an adventure that is ready to be drawn. It offers only what the rules allow.
pub struct View<'a> {
    pub(super) me: &'a Caller,
    pub trainer: &'a Trainer,
    pub(super) coins: i64,
    step: i64,
    pub(super) choices: Vec<Choice>,
    pub(super) advice: Choice,
}

impl<'a> View<'a> {
    pub fn new(me: &'a Caller, coins: i64, saved: &'a Saved) -> Self {
        Self {
            me,
            trainer: &saved.trainer,
            coins,
            step: saved.step,
            choices: saved.trainer.choices(coins, &me.species),
            advice: saved.trainer.advice(coins, &me.species),
        }
    }

    pub fn news(&self) -> Text {
        let (Scene::Roaming(news) | Scene::After(_, news)) = &self.trainer.scene else {
            return Text::default();
        };
        let (boosts, others): (Vec<&News>, Vec<&News>) =
            news.iter().partition(|news| matches!(news, News::Buffed(..)));
        let tell = |news: &News| stories::tell(news, &self.trainer.team);
        let boosts = Text::join(boosts.into_iter().map(tell), ", ");
        let boosts = (!boosts.is_empty()).then(|| t!("news-boosts", boosts));
        Text::lines(others.into_iter().map(tell).chain(boosts))
    }

    pub(super) fn choosing(&self, choice: Choice) -> ButtonId {
        Choose { step: self.step, choice: choice.to_string() }.for_only(self.me.id())
    }

    pub(super) fn tending(&self, choice: Choice) -> ButtonId {
        Tend { step: self.step, choice: choice.to_string() }.for_only(self.me.id())
    }

    /// Returns a button that is grayed out if the choice is illegal, and highlighted if it is
    /// advised.
    pub(super) fn button(&self, emoji: &'static str, label: Text, choice: Choice) -> Button {
        let button = Button::new(emoji, label, self.choosing(choice))
            .enabled(self.choices.contains(&choice));
        if choice == self.advice { button.next() } else { button }
    }

    /// Returns a button only if the choice is legal.
    pub(super) fn offer(&self, emoji: &'static str, label: Text, choice: Choice) -> Option<Button> {
        let button = self.button(emoji, label, choice);
        if button.enabled { Some(button) } else { None }
    }

    pub(super) fn show(&self, emoji: &'static str, label: Text, goal: Goal) -> Button {
        Button::new(emoji, label, Show { goal }.for_only(self.me.id()))
    }

    /// Returns a menu item for each party member that the choice is legal for.
    pub(super) fn members(
        &self,
        label: fn(Text) -> Text,
        choice: fn(usize) -> Choice,
        id: fn(&Self, Choice) -> ButtonId,
    ) -> Vec<MenuItem> {
        let mut items = Vec::new();
        for (slot, pokemon) in self.trainer.team.party.iter().enumerate() {
            if self.choices.contains(&choice(slot)) {
                items.push(MenuItem::new(menu_label(label, pokemon), id(self, choice(slot))));
            }
        }
        items
    }

    pub(super) fn bag(&self) -> Text {
        let Trainer { hp, team, .. } = self.trainer;
        t!(
            "poke-bag",
            hp = *hp,
            max = TRAINER_HP,
            potions = team.potions,
            balls = team.balls,
            purse = self.coins
        )
    }

    pub(super) fn sprite(&self, pokemon: &Pokemon) -> Option<String> {
        self.me.species.sprite(&pokemon.species, pokemon.is_shiny)
    }
}

impl From<Tag> for Text {
    fn from(tag: Tag) -> Self {
        match tag {
            Tag::AttackUp => t!("tag-attack", sign = "+"),
            Tag::AttackDown => t!("tag-attack", sign = "-"),
            Tag::HpUp => t!("tag-hp", sign = "+"),
            Tag::HpDown => t!("tag-hp", sign = "-"),
        }
    }
}

/// Each tag comes with a space before it, so that the text can directly follow a name.
impl From<&Tags> for Text {
    fn from(tags: &Tags) -> Self {
        let counted = |&(tag, count): &(Tag, u32)| {
            [own(" "), tag.into(), (count > 1).then(|| own(format!("×{count}"))).into()]
        };
        Self::join(tags.counts().iter().flat_map(counted), "")
    }
}

/// Shows the tags only if there are few, because many tags would drown the sentence. The party
/// screen shows all of them.
pub fn few_tags(Called(_, tags): &Called) -> Text {
    if tags.are_few() { Text::from(tags) } else { Text::default() }
}

pub fn named(called: &Called) -> Text {
    Text::join([(&called.0).into(), few_tags(called)], "")
}

pub fn with_marks(species: &Species, is_shiny: bool, words: Text) -> Text {
    words.marked(if is_shiny { "✨" } else { "" }).marked(species.element.emoji())
}

pub fn marked(pokemon: &Pokemon, words: Text) -> Text {
    with_marks(&pokemon.species, pokemon.is_shiny, words)
}

/// Puts the species first, for a screen on which a nickname could deceive another member.
pub fn by_species(pokemon: &Pokemon) -> Text {
    let nickname = pokemon.nickname.as_ref().map(|name| t!("quoted", words = typed(name)));
    Text::join([(&pokemon.species.name).into(), nickname.into()], " ")
}

/// Shows a Pokémon's name with its species and all its tags.
pub fn in_full(pokemon: &Pokemon) -> Text {
    let species = &pokemon.species.name;
    let name = match &pokemon.nickname {
        Some(name) => t!("poke-nicknamed", name, species = unbolded(species)),
        None => Text::from(species),
    };
    marked(pokemon, Text::join([name, Text::from(&pokemon.tags)], ""))
}

pub fn stats(pokemon: &Pokemon) -> Text {
    let health = t!("party-stats", level = pokemon.level(), hp = pokemon.hp, max = pokemon.max_hp);
    Text::join([health, t!("party-bonus", bonus = own(format!("{:+}", pokemon.bonus)))], " · ")
}

pub fn menu_label(label: fn(Text) -> Text, pokemon: &Pokemon) -> Text {
    let name = named(&Called::of(pokemon));
    let who = t!("poke-with-hp", name, hp = pokemon.hp, max = pokemon.max_hp);
    marked(pokemon, label(who))
}

/// Shows in two lines who a Pokémon is, and its health.
pub fn card(pokemon: &Pokemon) -> Text {
    let who = t!(
        "poke-card",
        name = named(&Called::of(pokemon)),
        element = Text::from(pokemon.species.element)
    );
    Text::lines([
        who.marked(if pokemon.is_shiny { "✨" } else { "" }),
        health(pokemon.hp, pokemon.max_hp),
    ])
}

pub fn health(hp: u32, max_hp: u32) -> Text {
    let filled = (hp * BAR_CELLS).div_ceil(max_hp.max(1)).min(BAR_CELLS) as usize;
    let color = match filled {
        0..=2 => "🟥",
        3..=5 => "🟨",
        _ => "🟩",
    };
    let bar = color.repeat(filled) + &"⬛".repeat(BAR_CELLS as usize - filled);
    t!("poke-health", bar = own(bar), hp, max = max_hp)
}
