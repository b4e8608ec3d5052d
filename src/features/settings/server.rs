//! `/settings`.

use super::languages;
use crate::chat::{Button, OptKind, Screen, Tone, options};
use crate::engine::outbox::{self, Destination, Subject};
use crate::engine::parts::help_button;
use crate::engine::{Outcome, Tx, Visit, refusal};
use crate::ids::{ChannelId, ServerId};
use crate::records::settings::{Hosts, MAX_STAKE, ServerSettings};
use crate::words::{Text, t};

pub const HELLO: &str = "settings.hello";

options! {
    pub struct Changes {
        betting: Option<bool>,
        stake_cap: Option<i64> = OptKind::within(1..=MAX_STAKE),
        channel: Option<ChannelId>,
        language: Option<String> = languages::choices(),
        tournaments: Option<Hosts>,
    }
}

pub fn this_server(me: &Visit) -> Outcome<ServerId> {
    me.server().ok_or_else(|| refusal(t!("settings-need-a-server")))
}

pub async fn configure(tx: &mut Tx, me: &Visit, changes: Changes) -> Outcome {
    let server = this_server(me)?;
    let old = ServerSettings::of(tx, Some(server)).await?;
    let new = ServerSettings {
        betting: changes.betting.unwrap_or(old.betting),
        stake_cap: changes.stake_cap.unwrap_or(old.stake_cap),
        channel_id: changes.channel.or(old.channel_id),
        language: languages::after(old.language, changes.language),
        tournaments: changes.tournaments.unwrap_or(old.tournaments),
    };
    new.save(tx, server);
    if let Some(channel) = changes.channel {
        outbox::reopen(tx, channel).await?;
        outbox::post(
            tx,
            Destination { channel, message: None, language: me.languages.own },
            HELLO,
            Subject { thing: 0, step: 0 },
        )
        .await?;
    }
    let announcements = match new.channel_id {
        None => t!("settings-no-channel"),
        Some(id) if changes.channel.is_some() => {
            t!("settings-channel-tried", channel = Text::channel(id))
        }
        Some(id) => match outbox::closure(tx, id).await? {
            Some(cause) => t!("settings-channel-closed", channel = Text::channel(id), cause),
            None => t!("settings-channel", channel = Text::channel(id)),
        },
    };
    let check = changes.channel.map(|_| Button::run("🔍", t!("settings-check"), "settings").next());
    let screen = Screen::new(Tone::HALL, t!("settings-title"))
        .lines([
            t!("settings-betting", on = new.betting),
            t!("settings-cap", coins = new.stake_cap),
        ])
        .lines([
            t!("settings-tournaments", hosts = new.tournaments),
            announcements,
            languages::line(new.language),
        ])
        .footer(t!("settings-footer"));
    Ok(screen.buttons(check.into_iter().chain([help_button()])).private().post())
}

pub fn hello() -> Screen {
    let tournament = Button::run("🏟️", t!("settings-hello-button"), "tournament");
    Screen::untitled(Tone::HALL).block(t!("settings-hello")).buttons([tournament])
}
