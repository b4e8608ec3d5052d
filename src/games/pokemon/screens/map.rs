use super::{Goal, TONE, View, card, emoji, stories};
use crate::chat::{Button, Screen, Text, bold, own, text};
use crate::games::pokemon::rules::{Choice, Direction, Item, SIDE, Spot, Tile};

impl View<'_> {
    pub(super) fn map(&self, news: Text) -> Screen {
        let walk = |way: Direction| self.button(arrow(way), way.word(), Choice::Walk(way));
        let is_lost = !self.trainer.map.has_found(Tile::Finish);
        let signpost = is_lost.then(|| self.show("🪧", "Signpost", Goal::Gym));
        Screen::new(TONE, text!["🗺️ ", &self.player.name, " · level ", self.trainer.level])
            .block(self.grid())
            .lines([news, self.ailment().unwrap_or_else(|| self.surroundings())])
            .lines([card(self.trainer.leader()), self.bag()])
            .buttons(Direction::ALL.map(walk))
            .buttons(self.city_buttons())
            .buttons(self.next_buttons().into_iter().chain(signpost).chain([self.show(
                "🎒",
                "Party",
                Goal::Party,
            )]))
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
            Some("💤 Your whole party has fainted. The hospital is free.".into())
        } else if team.is_worn_out() {
            Some("🩹 Debuffs have worn your party out. The hospital retrains it for free.".into())
        } else {
            None
        }
    }

    fn surroundings(&self) -> Text {
        let leader = stories::leader(self.trainer.level, self.trainer.gym.species.element);
        let has_walked = Spot::all().filter_map(|spot| self.trainer.map.seen_at(spot)).count() > 1;
        match self.trainer.tile() {
            Tile::City => "🏥 A city! The hospital is free, and the store is open.".into(),
            Tile::Finish => text![
                "🏟️ The gym! Leader ",
                bold(leader.name),
                " waits inside with a ",
                emoji(self.trainer.gym.species.element),
                " Pokémon. Once you are in, there is no running."
            ],
            _ if !has_walked => "🧢 That's you. The gym is somewhere in the dark.".into(),
            _ => Text::default(),
        }
    }

    pub(super) fn way_to_the_gym(&self) -> Text {
        let (here, gym) =
            (self.trainer.spot, self.trainer.map.nearest(Tile::Finish, self.trainer.spot));
        let leads_there = |way: &Direction| {
            here.toward(*way).is_some_and(|next| next.steps_to(gym) < here.steps_to(gym))
        };
        let way = Direction::ALL.into_iter().find(leads_there).map_or("ahead", Direction::word);
        text![
            "🪧 You have not found the gym yet. A weathered signpost points ",
            bold(way.to_lowercase()),
            "."
        ]
    }

    fn city_buttons(&self) -> Vec<Button> {
        if self.trainer.tile() != Tile::City {
            return Vec::new();
        }
        let buy = |emoji, name, item: Item| {
            self.button(emoji, format!("Buy {name} ({} coins)", item.price()), Choice::Buy(item))
        };
        vec![self.hospital(), buy("🧪", "potion", Item::Potion), buy("🔴", "ball", Item::Ball)]
    }

    fn hospital(&self) -> Button {
        let button = self.button("🏥", "Hospital", Choice::Hospital);
        let team = &self.trainer.team;
        if team.is_worn_out() || team.party.iter().any(|pokemon| pokemon.hp < pokemon.max_hp) {
            button.next()
        } else {
            button
        }
    }

    /// Where a trainer who is free to roam may want to go.
    pub(super) fn next_buttons(&self) -> Vec<Button> {
        if self.trainer.team.needs_a_hospital() {
            let is_offered_by_the_city = self.trainer.tile() == Tile::City;
            return [self.hospital()].into_iter().filter(|_| !is_offered_by_the_city).collect();
        }
        let gym = self.offer("🏟️", "Gym", Choice::Gym).map(Button::next);
        [gym, self.offer("🌿", "Catch", Choice::Search), self.offer("🏥", "City", Choice::City)]
            .into_iter()
            .flatten()
            .collect()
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
