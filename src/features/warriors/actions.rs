use super::rules::{FORGEABLE, Split};
use crate::chat::{Field, actions};
use crate::features::shared::contests::challenges::Opponent;

actions! {
    /// Fights the challenger who was waiting when the arena was at `step`.
    pub struct EnterArena = "battle.arena" { step: i64 = step, fighter: Fighter = arg }
    /// Shows a player in private which warrior they would risk by taking an open challenge.
    pub struct Consider = "battle.consider" { challenge: i64 = thing }
    pub struct Accept = "battle.accept" { challenge: i64 = thing, fighter: Fighter = arg }
    pub struct ForgeAndChallenge = "battle.challenge" {
        opponent: Option<Opponent> = thing,
        step: i64 = step,
    }

    pub struct BattleAgain = "battle.rematch" { fight: i64 = thing }

    pub struct WarAgain = "war.rematch" { fight: i64 = thing }
    /// Opens a plan on a private screen.
    pub struct OpenPlan = "war.plan" { target: i64 = thing, step: i64 = step, plan: WarPlan = arg }
    pub struct AdjustPlan = "war.adjust" { target: i64 = thing, step: i64 = step, plan: WarPlan = arg }
    pub struct SealPlan = "war.seal" { target: i64 = thing, step: i64 = step, plan: WarPlan = arg }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fighter {
    Owned(i64),
    /// A new warrior is forged for this battle.
    Recruit,
    /// A warrior of this strength is forged for one battle in the arena, and does not join the
    /// roster.
    Hireling(u32),
}

/// A war that is being prepared. The plan travels in button ids, and nothing is stored until the
/// player seals it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WarPlan {
    pub foe: Foe,
    pub stake: Option<i64>,
    pub split: Option<Split>,
}

/// Says whom a plan is against, and so what the `target` id beside the plan means.
#[derive(Clone, Copy, Debug, PartialEq, strum::EnumString, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Foe {
    Captain,
    /// The target is an [`Opponent`].
    Member,
    /// The target is the challenge that the plan answers.
    Answer,
}

/// A plan together with its target. `step` is the armory's war step, which keeps the plan from
/// being sealed twice.
#[derive(Clone, Copy)]
pub struct Draft {
    pub target: i64,
    pub step: i64,
    pub plan: WarPlan,
}

impl Draft {
    pub fn with(self, split: Option<Split>) -> Self {
        Self { plan: WarPlan { split, ..self.plan }, ..self }
    }

    pub fn open(self) -> OpenPlan {
        OpenPlan { target: self.target, step: self.step, plan: self.plan }
    }

    pub fn adjust(self) -> AdjustPlan {
        AdjustPlan { target: self.target, step: self.step, plan: self.plan }
    }

    pub fn seal(self) -> SealPlan {
        SealPlan { target: self.target, step: self.step, plan: self.plan }
    }
}

impl Field<String> for Fighter {
    fn write(&self) -> String {
        match self {
            Self::Owned(id) => id.to_string(),
            Self::Recruit => "forge".to_owned(),
            Self::Hireling(strength) => format!("hire.{strength}"),
        }
    }

    fn read(slot: &String) -> Option<Self> {
        if let Some(strength) = slot.strip_prefix("hire.") {
            return strength
                .parse()
                .ok()
                .filter(|strength| FORGEABLE.contains(strength))
                .map(Self::Hireling);
        }
        if slot == "forge" { Some(Self::Recruit) } else { slot.parse().ok().map(Self::Owned) }
    }
}

/// A plan is written as `foe.stake.left.middle`. A missing stake or split is written as zeros.
impl Field<String> for WarPlan {
    fn write(&self) -> String {
        let [left, middle, _] = self.split.map_or([0; 3], Split::lanes);
        format!("{}.{}.{left}.{middle}", self.foe, self.stake.unwrap_or(0))
    }

    fn read(slot: &String) -> Option<Self> {
        let parts: Vec<&str> = slot.split('.').collect();
        let [foe, stake, left, middle] = parts[..] else { return None };
        let split = Split::new(left.parse().ok()?, middle.parse().ok()?);
        Some(Self {
            foe: foe.parse().ok()?,
            stake: stake.parse().ok().filter(|&stake| stake > 0),
            split,
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::chat::Action;
    use crate::ids::PlayerId;

    proptest! {
        #![proptest_config(crate::testing::seeded())]

        #[test]
        fn a_plan_survives_its_button(
            id in 1_i64..,
            stake in 0..=10_000_i64,
            left in 0..30_u32,
            middle in 0..30_u32,
        ) {
            for foe in [Foe::Captain, Foe::Member, Foe::Answer] {
                let split = Split::new(left, middle);
                let plan = WarPlan { foe, stake: (stake > 0).then_some(stake), split };
                let action = AdjustPlan { target: id, step: id, plan };
                let button = action.for_only(PlayerId(id));
                prop_assert!(button.to_string().len() <= 100);
                prop_assert_eq!(AdjustPlan::read(&button), Some(action));
            }
        }
    }
}
