use super::stories;
use crate::cards::Look;
use crate::chat::{Action, Button, ButtonId, MenuItem};
use crate::engine::Caller;
use crate::features::adventure::actions::{Choose, Goal, Show, Tend};
use crate::features::shared::looks::Character;
use crate::features::shared::pokemon::rules::{
    Called, Choice, News, Pokemon, Scene, TRAINER_HP, Trainer,
};
use crate::features::shared::pokemon::store::Saved;
use crate::features::shared::pokemon::wording::{marked, named};
use crate::features::shared::species;
use crate::words::{Text, t};

/// A view is an adventure that is ready to be drawn. It offers only what the rules allow.
pub struct View<'a> {
    pub(super) me: &'a Caller,
    pub trainer: &'a Trainer,
    pub(super) coins: i64,
    pub(super) step: i64,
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
            choices: saved.trainer.choices(coins, species::table()),
            advice: saved.trainer.advice(coins, species::table()),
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

    pub(super) fn look(&self) -> Look {
        Character::of(&self.me.account).as_a_wizard()
    }
}

pub(super) fn menu_label(label: fn(Text) -> Text, pokemon: &Pokemon) -> Text {
    let name = named(&Called::of(pokemon));
    let who = t!("poke-with-hp", name, hp = pokemon.hp, max = pokemon.max_hp);
    marked(pokemon, label(who))
}
