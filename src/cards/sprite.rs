//! A drawing or a photo that is ready to be copied into pictures, and the cache that keeps such sprites.

use std::hash::{Hash, Hasher};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use lru::LruCache;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::block::Block;

/// The sprites that were used longest ago are dropped once all of them take this much memory.
const CACHE_BYTES: usize = 8 << 20;

static CACHE: LazyLock<Mutex<Cache>> = LazyLock::new(|| {
    Mutex::new(Cache { sprites: LruCache::unbounded_with_hasher(FxBuildHasher), bytes: 0 })
});

/// Flat art has long runs of equal pixels, so a sprite stores runs. A shade says what a run looks like.
pub struct Sprite {
    /// The block is measured from the sprite's origin, and the runs from the block's corner.
    pub bounds: Block,
    pub runs: Vec<Run>,
    pub shades: Shades,
}

pub enum Shades {
    /// Each shade is the four samples of a pixel, as [`Color`](super::Color) codes or [`EMPTY`]. They
    /// are mixed only after dyeing, so one sprite serves every robe and every hair color.
    Samples(Vec<[u16; 4]>),
    /// Each shade is red, green, blue and opacity.
    Photo(Vec<[u8; 4]>),
}

pub const EMPTY: u16 = u16::MAX;

#[derive(Clone, Copy)]
pub struct Run {
    pub row: u16,
    pub start: u16,
    pub length: u16,
    pub shade: u16,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Key {
    /// The angle is in degrees, and the scale in thousandths.
    Drawing {
        number: usize,
        group: Option<&'static str>,
        turn: i32,
        scale: u32,
        is_rim: bool,
    },
    Photo {
        address: Arc<str>,
        size: (u32, u32),
    },
}

/// A sprite, which is told from others by its key.
pub struct Keyed(pub Key, pub Arc<Sprite>);

impl Hash for Keyed {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

struct Cache {
    sprites: LruCache<Key, Arc<Sprite>, FxBuildHasher>,
    bytes: usize,
}

impl Sprite {
    /// Returns the cached sprite, or else makes it. A sprite that cannot be made yet is not remembered.
    pub fn cached(key: Key, make: impl FnOnce() -> Option<Self>) -> Option<Keyed> {
        let cache = || CACHE.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(sprite) = cache().sprites.get(&key) {
            return Some(Keyed(key, Arc::clone(sprite)));
        }
        let sprite = Arc::new(make()?);
        let mut cache = cache();
        cache.bytes += sprite.bytes();
        cache.bytes -=
            cache.sprites.put(key.clone(), Arc::clone(&sprite)).map_or(0, |twin| twin.bytes());
        while cache.bytes > CACHE_BYTES
            && let Some((_, oldest)) = cache.sprites.pop_lru()
        {
            cache.bytes -= oldest.bytes();
        }
        Some(Keyed(key, sprite))
    }

    fn bytes(&self) -> usize {
        let shades = match &self.shades {
            Shades::Samples(samples) => samples.len(),
            Shades::Photo(colors) => colors.len(),
        };
        200 + size_of::<Run>() * (self.runs.len() + shades)
    }
}

/// Gathers the runs of a sprite and their shades row by row, and leaves out the pixels that are blank.
pub struct Runs<T> {
    blank: T,
    next_row: u16,
    runs: Vec<Run>,
    shades: Vec<T>,
    numbers: FxHashMap<T, u16>,
}

impl<T: Copy + Eq + Hash> Runs<T> {
    pub fn new(blank: T) -> Self {
        Self {
            blank,
            next_row: 0,
            runs: Vec::new(),
            shades: Vec::new(),
            numbers: FxHashMap::default(),
        }
    }

    pub fn add_row(&mut self, pixels: &[T]) {
        let mut start = 0;
        for equal in pixels.chunk_by(|one, other| one == other) {
            let length = equal.len() as u16;
            if equal[0] != self.blank {
                let shade = *self.numbers.entry(equal[0]).or_insert_with(|| {
                    self.shades.push(equal[0]);
                    (self.shades.len() - 1) as u16
                });
                self.runs.push(Run { row: self.next_row, start, length, shade });
            }
            start += length;
        }
        self.next_row += 1;
    }

    pub fn finish(mut self) -> (Vec<Run>, Vec<T>) {
        self.runs.shrink_to_fit();
        (self.runs, self.shades)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cache_keeps_to_its_bound() {
        for size in 0..200 {
            let runs = vec![Run { row: 0, start: 0, length: 1, shade: 0 }; 10_000];
            let key = Key::Photo { address: "a test".into(), size: (size, 1) };
            Sprite::cached(key, || {
                Some(Sprite { bounds: Block::new(0..1, 0..1), runs, shades: Shades::Photo(vec![]) })
            });
            assert!(CACHE.lock().unwrap().bytes <= CACHE_BYTES);
        }
    }
}
