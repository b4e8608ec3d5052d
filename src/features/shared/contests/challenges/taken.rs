//! Some challenges are accepted on a private screen. Their public message must then lose its
//! buttons.

use std::time::Duration;

use anyhow::Result;

use crate::chat::{Screen, Tone};
use crate::engine::outbox::{self, PostKind, Subject, Urgency};
use crate::engine::{Caller, Tx};
use crate::words::t;

pub const TAKEN: PostKind = PostKind {
    kind: "challenge.taken",
    urgency: Urgency::Prompt,
    lifetime: Duration::from_hours(1),
    show: |_, _, _| {
        Box::pin(async { Ok(Some(Screen::untitled(Tone::NOTICE).block(t!("challenge-taken")))) })
    },
};

fn subject(challenge: i64) -> Subject {
    Subject { kind: TAKEN.kind, thing: challenge, step: 0 }
}

/// Call this when a press on the challenge's own message opens the private screen.
pub fn note_message(tx: &mut Tx, me: &Caller, challenge: i64) {
    outbox::remember_the_pressed(tx, me, subject(challenge));
}

pub async fn show_as_taken(tx: &mut Tx, challenge: i64) -> Result<()> {
    outbox::refresh(tx, subject(challenge)).await?;
    Ok(())
}
