//! Wars in tournaments. They cost no steel, and each split is for one war.

use std::time::Duration;

use anyhow::{Context, Result};

use super::kinds::WAR;
use super::rules::{Captain, Split, War};
use super::screens::war as screen;
use crate::engine::Tx;
use crate::records::contests::fights::FightRecord;
use crate::records::contests::sports::{Contender, Played, Sport};

pub const SPORT: Sport = Sport {
    word: WAR.word,
    emoji: WAR.emoji,
    between_rounds: Duration::from_mins(2),
    guests: |_| [Captain::Even, Captain::Flanks, Captain::Ram].map(Captain::name),
    random_build: |dice| build(Split::random(dice)),
    editor: |text, choose| Some(screen::splitter(split(text)?, |split| choose(build(split)))),
    odds: None,
    live: None,
    play: |tx, contenders, _| Box::pin(play(tx, contenders)),
    moments: |fight| Ok(screen::lanes(&fight.names, &fight.read()?).to_vec()),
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
    let war = War::fight(
        split(first.build).zip(split(second.build)).context("a split is unreadable")?.into(),
    );
    let fight =
        FightRecord::new(tx, &WAR, [first.player, second.player], [first.name, second.name], &war)?;
    fight.save(tx).await.map(|()| Played { fight: fight.id, winner: war.winner() })
}
