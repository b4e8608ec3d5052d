//! Pictures from outside the binary: downloaded sprites, or a host's photos. Small copies are kept in a
//! folder that can be deleted at any time. One that is not there is asked for, and nobody waits for it.

mod preparing;
mod supply;

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use color_quant::NeuQuant;
use image::RgbaImage;
use rustc_hash::FxHashMap;
use tokio::sync::mpsc::Sender;

pub use preparing::{Limits, prepare};
pub use supply::Supply;

use super::block::Block;
use super::sprite::{Coding, Key, Keyed, Runs, Sprite};
use crate::hash::sha256;
use preparing::fitted;

/// A photo's colors are chosen from about this many of its pixels.
const PIXELS_LEARNED: usize = 3000;
/// A fainter pixel is not painted.
const LEAST_OPACITY: u8 = 64;

static STORE: OnceLock<Store> = OnceLock::new();

pub struct Store {
    pub folder: PathBuf,
    /// The address of each missing photo is sent here. Without a sender, none is fetched.
    pub missing: Option<Sender<Arc<str>>>,
}

pub fn install(store: Store) {
    STORE.set(store).ok();
}

pub fn file_of(folder: &Path, address: &str) -> PathBuf {
    folder.join(&sha256(address)[..24]).with_extension("png")
}

/// Returns the photo at the largest size that fits into so many pixels, standing on its origin.
pub(super) fn sprite(address: &Arc<str>, size: (u32, u32)) -> Option<Keyed> {
    let store = STORE.get()?;
    Sprite::cached(Key::Photo { address: Arc::clone(address), size }, || {
        let file = file_of(&store.folder, address);
        let Ok(photo) = image::open(&file) else {
            // A damaged file is fetched again, like a missing one.
            std::fs::remove_file(file).ok();
            store.missing.as_ref()?.try_send(Arc::clone(address)).ok();
            return None;
        };
        Some(with_few_colors(&fitted(&photo.into_rgba8(), size)))
    })
}

/// A small photo shares its picture's palette with many others, so it gets fewer colors.
fn with_few_colors(photo: &RgbaImage) -> Sprite {
    let colors = (photo.width().max(photo.height()) as usize / 4).clamp(16, 64);
    let shown = photo.pixels().filter(|pixel| pixel[3] >= LEAST_OPACITY);
    let samples: Vec<u8> =
        shown.flat_map(|pixel| [pixel[0], pixel[1], pixel[2], u8::MAX]).collect();
    let stride = (samples.len() / 4 / PIXELS_LEARNED).clamp(1, 30);
    let quantizer = NeuQuant::new(stride as i32, colors, &samples);
    let mut known: FxHashMap<[u8; 4], [u8; 4]> = FxHashMap::default();
    let shade = |&image::Rgba([red, green, blue, opacity]): &image::Rgba<u8>| {
        if opacity < LEAST_OPACITY {
            return [0; 4];
        }
        let rounded = [red | 3, green | 3, blue | 3, u8::MAX];
        let mut shade = *known
            .entry(rounded)
            .or_insert_with(|| quantizer.lookup(quantizer.index_of(&rounded)).unwrap_or(rounded));
        shade[3] = if opacity < 192 { 128 } else { u8::MAX };
        shade
    };
    let pixels: Vec<[u8; 4]> = photo.pixels().map(shade).collect();
    let mut runs = Runs::default();
    pixels.chunks(photo.width() as usize).for_each(|row| runs.add_row(row));
    let (width, height) = (photo.width() as i32, photo.height() as i32);
    let bounds = Block::new(0..width, -height..0).moved((-width / 2, 0));
    runs.finish(bounds, Coding::Photo)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_translucent_photo_keeps_its_color() {
        let orange = RgbaImage::from_pixel(200, 200, image::Rgba([250, 140, 20, 100]));
        let shades = with_few_colors(&orange).shades;
        assert!(matches!(shades[..], [[240..=255, 130..=150, ..=30, 128]]), "{shades:?}");
    }
}
