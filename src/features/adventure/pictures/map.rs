//! Draws the map, on which fog hides every square that the trainer has not been to.

use crate::cards::color::{BORDER, CREAM, GOLD, INK, WHITE};
use crate::cards::{Area, Canvas, Color, Gauge, Look, Pen, Picture, Place, Pose};
use crate::features::shared::pokemon::pictures::Figure;
use crate::features::shared::pokemon::rules::{SIDE, Spot, Tile, Trainer};
use crate::features::shared::species;
use crate::words::{Text, own, t};

const LAND: Area = Area::new(8.0, 8.0, 520.0, 389.0);
const PANEL: Area = Area::new(534.0, 6.0, 180.0, 393.0);
const FOG: Color = Color(0x446);
const BETWEEN_FOG: Color = Color(0x335);
/// Each region has two colors of ground, and something that grows on it.
const GROUNDS: [(u16, u16, &str); 9] = [
    (0xBE6, 0x5B5, "map/tree"),
    (0xFCA, 0xE97, "map/flowers"),
    (0x4CB, 0x289, "map/palm"),
    (0xFFF, 0xAEF, "map/pine"),
    (0x88B, 0x659, "map/lamp"),
    (0xFEC, 0xBE6, "map/flowers"),
    (0xFCA, 0xF9B, "map/palm"),
    (0x67A, 0x289, "map/pine"),
    (0xFFA, 0xEB9, "map/rock"),
];

fn drawing_of(tile: Tile) -> Option<&'static str> {
    match tile {
        Tile::Empty => None,
        Tile::Start => Some("map/start"),
        Tile::Wild => Some("map/wild"),
        Tile::Item => Some("map/item"),
        Tile::Person => Some("map/person"),
        Tile::City => Some("map/city"),
        Tile::Finish => Some("map/gym"),
    }
}

pub fn map(trainer: &Trainer, look: Look) -> Picture {
    let seen: Vec<Option<Tile>> = Spot::all().map(|spot| trainer.map.seen_at(spot)).collect();
    let here = trainer.spot.index();
    let (region, level) = (trainer.region(), trainer.level);
    let scenery = species::table().scenery(region);
    let lead = Figure::of(trainer.lead_pokemon());
    let supplies = [("prop/orb", trainer.team.balls), ("prop/potion", trainer.team.potions)];
    let alt = t!(
        "picture-map",
        row = here / SIDE + 1,
        column = here % SIDE + 1,
        found = seen.iter().flatten().count()
    );
    Picture::new(alt, move |canvas| {
        canvas.clipped(LAND, |canvas| draw_land(canvas, &seen, scenery));
        canvas.outline(LAND.inset(-4.0), 14.0, 7.0, INK);
        if let Some(square) = LAND.cells(SIDE, SIDE).nth(here) {
            canvas.outline(square, 12.0, 8.0, INK);
            canvas.outline(square.inset(2.0), 10.0, 4.0, GOLD);
            let is_alone = seen[here].and_then(drawing_of).is_none();
            let (x, y) = square.center();
            // The head leans towards the middle of the map, so that no edge cuts it off.
            let aside = if is_alone { 0.0 } else { 44.0_f64.copysign(LAND.center().0 - x) };
            let center = (x + aside, (y + 12.0).max(LAND.top + 70.0));
            canvas.head(&look, Pose::Ready, Place::at(center).scaled(0.36));
        }
        draw_panel(canvas, &lead, t!("picture-level", level), supplies);
    })
}

fn draw_land(canvas: &mut Canvas, seen: &[Option<Tile>], scenery: u32) {
    let (light, dark, plant) = GROUNDS[scenery.saturating_sub(1) as usize % GROUNDS.len()];
    canvas.rounded(LAND, 0.0, BETWEEN_FOG);
    let squares = || LAND.cells(SIDE, SIDE).zip(seen).enumerate();
    for (place, (square, _)) in squares().filter(|(_, (_, tile))| tile.is_none()) {
        let fog = if place % 2 == 0 { "map/fog" } else { "map/fog2" };
        canvas.rounded(square.inset(3.0), 14.0, FOG);
        canvas.scenery(fog, Place::at(square.center()).scaled(0.45));
    }
    for (place, (square, tile)) in squares() {
        let Some(tile) = *tile else { continue };
        canvas.rounded(square, 14.0, Color(dark));
        canvas.rounded(square.inset(3.0), 14.0, Color(light));
        match drawing_of(tile) {
            Some(drawing) => canvas.scenery(drawing, Place::at(square.center())),
            None if place % 3 != 1 => canvas.scenery(plant, Place::at(square.center()).scaled(0.6)),
            None => {}
        }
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
