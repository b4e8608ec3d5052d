use super::{Args, Name, Text, Value, code, own, text};

/// A slash command as data. Registration, option checks, terminal parsing and help derive from it.
#[derive(Clone, Copy, Debug)]
pub struct Command {
    /// Such as `duel` or `wizard create`.
    pub path: &'static str,
    pub about: &'static str,
    pub options: &'static [Opt],
    pub audience: Audience,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    All,
    You,
    /// Private, and only for those who manage the server.
    Managers,
}

#[derive(Clone, Copy, Debug)]
pub struct Opt {
    pub name: &'static str,
    pub about: &'static str,
    pub kind: OptKind,
    pub required: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OptKind {
    Text {
        max_chars: usize,
    },
    /// Text that names something stored, with suggestions.
    Lookup,
    Choice(&'static [&'static str]),
    Number {
        min: i64,
        max: i64,
    },
    Switch,
    Member,
    File,
}

impl OptKind {
    pub const NAME: Self = Self::Text { max_chars: Name::MAX_CHARS };
    pub const MAX_LOOKUP_CHARS: usize = 100;
}

impl Command {
    pub const fn new(path: &'static str, about: &'static str) -> Self {
        Self { path, about, options: &[], audience: Audience::All }
    }

    pub const fn options(self, options: &'static [Opt]) -> Self {
        Self { options, ..self }
    }

    pub const fn seen_by(self, audience: Audience) -> Self {
        Self { audience, ..self }
    }

    pub fn option(&self, name: &str) -> Option<&'static Opt> {
        self.options.iter().find(|option| option.name.eq_ignore_ascii_case(name))
    }

    /// Such as `/wizard custom name color attack [health] [spells]`.
    pub fn usage(&self) -> String {
        self.options.iter().fold(format!("/{}", self.path), |usage, Opt { name, required, .. }| {
            if *required { format!("{usage} {name}") } else { format!("{usage} [{name}]") }
        })
    }

    /// Discord checks most of this itself, but the terminal and outdated clients do not.
    pub fn check(&self, args: &Args) -> Result<(), Text> {
        if args.0.iter().any(|(name, _)| self.option(name).is_none()) {
            return Err(text!["That is not an option of ", code(self.usage()), "."]);
        }
        self.options.iter().try_for_each(|option| match args.get(option.name) {
            None if option.required => {
                Err(text![code(option.name), " is missing: ", code(self.usage())])
            }
            Some(value) if !option.accepts(value) => Err(option.complaint()),
            _ => Ok(()),
        })
    }
}

impl Opt {
    pub const fn required(name: &'static str, kind: OptKind, about: &'static str) -> Self {
        Self { name, about, kind, required: true }
    }

    pub const fn optional(name: &'static str, kind: OptKind, about: &'static str) -> Self {
        Self { name, about, kind, required: false }
    }

    fn accepts(&self, value: &Value) -> bool {
        let fits = |text: &str, max_chars: usize| text.trim().chars().count() <= max_chars;
        match (self.kind, value) {
            (OptKind::Text { max_chars }, Value::Text(text)) => fits(text, max_chars),
            (OptKind::Lookup, Value::Text(text)) => fits(text, OptKind::MAX_LOOKUP_CHARS),
            (OptKind::Choice(choices), Value::Text(text)) => choices.contains(&text.as_str()),
            (OptKind::Number { min, max }, Value::Number(number)) => (min..=max).contains(number),
            (OptKind::Switch, Value::Switch(_))
            | (OptKind::Member, Value::Member(_))
            | (OptKind::File, Value::File(_)) => true,
            _ => false,
        }
    }

    pub fn complaint(&self) -> Text {
        let expected = match self.kind {
            OptKind::Text { max_chars } => format!("at most {max_chars} characters"),
            OptKind::Lookup => format!("at most {} characters", OptKind::MAX_LOOKUP_CHARS),
            OptKind::Choice(choices) => format!("one of: {}", choices.join(", ")),
            OptKind::Number { min, max } => format!("a whole number from {min} to {max}"),
            OptKind::Switch => "true or false".to_owned(),
            OptKind::Member => "a member".to_owned(),
            OptKind::File => "a file".to_owned(),
        };
        text![code(self.name), " must be ", own(expected), "."]
    }
}
