//! What a scene is drawn on. It measures in units of the layout, and writes down marks in pixels.

use std::ops::Range;

use anyhow::Result;

use super::area::{Area, Point, WIDTH};
use super::art::{Drawing, Place};
use super::block::Block;
use super::color::Color;
use super::font::Label;
use super::lettering::Lettering;
use super::look::Dyes;
use super::mark::{FINE, Mark, Shape};
use super::pen::Pen;
use super::sprite::Keyed;
use super::theme::Theme;
use crate::words::{Language, Text};

pub struct Canvas {
    pub(super) marks: Vec<Mark>,
    pub(super) whole: Block,
    /// This many pixels make one unit of the layout.
    pub(super) zoom: f64,
    /// Nothing is painted outside this block.
    clip: Block,
    pub(super) lettering: Lettering,
    pub theme: Theme,
}

impl Canvas {
    pub(super) fn new(height: f64, zoom: f64, language: Language, theme: Theme) -> Result<Self> {
        // The size is rounded down, because a last row that the backdrop only half covers shows as a line.
        let [columns, rows] = [WIDTH, height].map(|units| 0..(units * zoom).floor() as i32);
        let whole = Block::new(columns, rows);
        let lettering = Lettering::new(language)?;
        Ok(Self { marks: Vec::new(), clip: whole.clone(), whole, zoom, lettering, theme })
    }

    pub fn area(&self) -> Area {
        Area::new(0.0, 0.0, WIDTH, f64::from(self.whole.rows.end) / self.zoom)
    }

    fn pixel(&self, units: f64) -> i32 {
        (units * self.zoom).round() as i32
    }

    fn block(&self, area: Area) -> Block {
        let pixels = |from: f64, to: f64| self.pixel(from)..self.pixel(to);
        Block::new(pixels(area.left, area.right()), pixels(area.top, area.bottom()))
    }

    fn mark(&mut self, bounds: &Block, shape: Shape) {
        let bounds = bounds.within(&self.clip);
        if !bounds.is_empty() {
            self.marks.push(Mark::new(shape, bounds));
        }
    }

    /// Paints only inside the area.
    pub fn clipped(&mut self, area: Area, paint: impl FnOnce(&mut Self)) {
        let inner = self.block(area).within(&self.clip);
        let outer = std::mem::replace(&mut self.clip, inner);
        paint(self);
        self.clip = outer;
    }

    pub fn rounded(&mut self, area: Area, radius: f64, color: Color) {
        self.outline(area, radius, f64::from(u16::MAX), color);
    }

    /// Paints a band of this thickness along the inside of a rounded rectangle's edge.
    pub fn outline(&mut self, area: Area, radius: f64, thickness: f64, color: Color) {
        let block = self.block(area);
        let radius = self.pixel(radius).min(block.columns.len().min(block.rows.len()) as i32 / 2);
        let band = self.pixel(thickness);
        self.mark(&block.clone(), Shape::Outline { block, radius, band, color });
    }

    /// Darkens the ground under a figure whose feet are at that point.
    pub fn shadow(&mut self, feet: Point, width: f64) {
        let block = self.block(Area::around(feet, width, width / 5.5));
        self.mark(&block.clone(), Shape::Shadow(block));
    }

    pub fn polygon(&mut self, points: &[Point], color: Color) {
        self.path(points, None, color);
    }

    pub fn line(&mut self, points: &[Point], width: f64, color: Color) {
        self.path(points, Some(width), color);
    }

    fn path(&mut self, points: &[Point], width: Option<f64>, color: Color) {
        let reach = width.unwrap_or(0.0) + 4.0;
        let around = points.iter().map(|&point| self.block(Area::around(point, reach, reach)));
        let Some(bounds) = around.reduce(|all, one| all.around(&one)) else { return };
        let fine = |units: f64| self.pixel(units * f64::from(FINE));
        let points = points.iter().map(|&(x, y)| (fine(x), fine(y))).collect();
        let width = width.map(fine);
        self.mark(&bounds, Shape::Path { points, width, color });
    }

    /// `y` is the baseline.
    pub fn text(&mut self, (x, y): Point, pen: Pen, text: &Text) {
        let line = self.lettering.line(text, pen, self.zoom);
        let left = pen.start(x, line.width);
        #[cfg(test)]
        self.lettering.note(&line, left, pen);
        let start = (self.pixel(left), self.pixel(y));
        if let Some(bounds) = &line.bounds {
            self.mark(&bounds.moved(start), Shape::Text { line, start, color: pen.color });
        }
    }

    pub fn label(&mut self, at: Point, pen: Pen, label: &Label) {
        let text = self.lettering.drawable(label);
        self.text(at, pen, &text);
    }

    /// Covers the picture with a drawing from `art/svg/backdrop`.
    pub fn backdrop(&mut self, name: &str) {
        let drawing = Drawing::named(&format!("backdrop/{name}"));
        if let Some(sprite) = drawing.and_then(|found| found.sprite(None, 0.0, self.zoom, false)) {
            self.mark(&self.whole.clone(), Shape::Backdrop(sprite));
        }
    }

    /// Draws anything that has no rim. `name` is a path under `art/svg`.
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
            self.sprite(sprite, place, dyes);
        }
    }

    pub(super) fn sprite(&mut self, sprite: Keyed, place: Place, dyes: &Dyes) {
        let (origin, is_mirrored) =
            ((self.pixel(place.at.0), self.pixel(place.at.1)), place.is_mirrored);
        let Block { columns: Range { start, end }, rows } = sprite.1.bounds.clone();
        let bounds = Block::new(if is_mirrored { -end..-start } else { start..end }, rows);
        self.mark(
            &bounds.moved(origin),
            Shape::Sprite { sprite, origin, is_mirrored, dyes: dyes.clone() },
        );
    }
}
