//! What every request needs to know about the server in which it is made.

use anyhow::Result;
use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::calendar::{Calendar, Day, Time};
use crate::db::{FromRow, Reader, Row, sql};
use crate::ids::ServerId;
use crate::keyword::Keyword;
use crate::words::Language;

/// A member's account brings these along for each of their servers, which saves most requests a query.
#[derive(Clone, Debug, Default)]
pub struct ServerBasics {
    pub language: Option<Language>,
    pub calendar: Calendar,
    pub solo_play: SoloPlay,
}

/// Says who sees the answer to a typed command in which a member plays alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum SoloPlay {
    #[default]
    Public,
    Private,
}

impl Keyword for SoloPlay {}

impl ServerBasics {
    pub async fn of(db: &mut Reader, server: Option<ServerId>) -> Result<Self> {
        let Some(server) = server else { return Ok(Self::default()) };
        let query = "SELECT language AS server_language, timezone AS server_zone,
            kept_day AS server_kept_day, kept_until AS server_kept_until, solo_play
            FROM servers WHERE id = $1";
        Ok(db.first(sql!(query, server)).await?.unwrap_or_default())
    }
}

/// Every column is NULL in a join with a server that has no settings.
impl FromRow for ServerBasics {
    fn from_row(row: &Row) -> Result<Self> {
        let kept_day = row.get::<Option<Day>>("server_kept_day")?.unwrap_or_default();
        let kept_until = row.get::<Option<Time>>("server_kept_until")?.unwrap_or_default();
        Ok(Self {
            language: row.get("server_language")?,
            calendar: Calendar { zone_name: row.get("server_zone")?, kept_day, kept_until },
            solo_play: row.get::<Option<SoloPlay>>("solo_play")?.unwrap_or_default(),
        })
    }
}
