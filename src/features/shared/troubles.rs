//! Tells a manager why the bot cannot post in their server.

use crate::db::Reader;
use crate::engine::outbox::{self, ClosedChannel};
use crate::engine::{Caller, Outcome};
use crate::records::servers::settings::this_server;
use crate::words::{Text, own, t};

/// Tells a manager if their server has the bot's commands without the bot, which no permission mends.
pub fn missing_bot(me: &Caller) -> Option<Text> {
    me.request.missing_bot.as_ref().map(|link| t!("settings-missing-bot", link = own(link)))
}

/// Says why the bot cannot post in this server, with a line for each cause.
pub async fn posting_troubles(db: &mut Reader, me: &Caller) -> Outcome<Vec<Text>> {
    if let Some(cause) = missing_bot(me) {
        return Ok(vec![cause]);
    }
    let closed = outbox::closed_channels(db, this_server(me)?).await?;
    let warning = |closed: &ClosedChannel| {
        t!("settings-channel-closed", channel = Text::channel(closed.id), cause = closed.cause)
    };
    Ok(closed.iter().map(warning).collect())
}
