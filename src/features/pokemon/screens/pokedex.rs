use std::collections::BTreeMap;

use super::TONE;
use crate::chat::{Action, Button, MenuItem, Screen};
use crate::engine::Visit;
use crate::features::pokemon::actions::Browse;
use crate::features::pokemon::rules::regions;
use crate::species::{Entry, REGIONS};
use crate::words::{Text, t, unbolded};

const NAMES_A_BLOCK: usize = 40;
pub const REGION_PRIZE: i64 = 200;

/// A Pokédex is one trainer's view of all species.
pub struct Pokedex<'a> {
    pub me: &'a Visit,
    /// This holds each species that was seen, and whether it was caught.
    pub sightings: BTreeMap<String, bool>,
}

impl Pokedex<'_> {
    fn has_caught(&self, entry: &Entry) -> bool {
        self.sightings.get(entry.species.name.as_str()) == Some(&true)
    }

    /// Returns a region's caught species and its missing species. A species that lives everywhere
    /// counts towards the first region.
    pub fn of_region(&self, region: u32) -> (Vec<&Entry>, Vec<&Entry>) {
        let natives =
            self.me.species.all().iter().filter(|entry| entry.region.unwrap_or(1) == region);
        natives.partition(|entry| self.has_caught(entry))
    }

    pub fn page(&self, region: u32, level: u32) -> Screen {
        let (caught, missing) = self.of_region(region);
        let has_regions = self.me.species.has_regions();
        let prize = if missing.is_empty() {
            t!("pokedex-full")
        } else {
            t!("pokedex-reward", coins = REGION_PRIZE)
        };
        let count = t!("pokedex-count", caught = caught.len(), all = caught.len() + missing.len());
        let region_name = has_regions.then(|| t!("region", region));
        let title =
            Text::join([t!("pokedex-title", name = self.me.name()), region_name.into()], " · ");
        let mut screen = Screen::new(TONE, title)
            .block(Text::join([count, has_regions.then_some(prize).into()], " · "));

        let mut by_gym: BTreeMap<u32, Vec<&Entry>> = BTreeMap::new();
        for entry in missing {
            let gym = regions::due_after(entry).max(level - 1);
            by_gym.entry(gym).or_default().push(entry);
        }
        for (gym, entries) in by_gym {
            let heading = if has_regions {
                t!("pokedex-missing", is_due = gym < level, region, gym)
            } else {
                t!("pokedex-missing-anywhere")
            };
            screen = screen.blocks(list(heading, &entries));
        }

        let tabs: Vec<MenuItem> = if has_regions {
            (1..=REGIONS).filter_map(|region| self.tab(region)).collect()
        } else {
            Vec::new()
        };
        let total = self.sightings.values().filter(|&&is_caught| is_caught).count();
        screen
            .blocks(list(t!("pokedex-caught"), &caught))
            .footer(t!("pokedex-footer", seen = self.sightings.len(), caught = total))
            .buttons([Button::run("🌿", t!("poke-catch"), "catch").next()])
            .menu("region", t!("pokedex-choose"), tabs)
    }

    fn tab(&self, region: u32) -> Option<MenuItem> {
        let (caught, missing) = self.of_region(region);
        let (caught, all) = (caught.len(), caught.len() + missing.len());
        if all == 0 {
            return None;
        }
        let id = Browse { region: region.into() }.for_only(self.me.id());
        Some(MenuItem::new(t!("pokedex-region", region, caught, all), id))
    }
}

/// Lists the species' names in as many blocks as they need. Only the first block has the heading.
fn list(heading: Text, entries: &[&Entry]) -> Vec<Text> {
    let mut heading = Some(heading);
    let mut blocks = Vec::new();
    for chunk in entries.chunks(NAMES_A_BLOCK) {
        let names = Text::join(chunk.iter().map(|entry| unbolded(&entry.species.name)), ", ");
        blocks.push(Text::join([heading.take().into(), names], " "));
    }
    blocks
}
