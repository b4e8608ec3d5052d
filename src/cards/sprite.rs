//! A drawing or a photo that is ready to be copied into pictures, and the cache that keeps such sprites.

use std::hash::{Hash, Hasher};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use lru::LruCache;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::block::Block;
use super::color::Color;

/// The sprites that were used longest ago are dropped once all of them take this much memory.
const CACHE_BYTES: usize = 8 << 20;

static CACHE: LazyLock<Mutex<Cache>> = LazyLock::new(|| {
    Mutex::new(Cache { sprites: LruCache::unbounded_with_hasher(FxBuildHasher), bytes: 0 })
});

/// Flat art has long runs of equal pixels, so a sprite stores runs. A shade says what a run looks like.
pub struct Sprite {
    /// The block is measured from the sprite's origin, and the runs from the block's corner.
    pub bounds: Block,
    /// The groups are the translucent runs, and the opaque ones of one, two and more pixels. The processor
    /// paints runs that are alike much faster, because it can foresee its branches. Each group goes row by row.
    pub runs: [Vec<Run>; 4],
    pub shades: Vec<Shade>,
    pub coding: Coding,
}

/// Says what the four bytes of a sprite's shades mean.
pub enum Coding {
    /// A shade is the four samples of a pixel. Each is 0 if it is empty, and else the place of its color
    /// here, counted from 1. They are mixed only after dyeing, so one sprite serves every robe and hair color.
    Samples(Vec<Color>),
    /// A shade is red, green, blue and opacity.
    Photo,
}

/// Four zeros mean that there is nothing to paint.
pub type Shade = [u8; 4];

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
        let runs: usize = self.runs.iter().map(|group| size_of_val(&group[..])).sum();
        300 + runs + size_of_val(&self.shades[..])
    }
}

/// Gathers the runs of a sprite and their shades row by row, and leaves out the pixels that are blank.
#[derive(Default)]
pub struct Runs {
    next_row: u16,
    runs: Vec<Run>,
    shades: Vec<Shade>,
    numbers: FxHashMap<Shade, u16>,
}

impl Runs {
    pub fn add_row(&mut self, pixels: &[Shade]) {
        let mut start = 0;
        for equal in pixels.chunk_by(|one, other| one == other) {
            let length = equal.len() as u16;
            if equal[0] != [0; 4] {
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

    pub fn finish(self, bounds: Block, coding: Coding) -> Sprite {
        let mut runs: [Vec<Run>; 4] = Default::default();
        for run in self.runs {
            let shade = self.shades[usize::from(run.shade)];
            let is_opaque = match coding {
                Coding::Samples(_) => !shade.contains(&0),
                Coding::Photo => shade[3] == u8::MAX,
            };
            runs[if is_opaque { usize::from(run.length.min(3)) } else { 0 }].push(run);
        }
        runs.iter_mut().for_each(Vec::shrink_to_fit);
        Sprite { bounds, runs, shades: self.shades, coding }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cache_keeps_to_its_bound() {
        for size in 0..200 {
            let mut runs = Runs::default();
            runs.add_row(&[[1; 4], [2; 4]].repeat(5000));
            let key = Key::Photo { address: "a test".into(), size: (size, 1) };
            Sprite::cached(key, || Some(runs.finish(Block::new(0..10_000, 0..1), Coding::Photo)));
            assert!(CACHE.lock().unwrap().bytes <= CACHE_BYTES);
        }
    }
}
