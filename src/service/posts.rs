//! Hands the outbox's posts to a front end: each to one process at a time, and those of one channel
//! in their order.

use std::ops::RangeInclusive;
use std::time::Duration;

use anyhow::{Context, Result};

use super::work::contained;
use crate::calendar::Time;
use crate::chat::{Languages, Screen};
use crate::db::{Db, Writer, rows, sql};
use crate::engine::jobs::FURTHEST_AHEAD;
use crate::engine::outbox::{Closure, Destination, PostKind, Subject};
use crate::features::REGISTRY;
use crate::ids::{ChannelId, MessageId};
use crate::words::Language;

/// After this, a post whose sender has not reported back is handed out again.
const LEASE: Duration = Duration::from_secs(20);
/// How long Discord tells a repeated post by its id. Later, one that may be there already is dropped.
const REPEATABLE_FOR: Duration = Duration::from_mins(3);
const MAX_ATTEMPTS: u32 = 12;
const LONGEST_WAIT: Duration = Duration::from_hours(1);
const FIRST_OF_EACH_CHANNEL: &str = "SELECT * FROM outbox AS post WHERE (due <= $1 OR due > $2) AND channel_id BETWEEN $4 AND $5
    AND NOT EXISTS (SELECT id FROM outbox WHERE channel_id = post.channel_id AND id < post.id) ORDER BY id LIMIT $3";

pub struct Posts {
    db: Db,
}

pub struct Post {
    /// The same on every attempt.
    pub id: i64,
    pub to: Destination,
    pub screen: Screen,
    stored: Stored,
}

/// What became of an attempt.
pub enum Delivery {
    /// It was sent, or never can be.
    Over,
    /// It was not sent. If Discord said how long to wait, that.
    Later(Option<Duration>),
    /// It may have been sent.
    Unsure,
    Closed(Closure),
}

rows! {
    struct Stored {
        id: i64,
        channel_id: ChannelId,
        message_id: Option<MessageId>,
        kind: String,
        thing: i64,
        step: i64,
        due: Time,
        attempts: u32,
        unsure_since: Option<Time>,
        language: Language,
    }
}

impl Posts {
    pub(super) fn new(db: &Db) -> Self {
        Self { db: db.clone() }
    }

    /// A bot and a terminal may share a database, so each asks for its own channels. Report on each
    /// post with [`Posts::settle`].
    pub async fn take(
        &self,
        now: Time,
        channels: RangeInclusive<i64>,
        most: usize,
    ) -> Result<Vec<Post>> {
        let mut posts = Vec::new();
        // One that is dropped may have held up another.
        while posts.is_empty() {
            let due = sql!(
                FIRST_OF_EACH_CHANNEL,
                now,
                now.plus(FURTHEST_AHEAD),
                most,
                *channels.start(),
                *channels.end()
            );
            let due: Vec<Stored> = self.db.reader().await?.all(due).await?;
            if due.is_empty() {
                break;
            }
            posts = self.prepare(due, now).await?;
        }
        Ok(posts)
    }

    async fn prepare(&self, due: Vec<Stored>, now: Time) -> Result<Vec<Post>> {
        let mut posts = Vec::new();
        for stored in due {
            let is_stale =
                stored.unsure_since.is_some_and(|since| since.plus(REPEATABLE_FOR) < now);
            let screen = if is_stale || stored.attempts >= MAX_ATTEMPTS {
                None
            } else {
                self.show(&stored).await
            };
            let Some(mut screen) = screen else {
                self.db.transaction(async |db| remove(db, &stored).await).await?;
                continue;
            };
            if self.db.transaction(async |db| claim(db, &stored, now).await).await? {
                screen.speak(Languages::only(stored.language));
                let to = Destination {
                    channel: stored.channel_id,
                    message: stored.message_id,
                    language: stored.language,
                };
                posts.push(Post { id: stored.id, to, screen, stored });
            }
        }
        Ok(posts)
    }

    async fn show(&self, post: &Stored) -> Option<Screen> {
        let showing = async {
            let kind = REGISTRY
                .all::<PostKind>()
                .find(|kind| kind.kind == post.kind)
                .context("its kind is unknown")?;
            (kind.show)(
                &mut self.db.reader().await?,
                &REGISTRY,
                Subject { thing: post.thing, step: post.step },
            )
            .await
        };
        let shown = contained(showing).await;
        shown
            .inspect_err(|error| {
                tracing::error!("a post of kind {} is dropped: {error:#}", post.kind)
            })
            .ok()?
    }

    pub async fn settle(&self, post: &Post, delivery: Delivery, now: Time) -> Result<()> {
        let post = &post.stored;
        let settle = async |db: &mut Writer| match delivery {
            Delivery::Over => remove(db, post).await,
            // The lease runs out, and it is tried again.
            Delivery::Unsure => Ok(()),
            Delivery::Later(wait) => {
                let wait =
                    wait.unwrap_or(Duration::from_secs(2 << post.attempts)).min(LONGEST_WAIT);
                let due = now.plus(wait + Duration::from_secs(1));
                let update = "UPDATE outbox SET due = $2, unsure_since = $3 WHERE id = $1";
                db.execute(sql!(update, post.id, due, post.unsure_since)).await.map(drop)
            }
            Delivery::Closed(cause) => {
                let close = "INSERT INTO closed_channels (id, cause, at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
                db.execute(sql!(close, post.channel_id, cause, now)).await?;
                db.execute(sql!("DELETE FROM outbox WHERE channel_id = $1", post.channel_id))
                    .await
                    .map(drop)
            }
        };
        self.db.transaction(settle).await
    }
}

/// Whether no other process was quicker.
async fn claim(db: &mut Writer, post: &Stored, now: Time) -> Result<bool> {
    let claim = "UPDATE outbox SET due = $3, attempts = attempts + 1, unsure_since = COALESCE(unsure_since, $4)
                 WHERE id = $1 AND due = $2";
    Ok(db.execute(sql!(claim, post.id, post.due, now.plus(LEASE), now)).await? == 1)
}

async fn remove(db: &mut Writer, post: &Stored) -> Result<()> {
    db.execute(sql!("DELETE FROM outbox WHERE id = $1", post.id)).await.map(drop)
}
