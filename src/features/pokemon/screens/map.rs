use super::stories::Leader;
use super::view::{TONE, View, card};
use crate::chat::{Button, Screen};
use crate::features::pokemon::actions::Goal;
use crate::features::pokemon::rules::{Choice, Direction, Item, SIDE, Spot, Tile};
use crate::words::{Text, own, t};

impl View<'_> {
    pub(super) fn map(&self, news: Text) -> Screen {
        let walk = |way: Direction| self.button(arrow(way), t!("map-walk", way), Choice::Walk(way));
        let is_lost = !self.trainer.map.has_found(Tile::Finish);
        let signpost = is_lost.then(|| self.show("🪧", t!("map-signpost"), Goal::Gym));
        Screen::new(TONE, t!("map-title", name = self.me.name(), level = self.trainer.level))
            .block(self.grid())
            .lines([news, self.ailment().unwrap_or_else(|| self.surroundings())])
            .lines([card(self.trainer.leader()), self.bag()])
            .buttons(Direction::ALL.map(walk))
            .buttons(self.city_buttons())
            .buttons(self.next_buttons().into_iter().chain(signpost).chain([self.party_button()]))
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

    pub(super) fn way_to_the_gym(&self) -> Text {
        let (here, gym) =
            (self.trainer.spot, self.trainer.map.nearest(Tile::Finish, self.trainer.spot));
        let leads_there = |way: &Direction| {
            here.toward(*way).is_some_and(|next| next.steps_to(gym) < here.steps_to(gym))
        };
        Direction::ALL
            .into_iter()
            .find(leads_there)
            .map(|way| t!("map-signpost-points", way))
            .into()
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

    pub(super) fn hospital(&self) -> Button {
        let (button, team) =
            (self.button("🏥", t!("map-hospital"), Choice::Hospital), &self.trainer.team);
        if team.is_worn_out() || team.party.iter().any(|pokemon| pokemon.hp < pokemon.max_hp) {
            button.next()
        } else {
            button
        }
    }

    pub(super) fn party_button(&self) -> Button {
        self.show("🎒", t!("party-button"), Goal::Party)
    }

    /// Where a trainer who is free to roam may want to go.
    pub(super) fn next_buttons(&self) -> Vec<Button> {
        if self.trainer.team.needs_a_hospital() {
            let is_offered_by_the_city = self.trainer.tile() == Tile::City;
            return [self.hospital()].into_iter().filter(|_| !is_offered_by_the_city).collect();
        }
        let gym = self.offer("🏟️", t!("poke-gym"), Choice::Gym).map(Button::next);
        let others = [
            self.offer("🌿", t!("poke-catch"), Choice::Search),
            self.offer("🏥", t!("map-to-city"), Choice::City),
        ];
        gym.into_iter().chain(others.into_iter().flatten()).collect()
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
