//! The measurements of a picture, and the outlines of shapes. An empty outline is `None`.

use svgtypes::{SimplePathSegment, SimplifyingPathParser};
use tiny_skia::{Path, PathBuilder, Rect};

pub const WIDTH: f64 = 720.0;
pub const MIDDLE: f64 = WIDTH / 2.0;
pub const MARGIN: f64 = 28.0;

pub type Point = (f64, f64);

/// A curve's handles reach this share of the way towards the corner that the curve rounds.
const HANDLE: f32 = 0.552;

pub fn rounded((x, y): Point, (width, height): Point, radius: f64) -> Option<Path> {
    let rect = Rect::from_xywh(x as f32, y as f32, width as f32, height as f32)?;
    let left = rect.left();
    let top = rect.top();
    let right = rect.right();
    let bottom = rect.bottom();
    let r = radius.min(width / 2.0).min(height / 2.0) as f32;
    let h = r * (1.0 - HANDLE);
    let mut path = PathBuilder::new();
    path.move_to(left, top + r);
    path.cubic_to(left, top + h, left + h, top, left + r, top);
    path.line_to(right - r, top);
    path.cubic_to(right - h, top, right, top + h, right, top + r);
    path.line_to(right, bottom - r);
    path.cubic_to(right, bottom - h, right - h, bottom, right - r, bottom);
    path.line_to(left + r, bottom);
    path.cubic_to(left + h, bottom, left, bottom - h, left, bottom - r);
    path.finish()
}

pub fn through(points: &[Point]) -> Option<Path> {
    let &(x, y) = points.first()?;
    let mut path = PathBuilder::new();
    path.move_to(x as f32, y as f32);
    for &(x, y) in &points[1..] {
        path.line_to(x as f32, y as f32);
    }
    path.finish()
}

pub fn of_svg(data: &str) -> Option<Path> {
    let mut path = PathBuilder::new();
    for segment in SimplifyingPathParser::from(data) {
        match segment.ok()? {
            SimplePathSegment::MoveTo { x, y } => path.move_to(x as f32, y as f32),
            SimplePathSegment::LineTo { x, y } => path.line_to(x as f32, y as f32),
            SimplePathSegment::Quadratic { x1, y1, x, y } => {
                path.quad_to(x1 as f32, y1 as f32, x as f32, y as f32)
            }
            SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => {
                path.cubic_to(x1 as f32, y1 as f32, x2 as f32, y2 as f32, x as f32, y as f32)
            }
            SimplePathSegment::ClosePath => path.close(),
        }
    }
    path.finish()
}
