//! A villain's keep. It is sized when a raid opens, and never changes after that.

use std::ops::RangeInclusive;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::campaign::Campaign;
use super::villains::{VILLAINS, Villain};
use crate::dice::{ChaCha, Dice, Seed};
use crate::features::shared::contests::fronts::{
    Combatant, Front, InEarnest, Odds, RaidGame, average,
};
use crate::features::shared::species::SpeciesTable;

/// What a front needs is one of these percentages of its share. All are equally likely.
const NEEDS: RangeInclusive<u32> = 20..=180;
const SMALLEST_PARTY: usize = 3;
const AFTER_A_SETBACK: f64 = 0.88;
/// A keep gets no weaker after this many setbacks.
const MOST_SETBACKS: u32 = 6;
const EACH_CAMPAIGN_ADDS: f64 = 0.15;
/// A few raiders who choose at random often leave a front empty, so their keep is a little weaker.
/// It is built for this much of a raider less.
const RELIEF: f64 = 0.4;

pub type Games = [&'static RaidGame; 3];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    /// The server has beaten this many villains before, over all its campaigns.
    pub wins: usize,
    pub setbacks: u32,
    /// The keep is built for this many members.
    pub turnout: usize,
    pub foes: [Combatant; 3],
    /// Each share is what that front needs on average, in hundredths.
    shares: [u64; 3],
}

/// A plan together with the games that are played at its fronts.
pub struct Siege {
    pub plan: Plan,
    pub games: Games,
    pub lent: [Combatant; 3],
    pub lent_odds: [Odds; 3],
}

impl Plan {
    pub fn villain_number(&self) -> usize {
        self.wins % VILLAINS.len()
    }

    pub fn villain(&self) -> &'static Villain {
        &VILLAINS[self.villain_number()]
    }

    /// Campaigns are counted from 1.
    pub fn campaign_number(&self) -> usize {
        self.wins / VILLAINS.len() + 1
    }

    /// Returns how many of the game's own characters fill the party.
    pub fn guests(&self) -> usize {
        SMALLEST_PARTY.saturating_sub(self.turnout)
    }

    pub fn can_get_weaker(&self) -> bool {
        self.setbacks < MOST_SETBACKS
    }

    pub fn is_the_last_villain(&self) -> bool {
        self.villain_number() + 1 == VILLAINS.len()
    }

    fn need_at(&self, front: Front, percent: u32) -> u32 {
        (self.shares[front] * u64::from(percent)).div_ceil(100 * 100).max(1) as u32
    }

    /// Lists what a front may need, in rising order. Each entry is equally likely.
    pub fn possible_needs(&self, front: Front) -> impl Iterator<Item = u32> {
        NEEDS.map(move |percent| self.need_at(front, percent))
    }

    pub fn range_of_needs(&self, front: Front) -> [u32; 2] {
        [*NEEDS.start(), *NEEDS.end()].map(|percent| self.need_at(front, percent))
    }

    pub(super) fn needs(&self, seed: Seed) -> [u32; 3] {
        let mut dice = ChaCha::new(seed.derive("needs"));
        Front::ALL.map(|front| self.need_at(front, dice.roll(NEEDS)))
    }
}

impl Siege {
    pub fn new(plan: Plan, games: Games) -> Result<Self> {
        let lend = |front: Front| (games[front].lent)(&plan.foes[front]);
        let lent = [lend(Front::Gate)?, lend(Front::Beast)?, lend(Front::Tower)?];
        let mut siege = Self { plan, games, lent, lent_odds: Default::default() };
        for front in Front::ALL {
            siege.lent_odds[front] = siege.odds(front, &siege.lent[front].build)?;
        }
        Ok(siege)
    }

    /// Makes the campaign's next keep, for so many raiders.
    pub fn draw(
        games: Games,
        campaign: &Campaign,
        turnout: usize,
        species: &SpeciesTable,
        dice: &mut ChaCha,
    ) -> Result<Self> {
        let Campaign { wins, setbacks, .. } = *campaign;
        let foes = games.map(|game| (game.foe)(wins % VILLAINS.len(), species, dice));
        let mut siege = Self::new(Plan { wins, setbacks, turnout, foes, shares: [0; 3] }, games)?;

        let party = (turnout + siege.plan.guests()) as f64;
        let relief = RELIEF * turnout as f64 / party;
        let raiders_a_front = (party - relief) / 3.0;
        let hardness = AFTER_A_SETBACK.powi(setbacks.min(MOST_SETBACKS) as i32)
            * (1.0 + EACH_CAMPAIGN_ADDS * (siege.plan.campaign_number() - 1) as f64);
        for front in Front::ALL {
            let share = average(&siege.lent_odds[front]) * raiders_a_front * hardness;
            let percent = f64::from(siege.plan.villain().defenses[front]);
            siege.plan.shares[front] = (share * percent).round() as u64;
        }
        Ok(siege)
    }

    /// Returns `None` for a fighter who is lent, or of whom only a copy fights.
    pub fn in_earnest(&self, front: Front, fighter: &Combatant) -> Option<InEarnest> {
        self.games[front].in_earnest.filter(|_| fighter.id.is_some())
    }

    pub fn odds(&self, front: Front, build: &str) -> Result<Odds> {
        (self.games[front].odds)(&self.plan.foes[front], build)
    }
}
