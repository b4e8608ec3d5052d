//! Turns pixels into a small PNG. A picture has a few flat colors and the blends along their edges,
//! so a palette of 256 is enough. Flat colors are kept exactly, and blends are rounded.

use anyhow::Result;
use rustc_hash::FxHashMap;

use super::color::Color;

const COLORS: usize = 256;
/// While the palette has room, an edge pixel's channel may be off by this much, out of 255.
const TOLERANCE: u8 = 12;
/// Both compressing and uploading count against Discord's three seconds. This level balances them.
const DEFLATE_LEVEL: u8 = 4;

struct Palette {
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
        let colors = &mut self.colors;
        let [red, green, blue, _] = pixel;
        *self.places.entry(u32::from_ne_bytes(pixel)).or_insert_with(|| {
            let distance =
                |[r, g, b]: &[u8; 3]| r.abs_diff(red).max(g.abs_diff(green)).max(b.abs_diff(blue));
            let nearest = colors.iter().map(distance).zip(0..=u8::MAX).min();
            match nearest {
                Some((distance, place)) if distance <= TOLERANCE || colors.len() == COLORS => place,
                _ => {
                    colors.push([red, green, blue]);
                    (colors.len() - 1) as u8
                }
            }
        })
    }
}

/// `pixels` are opaque RGBA, and `flat` holds the colors that they were painted with.
pub fn png(pixels: &[u8], width: u32, flat: &[Color]) -> Result<Vec<u8>> {
    let colors = flat.iter().take(COLORS).map(|color| color.channels()).collect();
    let mut palette = Palette { colors, places: FxHashMap::default() };
    let (pixels, _) = pixels.as_chunks();
    let mut places: Vec<u8> = Vec::with_capacity(pixels.len());
    let mut above: &[[u8; 4]] = &[];
    for row in pixels.chunks(width as usize) {
        if row == above {
            places.extend_from_within(places.len() - row.len()..);
        } else {
            palette.add_row(row, &mut places);
        }
        above = row;
    }

    let mut png = Vec::new();
    let mut encoder = png::Encoder::new(&mut png, width, pixels.len() as u32 / width);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette.colors.as_flattened());
    encoder.set_filter(png::Filter::NoFilter);
    encoder.set_deflate_compression(png::DeflateCompression::Level(DEFLATE_LEVEL));
    encoder.write_header()?.write_image_data(&places)?;
    Ok(png)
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
        assert!(errors.iter().all(|&error| error <= TOLERANCE) && errors.ends_with(&[0; 15]));
    }

    #[test]
    fn more_colors_than_a_palette_holds_still_make_a_picture() {
        let noise: Vec<Color> =
            (0..2000_u32).map(|step| Color(step.wrapping_mul(0x9E37_79B9) >> 8)).collect();
        assert!(round_trip(&noise, &noise).iter().all(|&error| error < 64));
    }
}
