//! Discord's ids, and our own.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicI64, Ordering};

use serde::{Deserialize, Serialize};

use crate::calendar::Time;

const DISCORD_EPOCH: i64 = 1_420_070_400;
/// As in Discord's ids, so that ours sort among them by time.
const IDS_A_SECOND: i64 = 1000 << 22;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ServerId(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ChannelId(pub i64);

impl ChannelId {
    /// No channel of Discord's has so small an id.
    pub const TERMINAL: Self = Self(1);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MessageId(pub i64);

/// An id above all that this process has given out. Each process counts from a random place among
/// a second's ids, so processes need not agree on anything.
pub fn new_id(now: Time) -> i64 {
    static PLACE: LazyLock<i64> = LazyLock::new(|| (rand::random::<u32>() / 2).into());
    static LAST: AtomicI64 = AtomicI64::new(0);
    let first = (now.0 - DISCORD_EPOCH).clamp(0, i64::MAX / IDS_A_SECOND - 1) * IDS_A_SECOND;
    LAST.fetch_max(first + *PLACE, Ordering::Relaxed);
    LAST.fetch_add(1, Ordering::Relaxed) + 1
}
