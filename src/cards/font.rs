//! The one font, and what it can draw.

use resvg::usvg::{Font, FontData, FontKey, FontResolver};
use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider};

use crate::chat::picture::Label;

pub struct DejaVu;

fn bytes(is_bold: bool) -> &'static [u8] {
    if is_bold { dejavu::sans::bold() } else { dejavu::sans::regular() }
}

impl FontResolver for DejaVu {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        Some(FontKey((font.weight() > 400).into()))
    }

    fn select_fallback(&self, _: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        Some(FontData::new(bytes(key.0 == 1), 0))
    }
}

/// The advance of each character at size 1, or `None` where the font has no glyph.
pub fn advances(text: &str, is_bold: bool) -> Vec<(char, Option<f64>)> {
    let Ok(font) = FontRef::new(bytes(is_bold)) else { return Vec::new() };
    let (glyphs, metrics) =
        (font.charmap(), font.glyph_metrics(Size::new(1000.0), LocationRef::default()));
    let advance =
        |character| Some(f64::from(metrics.advance_width(glyphs.map(character)?)?) / 1000.0);
    text.chars().map(|character| (character, advance(character))).collect()
}

/// The name without symbols that the font lacks, such as emoji. If it lacks a letter, the stand-in:
/// half a name would be worse than none.
pub fn drawable(label: &Label, is_bold: bool) -> String {
    let (known, unknown): (Vec<_>, Vec<_>) = advances(label.name.as_str(), is_bold)
        .into_iter()
        .partition(|(_, advance)| advance.is_some());
    let name: String = known.into_iter().map(|(character, _)| character).collect();
    let is_whole = !unknown.iter().any(|(character, _)| character.is_alphanumeric());
    if is_whole && name.chars().any(|c| c.is_alphanumeric() || c.is_ascii_graphic()) {
        name.trim().to_owned()
    } else {
        label.stand_in.to_owned()
    }
}
