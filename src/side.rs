use std::cmp::Ordering;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// One of the two sides in a fight. The challenger is the first side. A side can index any pair,
/// and is stored as 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "i64", try_from = "i64")]
pub enum Side {
    First,
    Second,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// Returns the side with the greater value, or `None` for a tie.
    #[inline]
    pub fn with_more<T: Ord>([first, second]: [T; 2]) -> Option<Self> {
        match first.cmp(&second) {
            Ordering::Greater => Some(Self::First),
            Ordering::Equal => None,
            Ordering::Less => Some(Self::Second),
        }
    }

    pub fn holding<T: PartialEq>(pair: &[T; 2], wanted: &T) -> Option<Self> {
        Self::BOTH.into_iter().find(|&side| pair[side] == *wanted)
    }

    /// Returns this side's chance, given the first side's chance.
    pub fn chance(self, of_the_first: f64) -> f64 {
        match self {
            Self::First => of_the_first,
            Self::Second => 1.0 - of_the_first,
        }
    }
}

impl<T> Index<Side> for [T; 2] {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self[side as usize]
    }
}

impl<T> IndexMut<Side> for [T; 2] {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self[side as usize]
    }
}

impl From<Side> for i64 {
    fn from(side: Side) -> Self {
        side as Self
    }
}

impl TryFrom<i64> for Side {
    type Error = &'static str;

    fn try_from(number: i64) -> Result<Self, Self::Error> {
        Self::BOTH.into_iter().find(|&side| side as i64 == number).ok_or("a side is 0 or 1")
    }
}
