//! A picture's pixels, and how marks are painted onto them.

use std::num::NonZeroUsize;
use std::ops::Range;
use std::rc::Rc;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use lru::LruCache;
use rustc_hash::FxHashMap;
use tiny_skia::{FillRule, LineCap, LineJoin, Mask, PathBuilder, Stroke, Transform};

use super::block::Block;
use super::color::{Color, INK, PLATE};
use super::look::Dyes;
use super::mark::{FINE, Mark, Shape, hash_of};
use super::palette::Palette;
use super::sprite::{Coding, Keyed, Shade, Sprite};

/// Each takes about 200 KB.
const BACKDROPS_KEPT: NonZeroUsize = NonZeroUsize::new(9).unwrap();
/// This holds the pixels of each backdrop, by the hash of its sprite and the picture's size.
static BACKDROPS: LazyLock<Mutex<LruCache<u64, Arc<[u8]>>>> =
    LazyLock::new(|| Mutex::new(LruCache::new(BACKDROPS_KEPT)));

pub struct Raster {
    pub width: usize,
    /// Each pixel is an index into the palette.
    pub pixels: Vec<u8>,
    pub palette: Palette,
    whole: Block,
    /// Nothing is painted outside this block.
    clip: Block,
    /// An animation paints the same sprites in the same dyes many times. This holds their shades, by
    /// the hash of both.
    dyed: FxHashMap<u64, Rc<[Dab]>>,
}

/// A color that is ready to be painted, and how much of a pixel it covers, out of 255.
#[derive(Clone, Copy)]
struct Dab {
    index: u8,
    channels: [u8; 3],
    share: u8,
}

impl Raster {
    pub fn new(whole: &Block) -> Self {
        let (width, palette) = (whole.columns.len(), Palette::new());
        let pixels = vec![0; width * whole.rows.len()];
        Self {
            width,
            pixels,
            palette,
            whole: whole.clone(),
            clip: whole.clone(),
            dyed: FxHashMap::default(),
        }
    }

    pub fn height(&self) -> usize {
        self.whole.rows.len()
    }

    /// Paints one block of the picture anew.
    pub fn paint(&mut self, marks: &[Mark], block: &Block) {
        self.clip = block.clone();
        if !matches!(marks.first(), Some(Mark { shape: Shape::Backdrop(_), .. })) {
            for row in block.rows.clone() {
                self.span(row, block.columns.clone(), self.dab(PLATE, u8::MAX));
            }
        }
        for Mark { shape, bounds, .. } in marks {
            self.clip = bounds.within(block);
            if !self.clip.is_empty() {
                self.shape(shape);
            }
        }
    }

    fn shape(&mut self, shape: &Shape) {
        match shape {
            Shape::Outline { block, radius, band, color } => {
                self.outline(block, *radius, *band, *color)
            }
            Shape::Shadow(block) => self.shadow(block),
            Shape::Path { points, width, color } => self.path(points, *width, *color),
            Shape::Text { line, start: (left, baseline), color } => {
                for (stamps, color) in [(&line.outlines, INK), (&line.letters, *color)] {
                    for ((across, down), stamp) in stamps {
                        self.press(&stamp.coverage, (left + across, baseline + down), color);
                    }
                }
            }
            Shape::Sprite { sprite, origin, is_mirrored, dyes } => {
                self.sprite(sprite, *origin, *is_mirrored, dyes)
            }
            Shape::Backdrop(sprite) => self.backdrop(sprite),
        }
    }

    fn dab(&self, color: Color, share: u8) -> Dab {
        Dab { index: self.palette.index_of(color), channels: color.channels(), share }
    }

    /// Everything except a backdrop is painted through here. A picture has tens of thousands of spans,
    /// most of them a pixel or two long, so even a call would cost more than the painting.
    #[inline(always)]
    fn span(&mut self, row: i32, columns: Range<i32>, dab: Dab) {
        let (start, end) =
            (columns.start.max(self.clip.columns.start), columns.end.min(self.clip.columns.end));
        if start >= end || !self.clip.rows.contains(&row) {
            return;
        }
        let first = row as usize * self.width;
        let pixels = &mut self.pixels[first + start as usize..first + end as usize];
        match (dab.share, pixels) {
            (0, _) => {}
            (u8::MAX, [only]) => *only = dab.index,
            (u8::MAX, [first, second]) => (*first, *second) = (dab.index, dab.index),
            (u8::MAX, pixels) => pixels.fill(dab.index),
            (share, [only]) => *only = self.palette.blend(*only, dab.channels, share),
            (share, pixels) => {
                for equal in pixels.chunk_by_mut(|one, other| one == other) {
                    equal.fill(self.palette.blend(equal[0], dab.channels, share));
                }
            }
        }
    }

    fn outline(&mut self, block: &Block, radius: i32, band: i32, color: Color) {
        let Range { start: left, end: right } = block.columns;
        let solid = self.dab(color, u8::MAX);
        for row in self.clip.rows.clone() {
            let down = (row - block.rows.start).min(block.rows.end - 1 - row);
            let corner = if down < radius { radius } else { 0 };
            for across in 0..corner {
                let [x, y] = [across, down].map(|offset| (radius - offset) as f32 - 0.5);
                let depth = radius as f32 - (x * x + y * y).sqrt() + 0.5;
                let share = depth.clamp(0.0, 1.0) - (depth - band as f32).clamp(0.0, 1.0);
                for column in [left + across, right - 1 - across] {
                    self.span(
                        row,
                        column..column + 1,
                        Dab { share: (share * 255.0) as u8, ..solid },
                    );
                }
            }
            if down < band {
                self.span(row, left + corner..right - corner, solid);
            } else if corner == 0 {
                self.span(row, left..left + band, solid);
                self.span(row, right - band..right, solid);
            }
        }
    }

    fn shadow(&mut self, Block { columns, rows }: &Block) {
        for row in self.clip.rows.clone() {
            let from_the_middle = ((row - rows.start) as f32 + 0.5) * 2.0 / rows.len() as f32 - 1.0;
            let share = (1.0 - from_the_middle * from_the_middle).sqrt();
            let inset = ((1.0 - share) * columns.len() as f32 / 2.0) as i32;
            self.span(row, columns.start + inset..columns.end - inset, self.dab(INK, 80));
        }
    }

    fn path(&mut self, points: &[(i32, i32)], width: Option<i32>, color: Color) {
        let mut path = PathBuilder::new();
        for (place, &(x, y)) in points.iter().enumerate() {
            let (x, y) = (x as f32 / FINE, y as f32 / FINE);
            if place == 0 { path.move_to(x, y) } else { path.line_to(x, y) }
        }
        let mut path = path.finish();
        if let Some(width) = width {
            let width = width as f32 / FINE;
            let stroke = Stroke {
                width,
                line_cap: LineCap::Round,
                line_join: LineJoin::Round,
                ..Stroke::default()
            };
            path = path.and_then(|path| path.stroke(&stroke, 1.0));
        }
        if let Some(path) = path
            && let Some(bounds) = path.bounds().round_out()
            && let Some(mut mask) = Mask::new(bounds.width(), bounds.height())
        {
            let to_the_corner = Transform::from_translate(-bounds.x() as f32, -bounds.y() as f32);
            mask.fill_path(&path, FillRule::Winding, true, to_the_corner);
            self.press(&mask, (bounds.x(), bounds.y()), color);
        }
    }

    /// Paints through a mask. Coverage is rounded to a few steps, which keeps the file small.
    fn press(&mut self, mask: &Mask, (left, top): (i32, i32), color: Color) {
        if left >= self.clip.columns.end || left + mask.width() as i32 <= self.clip.columns.start {
            return;
        }
        let solid = self.dab(color, u8::MAX);
        for (shares, row) in mask.data().chunks(mask.width() as usize).zip(top..) {
            let mut column = left;
            for equal in shares.chunk_by(|one, other| one >> 6 == other >> 6) {
                let end = column + equal.len() as i32;
                self.span(row, column..end, Dab { share: (equal[0] >> 6) * 85, ..solid });
                column = end;
            }
        }
    }

    fn backdrop(&mut self, sprite: &Keyed) {
        let paint = || {
            let mut blank = Self::new(&self.whole);
            blank.paint(&[], &self.whole);
            blank.sprite(sprite, (0, 0), false, &Dyes::Usual);
            blank.pixels.into()
        };
        let mut cache = BACKDROPS.lock().unwrap_or_else(PoisonError::into_inner);
        let backdrop = cache.get_or_insert(hash_of(&(sprite, &self.whole)), paint);
        for row in self.clip.rows.clone() {
            let first = row as usize * self.width + self.clip.columns.start as usize;
            let part = first..first + self.clip.columns.len();
            self.pixels[part.clone()].copy_from_slice(&backdrop[part]);
        }
    }

    fn sprite(&mut self, keyed: &Keyed, (x, y): (i32, i32), is_mirrored: bool, dyes: &Dyes) {
        let Keyed(_, sprite) = keyed;
        let hash = hash_of(&(keyed, dyes));
        let dabs = self.dyed.get(&hash).cloned().unwrap_or_else(|| self.dye(sprite, dyes));
        self.dyed.insert(hash, Rc::clone(&dabs));

        let (left, top) = (sprite.bounds.columns.start, y + sprite.bounds.rows.start);
        for runs in &sprite.runs {
            let first_in = |row: i32| runs.partition_point(|run| top + i32::from(run.row) < row);
            for run in &runs[first_in(self.clip.rows.start)..first_in(self.clip.rows.end)] {
                let near = left + i32::from(run.start);
                let far = near + i32::from(run.length);
                let columns = if is_mirrored { x - far..x - near } else { x + near..x + far };
                self.span(top + i32::from(run.row), columns, dabs[usize::from(run.shade)]);
            }
        }
    }

    fn dye(&mut self, Sprite { shades, coding, .. }: &Sprite, dyes: &Dyes) -> Rc<[Dab]> {
        match (coding, dyes) {
            (Coding::Samples(colors), _) => {
                let mut dyed: Vec<[u8; 3]> = vec![[0; 3]];
                dyed.extend(colors.iter().map(|&color| dyes.apply(color).channels()));
                shades.iter().map(|samples| self.mixed(samples, &dyed)).collect()
            }
            (Coding::Photo, &Dyes::Silhouette(color)) => {
                shades.iter().map(|&[.., share]| self.dab(color, share)).collect()
            }
            (Coding::Photo, _) => {
                let dab = |&[red, green, blue, share]: &Shade| {
                    let channels = [red, green, blue];
                    let index = if share == u8::MAX { self.palette.admit(channels) } else { 0 };
                    Dab { index, channels, share }
                };
                shades.iter().map(dab).collect()
            }
        }
    }

    /// The first of the colors is black, so that an empty sample adds nothing to the sums.
    fn mixed(&self, samples: &Shade, colors: &[[u8; 3]]) -> Dab {
        let mut sums = [0_u16; 3];
        let mut count = 0;
        for &place in samples {
            for (sum, channel) in sums.iter_mut().zip(colors[usize::from(place)]) {
                *sum += u16::from(channel);
            }
            count += u16::from(place > 0);
        }
        let average = |channel: usize| (sums[channel] / count.max(1)) as u8;
        self.dab(Color::nearest_to([average(0), average(1), average(2)]), (count * 255 / 4) as u8)
    }
}
