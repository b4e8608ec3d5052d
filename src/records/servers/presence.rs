//! Forgetting what a server's managers decided, once that server no longer uses the bot.
//!
//! Discord never lists a server that has only the bot's commands, and a bot that was removed by
//! mistake is soon invited back. So a server is forgotten only after a time in which it was not
//! listed and nobody played there.

use std::time::Duration;

use anyhow::Result;

use super::scheduled_posts::ScheduledPost;
use crate::calendar::Time;
use crate::db::{Reader, rows, sql};
use crate::engine::{Tx, jobs};
use crate::ids::ServerId;
use crate::records::traces;

const AFTER_A_REMOVAL: Duration = Duration::from_hours(30 * 24);
const IF_THE_BOT_WAS_NEVER_THERE: Duration = Duration::from_hours(365 * 24);
const SERVERS_A_PAGE: usize = 500;

rows! {
    pub struct Presence { pub id: ServerId, had_the_bot: bool, absent_since: Option<Time> }
}

impl Presence {
    /// Returns the next few servers that have settings.
    pub async fn after(db: &mut Reader, server: ServerId) -> Result<Vec<Self>> {
        let page = "SELECT id, had_the_bot, absent_since FROM servers WHERE id > $1
            ORDER BY id LIMIT $2";
        db.all(sql!(page, server, SERVERS_A_PAGE)).await
    }

    /// Returns whether [`Self::update`] may have something to store.
    pub fn needs_an_update(&self, is_listed: bool, now: Time) -> bool {
        match self.absent_since {
            None => !(is_listed && self.had_the_bot),
            Some(since) => is_listed || since.plus(self.grace()) <= now,
        }
    }

    pub async fn update(&self, tx: &mut Tx, is_listed: bool) -> Result<()> {
        if is_listed {
            let update = "UPDATE servers SET had_the_bot = 1, absent_since = NULL WHERE id = $1";
            tx.execute(sql!(update, self.id)).await?;
            return Ok(());
        }
        let now = tx.now;
        let Some(since) = self.absent_since else {
            let update = "UPDATE servers SET absent_since = $2 WHERE id = $1";
            tx.execute(sql!(update, self.id, now)).await?;
            return Ok(());
        };
        let long_ago = jobs::trusted_time(tx, now).await?.minus(self.grace());
        let played = "SELECT last_day FROM memberships WHERE server_id = $1 AND last_day >= $2
            LIMIT 1";
        if since <= long_ago && !tx.exists(sql!(played, self.id, long_ago.utc_day())).await? {
            forget(tx, self.id).await?;
        }
        Ok(())
    }

    fn grace(&self) -> Duration {
        if self.had_the_bot { AFTER_A_REMOVAL } else { IF_THE_BOT_WAS_NEVER_THERE }
    }
}

/// The members' own scores stay, and go with their accounts.
async fn forget(tx: &mut Tx, server: ServerId) -> Result<()> {
    for scheduled_post in tx.registry.all::<ScheduledPost>() {
        scheduled_post.turn_off(tx, server).await?;
    }
    for delete in [
        "DELETE FROM blocks WHERE server_id = $1",
        "DELETE FROM champions WHERE server_id = $1",
        "DELETE FROM closed_channels WHERE server_id = $1",
        "DELETE FROM servers WHERE id = $1",
    ] {
        tx.execute(sql!(delete, server)).await?;
    }
    traces::note_a_deletion(tx).await
}
