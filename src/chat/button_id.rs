use std::fmt;
use std::str::FromStr;

use crate::ids::PlayerId;
use crate::words::Language;

const FORMAT: &str = "1";

/// The id of a button or menu, written as `1:action:owner:thing:step:arg`. Each action decides what
/// the last three parts mean. Old messages keep their buttons, and one that is no longer understood gets
/// a general answer. So never give the name of an action a new meaning.
/// A language other than English follows the first part, as in `1.de`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ButtonId {
    pub action: String,
    /// Only this player may press the button. If there is no owner, anyone may.
    pub owner: Option<PlayerId>,
    pub thing: i64,
    pub step: i64,
    /// A pick from a menu replaces this with the item's value.
    pub arg: String,
    /// Public messages that follow from a press are in this language, whoever presses.
    pub language: Language,
}

#[derive(Debug, PartialEq, Eq)]
pub struct UnknownButton;

impl ButtonId {
    pub fn new(action: &str) -> Self {
        Self { action: action.to_owned(), ..Self::default() }
    }

    pub fn with_arg(self, arg: impl ToString) -> Self {
        Self { arg: arg.to_string(), ..self }
    }
}

impl fmt::Display for ButtonId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { action, thing, step, arg, .. } = self;
        let owner = self.owner.map_or(0, |owner| owner.0);
        f.write_str(FORMAT)?;
        if self.language != Language::ENGLISH {
            write!(f, ".{}", self.language.tag())?;
        }
        write!(f, ":{action}:{owner}:{thing}:{step}:{arg}")
    }
}

impl FromStr for ButtonId {
    type Err = UnknownButton;

    fn from_str(text: &str) -> Result<Self, UnknownButton> {
        let parts: Vec<&str> = text.splitn(6, ':').collect();
        let [format, action, owner, thing, step, arg] = parts[..] else {
            return Err(UnknownButton);
        };
        let language = match format.split_once('.') {
            None if format == FORMAT => Language::ENGLISH,
            Some((FORMAT, tag)) => Language::of(tag),
            _ => return Err(UnknownButton),
        };
        let number = |digits: &str| digits.parse::<i64>().map_err(|_| UnknownButton);
        let owner = match number(owner)? {
            0 => None,
            id => Some(PlayerId(id)),
        };
        Ok(Self {
            action: action.to_owned(),
            owner,
            thing: number(thing)?,
            step: number(step)?,
            arg: arg.to_owned(),
            language,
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
        fn ids_survive_the_round_trip(
            owner in 1_i64..,
            thing: i64,
            step: i64,
            arg in ".{0,12}",
            locale in "en|de|pt-BR"
        ) {
            let language = Language::of(&locale);
            let owner = Some(PlayerId(owner));
            let id = ButtonId { action: "duel.club".into(), owner, thing, step, arg, language };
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
