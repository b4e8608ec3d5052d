use super::gate::TurnedAway;
use crate::chat::{Reply, Screen, Suggestion};
use crate::engine::Stop;
use crate::engine::buttons::play_button;
use crate::words::{Language, t};

#[derive(Debug)]
pub enum Answer {
    Done(Reply),
    Refused(Reply),
    /// The reply is an apology, and the cause is in the log.
    Failed(Reply),
    Suggestions(Vec<Suggestion>, Language),
    /// There is nothing to say, for example because the request was answered before.
    Nothing,
}

impl Answer {
    pub(super) fn unconfirmed(language: Language) -> Self {
        let notice = Screen::notice(t!("apology-unconfirmed")).buttons([play_button()]);
        Self::Failed(Screen { language, ..notice }.post())
    }

    /// An apology is written in `language`, because the database may be unable to tell us which
    /// language the player prefers.
    pub(super) fn stopped(stop: Stop, language: Language) -> Self {
        match stop {
            Stop::Refusal(screen) => return Self::Refused(screen.post()),
            Stop::Fault(error) => tracing::error!("a request failed: {error:#}"),
            Stop::Needs(work) => tracing::error!("a request still needs {}", work.key),
        }
        let apology = Screen::notice(t!("apology")).buttons([play_button()]);
        Self::Failed(Screen { language, ..apology }.post())
    }
}

impl TurnedAway {
    pub fn reply(&self, language: Language) -> Reply {
        let cause = match *self {
            Self::Busy => t!("gate-busy"),
            Self::TooFast { limit } => t!("gate-too-fast", limit),
            Self::DoubleClick => t!("gate-double-click"),
        };
        Screen { language, ..Screen::notice(cause) }.post()
    }
}
