use super::request::{Args, Value};
use crate::words::{Language, Name, Text, code, t};

/// A slash command as data. Registration, option checks, terminal parsing and help derive from it.
#[derive(Clone, Debug)]
pub struct Command {
    /// The path is the command's words, such as `duel` or `wizard create`.
    pub path: &'static str,
    pub options: Vec<Opt>,
    pub audience: Audience,
    /// If this is set, a right click on a member offers the command too, and fills its first option.
    pub is_offered_on_members: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// The answer is public.
    All,
    /// The answer is private.
    You,
    /// The answer is private, and only members who manage the server may use the command.
    Managers,
}

#[derive(Clone, Debug)]
pub struct Opt {
    pub name: &'static str,
    pub kind: OptKind,
    pub required: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OptKind {
    Text {
        max_chars: usize,
    },
    /// Text that names something stored, with suggestions.
    Lookup,
    Choice(Vec<&'static str>),
    Number {
        min: i64,
        max: i64,
    },
    Switch,
    Member,
    Channel,
    File,
}

/// Returns the name under which a choice is listed. A language is named in that language.
pub fn choice_name(choice: &str) -> Text {
    match Language::all().find(|language| language.tag() == choice) {
        Some(language) => t!("language-name").always_in(language),
        None => Text::message(format!("choice-{choice}"), Vec::new()),
    }
}

/// A world may register a command, an option or a choice under another English name than the code has for
/// it. This returns the word that such a name stands for.
pub fn word_behind(
    words: impl IntoIterator<Item = &'static str>,
    registered: &str,
) -> Option<&'static str> {
    let words: Vec<&'static str> = words.into_iter().collect();
    let unchanged = words.iter().find(|&&word| word == registered);
    unchanged
        .or_else(|| words.iter().find(|word| Language::ENGLISH.word(word) == registered))
        .copied()
}

impl OptKind {
    pub const NAME: Self = Self::Text { max_chars: Name::MAX_CHARS };
    pub const MAX_LOOKUP_CHARS: usize = 100;

    pub fn within<N: Into<i64>>(range: std::ops::RangeInclusive<N>) -> Self {
        let (min, max) = range.into_inner();
        Self::Number { min: min.into(), max: max.into() }
    }
}

impl Command {
    /// Returns the key of the message that describes the command. Each option's description is an
    /// attribute of that message.
    pub fn key(&self) -> String {
        format!("command-{}", self.path.replace(' ', "-"))
    }

    /// Returns the first word of the command's path.
    pub fn root(&self) -> &'static str {
        self.path.split(' ').next().unwrap_or(self.path)
    }

    pub fn about_root(&self) -> Text {
        Text::message(format!("command-{}", self.root()), Vec::new())
    }

    pub fn about(&self) -> Text {
        Text::message(self.key(), Vec::new())
    }

    /// Returns the command's name in the menu that a right click on a member opens.
    pub fn name_on_members(&self) -> Text {
        Text::message(format!("on-member-{}", self.path), Vec::new())
    }

    pub fn about_option(&self, option: &Opt) -> Text {
        Text::message(format!("{}.{}", self.key(), option.name), Vec::new())
    }

    /// Returns a line such as `/wizard custom name color attack [health] [spells]`.
    pub fn usage(&self) -> String {
        let mut usage = format!("/{}", self.path);
        for Opt { name, required, .. } in &self.options {
            let word = if *required { format!(" {name}") } else { format!(" [{name}]") };
            usage.push_str(&word);
        }
        usage
    }

    /// Replaces the registered name of each option and choice with [the word behind it](word_behind).
    pub fn in_its_own_words(&self, mut args: Args) -> Args {
        for (name, value) in &mut args.0 {
            let word = word_behind(self.options.iter().map(|option| option.name), name);
            let Some(option) = self.options.iter().find(|option| Some(option.name) == word) else {
                continue;
            };
            option.name.clone_into(name);
            if let (OptKind::Choice(choices), Value::Text(text)) = (&option.kind, value)
                && let Some(choice) = word_behind(choices.iter().copied(), text)
            {
                choice.clone_into(text);
            }
        }
        args
    }

    /// Discord checks most of this itself, but the terminal and outdated clients do not.
    pub fn check(&self, args: &Args) -> Result<(), Text> {
        let usage = || code(self.usage());
        if args.0.iter().any(|(name, _)| self.options.iter().all(|option| option.name != name)) {
            return Err(t!("option-unknown", usage = usage()));
        }
        for option in &self.options {
            match args.get(option.name) {
                None if option.required => {
                    return Err(t!("option-missing", option = code(option.name), usage = usage()));
                }
                Some(value) if !option.accepts(value) => return Err(option.complaint()),
                _ => {}
            }
        }
        Ok(())
    }
}

impl Opt {
    fn accepts(&self, value: &Value) -> bool {
        let fits = |text: &str, max_chars: usize| text.trim().chars().count() <= max_chars;
        match (&self.kind, value) {
            (OptKind::Text { max_chars }, Value::Text(text)) => fits(text, *max_chars),
            (OptKind::Lookup, Value::Text(text)) => fits(text, OptKind::MAX_LOOKUP_CHARS),
            (OptKind::Choice(choices), Value::Text(text)) => choices.contains(&text.as_str()),
            (OptKind::Number { min, max }, Value::Number(number)) => (min..=max).contains(&number),
            (OptKind::Switch, Value::Switch(_))
            | (OptKind::Member, Value::Member(_))
            | (OptKind::Channel, Value::Channel(_))
            | (OptKind::File, Value::File(_)) => true,
            _ => false,
        }
    }

    pub fn complaint(&self) -> Text {
        let option = code(self.name);
        match self.kind {
            OptKind::Text { max_chars } => t!("option-too-long", option, limit = max_chars),
            OptKind::Lookup => t!("option-too-long", option, limit = OptKind::MAX_LOOKUP_CHARS),
            OptKind::Choice(ref choices) => {
                let choices = Text::join(choices.iter().copied().map(choice_name), ", ");
                t!("option-no-choice", option, choices)
            }
            OptKind::Number { min, max } => t!("option-no-number", option, min, max),
            OptKind::Switch => t!("option-no-switch", option),
            OptKind::Member => t!("option-no-member", option),
            OptKind::Channel => t!("option-no-channel", option),
            OptKind::File => t!("option-no-file", option),
        }
    }
}
