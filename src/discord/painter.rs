//! Decides how much of a picture there is time for. A busy bot steps down from animations to still
//! pictures and then to none, so that no answer is late for a picture.

use std::cell::Cell;
use std::time::{Duration, Instant};

use bytes::Bytes;

use super::api::Upload;
use crate::blocking;
use crate::cards::{Picture, Quality};
use crate::words::Language;

/// An animation or a still picture is drawn only if the work before it should be done within this time.
const LONGEST_WAITS: [Duration; 2] = [Duration::from_millis(250), Duration::from_millis(600)];

pub struct Painter {
    best: Quality,
    /// This is how long the pictures that are waiting should take.
    backlog: Cell<Duration>,
    /// These are running averages of what an animation and a still picture have cost.
    costs: [Cell<Duration>; 2],
}

pub struct Painted {
    pub upload: Upload,
    pub is_animated: bool,
}

impl Painter {
    pub fn new(best: Quality) -> Self {
        let costs = [30, 3].map(|millis| Duration::from_millis(millis).into());
        Self { best, backlog: Cell::default(), costs }
    }

    /// `allowed` is what the uplink can take at the moment. A picture that cannot be drawn is left out.
    pub async fn paint(
        &self,
        picture: Picture,
        language: Language,
        allowed: Quality,
    ) -> Option<Painted> {
        let allows = |quality: Quality| self.best >= quality && allowed >= quality;
        let may_move = picture.is_animated()
            && allows(Quality::Animated)
            && self.backlog.get() <= LONGEST_WAITS[0];
        if !allows(Quality::Still) || self.backlog.get() > LONGEST_WAITS[1] {
            return None;
        }
        let cost = &self.costs[usize::from(!may_move)];
        let expected = cost.get();
        self.backlog.set(self.backlog.get() + expected);
        let drawn = blocking::paint(move || {
            let began = Instant::now();
            picture.draw(language, may_move).map(|image| (image, began.elapsed()))
        });
        let drawn = drawn.await.flatten();
        self.backlog.set(self.backlog.get().saturating_sub(expected));

        let (image, took) =
            drawn.inspect_err(|error| tracing::error!("a picture failed: {error:#}")).ok()?;
        cost.set((cost.get() * 7 + took) / 8);
        // The bytes are copied, because they may wait for seconds. Left among the painter's large
        // buffers, they would keep that memory from being used again.
        let upload =
            Upload { name: image.file_name(), bytes: Bytes::copy_from_slice(&image.bytes) };
        Some(Painted { upload, is_animated: image.is_animated })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Text;

    #[tokio::test]
    async fn a_backlog_steps_down_to_still_pictures_and_then_to_none() {
        let painter = Painter::new(Quality::Animated);
        let picture = Picture::animated(Text::default(), vec![((), 50), ((), 50)], |_, ()| {});
        for (millis, expected) in [(0, Some(true)), (400, Some(false)), (700, None)] {
            painter.backlog.set(Duration::from_millis(millis));
            let painted =
                painter.paint(picture.clone(), Language::ENGLISH, Quality::Animated).await;
            assert_eq!(painted.map(|painted| painted.is_animated), expected);
        }
    }
}
