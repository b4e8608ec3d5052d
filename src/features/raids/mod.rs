//! In a raid, a whole server attacks a villain's keep, with one of the three games at each front.

mod actions;
mod aftermath;
mod commands;
mod departures;
mod flow;
mod joining;
mod kinds;
mod last_call;
mod pictures;
mod prizes;
mod raid;
mod rules;
mod screens;
mod stats;
mod store;
mod watch;
mod worlds;

use std::time::Duration;

use crate::chat::Audience;
use crate::db::sql;
use crate::engine::Feature;
use crate::engine::extensions::{Audit, Eraser, Rank, Shortcut, Table, Topic, Waiting};
use crate::engine::outbox::{PostKind, Urgency};
use crate::features::shared::news::Headline;
use crate::words::t;

const KEPT: Duration = Duration::from_hours(7 * 24);

pub fn feature() -> Feature {
    Feature::new("raids")
        .command("raid", Audience::All, commands::raid)
        .action(joining::join_where_needed)
        .action(joining::join)
        .action(joining::improve)
        .action(joining::send)
        .action(joining::leave)
        .action(joining::my_part)
        .action(commands::attack_now)
        .action(commands::campaign)
        .action(aftermath::everyone)
        .action(aftermath::claim_spoils)
        .job_at(flow::ATTACK, store::VENUE, flow::keep_time)
        .job_at(flow::SCOUT, store::VENUE, flow::keep_time)
        .job_at(prizes::PAY, store::VENUE, prizes::pay_some_more)
        .job(flow::TELL, flow::tell_the_result)
        .job_at(last_call::JOB, store::VENUE, last_call::call)
        .with(last_call::POST)
        .listener(flow::hear_new_channel)
        .with(flow::INVITATION)
        .with(PostKind {
            kind: raid::LOBBY,
            urgency: Urgency::Normal,
            lifetime: Duration::from_hours(6),
            show: |db, registry, about| Box::pin(watch::post_lobby(db, registry, about)),
        })
        .with(PostKind {
            kind: raid::STORY,
            urgency: Urgency::Prompt,
            lifetime: Duration::from_hours(6),
            show: |db, registry, about| Box::pin(watch::post_story(db, registry, about)),
        })
        .with(kinds::RAID)
        .with_all(stats::TITLES)
        .with(Shortcut(|| screens::raid_button(t!("raid-button"))))
        .with_all(stats::VICTORIES)
        .with(Waiting {
            rank: Rank::Fleeting,
            find: |db, me| Box::pin(watch::waiting_to_throw(db, me)),
        })
        .with(Waiting {
            rank: Rank::Together,
            find: |db, me| Box::pin(watch::waiting_to_join(db, me)),
        })
        .with(Headline(|db, edition| Box::pin(watch::headline(db, edition))))
        .with(Topic { word: "raids", title: || t!("raid-help-title"), page: |_| screens::help() })
        .with(Table::personal("campaigns"))
        .with(Table::personal_where("raids", "opener = $1").hiding(&["seed"]).shared())
        .with(Table::personal("raiders"))
        .with(Eraser(|tx, player| Box::pin(departures::withdraw(tx, player, None))))
        .listener(departures::hear_block)
        .listener(worlds::hear_the_change)
        .listener(departures::hear_a_change)
        .with(Audit::Query("nothing will ever start raid", store::STUCK))
        .with(Audit::Query("nothing will ever pay the raiders of raid", store::UNPAID))
        .with(Audit::Query("two raids in one day have paid player", store::PAID_TWICE))
        .pruning("prune.raids", |now, most| sql!(store::OLD, now.minus(KEPT), most))
}
