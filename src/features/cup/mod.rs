//! Each server has a weekly House Cup. A member's first win of a day rolls a die for their house.

mod award;
mod pictures;
mod rules;
mod scoring;
mod screens;
mod store;

use anyhow::Result;

use crate::calendar::Day;
use crate::chat::Screen;
use crate::db::{Reader, sql};
use crate::engine::extensions::{Audit, Shortcut, Table, Topic};
use crate::engine::outbox::{PostKind, Urgency};
use crate::engine::{Caller, Feature};
use crate::features::shared::news::NewsItem;
use crate::features::shared::news::{Edition, Headline};
use crate::features::shared::progress::standings::{Board, Page};
use crate::ids::ServerId;
use crate::words::t;

pub fn feature() -> Feature {
    let page = Page::Own(|db, me, server| Box::pin(standings(db, me, server)));
    Feature::new("cup")
        .listener(scoring::hear)
        .listener(scoring::hear_house_chosen)
        .listener(award::hear_return)
        .listener(award::hear_new_zone)
        .listener(store::hear_reset)
        .with(Headline(|db, edition| Box::pin(headline(db, edition))))
        .job_at(award::AWARD, store::VENUE, award::award)
        .with(PostKind {
            kind: award::RESULT,
            urgency: Urgency::Normal,
            lifetime: award::RESULT_IS_NEWS_FOR,
            show: |db, _, about| Box::pin(award::post(db, about)),
        })
        .with(Board { word: "cup", order: 0, label: || t!("cup-tab"), page })
        .with(Topic { word: "coins", title: || t!("cup-help-title"), page: screens::help })
        .with(Shortcut(screens::cup_button))
        .with_all(["cup_points", "cup_podiums"].map(Table::personal))
        .with(Table::impersonal("cup_weeks"))
        .with(Audit::Query("nothing will ever award the cup of server", store::FORGOTTEN_WEEKS))
        .pruning("prune.cup", |now, most| sql!(store::OLD_POINTS, now.utc_day().week().0 - 1, most))
}

async fn standings(db: &mut Reader, me: &Caller, server: ServerId) -> Result<Screen> {
    let week = me.server_day().week();
    let table = store::table(db, server, week).await?;
    let rank = store::rank(db, me.id(), server, week).await?;
    let past = store::past_results(db, server, week).await?;
    let podium = store::podium(db, &table).await?;
    Ok(screens::standings(me, table, podium, rank, &past))
}

async fn headline(db: &mut Reader, edition: Edition) -> Result<NewsItem> {
    let table = store::table(db, edition.server, Day(edition.day.0 + 1).week()).await?;
    let [scarlet, green] = table.scores;
    let text = (table.scores != [0; 2]).then(|| t!("morning-cup", scarlet, green));
    Ok(NewsItem { text: text.into(), buttons: Vec::new() })
}
