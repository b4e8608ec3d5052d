//! Pictures from outside the binary, such as those of Pokémon. They are kept in a folder that can be
//! deleted at any time. A picture that is not there is asked for, and nobody waits for it.

use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use anyhow::{Context, Result};
use color_quant::NeuQuant;
use image::imageops::{self, FilterType};
use image::{ImageFormat, ImageReader, Limits, RgbaImage};
use rustc_hash::FxHashMap;
use tokio::sync::mpsc::Sender;

use super::sprite::{self, Key, Shades, Sprite};
use crate::hash::sha256;

pub const MAX_SIDE: u32 = 2048;
/// No picture shows a photo larger than this.
const KEPT_SIDE: u32 = 320;
/// A picture of at most this size is pixel art, which must not be blurred when it is enlarged.
const PIXEL_ART_SIDE: u32 = 128;

static STORE: OnceLock<Store> = OnceLock::new();

pub struct Store {
    pub folder: PathBuf,
    /// The address of each missing photo is sent here. Without a sender, nothing is downloaded.
    pub missing: Option<Sender<Arc<str>>>,
}

pub fn install(store: Store) {
    STORE.set(store).ok();
}

pub fn file_of(folder: &Path, address: &str) -> PathBuf {
    folder.join(&sha256(address)[..24]).with_extension("png")
}

/// Returns the PNG that is kept of a downloaded file: only its pixels, cropped and made small.
pub fn prepare(file: &[u8]) -> Result<Vec<u8>> {
    let mut reader = ImageReader::new(Cursor::new(file)).with_guessed_format()?;
    let mut limits = Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(MAX_SIDE), Some(MAX_SIDE));
    reader.limits(limits);
    let whole = reader.decode()?.into_rgba8();

    let shown = || whole.enumerate_pixels().filter(|(_, _, pixel)| pixel[3] > 16);
    let (left, top) = shown()
        .map(|(x, _, _)| x)
        .min()
        .zip(shown().map(|(_, y, _)| y).min())
        .context("it is blank")?;
    let (right, bottom) =
        shown().fold((left, top), |(right, bottom), (x, y, _)| (right.max(x), bottom.max(y)));
    let mut kept =
        imageops::crop_imm(&whole, left, top, right - left + 1, bottom - top + 1).to_image();
    if kept.width().max(kept.height()) > KEPT_SIDE {
        kept = fitted(&kept, (KEPT_SIDE, KEPT_SIDE));
    }
    let mut png = Cursor::new(Vec::new());
    kept.write_to(&mut png, ImageFormat::Png)?;
    Ok(png.into_inner())
}

fn fitted(photo: &RgbaImage, (width, height): (u32, u32)) -> RgbaImage {
    let scale = (f64::from(width) / f64::from(photo.width()))
        .min(f64::from(height) / f64::from(photo.height()));
    let side = |pixels: u32| ((f64::from(pixels) * scale) as u32).max(1);
    let is_pixel_art = photo.width().max(photo.height()) <= PIXEL_ART_SIDE && scale > 1.0;
    let filter = if is_pixel_art { FilterType::Nearest } else { FilterType::Triangle };
    imageops::resize(photo, side(photo.width()), side(photo.height()), filter)
}

/// Returns the photo at the largest size that fits into so many pixels, standing on its origin.
pub(super) fn sprite(address: &Arc<str>, size: (u32, u32)) -> Option<Arc<Sprite>> {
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
    let solid = photo.pixels().filter(|pixel| pixel[3] >= 128);
    let samples: Vec<u8> =
        solid.flat_map(|pixel| [pixel[0], pixel[1], pixel[2], u8::MAX]).collect();
    let quantizer = NeuQuant::new((samples.len() as i32 / 40_000).clamp(1, 10), colors, &samples);
    let mut known: FxHashMap<[u8; 4], [u8; 4]> = FxHashMap::default();
    let shade = |&image::Rgba([red, green, blue, opacity]): &image::Rgba<u8>| {
        if opacity < 64 {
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
    let (runs, shades) = sprite::runs_of(&pixels, photo.width() as usize, [0; 4]);
    let corner = (-(photo.width() as i32) / 2, -(photo.height() as i32));
    Sprite { corner, runs, shades: Shades::Photo(shades) }
}
