//! Draws the map: an island, on which clouds hide every square that the trainer has not been to.

use crate::cards::color::{BORDER, CREAM, GOLD, WHITE};
use crate::cards::{Area, Canvas, Color, Gauge, Look, Pen, Picture, Place, Point, Pose};
use crate::features::shared::pokemon::pictures::Figure;
use crate::features::shared::pokemon::rules::{Direction, SIDE, Spot, Tile, Trainer};
use crate::features::shared::species;
use crate::words::{Text, own, symbol, t};

const PANEL: Area = Area::new(534.0, 6.0, 180.0, 393.0);
/// These are the middles of the squares. The rows and columns bend a little, to follow the shore.
const CENTERS: [[Point; SIDE]; SIDE] = [
    [(122.0, 104.0), (192.0, 98.0), (266.0, 94.0), (340.0, 99.0), (410.0, 106.0)],
    [(110.0, 156.0), (187.0, 150.0), (268.0, 153.0), (346.0, 149.0), (424.0, 158.0)],
    [(102.0, 206.0), (183.0, 210.0), (264.0, 206.0), (348.0, 210.0), (430.0, 206.0)],
    [(110.0, 260.0), (188.0, 264.0), (268.0, 261.0), (344.0, 265.0), (424.0, 258.0)],
    [(124.0, 312.0), (195.0, 319.0), (266.0, 317.0), (339.0, 321.0), (408.0, 313.0)],
];
/// Each scenery has an island, and something that stands on a few of its empty squares.
const ISLANDS: [(&str, &str); 9] = [
    ("island-1", "map/tree"),
    ("island-2", "map/flowers"),
    ("island-3", "map/palm"),
    ("island-4", "map/pine"),
    ("island-5", "map/lamp"),
    ("island-6", "map/flowers"),
    ("island-7", "map/palm"),
    ("island-8", "map/pine"),
    ("island-9", "map/rock"),
];
/// Each cloud comes with its underside. White and blue ones take turns, so that a player can count
/// the squares under them.
const CLOUDS: [(&str, &str); 4] = [
    ("map/cloud-1", "map/cloud-shade-1"),
    ("map/cloud-2", "map/cloud-shade-2"),
    ("map/cloud-3", "map/cloud-shade-3"),
    ("map/cloud-4", "map/cloud-shade-4"),
];
/// A cloud draws back from each visited neighbor by this share of a step.
const CLOUD_RETREAT: f64 = 0.14;
/// An arrow lies this many steps from the trainer's square, on the cloud that has drawn back.
const ARROW_REACH: f64 = 1.1;
const FIND_SCALE: f64 = 0.68;
const PLANT_SCALE: f64 = 0.5;
const HEAD_SCALE: f64 = 0.34;
/// A plant and the trainer's pin are this far above the middle of their square.
const LIFT: f64 = 12.0;
/// When the trainer shares a square with a find, the pin moves west and the find moves east.
const PIN_ASIDE: f64 = -32.0;
const FIND_ASIDE: f64 = 20.0;

/// This is all that the picture knows of the map, so it cannot give away what a cloud hides.
struct Chart {
    seen: Vec<Option<Tile>>,
    here: Spot,
}

pub fn map(trainer: &Trainer, look: Look) -> Picture {
    let seen = Spot::all().map(|spot| trainer.map.seen_at(spot)).collect();
    let chart = Chart { seen, here: trainer.spot };
    let level = trainer.level;
    let scenery = species::table().scenery(trainer.region());
    let (island, plant) = ISLANDS[scenery.saturating_sub(1) as usize % ISLANDS.len()];
    let lead = Figure::of(trainer.lead_pokemon());
    let supplies =
        [(symbol("ball-drawing"), trainer.team.balls), ("prop/potion", trainer.team.potions)];
    let alt = t!(
        "picture-map",
        row = chart.here.index() / SIDE + 1,
        column = chart.here.index() % SIDE + 1,
        found = chart.seen.iter().flatten().count()
    );
    Picture::new(alt, move |canvas| {
        canvas.backdrop(island);
        chart.draw_clouds(canvas);
        chart.draw_trails(canvas);
        chart.draw_finds(canvas, plant);
        chart.draw_trainer(canvas, &look);
        chart.draw_arrows(canvas);
        draw_panel(canvas, &lead, t!("picture-level", level), supplies);
    })
}

impl Chart {
    fn is_visited(&self, spot: Spot) -> bool {
        self.seen[spot.index()].is_some()
    }

    fn visited(&self) -> impl Iterator<Item = Spot> {
        Spot::all().filter(move |&spot| self.is_visited(spot))
    }

    fn hidden(&self) -> impl Iterator<Item = Spot> {
        Spot::all().filter(move |&spot| !self.is_visited(spot))
    }

    /// Returns the drawing of what was found on a square.
    fn find_at(&self, spot: Spot) -> Option<&'static str> {
        match self.seen[spot.index()]? {
            Tile::Empty => None,
            Tile::Start => Some("map/start"),
            Tile::Wild => Some("map/wild"),
            Tile::Item => Some("map/item"),
            Tile::Person => Some("map/person"),
            Tile::City => Some("map/city"),
            Tile::Finish => Some("map/gym"),
        }
    }

    fn cloud_place(&self, spot: Spot) -> Place {
        let (mut x, mut y) = center(spot);
        let neighbors = Direction::ALL.into_iter().filter_map(|way| spot.toward(way));
        for neighbor in neighbors.filter(|&neighbor| self.is_visited(neighbor)) {
            let (across, down) = step(spot, neighbor);
            x -= across * CLOUD_RETREAT;
            y -= down * CLOUD_RETREAT;
        }
        Place::at((x, y)).mirrored_if(is_varied(spot))
    }

    /// Only the clouds along the bank's lower edge get an underside, since no other would show.
    fn draw_clouds(&self, canvas: &mut Canvas) {
        let drawings = |spot: Spot| CLOUDS[spot.index() % CLOUDS.len()];
        for spot in self.hidden() {
            if spot.toward(Direction::South).is_none_or(|below| self.is_visited(below)) {
                let (_, underside) = drawings(spot);
                canvas.scenery(underside, self.cloud_place(spot));
            }
        }
        for spot in self.hidden() {
            let (cloud, _) = drawings(spot);
            canvas.scenery(cloud, self.cloud_place(spot));
        }
    }

    fn draw_trails(&self, canvas: &mut Canvas) {
        for spot in self.visited() {
            for way in [Direction::East, Direction::South] {
                if let Some(next) = spot.toward(way).filter(|&next| self.is_visited(next)) {
                    let halfway = Place::at(along(spot, next, 0.5));
                    canvas.scenery("map/trail", halfway.turned(angle_of(way)));
                }
            }
        }
    }

    fn draw_finds(&self, canvas: &mut Canvas, plant: &str) {
        for spot in self.visited() {
            let (x, y) = center(spot);
            if let Some(find) = self.find_at(spot) {
                let aside = if spot == self.here { FIND_ASIDE } else { 0.0 };
                canvas.scenery(find, Place::at((x + aside, y)).scaled(FIND_SCALE));
            } else {
                canvas.scenery("map/glade", Place::at((x, y)));
                if is_varied(spot) && spot != self.here {
                    canvas.scenery(plant, Place::at((x, y - LIFT)).scaled(PLANT_SCALE));
                }
            }
        }
    }

    /// Points to each hidden square that is one step away. A trail leads to each visited one.
    fn draw_arrows(&self, canvas: &mut Canvas) {
        for way in Direction::ALL {
            if let Some(next) = self.here.toward(way).filter(|&next| !self.is_visited(next)) {
                let place = Place::at(along(self.here, next, ARROW_REACH));
                canvas.scenery("map/arrow", place.turned(angle_of(way)));
            }
        }
    }

    fn draw_trainer(&self, canvas: &mut Canvas, look: &Look) {
        let (x, y) = center(self.here);
        let aside = if self.find_at(self.here).is_some() { PIN_ASIDE } else { 0.0 };
        let pin = Place::at((x + aside, y - LIFT));
        canvas.scenery("map/pin", pin);
        canvas.head(look, Pose::Ready, pin.scaled(HEAD_SCALE));
    }
}

fn center(spot: Spot) -> Point {
    CENTERS[spot.index() / SIDE][spot.index() % SIDE]
}

/// Returns how far across and how far down it is from one square to another.
fn step(from: Spot, to: Spot) -> (f64, f64) {
    let (start, end) = (center(from), center(to));
    (end.0 - start.0, end.1 - start.1)
}

/// Returns the point that lies a share of the way from one square to another.
fn along(from: Spot, to: Spot, share: f64) -> Point {
    let ((x, y), (across, down)) = (center(from), step(from, to));
    (x + across * share, y + down * share)
}

/// Every third square has its cloud mirrored and may have a plant, so the map looks less regular.
fn is_varied(spot: Spot) -> bool {
    spot.index().is_multiple_of(3)
}

/// Returns the angle by which to turn a drawing that points east.
fn angle_of(way: Direction) -> f64 {
    match way {
        Direction::East => 0.0,
        Direction::South => 90.0,
        Direction::West => 180.0,
        Direction::North => 270.0,
    }
}

fn draw_panel(canvas: &mut Canvas, lead: &Figure, level: Text, supplies: [(&str, u32); 2]) {
    let x = PANEL.center().0;
    let pen = |size: f64, color: Color| Pen::new(size, color).centered().within(PANEL.width - 22.0);
    canvas.plate(PANEL, BORDER);
    canvas.text((x, 46.0), pen(28.0, GOLD), &level);
    lead.stand(canvas, Area::above((x, 212.0), 150.0, 146.0), true);
    canvas.label((x, 246.0), pen(23.0, WHITE), &lead.name);
    canvas.bar(Area::around((x, 270.0), 150.0, 22.0), Gauge::health(lead.hp, lead.max_hp));
    for ((drawing, count), offset) in supplies.into_iter().zip([-40.0, 40.0]) {
        canvas.art(drawing, Place::at((x + offset, 324.0)).scaled(0.42));
        canvas.text((x + offset, 380.0), pen(25.0, CREAM).within(72.0), &own(count));
    }
}
