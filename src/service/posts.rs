//! Hands the outbox's posts to a front end. Each post goes to one process at a time, and no channel
//! waits for another.

use std::ops::RangeInclusive;
use std::time::Duration;

use anyhow::Result;

use super::leases::{LEASE, WorkTable};
use super::work::contained;
use crate::calendar::Time;
use crate::chat::{Screen, Subject};
use crate::db::{Db, Writer, cells, is_an_outage, rows, sql};
use crate::engine::Venue;
use crate::engine::outbox::{self, CLOSED_FOR, Closure, PostKind, Shown, Urgency};
use crate::features::REGISTRY;
use crate::ids::{self, ChannelId, MessageId, ServerId};
use crate::records::servers::{blocks, posting_policy};
use crate::words::Language;

/// An attempt that may have got through leaves `unsure_since`. Discord answers its repetition with the
/// message that it already has, so a change since then stays noted, and becomes an edit.
const OUTBOX: WorkTable = WorkTable {
    name: "outbox",
    key: "id",
    on_lease: ", unsure_since = COALESCE(unsure_since, $1),
        is_outdated = CASE WHEN unsure_since IS NULL THEN 0 ELSE is_outdated END",
    first_wait: Duration::from_secs(2),
    longest_wait: Duration::from_mins(1),
};
/// Discord recognizes a repeated post by its id for this long.
const REPEATABLE_FOR: Duration = Duration::from_mins(3);
const MAX_FAILURES: u32 = 8;
/// A new post waits for the earlier new posts of its channel and sort, but an edit does not. Adding 0
/// to the channel makes the database go through the posts in order, and stop when it has enough.
const NEXT_IN_LINE: &str = "AND channel_id + 0 BETWEEN $3 AND $4
    AND (message_id IS NOT NULL OR NOT EXISTS (SELECT id FROM outbox
        WHERE channel_id = work.channel_id AND id < work.id AND priority = work.priority
            AND is_unasked = work.is_unasked AND message_id IS NULL))
    ORDER BY priority, id LIMIT $2";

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
    /// Discord may or may not have stored the post.
    Unsure,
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
        priority: i64,
        not_before: Time,
        expires_at: Time,
        attempts: u32,
        is_unasked: bool,
        unsure_since: Option<Time>,
    }
}

impl OutboxRow {
    fn subject(&self) -> Result<Subject> {
        let kind = PostKind::named(&REGISTRY, &self.kind)?.kind;
        Ok(Subject { kind, thing: self.thing, step: self.step })
    }

    fn leased_at(&self) -> Time {
        self.not_before.minus(LEASE)
    }

    /// Returns the server whose posting policy applies to this post.
    fn policed_by(&self) -> Option<ServerId> {
        self.server_id.filter(|_| self.is_unasked && self.message_id.is_none())
    }

    /// Returns the time of an attempt that may have got through, if it is too long ago for Discord to
    /// recognize a repetition. The sender must then look for the message before sending it again.
    pub fn may_be_there_since(&self) -> Option<Time> {
        let is_long_ago = |since: &Time| since.plus(REPEATABLE_FOR) < self.leased_at();
        self.unsure_since.filter(is_long_ago).filter(|_| self.message_id.is_none())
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
            let mut due: Vec<OutboxRow> =
                OUTBOX.lease(&self.db, now, sql!(NEXT_IN_LINE, most, first, last)).await?;
            due.sort_by_key(|row| (row.priority, row.id));
            if due.is_empty() {
                break;
            }
            for row in due {
                posts.extend(self.prepare(row, now).await?);
            }
        }
        Ok(posts)
    }

    /// This is the one place that decides whether a post goes out now, later or never.
    async fn prepare(&self, row: OutboxRow, now: Time) -> Result<Option<Post>> {
        let mut opening = now;
        if let Some(server) = row.policed_by() {
            opening =
                posting_policy::next_opening(&mut self.db.reader().await?, server, now).await?;
        }
        if row.expires_at < opening {
            tracing::warn!(
                "a post of kind {} for channel {} is dropped: it is too old to be news",
                row.kind,
                row.channel_id.0
            );
            self.db.transaction(async |db| remove(db, &row).await).await?;
            return Ok(None);
        }
        if opening > now {
            self.db.transaction(async |db| put_off(db, &row, opening).await).await?;
            return Ok(None);
        }

        match contained(self.show(&row)).await {
            Ok(Some(mut screen)) => {
                screen.speak_to_all(row.language);
                if row.message_id.is_some() {
                    screen.pings.clear();
                }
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

    pub async fn withdraw(&self, id: i64) -> Result<()> {
        let delete = || sql!("DELETE FROM outbox WHERE id = $1", id);
        self.db.transaction(async |db| db.execute(delete()).await.map(drop)).await
    }

    pub async fn settle(&self, row: &OutboxRow, delivery: Delivery, now: Time) -> Result<()> {
        let after = |told: Option<Duration>| OUTBOX.next_attempt(now, row.attempts, told);
        let settle = async |db: &mut Writer| match delivery {
            Delivery::Sent(message) => note_delivery(db, row, message, now).await,
            Delivery::Later(told) => put_off(db, row, after(told)).await,
            Delivery::Unsure => OUTBOX.put_off(db, cells![row.id], after(None)).await,
            Delivery::Failed if row.attempts < MAX_FAILURES => put_off(db, row, after(None)).await,
            Delivery::Failed | Delivery::Impossible => remove(db, row).await,
            Delivery::MessageGone => replace_message(db, row, now).await,
            Delivery::Closed(cause) => close_channel(db, row, cause, now).await,
        };
        self.db.transaction(settle).await
    }
}

/// If the subject changed while the post was on its way, the post stays, as an edit.
async fn note_delivery(
    db: &mut Writer,
    row: &OutboxRow,
    message: MessageId,
    now: Time,
) -> Result<()> {
    outbox::reopen(db, row.channel_id).await?;
    if let Some(server) = row.policed_by() {
        posting_policy::count_post(db, server, now).await?;
    }
    if row.message_id.is_none() {
        let venue = Venue {
            server_id: row.server_id,
            channel_id: Some(row.channel_id),
            language: row.language,
        };
        Shown { venue, message }.remember(db, now, row.subject()?).await?;
    } else {
        // A message that is still being edited must not be forgotten for its age.
        let renew = "UPDATE messages SET at = $4 WHERE kind = $1 AND thing = $2 AND step = $3";
        db.execute(sql!(renew, row.kind.as_str(), row.thing, row.step, now)).await?;
    }

    let kind = PostKind::named(&REGISTRY, &row.kind)?;
    let due = now.plus(kind.urgency.time_to_gather());
    let edit_again = "UPDATE outbox SET message_id = $2, due = $3, expires_at = $4, attempts = 0,
        not_before = 0, unsure_since = NULL WHERE id = $1 AND is_outdated = 1";
    if db
        .execute(sql!(edit_again, row.id, message, due, due.plus(kind.lifetime_of_an_edit())))
        .await?
        == 0
    {
        remove(db, row).await?;
    }
    Ok(())
}

/// Puts off a post that this attempt has surely not delivered.
async fn put_off(db: &mut Writer, row: &OutboxRow, until: Time) -> Result<()> {
    let sure = "UPDATE outbox SET unsure_since = NULLIF(unsure_since, $2) WHERE id = $1";
    db.execute(sql!(sure, row.id, row.leased_at())).await?;
    OUTBOX.put_off(db, cells![row.id], until).await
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
    // With its old id, Discord could take the post for a repetition of the deleted one.
    let as_new =
        "UPDATE outbox SET id = $2, message_id = NULL, not_before = 0, unsure_since = NULL,
        is_unasked = 0 WHERE id = $1";
    db.execute(sql!(as_new, row.id, ids::new_id(now))).await?;
    Ok(())
}

/// Marks a channel as closed. The urgent posts of its games are dropped, because players can press buttons
/// instead. Its other posts wait for the permissions to be fixed, unless the channel is gone.
async fn close_channel(db: &mut Writer, row: &OutboxRow, cause: Closure, now: Time) -> Result<()> {
    let close = "INSERT INTO closed_channels (id, server_id, cause, at) VALUES ($1, $2, $3, $4)
        ON CONFLICT (id) DO UPDATE SET server_id = $2, cause = $3, at = $4";
    db.execute(sql!(close, row.channel_id, row.server_id, cause, now)).await?;

    let discard =
        "DELETE FROM outbox WHERE channel_id = $1 AND (priority = $2 AND is_unasked = 0 OR $3 = 1)";
    db.execute(sql!(discard, row.channel_id, Urgency::Urgent.priority(), cause == Closure::Gone))
        .await?;

    let keep = "UPDATE outbox SET not_before = $2 WHERE channel_id = $1";
    db.execute(sql!(keep, row.channel_id, now.plus(CLOSED_FOR))).await?;
    put_off(db, row, now.plus(CLOSED_FOR)).await
}

async fn remove(db: &mut Writer, row: &OutboxRow) -> Result<()> {
    db.execute(sql!("DELETE FROM outbox WHERE id = $1", row.id)).await?;
    Ok(())
}
