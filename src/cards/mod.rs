//! The kit that features draw their pictures with.

mod canvas;
pub mod color;
mod font;
pub mod icons;
mod picture;
mod theme;

pub use canvas::{Align, Canvas, MARGIN, MIDDLE, Pen, Point, WIDTH};
pub use color::Color;
pub use font::Label;
pub use picture::Picture;
pub use theme::Theme;
