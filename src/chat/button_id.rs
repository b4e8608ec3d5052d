use std::fmt;
use std::str::FromStr;

use crate::ids::PlayerId;
use crate::words::Language;

const FORMAT: &str = "1";

/// A button or menu as it travels, written as `1:action:owner:thing:step:arg`. Each action says what
/// its last three mean. Old messages keep their buttons for ever, so none of that may change.
/// Its language follows the first part, as in `1.de`, unless it is English.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ButtonId {
    pub action: String,
    /// The only player who may press it; anyone may if there is none.
    pub owner: Option<PlayerId>,
    pub thing: i64,
    pub step: i64,
    /// A pick from a menu replaces this with the item's value.
    pub arg: String,
    /// That of the public messages that follow from it, so that it stays the same whoever presses.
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
        Ok(Self {
            action: action.to_owned(),
            owner: Some(number(owner)?).filter(|&id| id != 0).map(PlayerId),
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
        fn ids_survive_the_round_trip(owner in 1_i64.., thing: i64, step: i64, arg in ".{0,12}", locale in "en|de|pt-BR") {
            let language = Language::of(&locale);
            let id = ButtonId { action: "duel.club".into(), owner: Some(PlayerId(owner)), thing, step, arg, language };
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
