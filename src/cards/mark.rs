//! A scene is first written down as a list of marks. Two lists show whether a picture has changed, and
//! where, before any pixel is painted.

use std::hash::{Hash, Hasher};
use std::rc::Rc;

use super::block::Block;
use super::color::Color;
use super::lettering::Line;
use super::look::Dyes;
use super::sprite::Keyed;

pub struct Mark {
    pub shape: Shape,
    /// Nothing is painted outside this block.
    pub bounds: Block,
    hash: u64,
}

impl Mark {
    pub fn new(shape: Shape, bounds: Block) -> Self {
        Self { hash: hash_of(&(&shape, &bounds)), shape, bounds }
    }
}

impl Hash for Mark {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.hash);
    }
}

/// All lengths are in pixels.
#[derive(Hash)]
pub enum Shape {
    /// This is a band along the inside of a rounded rectangle's edge.
    Outline {
        block: Block,
        radius: i32,
        band: i32,
        color: Color,
    },
    /// This oval darkens what lies under it.
    Shadow(Block),
    /// The points are in steps of [`FINE`]. Without a width, the path is filled.
    Path {
        points: Vec<(i32, i32)>,
        width: Option<i32>,
        color: Color,
    },
    Text {
        line: Rc<Line>,
        start: (i32, i32),
        color: Color,
    },
    Sprite {
        sprite: Keyed,
        origin: (i32, i32),
        is_mirrored: bool,
        dyes: Dyes,
    },
    /// This drawing covers the whole picture, so it is painted once and then only copied.
    Backdrop(Keyed),
}

/// A path's points and width are counted in this many steps to a pixel.
pub const FINE: f32 = 16.0;

/// Returns blocks that do not overlap, and that cover all that differs between two lists of marks.
pub fn changes(old: &[Mark], new: &[Mark]) -> Vec<Block> {
    let mut changed: Vec<&Mark> = Vec::new();
    // A mark is unchanged only if it also keeps its place among the other unchanged ones.
    let mut passed = 0;
    for mark in new {
        match old[passed..].iter().position(|old| old.hash == mark.hash) {
            Some(skipped) => {
                changed.extend(&old[passed..passed + skipped]);
                passed += skipped + 1;
            }
            None => changed.push(mark),
        }
    }
    changed.extend(&old[passed..]);

    let mut blocks: Vec<Block> = Vec::new();
    for mark in changed {
        let mut block = mark.bounds.clone();
        while let Some(touched) = blocks.iter().position(|other| !other.within(&block).is_empty()) {
            block = block.around(&blocks.swap_remove(touched));
        }
        blocks.push(block);
    }
    blocks
}

/// The hash is the same in every process of one release.
pub fn hash_of(value: &impl Hash) -> u64 {
    let mut hasher = std::hash::DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
