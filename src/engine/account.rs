use std::collections::BTreeMap;

use anyhow::Result;

use super::usage::Usage;
use crate::calendar::{Calendar, Day, Time};
use crate::cards::{Label, Theme};
use crate::chat::Person;
use crate::db::{FromRow, Json, Reader, Row, Statement, Upsert, Writer, cells};
use crate::engine::ServerBasics;
use crate::ids::{PlayerId, ServerId};
use crate::words::{FrozenText, Language, Name, Text};

const ACCOUNTS: &str = "SELECT players.id, name, username, coins, returned_day, house, allowances,
        rows_added, days_played, look, theme, title, notices, client_language, players.language,
        players.last_day AS last_day_anywhere, server_id, memberships.last_day, games,
        players.timezone, players.kept_day, players.kept_until,
        servers.language AS server_language, servers.timezone AS server_zone,
        servers.kept_day AS server_kept_day, servers.kept_until AS server_kept_until,
        solo_play, unanswered, banned_servers.id AS ban,
        (SELECT id FROM closed_channels WHERE server_id = memberships.server_id LIMIT 1) AS closed_channel
    FROM players LEFT JOIN memberships ON memberships.player_id = players.id
    LEFT JOIN servers ON servers.id = server_id
    LEFT JOIN banned_servers ON banned_servers.id = server_id WHERE players.id";
static PLAYERS: Upsert = Upsert::new(
    "players",
    "id",
    "name, username, coins, returned_day, house, allowances, rows_added, look, theme, title, language, \
     notices, client_language, last_day, timezone, kept_day, kept_until, days_played",
)
.going_first();

/// Holds a player's data that belongs to no single feature.
#[derive(Clone, Debug)]
pub struct Account {
    pub id: PlayerId,
    pub name: Name,
    pub username: Option<Name>,
    pub coins: i64,
    /// This is the word for the player's house.
    pub house: Option<String>,
    /// These are the choices that the player has made for their character, by slot.
    pub look: BTreeMap<String, String>,
    pub theme: Theme,
    /// If this is set, private screens use it instead of the language of the player's Discord.
    pub language: Option<Language>,
    /// This is the language of the player's Discord at their latest move.
    pub client_language: Language,
    /// This is the word for the title that the player wears. The feature that gave the title knows
    /// what the word means.
    pub title: Option<String>,
    /// This is the day on which this account replaced an account that was erased that same day.
    pub returned_day: Day,
    /// This is the day of the player's latest move, wherever it was.
    pub last_day: Day,
    /// The player has made a move on this many days, up to and including `last_day`.
    pub days_played: u32,
    /// The player's own days follow this calendar, in whichever server they play.
    pub calendar: Calendar,
    pub usage: Usage,
    /// This counts the fights and ledger rows added since the player's history was last trimmed.
    pub rows_added: u32,
    /// These notices wait for the player's next move, oldest first.
    pub notices: Vec<FrozenText>,
    pub memberships: Vec<Membership>,
}

/// A server in which the player has played.
#[derive(Clone, Debug)]
pub struct Membership {
    pub server_id: ServerId,
    pub server: ServerBasics,
    /// This is a day of the server's calendar.
    pub last_day: Day,
    /// This many of the bot's own posts there have had no move after them.
    pub unanswered: usize,
    /// The member played these games on `last_day`. Spaces stand between them.
    pub games: String,
    pub is_the_server_banned: bool,
    /// This is set if any channel there has refused a post.
    pub has_a_closed_channel: bool,
}

impl FromRow for Membership {
    fn from_row(row: &Row) -> Result<Self> {
        Ok(Self {
            server_id: row.get("server_id")?,
            server: ServerBasics::from_row(row)?,
            last_day: row.get("last_day")?,
            unanswered: row.get::<Option<usize>>("unanswered")?.unwrap_or(0),
            games: row.get("games")?,
            is_the_server_banned: row.get::<Option<i64>>("ban")?.is_some(),
            has_a_closed_channel: row.get::<Option<i64>>("closed_channel")?.is_some(),
        })
    }
}

impl Account {
    pub fn empty(person: &Person) -> Self {
        Self {
            id: person.id,
            name: person.name.clone(),
            username: person.username.clone(),
            coins: 0,
            house: None,
            look: BTreeMap::new(),
            theme: Theme::default(),
            title: None,
            language: None,
            client_language: Language::ENGLISH,
            returned_day: Day(0),
            last_day: Day(0),
            days_played: 0,
            calendar: Calendar::default(),
            usage: Usage::default(),
            rows_added: 0,
            notices: Vec::new(),
            memberships: Vec::new(),
        }
    }

    /// In a transaction, use [`Tx::account`](super::Tx::account), which saves a round trip to the
    /// database.
    pub async fn find(db: &mut Reader, id: PlayerId) -> Result<Option<Self>> {
        Ok(Self::find_all(db, &[id]).await?.pop())
    }

    /// Reads the accounts of several players in one query. Players without an account are left out.
    pub async fn find_all(db: &mut Reader, players: &[PlayerId]) -> Result<Vec<Self>> {
        let query = Statement::for_players(ACCOUNTS, players, "ORDER BY players.id");
        let mut accounts: Vec<Self> = Vec::new();
        for row in db.rows(query).await? {
            let id: PlayerId = row.get("id")?;
            if accounts.last().is_none_or(|last| last.id != id) {
                accounts.push(Self::without_memberships(&row)?);
            }
            if let Some(account) = accounts.last_mut()
                && row.get::<Option<ServerId>>("server_id")?.is_some()
            {
                account.memberships.push(Membership::from_row(&row)?);
            }
        }
        Ok(accounts)
    }

    fn without_memberships(row: &Row) -> Result<Self> {
        Ok(Self {
            id: row.get("id")?,
            name: row.get("name")?,
            username: row.get("username")?,
            coins: row.get("coins")?,
            house: row.get("house")?,
            look: row.get::<Option<Json<_>>>("look")?.map(|json| json.0).unwrap_or_default(),
            theme: row.get::<Option<Theme>>("theme")?.unwrap_or_default(),
            title: row.get("title")?,
            language: row.get("language")?,
            client_language: row.get::<Option<Language>>("client_language")?.unwrap_or_default(),
            returned_day: row.get("returned_day")?,
            last_day: row.get("last_day_anywhere")?,
            days_played: row.get("days_played")?,
            calendar: Calendar {
                zone_name: row.get("timezone")?,
                kept_day: row.get("kept_day")?,
                kept_until: row.get("kept_until")?,
            },
            usage: row.get::<Option<Json<_>>>("allowances")?.map(|json| json.0).unwrap_or_default(),
            rows_added: row.get("rows_added")?,
            notices: row.get::<Option<Json<_>>>("notices")?.map(|json| json.0).unwrap_or_default(),
            memberships: Vec::new(),
        })
    }

    pub(super) fn put(&self, db: &mut Writer) {
        let Self { id, name, username, coins, house, returned_day, rows_added, .. } = self;
        let house = house.as_deref();
        db.put(
            &PLAYERS,
            cells![
                *id,
                name,
                username.as_ref(),
                *coins,
                *returned_day,
                house,
                Json(&self.usage),
                *rows_added,
                Json(&self.look),
                self.theme,
                self.title.as_deref(),
                self.language,
                Json(&self.notices),
                self.client_language,
                self.last_day,
                self.calendar.zone_name.as_deref(),
                self.calendar.kept_day,
                self.calendar.kept_until,
                self.days_played
            ],
        );
    }

    pub fn today(&self, now: Time) -> Day {
        self.calendar.today(now)
    }

    /// Returns 1 on the player's first day, 2 on the next day on which they play, and so on.
    pub fn day_number(&self, now: Time) -> u32 {
        self.days_played + u32::from(!self.last_day.covers(self.today(now)))
    }

    /// Returns whether the player erased an account today, which forfeits the day's allowances.
    pub fn has_forfeited(&self, now: Time) -> bool {
        self.returned_day.covers(self.today(now))
    }

    pub fn membership(&self, server: Option<ServerId>) -> Option<&Membership> {
        self.memberships.iter().find(|membership| Some(membership.server_id) == server)
    }

    /// Returns the player's name for a picture. `role` is drawn instead if no font can draw either
    /// of the player's names.
    pub fn label(&self, role: Text) -> Label {
        Label::new(&self.name, role).or(self.username.as_ref())
    }
}
