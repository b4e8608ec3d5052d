//! All randomness. The same seed gives the same rolls in every release, which replays rely on.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha20Rng;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::hash::sha256;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Seed([u8; 32]);

impl Seed {
    pub fn from_os() -> Self {
        Self(rand::random())
    }

    pub fn from_number(number: u64) -> Self {
        Self(Sha256::digest(number.to_le_bytes()).into())
    }

    /// Derives a new seed for each label. Knowing some derived seeds reveals nothing of the others.
    pub fn derive(self, label: &str) -> Self {
        Self(Sha256::digest(format!("{self}:{label}")).into())
    }

    /// Hashes the seed's text form, so that a player can check it with `printf SEED | sha256sum`.
    pub fn hash(self) -> String {
        sha256(&self.to_string())
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

impl FromStr for Seed {
    type Err = hex::FromHexError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        hex::FromHex::from_hex(text).map(Self)
    }
}

impl From<Seed> for String {
    fn from(seed: Seed) -> Self {
        seed.to_string()
    }
}

impl TryFrom<String> for Seed {
    type Error = hex::FromHexError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

pub trait Dice {
    /// Picks a number from the range, both ends included. All numbers are equally likely.
    fn roll(&mut self, range: RangeInclusive<u32>) -> u32;

    fn seed(&mut self) -> Seed;

    fn chance(&mut self, wins: u32, out_of: u32) -> bool {
        self.roll(1..=out_of) <= wins
    }

    /// Picks a number from `0..count`. Returns 0 if `count` is 0.
    fn index(&mut self, count: usize) -> usize {
        self.roll(0..=count.saturating_sub(1) as u32) as usize
    }

    fn pick<T: Copy, const N: usize>(&mut self, items: &[T; N]) -> T {
        items[self.index(N)]
    }
}

pub struct ChaCha(ChaCha20Rng);

impl ChaCha {
    pub fn new(seed: Seed) -> Self {
        Self(ChaCha20Rng::from_seed(seed.0))
    }

    /// Makes dice whose rolls are independent of the seed's other streams. This suits a fight that
    /// is played over many requests.
    pub fn stream(seed: Seed, stream: usize) -> Self {
        let mut dice = Self::new(seed);
        dice.0.set_stream(stream as u64);
        dice
    }
}

impl Dice for ChaCha {
    // This is written by hand, because rand's range sampling may change between its releases.
    fn roll(&mut self, range: RangeInclusive<u32>) -> u32 {
        let faces = u64::from(range.end().saturating_sub(*range.start())) + 1;
        let unbiased = (1 << 32) / faces * faces;
        loop {
            let draw = u64::from(self.0.next_u32());
            if draw < unbiased {
                return range.start() + (draw % faces) as u32;
            }
        }
    }

    fn seed(&mut self) -> Seed {
        let mut bytes = [0; 32];
        self.0.fill_bytes(&mut bytes);
        Seed(bytes)
    }
}

/// Dice that roll what a test says. The test fails if a roll is missing, out of range or left over.
#[cfg(test)]
pub struct Scripted(std::collections::VecDeque<u32>);

#[cfg(test)]
impl Scripted {
    pub fn new(rolls: &[u32]) -> Self {
        Self(rolls.iter().copied().collect())
    }
}

#[cfg(test)]
impl Dice for Scripted {
    fn roll(&mut self, range: RangeInclusive<u32>) -> u32 {
        let roll = self.0.pop_front().unwrap_or_else(|| panic!("no roll left for {range:?}"));
        assert!(range.contains(&roll), "{roll} is outside {range:?}");
        roll
    }

    fn seed(&mut self) -> Seed {
        Seed::from_number(0)
    }
}

#[cfg(test)]
impl Drop for Scripted {
    fn drop(&mut self) {
        assert!(std::thread::panicking() || self.0.is_empty(), "rolls left over: {:?}", self.0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rolls_follow_the_published_chacha20_keystream() {
        // RFC 8439, A.1: the all-zero key starts 76b8e0ad a0f13d90 405d6ae5.
        let mut dice = ChaCha::new(Seed([0; 32]));
        let expected = [0xade0_b876_u32, 0x903d_f1a0, 0xe56a_5d40].map(|word| word % 100 + 1);
        assert_eq!([(); 3].map(|()| dice.roll(1..=100)), expected);
    }

    #[test]
    fn every_face_comes_up_equally_often() {
        let mut dice = ChaCha::new(Seed::from_number(1));
        let mut counts = [0_i32; 6];
        for _ in 0..60_000 {
            counts[dice.roll(25..=30) as usize - 25] += 1;
        }
        assert!(counts.iter().all(|count| (count - 10_000).abs() < 400), "{counts:?}");
    }

    #[test]
    fn the_hash_is_that_of_the_seed_as_text() {
        let hash = "60e05bd1b195af2f94112fa7197a5c88289058840ce7c6df9693756bc6250f55";
        assert_eq!(Seed([0; 32]).hash(), hash);
    }
}
