//! Hands the outbox's posts to a front end. Each post goes to one process at a time, and no channel
//! waits for another.

use std::ops::RangeInclusive;
use std::time::Duration;

use anyhow::Result;

use super::work::contained;
use crate::calendar::Time;
use crate::chat::Screen;
use crate::db::{Db, Writer, is_an_outage, rows, sql};
use crate::engine::Venue;
use crate::engine::jobs::FURTHEST_AHEAD;
use crate::engine::outbox::{self, CLOSED_FOR, Closure, PostKind, Subject, Urgency};
use crate::features::REGISTRY;
use crate::ids::{ChannelId, MessageId, ServerId};
use crate::records::servers::blocks;
use crate::words::Language;

/// After this long, a post whose sender has not reported back is handed out again.
const LEASE: Duration = Duration::from_secs(20);
/// Discord recognizes a repeated post by its id for this long. If a sender dies and nobody takes
/// over in that time, the post is dropped, because it may have been sent already.
const REPEATABLE_FOR: Duration = Duration::from_mins(3);
const MAX_FAILURES: u32 = 8;
const LONGEST_BACKOFF: Duration = Duration::from_mins(1);
/// This is the longest wait that a channel's slow mode can ask for.
const LONGEST_WAIT: Duration = Duration::from_hours(6);
/// A new post waits for the earlier new posts of its channel and urgency, but an edit does not.
/// Adding 0 to the channel makes the database go through the posts in order, and stop when it has
/// enough.
const NEXT_IN_LINE: &str = "SELECT * FROM outbox AS post
    WHERE (due <= $1 OR due > $2) AND channel_id + 0 BETWEEN $4 AND $5
    AND (message_id IS NOT NULL OR NOT EXISTS (SELECT id FROM outbox
        WHERE channel_id = post.channel_id AND id < post.id AND priority = post.priority
            AND message_id IS NULL))
    ORDER BY priority, id LIMIT $3";

pub struct Posts {
    db: Db,
}

/// A post that one sender has taken. The sender must report back with [`Posts::settle`].
pub struct Post {
    pub screen: Screen,
    pub row: OutboxRow,
}

/// Says what became of an attempt to send a post.
pub enum Delivery {
    /// This message shows the post now.
    Sent(MessageId),
    /// Discord is down or busy. This holds how long Discord asked us to wait, if it did.
    Later(Option<Duration>),
    /// Something went wrong that may or may not pass. The post is tried a few times more.
    Failed,
    /// Discord will never take this post.
    Impossible,
    /// The message that the post should edit was deleted, or its thread was archived.
    MessageGone,
    Closed(Closure),
}

rows! {
    pub struct OutboxRow {
        /// The id is the same on every attempt.
        pub id: i64,
        pub channel_id: ChannelId,
        /// This is the message to edit, or `None` for a new post.
        pub message_id: Option<MessageId>,
        pub kind: String,
        thing: i64,
        step: i64,
        server_id: Option<ServerId>,
        language: Language,
        due: Time,
        expires_at: Time,
        attempts: u32,
        failures: u32,
        unsure_since: Option<Time>,
    }
}

impl OutboxRow {
    fn subject(&self) -> Result<Subject> {
        let kind = PostKind::named(&REGISTRY, &self.kind)?.kind;
        Ok(Subject { kind, thing: self.thing, step: self.step })
    }

    fn reason_to_drop(&self, now: Time) -> Option<&'static str> {
        let is_past_repeating =
            self.unsure_since.is_some_and(|since| since.plus(REPEATABLE_FOR) < now);
        if self.expires_at < now {
            Some("it is too old to be news")
        } else if self.failures >= MAX_FAILURES {
            Some("it has failed too often")
        } else if is_past_repeating && self.message_id.is_none() {
            Some("the bot stopped while sending it, so it may be there already")
        } else {
            None
        }
    }
}

impl Posts {
    pub(super) fn new(db: &Db) -> Self {
        Self { db: db.clone() }
    }

    /// A bot and a terminal may share a database, so each asks for its own channels.
    pub async fn take(
        &self,
        now: Time,
        channels: RangeInclusive<i64>,
        most: usize,
    ) -> Result<Vec<Post>> {
        let (first, last) = channels.into_inner();
        let mut posts = Vec::new();
        // A post that is dropped may have held up another post, so we look again.
        while posts.is_empty() {
            let query = sql!(NEXT_IN_LINE, now, now.plus(FURTHEST_AHEAD), most, first, last);
            let due: Vec<OutboxRow> = self.db.reader().await?.all(query).await?;
            if due.is_empty() {
                break;
            }
            for row in due {
                posts.extend(self.prepare(row, now).await?);
            }
        }
        Ok(posts)
    }

    /// The row is claimed before it is put into words, so that no change in between goes unnoticed.
    async fn prepare(&self, row: OutboxRow, now: Time) -> Result<Option<Post>> {
        if !self.db.transaction(async |db| claim(db, &row, now).await).await? {
            return Ok(None);
        }
        if let Some(reason) = row.reason_to_drop(now) {
            tracing::warn!(
                "a post of kind {} for channel {} is dropped: {reason}",
                row.kind,
                row.channel_id.0
            );
            self.db.transaction(async |db| remove(db, &row).await).await?;
            return Ok(None);
        }

        match contained(self.show(&row)).await {
            Ok(Some(mut screen)) => {
                screen.speak_to_all(row.language);
                return Ok(Some(Post { screen, row }));
            }
            Ok(None) => self.db.transaction(async |db| remove(db, &row).await).await?,
            Err(error) => {
                tracing::error!("a post of kind {} cannot be put into words: {error:#}", row.kind);
                let delivery =
                    if is_an_outage(&error) { Delivery::Later(None) } else { Delivery::Failed };
                self.settle(&row, delivery, now).await?;
            }
        }
        Ok(None)
    }

    async fn show(&self, row: &OutboxRow) -> Result<Option<Screen>> {
        let kind = PostKind::named(&REGISTRY, &row.kind)?;
        let db = &mut self.db.reader().await?;
        if let Some(server) = row.server_id
            && blocks::is_banned(db, server).await?
        {
            return Ok(None);
        }
        (kind.show)(db, &REGISTRY, row.subject()?).await
    }

    pub async fn settle(&self, row: &OutboxRow, delivery: Delivery, now: Time) -> Result<()> {
        let settle = async |db: &mut Writer| match delivery {
            Delivery::Sent(message) => note_delivery(db, row, message, now).await,
            Delivery::Later(wait) => put_off(db, row, wait, row.failures, now).await,
            Delivery::Failed => put_off(db, row, None, row.failures + 1, now).await,
            Delivery::Impossible => remove(db, row).await,
            Delivery::MessageGone => replace_message(db, row, now).await,
            Delivery::Closed(cause) => close_channel(db, row, cause, now).await,
        };
        self.db.transaction(settle).await
    }
}

/// Claims a post for this process. Returns `false` if another process was quicker.
async fn claim(db: &mut Writer, row: &OutboxRow, now: Time) -> Result<bool> {
    let claim = "UPDATE outbox SET due = $3, attempts = attempts + 1, is_outdated = 0,
        unsure_since = COALESCE(unsure_since, $4) WHERE id = $1 AND due = $2";
    Ok(db.execute(sql!(claim, row.id, row.due, now.plus(LEASE), now)).await? == 1)
}

/// If the subject changed while the post was on its way, the post stays, as an edit.
async fn note_delivery(
    db: &mut Writer,
    row: &OutboxRow,
    message: MessageId,
    now: Time,
) -> Result<()> {
    outbox::reopen(db, row.channel_id).await?;
    if row.message_id.is_none() {
        let venue = Venue {
            server_id: row.server_id,
            channel_id: Some(row.channel_id),
            language: row.language,
        };
        outbox::remember(db, now, venue, message, row.subject()?);
    } else {
        // A message that is still being edited must not be forgotten for its age.
        let renew = "UPDATE messages SET at = $4 WHERE kind = $1 AND thing = $2 AND step = $3";
        db.execute(sql!(renew, row.kind.as_str(), row.thing, row.step, now)).await?;
    }

    let kind = PostKind::named(&REGISTRY, &row.kind)?;
    let due = now.plus(kind.urgency.time_to_gather());
    let edit_again = "UPDATE outbox SET message_id = $2, due = $3, expires_at = $4, attempts = 0,
        failures = 0, unsure_since = NULL WHERE id = $1 AND is_outdated = 1";
    if db.execute(sql!(edit_again, row.id, message, due, due.plus(kind.lifetime))).await? == 0 {
        remove(db, row).await?;
    }
    Ok(())
}

async fn put_off(
    db: &mut Writer,
    row: &OutboxRow,
    wait: Option<Duration>,
    failures: u32,
    now: Time,
) -> Result<()> {
    let backoff = Duration::from_secs(2 << row.attempts.min(16)).min(LONGEST_BACKOFF);
    // Stored times have whole seconds, so one more makes sure that the wait is over.
    let due = now.plus(wait.unwrap_or(backoff).min(LONGEST_WAIT) + Duration::from_secs(1));
    let update = "UPDATE outbox SET due = $2, failures = $3, unsure_since = NULL WHERE id = $1";
    db.execute(sql!(update, row.id, due, failures)).await?;
    Ok(())
}

/// Handles a post whose message is gone. Players are waiting for an urgent post, so it is sent as a
/// new message. Any other post is dropped.
async fn replace_message(db: &mut Writer, row: &OutboxRow, now: Time) -> Result<()> {
    let forget =
        "DELETE FROM messages WHERE kind = $1 AND thing = $2 AND step = $3 AND message_id = $4";
    db.execute(sql!(forget, &*row.kind, row.thing, row.step, row.message_id)).await?;
    let urgency = PostKind::named(&REGISTRY, &row.kind)?.urgency;
    if urgency != Urgency::Urgent || row.message_id.is_none() {
        return remove(db, row).await;
    }
    let as_new = "UPDATE outbox SET message_id = NULL, due = $2, unsure_since = NULL WHERE id = $1";
    db.execute(sql!(as_new, row.id, now)).await?;
    Ok(())
}

/// Marks a channel as closed. Its urgent posts are dropped, because players can press buttons
/// instead. Its other posts wait for the permissions to be fixed, unless the channel is gone.
async fn close_channel(db: &mut Writer, row: &OutboxRow, cause: Closure, now: Time) -> Result<()> {
    let close = "INSERT INTO closed_channels (id, server_id, cause, at) VALUES ($1, $2, $3, $4)
        ON CONFLICT (id) DO UPDATE SET server_id = $2, cause = $3, at = $4";
    db.execute(sql!(close, row.channel_id, row.server_id, cause, now)).await?;

    let discard = "DELETE FROM outbox WHERE channel_id = $1 AND (priority = $2 OR $3 = 1)";
    db.execute(sql!(discard, row.channel_id, Urgency::Urgent.priority(), cause == Closure::Gone))
        .await?;

    let keep = "UPDATE outbox SET due = $2, unsure_since = NULL WHERE channel_id = $1";
    db.execute(sql!(keep, row.channel_id, now.plus(CLOSED_FOR))).await?;
    Ok(())
}

async fn remove(db: &mut Writer, row: &OutboxRow) -> Result<()> {
    db.execute(sql!("DELETE FROM outbox WHERE id = $1", row.id)).await?;
    Ok(())
}
