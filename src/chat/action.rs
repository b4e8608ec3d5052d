//! An action is a type that says what a press means. Each converts to a [`ButtonId`] and back.

use super::button_id::ButtonId;
use super::button_id::UnknownButton;
use crate::calendar::Time;
use crate::ids::PlayerId;
use crate::keyword::Keyword;
use crate::side::Side;

pub trait Action: Sized + 'static {
    const NAME: &'static str;

    /// Returns the id of a button that anyone may press.
    fn for_anyone(&self) -> ButtonId;

    fn read(id: &ButtonId) -> Option<Self>;

    fn for_only(&self, owner: PlayerId) -> ButtonId {
        ButtonId { owner: Some(owner), ..self.for_anyone() }
    }
}

/// A value that fits one of an id's slots, which hold a number or text.
pub trait Field<Slot>: Sized {
    fn write(&self) -> Slot;
    fn read(slot: &Slot) -> Option<Self>;
}

/// Declares actions. Each has a name, and each of its fields names the id's slot that holds it.
macro_rules! actions {
    ($($(#[$doc:meta])* pub struct $action:ident = $name:literal {
        $($(#[$field_doc:meta])* $field:ident: $kind:ty = $slot:ident),* $(,)?
    })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq)]
        pub struct $action {
            $($(#[$field_doc])* pub $field: $kind),*
        }

        impl $crate::chat::Action for $action {
            const NAME: &'static str = $name;

            #[allow(clippy::needless_update)]
            fn for_anyone(&self) -> $crate::chat::ButtonId {
                $crate::chat::ButtonId {
                    $($slot: $crate::chat::Field::write(&self.$field),)*
                    ..$crate::chat::ButtonId::new($name)
                }
            }

            fn read(_id: &$crate::chat::ButtonId) -> Option<Self> {
                Some(Self { $($field: $crate::chat::Field::read(&_id.$slot)?),* })
            }
        }
    )*};
}
pub(crate) use actions;

actions! {
    /// Runs a command, without options, for whoever presses.
    pub struct Run = "run" { command: String = arg }
    /// Presses the button with this id. A menu of buttons needs it, since its items share one action.
    pub struct Forward = "forward" { button: String = arg }
}

impl ButtonId {
    /// Returns what a press means, given the item that was picked if the control is a menu.
    pub fn pressed(id: &str, picked: Option<&str>) -> Result<Self, UnknownButton> {
        let mut id: Self = id.parse()?;
        if let Some(picked) = picked {
            id.arg = picked.to_owned();
        }
        if id.action != Forward::NAME {
            return Ok(id);
        }
        Ok(Self { language: id.language, ..id.arg.parse()? })
    }
}

macro_rules! fields {
    ($($kind:ty as $slot:ty: $write:expr, $read:expr;)*) => {$(
        impl Field<$slot> for $kind {
            fn write(&self) -> $slot {
                let write: fn(&Self) -> $slot = $write;
                write(self)
            }

            fn read(slot: &$slot) -> Option<Self> {
                let read: fn(&$slot) -> Option<Self> = $read;
                read(slot)
            }
        }
    )*};
}

fields! {
    i64 as i64: |&number| number, |&number| Some(number);
    Option<i64> as i64:
        |number| number.unwrap_or(0),
        |&number| Some((number > 0).then_some(number));
    bool as i64: |&is_so| is_so.into(), |&number| Some(number != 0);
    Side as i64: |&side| side.into(), |&number| number.try_into().ok();
    Time as i64: |time| time.0, |&seconds| Some(Time(seconds));
    String as String: String::clone, |text| Some(text.clone());
    i64 as String: i64::to_string, |digits| digits.parse().ok();
    Option<i64> as String:
        |number| number.map(|number| number.to_string()).unwrap_or_default(),
        |digits| Some(digits.parse().ok());
}

impl<K: Keyword> Field<String> for K {
    fn write(&self) -> String {
        self.word().to_owned()
    }

    fn read(word: &String) -> Option<Self> {
        word.parse().ok()
    }
}
