//! A command's options as a struct, from which their declaration follows.

use super::command::{Opt, OptKind};
use super::request::{Args, Person, Value};
use crate::ids::ChannelId;
use crate::keyword::Keyword;
use crate::words::{Name, Text, code, t};

pub trait Options: Sized + 'static {
    fn declare() -> Vec<Opt>;

    /// `args` have passed [`Command::check`](super::Command::check).
    fn read(args: &Args) -> Result<Self, Text>;
}

/// A type that a field of an options struct can have. Wrapping it in `Option` makes it optional.
pub trait OptionValue: Sized {
    const IS_REQUIRED: bool = true;

    fn kind() -> OptKind;

    fn read(option: &'static str, value: Option<&Value>) -> Result<Self, Text>;
}

/// Text that names something stored, and comes with suggestions.
#[derive(Clone, Debug)]
pub struct Lookup(pub String);

#[derive(Clone, Debug)]
pub struct Upload(pub Vec<u8>);

/// Declares an options struct. A field may narrow what its type accepts, as in
/// `= OptKind::within(1..=9)`.
macro_rules! options {
    ($($(#[$doc:meta])* pub struct $name:ident {
        $($field:ident: $type:ty $(= $kind:expr)?),* $(,)?
    })*) => {$(
        $(#[$doc])*
        pub struct $name {
            $(pub $field: $type),*
        }

        impl $crate::chat::Options for $name {
            fn declare() -> Vec<$crate::chat::Opt> {
                use $crate::chat::OptionValue;
                vec![$($crate::chat::Opt {
                    name: stringify!($field),
                    kind: None$(.or(Some($kind)))?.unwrap_or_else(<$type>::kind),
                    required: <$type>::IS_REQUIRED,
                }),*]
            }

            fn read(args: &$crate::chat::Args) -> Result<Self, $crate::words::Text> {
                use $crate::chat::OptionValue;
                Ok(Self {
                    $($field: {
                        let option = stringify!($field);
                        OptionValue::read(option, args.get(option))?
                    }),*
                })
            }
        }
    )*};
}
pub(crate) use options;

impl Options for () {
    fn declare() -> Vec<Opt> {
        Vec::new()
    }

    fn read(_: &Args) -> Result<Self, Text> {
        Ok(())
    }
}

fn unfit<T: OptionValue>(name: &'static str) -> Text {
    Opt { name, kind: T::kind(), required: true }.complaint()
}

macro_rules! option_values {
    ($($type:ty: $kind:expr, $pattern:pat => $value:expr;)*) => {$(
        impl OptionValue for $type {
            fn kind() -> OptKind {
                $kind
            }

            fn read(option: &'static str, value: Option<&Value>) -> Result<Self, Text> {
                let read = if let Some($pattern) = value { $value } else { None };
                read.ok_or_else(|| unfit::<Self>(option))
            }
        }
    )*};
}

option_values! {
    String: OptKind::NAME, Value::Text(text) => Some(text.clone());
    Lookup: OptKind::Lookup, Value::Text(text) => Some(Lookup(text.clone()));
    i64: OptKind::within(0..=i32::MAX), Value::Number(number) => Some(*number);
    u32: OptKind::within(0..=i32::MAX), Value::Number(number) => u32::try_from(*number).ok();
    bool: OptKind::Switch, Value::Switch(on) => Some(*on);
    Person: OptKind::Member, Value::Member(person) => Some(person.clone());
    ChannelId: OptKind::Channel, Value::Channel(id) => Some(*id);
    Upload: OptKind::File, Value::File(bytes) => Some(Upload(bytes.clone()));
}

impl OptionValue for Name {
    fn kind() -> OptKind {
        OptKind::NAME
    }

    fn read(option: &'static str, value: Option<&Value>) -> Result<Self, Text> {
        let name = Self::parse(&String::read(option, value)?);
        name.map_err(|flaw| t!("option-flawed", option = code(option), flaw = Text::from(&flaw)))
    }
}

impl<K: Keyword> OptionValue for K {
    fn kind() -> OptKind {
        OptKind::Choice(K::VARIANTS.to_vec())
    }

    fn read(option: &'static str, value: Option<&Value>) -> Result<Self, Text> {
        String::read(option, value)?.parse().map_err(|_| unfit::<Self>(option))
    }
}

impl<T: OptionValue> OptionValue for Option<T> {
    const IS_REQUIRED: bool = false;

    fn kind() -> OptKind {
        T::kind()
    }

    fn read(option: &'static str, value: Option<&Value>) -> Result<Self, Text> {
        if value.is_none() {
            return Ok(None);
        }
        T::read(option, value).map(Some)
    }
}
