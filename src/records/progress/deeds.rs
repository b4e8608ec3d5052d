//! What players have done, in one vocabulary for whatever rewards it. A game notes a deed, and knows
//! nothing of who listens.

use anyhow::Result;
use strum::{EnumString, IntoStaticStr, VariantNames};

use super::scores::{Score, Scores};
use crate::engine::Tx;
use crate::ids::PlayerId;
use crate::keyword::Keyword;
use crate::records::events::{BattleWon, DuelEnded, GymWon, MatchEnded, WarEnded};

/// A win from a smaller chance is an upset.
const UPSET: f64 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case", prefix = "deed.")]
pub enum Deed {
    Daily,
    Duel,
    DuelWon,
    Upset,
    Puzzle,
    PerfectPuzzle,
    /// A wild Pokémon was beaten or caught.
    Wild,
    Caught,
    Shiny,
    Evolved,
    Traded,
    FullRegion,
    GymWon,
    PerfectGym,
    Match,
    MatchWon,
    LeagueRung,
    /// In the arena or in a war.
    Clash,
    BattleWon,
    WarWon,
    TournamentWon,
}

impl Keyword for Deed {}

/// The event for every deed.
pub struct Did {
    pub player: PlayerId,
    pub deed: Deed,
    /// How often, with this one.
    pub times: i64,
}

impl Deed {
    pub fn times(self, scores: &Scores) -> i64 {
        scores.get(Score(self.word()))
    }

    /// Without the prefix, as a message selects by it.
    pub fn name(self) -> &'static str {
        self.word().trim_start_matches("deed.")
    }
}

/// Counts each deed that is there, and tells whoever listens.
pub async fn note<D: Into<Option<Deed>>>(
    tx: &mut Tx,
    player: PlayerId,
    deeds: impl IntoIterator<Item = D>,
) -> Result<()> {
    let deeds: Vec<Deed> = deeds.into_iter().filter_map(Into::into).collect();
    if deeds.is_empty() {
        return Ok(());
    }
    let scores = Scores::of(tx, player).await?;
    for deed in deeds {
        Score(deed.word()).add(tx, player, 1);
        tx.emit(Did { player, deed, times: deed.times(&scores) + 1 }).await?;
    }
    Ok(())
}

pub(super) async fn hear_duel(tx: &mut Tx, duel: &DuelEnded) -> Result<()> {
    let is_an_upset = duel.won && duel.chance < UPSET;
    note(
        tx,
        duel.player,
        [Some(Deed::Duel), duel.won.then_some(Deed::DuelWon), is_an_upset.then_some(Deed::Upset)],
    )
    .await
}

pub(super) async fn hear_gym(tx: &mut Tx, gym: &GymWon) -> Result<()> {
    note(tx, gym.player, [Some(Deed::GymWon), (gym.stars == 3).then_some(Deed::PerfectGym)]).await
}

pub(super) async fn hear_match(tx: &mut Tx, ended: &MatchEnded) -> Result<()> {
    note(tx, ended.player, [Some(Deed::Match), ended.won.then_some(Deed::MatchWon)]).await
}

pub(super) async fn hear_battle(tx: &mut Tx, battle: &BattleWon) -> Result<()> {
    note(tx, battle.player, [Deed::BattleWon]).await
}

pub(super) async fn hear_war(tx: &mut Tx, war: &WarEnded) -> Result<()> {
    note(tx, war.player, [Some(Deed::Clash), war.won.then_some(Deed::WarWon)]).await
}
