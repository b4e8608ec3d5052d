//! Writes rasters as the frames of a GIF.
//!
//! Compressing costs time for every pixel of a frame, changed or not. So each patch that has changed
//! becomes a short frame of its own, and the pixels between the patches cost nothing.

use std::borrow::Cow;
use std::ops::Range;

use anyhow::Result;
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use salzweg::encoder::GifStyleEncoder;

use super::palette::TRANSPARENT;
use super::raster::Raster;

/// Browsers show a frame of less than two hundredths of a second for a whole tenth.
pub const SHORTEST_FRAME: u16 = 2;
/// Changes that are at least this many pixels apart are separate patches.
const GAP: usize = 24;
const BITS_A_PIXEL: u8 = 8;

#[derive(Default)]
pub struct Film {
    shown: Vec<u8>,
    frames: Vec<Frame<'static>>,
}

struct Patch {
    rows: Range<usize>,
    columns: Range<usize>,
}

impl Film {
    /// Adds what is on the raster, for so many hundredths of a second.
    pub fn add(&mut self, raster: &Raster, hundredths: u16) -> Result<()> {
        self.shown.resize(raster.pixels.len(), TRANSPARENT);
        let patches = self.patches(raster);
        let before_the_last = SHORTEST_FRAME * patches.len().saturating_sub(1) as u16;
        for patch in &patches {
            self.add_frame(raster, patch)?;
        }
        if let Some(last) = self.frames.last_mut() {
            let own = if patches.is_empty() { last.delay } else { 0 };
            last.delay = own + hundredths.saturating_sub(before_the_last).max(SHORTEST_FRAME);
        }
        Ok(())
    }

    fn patches(&self, raster: &Raster) -> Vec<Patch> {
        let rows: Vec<(&[u8], &[u8])> =
            self.shown.chunks(raster.width).zip(raster.pixels.chunks(raster.width)).collect();
        let changed_rows: Vec<bool> = rows.iter().map(|(old, new)| old != new).collect();
        let mut patches = Vec::new();
        for band in stretches(&changed_rows, GAP / 6) {
            let mut changed_columns = vec![false; raster.width];
            for (old, new) in &rows[band.clone()] {
                for (has_changed, (old, new)) in
                    changed_columns.iter_mut().zip(old.iter().zip(*new))
                {
                    *has_changed |= old != new;
                }
            }
            for columns in stretches(&changed_columns, GAP) {
                let differs =
                    |&row: &usize| rows[row].0[columns.clone()] != rows[row].1[columns.clone()];
                let first = band.clone().find(differs).unwrap_or(band.start);
                let last = band.clone().rfind(differs).unwrap_or(first);
                patches.push(Patch { rows: first..last + 1, columns });
            }
        }
        patches
    }

    fn add_frame(&mut self, raster: &Raster, Patch { rows, columns }: &Patch) -> Result<()> {
        let mut pixels = Vec::with_capacity(rows.len() * columns.len());
        for row in rows.clone() {
            let part = row * raster.width + columns.start..row * raster.width + columns.end;
            let (old, new) = (&mut self.shown[part.clone()], &raster.pixels[part]);
            let pairs = old.iter().zip(new);
            pixels.extend(pairs.map(|(old, &new)| if *old == new { TRANSPARENT } else { new }));
            old.copy_from_slice(new);
        }
        let mut compressed = vec![BITS_A_PIXEL];
        GifStyleEncoder::encode(&pixels[..], &mut compressed, BITS_A_PIXEL)?;
        self.frames.push(Frame {
            left: columns.start as u16,
            top: rows.start as u16,
            width: columns.len() as u16,
            height: rows.len() as u16,
            delay: SHORTEST_FRAME,
            dispose: DisposalMethod::Keep,
            transparent: Some(TRANSPARENT),
            buffer: Cow::Owned(compressed),
            ..Frame::default()
        });
        Ok(())
    }

    /// The palette is written last, because photos may have added to it.
    pub fn finish(self, raster: &Raster) -> Result<Vec<u8>> {
        let mut palette = raster.palette.colors.as_flattened().to_vec();
        palette.resize(3 * 256, 0);
        let height = raster.height();
        let mut encoder = Encoder::new(Vec::new(), raster.width as u16, height as u16, &palette)?;
        encoder.set_repeat(Repeat::Infinite)?;
        for frame in &self.frames {
            encoder.write_lzw_pre_encoded_frame(frame)?;
        }
        Ok(encoder.into_inner()?)
    }
}

/// Returns the stretches in which something is marked, joining those that are less than `gap` apart.
fn stretches(marks: &[bool], gap: usize) -> Vec<Range<usize>> {
    let mut found: Vec<Range<usize>> = Vec::new();
    for (place, _) in marks.iter().enumerate().filter(|(_, is_marked)| **is_marked) {
        match found.last_mut() {
            Some(last) if place < last.end + gap => last.end = place + 1,
            _ => found.push(place..place + 1),
        }
    }
    found
}
