//! One font, which turns text into glyphs and glyphs into pixels.

use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex, PoisonError};

use harfrust::{Buffer, Direction, ShapeOptions, ShapePlan, ShapePlanKey, ShaperFont};
use lru::LruCache;
use rustc_hash::FxBuildHasher;
use skrifa::font::glyph::outline::{DrawOptions, PathSink};
use skrifa::{DrawMemory, Font};
use tiny_skia::{FillRule, LineJoin, Mask, PathBuilder, Stroke, Transform};

/// Each stamp takes about 500 bytes.
const STAMPS_KEPT: NonZeroUsize = NonZeroUsize::new(2000).unwrap();

pub struct Typeface {
    font: Font,
    /// There is a plan for each script and direction that has been shaped so far.
    plans: Mutex<Vec<ShapePlan>>,
    stamps: Mutex<LruCache<StampKey, Option<Arc<Stamp>>, FxBuildHasher>>,
}

/// A glyph in a line of text. Its measurements are for size 1.
pub struct Glyph {
    pub id: u32,
    pub offset: (f64, f64),
    pub advance: f64,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct StampKey {
    pub glyph: u32,
    pub size: u32,
    pub is_outline: bool,
}

/// Records how much of each pixel a glyph covers. Stamps are cached, because filling outlines is
/// most of the cost of drawing text.
pub struct Stamp {
    /// This is the stamp's top left corner, measured from the glyph's origin.
    pub corner: (i32, i32),
    pub coverage: Mask,
}

struct Outline(PathBuilder);

impl Typeface {
    pub fn new(font: Font) -> Self {
        let stamps = Mutex::new(LruCache::with_hasher(STAMPS_KEPT, FxBuildHasher));
        Self { font, plans: Mutex::default(), stamps }
    }

    /// Returns the character's width at size 1, or `None` if the font has no glyph for it.
    pub fn advance(&self, character: char) -> Option<f64> {
        let glyph = self.font.charmap().map_unicode(character)?;
        Some(f64::from(self.font.glyph_metrics().h_advance(glyph)) / self.em())
    }

    /// Turns text that runs in one direction into glyphs, ordered from left to right.
    pub fn shape(&self, text: &str, runs_leftward: bool) -> Vec<Glyph> {
        let direction = if runs_leftward { Direction::RightToLeft } else { Direction::LeftToRight };
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.set_direction(direction);
        buffer.guess_segment_properties();
        let mut plans = self.plans.lock().unwrap_or_else(PoisonError::into_inner);
        let key = ShapePlanKey::new(&self.font, buffer.script(), direction);
        if !plans.iter().any(|plan| key.matches(plan)) {
            plans.push(ShapePlan::new(&self.font, direction, buffer.script(), None, &[]));
        }
        let options = ShapeOptions::new().plan(plans.iter().find(|plan| key.matches(plan)));
        if harfrust::shape(&ShaperFont::new(&self.font), &mut buffer, options).is_err() {
            return Vec::new();
        }
        let scaled = |units: i32| f64::from(units) / self.em();
        let placed = buffer.glyph_infos().iter().zip(buffer.glyph_positions());
        let glyphs = placed.map(|(info, at)| Glyph {
            id: info.glyph_id,
            offset: (scaled(at.x_offset), -scaled(at.y_offset)),
            advance: scaled(at.x_advance),
        });
        glyphs.collect()
    }

    /// Returns `None` for a glyph without ink, such as a space.
    pub fn stamp(&self, key: StampKey) -> Option<Arc<Stamp>> {
        let mut stamps = self.stamps.lock().unwrap_or_else(PoisonError::into_inner);
        stamps.get_or_insert(key, || self.cut_stamp(key).map(Arc::new)).clone()
    }

    fn cut_stamp(&self, StampKey { glyph, size, is_outline }: StampKey) -> Option<Stamp> {
        let mut outline = Outline(PathBuilder::new());
        let glyph = self.font.outline_glyphs().get(glyph.into())?;
        glyph.draw(&DrawOptions::default(), DrawMemory::Scratch, &mut outline).ok()?;
        let scale = (f64::from(size) / self.em()) as f32;
        let to_pixels = Transform::from_row(scale, 0.0, 0.0, -scale, 0.0, 0.0);
        let mut path = outline.0.finish()?.transform(to_pixels)?;
        if is_outline {
            let width = 2.0 + size as f32 / 7.0;
            path = path
                .stroke(&Stroke { width, line_join: LineJoin::Round, ..Stroke::default() }, 1.0)?;
        }
        let bounds = path.bounds().round_out()?;
        let mut coverage = Mask::new(bounds.width(), bounds.height())?;
        let to_the_corner = Transform::from_translate(-bounds.x() as f32, -bounds.y() as f32);
        coverage.fill_path(&path, FillRule::Winding, true, to_the_corner);
        Some(Stamp { corner: (bounds.x(), bounds.y()), coverage })
    }

    fn em(&self) -> f64 {
        self.font.units_per_em().max(1).into()
    }
}

impl PathSink for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
