//! Deals out the types, rarities and regions that a host's table leaves open. A deal is stored, so that
//! a creature stays what it is when other pictures come and go.

use std::collections::HashMap;

use anyhow::Result;

use crate::db::{Reader, Statement, Writer, cells, rows, sql};
use crate::features::shared::species::{Element, Listed, MAX_REGIONS, Rarity};
use crate::words::fold;

const CREATURES_A_REGION: usize = 30;
/// New pictures open a new region only if there are enough of them to fill half of it.
const FEWEST_FOR_A_REGION: usize = CREATURES_A_REGION / 2;
/// Each type in each region gets these rarities in turn.
const RARITIES: [Rarity; 6] = [
    Rarity::Common,
    Rarity::Uncommon,
    Rarity::Common,
    Rarity::Rare,
    Rarity::Common,
    Rarity::Uncommon,
];
const ROWS_A_STATEMENT: usize = 500;

rows! {
    #[derive(Clone)]
    struct Deal { name: String, place: usize, element: Element, rarity: Rarity, region: u32 }
}

/// The deals of one world, by folded name.
#[derive(Clone, Default)]
pub struct Deals {
    by_name: HashMap<String, Deal>,
    stored: usize,
}

/// Counts the creatures of each type in each region.
type Census = [[usize; 3]; MAX_REGIONS as usize];

impl Deals {
    pub async fn load(db: &mut Reader, world: &str) -> Result<Self> {
        let deals: Vec<Deal> = db.all(sql!("SELECT * FROM deals WHERE world = $1", world)).await?;
        let stored = deals.len();
        Ok(Self {
            by_name: deals.into_iter().map(|deal| (deal.name.clone(), deal)).collect(),
            stored,
        })
    }

    /// Processes that start together make the same new deals, and the first one stores them.
    pub async fn save(&self, db: &mut Writer, world: &str) -> Result<()> {
        let new: Vec<&Deal> =
            self.by_name.values().filter(|deal| deal.place >= self.stored).collect();
        let row = |deal: &&Deal| {
            cells![world, &*deal.name, deal.place, deal.element, deal.rarity, deal.region]
        };
        for deals in new.chunks(ROWS_A_STATEMENT) {
            let insert = "INSERT INTO deals (world, name, place, element, rarity, region) VALUES";
            let rows = deals.iter().map(row).collect();
            db.execute(Statement::with_rows(insert, rows, "ON CONFLICT DO NOTHING")).await?;
        }
        Ok(())
    }

    pub fn has_new_ones(&self) -> bool {
        self.by_name.len() > self.stored
    }

    fn of(&self, creature: &Listed) -> Option<&Deal> {
        self.by_name.get(&fold(creature.name.as_str()))
    }

    /// A family of evolutions shares the type and the region of its first form.
    pub(super) fn fill_in(&mut self, creatures: &mut [Listed]) {
        let firsts = first_forms(creatures);
        for (place, &first) in firsts.iter().enumerate() {
            creatures[first].element = creatures[first].element.or(creatures[place].element);
        }
        let basic: Vec<usize> = (0..firsts.len()).filter(|&place| firsts[place] == place).collect();
        self.deal_to(&basic.iter().map(|&place| &creatures[place]).collect::<Vec<&Listed>>());
        for element in Element::ALL {
            if let Some(place) = self.stand_in_for(element, creatures, &basic) {
                creatures[place].element = Some(element);
            }
        }

        let has_regions = creatures.iter().any(|creature| creature.region.is_some());
        for (place, &first) in firsts.iter().enumerate() {
            let Some(deal) = self.of(&creatures[first]) else { continue };
            let element = creatures[first].element.unwrap_or(deal.element);
            let creature = &mut creatures[place];
            creature.element = creature.element.or(Some(element));
            if !has_regions {
                creature.region = Some(deal.region);
            }
            if place == first && !creature.is_legendary {
                creature.rarity = creature.rarity.or(Some(deal.rarity));
            }
        }
    }

    /// Each type needs a starter. If the last creature of one is gone, the newest that can be spared takes
    /// that type for as long as it is needed. `basic` holds the places of the first forms.
    fn stand_in_for(
        &self,
        element: Element,
        creatures: &[Listed],
        basic: &[usize],
    ) -> Option<usize> {
        let deal_at = |place: usize| self.of(&creatures[place]);
        let type_at =
            |place: usize| creatures[place].element.or(deal_at(place).map(|deal| deal.element));
        let count = |wanted: Option<Element>| {
            basic.iter().filter(|&&place| type_at(place) == wanted).count()
        };
        if count(Some(element)) > 0 {
            return None;
        }
        let can_be_spared =
            |&place: &usize| creatures[place].element.is_none() && count(type_at(place)) > 1;
        basic
            .iter()
            .copied()
            .filter(can_be_spared)
            .max_by_key(|&place| deal_at(place).map(|deal| deal.place))
    }

    /// Each new creature gets the scarcest type, and goes to the region that has the fewest of that type.
    fn deal_to(&mut self, creatures: &[&Listed]) {
        let mut census = Census::default();
        let mut new: Vec<&Listed> = Vec::new();
        for &creature in creatures {
            match self.of(creature) {
                Some(deal) => {
                    let region = deal.region.clamp(1, MAX_REGIONS) as usize - 1;
                    census[region][creature.element.unwrap_or(deal.element) as usize] += 1;
                }
                None => new.push(creature),
            }
        }
        let in_use = census.iter().rposition(|types| *types != [0; 3]).map_or(1, |last| last + 1);
        let wanted =
            (creatures.len() / CREATURES_A_REGION).min(in_use + new.len() / FEWEST_FOR_A_REGION);
        let regions = wanted.clamp(in_use, census.len());

        // Those whose type is given come first, so that the others can make up for them.
        new.sort_by_key(|creature| creature.element.is_none());
        for creature in new {
            let count = |&element: &Element| -> usize {
                census.iter().map(|types| types[element as usize]).sum()
            };
            let scarcest = Element::ALL.into_iter().min_by_key(count).unwrap_or(Element::Fire);
            let element = creature.element.unwrap_or(scarcest);
            let fullness =
                |&at: &usize| (census[at][element as usize], census[at].iter().sum::<usize>());
            let region = (0..regions).min_by_key(fullness).unwrap_or(0);
            let alike = &mut census[region][element as usize];
            let (name, place) = (fold(creature.name.as_str()), self.by_name.len());
            let rarity = RARITIES[*alike % RARITIES.len()];
            self.by_name.insert(
                name.clone(),
                Deal { name, place, element, rarity, region: region as u32 + 1 },
            );
            *alike += 1;
        }
    }

    /// After the first `listed`, which are in the table's order, the oldest pictures come first. So the
    /// starters and the numbers stay the same when pictures are added.
    pub(super) fn put_in_order(&self, creatures: &mut [Listed], listed: usize) {
        creatures[listed..].sort_by_cached_key(|creature| self.of(creature).map(|deal| deal.place));
        for (creature, number) in creatures.iter_mut().zip(1..) {
            creature.number = creature.number.or(Some(number));
        }
    }
}

/// Returns the place of each creature's first form. One that evolves in a circle is its own first form.
fn first_forms(creatures: &[Listed]) -> Vec<usize> {
    let places: HashMap<&str, usize> =
        creatures.iter().map(|row| row.name.as_str()).zip(0..).collect();
    let earlier =
        |&place: &usize| places.get(creatures[place].evolves_from.as_ref()?.as_str()).copied();
    let first_form = |place: usize| {
        let forms = std::iter::successors(Some(place), earlier).take(creatures.len());
        forms.last().filter(|first| earlier(first).is_none()).unwrap_or(place)
    };
    (0..creatures.len()).map(first_form).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Name;

    fn dealt(deals: &mut Deals, numbers: impl Iterator<Item = usize>) -> Vec<Listed> {
        let mut pets: Vec<Listed> =
            numbers.map(|number| Listed::named(Name::stored(&format!("P{number}")))).collect();
        deals.fill_in(&mut pets);
        deals.put_in_order(&mut pets, 0);
        pets
    }

    #[test]
    fn any_number_of_pictures_is_dealt_evenly() {
        for count in (3..100).chain([2000]) {
            let pets = dealt(&mut Deals::default(), 0..count);
            let types = Element::ALL
                .map(|element| pets.iter().filter(|pet| pet.element == Some(element)).count());
            assert!(
                types.iter().max().unwrap() - types.iter().min().unwrap() <= 1,
                "{count}: {types:?}"
            );
            let rares = pets.iter().filter(|pet| pet.rarity == Some(Rarity::Rare)).count();
            assert!(count < 12 || (count / 10..=count / 4).contains(&rares), "{count}: {rares}");
        }
    }

    #[test]
    fn a_deal_stays_when_pictures_come_and_go() {
        let facts = |pets: &[Listed]| -> Vec<String> {
            pets.iter().map(|pet| format!("{pet:?}")).collect()
        };
        let mut deals = Deals::default();
        let first = dealt(&mut deals, 50..109);
        let one_more = dealt(&mut deals, 49..109);
        assert_eq!(facts(&one_more[..59]), facts(&first));
        assert!(one_more.iter().all(|pet| pet.region == Some(1)));
        dealt(&mut deals, 60..70);
        let many_more = dealt(&mut deals, 0..109);
        assert_eq!(facts(&many_more[..60]), facts(&one_more));
        assert_eq!(many_more.iter().filter_map(|pet| pet.region).max(), Some(3));
    }

    #[test]
    fn every_type_keeps_a_creature_when_its_last_picture_is_deleted() {
        let types = |pets: Vec<Listed>| -> Vec<usize> {
            pets.iter().map(|pet| pet.element.unwrap() as usize).collect()
        };
        let mut deals = Deals::default();
        assert_eq!(types(dealt(&mut deals, 0..4)), [0, 1, 2, 0]);
        assert_eq!(types(dealt(&mut deals, [0, 2, 3].into_iter())), [0, 2, 1]);
        assert_eq!(types(dealt(&mut deals, 0..4)), [0, 1, 2, 0]);
    }

    #[test]
    fn a_family_shares_its_type_and_a_circle_of_evolutions_does_no_harm() {
        let evolving = |(name, earlier): (&str, &str)| Listed {
            evolves_from: Name::parse(earlier).ok(),
            ..Listed::named(Name::stored(name))
        };
        let mut pets = [("A", ""), ("B", "A"), ("C", "B"), ("X", "Y"), ("Y", "X")].map(evolving);
        pets[2].element = Some(Element::Grass);
        Deals::default().fill_in(&mut pets);
        assert!(pets[..3].iter().all(|pet| pet.element == Some(Element::Grass)));
        assert!(pets[3..].iter().all(|pet| pet.element.is_some()));
    }
}
