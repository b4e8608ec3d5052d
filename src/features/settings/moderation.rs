//! `/moderate` lets a server's managers block, unblock and reset members.

use crate::chat::{Button, Person, Screen, options};
use crate::db::Reader;
use crate::engine::{Caller, Outcome, Tx, refusal};
use crate::records::servers::blocks::{self, MemberReset};
use crate::records::servers::settings::{ServerSettings, this_server};
use crate::words::{Name, Text, t};

const MAX_BLOCKED: usize = 1000;

options! {
    pub struct Whom { member: Person }
}

fn list_button() -> Button {
    Button::run("📋", t!("moderate-list"), "moderate list")
}

pub async fn block(tx: &mut Tx, me: &Caller, Whom { member }: Whom) -> Outcome {
    let server = this_server(me)?;
    if member.id == me.id() || member.is_bot {
        return Err(refusal(t!("moderate-not-them")));
    }
    if blocks::names(tx, server).await?.len() >= MAX_BLOCKED {
        return Err(refusal(t!("moderate-too-many", limit = MAX_BLOCKED)));
    }
    // A server is reviewed for forgetting only if it has a row of settings.
    ServerSettings::change(tx, me, |_| {}).await?;
    blocks::block(tx, server, &member).await?;
    Ok(Screen::notice(t!("moderate-blocked", name = &member.name)).buttons([list_button()]).post())
}

pub async fn unblock(tx: &mut Tx, me: &Caller, Whom { member }: Whom) -> Outcome {
    let name = &member.name;
    let was_blocked = blocks::unblock(tx, this_server(me)?, member.id).await?;
    let outcome = if was_blocked {
        t!("moderate-unblocked", name)
    } else {
        t!("moderate-was-not-blocked", name)
    };
    Ok(Screen::notice(outcome).buttons([list_button()]).post())
}

pub async fn reset(tx: &mut Tx, me: &Caller, Whom { member }: Whom) -> Outcome {
    tx.emit(MemberReset { player: member.id, server: this_server(me)? }).await?;
    let boards = Button::run("🏆", t!("button-leaderboard"), "leaderboard");
    Ok(Screen::notice(t!("moderate-reset", name = &member.name)).buttons([boards]).post())
}

pub async fn list(db: &mut Reader, me: &Caller, (): ()) -> Outcome {
    let names = blocks::names(db, this_server(me)?).await?;
    let lines = names.iter().map(|name| Text::from(name.as_ref().unwrap_or(&Name::departed())));
    Ok(Screen::notice(t!("moderate-count", members = names.len())).lines(lines).post())
}
