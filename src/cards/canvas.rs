//! A picture's pixels, and the shapes and sprites that are painted onto them.

use std::ops::Range;

use anyhow::Result;
use tiny_skia::{FillRule, LineCap, LineJoin, Mask, Path, PathBuilder, Stroke, Transform};

use super::area::{Area, Point, WIDTH};
use super::art::{Drawing, Place};
use super::color::{Color, INK, PLATE};
use super::font::Label;
use super::lettering::{Lettering, Line};
use super::look::Dyes;
use super::palette::Palette;
use super::pen::Pen;
use super::sprite::{EMPTY, Shades, Sprite};
use super::theme::Theme;
use crate::words::{Language, Text};

pub struct Canvas {
    pub(super) width: usize,
    /// Each pixel is an index into the palette.
    pub(super) pixels: Vec<u8>,
    pub(super) palette: Palette,
    /// This many pixels make one unit of the layout.
    pub(super) zoom: f64,
    /// Nothing is painted outside these columns and rows.
    clip: (Range<i32>, Range<i32>),
    pub(super) lettering: Lettering,
    pub theme: Theme,
}

/// A color that is ready to be painted, and how much of a pixel it covers, out of 255.
#[derive(Clone, Copy)]
struct Dab {
    index: u8,
    channels: [u8; 3],
    share: u8,
}

impl Canvas {
    pub(super) fn new(height: f64, zoom: f64, language: Language, theme: Theme) -> Result<Self> {
        let (width, height) = ((WIDTH * zoom).round() as usize, (height * zoom).round() as usize);
        let palette = Palette::new();
        let pixels = vec![palette.index_of(PLATE); width * height];
        let clip = (0..width as i32, 0..height as i32);
        Ok(Self { width, pixels, palette, zoom, clip, lettering: Lettering::new(language)?, theme })
    }

    pub fn area(&self) -> Area {
        Area::new(0.0, 0.0, WIDTH, (self.pixels.len() / self.width) as f64 / self.zoom)
    }

    fn pixel(&self, units: f64) -> i32 {
        (units * self.zoom).round() as i32
    }

    fn dab(&self, color: Color, share: u8) -> Dab {
        Dab { index: self.palette.index_of(color), channels: color.channels(), share }
    }

    /// Everything is painted through here.
    #[inline]
    fn span(&mut self, row: i32, columns: Range<i32>, dab: Dab) {
        let (start, end) = (columns.start.max(self.clip.0.start), columns.end.min(self.clip.0.end));
        if start >= end || row < self.clip.1.start || row >= self.clip.1.end {
            return;
        }
        let first = row as usize * self.width;
        let pixels = &mut self.pixels[first + start as usize..first + end as usize];
        match (dab.share, pixels) {
            (0, _) => {}
            (u8::MAX, [only]) => *only = dab.index,
            (u8::MAX, pixels) => pixels.fill(dab.index),
            (share, pixels) => {
                for pixel in pixels {
                    *pixel = self.palette.blend(*pixel, dab.channels, share);
                }
            }
        }
    }

    /// Paints only inside the area.
    pub fn clipped(&mut self, area: Area, paint: impl FnOnce(&mut Self)) {
        let outer = self.clip.clone();
        let within = |outer: &Range<i32>, from: f64, to: f64| {
            self.pixel(from).max(outer.start)..self.pixel(to).min(outer.end)
        };
        self.clip =
            (within(&outer.0, area.left, area.right()), within(&outer.1, area.top, area.bottom()));
        paint(self);
        self.clip = outer;
    }

    pub fn rounded(&mut self, area: Area, radius: f64, color: Color) {
        self.outline(area, radius, f64::from(u16::MAX), color);
    }

    /// Paints a band of this thickness along the inside of a rounded rectangle's edge.
    pub fn outline(&mut self, area: Area, radius: f64, thickness: f64, color: Color) {
        let (left, right) = (self.pixel(area.left), self.pixel(area.right()));
        let (top, bottom) = (self.pixel(area.top), self.pixel(area.bottom()));
        let radius = self.pixel(radius).min((right - left) / 2).min((bottom - top) / 2);
        let band = self.pixel(thickness);
        let solid = self.dab(color, u8::MAX);
        for row in top..bottom {
            let down = (row - top).min(bottom - 1 - row);
            let corner = if down < radius { radius } else { 0 };
            for across in 0..corner {
                let offsets = [across, down].map(|offset| f64::from(radius - offset) - 0.5);
                let depth = f64::from(radius) - offsets[0].hypot(offsets[1]) + 0.5;
                let share = depth.clamp(0.0, 1.0) - (depth - f64::from(band)).clamp(0.0, 1.0);
                for column in [left + across, right - 1 - across] {
                    self.span(
                        row,
                        column..column + 1,
                        Dab { share: (share * 255.0) as u8, ..solid },
                    );
                }
            }
            if down < band {
                self.span(row, left + corner..right - corner, solid);
            } else if corner == 0 {
                self.span(row, left..left + band, solid);
                self.span(row, right - band..right, solid);
            }
        }
    }

    /// Darkens the ground under a figure whose feet are at that point.
    pub fn shadow(&mut self, (x, y): Point, width: f64) {
        let half_height = self.pixel(width / 11.0).max(1);
        for down in -half_height..half_height {
            let share = (f64::from(down) + 0.5) / f64::from(half_height);
            let half = width / 2.0 * (1.0 - share * share).sqrt();
            self.span(
                self.pixel(y) + down,
                self.pixel(x - half)..self.pixel(x + half),
                self.dab(INK, 80),
            );
        }
    }

    pub fn polygon(&mut self, points: &[Point], color: Color) {
        self.path(self.through(points), color);
    }

    pub fn line(&mut self, points: &[Point], width: f64, color: Color) {
        let width = (width * self.zoom) as f32;
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        self.path(self.through(points).and_then(|path| path.stroke(&stroke, 1.0)), color);
    }

    fn through(&self, points: &[Point]) -> Option<Path> {
        let mut path = PathBuilder::new();
        for (place, &(x, y)) in points.iter().enumerate() {
            let (x, y) = ((x * self.zoom) as f32, (y * self.zoom) as f32);
            if place == 0 { path.move_to(x, y) } else { path.line_to(x, y) }
        }
        path.finish()
    }

    fn path(&mut self, path: Option<Path>, color: Color) {
        if let Some(path) = path
            && let Some(bounds) = path.bounds().round_out()
            && let Some(mut mask) = Mask::new(bounds.width(), bounds.height())
        {
            let to_the_corner = Transform::from_translate(-bounds.x() as f32, -bounds.y() as f32);
            mask.fill_path(&path, FillRule::Winding, true, to_the_corner);
            self.press(&mask, (bounds.x(), bounds.y()), color);
        }
    }

    /// Paints through a mask. Coverage is rounded to a few steps, which keeps the file small.
    fn press(&mut self, mask: &Mask, (left, top): (i32, i32), color: Color) {
        let solid = self.dab(color, u8::MAX);
        for (shares, row) in mask.data().chunks(mask.width() as usize).zip(top..) {
            let mut column = left;
            for equal in shares.chunk_by(|one, other| one >> 6 == other >> 6) {
                let end = column + equal.len() as i32;
                self.span(row, column..end, Dab { share: (equal[0] >> 6) * 85, ..solid });
                column = end;
            }
        }
    }

    /// `y` is the baseline.
    pub fn text(&mut self, (x, y): Point, pen: Pen, text: &Text) {
        let line = self.lettering.line(text, pen, self.zoom);
        self.write(&line, (x, y), pen);
    }

    pub fn label(&mut self, at: Point, pen: Pen, label: &Label) {
        let text = self.lettering.drawable(label);
        self.text(at, pen, &text);
    }

    fn write(&mut self, line: &Line, (x, y): Point, pen: Pen) {
        let start = pen.start(x, line.width);
        #[cfg(test)]
        self.lettering.note(line, start, pen);
        let (left, baseline) = (self.pixel(start), self.pixel(y));
        for (stamps, color) in [(&line.outlines, INK), (&line.letters, pen.color)] {
            for ((across, down), stamp) in stamps {
                let corner = (left + across + stamp.corner.0, baseline + down + stamp.corner.1);
                self.press(&stamp.coverage, corner, color);
            }
        }
    }

    /// Draws a backdrop or anything else that has no rim. `name` is a path under `art/svg`.
    pub fn scenery(&mut self, name: &str, place: Place) {
        self.layer(name, None, place, &Dyes::Usual, false);
    }

    /// Draws a creature, a villain or a prop, with the rim that lifts it off the backdrop.
    pub fn art(&mut self, name: &str, place: Place) {
        self.dyed_art(name, place, &Dyes::Usual);
    }

    pub(super) fn dyed_art(&mut self, name: &str, place: Place, dyes: &Dyes) {
        for is_rim in [true, false] {
            self.layer(name, None, place, dyes, is_rim);
        }
    }

    pub(super) fn layer(
        &mut self,
        name: &str,
        group: Option<&'static str>,
        place: Place,
        dyes: &Dyes,
        is_rim: bool,
    ) {
        let scale = place.scale * self.zoom;
        let drawing = Drawing::named(name);
        if let Some(sprite) =
            drawing.and_then(|found| found.sprite(group, place.turn, scale, is_rim))
        {
            self.sprite(&sprite, place, dyes);
        }
    }

    pub(super) fn sprite(&mut self, sprite: &Sprite, place: Place, dyes: &Dyes) {
        let dabs: Vec<Dab> = match (&sprite.shades, dyes) {
            (Shades::Samples(all), _) => {
                all.iter().map(|samples| self.mixed(samples, dyes)).collect()
            }
            (Shades::Photo(all), &Dyes::Silhouette(color)) => {
                all.iter().map(|&[.., share]| self.dab(color, share)).collect()
            }
            (Shades::Photo(all), _) => {
                let dab = |&[red, green, blue, share]: &[u8; 4]| {
                    let channels = [red, green, blue];
                    let index = if share == u8::MAX { self.palette.admit(channels) } else { 0 };
                    Dab { index, channels, share }
                };
                all.iter().map(dab).collect()
            }
        };
        let (x, y) = (self.pixel(place.at.0), self.pixel(place.at.1) + sprite.corner.1);
        for run in &sprite.runs {
            let near = sprite.corner.0 + i32::from(run.start);
            let far = near + i32::from(run.length);
            let columns = if place.is_mirrored { x - far..x - near } else { x + near..x + far };
            self.span(y + i32::from(run.row), columns, dabs[usize::from(run.shade)]);
        }
    }

    fn mixed(&self, samples: &[u16; 4], dyes: &Dyes) -> Dab {
        let mut sums = [0_u16; 3];
        let mut count = 0;
        for &code in samples.iter().filter(|&&code| code != EMPTY) {
            for (sum, channel) in sums.iter_mut().zip(dyes.apply(Color(code)).channels()) {
                *sum += u16::from(channel);
            }
            count += 1;
        }
        let average = sums.map(|sum| (sum / count.max(1)) as u8);
        self.dab(Color::nearest_to(average), (count * 255 / 4) as u8)
    }
}
