use super::stories::Leader;
use super::view::{TONE, View, card};
use crate::chat::{Button, MenuItem, Screen};
use crate::features::pokemon::actions::Goal;
use crate::features::pokemon::rules::{Choice, Direction, Item, MAX_PARTY, SIDE, Spot, Tile};
use crate::words::{Text, own, t};

impl View<'_> {
    pub(super) fn map(&self, news: Text) -> Screen {
        let walk = |way: Direction| self.button(arrow(way), t!("map-walk", way), Choice::Walk(way));
        let trainer = self.trainer;
        let region = self.trainer.region();
        let city = self.city_buttons();
        let is_not_in_the_citys_row =
            |button: &Button| city.iter().all(|other| other.id != button.id);
        let journey = |&choice: &Choice| match choice {
            Choice::Travel(region) => {
                Some(MenuItem::new(t!("region", region), self.choosing(choice)))
            }
            _ => None,
        };
        Screen::new(TONE, t!("map-title", name = self.me.name(), region, level = trainer.level))
            .block(self.grid())
            .lines([news, self.ailment().unwrap_or_else(|| self.surroundings()), self.hint()])
            .lines([card(trainer.leader()), self.bag()])
            .buttons(
                self.next_buttons()
                    .into_iter()
                    .filter(is_not_in_the_citys_row)
                    .take(4)
                    .chain([self.party_button()]),
            )
            .buttons(Direction::ALL.map(walk))
            .buttons(city.clone())
            .menu("travel", t!("map-travel"), self.choices.iter().filter_map(journey))
    }

    fn grid(&self) -> Text {
        let symbol = |spot: Spot| match self.trainer.map.seen_at(spot) {
            _ if spot == self.trainer.spot => "🧢",
            None => "⬛",
            Some(Tile::Empty) => "🟩",
            Some(Tile::Start) => "🏠",
            Some(Tile::Wild) => "🌿",
            Some(Tile::Item) => "🎁",
            Some(Tile::Person) => "🧑",
            Some(Tile::City) => "🏥",
            Some(Tile::Finish) => "🏟️",
        };
        let symbols: Vec<&str> = Spot::all().map(symbol).collect();
        own(symbols.chunks(SIDE).map(<[&str]>::concat).collect::<Vec<String>>().join("\n"))
    }

    pub(super) fn ailment(&self) -> Option<Text> {
        let team = &self.trainer.team;
        if team.has_fainted() {
            Some(t!("party-fainted"))
        } else {
            team.is_worn_out().then(|| t!("party-worn-out"))
        }
    }

    fn surroundings(&self) -> Text {
        let element = self.trainer.gym.species.element;
        let has_walked = Spot::all().filter_map(|spot| self.trainer.map.seen_at(spot)).count() > 1;
        match self.trainer.tile() {
            Tile::City => t!("map-city"),
            Tile::Finish => t!(
                "map-gym",
                leader = Leader::of(self.trainer.level, element).name(),
                element = element.emoji()
            ),
            _ if !has_walked => t!("map-start"),
            _ => Text::default(),
        }
    }

    /// Why the highlighted button is worth pressing, where that is not plain.
    pub(super) fn hint(&self) -> Text {
        let trainer = self.trainer;
        let element = self.trainer.gym.species.element;
        match self.advice {
            Choice::Evolve(slot, _) => {
                t!("evolution-ready", name = trainer.team.party[slot].name())
            }
            _ if trainer.drills > 0 => {
                t!(
                    "gym-advice",
                    has_room = trainer.team.party.len() < MAX_PARTY,
                    element = element.emoji(),
                    better = element.predator().emoji()
                )
            }
            _ if trainer.team.balls == 0 => t!("map-out-of-balls"),
            Choice::Search => t!("gym-advice-alone"),
            Choice::Signpost => trainer.signpost().map(|way| t!("map-signpost-points", way)).into(),
            _ => Text::default(),
        }
    }

    fn city_buttons(&self) -> Vec<Button> {
        if self.trainer.tile() != Tile::City {
            return Vec::new();
        }
        let buy = |emoji, item: Item| {
            self.button(emoji, t!("store-buy", item, coins = item.price()), Choice::Buy(item))
        };
        vec![self.hospital(), buy("🧪", Item::Potion), buy("🔴", Item::Ball)]
    }

    fn hospital(&self) -> Button {
        self.button("🏥", t!("map-hospital"), Choice::Hospital)
    }

    pub(super) fn party_button(&self) -> Button {
        self.show("🎒", t!("party-button"), Goal::Party)
    }

    /// Where a trainer who is free to roam may want to go. The advised button comes first.
    pub(super) fn next_buttons(&self) -> Vec<Button> {
        if let Choice::Evolve(slot, _) = self.advice {
            return self.evolution_buttons(slot);
        }
        let hospital = (self.advice == Choice::Hospital).then(|| self.hospital());
        let others = [
            self.offer("🏟️", t!("poke-gym"), Choice::Gym),
            self.offer("🪧", t!("map-signpost"), Choice::Signpost),
            self.offer("🌿", t!("poke-catch"), Choice::Search),
            self.offer("🏥", t!("map-to-city"), Choice::City),
        ];
        let mut buttons: Vec<Button> =
            hospital.into_iter().chain(others.into_iter().flatten()).collect();
        buttons.sort_by_key(|button| button.id != self.choosing(self.advice));
        buttons
    }
}

fn arrow(direction: Direction) -> &'static str {
    match direction {
        Direction::West => "⬅️",
        Direction::North => "⬆️",
        Direction::South => "⬇️",
        Direction::East => "➡️",
    }
}
