//! Turns pictures into files, and paints none twice in a row. A busy bot steps down from animations to
//! still pictures and then to none, so that no answer is late for a picture.

use std::cell::Cell;
use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use anyhow::Result;
use bytes::Bytes;
use lru::LruCache;

use super::api::Upload;
use crate::blocking;
use crate::cards::{Picture, Quality};
use crate::words::Language;

/// The latest still pictures are kept, because many members see the same ones. Each has about 25 KB.
const STILLS_KEPT: NonZeroUsize = NonZeroUsize::new(48).unwrap();
/// An animation or a still picture is drawn only if the work before it should be done within this time.
const LONGEST_WAITS: [Duration; 2] = [Duration::from_millis(250), Duration::from_millis(600)];

/// An animation costs ten times the work and the upload of a still picture. So after a burst, only this
/// many a second may move.
const ANIMATIONS_A_SECOND: u32 = 4;
const ANIMATIONS_IN_A_BURST: u32 = 20;

pub struct Painter {
    best: Quality,
    /// This is how long the pictures that are waiting should take.
    backlog: Cell<Duration>,
    /// These are running averages of what an animation and a still picture have cost.
    costs: [Cell<Duration>; 2],
    /// By this time, the animations so far will have been made up for.
    rested_at: Cell<Instant>,
    stills: Arc<Stills>,
}

/// Holds files by their names.
type Stills = Mutex<LruCache<String, Bytes>>;

pub struct Painted {
    pub upload: Upload,
    pub is_animated: bool,
}

impl Painter {
    pub fn new(best: Quality) -> Self {
        let costs = [30, 3].map(|millis| Duration::from_millis(millis).into());
        Self {
            best,
            backlog: Cell::default(),
            costs,
            rested_at: Instant::now().into(),
            stills: Arc::new(Mutex::new(LruCache::new(STILLS_KEPT))),
        }
    }

    /// `allowed` is what the uplink can take at the moment. A picture that cannot be drawn is left out.
    /// If the message has this very picture already under the name `shown`, the upload has no bytes.
    pub async fn paint(
        &self,
        picture: Picture,
        language: Language,
        allowed: Quality,
        shown: Option<String>,
    ) -> Option<Painted> {
        let allows = |quality: Quality| self.best >= quality && allowed >= quality;
        let may_move = picture.is_animated()
            && allows(Quality::Animated)
            && self.backlog.get() <= LONGEST_WAITS[0]
            && self.may_animate(Instant::now());
        if !allows(Quality::Still) || self.backlog.get() > LONGEST_WAITS[1] {
            return None;
        }
        let cost = &self.costs[usize::from(!may_move)];
        let expected = cost.get();
        self.backlog.set(self.backlog.get() + expected);
        let stills = Arc::clone(&self.stills);
        let painting = blocking::PAINTER.run(move || {
            let began = Instant::now();
            file_of(&picture, language, may_move, shown, &stills)
                .map(|file| (file, began.elapsed()))
        });
        let painted = painting.await.flatten();
        self.backlog.set(self.backlog.get().saturating_sub(expected));
        let (upload, took) =
            painted.inspect_err(|error| tracing::error!("a picture failed: {error:#}")).ok()?;
        cost.set((cost.get() * 7 + took) / 8);
        Some(Painted { upload, is_animated: may_move })
    }

    /// Counts one more animation, unless there have been too many.
    fn may_animate(&self, now: Instant) -> bool {
        let each = Duration::from_secs(1) / ANIMATIONS_A_SECOND;
        let rested_at = self.rested_at.get().max(now) + each;
        let has_room = rested_at <= now + each * ANIMATIONS_IN_A_BURST;
        if has_room {
            self.rested_at.set(rested_at);
        }
        has_room
    }
}

fn file_of(
    picture: &Picture,
    language: Language,
    may_move: bool,
    shown: Option<String>,
    stills: &Stills,
) -> Result<Upload> {
    let sketch = picture.sketch(language, may_move)?;
    let name = sketch.file_name();
    if shown.as_ref() == Some(&name) {
        return Ok(Upload { name, bytes: Bytes::new() });
    }
    // The bytes may wait for seconds, so they must not take more memory than they need.
    let paint = || sketch.paint().map(|file| Bytes::copy_from_slice(&file));
    let mut stills = stills.lock().unwrap_or_else(PoisonError::into_inner);
    let bytes =
        if may_move { paint()? } else { stills.try_get_or_insert_ref(&name, paint)?.clone() };
    Ok(Upload { name, bytes })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Text;

    #[test]
    fn after_a_burst_only_four_pictures_a_second_move() {
        let painter = Painter::new(Quality::Animated);
        let start = Instant::now();
        let moving_at = |second: u64| {
            (0..50).filter(|_| painter.may_animate(start + Duration::from_secs(second))).count()
        };
        assert_eq!([0, 1, 3, 60].map(moving_at), [20, 4, 8, 20]);
    }

    #[tokio::test]
    async fn a_backlog_steps_down_to_still_pictures_and_then_to_none() {
        let painter = Painter::new(Quality::Animated);
        let picture = Picture::animated(Text::default(), vec![((), 50), ((), 50)], |_, ()| {});
        for (millis, expected) in [(0, Some(true)), (400, Some(false)), (700, None)] {
            painter.backlog.set(Duration::from_millis(millis));
            let painted =
                painter.paint(picture.clone(), Language::ENGLISH, Quality::Animated, None).await;
            assert_eq!(painted.map(|painted| painted.is_animated), expected);
        }
    }
}
