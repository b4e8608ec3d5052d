//! This module makes wars a tournament sport. These wars cost no steel, and each split is used for
//! only one war.

use std::time::Duration;

use anyhow::{Context, Result};

use super::kinds::WAR;
use super::rules::{Captain, Split, War};
use super::screens::war as screen;
use crate::engine::Tx;
use crate::features::shared::contests::ending::Ending;
use crate::features::shared::contests::fights::FightRecord;
use crate::features::shared::contests::sports::{Contender, Played, Sport};
use crate::features::warriors::stats::{CLASH, WAR_FOUGHT};

pub const SPORT: Sport = Sport {
    word: WAR.word,
    emoji: WAR.emoji,
    counts_as: &[CLASH, WAR_FOUGHT],
    fighting_name: |_, _| Box::pin(async { Ok(None) }),
    between_rounds: Duration::from_mins(2),
    guests: |_| [Captain::Even, Captain::Flanks, Captain::Ram].map(Captain::name),
    random_build: |dice| build(Split::random(dice)),
    usual_build: |tx, _| Box::pin(async { Ok(build(Split::random(&mut tx.dice))) }),
    surprise_build: |tx, _| Box::pin(async { Ok(build(Split::random(&mut tx.dice))) }),
    editor: |_, _, text, choose| {
        let editor = split(text).map(|split| screen::splitter(split, |split| choose(build(split))));
        Box::pin(async { Ok(editor) })
    },
    odds: None,
    live: None,
    play: |tx, contenders, _| Box::pin(play(tx, contenders)),
};

fn build(split: Split) -> String {
    let [left, middle, _] = split.lanes();
    format!("{left}.{middle}")
}

fn split(build: &str) -> Option<Split> {
    let (left, middle) = build.split_once('.')?;
    Split::new(left.parse().ok()?, middle.parse().ok()?)
}

async fn play(tx: &mut Tx, [first, second]: [Contender<'_>; 2]) -> Result<Played> {
    let first_split = split(first.build).context("a split is unreadable")?;
    let second_split = split(second.build).context("a split is unreadable")?;
    let war = War::fight([first_split, second_split]);

    let players = [first.player, second.player];
    let names = [first.name, second.name];
    let fight = FightRecord::new(tx, &WAR, players, names, &war)?;
    let played = Played { fight: fight.id, winner: war.winner() };
    Ending::won_by(played.winner).finish(tx, fight).await?;
    Ok(played)
}
