//! Turns a picture file into the small PNG that is kept. Only its pixels are copied, so none of its
//! metadata is ever sent on.

use std::io::Cursor;

use anyhow::{Context, Result, anyhow, bail, ensure};
use image::imageops::{self, FilterType};
use image::metadata::Orientation;
use image::{
    DynamicImage, GrayImage, ImageDecoder, ImageFormat, ImageReader, RgbImage, Rgba, RgbaImage,
};
use jpeg_decoder::PixelFormat;

use crate::cards::color::{INK, WHITE};

/// No picture shows a photo larger than this.
const KEPT_SIDE: u32 = 320;
/// A picture of at most this size is pixel art, which must not be blurred when it is enlarged.
const PIXEL_ART_SIDE: u32 = 128;
/// A framed photo is cropped until one side is at most this many times the other.
const LONGEST_SHAPE: f64 = 1.15;
const CORNER: f64 = 44.0;
const OUTLINE: f64 = 5.0;
const BORDER: f64 = 14.0;

/// The most megapixels that a picture may have. A JPEG is made small while it is decoded, so it
/// needs far less memory than the other formats.
#[derive(Clone, Copy)]
pub struct Limits {
    pub jpeg: u32,
    pub others: u32,
}

/// A picture with transparency is cropped to what it shows, and any other gets a frame.
pub fn prepare(file: &[u8], limits: Limits) -> Result<Vec<u8>> {
    let format = image::guess_format(file).context("it is not a picture")?;
    let (whole, orientation) = match format {
        ImageFormat::Jpeg => decode_small(file, limits.jpeg)?,
        _ => decode(file, format, limits.others)?,
    };
    let is_large = whole.width().max(whole.height()) > 4 * KEPT_SIDE;
    let mut small = if is_large { whole.thumbnail(4 * KEPT_SIDE, 4 * KEPT_SIDE) } else { whole };
    small.apply_orientation(orientation);
    let small = small.into_rgba8();
    let is_opaque = small.pixels().all(|pixel| pixel[3] > 250);
    let kept = if is_opaque { framed(&small) } else { cut_out(&small)? };
    let mut png = Cursor::new(Vec::new());
    kept.write_to(&mut png, ImageFormat::Png)?;
    Ok(png.into_inner())
}

fn check_size((width, height): (u32, u32), megapixels: u32) -> Result<()> {
    let pixels = u64::from(width) * u64::from(height);
    ensure!(pixels > 0, "it has no pixels");
    ensure!(
        pixels <= u64::from(megapixels) << 20,
        "it has {width} × {height} pixels, and the limit for its format is {megapixels} megapixels"
    );
    Ok(())
}

fn damaged(cause: impl std::fmt::Display) -> anyhow::Error {
    anyhow!("it is damaged or incomplete. Its decoder says: {cause}")
}

fn decode(
    file: &[u8],
    format: ImageFormat,
    megapixels: u32,
) -> Result<(DynamicImage, Orientation)> {
    let mut decoder =
        ImageReader::with_format(Cursor::new(file), format).into_decoder().map_err(damaged)?;
    check_size(decoder.dimensions(), megapixels)?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    Ok((DynamicImage::from_decoder(decoder).map_err(damaged)?, orientation))
}

fn decode_small(file: &[u8], megapixels: u32) -> Result<(DynamicImage, Orientation)> {
    let mut decoder = jpeg_decoder::Decoder::new(file);
    decoder.read_info().map_err(damaged)?;
    let info = decoder.info().context("it has no pixels")?;
    check_size((info.width.into(), info.height.into()), megapixels)?;
    let wanted = 2 * KEPT_SIDE as u16;
    let (width, height) = decoder.scale(wanted, wanted).map_err(damaged)?;
    let (width, height, bytes) = (width.into(), height.into(), decoder.decode().map_err(damaged)?);
    let image = match info.pixel_format {
        PixelFormat::RGB24 => RgbImage::from_raw(width, height, bytes).map(DynamicImage::from),
        PixelFormat::L8 => GrayImage::from_raw(width, height, bytes).map(DynamicImage::from),
        PixelFormat::CMYK32 | PixelFormat::L16 => {
            bail!("its colors are not RGB. Save it again as an RGB picture")
        }
    };
    let orientation = decoder.exif_data().and_then(Orientation::from_exif_chunk);
    Ok((image.context("it is damaged")?, orientation.unwrap_or(Orientation::NoTransforms)))
}

fn cut_out(whole: &RgbaImage) -> Result<RgbaImage> {
    let shown = || whole.enumerate_pixels().filter(|(_, _, pixel)| pixel[3] > 16);
    let (left, top) = shown()
        .map(|(x, _, _)| x)
        .min()
        .zip(shown().map(|(_, y, _)| y).min())
        .context("it is blank")?;
    let (right, bottom) =
        shown().fold((left, top), |(right, bottom), (x, y, _)| (right.max(x), bottom.max(y)));
    let kept = imageops::crop_imm(whole, left, top, right - left + 1, bottom - top + 1).to_image();
    let is_large = kept.width().max(kept.height()) > KEPT_SIDE;
    Ok(if is_large { fitted(&kept, (KEPT_SIDE, KEPT_SIDE)) } else { kept })
}

/// Makes the middle of a photo look like a sticker, with round corners and the outline of our drawings.
fn framed(whole: &RgbaImage) -> RgbaImage {
    let longest = (f64::from(whole.width().min(whole.height())) * LONGEST_SHAPE) as u32;
    let (width, height) = (whole.width().min(longest), whole.height().min(longest));
    // A face is usually above the middle.
    let (left, top) = ((whole.width() - width) / 2, (whole.height() - height) / 3);
    let mut photo = fitted(
        &imageops::crop_imm(whole, left, top, width, height).to_image(),
        (KEPT_SIDE, KEPT_SIDE),
    );

    let (half_width, half_height) =
        (f64::from(photo.width()) / 2.0, f64::from(photo.height()) / 2.0);
    for (x, y, pixel) in photo.enumerate_pixels_mut() {
        let past_the_corner =
            |at: u32, half: f64| ((f64::from(at) + 0.5 - half).abs() - half + CORNER).max(0.0);
        let depth = CORNER - past_the_corner(x, half_width).hypot(past_the_corner(y, half_height));
        if depth < BORDER {
            let [red, green, blue] =
                if depth < OUTLINE { INK.channels() } else { WHITE.channels() };
            *pixel = Rgba([red, green, blue, (255.0 * (depth + 0.5).clamp(0.0, 1.0)) as u8]);
        }
    }
    photo
}

pub(super) fn fitted(photo: &RgbaImage, (width, height): (u32, u32)) -> RgbaImage {
    let scale = (f64::from(width) / f64::from(photo.width()))
        .min(f64::from(height) / f64::from(photo.height()));
    let side = |pixels: u32| ((f64::from(pixels) * scale) as u32).max(1);
    let (width, height) = (side(photo.width()), side(photo.height()));
    if scale <= 1.0 {
        // Averaging is several times as fast as a filter.
        return imageops::thumbnail(photo, width, height);
    }
    let is_pixel_art = photo.width().max(photo.height()) <= PIXEL_ART_SIDE;
    let filter = if is_pixel_art { FilterType::Nearest } else { FilterType::Triangle };
    imageops::resize(photo, width, height, filter)
}
