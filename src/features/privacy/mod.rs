//! `/privacy` lets a player download or erase everything that is stored about them.

mod export;

use std::time::Duration;

use crate::calendar::Time;
use crate::chat::{Action, Audience, Button, Screen, Style, Tone, actions};
use crate::db::Reader;
use crate::engine::buttons::{game_buttons, play_button};
use crate::engine::{Caller, Feature, Outcome, Tx};
use crate::records::erasure;
use crate::records::servers::blocks::{Barrier, OpenDespite};
use crate::words::t;

const CONFIRM_WITHIN: Duration = Duration::from_mins(5);

actions! {
    pub struct Erase = "privacy.erase" { asked_at: Time = step }
    pub struct Keep = "privacy.keep" {}
}

pub fn feature() -> Feature {
    Feature::new("privacy")
        .command("privacy export", Audience::You, send_export)
        .command("privacy delete", Audience::You, ask)
        .action(erase)
        .action(keep)
        .with(OpenDespite { feature: "privacy", barrier: Barrier::ServerBan })
}

async fn send_export(db: &mut Reader, me: &Caller, (): ()) -> Outcome {
    let json = export::gather(db, me).await?;
    let screen = Screen::new(Tone::HALL, t!("privacy-export-title"))
        .block(t!("privacy-export"))
        .footer(t!("privacy-export-footer"))
        .file("duelhall-export.json", json);
    Ok(screen.buttons([play_button()]).private().post())
}

async fn ask(_: &mut Reader, me: &Caller, (): ()) -> Outcome {
    let keep = Button::new("", t!("privacy-keep"), Keep {}.for_only(me.id()));
    let erase =
        Button::new("🗑️", t!("privacy-erase"), Erase { asked_at: me.now() }.for_only(me.id()));
    let screen = Screen::new(Tone::HALL, t!("privacy-ask-title")).block(t!("privacy-ask"));
    Ok(screen.buttons([keep.next(), erase.style(Style::Danger)]).private().post())
}

async fn keep(_: &mut Reader, me: &Caller, _: Keep) -> Outcome {
    Ok(Screen::notice(t!("privacy-kept")).buttons(game_buttons(me.registry)).in_place())
}

async fn erase(tx: &mut Tx, me: &Caller, Erase { asked_at }: Erase) -> Outcome {
    if asked_at < me.now().minus(CONFIRM_WITHIN) {
        let again = Button::run("🗑️", t!("privacy-ask-again"), "privacy delete");
        return Err(Screen::notice(t!("privacy-too-late")).buttons([again]).into());
    }
    erasure::erase(tx, me.id()).await?;
    Ok(Screen::notice(t!("privacy-erased")).in_place())
}
