use super::color::Color;
use super::font::Fonts;
use super::outlines::{MARGIN, WIDTH};

/// Text that is too wide shrinks this far, and is then cut.
const MIN_SHRINK: f64 = 0.65;
const MIN_SIZE: f64 = 16.0;

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Center,
    Right,
}

/// How a line of text is written.
#[derive(Clone, Copy)]
pub struct Pen {
    size: f64,
    pub(super) color: Color,
    pub(super) is_bold: bool,
    align: Align,
    max_width: f64,
}

impl Pen {
    pub fn new(size: f64, color: Color) -> Self {
        Self { size, color, is_bold: false, align: Align::Left, max_width: WIDTH - 2.0 * MARGIN }
    }

    pub fn bold(self) -> Self {
        Self { is_bold: true, ..self }
    }

    pub fn align(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub fn within(self, max_width: f64) -> Self {
        Self { max_width, ..self }
    }

    /// Where a line of that width begins, if the pen is put down at `x`.
    pub(super) fn start(self, x: f64, width: f64) -> f64 {
        match self.align {
            Align::Left => x,
            Align::Center => x - width / 2.0,
            Align::Right => x - width,
        }
    }

    /// The text and the whole size at which it fits.
    pub(super) fn fit(self, text: &str, fonts: &Fonts) -> (String, f64) {
        let advances = fonts.advances(text, self.is_bold);
        let width: f64 = advances.iter().filter_map(|(_, advance)| *advance).sum();
        let smallest = (self.size * MIN_SHRINK).max(MIN_SIZE).min(self.size);
        let size = (self.max_width / width).clamp(smallest, self.size).floor();
        if width * size <= self.max_width + 0.5 {
            return (text.to_owned(), size);
        }
        let mut room = self.max_width / size - 1.0;
        let kept = advances.into_iter().take_while(|(_, advance)| {
            room -= advance.unwrap_or(0.0);
            room >= 0.0
        });
        (kept.map(|(character, _)| character).chain(['…']).collect(), size)
    }
}
