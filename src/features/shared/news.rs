//! What the morning post tells about the day before. Any feature can report a member's moment, or add
//! a headline about the whole server.

use anyhow::Result;

use crate::calendar::Day;
use crate::cards::Creature;
use crate::chat::Button;
use crate::db::{Reader, Upsert, cells, rows, sql};
use crate::engine::extensions::Table;
use crate::engine::{DbFuture, Feature, Registry, Tx, impl_extension};
use crate::features::shared::member_rows;
use crate::ids::{PlayerId, ServerId};
use crate::records::servers::blocks::MemberReset;
use crate::words::{Name, Text};

const DAYS_KEPT: i64 = 3;
const OLD: &str = "DELETE FROM news WHERE (player_id, server_id, day, kind, detail) IN
    (SELECT player_id, server_id, day, kind, detail FROM news WHERE day < $1 LIMIT $2)";
static NEWS: Upsert = Upsert::new("news", "player_id, server_id, day, kind, detail", "weight");

/// What a headline says, and the buttons that go with it.
#[derive(Default)]
pub struct NewsItem {
    pub text: Text,
    pub buttons: Vec<Button>,
}

/// Adds lines or buttons to the morning post. A line is a label with its facts, rather than a sentence,
/// because it comes up again and again.
pub struct Headline(pub for<'a> fn(&'a mut Reader, Edition) -> DbFuture<'a, NewsItem>);

/// One kind of thing that a member may be named for.
#[derive(Clone, Copy)]
pub struct Moment {
    /// The kind is stored, so it must not change.
    pub kind: &'static str,
    pub tell: fn(&Item) -> Told,
}

impl_extension!(Headline, Moment: kind);

pub struct Told {
    pub emoji: &'static str,
    /// This says in two or three words what happened. It is the picture's heading too.
    pub heading: Text,
    pub details: Text,
    pub prop: Prop,
    pub importance: Importance,
}

/// What the picture shows beside the member.
#[derive(Clone)]
pub enum Prop {
    Drawing(&'static str),
    Creature(Creature),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Importance {
    Everyday,
    Notable,
    /// The moment is always told, however often its member has been named.
    Great,
}

pub fn feature() -> Feature {
    Feature::new("news")
        .with(Table::personal("news"))
        .listener(hear_reset)
        .pruning("prune.news", |now, most| sql!(OLD, now.utc_day().plus(-DAYS_KEPT), most))
}

/// One morning post, which tells about a finished `day`.
#[derive(Clone, Copy)]
pub struct Edition {
    pub server: ServerId,
    pub day: Day,
    pub registry: &'static Registry,
}

rows! {
    pub struct Item { pub player_id: PlayerId, pub name: Name, pub username: Option<Name>, pub detail: String, pub weight: i64 }
}

/// Notes what a player has just done in the current server. The more `weight`, the bigger the news.
pub fn report(tx: &mut Tx, kind: &'static str, player: PlayerId, detail: &str, weight: i64) {
    let today = tx.server_day();
    if let Some(server) = tx.venue.server_id {
        tx.put(&NEWS, cells![player, server, today, kind, detail, weight]);
    }
}

pub async fn is_reported(tx: &mut Tx, kind: &'static str, player: PlayerId) -> Result<bool> {
    let query = "SELECT day FROM news WHERE player_id = $1 AND server_id = $2 AND day = $3 AND kind = $4 LIMIT 1";
    let reported = sql!(query, player, tx.venue.server_id, tx.server_day(), kind);
    tx.exists(reported).await
}

/// Returns the greatest weight of a kind of news on that day, or 0.
pub async fn greatest(
    db: &mut Reader,
    server: ServerId,
    day: Day,
    kind: &'static str,
) -> Result<i64> {
    let query = "SELECT weight FROM news WHERE day = $1 AND server_id = $2 AND kind = $3
        ORDER BY weight DESC LIMIT 1";
    Ok(db.value(sql!(query, day, server, kind)).await?.unwrap_or(0))
}

impl Edition {
    /// Returns the biggest news of one kind, without members who are blocked or have hidden their
    /// profile.
    pub async fn top(self, db: &mut Reader, kind: &'static str, most: usize) -> Result<Vec<Item>> {
        let query =
            "SELECT player_id, name, username, detail, weight FROM news JOIN memberships USING (player_id, server_id)
            JOIN players ON id = player_id LEFT JOIN preferences USING (player_id)
            WHERE day = $1 AND server_id = $2 AND kind = $3 AND COALESCE(public_profile, 1) = 1
            ORDER BY weight DESC LIMIT $4";
        db.all(sql!(query, self.day, self.server, kind, most)).await
    }
}

async fn hear_reset(tx: &mut Tx, reset: &MemberReset) -> Result<()> {
    member_rows::delete(tx, &["news"], reset.player, reset.server).await
}
