//! `/settings` shows and changes a server's settings.

use super::languages;
use crate::chat::{Action, Button, OptKind, Screen, Subject, Tone, actions, options};
use crate::engine::buttons::play_button;
use crate::engine::{Caller, Outcome, SoloPlay, Tx, Venue, outbox};
use crate::features::shared::troubles::posting_troubles;
use crate::ids::ChannelId;
use crate::records::servers::scheduled_posts;
use crate::records::servers::settings::{Hosts, MAX_STAKE, ServerSettings, this_server};
use crate::words::{Text, t};

pub const HELLO: &str = "settings.hello";

options! {
    pub struct Changes {
        betting: Option<bool>,
        stake_cap: Option<i64> = OptKind::within(1..=MAX_STAKE),
        channel: Option<ChannelId>,
        language: Option<String> = languages::choices(),
        tournaments: Option<Hosts>,
        solo_play: Option<SoloPlay>,
    }
}

actions! {
    pub struct ForgetChannel = "settings.forget" {}
}

pub async fn configure(tx: &mut Tx, me: &Caller, changes: Changes) -> Outcome {
    let new = ServerSettings::change(tx, me, |settings| {
        settings.betting = changes.betting.unwrap_or(settings.betting);
        settings.stake_cap = changes.stake_cap.unwrap_or(settings.stake_cap);
        settings.channel_id = changes.channel.or(settings.channel_id);
        settings.language = languages::after(settings.language, changes.language);
        settings.tournaments = changes.tournaments.unwrap_or(settings.tournaments);
        settings.solo_play = changes.solo_play.unwrap_or(settings.solo_play);
        // A manager who names a channel wants the House Cup's result there, as the test message says.
        settings.cup_post |= changes.channel.is_some();
    })
    .await?;
    if let Some(channel) = changes.channel {
        outbox::reopen(tx, channel).await?;
        let venue = Venue { channel_id: Some(channel), language: me.languages.own, ..me.venue() };
        outbox::post(tx, venue, Subject { kind: HELLO, thing: me.new_step(), step: 0 }).await?;
    }
    Ok(overview(tx, me, &new, changes.channel.is_some()).await?.post())
}

pub async fn forget_channel(tx: &mut Tx, me: &Caller, _: ForgetChannel) -> Outcome {
    let settings = ServerSettings::change(tx, me, |settings| settings.channel_id = None).await?;
    Ok(overview(tx, me, &settings, false).await?.in_place())
}

async fn overview(
    tx: &mut Tx,
    me: &Caller,
    settings: &ServerSettings,
    is_trying_the_channel: bool,
) -> Outcome<Screen> {
    let channel = match settings.channel_id.map(Text::channel) {
        None => t!("settings-no-channel").only_if(settings.cup_post),
        Some(channel) if is_trying_the_channel => t!("settings-channel-tried", channel),
        Some(channel) => t!("settings-channel", channel),
    };
    let mut warnings = Vec::new();
    if settings.channel_id.is_none() && scheduled_posts::is_any_on(tx, this_server(me)?).await? {
        warnings.push(t!("settings-posts-paused"));
    }
    warnings.extend(posting_troubles(tx, me).await?);

    let mut buttons = Vec::new();
    if is_trying_the_channel {
        buttons.push(Button::run("🔍", t!("settings-check"), "settings").next());
    }
    if settings.channel_id.is_some() {
        let forget = ForgetChannel {}.for_only(me.id());
        buttons.push(Button::new("", t!("settings-forget-channel"), forget));
    }
    buttons.push(play_button());

    let screen = Screen::new(Tone::HALL, t!("settings-title"))
        .lines([
            t!("settings-betting", on = settings.betting),
            t!("settings-cap", coins = settings.stake_cap),
        ])
        .lines([
            t!("settings-tournaments", hosts = settings.tournaments),
            t!("settings-solo-play", solo_play = settings.solo_play),
            channel,
            t!("settings-cup-post-off").only_if(!settings.cup_post),
            languages::line(settings.language),
        ])
        .lines(warnings)
        .footer(t!("settings-footer"));
    Ok(screen.buttons(buttons).private())
}

pub fn hello() -> Screen {
    let tournament = Button::run("🏟️", t!("settings-hello-button"), "tournament");
    Screen::untitled(Tone::HALL).block(t!("settings-hello")).buttons([tournament])
}
