//! A villain's keep. It is sized when a raid opens, and only a scout's report is added after that.

use std::cmp::Ordering;
use std::iter::successors;
use std::sync::LazyLock;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::campaign::Campaign;
use super::rule::Rule;
use super::villains::{VILLAINS, Villain};
use crate::dice::{ChaCha, Dice, Seed};
use crate::features::shared::contests::fronts::{
    Combatant, Front, InEarnest, Odds, RaidGame, average,
};
use crate::features::shared::species::SpeciesTable;

/// What a front needs is one of these parts of its share, in ten-thousandths. All are equally likely.
/// They rise from a fifth of the share to nearly five times the share, so that a scout has much to tell.
static NEEDS: LazyLock<Vec<u32>> =
    LazyLock::new(|| successors(Some(2000), |part| Some(part + part / 100)).take(321).collect());
static PLAIN_NEEDS: LazyLock<Vec<u32>> =
    LazyLock::new(|| (20..=180).map(|percent| 100 * percent).collect());
pub const SMALLEST_PARTY: usize = 3;
const AFTER_A_SETBACK: f64 = 0.85;
/// A keep gets no weaker after this many setbacks.
const MOST_SETBACKS: u32 = 6;
const EACH_CAMPAIGN_ADDS: f64 = 0.15;
/// A few raiders who choose at random often leave a front empty, so their keep is a little weaker.
/// It is built for this much of a raider less, by turnout from 1 up. The last value holds from there on.
const RELIEF: [f64; 8] = [1.15, 1.25, 1.35, 1.2, 1.05, 0.9, 0.8, 0.7];

pub type Games = [&'static RaidGame; 3];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    /// The server has beaten this many villains before, over all its campaigns.
    pub wins: usize,
    pub setbacks: u32,
    /// The keep is built for this many members.
    pub turnout: usize,
    pub foes: [Combatant; 3],
    /// Each share is what that front typically needs, in hundredths.
    shares: [u64; 3],
    #[serde(default)]
    pub rule: Rule,
    /// A scout has found that this front needs exactly so much.
    #[serde(default)]
    pub scouted: Option<(Front, u32)>,
}

/// A plan together with the games that are played at its fronts.
pub struct Siege {
    pub plan: Plan,
    pub games: Games,
    pub lent: [Combatant; 3],
    pub lent_odds: [Odds; 3],
}

/// All that the rules need to know of somebody who is sent to a front.
#[derive(Clone)]
pub struct Fighter {
    pub build: String,
    pub odds: Odds,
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

    fn parts(&self) -> &'static [u32] {
        if self.rule == Rule::Plain { &PLAIN_NEEDS } else { &NEEDS }
    }

    fn need_at(&self, front: Front, part: u32) -> u32 {
        (self.shares[front] * u64::from(part)).div_ceil(100 * 10_000).max(1) as u32
    }

    /// Lists what a front may need of so many fighters, in rising order. Each entry is equally likely.
    pub fn possible_needs(&self, front: Front, fighters: usize) -> Vec<u32> {
        let needs = match self.scouted {
            Some((scouted, need)) if scouted == front => vec![need],
            _ => self.parts().iter().map(|&part| self.need_at(front, part)).collect(),
        };
        needs.into_iter().map(|need| self.rule.need(front, need, fighters)).collect()
    }

    pub(super) fn needs(&self, seed: Seed) -> [u32; 3] {
        let mut dice = ChaCha::new(seed.derive("needs"));
        let parts = self.parts();
        let last = parts.len() as u32 - 1;
        Front::ALL.map(|front| self.need_at(front, parts[dice.roll(0..=last) as usize]))
    }

    pub fn scout(&mut self, front: Front, seed: Seed) {
        self.scouted = Some((front, self.needs(seed)[front]));
    }

    /// Returns how the scouted front compares with what it might have been, from 0 for the weakest to 1.
    pub fn scouted_strength(&self) -> Option<f64> {
        let (front, need) = self.scouted?;
        let rank = |&part: &u32| match self.need_at(front, part).cmp(&need) {
            Ordering::Less => 1.0,
            Ordering::Equal => 0.5,
            Ordering::Greater => 0.0,
        };
        Some(self.parts().iter().map(rank).sum::<f64>() / self.parts().len() as f64)
    }

    /// Returns how many members must have joined for an attack to come early.
    pub fn quorum(&self) -> usize {
        self.turnout / 2 + 1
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
        let party = turnout.max(SMALLEST_PARTY);
        let rule = (VILLAINS[wins % VILLAINS.len()].rule)(party);
        let plan = Plan { wins, setbacks, turnout, foes, shares: [0; 3], rule, scouted: None };
        let mut siege = Self::new(plan, games)?;
        let party = party as f64;
        let relief = RELIEF[turnout.clamp(1, RELIEF.len()) - 1];
        let raiders_a_front = (party - relief) / 3.0;
        let hardness = AFTER_A_SETBACK.powi(setbacks.min(MOST_SETBACKS) as i32)
            * (1.0 + EACH_CAMPAIGN_ADDS * (siege.plan.campaign_number() - 1) as f64);
        for front in Front::ALL {
            let raiders = match rule {
                Rule::NarrowGate(room) if front == Front::Gate => room as f64,
                _ => raiders_a_front,
            };
            let share = average(&siege.lent_odds[front]) * raiders * hardness;
            let percent = f64::from(siege.plan.villain().defenses[front]);
            siege.plan.shares[front] = (share * percent).round() as u64;
        }
        Ok(siege)
    }

    /// Returns `None` for a fighter who is lent, or of whom only a copy fights.
    pub fn in_earnest(&self, front: Front, fighter: &Combatant) -> Option<InEarnest> {
        self.games[front].in_earnest.filter(|_| fighter.id.is_some())
    }

    pub fn fighter(&self, front: Front, build: &str) -> Result<Fighter> {
        Ok(Fighter { build: build.to_owned(), odds: self.odds(front, build)? })
    }

    pub fn lent_fighter(&self, front: Front) -> Fighter {
        Fighter { build: self.lent[front].build.clone(), odds: self.lent_odds[front].clone() }
    }

    pub fn odds(&self, front: Front, build: &str) -> Result<Odds> {
        (self.games[front].odds)(&self.plan.foes[front], build)
    }
}
