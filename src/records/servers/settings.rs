//! What a server's managers have decided.

use anyhow::Result;
use jiff::tz::TimeZone;
use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::calendar::{Calendar, Day, Time};
use crate::db::{Reader, Upsert, Writer, cells, rows, sql};
use crate::engine::outbox;
use crate::engine::{Caller, Outcome, SoloPlay, Tx, refusal};
use crate::ids::{ChannelId, ServerId};
use crate::keyword::Keyword;
use crate::words::{Language, t};

/// This is the highest cap on stakes that a server may set.
pub const MAX_STAKE: i64 = 10_000;

static SERVERS: Upsert = Upsert::new(
    "servers",
    "id",
    "betting, stake_cap, channel_id, language, tournaments, cup_post, timezone, setup_language, \
     had_the_bot, kept_day, kept_until, solo_play",
);

/// Says who may open a tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Hosts {
    Everyone,
    Managers,
}

impl Keyword for Hosts {}

/// This event says that the bot's own posts now go to another channel, or to none.
pub struct ChannelChanged {
    pub server: ServerId,
    pub channel: Option<ChannelId>,
}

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
        /// The server's day is never earlier than this.
        pub kept_day: Day,
pub kept_until: Time,
        pub solo_play: SoloPlay,
        /// Scheduled posts use this language if the server has not set one.
        pub setup_language: Option<Language>,
        /// The bot itself has been seen in the server, and not only its commands.
        had_the_bot: bool,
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
        kept_day: Day(0),
        kept_until: Time(0),
        solo_play: SoloPlay::Public,
        setup_language: None,
        had_the_bot: false,
    };

    pub async fn of(db: &mut Reader, server: Option<ServerId>) -> Result<Self> {
        let stored = db.first(sql!("SELECT * FROM servers WHERE id = $1", server)).await?;
        Ok(stored.unwrap_or(Self::DEFAULT))
    }

    pub fn calendar(&self) -> Calendar {
        Calendar {
            zone_name: self.timezone.clone(),
            kept_day: self.kept_day,
            kept_until: self.kept_until,
        }
    }

    pub async fn zone_of(db: &mut Reader, server: ServerId) -> Result<TimeZone> {
        Ok(Self::of(db, Some(server)).await?.calendar().zone())
    }

    /// Changes the settings of the server that the acting member manages, and returns the new ones.
    pub async fn change(tx: &mut Tx, me: &Caller, change: impl FnOnce(&mut Self)) -> Outcome<Self> {
        let server = managed_server(me)?;
        let mut settings = Self::of(tx, Some(server)).await?;
        let old_channel = settings.channel_id;
        change(&mut settings);
        settings.had_the_bot |= me.place().open_channel.is_some();
        settings.save(tx, server);
        if settings.channel_id != old_channel {
            outbox::redirect_announcements(tx, old_channel, settings.channel_id).await?;
            tx.emit(ChannelChanged { server, channel: settings.channel_id }).await?;
        }
        Ok(settings)
    }

    fn save(&self, db: &mut Writer, server: ServerId) {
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
                self.setup_language,
                self.had_the_bot,
                self.kept_day,
                self.kept_until,
                self.solo_play
            ],
        );
    }
}

/// Refuses a request that was made outside any server.
pub fn this_server(me: &Caller) -> Outcome<ServerId> {
    me.server().ok_or_else(|| refusal(t!("settings-need-a-server")))
}

/// Refuses a member who does not manage this server. A manager's buttons check this at every press,
/// because the member may have lost their role since the screen was shown.
pub fn managed_server(me: &Caller) -> Outcome<ServerId> {
    let server = this_server(me)?;
    if !me.manages(Some(server)) {
        return Err(refusal(t!("managers-only")));
    }
    Ok(server)
}
