//! `/settings`, for those who manage a server.

use crate::chat::{Audience, OptKind, Screen, Tone, options};
use crate::engine::parts::help_button;
use crate::engine::{Feature, Outcome, Tx, Visit, refusal};
use crate::records::settings::{MAX_STAKE, ServerSettings};
use crate::words::t;

options! {
    pub struct Changes {
        betting: Option<bool>,
        stake_cap: Option<i64> = OptKind::within(1..=MAX_STAKE),
    }
}

pub fn feature() -> Feature {
    Feature::new("settings").command("settings", Audience::Managers, configure)
}

async fn configure(tx: &mut Tx, me: &Visit, changes: Changes) -> Outcome {
    let server = me.server().ok_or_else(|| refusal(t!("settings-need-a-server")))?;
    let old = ServerSettings::of(tx, Some(server)).await?;
    let new = ServerSettings {
        betting: changes.betting.unwrap_or(old.betting),
        stake_cap: changes.stake_cap.unwrap_or(old.stake_cap),
    };
    new.save(tx, server);
    let screen = Screen::new(Tone::HALL, t!("settings-title"))
        .lines([
            t!("settings-betting", on = new.betting),
            t!("settings-cap", coins = new.stake_cap),
        ])
        .footer(t!("settings-footer"));
    Ok(screen.buttons([help_button()]).private().post())
}
