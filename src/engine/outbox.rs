//! Messages that nobody's press asks for. They are stored with the change that they tell of, and a
//! front end sends them later. The game never depends on one arriving.
//!
//! The outbox also remembers which message shows a subject, so that it can keep that message up to
//! date.

use std::time::Duration;

use anyhow::{Context, Result};
use strum::{EnumString, IntoStaticStr, VariantNames};

use super::registry::{DbFuture, Registry, impl_extension};
use super::tx::Tx;
use super::venue::Venue;
use crate::calendar::Time;
use crate::chat::{Screen, Subject, Tone};
use crate::db::{FromRow, Reader, Upsert, Writer, cells, rows, sql};
use crate::ids;
use crate::ids::{ChannelId, MessageId, ServerId};
use crate::keyword::Keyword;
use crate::words::t;

/// A closed channel is tried again after this long, because its permissions may have been fixed.
pub const CLOSED_FOR: Duration = Duration::from_mins(10);

static MESSAGES: Upsert =
    Upsert::new("messages", "kind, thing, step", "server_id, channel_id, language, message_id, at");

/// Describes one kind of post. A post is put into words only when it is sent, so it always shows
/// the current state.
pub struct PostKind {
    /// The kind is stored, so it must not change.
    pub kind: &'static str,
    pub urgency: Urgency,
    /// A post that could not be sent for this long is out of date, and is dropped. An announcement
    /// has a deadline of its own.
    pub lifetime: Duration,
    /// This returns `None` if there is no longer anything to say.
    pub show:
        for<'a> fn(&'a mut Reader, &'static Registry, Subject) -> DbFuture<'a, Option<Screen>>,
}

impl_extension!(PostKind: kind);

/// Says how soon a post is sent. Within a channel, new posts of the same urgency keep their order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Urgency {
    /// Players are waiting for the post, so it is sent before any server's normal posts.
    Urgent,
    /// This is a normal post whose edits do not wait for further changes.
    Prompt,
    Normal,
}

/// This takes the place of a message whose subject has got a newer one.
pub const MOVED: PostKind = PostKind {
    kind: "moved",
    urgency: Urgency::Normal,
    lifetime: Duration::from_hours(6),
    show: |_, _, _| {
        Box::pin(async { Ok(Some(Screen::untitled(Tone::NOTICE).block(t!("post-moved")))) })
    },
};

enum Purpose {
    New,
    Unasked { useful_until: Time },
    Edit(MessageId),
}

/// Says why a channel takes no posts.
#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Closure {
    Forbidden,
    Gone,
}

impl Keyword for Closure {}

rows! {
    pub struct ClosedChannel { pub id: ChannelId, pub cause: Closure }
}

impl PostKind {
    /// An edit keeps a message from looking live, so it is worth making even after a long outage. An
    /// urgent one is the exception, because it can turn into a new post.
    pub fn lifetime_of_an_edit(&self) -> Duration {
        if self.urgency == Urgency::Urgent { self.lifetime } else { Duration::from_hours(7 * 24) }
    }

    pub fn named<'a>(registry: &'a Registry, name: &str) -> Result<&'a Self> {
        registry.named(name).with_context(|| format!("no feature knows posts of the kind {name}"))
    }
}

impl Urgency {
    /// Returns the stored number by which posts are sorted. The lowest is sent first.
    pub fn priority(self) -> i64 {
        if self == Self::Urgent { 0 } else { 1 }
    }
    /// An edit waits this long, so that it gathers the changes that follow.
    pub fn time_to_gather(self) -> Duration {
        match self {
            Self::Urgent | Self::Prompt => Duration::ZERO,
            Self::Normal => Duration::from_secs(10),
        }
    }
}

/// Posts a new message. This does nothing if the venue has no channel, or if the post is urgent and
/// the channel is closed.
pub async fn post(tx: &mut Tx, venue: Venue, about: Subject) -> Result<()> {
    let now = tx.now;
    post_at(tx, now, venue, about).await
}

/// The channel's later posts of the same urgency wait for this one. So for an urgent post, `due`
/// must be only seconds away.
pub async fn post_at(tx: &mut Tx, due: Time, venue: Venue, about: Subject) -> Result<()> {
    enqueue(tx, tx.new_id(), due, venue, Purpose::New, about).await
}

/// Queues a post or an edit under an id by which it can be withdrawn before it is due.
pub async fn promise(
    tx: &mut Tx,
    id: i64,
    due: Time,
    venue: Venue,
    message: Option<MessageId>,
    about: Subject,
) -> Result<()> {
    enqueue(tx, id, due, venue, message.map_or(Purpose::New, Purpose::Edit), about).await
}

/// Posts a new message that nobody has asked for. When its time comes, the server's posting policy
/// says whether it may go out or has to wait. It is dropped once it is no longer useful.
pub async fn announce(tx: &mut Tx, venue: Venue, about: Subject, useful_until: Time) -> Result<()> {
    let now = tx.now;
    enqueue(tx, tx.new_id(), now, venue, Purpose::Unasked { useful_until }, about).await
}

/// Announces something in the channel that it has moved to, unless it is shown there or on its way.
pub async fn announce_again(
    tx: &mut Tx,
    venue: Venue,
    about: Subject,
    useful_until: Time,
) -> Result<()> {
    let is_there = "SELECT thing FROM messages WHERE kind = $1 AND thing = $2 AND step = $3 AND channel_id = $4
        UNION ALL SELECT thing FROM outbox WHERE kind = $1 AND thing = $2 AND step = $3 AND channel_id = $4";
    if tx.exists(sql!(is_there, about.kind, about.thing, about.step, venue.channel_id)).await? {
        return Ok(());
    }
    announce(tx, venue, about, useful_until).await
}

/// Brings the message that shows a subject up to date, and returns whether there is such a message.
pub async fn refresh(tx: &mut Tx, about: Subject) -> Result<bool> {
    let Subject { kind, thing, step } = about;
    let post_kind = PostKind::named(tx.registry, kind)?;
    // An edit that was waiting through an outage would be dropped as too old, and this change with
    // it.
    let mark = "UPDATE outbox SET is_outdated = 1,
            expires_at = CASE WHEN message_id IS NULL THEN expires_at ELSE $4 END
        WHERE kind = $1 AND thing = $2 AND step = $3";
    let marking = sql!(mark, kind, thing, step, tx.now.plus(post_kind.lifetime_of_an_edit()));
    if tx.execute(marking).await? > 0 {
        return Ok(true);
    }

    let Some(Shown { venue, message }) = Shown::of(tx, about).await? else { return Ok(false) };
    let due = tx.now.plus(post_kind.urgency.time_to_gather());
    enqueue(tx, tx.new_id(), due, venue, Purpose::Edit(message), about).await?;
    Ok(true)
}

/// Turns the message that shows a subject into one that shows another. The subject must not be
/// refreshed after that.
pub async fn replace(tx: &mut Tx, about: Subject, with: Subject) -> Result<()> {
    let Subject { kind, thing, step } = about;
    let delete = "DELETE FROM outbox WHERE kind = $1 AND thing = $2 AND step = $3
        AND (message_id IS NOT NULL OR is_unasked = 1)";
    tx.execute(sql!(delete, kind, thing, step)).await?;
    let Some(Shown { venue, message }) = Shown::of(tx, about).await? else { return Ok(()) };
    let due = tx.now.plus(PostKind::named(tx.registry, with.kind)?.urgency.time_to_gather());
    enqueue(tx, tx.new_id(), due, venue, Purpose::Edit(message), with).await
}

/// Sends the announcements that wait for one channel to another, or drops them.
pub async fn redirect_announcements(
    tx: &mut Tx,
    from: Option<ChannelId>,
    to: Option<ChannelId>,
) -> Result<()> {
    let redirect = "UPDATE outbox SET channel_id = $2, not_before = 0
        WHERE channel_id = $1 AND is_unasked = 1 AND message_id IS NULL AND unsure_since IS NULL";
    let discard =
        "DELETE FROM outbox WHERE channel_id = $1 AND is_unasked = 1 AND message_id IS NULL";
    tx.execute(if to.is_some() { sql!(redirect, from, to) } else { sql!(discard, from) }).await?;
    Ok(())
}

/// A new post for a channel that is gone goes to the server's own channel, unless that is gone too.
async fn surviving_channel(tx: &mut Tx, venue: Venue) -> Result<Option<ChannelId>> {
    let gone = "SELECT id FROM closed_channels WHERE id = $1 AND cause = 'gone'";
    if !tx.exists(sql!(gone, venue.channel_id)).await? {
        return Ok(venue.channel_id);
    }
    let own = "SELECT channel_id FROM servers WHERE id = $1 AND NOT EXISTS
        (SELECT id FROM closed_channels WHERE id = channel_id AND cause = 'gone')";
    Ok(tx.value(sql!(own, venue.server_id)).await?.flatten())
}

async fn enqueue(
    tx: &mut Tx,
    id: i64,
    due: Time,
    venue: Venue,
    purpose: Purpose,
    about: Subject,
) -> Result<()> {
    let channel = match purpose {
        Purpose::Edit(_) => venue.channel_id,
        Purpose::New | Purpose::Unasked { .. } => surviving_channel(tx, venue).await?,
    };
    let Some(channel) = channel else { return Ok(()) };
    let kind = PostKind::named(tx.registry, about.kind)?;
    let (message, useful_until) = match purpose {
        Purpose::New => (None, None),
        Purpose::Unasked { useful_until } => (None, Some(useful_until)),
        Purpose::Edit(message) => (Some(message), None),
    };
    let lifetime = if message.is_some() { kind.lifetime_of_an_edit() } else { kind.lifetime };
    // `$9` is the priority. An urgent post for a closed channel would only arrive too late.
    let insert = "INSERT INTO outbox (id, kind, thing, step, server_id, channel_id, language,
            message_id, priority, due, expires_at, stored_at, is_unasked)
        SELECT $1, $2, $3, $4, $5, $6, COALESCE((SELECT language FROM servers WHERE id = $5), $7),
            $8, $9, $10, $11, $13, $14
        WHERE $9 > 0 OR $14 = 1
            OR NOT EXISTS
                (SELECT id FROM closed_channels WHERE id = $6 AND at > $12)";
    let post = sql!(
        insert,
        id,
        about.kind,
        about.thing,
        about.step,
        venue.server_id,
        channel,
        venue.language,
        message,
        kind.urgency.priority(),
        due,
        useful_until.unwrap_or(due.plus(lifetime)),
        tx.now.minus(CLOSED_FOR),
        tx.now,
        useful_until.is_some(),
    );
    tx.execute(post).await?;
    Ok(())
}

/// The message that shows a subject.
pub struct Shown {
    pub venue: Venue,
    pub message: MessageId,
}

impl Shown {
    pub async fn of(db: &mut Reader, about: Subject) -> Result<Option<Self>> {
        let shown = "SELECT * FROM messages WHERE kind = $1 AND thing = $2 AND step = $3";
        let Some(row) = db.rows(sql!(shown, about.kind, about.thing, about.step)).await?.pop()
        else {
            return Ok(None);
        };
        Ok(Some(Self { venue: Venue::from_row(&row)?, message: row.get("message_id")? }))
    }

    /// Notes that this message shows the subject from now on. An earlier one then only points to it,
    /// so that no message looks live without being kept up to date.
    pub async fn remember(&self, db: &mut Writer, now: Time, about: Subject) -> Result<()> {
        let Subject { kind, thing, step } = about;
        let retire = "INSERT INTO outbox (id, kind, thing, step, server_id, channel_id, language,
                message_id, priority, due, expires_at, stored_at)
            SELECT $5, $6, $5, 0, server_id, channel_id, language, message_id, $7, $8, $9, $8
            FROM messages WHERE kind = $1 AND thing = $2 AND step = $3 AND message_id <> $4
                AND channel_id IS NOT NULL";
        let (id, priority, expiry) =
            (ids::new_id(now), MOVED.urgency.priority(), now.plus(MOVED.lifetime));
        let retiring =
            sql!(retire, kind, thing, step, self.message, id, MOVED.kind, priority, now, expiry);
        if db.execute(retiring).await? > 0 {
            let outdated = "DELETE FROM outbox WHERE kind = $1 AND thing = $2 AND step = $3 AND message_id <> $4";
            db.execute(sql!(outdated, kind, thing, step, self.message)).await?;
        }
        db.put(
            &MESSAGES,
            [cells![kind, thing, step], self.venue.cells(), cells![self.message, now]].concat(),
        );
        Ok(())
    }
}

/// Returns whether a message shows the subject, or a post about it is waiting for its first
/// attempt or in the middle of it.
pub async fn is_shown(db: &mut Reader, about: Subject) -> Result<bool> {
    let shown = "SELECT thing FROM messages WHERE kind = $1 AND thing = $2 AND step = $3
        UNION ALL SELECT thing FROM outbox
        WHERE kind = $1 AND thing = $2 AND step = $3 AND (attempts = 0 OR (attempts = 1 AND unsure_since IS NOT NULL))";
    db.exists(sql!(shown, about.kind, about.thing, about.step)).await
}

/// Returns the latest few of the server's channels that have refused a post.
pub async fn closed_channels(db: &mut Reader, server: ServerId) -> Result<Vec<ClosedChannel>> {
    let closed =
        "SELECT id, cause FROM closed_channels WHERE server_id = $1 ORDER BY at DESC LIMIT 3";
    db.all(sql!(closed, server)).await
}

pub async fn is_closed(db: &mut Reader, channel: ChannelId) -> Result<bool> {
    db.exists(sql!("SELECT id FROM closed_channels WHERE id = $1", channel)).await
}

/// The posts that waited for the channel go out at once.
pub async fn reopen(db: &mut Writer, channel: ChannelId) -> Result<()> {
    if db.execute(sql!("DELETE FROM closed_channels WHERE id = $1", channel)).await? > 0 {
        let wake =
            "UPDATE outbox SET not_before = 0 WHERE channel_id = $1 AND unsure_since IS NULL";
        db.execute(sql!(wake, channel)).await?;
    }
    Ok(())
}
