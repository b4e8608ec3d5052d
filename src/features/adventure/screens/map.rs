use super::stories::Leader;
use super::view::View;
use crate::chat::{Button, Screen};
use crate::features::adventure::actions::Goal;
use crate::features::adventure::pictures;
use crate::features::shared::pokemon::rules::{
    Choice, Direction, Item, MAX_PARTY, SIDE, Spot, Tile, balls_in_a_restock,
};
use crate::features::shared::pokemon::wording::{TONE, with_hp};
use crate::words::{Text, own, symbol, t, unbolded};

impl View<'_> {
    pub(super) fn map(&self, news: Text) -> Screen {
        let walk = |way: Direction| self.button(arrow(way), t!("map-walk", way), Choice::Walk(way));
        let trainer = self.trainer;
        let region = self.trainer.region();
        let mut places = self.next_buttons();
        for button in self.city_buttons() {
            if button.enabled && places.iter().all(|other| other.id != button.id) {
                places.push(button);
            }
        }
        places.extend(trainer.may_begin_a_journey().then(|| self.journey_button()));
        places.push(self.party_button());
        for &choice in &self.choices {
            if let Choice::Travel(region) = choice {
                places.push(self.button("✈️", t!("region", region), choice));
            }
        }
        places.sort_by_key(|button| !button.is_highlighted());
        let others = places.split_off(1);

        Screen::new(TONE, t!("map-title", name = self.me.name(), region, level = trainer.level))
            .picture(pictures::map(trainer, self.look()))
            .instead_of_the_picture(Text::lines([self.grid(), t!("map-legend")]))
            .lines([news, self.ailment().unwrap_or_else(|| self.surroundings()), self.hint()])
            .lines([with_hp(trainer.lead_pokemon()), self.bag()])
            .buttons(places)
            .buttons(Direction::ALL.map(walk))
            .more(others)
    }

    fn grid(&self) -> Text {
        let symbol = |spot: Spot| match self.trainer.map.seen_at(spot) {
            _ if spot == self.trainer.spot => "🧢",
            None => "☁️",
            Some(Tile::Empty) => "🟩",
            Some(Tile::Start) => "🏠",
            Some(Tile::Wild) => "🌿",
            Some(Tile::Item) => "🎁",
            Some(Tile::Person) => "🧑",
            Some(Tile::City) => "🏥",
            Some(Tile::Finish) => "🏟️",
        };
        let symbols: Vec<&str> = Spot::all().map(symbol).collect();
        let rows: Vec<String> = symbols.chunks(SIDE).map(<[&str]>::concat).collect();
        own(rows.join("\n"))
    }

    pub(super) fn ailment(&self) -> Option<Text> {
        let team = &self.trainer.team;
        if team.has_fainted() {
            Some(t!("party-fainted"))
        } else if team.is_worn_out() {
            Some(t!("party-worn-out"))
        } else {
            None
        }
    }

    fn surroundings(&self) -> Text {
        let element = self.trainer.gym.species.element;
        let has_walked = Spot::all().filter_map(|spot| self.trainer.map.seen_at(spot)).count() > 1;
        match self.trainer.tile() {
            Tile::City => t!("map-city"),
            Tile::Finish => t!(
                "map-gym",
                leader = Leader::of(self.trainer.gym_number(), element).name(),
                element = Text::from(element)
            ),
            _ if !has_walked => t!("map-start"),
            _ => Text::default(),
        }
    }

    /// Explains why the highlighted button is worth pressing, if the reason is not obvious.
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
                    element = Text::from(element),
                    better = Text::from(element.predator())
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
        vec![self.hospital(), buy("🧪", Item::Potion), buy(symbol("ball-emoji"), Item::Ball)]
    }

    fn hospital(&self) -> Button {
        self.button("🏥", t!("map-hospital"), Choice::Hospital)
    }

    pub(super) fn party_button(&self) -> Button {
        self.show("🎒", t!("party-button"), Goal::Party)
    }

    /// Adds the ways on from a fight or an evolution. `extra` goes into the menu.
    pub(super) fn with_ways_on(&self, screen: Screen, extra: Option<Button>) -> Screen {
        let mut buttons = self.next_buttons();
        let mut others = buttons.split_off(buttons.len().min(2));
        buttons.push(self.show("🗺️", t!("poke-map"), Goal::Map));
        others.push(self.party_button());
        screen.buttons(buttons).more(others.into_iter().chain(extra))
    }

    /// Returns buttons for where a roaming trainer may want to go. The advised button comes first.
    pub(super) fn next_buttons(&self) -> Vec<Button> {
        if let Choice::Evolve(slot, _) = self.advice {
            return self.evolution_buttons(slot);
        }
        let mut buttons = Vec::new();
        if self.advice == Choice::Hospital {
            buttons.push(self.hospital());
        }
        if let Choice::Potion(slot) = self.advice {
            let pokemon = unbolded(self.trainer.team.party[slot].name());
            buttons.push(self.button("🧪", t!("poke-heal", pokemon), self.advice));
        }
        let balls = balls_in_a_restock(self.coins);
        let restock = t!("map-restock", balls, coins = balls * Item::Ball.price());
        let others = [
            self.offer(symbol("ball-emoji"), restock, Choice::Restock),
            self.offer("🏟️", t!("poke-gym"), Choice::Gym),
            self.offer("🪧", t!("map-signpost"), Choice::Signpost),
            self.offer("🌿", t!("poke-catch"), Choice::Search),
            self.offer("🏥", t!("map-to-city"), Choice::City),
        ];
        buttons.extend(others.into_iter().flatten());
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
