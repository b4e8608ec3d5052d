//! The weekly House Cup of each server. It listens to the games.

mod pictures;
mod rules;
mod screens;
mod store;

use anyhow::Result;

use crate::chat::Screen;
use crate::db::{Reader, sql};
use crate::engine::parts::{Audit, DailyNote, Table, Topic};
use crate::engine::{Feature, Tx, Visit};
use crate::ids::{PlayerId, ServerId};
use crate::records::events::{BattleWon, DuelEnded, GymWon, WarEnded};
use crate::records::standings::{Board, Page};
use crate::words::{Text, t};
use rules::{Feat, POINTS_A_BATTLE, POINTS_A_STAR};

pub fn feature() -> Feature {
    Feature::new("cup")
        .listener(async |tx: &mut Tx, duel: &DuelEnded| {
            score(tx, duel.player, Feat::Duel, rules::duel_points(duel.won, duel.chance)).await
        })
        .listener(async |tx: &mut Tx, gym: &GymWon| {
            score(tx, gym.player, Feat::Gym, POINTS_A_STAR * i64::from(gym.stars)).await
        })
        .listener(async |tx: &mut Tx, battle: &BattleWon| {
            score(tx, battle.player, Feat::Battle, POINTS_A_BATTLE).await
        })
        .listener(hear_war)
        .with(Board {
            word: "cup",
            order: 0,
            label: || t!("cup-tab"),
            page: Page::Own(|db, me, server| Box::pin(standings(db, me, server))),
        })
        .with(Topic { word: "coins", title: || t!("cup-help-title"), page: |_| screens::help() })
        .with(DailyNote(|db, me| Box::pin(left_to_score(db, me))))
        .with(Table::personal("cup_feats"))
        .with(Table::personal("cup_points"))
        .with(Table::impersonal("cup_houses"))
        .with(Audit::Query(
            "members have more cup points than their house in server",
            store::OVERDRAWN_HOUSES,
        ))
        .pruning("prune.cup", |now, most| sql!(store::OLD_POINTS, now.day().week().0 - 1, most))
}

async fn hear_war(tx: &mut Tx, war: &WarEnded) -> Result<Text> {
    if war.won {
        score(tx, war.player, Feat::Battle, POINTS_A_BATTLE).await
    } else {
        Ok(Text::default())
    }
}

/// Only the day's first feat of its kind counts, even if it scores nothing.
async fn score(tx: &mut Tx, player: PlayerId, feat: Feat, points: i64) -> Result<Text> {
    let (Some(server), today) = (tx.server, tx.today()) else { return Ok(Text::default()) };
    let account = tx.account(player).await?;
    if store::feats_done(tx, &account, server, today).await?.contains(&feat) {
        return Ok(Text::default());
    }
    store::note_feat(tx, player, server, feat, today);
    if points == 0 {
        return Ok(Text::default());
    }
    let fixed = store::house_of(tx, player, server, today.week()).await?;
    let house = match fixed.or(account.house) {
        Some(house) => house,
        None => rules::smaller(store::standings(tx, server, today.week()).await?, today.week()),
    };
    store::add_points(tx, (player, server, today.week()), house, points, fixed.is_none()).await?;
    Ok(t!("cup-scored", name = &account.name, points, house = Text::from(house)))
}

async fn left_to_score(db: &mut Reader, me: &Visit) -> Result<Text> {
    let Some(server) = me.server() else { return Ok(Text::default()) };
    Ok(screens::left_to_score(&store::feats_done(db, &me.account, server, me.today()).await?))
}

async fn standings(db: &mut Reader, me: &Visit, server: ServerId) -> Result<Screen> {
    let week = me.today().week();
    let (houses, top) =
        (store::standings(db, server, week).await?, store::best(db, server, week).await?);
    let rank = store::rank(db, me.id(), server, week).await?;
    Ok(screens::standings(
        me.name(),
        week,
        houses,
        top,
        rank,
        &store::past_winners(db, server, week).await?,
    ))
}
