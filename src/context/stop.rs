use std::any::Any;
use std::sync::Arc;

use crate::chat::{Args, Name, Reply, Screen, Text, code, own, text};

pub type Outcome<T = Reply> = Result<T, Stop>;

/// Why a handler ended early. Whatever it wrote until then is undone.
pub enum Stop {
    /// The player asked for something that cannot be, and is told so in private.
    Refusal(Box<Screen>),
    /// Our own failure, which is logged and apologized for.
    Fault(anyhow::Error),
    /// See [`Ctx::slowly`](super::Ctx::slowly).
    Detour(Detour),
}

pub struct Detour {
    pub key: String,
    pub work: Box<dyn FnOnce() -> Arc<dyn Any + Send + Sync> + Send>,
}

pub fn refusal(words: impl Into<Text>) -> Stop {
    Screen::notice(words).into()
}

pub fn name_option(args: &Args, option: &'static str) -> Outcome<Name> {
    Name::parse(args.text(option).unwrap_or_default())
        .map_err(|flaw| refusal(text![code(option), " ", own(flaw), "."]))
}

impl From<Screen> for Stop {
    fn from(screen: Screen) -> Self {
        Self::Refusal(Box::new(screen.private()))
    }
}

impl From<anyhow::Error> for Stop {
    fn from(error: anyhow::Error) -> Self {
        Self::Fault(error)
    }
}
