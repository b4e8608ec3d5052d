//! What a handler is given, and how it answers.

mod feature;
mod player;
mod stop;

use std::any::Any;
use std::sync::Arc;

pub use feature::{Action, Effect, Feature, Handler, Lookup, Slash};
pub(crate) use feature::{reads, writes};
pub use player::{Player, STARTING_COINS, departure_marker};
pub use stop::{Detour, Outcome, Stop, name_option, refusal};

use crate::calendar::{Day, Time};
use crate::chat::{ButtonId, PlayerId, Request, ServerId};
use crate::db::Conn;
use crate::dice::ChaCha;
use crate::species::SpeciesTable;

pub struct Ctx<'a> {
    pub db: &'a mut Conn,
    pub request: &'a Request,
    pub player: Player,
    pub dice: ChaCha,
    pub species: &'a SpeciesTable,
    pub memo: &'a Memo,
}

/// The results of a request's detours so far, by key.
pub type Memo = Vec<(String, Arc<dyn Any + Send + Sync>)>;

impl Ctx<'_> {
    pub fn me(&self) -> PlayerId {
        self.player.id
    }

    pub fn now(&self) -> Time {
        self.request.now
    }

    pub fn today(&self) -> Day {
        self.request.now.day()
    }

    pub fn server(&self) -> Option<ServerId> {
        self.request.place.server
    }

    /// The id of a button that only this player may press.
    pub fn my_button(&self, action: &str) -> ButtonId {
        ButtonId::new(action).owner(self.me())
    }

    /// Whether the player deleted an account today, whose grants and limits must not start over.
    pub fn is_back_today(&self) -> bool {
        self.player.returned_day == self.today()
    }

    /// The result of slow work. The first call stops the handler; the service then does the work
    /// outside any transaction, where it holds up nobody, and runs the handler again. `key` must
    /// tell apart all inputs that could differ between the two runs.
    pub fn slowly<T: Any + Send + Sync>(
        &self,
        key: String,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Outcome<Arc<T>> {
        let known = self.memo.iter().find(|(done, _)| *done == key);
        let result = known.and_then(|(_, result)| Arc::clone(result).downcast().ok());
        result.ok_or_else(|| Stop::Detour(Detour { key, work: Box::new(|| Arc::new(work())) }))
    }
}
