//! A challenge that ends without a press on its own message. That message must then say so, and lose
//! its buttons.

use std::time::Duration;

use anyhow::Result;

use crate::chat::{Screen, Subject, Tone};
use crate::engine::Tx;
use crate::engine::outbox::{self, PostKind, Urgency};
use crate::words::{Text, t};

pub const CLOSED: PostKind = PostKind {
    kind: "challenge.taken",
    urgency: Urgency::Prompt,
    lifetime: Duration::from_hours(6),
    show: |_, _, about| {
        Box::pin(async move { Ok(Some(Screen::untitled(Tone::NOTICE).block(words(about)))) })
    },
};

/// Each number is stored as the step of a post.
#[derive(Clone, Copy)]
pub enum Closing {
    Taken = 0,
    Expired = 1,
    Withdrawn = 2,
}

fn words(about: Subject) -> Text {
    match about.step {
        step if step == Closing::Taken as i64 => t!("challenge-taken"),
        step if step == Closing::Expired as i64 => t!("challenge-has-expired"),
        _ => t!("challenge-withdrawn"),
    }
}

pub fn subject(challenge: i64) -> Subject {
    Subject { kind: CLOSED.kind, thing: challenge, step: 0 }
}

pub async fn show_as(tx: &mut Tx, challenge: i64, closing: Closing) -> Result<()> {
    let about = subject(challenge);
    outbox::replace(tx, about, Subject { step: closing as i64, ..about }).await
}
