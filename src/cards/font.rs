//! The built-in font, the host's fonts for the letters that it lacks, and what they can draw.

use std::sync::{Arc, LazyLock};

use resvg::usvg::{Font, FontData, FontKey, FontResolver};
use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider};
use unicode_normalization::UnicodeNormalization;

use crate::words::{Name, Text};

/// A font of the host's is in memory while a picture is drawn with it.
const MAX_FONT_BYTES: usize = 20 << 20;
const BUILT_IN_FACES: usize = 2;

/// Looked for when a name first needs one.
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

/// The fonts of one picture: the built-in one, and at most one of the host's.
#[derive(Default)]
pub struct Fonts {
    host: Option<FontData>,
}

impl Label {
    pub fn new(name: &Name, role: Text) -> Self {
        Self { name: name.clone(), username: None, role }
    }

    /// An account's username is in Latin letters, and says more than a role.
    pub fn or(self, username: Option<&Name>) -> Self {
        Self { username: username.cloned(), ..self }
    }
}

fn built_in(is_bold: bool) -> &'static [u8] {
    if is_bold { dejavu::sans::bold() } else { dejavu::sans::regular() }
}

/// The advance of a character at size 1, or `None` where the font has no glyph.
fn advance(font: &FontRef<'_>, character: char) -> Option<f64> {
    let metrics = font.glyph_metrics(Size::new(1000.0), LocationRef::default());
    Some(f64::from(metrics.advance_width(font.charmap().map(character)?)?) / 1000.0)
}

impl Fonts {
    pub fn advances(&self, text: &str, is_bold: bool) -> Vec<(char, Option<f64>)> {
        let host = self.host.as_ref().map(|font| FontRef::from_index(font.as_bytes(), font.index));
        let fonts: Vec<FontRef<'_>> =
            [FontRef::new(built_in(is_bold))].into_iter().chain(host).flatten().collect();
        text.chars().map(|c| (c, fonts.iter().find_map(|font| advance(font, c)))).collect()
    }

    /// The name with fancy letters made plain, in a font of the host's if it needs one; or else the
    /// username; or else the role.
    pub fn drawable(&mut self, label: &Label, is_bold: bool) -> Text {
        let plain: String = label.name.as_str().nfkc().collect();
        if self.whole(&plain, is_bold).is_none() && self.host.is_none() {
            let lacking = self
                .advances(&plain, is_bold)
                .into_iter()
                .filter(|(c, advance)| advance.is_none() && c.is_alphanumeric());
            self.host = host_font_for(&lacking.map(|(letter, _)| letter).collect::<Vec<char>>());
        }
        let username = || self.whole(label.username.as_ref()?.as_str(), is_bold);
        self.whole(&plain, is_bold)
            .or_else(username)
            .map_or_else(|| label.role.clone(), crate::words::typed)
    }

    /// Without symbols that the fonts lack, such as emoji. Half a name would be worse than none, so
    /// no letter may be lacking.
    fn whole(&self, name: &str, is_bold: bool) -> Option<String> {
        let mut kept = String::new();
        for (character, advance) in self.advances(name, is_bold) {
            match advance {
                Some(_) => kept.push(character),
                None if character.is_alphanumeric() => return None,
                None => {}
            }
        }
        kept.contains(|c: char| c.is_alphanumeric() || c.is_ascii_graphic())
            .then(|| kept.trim().to_owned())
    }
}

/// The smallest that has all of these letters.
fn host_font_for(letters: &[char]) -> Option<FontData> {
    letters.first()?;
    let size_if_it_fits = |bytes: &[u8], index: u32| {
        let glyphs = FontRef::from_index(bytes, index).ok()?.charmap();
        let fits = bytes.len() <= MAX_FONT_BYTES
            && letters.iter().all(|&letter| glyphs.map(letter).is_some());
        fits.then_some(bytes.len())
    };
    let fitting = HOST_FONTS
        .faces()
        .filter_map(|face| Some((HOST_FONTS.with_face_data(face.id, size_if_it_fits)??, face.id)));
    let (_, face) = fitting.min()?;
    HOST_FONTS
        .with_face_data(face, |bytes, index| FontData { data: Arc::new(bytes.to_vec()), index })
}

impl FontResolver for Fonts {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        Some(FontKey((font.weight() > 400).into()))
    }

    fn select_fallback(&self, _: char, _: &Font, used: &[FontKey]) -> Option<FontKey> {
        Some(FontKey(BUILT_IN_FACES as u64))
            .filter(|host| self.host.is_some() && !used.contains(host))
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        if key.0 < BUILT_IN_FACES as u64 {
            Some(FontData::new(built_in(key.0 == 1), 0))
        } else {
            self.host.clone()
        }
    }
}
