use super::area::WIDTH;
use super::color::Color;
use super::font::Fonts;

/// Text that is too wide shrinks to this share of its size, and is then cut off.
const MIN_SHRINK: f64 = 0.5;
const MIN_SIZE: f64 = 11.0;

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Center,
    Right,
}

/// How a line of text is written.
#[derive(Clone, Copy)]
pub struct Pen {
    pub(super) size: f64,
    pub(super) color: Color,
    pub(super) is_outlined: bool,
    align: Align,
    pub(super) max_width: f64,
}

impl Pen {
    pub fn new(size: f64, color: Color) -> Self {
        Self { size, color, is_outlined: false, align: Align::Left, max_width: WIDTH - 48.0 }
    }

    /// An outline lets words stand straight on a scene, without a plate.
    pub fn outlined(self) -> Self {
        Self { is_outlined: true, ..self }
    }

    pub fn centered(self) -> Self {
        self.align(Align::Center)
    }

    pub fn align(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub fn within(self, max_width: f64) -> Self {
        Self { max_width, ..self }
    }

    /// Returns where a line of this width begins, if the pen is put down at `x`.
    pub(super) fn start(self, x: f64, width: f64) -> f64 {
        match self.align {
            Align::Left => x,
            Align::Center => x - width / 2.0,
            Align::Right => x - width,
        }
    }

    /// Returns the text, cut off if it must be, and the whole-number size at which it fits.
    pub(super) fn fit(self, text: &str, fonts: &Fonts) -> (String, f64) {
        let advances = fonts.advances(text);
        let width: f64 = advances.iter().filter_map(|(_, advance)| *advance).sum();
        let smallest = (self.size * MIN_SHRINK).max(MIN_SIZE).min(self.size);
        let size = (self.max_width / width).clamp(smallest, self.size).floor();
        if width * size <= self.max_width + 0.5 {
            return (text.to_owned(), size);
        }
        let mut room = self.max_width / size - 1.0;
        let mut shortened = String::new();
        for (character, advance) in advances {
            room -= advance.unwrap_or(0.0);
            if room < 0.0 {
                break;
            }
            shortened.push(character);
        }
        shortened.push('…');
        (shortened, size)
    }
}
