//! This module makes duels a tournament sport, which is played between regulation wizards.

use std::time::Duration;

use anyhow::Result;

use super::kinds::{DUEL, record_of};
use super::rivals;
use super::rules::regulation::Build;
use super::rules::{Duel, Odds, Wizard};
use super::screens::TONE;
use super::screens::regulation::{describe, with_editor};
use crate::chat::Screen;
use crate::db::Reader;
use crate::dice::{ChaCha, Seed};
use crate::engine::Tx;
use crate::features::shared::contests::ending::Ending;
use crate::features::shared::contests::sports::{Chooser, Contender, OpenBuilds, Played, Sport};
use crate::features::wizards::secret_build;
use crate::ids::PlayerId;
use crate::words::{Name, t};

pub const SPORT: Sport = Sport {
    word: DUEL.word,
    emoji: DUEL.emoji,
    counts_as: &[super::stats::DUEL],
    fighting_name: |db, player| {
        Box::pin(async move { Ok(secret_build::load(db, player).await?.name) })
    },
    between_rounds: Duration::from_mins(1),
    guests,
    random_build: |dice| Build::sound(dice).to_string(),
    usual_build: |tx, player| Box::pin(usual_build(tx, player)),
    surprise_build: |tx, _| Box::pin(async { Ok(Build::sound(&mut tx.dice).to_string()) }),
    editor: |db, player, build, choose| Box::pin(editor(db, player, build, choose)),
    odds: Some(OpenBuilds {
        describe: |build| build.parse().ok().map(describe).into(),
        chance,
        is_solved,
    }),
    live: None,
    play: |tx, contenders, seed| Box::pin(play(tx, contenders, seed)),
};

fn guests(dice: &mut ChaCha) -> [Name; 3] {
    let mut taken: Vec<Name> = Vec::new();
    std::array::from_fn(|_| {
        let wizard = Wizard::from_the_club(dice);
        let name = wizard.name.unused(|name| taken.iter().any(|other| other.is(name)));
        taken.push(name.clone());
        name
    })
}

fn builds(first: &str, second: &str) -> Option<(Build, Build)> {
    Some((first.parse().ok()?, second.parse().ok()?))
}

fn chance(first: &str, second: &str) -> f64 {
    builds(first, second).map_or(0.5, |(first, second)| first.chance_against(second))
}

fn is_solved(first: &str, second: &str) -> bool {
    builds(first, second).is_none_or(|(first, second)| first.is_solved_against(second))
}

async fn usual_build(tx: &mut Tx, player: PlayerId) -> Result<String> {
    Ok(secret_build::load(tx, player).await?.or_a_sound_one(&mut tx.dice).to_string())
}

async fn editor(
    db: &mut Reader,
    player: PlayerId,
    build: &str,
    choose: &Chooser<'_>,
) -> Result<Option<Screen>> {
    let known = rivals::store::load(db, player).await?.styles();
    let Some(build) = Build::among(known, build) else {
        return Ok(None);
    };
    let screen = Screen::new(TONE, t!("regulation-title")).footer(t!("regulation-advice"));
    Ok(Some(with_editor(screen, build, known, choose)))
}

async fn play(tx: &mut Tx, [first, second]: [Contender<'_>; 2], seed: Seed) -> Result<Played> {
    for contender in [first, second] {
        if let Some(player) = contender.player {
            secret_build::note_as_seen(tx, player, contender.build.parse()?).await?;
        }
    }
    let wizards = [
        first.build.parse::<Build>()?.wizard(first.name),
        second.build.parse::<Build>()?.wizard(second.name),
    ];
    let odds = Odds::solve(&wizards);
    let duel = Duel::play(wizards, &odds, &mut ChaCha::new(seed));

    let fight = record_of(tx, &duel, [first.player, second.player])?;
    let played = Played { fight: fight.id, winner: Some(duel.winner()) };
    Ending::won_by(played.winner).finish(tx, fight.sealed(seed, false)).await?;
    Ok(played)
}
