//! Turns texts into lines of glyphs that fit their room.

use std::hash::{Hash, Hasher};
use std::rc::Rc;
use std::sync::Arc;

use anyhow::Result;
use rustc_hash::FxHashMap;

use super::block::Block;
use super::font::{Fonts, Label};
use super::pen::Pen;
use super::typeface::{Stamp, StampKey};
use crate::words::{Language, Text};

/// Each stamp comes with the offset of its corner in pixels from the start of the baseline.
type Stamps = Vec<((i32, i32), Arc<Stamp>)>;

pub struct Line {
    /// The width is in units of the layout.
    pub width: f64,
    pub outlines: Stamps,
    pub letters: Stamps,
    /// The block is measured from the start of the baseline. A line without ink has none.
    pub bounds: Option<Block>,
    words: String,
    size: u32,
}

impl Hash for Line {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.words, self.size, self.outlines.is_empty()).hash(state);
    }
}

pub struct Lettering {
    language: Language,
    fonts: Fonts,
    /// An animation writes the same names in every frame.
    lines: FxHashMap<(String, [u32; 3]), Rc<Line>>,
    #[cfg(test)]
    pub written: Vec<String>,
}

impl Lettering {
    pub fn new(language: Language) -> Result<Self> {
        Ok(Self {
            language,
            fonts: Fonts::new()?,
            lines: FxHashMap::default(),
            #[cfg(test)]
            written: Vec::new(),
        })
    }

    pub fn drawable(&mut self, label: &Label) -> Text {
        self.fonts.drawable(label, self.language)
    }

    pub fn line(&mut self, text: &Text, pen: Pen, zoom: f64) -> Rc<Line> {
        let key = (
            text.plain(self.language),
            [pen.size as u32, pen.max_width as u32, pen.is_outlined.into()],
        );
        let fonts = &mut self.fonts;
        Rc::clone(
            self.lines
                .entry(key)
                .or_insert_with_key(|(words, _)| Rc::new(set(fonts, words, pen, zoom))),
        )
    }

    /// Tests read every line here, and learn at once of one that leaves its room or the picture.
    #[cfg(test)]
    pub fn note(&mut self, line: &Line, start: f64, pen: Pen) {
        let is_inside = start >= 0.0 && start + line.width <= super::WIDTH;
        assert!(is_inside && line.width <= pen.max_width + 2.0, "{} sticks out", line.words);
        self.written.push(line.words.clone());
    }
}

fn set(fonts: &mut Fonts, words: &str, pen: Pen, zoom: f64) -> Line {
    fonts.provide_for(words);
    let (words, size) = pen.fit(&fonts.without_boxes(words), fonts);
    let pixels = (size * zoom).floor();
    let (mut outlines, mut letters) = (Stamps::new(), Stamps::new());
    let mut x = 0.0;
    for (typeface, glyph) in fonts.shape(&words) {
        let offset =
            ((x + pixels * glyph.offset.0).round() as i32, (pixels * glyph.offset.1) as i32);
        let stamp = |is_outline: bool| {
            let key = StampKey { glyph: glyph.id, size: pixels as u32, is_outline };
            typeface
                .stamp(key)
                .map(|stamp| ((offset.0 + stamp.corner.0, offset.1 + stamp.corner.1), stamp))
        };
        letters.extend(stamp(false));
        if pen.is_outlined {
            outlines.extend(stamp(true));
        }
        x += pixels * glyph.advance;
    }
    let blocks = outlines.iter().chain(&letters).map(|(corner, stamp)| {
        let Stamp { coverage, .. } = &**stamp;
        Block::new(0..coverage.width() as i32, 0..coverage.height() as i32).moved(*corner)
    });
    let bounds = blocks.reduce(|all, one| all.around(&one));
    Line { width: x / zoom, outlines, letters, bounds, words, size: pixels as u32 }
}
