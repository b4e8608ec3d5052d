//! Members who have asked to be pinged for one kind of post in a server.

use anyhow::Result;
use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::calendar::Time;
use crate::chat::{Action, Button, Screen, actions};
use crate::db::{Reader, Upsert, cells, sql};
use crate::engine::extensions::Table;
use crate::engine::{Caller, Feature, Outcome, Tx, refusal};
use crate::features::shared::member_rows;
use crate::ids::{PlayerId, ServerId};
use crate::keyword::Keyword;
use crate::records::servers::blocks::MemberBlocked;
use crate::records::servers::settings::this_server;
use crate::words::t;

const MOST_PINGED: usize = 400;
/// The bot stops pinging a member who has not played in the server for this many days.
const DAYS_AWAY: i64 = 30;

static ALERTS: Upsert = Upsert::new("alerts", "player_id, server_id, topic", "only_for");

#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Alert {
    Visitors,
    Raids,
    Night,
}

impl Keyword for Alert {}

actions! {
    /// This button is on a post that everyone sees, so it turns the member's pings on or off.
    pub struct ToggleAlert = "alert.toggle" { topic: Alert = arg }
    pub struct SetAlert = "alert.set" { is_on: bool = step, topic: Alert = arg }
}

pub fn feature() -> Feature {
    Feature::new("alerts")
        .action(toggle)
        .action(set)
        .listener(hear_block)
        .with(Table::personal("alerts"))
}

impl Alert {
    pub fn button(self) -> Button {
        Button::new("🔔", t!("alert-toggle"), ToggleAlert { topic: self }.for_anyone())
    }

    pub fn stop_button(self) -> Button {
        Button::new(
            "🔕",
            t!("alert-stop", topic = self),
            SetAlert { is_on: false, topic: self }.for_anyone(),
        )
    }

    /// Returns the members to ping for the visitor, raid or game night with this id, which is at that time.
    pub async fn members(
        self,
        db: &mut Reader,
        server: Option<ServerId>,
        thing: i64,
        at: Time,
    ) -> Result<Vec<PlayerId>> {
        let query = "SELECT player_id FROM alerts JOIN memberships USING (player_id, server_id)
            WHERE server_id = $1 AND topic = $2 AND only_for IN (0, $3) AND last_day + 0 >= $4 LIMIT $5";
        let since = at.utc_day().plus(-DAYS_AWAY);
        db.values(sql!(query, server, self, thing, since, MOST_PINGED)).await
    }
}

/// Returns what the member is pinged for in this server.
pub async fn of_member(db: &mut Reader, me: &Caller) -> Result<Vec<Alert>> {
    let query = "SELECT topic FROM alerts WHERE player_id = $1 AND server_id = $2 AND only_for = 0";
    db.values(sql!(query, me.id(), me.server())).await
}

async fn toggle(tx: &mut Tx, me: &Caller, ToggleAlert { topic }: ToggleAlert) -> Outcome {
    let is_on = !of_member(tx, me).await?.contains(&topic);
    Ok(set(tx, me, SetAlert { is_on, topic }).await?.screen.post())
}

async fn set(tx: &mut Tx, me: &Caller, SetAlert { is_on, topic }: SetAlert) -> Outcome {
    let server = this_server(me)?;
    let delete = "DELETE FROM alerts WHERE player_id = $1 AND server_id = $2 AND topic = $3";
    tx.execute(sql!(delete, me.id(), server, topic)).await?;
    if !is_on {
        let again =
            Button::new("🔔", t!("alert-button"), SetAlert { is_on: true, topic }.for_anyone());
        return Ok(Screen::notice(t!("alert-is-off", topic)).buttons([again]).in_place());
    }
    if topic.members(tx, Some(server), 0, me.now()).await?.len() >= MOST_PINGED {
        return Err(refusal(t!("alert-too-many", limit = MOST_PINGED)));
    }
    tx.put(&ALERTS, cells![me.id(), server, topic, 0_i64]);
    Ok(Screen::notice(t!("alert-is-on", topic, days = DAYS_AWAY))
        .buttons([topic.stop_button()])
        .in_place())
}

async fn hear_block(tx: &mut Tx, blocked: &MemberBlocked) -> Result<()> {
    member_rows::delete(tx, &["alerts"], blocked.player, blocked.server).await
}
