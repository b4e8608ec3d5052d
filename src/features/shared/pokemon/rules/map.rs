use std::fmt;
use std::str::FromStr;

use anyhow::{Context, ensure};
use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::dice::Dice;
use crate::keyword::Keyword;

pub const SIDE: usize = 5;
const MIN_STEPS_TO_FINISH: usize = 4;
const FEATURES: [(Tile, usize); 4] =
    [(Tile::Wild, 6), (Tile::Person, 4), (Tile::Item, 3), (Tile::City, 2)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
pub enum Tile {
    #[strum(serialize = "e")]
    Empty,
    #[strum(serialize = "s")]
    Start,
    #[strum(serialize = "w")]
    Wild,
    #[strum(serialize = "i")]
    Item,
    #[strum(serialize = "p")]
    Person,
    #[strum(serialize = "c")]
    City,
    #[strum(serialize = "f")]
    Finish,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
pub enum Direction {
    West,
    North,
    South,
    East,
}

impl Keyword for Direction {}

/// A spot is a place on the map. Spots are counted row by row from the north-west.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot(usize);

#[derive(Clone, Debug, PartialEq)]
pub struct Map {
    tiles: [Tile; SIDE * SIDE],
    visited: [bool; SIDE * SIDE],
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::West, Self::North, Self::South, Self::East];
}

impl Spot {
    pub const FIRST_START: Self = Self(2 * SIDE);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..SIDE * SIDE).map(Self)
    }

    pub fn index(self) -> usize {
        self.0
    }

    pub fn toward(self, direction: Direction) -> Option<Self> {
        let row = self.0 / SIDE;
        let column = self.0 % SIDE;
        match direction {
            Direction::North => (row > 0).then(|| Self(self.0 - SIDE)),
            Direction::South => (row < SIDE - 1).then_some(Self(self.0 + SIDE)),
            Direction::West => (column > 0).then(|| Self(self.0 - 1)),
            Direction::East => (column < SIDE - 1).then_some(Self(self.0 + 1)),
        }
    }

    pub fn steps_to(self, other: Self) -> usize {
        (self.0 / SIDE).abs_diff(other.0 / SIDE) + (self.0 % SIDE).abs_diff(other.0 % SIDE)
    }

    pub fn random_neighbor(self, dice: &mut impl Dice) -> Self {
        let neighbors: Vec<Self> =
            Direction::ALL.into_iter().filter_map(|way| self.toward(way)).collect();
        neighbors[dice.index(neighbors.len())]
    }
}

impl Map {
    pub fn generate(start: Spot, dice: &mut impl Dice) -> Self {
        let mut map = Self { tiles: [Tile::Empty; SIDE * SIDE], visited: [false; SIDE * SIDE] };
        map.tiles[start.0] = Tile::Start;
        map.visit(start);

        let far: Vec<Spot> =
            Spot::all().filter(|spot| spot.steps_to(start) >= MIN_STEPS_TO_FINISH).collect();
        let finish = far[dice.index(far.len())];
        map.tiles[finish.0] = Tile::Finish;

        let mut free: Vec<Spot> = map.spots_of(Tile::Empty).collect();
        for (tile, count) in FEATURES {
            for _ in 0..count {
                let spot = free.swap_remove(dice.index(free.len()));
                map.tiles[spot.0] = tile;
            }
        }
        map
    }

    pub fn at(&self, spot: Spot) -> Tile {
        self.tiles[spot.0]
    }

    /// Returns `None` for a spot that is still under the fog.
    pub fn seen_at(&self, spot: Spot) -> Option<Tile> {
        self.visited[spot.0].then(|| self.at(spot))
    }

    pub fn visit(&mut self, spot: Spot) {
        self.visited[spot.0] = true;
    }

    pub fn clear(&mut self, spot: Spot) {
        self.tiles[spot.0] = Tile::Empty;
    }

    pub fn spots_of(&self, tile: Tile) -> impl Iterator<Item = Spot> {
        Spot::all().filter(move |&spot| self.at(spot) == tile)
    }

    pub fn has_found(&self, tile: Tile) -> bool {
        self.spots_of(tile).any(|spot| self.visited[spot.0])
    }

    /// Returns the nearest visited tile of this kind. If none was visited, returns the nearest of
    /// all.
    pub fn nearest(&self, tile: Tile, from: Spot) -> Spot {
        self.spots_of(tile)
            .min_by_key(|&spot| (!self.visited[spot.0], spot.steps_to(from)))
            .unwrap_or(from)
    }
}

/// Writes a letter for each tile, in upper case if the tile has been visited.
impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (tile, visited) in self.tiles.iter().zip(self.visited) {
            let letter = <&str>::from(tile);
            if visited {
                f.write_str(&letter.to_uppercase())?;
            } else {
                f.write_str(letter)?;
            }
        }
        Ok(())
    }
}

impl FromStr for Map {
    type Err = anyhow::Error;

    fn from_str(letters: &str) -> anyhow::Result<Self> {
        let parsed = letters
            .chars()
            .map(|letter| letter.to_ascii_lowercase().encode_utf8(&mut [0; 4]).parse())
            .collect::<Result<Vec<Tile>, _>>()?;
        let tiles: [Tile; SIDE * SIDE] = parsed.try_into().ok().context("a map has 25 tiles")?;
        let visited = std::array::from_fn(|i| letters.as_bytes()[i].is_ascii_uppercase());

        let needed = [Tile::Start, Tile::City, Tile::Finish];
        ensure!(
            needed.iter().all(|tile| tiles.contains(tile)),
            "a map needs a start, a city and a finish"
        );
        Ok(Self { tiles, visited })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::dice::{ChaCha, Seed};

    proptest! {
        #![proptest_config(crate::testing::seeded())]

        #[test]
        fn every_map_has_its_tiles_a_far_finish_and_fog(seed: u64, start in 0..25_usize) {
            let map = Map::generate(Spot(start), &mut ChaCha::new(Seed::from_number(seed)));
            let kinds =
                [Tile::Start, Tile::Finish, Tile::Wild, Tile::Person, Tile::Item, Tile::City];
            prop_assert_eq!(kinds.map(|tile| map.spots_of(tile).count()), [1, 1, 6, 4, 3, 2]);
            prop_assert!(map.nearest(Tile::Finish, Spot(start)).steps_to(Spot(start)) >= 4);
            let seen: Vec<Tile> = Spot::all().filter_map(|spot| map.seen_at(spot)).collect();
            prop_assert_eq!(seen, [Tile::Start]);
            prop_assert_eq!(map.to_string().parse::<Map>().unwrap(), map);
        }

        #[test]
        fn any_letters_give_a_map_or_an_error(letters in "[sScfFeé]{24,26}") {
            prop_assert!(letters.parse::<Map>().map_or(true, |map| map.to_string() == letters));
        }
    }
}
