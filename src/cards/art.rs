//! The drawings in `art/svg`, and how one of them becomes a sprite.

use std::sync::{LazyLock, OnceLock};

use include_dir::{Dir, File, include_dir};
use rustc_hash::FxHashMap;
use tiny_skia::{
    BlendMode, FillRule, LineCap, LineJoin, Paint, Path, Pixmap, Rect, Stroke, Transform,
};

use super::area::Point;
use super::block::Block;
use super::color::{Color, INK};
use super::sprite::{Coding, Key, Keyed, Runs, Shade, Sprite};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/art/svg");

/// A filled shape with an outline of this width is part of its drawing's silhouette.
const OUTLINE: f32 = 5.0;
const RIM: f32 = 9.0;
/// A drawing is rendered in bands of this many rows, because a whole backdrop would take many megabytes.
const BAND: u32 = 64;

/// Each drawing is read when it is first needed.
static DRAWINGS: LazyLock<FxHashMap<String, Drawing>> = LazyLock::new(|| {
    let files = FILES.files().chain(FILES.dirs().flat_map(Dir::files));
    let entry = |(number, file): (usize, &'static File<'static>)| {
        let name = file.path().to_str()?.strip_suffix(".svg")?.replace('\\', "/");
        Some((name, Drawing { number, file, shapes: OnceLock::new() }))
    };
    files.enumerate().filter_map(entry).collect()
});

pub(super) struct Drawing {
    number: usize,
    file: &'static File<'static>,
    shapes: OnceLock<Vec<Shape>>,
}

struct Shape {
    group: String,
    path: Path,
    fill: Option<Color>,
    stroke: Option<(Color, f32)>,
}

/// Says where a drawing's origin goes, and how the drawing is turned and scaled.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub at: Point,
    /// The angle is in degrees, clockwise.
    pub turn: f64,
    pub scale: f64,
    /// Everyone is drawn facing right, so a mirrored figure faces left.
    pub is_mirrored: bool,
}

impl Place {
    pub const fn at(at: Point) -> Self {
        Self { at, turn: 0.0, scale: 1.0, is_mirrored: false }
    }

    pub const fn scaled(self, scale: f64) -> Self {
        Self { scale, ..self }
    }

    pub const fn turned(self, turn: f64) -> Self {
        Self { turn, ..self }
    }

    pub const fn mirrored_if(self, is_mirrored: bool) -> Self {
        Self { is_mirrored, ..self }
    }

    /// Returns the place of something that is attached to what is placed here.
    pub(super) fn then(self, inner: Self) -> Self {
        let (sine, cosine) = self.turn.to_radians().sin_cos();
        let (x, y) = (inner.at.0 * self.scale, inner.at.1 * self.scale);
        let across = x * cosine - y * sine;
        let across = if self.is_mirrored { -across } else { across };
        let at = (self.at.0 + across, self.at.1 + x * sine + y * cosine);
        Self { at, turn: self.turn + inner.turn, scale: self.scale * inner.scale, ..self }
    }
}

impl Drawing {
    /// `name` is a path under `art/svg`, without its suffix.
    pub fn named(name: &str) -> Option<&'static Self> {
        let drawing = DRAWINGS.get(name);
        debug_assert!(drawing.is_some(), "there is no drawing {name}");
        drawing
    }

    fn shapes(&self) -> &[Shape] {
        self.shapes.get_or_init(|| {
            let mut shapes = Vec::new();
            if let Ok(tree) = usvg::Tree::from_data(
                self.file.contents(),
                &usvg::Options::default(),
                &usvg::Resolvers::default(),
            ) {
                gather(tree.root(), "", &mut shapes);
            }
            shapes
        })
    }

    pub fn bounds(&self) -> Option<Rect> {
        union(self.shapes().iter().filter_map(|shape| shape.path.compute_tight_bounds()))
    }

    /// Returns the drawing or one of its groups, or only the heavy rim that goes behind it.
    pub fn sprite(
        &self,
        group: Option<&'static str>,
        turn: f64,
        scale: f64,
        is_rim: bool,
    ) -> Option<Keyed> {
        let (turn, scale) = (turn.round() as i32, (scale * 1000.0).round() as u32);
        Sprite::cached(Key::Drawing { number: self.number, group, turn, scale, is_rim }, || {
            let is_wanted = |shape: &&Shape| {
                let is_outlined = shape.fill.is_some() && shape.stroke == Some((INK, OUTLINE));
                group.is_none_or(|group| shape.group == group) && (is_outlined || !is_rim)
            };
            let shapes: Vec<&Shape> = self.shapes().iter().filter(is_wanted).collect();
            let blank =
                || Runs::default().finish(Block::new(0..0, 0..0), Coding::Samples(Vec::new()));
            Some(render(&shapes, turn as f32, scale as f32 / 1000.0, is_rim).unwrap_or_else(blank))
        })
    }
}

fn gather(group: &usvg::Group, name: &str, shapes: &mut Vec<Shape>) {
    let color = |paint: &usvg::Paint| match paint {
        usvg::Paint::Color(color) => Color::nearest_to([color.red, color.green, color.blue]),
        _ => INK,
    };
    for node in group.children() {
        match node {
            usvg::Node::Group(inner) => gather(inner, inner.id(), shapes),
            usvg::Node::Path(path) => shapes.push(Shape {
                group: name.to_owned(),
                path: path.data().clone(),
                fill: path.fill().map(|fill| color(fill.paint())),
                stroke: path.stroke().map(|stroke| (color(stroke.paint()), stroke.width().get())),
            }),
            _ => {}
        }
    }
}

fn union(areas: impl Iterator<Item = Rect>) -> Option<Rect> {
    areas.reduce(|all, next| all.join(&next).unwrap_or(all))
}

/// Paints at twice the size without smoothing, so that each pixel's four samples have exact colors.
fn render(shapes: &[&Shape], turn: f32, scale: f32, is_rim: bool) -> Option<Sprite> {
    let placing = Transform::from_rotate(turn).post_scale(scale, scale);
    let areas: Vec<(Path, Color)> = shapes
        .iter()
        .flat_map(|shape| shape.areas(is_rim, 2.0 * scale))
        .filter_map(|(path, color)| Some((path.transform(placing)?, color)))
        .collect();
    let bounds = union(areas.iter().map(|(path, _)| path.bounds()))?.round_out()?;
    let mut samples = Pixmap::new(2 * bounds.width(), 2 * BAND.min(bounds.height()))?;
    let mut colors: Vec<Color> = areas.iter().map(|(_, color)| *color).collect();
    colors.sort();
    colors.dedup();
    let mut runs = Runs::default();
    for top in (bounds.top()..bounds.bottom()).step_by(BAND as usize) {
        let (left, top) = (bounds.left() as f32, top as f32);
        let to_the_band = Transform::from_translate(-left, -top).post_scale(2.0, 2.0);
        samples.data_mut().fill(0);
        for (path, color) in &areas {
            if path.bounds().bottom() > top && path.bounds().top() < top + BAND as f32 {
                samples.fill_path(
                    path,
                    &coded(*color, &colors),
                    FillRule::Winding,
                    to_the_band,
                    None,
                );
            }
        }
        add_rows(&samples, &mut runs);
    }
    let bounds = Block::new(bounds.left()..bounds.right(), bounds.top()..bounds.bottom());
    Some(runs.finish(bounds, Coding::Samples(colors)))
}

impl Shape {
    /// Returns what the stroke covers, and then what the fill does.
    fn areas(&self, is_rim: bool, resolution: f32) -> impl Iterator<Item = (Path, Color)> {
        let stroke = self.stroke.and_then(|(color, width)| {
            let stroke = Stroke {
                width: if is_rim { RIM } else { width },
                line_cap: LineCap::Round,
                line_join: LineJoin::Round,
                ..Stroke::default()
            };
            Some((self.path.stroke(&stroke, resolution)?, color))
        });
        let fill = self.fill.map(|color| (self.path.clone(), if is_rim { INK } else { color }));
        stroke.into_iter().chain(fill)
    }
}

/// Returns the paint that writes a color's place among the sorted colors into a sample's first channel.
fn coded(color: Color, colors: &[Color]) -> Paint<'static> {
    let mut paint = Paint { anti_alias: false, blend_mode: BlendMode::Source, ..Paint::default() };
    let place = colors.partition_point(|&other| other <= color);
    paint.set_color_rgba8(place as u8, 0, 0, u8::MAX);
    paint
}

fn add_rows(samples: &Pixmap, runs: &mut Runs) {
    let width = samples.width() as usize / 2;
    let mut row: Vec<Shade> = vec![[0; 4]; width];
    // Two samples side by side take eight bytes.
    for two_rows in samples.data().as_chunks::<8>().0.chunks(2 * width) {
        let (upper, lower) = two_rows.split_at(width);
        for (shade, (upper, lower)) in row.iter_mut().zip(upper.iter().zip(lower)) {
            *shade = [upper[0], upper[4], lower[0], lower[4]];
        }
        runs.add_row(&row);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_drawing_can_be_read_and_has_something_to_show() {
        assert!(DRAWINGS.len() > 300);
        for (name, drawing) in DRAWINGS.iter() {
            assert!(!drawing.sprite(None, 0.0, 0.1, false).unwrap().1.shades.is_empty(), "{name}");
        }
    }
}
