//! In a `/match`, three Pokémon fight against three, and both sides choose at the same time.

mod actions;
mod builds;
mod challenge;
mod departures;
mod ending;
mod front;
mod kinds;
mod league;
mod lineup;
mod live_match;
mod pictures;
mod play;
mod rules;
mod screens;
mod sport;
mod stats;
mod store;
mod worlds;

use std::time::Duration;

use crate::chat::Audience;
use crate::engine::Feature;
use crate::engine::extensions::{Audit, Eraser, ProfileNote, Table};
use crate::engine::outbox::{PostKind, Urgency};
use crate::features::shared::world::switch::Shelf;

pub fn feature() -> Feature {
    Feature::new("pokemon")
        .command("match", Audience::All, challenge::begin)
        .action(challenge::accept)
        .action(challenge::confirm)
        .action(league::climb)
        .action(lineup::open)
        .action(challenge::rematch)
        .action(lineup::place)
        .action(lineup::join)
        .action(play::choose)
        .action(play::resume)
        .listener(departures::hear_block)
        .job_at(store::CLOCK, store::VENUE, play::run_clock)
        .with(PostKind {
            kind: live_match::FIELD,
            urgency: Urgency::Urgent,
            lifetime: Duration::from_hours(1),
            show: |db, _, about| Box::pin(play::post(db, about)),
        })
        .with_all(stats::TITLES)
        .with_all(stats::VICTORIES)
        .with(kinds::MATCH)
        .with(kinds::CHALLENGE)
        .with(ending::BOARD)
        .with(sport::SPORT)
        .with(front::BEAST)
        .with(ProfileNote(|db, _, account| Box::pin(league::profile_note(db, account))))
        .with(Table::personal("lineups"))
        .with(matches_table("matches").shared())
        .with(Shelf::new("lineups", Table::personal("away_lineups")))
        .with(Shelf::new("matches", matches_table("away_matches")))
        .listener(worlds::hear_the_end)
        .listener(worlds::hear_the_change)
        .with(Eraser(|tx, player| Box::pin(departures::erase(tx, player))))
        .with(Audit::Query("nothing will ever end match", store::STUCK))
}

fn matches_table(name: &'static str) -> Table {
    Table::personal_where(name, "first_player = $1 OR second_player = $1").hiding(&["state"])
}
