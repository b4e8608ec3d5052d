//! Writes a raster as a PNG.

use std::io::Write;
use std::sync::{LazyLock, Mutex, PoisonError};

use anyhow::Result;
use flate2::Compression;
use flate2::write::ZlibEncoder;

use super::raster::Raster;

/// Level 1 takes a third less time, but the files are 40% larger, and a host pays more for those bytes.
const LEVEL: Compression = Compression::new(2);
/// Each row begins with its filter. No filter helps with the indexes of a palette.
const NO_FILTER: u8 = 0;

/// One compressor serves all pictures. A new one for each would leave megabytes of gaps in memory.
static COMPRESSOR: LazyLock<Mutex<ZlibEncoder<Vec<u8>>>> =
    LazyLock::new(|| Mutex::new(ZlibEncoder::new(Vec::new(), LEVEL)));

pub fn png_of(raster: &Raster) -> Result<Vec<u8>> {
    let mut rows: Vec<u8> = Vec::with_capacity(raster.pixels.len() + raster.height());
    for row in raster.pixels.chunks(raster.width) {
        rows.push(NO_FILTER);
        rows.extend_from_slice(row);
    }
    let mut compressor = COMPRESSOR.lock().unwrap_or_else(PoisonError::into_inner);
    compressor.write_all(&rows)?;
    let compressed = compressor.reset(Vec::new())?;

    let mut png = Vec::new();
    let mut encoder = png::Encoder::new(&mut png, raster.width as u32, raster.height() as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(raster.palette.colors.as_flattened());
    let mut writer = encoder.write_header()?;
    writer.write_chunk(png::chunk::IDAT, &compressed)?;
    writer.finish()?;
    Ok(png)
}
