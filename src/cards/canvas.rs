//! Shapes and text, gathered as SVG. All escaping for pictures happens here.

use std::fmt::Write;

use anyhow::{Context, Result};
use resvg::tiny_skia::{self, Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

use super::color::{Color, GOLD};
use super::font::{Fonts, Label};
use super::theme::Theme;
use crate::words::{Language, Text};

pub const WIDTH: f64 = 720.0;
pub const MIDDLE: f64 = WIDTH / 2.0;
pub const MARGIN: f64 = 28.0;
/// Text that is too wide shrinks this far, and is then cut.
const MIN_SHRINK: f64 = 0.65;
const MIN_SIZE: f64 = 16.0;

pub type Point = (f64, f64);

pub struct Canvas {
    height: f64,
    shapes: String,
    language: Language,
    fonts: Fonts,
    theme: Theme,
}

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Center,
    Right,
}

#[derive(Clone, Copy)]
pub struct Pen {
    size: f64,
    color: Color,
    is_bold: bool,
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

    /// The text and the size at which it fits.
    fn fit(self, text: &str, fonts: &Fonts) -> (String, f64) {
        let advances = fonts.advances(text, self.is_bold);
        let width: f64 = advances.iter().filter_map(|(_, advance)| *advance).sum();
        let size = (self.max_width / width)
            .clamp((self.size * MIN_SHRINK).max(MIN_SIZE).min(self.size), self.size);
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

impl Canvas {
    pub(super) fn new(height: f64, language: Language, theme: Theme) -> Self {
        let mut canvas = Self {
            height,
            shapes: String::new(),
            language,
            fonts: Fonts::default(),
            theme: Theme::default(),
        };
        canvas.adorn(theme);
        Self { theme, ..canvas }
    }

    /// Steps of two irrational lengths strew the ornaments evenly, without rows.
    fn adorn(&mut self, theme: Theme) {
        for (ornament, step) in theme.ornament().iter().cycle().zip(1..(self.height / 9.0) as u32) {
            let [x, y, size] =
                [0.754_877, 0.569_840, 0.414_213].map(|stride| (f64::from(step) * stride).fract());
            self.star(
                (x * WIDTH, y * self.height),
                4.0 + 9.0 * size,
                ornament.shape,
                ornament.color,
            );
        }
        if theme.has_a_frame() {
            self.line(
                &[
                    (3.0, 0.0),
                    (3.0, self.height - 3.0),
                    (WIDTH - 3.0, self.height - 3.0),
                    (WIDTH - 3.0, 0.0),
                ],
                6.0,
                GOLD,
            );
        }
    }

    fn add(&mut self, shape: std::fmt::Arguments<'_>) {
        self.shapes.write_fmt(shape).ok();
    }

    pub fn rect(&mut self, (x, y): Point, (width, height): Point, radius: f64, fill: Color) {
        let fill = self.theme.tint(fill);
        self.add(format_args!(r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" rx="{radius}" fill="{fill}"/>"#));
    }

    pub fn circle(&mut self, (x, y): Point, radius: f64, fill: Color) {
        let fill = self.theme.tint(fill);
        self.add(format_args!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius}" fill="{fill}"/>"#));
    }

    pub fn polygon(&mut self, points: &[Point], fill: Color) {
        let fill = self.theme.tint(fill);
        self.add(format_args!(r#"<polygon points="{}" fill="{fill}"/>"#, list(points)));
    }

    pub fn line(&mut self, points: &[Point], width: f64, color: Color) {
        let color = self.theme.tint(color);
        self.add(format_args!(
            r#"<polyline points="{}" fill="none" stroke="{color}" stroke-width="{width}" stroke-linejoin="round" stroke-linecap="round"/>"#,
            list(points)
        ));
    }

    /// `outline` is SVG path data around the origin.
    pub fn icon(&mut self, outline: &'static str, (x, y): Point, scale: f64, fill: Color) {
        let fill = self.theme.tint(fill);
        self.add(format_args!(r#"<path d="{outline}" transform="translate({x:.1} {y:.1}) scale({scale})" fill="{fill}"/>"#));
    }

    /// A star, or with more points and a larger `dent`, a rosette.
    pub fn star(&mut self, (x, y): Point, radius: f64, (points, dent): (u32, f64), fill: Color) {
        let corner = |index: u32| {
            let angle = f64::from(index) * std::f64::consts::PI / f64::from(points);
            let reach = if index.is_multiple_of(2) { radius } else { radius * dent };
            (x + reach * angle.sin(), y - reach * angle.cos())
        };
        self.polygon(&(0..2 * points).map(corner).collect::<Vec<Point>>(), fill);
    }

    /// `y` is the baseline.
    pub fn text(&mut self, (x, y): Point, pen: Pen, text: &Text) {
        let (text, size) = pen.fit(&text.plain(self.language), &self.fonts);
        let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        let anchor = match pen.align {
            Align::Left => "start",
            Align::Center => "middle",
            Align::Right => "end",
        };
        let (weight, fill) = (if pen.is_bold { 700 } else { 400 }, pen.color);
        self.add(format_args!(
            r#"<text x="{x:.1}" y="{y:.1}" font-size="{size:.1}" font-weight="{weight}" text-anchor="{anchor}" fill="{fill}">{text}</text>"#
        ));
    }

    pub fn label(&mut self, at: Point, pen: Pen, label: &Label) {
        let text = self.fonts.drawable(label, pen.is_bold);
        self.text(at, pen, &text);
    }

    pub(super) fn tree(&self) -> Result<Tree> {
        let Self { height, shapes, fonts, .. } = self;
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}">{shapes}</svg>"#
        );
        Ok(Tree::from_str(
            &svg,
            &Options::default(),
            &Resolvers { font: fonts, ..Resolvers::default() },
        )?)
    }

    fn pixels(&self) -> Result<Pixmap> {
        let mut pixels =
            Pixmap::new(WIDTH as u32, self.height as u32).context("a picture has no size")?;
        let [red, green, blue] = self.theme.ground().channels();
        pixels.fill(tiny_skia::Color::from_rgba8(red, green, blue, u8::MAX));
        resvg::render(&self.tree()?, Transform::identity(), &mut pixels.as_mut());
        Ok(pixels)
    }

    pub(super) fn png(&self) -> Result<Vec<u8>> {
        let (pixels, mut png) = (self.pixels()?, Vec::new());
        let mut encoder = png::Encoder::new(&mut png, pixels.width(), pixels.height());
        // The ground is opaque, so premultiplied pixels are plain ones.
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::Fast);
        encoder.set_filter(png::Filter::Up);
        encoder.write_header()?.write_image_data(pixels.data())?;
        Ok(png)
    }
}

fn list(points: &[Point]) -> String {
    points.iter().map(|(x, y)| format!("{x:.1},{y:.1}")).collect::<Vec<String>>().join(" ")
}
