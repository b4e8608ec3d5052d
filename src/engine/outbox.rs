//! Messages that nobody's press asks for. They are stored with the change that they tell of, and a
//! front end sends them later. The game never depends on one arriving.

use anyhow::Result;
use strum::{EnumString, IntoStaticStr, VariantNames};

use super::registry::{Later, Registry};
use super::tx::Tx;
use crate::calendar::Time;
use crate::chat::Screen;
use crate::db::{Reader, sql};
use crate::ids::{ChannelId, MessageId};
use crate::keyword::Keyword;
use crate::words::Language;

/// Puts one kind of post into words, when it is sent. `None` if there is no longer anything to say.
pub struct PostKind {
    /// Stored, so it keeps its meaning for good.
    pub kind: &'static str,
    pub show: for<'a> fn(&'a mut Reader, &'static Registry, Subject) -> Later<'a, Option<Screen>>,
}

/// What a post is about. Its kind gives both numbers their meaning.
#[derive(Clone, Copy)]
pub struct Subject {
    pub thing: i64,
    pub step: i64,
}

#[derive(Clone, Copy)]
pub struct Destination {
    pub channel: ChannelId,
    /// The message to replace, if the post is no new one.
    pub message: Option<MessageId>,
    /// Unless the server has set one.
    pub language: Language,
}

/// Why a channel takes no posts.
#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Closure {
    Forbidden,
    Gone,
}

impl Keyword for Closure {}

/// Does nothing if the channel is closed.
pub async fn post(tx: &mut Tx, to: Destination, kind: &'static str, about: Subject) -> Result<()> {
    let now = tx.now;
    post_at(tx, now, to, kind, about).await
}

/// The channel's later posts wait behind it.
pub async fn post_at(
    tx: &mut Tx,
    due: Time,
    to: Destination,
    kind: &'static str,
    about: Subject,
) -> Result<()> {
    let insert = "INSERT INTO outbox (id, channel_id, message_id, kind, thing, step, due, language)
        SELECT $1, $2, $3, $4, $5, $6, $7, COALESCE((SELECT language FROM servers WHERE id = $8), $9)
        WHERE NOT EXISTS (SELECT id FROM closed_channels WHERE id = $2)";
    let post = sql!(
        insert,
        tx.new_id(),
        to.channel,
        to.message,
        kind,
        about.thing,
        about.step,
        due,
        tx.server,
        to.language
    );
    tx.execute(post).await.map(drop)
}

/// Why the bot has stopped posting there, if it has.
pub async fn closure(db: &mut Reader, channel: ChannelId) -> Result<Option<Closure>> {
    db.value(sql!("SELECT cause FROM closed_channels WHERE id = $1", channel)).await
}

pub async fn reopen(tx: &mut Tx, channel: ChannelId) -> Result<()> {
    tx.execute(sql!("DELETE FROM closed_channels WHERE id = $1", channel)).await.map(drop)
}
