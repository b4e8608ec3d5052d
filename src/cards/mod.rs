//! The kit that features draw their pictures with.
//!
//! A feature describes a scene from drawings, people and pieces such as plates and bars. A canvas
//! writes that down as marks, and a raster paints them with one byte for each pixel. Each drawing is
//! rendered once and then only copied.

mod animation;
mod area;
mod art;
mod block;
mod canvas;
pub mod color;
mod font;
mod lettering;
mod look;
mod mark;
mod palette;
mod pen;
mod person;
pub mod photos;
mod picture;
mod pieces;
mod raster;
mod sprite;
mod still;
mod theme;
mod typeface;

pub use area::{Area, MIDDLE, Point, WIDTH};
pub use art::Place;
pub use canvas::Canvas;
pub use color::{Color, Ramp};
pub use font::Label;
pub use look::Look;
pub use pen::{Align, Pen};
pub use person::Pose;
pub use picture::{Picture, Quality};
pub use pieces::{Creature, FLOOR, Gauge, STANDS};
pub use theme::Theme;
