//! The pictures of several Pokémon at once.

use crate::cards::color::{BORDER, DUSK, FAINT, GOLD, GREENS, INK, WELL, WHITE};
use crate::cards::{
    Align, Area, FLOOR, Gauge, Label, Look, MIDDLE, Pen, Picture, Place, Pose, WIDTH,
};
use crate::features::shared::pokemon::pictures::{Figure, emblem_of, frame_of, ramp_of};
use crate::features::shared::pokemon::rules::{MAX_PARTY, Pokemon};
use crate::features::shared::species::{self, Art, Entry, Species};
use crate::words::{Text, own, symbol, t, unbolded};

const POKEDEX_COLUMNS: usize = 6;
pub const A_POKEDEX_PAGE: usize = 4 * POKEDEX_COLUMNS;

fn names<'a>(species: impl Iterator<Item = &'a Species>) -> Text {
    t!("picture-pokemon", names = Text::join(species.map(|species| unbolded(&species.name)), ", "))
}

pub fn starters(starters: &[Species], region: u32) -> Picture {
    let figures: Vec<Figure> =
        starters.iter().map(|species| Figure::of_species(species, false)).collect();
    Picture::new(names(starters.iter()), move |canvas| {
        canvas.backdrop(species::table().landscape(region));
        for (figure, column) in figures.iter().zip(canvas.area().cells(figures.len(), 1)) {
            let x = column.center().0;
            figure.stand(canvas, Area::above((x, FLOOR), 200.0, 200.0), x > MIDDLE);
            canvas.art(emblem_of(figure.element), Place::at((x, 84.0)).scaled(0.55));
            canvas.name_tag((x, 372.0), 210.0, ramp_of(figure.element).base(), &figure.name);
        }
    })
}

pub fn party(party: &[Pokemon], lead: usize) -> Picture {
    let members: Vec<(Figure, u32)> =
        party.iter().map(|member| (Figure::of(member), member.level())).collect();
    let ball = symbol("ball-drawing");
    Picture::new(names(party.iter().map(|member| &member.species)), move |canvas| {
        for (slot, cell) in canvas.area().inset(4.0).cells(MAX_PARTY / 2, 2).enumerate() {
            let (tile, x) = (cell.inset(3.0), cell.center().0);
            let Some((figure, level)) = members.get(slot) else {
                canvas.rounded(tile, 14.0, WELL);
                canvas.art(ball, Place::at(tile.center()).scaled(0.4));
                continue;
            };
            canvas.rounded(tile, 14.0, if slot == lead { GOLD } else { BORDER });
            canvas.rounded(tile.inset(4.0), 10.0, ramp_of(figure.element).light());
            figure.stand(canvas, Area::above((x, tile.top + 132.0), 150.0, 120.0), false);
            canvas.pill(Area::new(tile.left + 8.0, tile.top + 8.0, 52.0, 32.0), DUSK, &own(level));
            let plate = Area::new(tile.left + 4.0, tile.bottom() - 60.0, tile.width - 8.0, 56.0);
            canvas.rounded(plate, 10.0, INK);
            canvas.label(
                (x, plate.top + 24.0),
                Pen::new(22.0, WHITE).centered().within(plate.width - 14.0),
                &figure.name,
            );
            canvas.bar(
                Area::around((x, plate.top + 41.0), plate.width - 16.0, 18.0),
                Gauge::health(figure.hp, figure.max_hp),
            );
        }
    })
}

/// Each entry comes with whether it has been caught. `progress` is the region's count of those and of all.
pub fn pokedex(entries: &[(&Entry, bool)], heading: Text, progress: [usize; 2]) -> Picture {
    let tile = |&(entry, is_caught): &(&Entry, bool)| {
        (Figure::of_species(&entry.species, false), frame_of(entry.rarity, false), is_caught)
    };
    let tiles: Vec<_> = entries.iter().map(tile).collect();
    let rows = tiles.len().div_ceil(POKEDEX_COLUMNS).max(1);
    let grid = Area::new(6.0, 60.0, WIDTH - 12.0, 112.0 * rows as f64);
    let [caught, all] = progress;
    let picture = Picture::new(t!("picture-pokedex", caught, all), move |canvas| {
        canvas.text((16.0, 42.0), Pen::new(32.0, WHITE).within(320.0), &heading);
        canvas.bar(
            Area::new(350.0, 18.0, 230.0, 26.0),
            Gauge::new(caught as f64 / all.max(1) as f64, GREENS),
        );
        let count = own(format!("{caught}/{all}"));
        canvas.text(
            (WIDTH - 16.0, 41.0),
            Pen::new(27.0, GOLD).align(Align::Right).within(116.0),
            &count,
        );
        for ((figure, frame, is_caught), cell) in
            tiles.iter().zip(grid.cells(POKEDEX_COLUMNS, rows))
        {
            let (x, stand) =
                (cell.center().0, Area::above((cell.center().0, cell.bottom() - 27.0), 84.0, 76.0));
            canvas.rounded(cell.inset(3.0), 12.0, *frame);
            if *is_caught {
                canvas.rounded(cell.inset(6.0), 9.0, ramp_of(figure.element).light());
                canvas.creature(&figure.creature, stand, false);
            } else {
                canvas.rounded(cell.inset(6.0), 9.0, DUSK);
                canvas.silhouette(&figure.creature, stand, false, INK);
                // A framed photo's silhouette is only a dark square.
                if species::table().art == Art::Photos {
                    canvas.art("prop/question", Place::at(stand.center()).scaled(0.45));
                }
            }
            let pen = Pen::new(16.0, if *is_caught { INK } else { FAINT })
                .centered()
                .within(cell.width - 12.0);
            canvas.label((x, cell.bottom() - 11.0), pen, &figure.name);
        }
    });
    picture.of_height(grid.bottom() + 6.0)
}

pub fn hall_of_fame(alt: Text, trainer: (Label, Look), party: &[Pokemon]) -> Picture {
    let figures: Vec<Figure> =
        party.iter().map(|member| Figure { hp: 1, ..Figure::of(member) }).collect();
    Picture::new(alt, move |canvas| {
        canvas.backdrop("stage");
        let places = [
            (-150.0, 0.0),
            (150.0, 0.0),
            (-280.0, 0.0),
            (280.0, 0.0),
            (-215.0, -95.0),
            (215.0, -95.0),
        ];
        for (figure, (across, up)) in figures.iter().zip(places).rev() {
            figure.stand(
                canvas,
                Area::above((MIDDLE + across, FLOOR + up), 128.0, 128.0),
                across > 0.0,
            );
        }
        canvas.person(&trainer.1, Pose::Cheering, Place::at((MIDDLE - 10.0, FLOOR)).scaled(0.9));
        canvas.shout((MIDDLE, 54.0), 44.0, GOLD, &t!("hall-of-fame-picture"));
        canvas.name_tag((MIDDLE, 376.0), 380.0, GOLD, &trainer.0);
    })
}
