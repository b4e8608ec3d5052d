//! The buttons and the advice that lead from one feature to another.

use crate::chat::{Action, Button, actions};
use crate::db::Reader;
use crate::engine::Caller;
use crate::engine::extensions::{Advice, Rank, Waiting};
use crate::words::t;

actions! {
    /// Opens a page of the help beside the screen that was pressed.
    pub struct Explain = "help.explain" { topic: String = arg }
}

pub fn how_it_works(topic: &str) -> Button {
    Button::new("❓", t!("button-how-it-works"), Explain { topic: topic.to_owned() }.for_anyone())
}

pub fn daily_button() -> Button {
    Button::run("🎁", t!("button-daily"), "daily")
}

pub fn profile_button() -> Button {
    Button::run("🪪", t!("button-my-profile"), "profile")
}

/// Returns up to `most` things that wait for the player, the best first, down to the rank `last`.
pub async fn waiting_for(
    db: &mut Reader,
    me: &Caller,
    last: Rank,
    most: usize,
) -> anyhow::Result<Vec<Advice>> {
    let mut sources: Vec<&Waiting> = me.registry.all().collect();
    sources.retain(|source| source.rank <= last && source.rank.is_for(me));
    sources.sort_by_key(|source| source.rank);
    let mut found = Vec::new();
    let mut is_a_newcomer = false;
    for source in sources {
        if found.len() < most && (!is_a_newcomer || source.rank == Rank::Settings) {
            found.extend((source.find)(db, me).await?);
            is_a_newcomer |= source.rank == Rank::FirstSteps && !found.is_empty();
        }
    }
    Ok(found)
}

/// Highlights the first button as the next step, and drops any button that repeats an earlier one.
pub fn highlighting_the_first(buttons: Vec<Button>) -> Vec<Button> {
    let mut kept: Vec<Button> = Vec::new();
    for button in buttons {
        if kept.iter().all(|other| other.id != button.id) {
            kept.push(if kept.is_empty() { button.next() } else { button });
        }
    }
    kept
}
