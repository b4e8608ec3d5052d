use std::fmt;
use std::str::FromStr;

use super::PlayerId;

const FORMAT: &str = "1";

/// What a button or menu means, written as `1:action:owner:thing:step:arg`. Old messages keep their
/// buttons for ever, so neither this form nor the meaning of an action may change.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ButtonId {
    pub action: String,
    /// The only player who may press it; anyone may if there is none.
    pub owner: Option<PlayerId>,
    /// The stored thing that it acts on.
    pub thing: i64,
    /// The state of that thing when the button was drawn.
    pub step: i64,
    /// A pick from a menu replaces this with the item's value.
    pub arg: String,
}

#[derive(Debug, PartialEq, Eq)]
pub struct UnknownButton;

impl ButtonId {
    pub fn new(action: &str) -> Self {
        Self { action: action.to_owned(), ..Self::default() }
    }

    pub fn owner(self, owner: PlayerId) -> Self {
        Self { owner: Some(owner), ..self }
    }

    pub fn thing(self, thing: i64) -> Self {
        Self { thing, ..self }
    }

    pub fn step(self, step: i64) -> Self {
        Self { step, ..self }
    }

    pub fn arg(self, arg: impl ToString) -> Self {
        Self { arg: arg.to_string(), ..self }
    }
}

impl fmt::Display for ButtonId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { action, thing, step, arg, .. } = self;
        let owner = self.owner.map_or(0, |owner| owner.0);
        write!(f, "{FORMAT}:{action}:{owner}:{thing}:{step}:{arg}")
    }
}

impl FromStr for ButtonId {
    type Err = UnknownButton;

    fn from_str(text: &str) -> Result<Self, UnknownButton> {
        let parts: Vec<&str> = text.splitn(6, ':').collect();
        let [FORMAT, action, owner, thing, step, arg] = parts[..] else {
            return Err(UnknownButton);
        };
        let number = |digits: &str| digits.parse::<i64>().map_err(|_| UnknownButton);
        Ok(Self {
            action: action.to_owned(),
            owner: Some(number(owner)?).filter(|&id| id != 0).map(PlayerId),
            thing: number(thing)?,
            step: number(step)?,
            arg: arg.to_owned(),
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn another_format_is_unknown() {
        assert_eq!("2:run:0:0:0:duel".parse::<ButtonId>(), Err(UnknownButton));
    }

    proptest! {
        #![proptest_config(crate::testing::seeded())]

        #[test]
        fn ids_survive_the_round_trip(owner in 1_i64.., thing: i64, step: i64, arg in ".{0,12}") {
            let id = ButtonId::new("duel.club").owner(PlayerId(owner)).thing(thing).step(step).arg(arg);
            prop_assert_eq!(id.to_string().parse(), Ok(id));
        }

        #[test]
        fn whatever_parses_means_the_same_when_written_again(text in "1?(:[-+0-9a-z]{0,3}){0,7}") {
            if let Ok(id) = text.parse::<ButtonId>() {
                prop_assert_eq!(id.to_string().parse(), Ok(id));
            }
        }
    }
}
