use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use strum::EnumString;

use super::animation::Film;
use super::area::HEIGHT;
use super::block::Block;
use super::canvas::Canvas;
use super::mark::{self, Mark};
use super::raster::Raster;
use super::still::png_of;
use super::theme::Theme;
use crate::words::{Language, Text};

/// Discord shows a picture at most 400 points wide, so a still picture gets 600 pixels.
const STILL_ZOOM: f64 = 5.0 / 6.0;
/// An animation gets fewer, because it has many frames to pay for.
const ANIMATION_ZOOM: f64 = 0.75;

type Scene = dyn Fn(&mut Canvas, usize) + Send + Sync;

/// A picture that has yet to be drawn.
#[derive(Clone)]
pub struct Picture {
    pub alt: Text,
    /// The theme is `None` until someone has said whose picture this is.
    pub theme: Option<Theme>,
    height: f64,
    /// Each moment lasts so many hundredths of a second. A still picture has one moment.
    durations: Vec<u16>,
    /// This draws the moment with that number.
    scene: Arc<Scene>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, EnumString)]
#[strum(ascii_case_insensitive)]
pub enum Quality {
    Off,
    /// An animation shows only its last moment.
    Still,
    #[default]
    Animated,
}

/// The marks of a picture's moments, which have yet to be painted.
pub struct Sketch {
    whole: Block,
    /// Each moment comes with its hundredths of a second.
    moments: Vec<(Vec<Mark>, u16)>,
}

impl Sketch {
    pub fn is_animated(&self) -> bool {
        self.moments.len() > 1
    }

    pub fn file_name(&self) -> String {
        let hash = mark::hash_of(&(env!("CARGO_PKG_VERSION"), &self.whole, &self.moments));
        format!("{hash:016x}.{}", if self.is_animated() { "gif" } else { "png" })
    }

    /// This takes milliseconds, so keep it off the main thread.
    pub fn paint(&self) -> Result<Vec<u8>> {
        let mut raster = Raster::new(&self.whole);
        let Some((first, hundredths)) = self.moments.first() else { return Ok(Vec::new()) };
        raster.paint(first, &self.whole);
        if !self.is_animated() {
            return png_of(&raster);
        }
        let mut film = Film::default();
        film.add(&raster, *hundredths)?;
        for [(before, _), (marks, hundredths)] in self.moments.array_windows() {
            for block in mark::changes(before, marks) {
                raster.paint(marks, &block);
            }
            film.add(&raster, *hundredths)?;
        }
        film.finish(&raster)
    }
}

impl Picture {
    pub fn new(alt: Text, scene: impl Fn(&mut Canvas) + Send + Sync + 'static) -> Self {
        Self::animated(alt, vec![((), 0)], move |canvas, ()| scene(canvas))
    }

    /// Makes an animation, which is one scene at several moments. Each moment comes with its duration
    /// in hundredths of a second. The first must make sense alone, and the last must show the result.
    pub fn animated<M: Send + Sync + 'static>(
        alt: Text,
        moments: Vec<(M, u16)>,
        scene: impl Fn(&mut Canvas, &M) + Send + Sync + 'static,
    ) -> Self {
        let durations = moments.iter().map(|&(_, hundredths)| hundredths).collect();
        let scene =
            Arc::new(move |canvas: &mut Canvas, number: usize| scene(canvas, &moments[number].0));
        Self { alt, theme: None, height: HEIGHT, durations, scene }
    }

    pub fn of_height(self, height: f64) -> Self {
        Self { height, ..self }
    }

    /// Sets the theme, unless the picture already has one.
    pub fn or_in(self, theme: Theme) -> Self {
        Self { theme: self.theme.or(Some(theme)), ..self }
    }

    pub fn is_animated(&self) -> bool {
        self.durations.len() > 1
    }

    /// Returns how long an animation runs until it shows its result.
    pub fn suspense(&self) -> Duration {
        let before_the_last = self.durations.iter().rev().skip(1);
        before_the_last.map(|&hundredths| Duration::from_millis(10 * u64::from(hundredths))).sum()
    }

    /// A picture that may not move shows only its last moment.
    pub fn sketch(&self, language: Language, may_move: bool) -> Result<Sketch> {
        let moves = may_move && self.is_animated();
        let mut canvas = self.canvas(if moves { ANIMATION_ZOOM } else { STILL_ZOOM }, language)?;
        let first = if moves { 0 } else { self.durations.len() - 1 };
        let mut moments = Vec::new();
        for (moment, &hundredths) in self.durations.iter().enumerate().skip(first) {
            self.draw(&mut canvas, moment);
            moments.push((std::mem::take(&mut canvas.marks), hundredths));
        }
        Ok(Sketch { whole: canvas.whole, moments })
    }

    pub fn png(&self, language: Language) -> Result<Vec<u8>> {
        self.sketch(language, false)?.paint()
    }

    fn canvas(&self, zoom: f64, language: Language) -> Result<Canvas> {
        Canvas::new(self.height, zoom, language, self.theme.unwrap_or_default())
    }

    fn draw(&self, canvas: &mut Canvas, moment: usize) {
        (self.scene)(canvas, moment);
        if let Some(color) = canvas.theme.frame() {
            canvas.outline(canvas.area(), 0.0, 4.0, color);
        }
    }

    /// Returns the texts of each moment, after checking that none of them leaves its room.
    #[cfg(test)]
    pub fn texts_by_moment(&self, language: Language) -> Vec<Vec<String>> {
        let mut canvas = self.canvas(1.0, language).unwrap();
        let texts = |moment: usize| {
            self.draw(&mut canvas, moment);
            std::mem::take(&mut canvas.lettering.written)
        };
        (0..self.durations.len()).map(texts).collect()
    }

    #[cfg(test)]
    pub fn texts(&self, language: Language) -> Vec<String> {
        self.texts_by_moment(language).concat()
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Picture({})", self.alt)
    }
}

#[cfg(test)]
impl Sketch {
    /// Asserts that painting only what has changed gives the same pixels as painting each whole moment.
    pub fn assert_changes_are_whole(&self) {
        let [mut patched, mut fresh] = [(); 2].map(|()| Raster::new(&self.whole));
        let mut before: &[Mark] = &[];
        patched.paint(before, &self.whole);
        for (number, (marks, _)) in self.moments.iter().enumerate() {
            mark::changes(before, marks).iter().for_each(|block| patched.paint(marks, block));
            fresh.paint(marks, &self.whole);
            assert!(patched.pixels == fresh.pixels, "moment {number}");
            before = marks;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::Place;

    #[test]
    fn other_decoders_read_back_the_pixels_that_were_painted() {
        let moments = [100.0, 300.0, 600.0].map(|across| (across, 50)).into();
        let picture = Picture::animated(Text::default(), moments, |canvas, &across| {
            canvas.backdrop("arena");
            canvas.art("prop/potion", Place::at((across, 200.0)));
        });
        for may_move in [false, true, false] {
            let sketch = picture.sketch(Language::ENGLISH, may_move).unwrap();
            let mut last = Raster::new(&sketch.whole);
            last.paint(&sketch.moments.last().unwrap().0, &sketch.whole);
            let file = sketch.paint().unwrap();
            let read = if may_move { last_of_a_gif(&file, last.width) } else { of_a_png(&file) };
            assert!(read == last.pixels);
        }
    }

    #[test]
    fn a_backdrop_fills_the_last_row() {
        let picture = Picture::animated(Text::default(), vec![((), 50); 2], |canvas, ()| {
            canvas.backdrop("arena");
        });
        for may_move in [false, true] {
            let sketch = picture.sketch(Language::ENGLISH, may_move).unwrap();
            let mut raster = Raster::new(&sketch.whole);
            raster.paint(&sketch.moments[0].0, &sketch.whole);
            let rows: Vec<&[u8]> = raster.pixels.rchunks(raster.width).collect();
            let same = rows[0].iter().zip(rows[1]).filter(|(last, above)| last == above).count();
            assert!(same > raster.width * 3 / 4, "{same} pixels are like those above them");
        }
    }

    fn of_a_png(file: &[u8]) -> Vec<u8> {
        let mut reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut pixels).unwrap();
        pixels
    }

    fn last_of_a_gif(file: &[u8], width: usize) -> Vec<u8> {
        let mut reader = gif::Decoder::new(file).unwrap();
        let mut pixels = vec![0; width * usize::from(reader.height())];
        while let Some(frame) = reader.read_next_frame().unwrap() {
            for (line, row) in frame.buffer.chunks(frame.width.into()).zip(usize::from(frame.top)..)
            {
                for (&index, column) in line.iter().zip(usize::from(frame.left)..) {
                    if Some(index) != frame.transparent {
                        pixels[row * width + column] = index;
                    }
                }
            }
        }
        pixels
    }
}
