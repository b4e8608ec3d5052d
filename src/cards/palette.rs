//! From pixels to a small PNG. A picture has a few flat colors and the blends along their edges, so
//! 256 are enough: the flat ones exactly, and a blend for every few steps between them.

use std::sync::{LazyLock, Mutex, PoisonError};

use anyhow::Result;
use flate2::{Compress, Compression, FlushCompress, Status};
use rustc_hash::FxHashMap;

use super::color::Color;

const COLORS: usize = 256;
/// The byte with which each row begins.
const NO_FILTER: u8 = 0;
/// A picture's upload counts against Discord's three seconds.
const WANTED_BYTES: usize = 25_000;
/// Nearly every picture is small enough after the first. A bracket full of names needs the others.
const EFFORTS: [Effort; 3] = [
    Effort { tolerance: 8, level: 2 },
    Effort { tolerance: 12, level: 7 },
    Effort { tolerance: 24, level: 8 },
];

#[derive(Clone, Copy)]
struct Effort {
    /// How far a channel of an edge's pixel may be off, out of 255, while there are colors to spare.
    tolerance: u8,
    /// Of deflate.
    level: u32,
}

struct Palette {
    tolerance: u8,
    colors: Vec<[u8; 3]>,
    places: FxHashMap<u32, u8>,
}

impl Palette {
    fn add_row(&mut self, mut row: &[[u8; 4]], places: &mut Vec<u8>) {
        while let Some(&first) = row.first() {
            let run = row.iter().position(|&pixel| pixel != first).unwrap_or(row.len());
            places.resize(places.len() + run, self.place_of(first));
            row = &row[run..];
        }
    }

    fn place_of(&mut self, pixel: [u8; 4]) -> u8 {
        let (colors, [red, green, blue, _]) = (&mut self.colors, pixel);
        *self.places.entry(u32::from_ne_bytes(pixel)).or_insert_with(|| {
            let distance =
                |[r, g, b]: &[u8; 3]| r.abs_diff(red).max(g.abs_diff(green)).max(b.abs_diff(blue));
            match colors.iter().map(distance).zip(0..=u8::MAX).min() {
                Some((distance, place)) if distance <= self.tolerance || colors.len() == COLORS => {
                    place
                }
                _ => {
                    colors.push([red, green, blue]);
                    (colors.len() - 1) as u8
                }
            }
        })
    }
}

/// `pixels` are opaque RGBA, and `flat` the colors that they were painted with.
pub fn png(pixels: &[u8], width: u32, flat: &[Color]) -> Result<Vec<u8>> {
    let mut png = Vec::new();
    for effort in EFFORTS {
        png = encode(pixels, width, flat, effort)?;
        if png.len() < WANTED_BYTES {
            break;
        }
    }
    Ok(png)
}

fn encode(
    pixels: &[u8],
    width: u32,
    flat: &[Color],
    Effort { tolerance, level }: Effort,
) -> Result<Vec<u8>> {
    let colors = flat.iter().take(COLORS).map(|color| color.channels()).collect();
    let mut palette = Palette { tolerance, colors, places: FxHashMap::default() };
    let (rows, mut above) = (pixels.as_chunks().0.chunks(width as usize), [].as_slice());
    let (height, stride) = (rows.len(), 1 + width as usize);
    let mut places: Vec<u8> = Vec::with_capacity(height * stride);
    for row in rows {
        if row == above {
            places.extend_from_within(places.len() - stride..);
        } else {
            places.push(NO_FILTER);
            palette.add_row(row, &mut places);
        }
        above = row;
    }
    let mut png = Vec::new();
    let mut encoder = png::Encoder::new(&mut png, width, height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette.colors.as_flattened());
    encoder.write_header()?.write_chunk(png::chunk::IDAT, &deflate(&places, level)?)?;
    Ok(png)
}

/// With one compressor for good. Making one for each picture riddles the heap with holes, which add up
/// to megabytes.
fn deflate(rows: &[u8], level: u32) -> Result<Vec<u8>> {
    static DEFLATE: LazyLock<Mutex<Compress>> =
        LazyLock::new(|| Mutex::new(Compress::new(Compression::fast(), true)));
    let (mut deflate, mut packed) =
        (DEFLATE.lock().unwrap_or_else(PoisonError::into_inner), Vec::new());
    deflate.reset();
    deflate.set_level(Compression::new(level))?;
    loop {
        packed.reserve(WANTED_BYTES);
        let rest = &rows[deflate.total_in() as usize..];
        if deflate.compress_vec(rest, &mut packed, FlushCompress::Finish)? == Status::StreamEnd {
            return Ok(packed);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::color::{BLUE, GOLD, GROUND, INK, PANEL};

    fn round_trip(colors: &[Color], flat: &[Color]) -> Vec<u8> {
        let pixels: Vec<u8> =
            colors.iter().flat_map(|color| color.channels().into_iter().chain([255])).collect();
        let png = png(&pixels, colors.len() as u32, flat).unwrap();
        let mut decoder = png::Decoder::new(std::io::Cursor::new(png));
        decoder.set_transformations(png::Transformations::EXPAND);
        let mut shown = vec![0; 3 * colors.len()];
        decoder.read_info().unwrap().next_frame(&mut shown).unwrap();
        let errors = colors.iter().flat_map(|color| color.channels()).zip(shown);
        errors.map(|(painted, shown)| painted.abs_diff(shown)).collect()
    }

    #[test]
    fn flat_colors_stay_exact_and_blends_come_close() {
        let flat = [GROUND, GROUND.toward(PANEL, 0.1), INK, GOLD, BLUE];
        let blends = flat
            .iter()
            .flat_map(|&to| (0..255).map(move |step| GROUND.toward(to, f64::from(step) / 255.0)));
        let errors = round_trip(&blends.chain(flat).collect::<Vec<Color>>(), &flat);
        assert!(
            errors.iter().all(|&error| error <= EFFORTS[0].tolerance) && errors.ends_with(&[0; 15])
        );
    }

    #[test]
    fn more_colors_than_a_palette_holds_still_make_a_picture() {
        let noise: Vec<Color> =
            (0..2000_u32).map(|step| Color(step.wrapping_mul(0x9E37_79B9) >> 8)).collect();
        assert!(round_trip(&noise, &noise).iter().all(|&error| error < 64));
    }
}
