//! Refuses a hasty player, or everyone under overload, before any work is done.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::chat::{PlayerId, Reply, Screen, Text, text};

const WINDOW: Duration = Duration::from_secs(10);
/// This bounds every queue behind the gate.
const MAX_IN_FLIGHT: usize = 1024;

pub struct Gate {
    limit: u32,
    recent: Mutex<HashMap<PlayerId, VecDeque<Instant>>>,
    room: Arc<Semaphore>,
}

pub type Ticket = OwnedSemaphorePermit;

impl Gate {
    pub fn new(limit: u32) -> Self {
        Self { limit, recent: Mutex::default(), room: Arc::new(Semaphore::new(MAX_IN_FLIGHT)) }
    }

    pub fn admit(&self, player: Option<PlayerId>, now: Instant) -> Result<Ticket, Box<Reply>> {
        let refuse = |words: Text| Box::new(Screen::notice(words).post());
        let busy = "The hall is busy right now, so nothing was done. Try again in a few seconds.";
        let ticket = Arc::clone(&self.room).try_acquire_owned().map_err(|_| refuse(busy.into()))?;
        match player {
            Some(player) if self.limit > 0 && !self.count(player, now) => Err(refuse(text![
                "Easy there! The limit is ",
                self.limit,
                " actions in 10 seconds. Try again in a moment."
            ])),
            _ => Ok(ticket),
        }
    }

    fn count(&self, player: PlayerId, now: Instant) -> bool {
        let mut recent = self.recent.lock().unwrap_or_else(PoisonError::into_inner);
        let actions = recent.entry(player).or_default();
        while actions.pop_front_if(|at| now.duration_since(*at) >= WINDOW).is_some() {}
        let has_room = actions.len() < self.limit as usize;
        if has_room {
            actions.push_back(now);
        }
        has_room
    }

    pub fn forget_idle(&self, now: Instant) {
        let mut recent = self.recent.lock().unwrap_or_else(PoisonError::into_inner);
        recent
            .retain(|_, actions| actions.back().is_some_and(|&at| now.duration_since(at) < WINDOW));
        recent.shrink_to_fit();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limit_holds_in_every_ten_seconds_and_for_each_player_alone() {
        let (gate, start) = (Gate::new(2), Instant::now());
        let admits = |player, second| {
            gate.admit(Some(PlayerId(player)), start + Duration::from_secs(second)).is_ok()
        };
        assert!(admits(1, 0) && admits(1, 9) && !admits(1, 9) && admits(2, 9));
        assert!(admits(1, 10) && !admits(1, 18) && admits(1, 19));
    }

    #[test]
    fn idle_players_take_no_memory() {
        let (gate, start) = (Gate::new(40), Instant::now());
        for player in 0..1000 {
            assert!(gate.admit(Some(PlayerId(player)), start).is_ok());
        }
        gate.forget_idle(start + WINDOW);
        assert_eq!(gate.recent.lock().unwrap().capacity(), 0);
    }

    #[test]
    fn overload_is_refused_until_a_ticket_comes_back() {
        let gate = Gate::new(0);
        let admit = || gate.admit(Some(PlayerId(1)), Instant::now());
        let mut tickets: Vec<_> = (0..MAX_IN_FLIGHT).map(|_| admit().unwrap()).collect();
        assert!(admit().unwrap_err().screen.plain_text().contains("busy"));
        tickets.pop();
        assert!(admit().is_ok());
    }
}
