//! `/tournament` runs a knockout tournament in any game that registers a [`Sport`].

mod actions;
mod bets;
mod bracket;
mod departures;
mod flow;
mod forecasts;
mod honors;
mod lobby;
mod night;
mod night_prizes;
mod pictures;
mod prizes;
mod screens;
mod stats;
mod store;
mod tournament;
mod watch;

use std::time::Duration;

use anyhow::Result;

use crate::chat::Audience;
use crate::db::{Reader, sql};
use crate::engine::extensions::{
    Audit, Eraser, ProfileNote, Rank, Shortcut, Table, Topic, Waiting,
};
use crate::engine::outbox::{PostKind, Urgency};
use crate::engine::{Account, Feature};
use crate::features::shared::contests::sports::Sport;
use crate::features::shared::progress::stats::StatCounts;
use crate::words::{Text, t};

const KEPT: Duration = Duration::from_hours(7 * 24);

pub fn feature() -> Feature {
    let tournaments = Feature::new("tournaments")
        .command("tournament", Audience::All, lobby::open)
        .choosing_from(|registry| registry.all::<Sport>().map(|sport| sport.word).collect())
        .action(lobby::join)
        .action(lobby::leave)
        .action(lobby::rebuild)
        .action(lobby::cancel)
        .action(watch::advance)
        .action(watch::details)
        .action(watch::show_again)
        .action(forecasts::predict)
        .action(forecasts::pick)
        .action(bets::back)
        .action(bets::price)
        .action(bets::bet)
        .listener(forecasts::hear_block)
        .listener(departures::hear_block)
        .listener(flow::hear_bout)
        .listener(flow::hear_the_worlds_end)
        .with_all(stats::TITLES)
        .with(Shortcut(screens::again_button))
        .with_all(stats::VICTORIES)
        .with(Waiting { rank: Rank::Together, find: |db, me| Box::pin(watch::waiting(db, me)) })
        .job_at(flow::STEP, store::VENUE, flow::run_timer)
        .with(PostKind {
            kind: flow::PAGE,
            urgency: Urgency::Urgent,
            lifetime: Duration::from_hours(6),
            show: |db, registry, about| Box::pin(watch::post_page(db, registry, about)),
        })
        .with(PostKind {
            kind: flow::FINAL,
            urgency: Urgency::Urgent,
            lifetime: Duration::from_mins(10),
            show: |db, registry, about| Box::pin(watch::post_final(db, registry, about)),
        })
        .with(PostKind {
            kind: flow::LEFT_BEHIND,
            urgency: Urgency::Normal,
            lifetime: Duration::from_hours(6),
            show: |db, registry, about| Box::pin(watch::post_past_page(db, registry, about)),
        })
        .with(Topic {
            word: "tournaments",
            title: || t!("tournament-help-title"),
            page: |_| screens::help(),
        })
        .with(ProfileNote(|db, _, account| Box::pin(trophies(db, account))))
        .with(
            Table::personal_where("tournaments", "host = $1")
                .hiding(&["seed", "forecaster"])
                .shared(),
        )
        .with_all(["entrants", "forecasts"].map(Table::personal))
        .with(Eraser(|tx, player| Box::pin(departures::erase(tx, player))))
        .with(Audit::Query("nothing will ever move tournament", store::STUCK))
        .with(Audit::Query("coins are still held by the finished tournament", store::UNPAID))
        .with(Audit::Query(
            "the fees held differ from the entrants of tournament",
            store::WRONG_FEES,
        ))
        .pruning("prune.tournaments", |now, most| sql!(store::OLD, now.minus(KEPT), most));
    night::add_to(tournaments)
}

async fn trophies(db: &mut Reader, account: &Account) -> Result<Text> {
    let titles = StatCounts::of(db, account.id).await?.get(stats::TOURNAMENT_WON);
    Ok(t!("tournament-trophies", titles).only_if(titles > 0))
}
