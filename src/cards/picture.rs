use std::fmt;
use std::sync::Arc;

use anyhow::Result;

use super::canvas::Canvas;
use super::theme::Theme;
use crate::words::{Language, Text};

/// A picture that has yet to be drawn.
#[derive(Clone)]
pub struct Picture {
    pub alt: Text,
    /// The theme is `None` until someone has said whose picture this is.
    pub theme: Option<Theme>,
    height: f64,
    lay_out: Arc<dyn Fn(&mut Canvas) + Send + Sync>,
}

impl Picture {
    pub fn new(
        alt: Text,
        height: f64,
        lay_out: impl Fn(&mut Canvas) + Send + Sync + 'static,
    ) -> Self {
        Self { alt, theme: None, height, lay_out: Arc::new(lay_out) }
    }

    /// Sets the theme, unless the picture already has one.
    pub fn or_in(self, theme: Theme) -> Self {
        Self { theme: self.theme.or(Some(theme)), ..self }
    }

    /// This takes milliseconds, so keep it off the main thread.
    pub fn png(&self, language: Language) -> Result<Vec<u8>> {
        self.canvas(language)?.png()
    }

    fn canvas(&self, language: Language) -> Result<Canvas> {
        let mut canvas = Canvas::new(self.height, language, self.theme.unwrap_or_default())?;
        (self.lay_out)(&mut canvas);
        Ok(canvas)
    }

    /// Returns the picture's texts, after checking that none of them sticks out.
    #[cfg(test)]
    pub fn texts(&self, language: Language) -> Vec<String> {
        let inside = |(words, [left, right]): (String, [f64; 2])| {
            assert!(left >= 0.0 && right <= super::WIDTH, "{words} sticks out");
            words
        };
        self.canvas(language).unwrap().written.into_iter().map(inside).collect()
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Picture({})", self.alt)
    }
}
