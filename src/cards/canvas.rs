//! Shapes and text, painted one over the other.

use anyhow::{Context, Result};
use tiny_skia::{
    FillRule, IntSize, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform,
};

use super::color::{Color, GOLD};
use super::font::{Fonts, Label};
use super::outlines::{self, Point, WIDTH};
use super::palette;
use super::pen::Pen;
use super::theme::Theme;
use super::typeface::{Stamp, StampKey};
use crate::words::{Language, Text};

pub struct Canvas {
    height: f64,
    pixels: Pixmap,
    /// These are all the colors that have been painted with.
    colors: Vec<Color>,
    language: Language,
    fonts: Fonts,
    theme: Theme,
    /// Tests read each line of text here, with its left and right edge.
    #[cfg(test)]
    pub(super) written: Vec<(String, [f64; 2])>,
}

impl Canvas {
    pub(super) fn new(height: f64, language: Language, theme: Theme) -> Result<Self> {
        let size =
            IntSize::from_wh(WIDTH as u32, height as u32).context("a picture has no size")?;
        let [red, green, blue] = theme.ground().channels();
        let ground = [red, green, blue, u8::MAX].repeat((size.width() * size.height()) as usize);
        let pixels = Pixmap::from_vec(ground, size).context("a picture is too large")?;
        let mut canvas = Self {
            height,
            pixels,
            colors: vec![theme.ground()],
            language,
            fonts: Fonts::new()?,
            theme: Theme::default(),
            #[cfg(test)]
            written: Vec::new(),
        };
        canvas.adorn(theme);
        Ok(Self { theme, ..canvas })
    }

    /// Draws the theme's ornaments and frame. Steps of irrational lengths spread the ornaments
    /// evenly, without forming rows.
    fn adorn(&mut self, theme: Theme) {
        if let Some(ornament) = theme.ornament() {
            for step in 1..(self.height / 9.0) as u32 {
                let strides = [0.754_877, 0.569_840, 0.414_213];
                let [x, y, size] = strides.map(|stride: f64| (f64::from(step) * stride).fract());
                let center = (x * WIDTH, y * self.height);
                self.star(center, 4.0 + 9.0 * size, ornament.shape, ornament.color);
            }
        }

        if theme.has_a_frame() {
            let left = 3.0;
            let right = WIDTH - 3.0;
            let bottom = self.height - 3.0;
            self.line(&[(left, 0.0), (left, bottom), (right, bottom), (right, 0.0)], 6.0, GOLD);
        }
    }

    /// Records a color for the palette and returns its channels. Every color must pass through
    /// here.
    fn dip(&mut self, color: Color) -> [u8; 3] {
        if !self.colors.contains(&color) {
            self.colors.push(color);
        }
        color.channels()
    }

    fn fill(&mut self, outline: Option<Path>, color: Color) {
        let [red, green, blue] = self.dip(self.theme.tint(color));
        let mut paint = Paint::default();
        paint.set_color_rgba8(red, green, blue, u8::MAX);
        if let Some(outline) = outline {
            self.pixels.fill_path(&outline, &paint, FillRule::Winding, Transform::identity(), None);
        }
    }

    pub fn rect(&mut self, corner: Point, size: Point, radius: f64, fill: Color) {
        self.fill(outlines::rounded(corner, size, radius), fill);
    }

    pub fn circle(&mut self, (x, y): Point, radius: f64, fill: Color) {
        self.fill(PathBuilder::from_circle(x as f32, y as f32, radius as f32), fill);
    }

    pub fn polygon(&mut self, points: &[Point], fill: Color) {
        self.fill(outlines::through(points), fill);
    }

    pub fn line(&mut self, points: &[Point], width: f64, color: Color) {
        let stroke = Stroke {
            width: width as f32,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        let outline = outlines::through(points).and_then(|path| path.stroke(&stroke, 1.0));
        self.fill(outline, color);
    }

    /// `outline` is SVG path data around the origin.
    pub fn icon(&mut self, outline: &'static str, (x, y): Point, scale: f64, fill: Color) {
        let place =
            Transform::from_scale(scale as f32, scale as f32).post_translate(x as f32, y as f32);
        let placed = outlines::of_svg(outline).and_then(|path| path.transform(place));
        self.fill(placed, fill);
    }

    /// Draws a star. With more points and a larger `dent`, the star becomes a rosette.
    pub fn star(&mut self, (x, y): Point, radius: f64, (points, dent): (u32, f64), fill: Color) {
        let corner = |index: u32| {
            let angle = f64::from(index) * std::f64::consts::PI / f64::from(points);
            let reach = if index.is_multiple_of(2) { radius } else { radius * dent };
            (x + reach * angle.sin(), y - reach * angle.cos())
        };
        let corners: Vec<Point> = (0..2 * points).map(corner).collect();
        self.polygon(&corners, fill);
    }

    /// `y` is the baseline.
    pub fn text(&mut self, (x, y): Point, pen: Pen, text: &Text) {
        let text = text.plain(self.language);
        self.fonts.provide_for(&text, pen.is_bold);
        let text = self.fonts.without_boxes(&text, pen.is_bold);
        let (text, size) = pen.fit(&text, &self.fonts);
        let glyphs = self.fonts.shape(&text, pen.is_bold);
        let ink = self.dip(pen.color);
        let width: f64 = glyphs.iter().map(|(_, glyph)| size * glyph.advance).sum();
        let mut x = pen.start(x, width);
        #[cfg(test)]
        self.written.push((text, [x, x + width]));
        for (typeface, glyph) in glyphs {
            let half_pixels = (2.0 * (x + size * glyph.offset.0)).round() as i32;
            let key =
                StampKey { glyph: glyph.id, size: size as u32, is_shifted: half_pixels % 2 != 0 };
            if let Some(stamp) = typeface.stamp(key) {
                let origin =
                    (half_pixels.div_euclid(2), (y + size * glyph.offset.1).round() as i32);
                press(&mut self.pixels, &stamp, origin, ink);
            }
            x += size * glyph.advance;
        }
    }

    pub fn label(&mut self, at: Point, pen: Pen, label: &Label) {
        let text = self.fonts.drawable(label, pen.is_bold, self.language);
        self.text(at, pen, &text);
    }

    pub(super) fn png(&self) -> Result<Vec<u8>> {
        // The ground is opaque, so the premultiplied pixels are the same as plain RGBA pixels.
        palette::png(self.pixels.data(), self.pixels.width(), &self.colors)
    }
}

/// Blends a glyph's stamp into the pixels, leaving out whatever lies outside the picture.
fn press(
    pixels: &mut Pixmap,
    Stamp { corner, coverage }: &Stamp,
    origin: (i32, i32),
    ink: [u8; 3],
) {
    let width = pixels.width() as i32;
    let height = pixels.height() as i32;
    let left = origin.0 + corner.0;
    let top = origin.1 + corner.1;
    let rows = coverage.data().chunks(coverage.width() as usize);
    let pixels = pixels.data_mut().as_chunks_mut::<4>().0;

    for (row, y) in rows.zip(top..) {
        if !(0..height).contains(&y) {
            continue;
        }
        for (&share, x) in row.iter().zip(left..) {
            if share == 0 || !(0..width).contains(&x) {
                continue;
            }
            let pixel = &mut pixels[(y * width + x) as usize];
            for (under, over) in pixel.iter_mut().zip(ink) {
                let from_the_ink = u32::from(over) * u32::from(share);
                let from_below = u32::from(*under) * u32::from(255 - share);
                *under = ((from_the_ink + from_below) / 255) as u8;
            }
        }
    }
}
