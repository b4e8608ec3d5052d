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
    /// `None` until someone has said whose picture it is.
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

    /// In that theme, unless it has one.
    pub fn or_in(self, theme: Theme) -> Self {
        Self { theme: self.theme.or(Some(theme)), ..self }
    }

    /// This takes milliseconds, so keep it off the main thread.
    pub fn png(&self, language: Language) -> Result<Vec<u8>> {
        self.canvas(language).png()
    }

    fn canvas(&self, language: Language) -> Canvas {
        let mut canvas = Canvas::new(self.height, language, self.theme.unwrap_or_default());
        (self.lay_out)(&mut canvas);
        canvas
    }

    /// Each of its texts, after checking that it lies inside and has a glyph for everything.
    #[cfg(test)]
    pub fn texts(&self, language: Language) -> Vec<String> {
        use resvg::usvg::Node;
        let tree = self.canvas(language).tree().unwrap();
        let read = |node: &Node| {
            let Node::Text(text) = node else { return None };
            let words: String = text.chunks().iter().map(|chunk| chunk.text()).collect();
            let bounds = text.abs_bounding_box();
            assert!(
                bounds.left() >= 0.0 && bounds.right() <= tree.size().width(),
                "{words} sticks out"
            );
            let mut glyphs = text.layouted().iter().flat_map(|span| &span.positioned_glyphs);
            assert!(glyphs.all(|glyph| glyph.id.0 != 0), "{words} has boxes");
            Some(words)
        };
        tree.root().children().iter().filter_map(read).collect()
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Picture({})", self.alt)
    }
}
