use std::any::Any;
use std::sync::Arc;

use crate::chat::{Languages, Reply, Screen};
use crate::ids::PlayerId;
use crate::words::Text;

pub type Outcome<T = Reply> = Result<T, Stop>;

/// Says why a handler ended early. Whatever the handler wrote until then is undone.
pub enum Stop {
    /// The player asked for something that is not possible, and is told so in private.
    Refusal(Box<Screen>),
    /// Something went wrong on our side. The error is logged, and the player gets an apology.
    Fault(anyhow::Error),
    /// The handler needs slow work done first. See [`Caller::slowly`](super::Caller::slowly).
    Needs(BlockingWork),
}

pub struct BlockingWork {
    pub key: String,
    pub work: Box<dyn FnOnce() -> Arc<dyn Any + Send + Sync> + Send>,
}

pub fn refusal(words: Text) -> Stop {
    Screen::notice(words).into()
}

impl Stop {
    pub fn told_in(mut self, languages: Languages, reader: PlayerId) -> Self {
        if let Self::Refusal(screen) = &mut self {
            screen.speak(languages, reader);
        }
        self
    }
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
