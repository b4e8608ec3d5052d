//! Judges how many bytes of pictures may be on their way to Discord at once, by how long uploads take.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use tokio::time::Instant;

use crate::cards::Quality;

/// An upload should take no longer than this, which is half of the time for a first answer.
const IN_TIME: Duration = Duration::from_millis(1500);
/// An uplink is trusted with this many bytes until it proves faster or slower.
const USUAL_ROOM: usize = 1 << 20;
const LEAST_ROOM: usize = 128 << 10;
const MOST_ROOM: usize = 8 << 20;
/// Discord has slow moments of its own, so a slow upload counts against the uplink only for this long.
const HELD_AGAINST_IT: Duration = Duration::from_mins(1);

pub struct Uplink {
    on_their_way: Cell<usize>,
    /// This many bytes can be uploaded in time.
    room: Cell<usize>,
    last_slow: Cell<Instant>,
}

/// Stands for bytes that are on their way, until it is dropped.
pub struct Transfer {
    uplink: Rc<Uplink>,
    bytes: usize,
    /// This counts the transfer's own bytes, and all that were ahead of it.
    load: usize,
    began: Instant,
}

impl Uplink {
    pub fn new() -> Rc<Self> {
        let last_slow = Instant::now().into();
        Rc::new(Self { on_their_way: 0.into(), room: USUAL_ROOM.into(), last_slow })
    }

    pub fn allows(&self) -> Quality {
        if self.last_slow.get().elapsed() > HELD_AGAINST_IT {
            self.room.set(self.room.get().max(USUAL_ROOM));
        }
        match 4 * self.on_their_way.get() / self.room.get() {
            0 => Quality::Animated,
            1..4 => Quality::Still,
            _ => Quality::Off,
        }
    }

    /// Returns whether a picture may well arrive too late to be a first answer.
    pub fn is_crowded(&self) -> bool {
        self.allows() < Quality::Animated
    }

    pub fn begin(self: &Rc<Self>, bytes: usize) -> Option<Transfer> {
        let load = self.on_their_way.get() + bytes;
        self.on_their_way.set(load);
        (bytes > 0).then(|| Transfer {
            uplink: Rc::clone(self),
            bytes,
            load,
            began: Instant::now(),
        })
    }
}

impl Transfer {
    /// Only an upload that has arrived proves anything about how fast the uplink is.
    pub fn arrived(self) {
        let (room, took) = (&self.uplink.room, self.began.elapsed());
        if took <= IN_TIME {
            let proven = self.load as f64 * IN_TIME.div_duration_f64(took);
            room.set((proven as usize).clamp(room.get(), MOST_ROOM));
        }
    }
}

impl Drop for Transfer {
    fn drop(&mut self) {
        let Uplink { on_their_way, room, last_slow } = &*self.uplink;
        on_their_way.set(on_their_way.get() - self.bytes);
        if self.began.elapsed() > IN_TIME {
            room.set((room.get() / 2).max(LEAST_ROOM));
            last_slow.set(Instant::now());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Uploads so many kilobytes at once, as if that had taken so many milliseconds.
    fn upload(uplink: &Rc<Uplink>, kilobytes: usize, millis: u64) {
        let mut transfer = uplink.begin(kilobytes << 10).unwrap();
        transfer.began -= Duration::from_millis(millis);
        transfer.arrived();
    }

    /// The upload that is in the way fails at once, which must not count as speed.
    fn allowed_beside(uplink: &Rc<Uplink>, kilobytes: usize) -> Quality {
        let _transfer = uplink.begin(kilobytes << 10).unwrap();
        uplink.allows()
    }

    #[test]
    fn a_slow_uplink_steps_down_sooner_and_a_fast_one_later() {
        let uplink = Uplink::new();
        let steps = || [20, 100, 300, 1100].map(|kilobytes| allowed_beside(&uplink, kilobytes));
        let [animated, still, off] = [Quality::Animated, Quality::Still, Quality::Off];
        assert_eq!(steps(), [animated, animated, still, off]);
        for _ in 0..5 {
            upload(&uplink, 40, 2000);
        }
        assert_eq!(steps(), [animated, still, off, off]);
        uplink.last_slow.set(Instant::now() - 2 * HELD_AGAINST_IT);
        assert_eq!(steps(), [animated, animated, still, off]);
        upload(&uplink, 1000, 100);
        assert_eq!(steps(), [animated; 4]);
    }
}
