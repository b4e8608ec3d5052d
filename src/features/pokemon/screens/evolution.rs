use super::view::{TONE, View, card};
use crate::chat::{Button, Screen};
use crate::features::pokemon::actions::Goal;
use crate::features::pokemon::pictures;
use crate::features::pokemon::rules::{Choice, News};
use crate::words::{Text, t};

impl View<'_> {
    /// `None` for any other choice.
    pub(super) fn evolution_label(&self, choice: Choice) -> Option<Text> {
        let Choice::Evolve(slot, branch) = choice else { return None };
        let pokemon = self.trainer.team.party.get(slot)?;
        let species = &self.me.species.evolutions(&pokemon.species).nth(branch)?.name;
        Some(t!("evolution-into", name = pokemon.name(), species))
    }

    pub(super) fn evolution_buttons(&self, slot: usize) -> Vec<Button> {
        let branches = self
            .choices
            .iter()
            .filter(|choice| matches!(choice, Choice::Evolve(its, _) if *its == slot));
        let evolve = branches
            .filter_map(|&choice| Some(self.button("🌟", self.evolution_label(choice)?, choice)));
        evolve.chain([self.button("", t!("evolution-decline"), Choice::Stay(slot))]).collect()
    }

    /// `None` unless that is the news.
    pub(super) fn evolved(&self, news: &[News]) -> Option<Screen> {
        let [News::Evolved { slot, from, .. }] = news else { return None };
        let pokemon = self.trainer.team.party.get(*slot)?;
        let screen = Screen::new(
            TONE,
            t!(
                "evolution-title",
                from = pokemon.nickname.as_ref().unwrap_or(from),
                to = &pokemon.species.name
            ),
        )
        .thumbnail(self.sprite(pokemon))
        .lines([self.news(), card(pokemon)])
        .picture(pictures::evolution(&self.me.account, from, &pokemon.species))
        .buttons(
            self.next_buttons()
                .into_iter()
                .chain([self.show("🗺️", t!("poke-map"), Goal::Map), self.party_button()]),
        );
        Some(screen)
    }
}
