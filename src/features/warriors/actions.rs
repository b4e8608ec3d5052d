use super::rules::Split;
use crate::chat::{Field, actions};
use crate::records::contests::challenges::Rival;

actions! {
    /// Fights the challenger who was waiting at that step of the arena.
    pub struct EnterArena = "battle.arena" { step: i64 = step, fighter: Fighter = arg }
    /// Shows in private whom taking an open challenge would put at risk.
    pub struct Consider = "battle.consider" { challenge: i64 = thing }
    pub struct Accept = "battle.accept" { challenge: i64 = thing, fighter: Fighter = arg }
    pub struct ForgeAndChallenge = "battle.challenge" { opponent: Option<Rival> = thing, step: i64 = step }

    /// Opens a plan on a private screen.
    pub struct OpenPlan = "war.plan" { target: i64 = thing, step: i64 = step, plan: Plan = arg }
    pub struct AdjustPlan = "war.adjust" { target: i64 = thing, step: i64 = step, plan: Plan = arg }
    pub struct SealPlan = "war.seal" { target: i64 = thing, step: i64 = step, plan: Plan = arg }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fighter {
    Owned(i64),
    /// Forged on the spot.
    Recruit,
}

/// A war that is being prepared. Nothing is stored until it is sealed: it all travels in buttons.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plan {
    pub foe: Foe,
    pub stake: Option<i64>,
    pub split: Option<Split>,
}

/// What the `target` beside a plan is the id of.
#[derive(Clone, Copy, Debug, PartialEq, strum::EnumString, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Foe {
    Captain,
    /// A [`Rival`].
    Member,
    /// The challenge that the plan answers.
    Answer,
}

/// A plan with its target, and the armory's war step, so that it is sealed once.
#[derive(Clone, Copy)]
pub struct Draft {
    pub target: i64,
    pub step: i64,
    pub plan: Plan,
}

impl Draft {
    pub fn with(self, split: Option<Split>) -> Self {
        Self { plan: Plan { split, ..self.plan }, ..self }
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
        }
    }

    fn read(slot: &String) -> Option<Self> {
        if slot == "forge" { Some(Self::Recruit) } else { slot.parse().ok().map(Self::Owned) }
    }
}

/// `foe.stake.left.middle`, with 0 for what is not there.
impl Field<String> for Plan {
    fn write(&self) -> String {
        let [left, middle, _] = self.split.map_or([0; 3], Split::lanes);
        format!("{}.{}.{left}.{middle}", self.foe, self.stake.unwrap_or(0))
    }

    fn read(slot: &String) -> Option<Self> {
        let [foe, stake, left, middle] = slot.split('.').collect::<Vec<&str>>()[..] else {
            return None;
        };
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
        fn a_plan_survives_its_button(id in 1_i64.., stake in 0..=10_000_i64, left in 0..30_u32, middle in 0..30_u32) {
            for foe in [Foe::Captain, Foe::Member, Foe::Answer] {
                let plan = Plan { foe, stake: (stake > 0).then_some(stake), split: Split::new(left, middle) };
                let action = AdjustPlan { target: id, step: id, plan };
                let button = action.for_only(PlayerId(id));
                prop_assert!(button.to_string().len() <= 100);
                prop_assert_eq!(AdjustPlan::read(&button), Some(action));
            }
        }
    }
}
