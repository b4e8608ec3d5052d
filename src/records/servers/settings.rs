//! What a server's managers have decided.

use anyhow::Result;
use jiff::tz::TimeZone;
use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::db::{Reader, Shape, Writer, cells, rows, sql};
use crate::engine::Account;
use crate::ids::{ChannelId, ServerId};
use crate::keyword::Keyword;
use crate::words::Language;

/// This is the highest cap on stakes that a server may set.
pub const MAX_STAKE: i64 = 10_000;

static SERVERS: Shape = Shape::new(
    "servers",
    "id",
    "betting, stake_cap, channel_id, language, tournaments, cup_post, timezone, setup_language",
);

/// Says who may open a tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Hosts {
    Everyone,
    Managers,
}

impl Keyword for Hosts {}

rows! {
    pub struct ServerSettings {
        pub betting: bool,
        pub stake_cap: i64,
        /// The bot posts its announcements in this channel.
        pub channel_id: Option<ChannelId>,
        pub language: Option<Language>,
        pub tournaments: Hosts,
        /// This says whether the House Cup's result is posted.
        pub cup_post: bool,
        /// This is an IANA name, such as `Europe/Berlin`.
        pub timezone: Option<String>,
        /// Without a `language`, routines post in this one.
        pub setup_language: Option<Language>,
    }

}

impl ServerSettings {
    const DEFAULT: Self = Self {
        betting: true,
        stake_cap: 100,
        channel_id: None,
        language: None,
        tournaments: Hosts::Everyone,
        cup_post: true,
        timezone: None,
        setup_language: None,
    };

    pub async fn of(db: &mut Reader, server: Option<ServerId>) -> Result<Self> {
        let stored = db.first(sql!("SELECT * FROM servers WHERE id = $1", server)).await?;
        Ok(stored.unwrap_or(Self::DEFAULT))
    }

    /// Returns the server's language. For a member of the server, the language was read with the
    /// account, so no query is needed.
    pub async fn language(
        db: &mut Reader,
        server: Option<ServerId>,
        account: &Account,
    ) -> Result<Option<Language>> {
        Ok(match account.membership(server) {
            Some(membership) => membership.server_language,
            None if server.is_none() => None,
            None => Self::of(db, server).await?.language,
        })
    }

    pub fn zone(&self) -> TimeZone {
        self.timezone.as_deref().and_then(|name| TimeZone::get(name).ok()).unwrap_or(TimeZone::UTC)
    }

    pub fn save(&self, db: &mut Writer, server: ServerId) {
        db.put(
            &SERVERS,
            cells![
                server,
                self.betting,
                self.stake_cap,
                self.channel_id,
                self.language,
                self.tournaments,
                self.cup_post,
                self.timezone.as_deref(),
                self.setup_language
            ],
        );
    }
}
