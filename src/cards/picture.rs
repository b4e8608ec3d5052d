use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use strum::EnumString;

use super::animation::Film;
use super::area::HEIGHT;
use super::canvas::Canvas;
use super::theme::Theme;
use crate::words::{Language, Text};

/// Discord shows a picture at most 400 points wide, and an animation has many frames to pay for.
const ANIMATION_ZOOM: f64 = 0.75;
/// A higher level saves a tenth of the bytes, and takes twice the time.
const DEFLATE_LEVEL: u8 = 2;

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

pub struct Image {
    pub bytes: Vec<u8>,
    pub is_animated: bool,
}

impl Image {
    pub fn file_name(&self) -> &'static str {
        if self.is_animated { "picture.gif" } else { "picture.png" }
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

    /// This takes milliseconds, so keep it off the main thread.
    pub fn draw(&self, language: Language, may_move: bool) -> Result<Image> {
        if !(may_move && self.is_animated()) {
            return Ok(Image { bytes: self.png(language)?, is_animated: false });
        }
        let mut canvas = self.canvas(ANIMATION_ZOOM, language)?;
        let mut film = Film::default();
        for (moment, &hundredths) in self.durations.iter().enumerate() {
            self.paint(&mut canvas, moment);
            film.add(&canvas, hundredths);
        }
        Ok(Image { bytes: film.finish(&canvas)?, is_animated: true })
    }

    pub fn png(&self, language: Language) -> Result<Vec<u8>> {
        let mut canvas = self.canvas(1.0, language)?;
        self.paint(&mut canvas, self.durations.len() - 1);

        let mut png = Vec::new();
        let height = canvas.pixels.len() / canvas.width;
        let mut encoder = png::Encoder::new(&mut png, canvas.width as u32, height as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(canvas.palette.colors.as_flattened());
        encoder.set_filter(png::Filter::NoFilter);
        encoder.set_deflate_compression(png::DeflateCompression::Level(DEFLATE_LEVEL));
        encoder.write_header()?.write_image_data(&canvas.pixels)?;
        Ok(png)
    }

    fn canvas(&self, zoom: f64, language: Language) -> Result<Canvas> {
        Canvas::new(self.height, zoom, language, self.theme.unwrap_or_default())
    }

    fn paint(&self, canvas: &mut Canvas, moment: usize) {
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
            self.paint(&mut canvas, moment);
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
