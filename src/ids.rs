//! Discord's ids, and our own.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicI64, Ordering};

use serde::{Deserialize, Serialize};

use crate::calendar::Time;

const DISCORD_EPOCH: i64 = 1_420_070_400;
/// Discord's ids grow at this rate too, so our ids sort among them by time.
const IDS_A_SECOND: i64 = 1000 << 22;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ServerId(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ChannelId(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoleId(pub i64);

impl ServerId {
    /// The terminal's id is smaller than the id of any Discord server.
    pub const TERMINAL: Self = Self(1);
}

impl ChannelId {
    /// The terminal's id is smaller than the id of any Discord channel.
    pub const TERMINAL: Self = Self(1);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MessageId(pub i64);

/// Returns an id above every id that this process has given out. Each process starts counting at a
/// random place among a second's ids, so processes need not agree on anything.
pub fn new_id(now: Time) -> i64 {
    static PLACE: LazyLock<i64> = LazyLock::new(|| (rand::random::<u32>() / 2).into());
    static LAST: AtomicI64 = AtomicI64::new(0);
    let second = (now.0 - DISCORD_EPOCH).clamp(0, i64::MAX / IDS_A_SECOND - 1);
    let first_of_the_second = second * IDS_A_SECOND;
    LAST.fetch_max(first_of_the_second + *PLACE, Ordering::Relaxed);
    LAST.fetch_add(1, Ordering::Relaxed) + 1
}

pub fn time_of(id: i64) -> Time {
    Time(DISCORD_EPOCH + id / IDS_A_SECOND)
}
