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

/// One trainer's view of all species.
pub struct Pokedex<'a> {
    pub me: &'a Visit,
    /// Each species seen, and whether it was caught.
    pub sightings: BTreeMap<String, bool>,
}

impl Pokedex<'_> {
    fn has_caught(&self, entry: &Entry) -> bool {
        self.sightings.get(entry.species.name.as_str()) == Some(&true)
    }

    /// Those that are caught, and those that are missing. One that lives everywhere is in the first region.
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
        let title = Text::join(
            [
                t!("pokedex-title", name = self.me.name()),
                has_regions.then(|| t!("region", region)).into(),
            ],
            " · ",
        );
        let mut screen = Screen::new(TONE, title)
            .block(Text::join([count, has_regions.then_some(prize).into()], " · "));
        let mut by_gym: BTreeMap<u32, Vec<&Entry>> = BTreeMap::new();
        for entry in missing {
            by_gym.entry(regions::due_after(entry).max(level - 1)).or_default().push(entry);
        }
        for (gym, entries) in by_gym {
            let heading = if has_regions {
                t!("pokedex-missing", is_due = gym < level, region, gym)
            } else {
                t!("pokedex-missing-anywhere")
            };
            screen = screen.blocks(list(heading, &entries));
        }
        let total = self.sightings.values().filter(|&&is_caught| is_caught).count();
        screen
            .blocks(list(t!("pokedex-caught"), &caught))
            .footer(t!("pokedex-footer", seen = self.sightings.len(), caught = total))
            .buttons([Button::run("🌿", t!("poke-catch"), "catch").next()])
            .menu(
                "region",
                t!("pokedex-choose"),
                (1..=REGIONS).filter(|_| has_regions).filter_map(|region| self.tab(region)),
            )
    }

    fn tab(&self, region: u32) -> Option<MenuItem> {
        let (caught, missing) = self.of_region(region);
        let (caught, all) = (caught.len(), caught.len() + missing.len());
        (all > 0).then(|| {
            MenuItem::new(
                t!("pokedex-region", region, caught, all),
                Browse { region: region.into() }.for_only(self.me.id()),
            )
        })
    }
}

fn list(heading: Text, entries: &[&Entry]) -> Vec<Text> {
    let mut heading = Some(heading);
    let names = |entries: &[&Entry]| {
        Text::join(entries.iter().map(|entry| unbolded(&entry.species.name)), ", ")
    };
    entries
        .chunks(NAMES_A_BLOCK)
        .map(|entries| Text::join([heading.take().into(), names(entries)], " "))
        .collect()
}
