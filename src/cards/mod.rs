//! The kit that features draw their pictures with.

mod canvas;
pub mod color;
mod font;
pub mod icons;
mod outlines;
mod palette;
mod pen;
mod picture;
mod theme;
mod typeface;

pub use canvas::Canvas;
pub use color::Color;
pub use font::Label;
pub use outlines::{MARGIN, MIDDLE, Point, WIDTH};
pub use pen::{Align, Pen};
pub use picture::Picture;
pub use theme::Theme;
