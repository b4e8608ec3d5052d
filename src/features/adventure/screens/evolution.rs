use super::view::View;
use crate::chat::{Button, Screen};
use crate::features::shared::pokemon::pictures;
use crate::features::shared::pokemon::rules::{Choice, News};
use crate::features::shared::pokemon::wording::{TONE, with_hp};
use crate::features::shared::species;
use crate::words::{Text, t};

impl View<'_> {
    /// Returns the label for an evolution, or `None` for any other choice.
    pub(super) fn evolution_label(&self, choice: Choice) -> Option<Text> {
        let Choice::Evolve(slot, branch) = choice else { return None };
        let pokemon = self.trainer.team.party.get(slot)?;
        let species = &species::table().evolutions(&pokemon.species).nth(branch)?.name;
        Some(t!("evolution-into", name = pokemon.name(), species))
    }

    pub(super) fn evolution_buttons(&self, slot: usize) -> Vec<Button> {
        let branches = self
            .choices
            .iter()
            .filter(|choice| matches!(choice, Choice::Evolve(evolving, _) if *evolving == slot));
        let evolve = branches
            .filter_map(|&choice| Some(self.button("🌟", self.evolution_label(choice)?, choice)));
        evolve.chain([self.button("", t!("evolution-decline"), Choice::Stay(slot))]).collect()
    }

    /// Returns the evolution screen, or `None` unless the only news is an evolution.
    pub(super) fn evolved(&self, news: &[News]) -> Option<Screen> {
        let [News::Evolved { slot, from, .. }] = news else { return None };
        let pokemon = self.trainer.team.party.get(*slot)?;
        let old_name = pokemon.nickname.as_ref().unwrap_or(from);
        let title = t!("evolution-title", from = old_name, to = &pokemon.species.name);
        let screen = Screen::new(TONE, title)
            .block(species::table().about(&pokemon.species))
            .lines([self.news(), with_hp(pokemon)])
            .picture(pictures::card(pokemon, t!("picture-evolved")));
        Some(self.with_ways_on(screen, None))
    }
}
