//! The pieces that many scenes share.

use std::sync::Arc;

use super::area::{Area, HEIGHT, MIDDLE, Point, WIDTH};
use super::art::{Drawing, Place};
use super::canvas::Canvas;
use super::color::{
    BLUES, BORDER, CREAM, Color, GOLD, GOLDS, GREENS, INK, PLATE, REDS, Ramp, WELL, WHITE,
};
use super::font::Label;
use super::look::{Dyes, Look};
use super::pen::{Align, Pen};
use super::person::Pose;
use super::photos;
use crate::side::Side;
use crate::words::Text;

/// Two fighters have their feet on this line, at these places.
pub const FLOOR: f64 = 338.0;
pub const STANDS: [f64; 2] = [160.0, 560.0];

/// Anything that is shown by a photo if there is one, and otherwise by a drawing of ours.
#[derive(Clone, Debug, PartialEq)]
pub struct Creature {
    /// The first of these photos that is at hand is shown.
    pub photos: Vec<Arc<str>>,
    /// A sprite is turned to face its opponent. A host's photo may have writing in it, and is not.
    pub may_be_mirrored: bool,
    pub drawing: Arc<str>,
}

/// What a bar shows. The shares are between 0 and 1.
#[derive(Clone, Copy)]
pub struct Gauge {
    pub share: f64,
    /// What has just been lost is shown in white.
    pub before: f64,
    pub ramp: Ramp,
}

impl Gauge {
    pub fn new(share: f64, ramp: Ramp) -> Self {
        Self { share, before: share, ramp }
    }

    /// The bar turns from green to gold and then to red as it empties.
    pub fn traffic_light(share: f64) -> Self {
        let ramp = match share {
            ..0.28 => REDS,
            ..0.55 => GOLDS,
            _ => GREENS,
        };
        Self::new(share, ramp)
    }

    pub fn health(hp: u32, max_hp: u32) -> Self {
        Self::traffic_light(f64::from(hp) / f64::from(max_hp.max(1)))
    }
}

impl Canvas {
    /// Draws the backdrop that the picture's owner has chosen.
    pub fn own_backdrop(&mut self) {
        self.backdrop(self.theme.into());
    }

    pub fn plate(&mut self, area: Area, border: Color) {
        self.rounded(area, 14.0, INK);
        self.rounded(area.inset(2.0), 12.0, border);
        self.rounded(area.inset(5.0), 9.0, PLATE);
    }

    pub fn bar(&mut self, area: Area, gauge: Gauge) {
        self.bar_from(Side::First, area, gauge);
    }

    /// The bar fills from the edge at which that side stands.
    pub fn bar_from(&mut self, side: Side, area: Area, Gauge { share, before, ramp }: Gauge) {
        self.rounded(area, 8.0, INK);
        let inside = area.inset(2.5);
        self.rounded(inside, 6.0, WELL);
        let part = |share: f64| {
            let width = (inside.width * share.min(1.0)).max(8.0);
            Area { left: [inside.left, inside.right() - width][side], width, ..inside }
        };
        if before > share {
            self.rounded(part(before), 6.0, WHITE);
        }
        if share > 0.0 {
            let filled = part(share);
            self.rounded(filled, 6.0, ramp.shadow());
            self.rounded(Area { height: filled.height * 0.72, ..filled }, 6.0, ramp.base());
            let shine = Area::new(filled.left + 5.0, filled.top + 3.0, filled.width - 10.0, 2.5);
            self.rounded(shine, 0.0, ramp.light());
        }
    }

    /// Writes a word or a figure on a colored pill.
    pub fn pill(&mut self, area: Area, color: Color, text: &Text) {
        self.rounded(area, area.height, INK);
        self.rounded(area.inset(2.5), area.height, color);
        let size = (area.height * 0.62).floor();
        let pen = Pen::new(size, WHITE).centered().within(area.width - 14.0);
        self.text((area.center().0, area.center().1 + size * 0.36), pen, text);
    }

    /// Draws a person's face in a golden frame.
    pub fn portrait(&mut self, area: Area, look: &Look, pose: Pose, is_mirrored: bool) {
        self.clipped(area.inset(3.0), |canvas| {
            canvas.rounded(area, 0.0, BLUES.shadow());
            let (x, y) = area.center();
            let center = Place::at((x, y - area.height * 0.02)).scaled(area.width / 112.0);
            canvas.head(look, pose, center.mirrored_if(is_mirrored));
        });
        self.outline(area, 10.0, 6.0, INK);
        self.outline(area.inset(1.5), 9.0, 3.0, GOLD);
    }

    /// Draws the plate in a fighter's top corner, and returns the area for the plate's second row.
    pub fn fighter_plate(
        &mut self,
        side: Side,
        name: &Label,
        figure: &Text,
        look: Option<&Look>,
    ) -> Area {
        let is_right = side == Side::Second;
        self.plate(Area::new(6.0, 6.0, 314.0, 72.0).mirrored_if(is_right), BORDER);
        let left = if look.is_some() { 84.0 } else { 20.0 };
        if let Some(look) = look {
            self.portrait(
                Area::new(8.0, 8.0, 68.0, 68.0).mirrored_if(is_right),
                look,
                Pose::Ready,
                is_right,
            );
        }
        let row = Area::new(left, 44.0, 308.0 - left, 24.0).mirrored_if(is_right);
        let (outer, inner) = [(Align::Left, Align::Right), (Align::Right, Align::Left)][side];
        let edges = [row.left, row.right()];
        let room = if figure.is_empty() { row.width } else { row.width - 80.0 };
        self.label((edges[side], 36.0), Pen::new(25.0, WHITE).align(outer).within(room), name);
        self.text(
            (edges[side.other()], 36.0),
            Pen::new(21.0, CREAM).align(inner).within(76.0),
            figure,
        );
        row
    }

    /// Draws the pennant between two fighters' plates.
    pub fn pennant(&mut self, caption: &Text, figure: &Text) {
        let shape = |inset: f64| {
            let (left, right) = (MIDDLE - 38.0 + inset, MIDDLE + 38.0 - inset);
            let shoulder = 60.0 - inset / 2.0;
            [
                (left, 0.0),
                (right, 0.0),
                (right, shoulder),
                (MIDDLE, 82.0 - inset * 1.2),
                (left, shoulder),
            ]
        };
        for (inset, color) in [(0.0, INK), (2.5, GOLD), (6.0, PLATE)] {
            self.polygon(&shape(inset), color);
        }
        self.text((MIDDLE, 21.0), Pen::new(13.0, GOLD).centered().within(66.0), caption);
        let baseline = if caption.is_empty() { 44.0 } else { 55.0 };
        self.text((MIDDLE, baseline), Pen::new(32.0, WHITE).centered().within(58.0), figure);
    }

    /// Draws the plate along the lower edge, and returns its area.
    pub fn lower_plate(&mut self) -> Area {
        let area = Area::new(6.0, HEIGHT - 50.0, WIDTH - 12.0, 45.0);
        self.plate(area, BORDER);
        area
    }

    pub fn caption(&mut self, color: Color, text: &Text) {
        let area = self.lower_plate();
        self.text((MIDDLE, area.top + 31.0), Pen::new(23.0, color).centered().within(680.0), text);
    }

    /// Names the winner along the lower edge, between two crowns.
    pub fn winners_plate(&mut self, winner: &Label) {
        let area = Area::new(6.0, HEIGHT - 50.0, WIDTH - 12.0, 45.0);
        self.plate(area, GOLD);
        self.label(
            (MIDDLE, area.top + 33.0),
            Pen::new(28.0, GOLD).centered().within(520.0),
            winner,
        );
        for x in [56.0, WIDTH - 56.0] {
            self.art("prop/crown", Place::at((x, area.center().1 - 4.0)).scaled(0.42));
        }
    }

    /// Ends a fight between two sides with a trophy between them.
    pub fn victory(&mut self, winner: &Label) {
        self.art("prop/trophy", Place::at((MIDDLE, 210.0)));
        self.sparkles(Area::around((MIDDLE, 205.0), 190.0, 190.0));
        self.winners_plate(winner);
    }

    /// Puts up to three people on a podium. Each has a name, and a figure for the front of their step.
    pub fn podium(&mut self, placed: &[(Label, Look, Text)]) {
        let steps = [
            (MIDDLE, 300.0, GOLDS),
            (150.0, 318.0, Ramp::named("steel")),
            (570.0, 326.0, Ramp::named("tan")),
        ];
        for (rank, ((name, look, figure), (x, top, ramp))) in placed.iter().zip(steps).enumerate() {
            let step = Area::new(x - 100.0, top, 200.0, HEIGHT - top + 20.0);
            self.rounded(step, 10.0, INK);
            self.rounded(step.inset(3.0), 8.0, ramp.base());
            let pose = if rank == 0 { Pose::Cheering } else { Pose::Ready };
            self.person(look, pose, Place::at((x, top + 4.0)).scaled(0.7).mirrored_if(x > MIDDLE));
            self.shout((x, (top + 366.0) / 2.0 + 14.0), 28.0, WHITE, figure);
            self.name_tag((x, 384.0), 192.0, ramp.shadow(), name);
        }
    }

    /// Writes a name on a small plate, which is centered on that point.
    pub fn name_tag(&mut self, center: Point, width: f64, border: Color, name: &Label) {
        self.plate(Area::around(center, width, 38.0), border);
        self.label(
            (center.0, center.1 + 7.0),
            Pen::new(20.0, WHITE).centered().within(width - 18.0),
            name,
        );
    }

    /// Writes in large outlined letters, straight onto the scene.
    pub fn shout(&mut self, at: Point, size: f64, color: Color, text: &Text) {
        let room = 2.0 * at.0.min(WIDTH - at.0) - 24.0;
        self.text(at, Pen::new(size, color).centered().outlined().within(room), text);
    }

    /// Draws a row of stars, of which the first so many are lit.
    pub fn stars(&mut self, (x, y): Point, size: f64, lit: u32, all: u32) {
        for star in 0..all {
            let at = (x + size * (f64::from(star) - f64::from(all - 1) / 2.0), y);
            let dyes = if star < lit { Dyes::Usual } else { Dyes::Silhouette(WELL) };
            self.dyed_art("prop/star", Place::at(at).scaled(size / 112.0), &dyes);
        }
    }

    /// Scatters sparkles around the edge of an area.
    pub fn sparkles(&mut self, area: Area) {
        for (across, down, size) in
            [(0.06, 0.24, 1.0), (0.92, 0.12, 0.7), (0.95, 0.66, 1.0), (0.1, 0.8, 0.6)]
        {
            let at = (area.left + across * area.width, area.top + down * area.height);
            self.art(
                "prop/sparkle",
                Place::at(at).scaled(size * area.width.clamp(130.0, 300.0) / 700.0),
            );
        }
    }

    /// Draws rays that spread from a point.
    pub fn rays(&mut self, area: Area, [dark, light]: [Color; 2]) {
        self.rounded(area, 0.0, dark);
        self.clipped(area, |canvas| {
            let place = Place::at(area.center()).scaled(area.width.hypot(area.height) / 400.0);
            canvas.layer("prop/rays", None, place, &Dyes::Silhouette(light), false);
        });
    }

    /// Draws a creature as large as fits, standing on the area's lower edge.
    pub fn creature(&mut self, creature: &Creature, area: Area, faces_left: bool) {
        self.creature_in(creature, area, faces_left, &Dyes::Usual);
    }

    pub fn silhouette(&mut self, creature: &Creature, area: Area, faces_left: bool, color: Color) {
        self.creature_in(creature, area, faces_left, &Dyes::Silhouette(color));
    }

    fn creature_in(&mut self, creature: &Creature, area: Area, faces_left: bool, dyes: &Dyes) {
        let feet = Place::at((area.center().0, area.bottom()));
        let size = ((area.width * self.zoom) as u32, (area.height * self.zoom) as u32);
        if let Some(photo) =
            creature.photos.iter().find_map(|address| photos::sprite(address, size))
        {
            // Most sprites face left, and our drawings face right.
            return self.sprite(
                photo,
                feet.mirrored_if(creature.may_be_mirrored && !faces_left),
                dyes,
            );
        }
        let Some(bounds) = Drawing::named(&creature.drawing).and_then(Drawing::bounds) else {
            return;
        };
        let scale =
            (area.width / f64::from(bounds.width())).min(area.height / f64::from(bounds.height()));
        let from_the_feet =
            (-f64::from(bounds.left() + bounds.right()) / 2.0, -f64::from(bounds.bottom()));
        let place =
            feet.scaled(scale * 0.96).mirrored_if(faces_left).then(Place::at(from_the_feet));
        self.dyed_art(&creature.drawing, place, dyes);
    }
}
