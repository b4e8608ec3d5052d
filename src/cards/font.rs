//! The built-in font, the host's fonts for the letters that it lacks, and what they can draw.

use std::sync::{Arc, LazyLock};

use anyhow::{Context, Result};
use skrifa::instance::{LocationRef, Size};
use skrifa::{Font, FontRef, MetadataProvider};
use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_normalization::UnicodeNormalization;

use super::typeface::{Glyph, Typeface};
use crate::words::{Language, Name, Text};

/// A host's font is held in memory while a picture is drawn with it, so its size is limited.
const MAX_FONT_BYTES: usize = 20 << 20;

static BUILT_IN: LazyLock<Option<Arc<Typeface>>> =
    LazyLock::new(|| Some(Arc::new(Typeface::new(Font::new(dejavu::sans::bold(), 0)?))));

/// The host's fonts are searched for when a name first needs them.
static HOST_FONTS: LazyLock<fontdb::Database> = LazyLock::new(|| {
    let mut fonts = fontdb::Database::new();
    fonts.load_system_fonts();
    fonts
});

/// A name, and what to write instead if no font can draw it.
#[derive(Clone, Debug)]
pub struct Label {
    name: Name,
    username: Option<Name>,
    role: Text,
}

/// The fonts of one picture: the built-in font, and at most one of the host's fonts.
pub struct Fonts {
    built_in: &'static Arc<Typeface>,
    host: Option<Arc<Typeface>>,
}

impl Label {
    pub fn new(name: &Name, role: Text) -> Self {
        Self { name: name.clone(), username: None, role }
    }

    /// Makes a label of our own words.
    pub fn of(words: Text) -> Self {
        Self::new(&Name::stored(""), words)
    }

    /// An account's username is in Latin letters, and says more than a role.
    pub fn or(self, username: Option<&Name>) -> Self {
        Self { username: username.cloned(), ..self }
    }
}

impl Fonts {
    pub fn new() -> Result<Self> {
        Ok(Self {
            built_in: BUILT_IN.as_ref().context("the built-in font is unreadable")?,
            host: None,
        })
    }

    fn in_order(&self) -> impl Iterator<Item = &Arc<Typeface>> {
        std::iter::once(self.built_in).chain(&self.host)
    }

    /// Returns each character with its width at size 1. The width is `None` if no font has a glyph.
    pub fn advances(&self, text: &str) -> Vec<(char, Option<f64>)> {
        text.chars().map(|c| (c, self.in_order().find_map(|font| font.advance(c)))).collect()
    }

    /// Returns a line's glyphs from left to right, each from the first font that has its character.
    pub fn shape(&self, line: &str) -> Vec<(Arc<Typeface>, Glyph)> {
        if line.is_empty() {
            return Vec::new();
        }
        let font_for = |c: char| self.in_order().position(|font| font.advance(c).is_some());
        let (levels, runs) =
            ParagraphBidiInfo::new(line, Some(Level::ltr())).visual_runs(0..line.len());
        let mut glyphs = Vec::new();
        for run in runs {
            let runs_leftward = levels[run.start].is_rtl();
            let letters: Vec<(char, Option<usize>)> =
                line[run].chars().map(|c| (c, font_for(c))).collect();
            let mut stretches: Vec<_> = letters.chunk_by(|a, b| a.1 == b.1).collect();
            if runs_leftward {
                stretches.reverse();
            }
            for stretch in stretches {
                let (_, font_place) = stretch[0];
                let font = font_place.and_then(|place| self.in_order().nth(place));
                let Some(font) = font else { continue };
                let text: String = stretch.iter().map(|(character, _)| character).collect();
                for glyph in font.shape(&text, runs_leftward) {
                    glyphs.push((Arc::clone(font), glyph));
                }
            }
        }
        glyphs
    }

    /// Loads one of the host's fonts, if the text needs it and the picture has none yet.
    pub fn provide_for(&mut self, text: &str) {
        if self.host.is_none() {
            let is_lacking = |&c: &char| {
                c.is_alphanumeric()
                    && !c.is_ascii()
                    && self.in_order().all(|font| font.advance(c).is_none())
            };
            let lacking: Vec<char> = text.chars().filter(is_lacking).collect();
            self.host = host_font_for(&lacking);
        }
    }

    /// Returns the name with fancy letters made plain, and loads a host's font if the name needs
    /// one. If no font can draw the name, this returns the username or, failing that, the role.
    pub fn drawable(&mut self, label: &Label, language: Language) -> Text {
        let plain: String = label.name.shown_in(language).nfkc().collect();
        self.provide_for(&plain);
        let username = || self.whole(label.username.as_ref()?.as_str());
        match self.whole(&plain).or_else(username) {
            Some(name) => crate::words::typed(name),
            None => label.role.clone(),
        }
    }

    /// Removes the symbols that the fonts lack, such as emoji.
    pub fn without_boxes(&self, text: &str) -> String {
        let drawn = self.advances(text).into_iter().filter(|(_, advance)| advance.is_some());
        let kept: String = drawn.map(|(character, _)| character).collect();
        kept.trim().replace("  ", " ")
    }

    /// Returns `None` if the fonts lack any letter, because half a name would be worse than none.
    fn whole(&self, name: &str) -> Option<String> {
        let kept = self.without_boxes(name);
        let letters = |text: &str| text.chars().filter(|c| c.is_alphanumeric()).count();
        let shows = letters(&kept) > 0 || kept.contains(|c: char| c.is_ascii_graphic());
        (shows && letters(&kept) == letters(name)).then_some(kept)
    }
}

/// Returns the host's smallest font that has all of these letters.
fn host_font_for(letters: &[char]) -> Option<Arc<Typeface>> {
    if letters.is_empty() {
        return None;
    }
    let size_if_it_fits = |bytes: &[u8], index: u32| {
        let font = FontRef::from_index(bytes, index).ok()?;
        let (glyphs, metrics) =
            (font.charmap(), font.glyph_metrics(Size::unscaled(), LocationRef::default()));
        // Some fonts list letters for which they have only a blank glyph.
        let has_ink = |letter: char| {
            let bounds = glyphs.map(letter).and_then(|glyph| metrics.bounds(glyph));
            bounds.is_some_and(|bounds| bounds.x_max > bounds.x_min)
        };
        let fits = bytes.len() <= MAX_FONT_BYTES && letters.iter().copied().all(has_ink);
        fits.then_some(bytes.len())
    };
    let fitting = HOST_FONTS.faces().filter_map(|face| {
        let size = HOST_FONTS.with_face_data(face.id, size_if_it_fits)??;
        Some((size, face.id))
    });
    let (_, face) = fitting.min()?;
    let font =
        HOST_FONTS.with_face_data(face, |bytes, index| Font::new(bytes.to_vec(), index))??;
    Some(Arc::new(Typeface::new(font)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn glyphs(line: &str) -> Vec<u32> {
        Fonts::new().unwrap().shape(line).into_iter().map(|(_, glyph)| glyph.id).collect()
    }

    #[test]
    fn the_built_in_font_has_every_letter_and_mark_of_every_language() {
        let fonts = Fonts::new().unwrap();
        let locales = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("locales");
        let files = crate::testing::source::files(&locales, "ftl");
        assert!(files.len() > Language::all().count());
        for file in files {
            let text = std::fs::read_to_string(&file).unwrap();
            // Arrows and emoji begin at U+2190, and ‼️ and ℹ️ are emoji too.
            let is_writing = |c: &char| (' '..'\u{2190}').contains(c) && !"‼ℹ".contains(*c);
            let writing: String = text.chars().filter(is_writing).collect();
            for (character, advance) in fonts.advances(&writing) {
                assert!(advance.is_some(), "{character:?} in {}", file.display());
            }
        }
    }

    #[test]
    fn hebrew_runs_leftward_and_arabic_letters_join() {
        assert_eq!(glyphs("aאבb"), ["a", "ב", "א", "b"].map(glyphs).concat());
        assert_eq!(glyphs("بت").len(), 2);
        assert!(glyphs("بت").iter().all(|joined| !glyphs("ب ت").contains(joined)));
    }
}
