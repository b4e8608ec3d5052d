//! Shares the bot fairly. Before any work is done, the gate refuses a player who is too fast, and a
//! server that has taken its share. It then lets the bot work on one request of each player at a time,
//! and on a few of each server. So a rush waits here, and not in the queues that all servers share.

use std::cell::RefCell;
use std::collections::{HashMap, VecDeque};
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::ids::PlayerId;

const WINDOW: Duration = Duration::from_secs(10);
/// A request is in flight from its event to its last message. This limit also bounds every queue
/// behind the gate. A server is admitted only while it holds fewer places than are still free, so it
/// gets at most half of them.
const MAX_IN_FLIGHT: usize = 2048;
const AT_WORK_IN_A_SERVER: usize = 32;
const MAX_IN_FLIGHT_OF_ONE: usize = 64;
const LONGEST_WAIT: Duration = Duration::from_mins(1);
const DOUBLE_CLICK: Duration = Duration::from_millis(1500);

pub struct Gate {
    limit: u32,
    recent: RefCell<HashMap<PlayerId, Recent>>,
    /// Each of a server's tickets holds a reference to that server's semaphore.
    servers: RefCell<HashMap<i64, Arc<Semaphore>>>,
    room: Arc<Semaphore>,
}

/// What one player has done lately.
struct Recent {
    actions: VecDeque<Instant>,
    keystrokes: VecDeque<Instant>,
    shortcut: Option<(String, Instant)>,
    /// Each of the player's tickets holds a reference to this semaphore.
    at_work: Arc<Semaphore>,
}

#[derive(Clone, Copy)]
pub enum InputKind<'a> {
    Action,
    /// This is a press on a button that starts a move. Such a button has no step by which a double
    /// click could be recognized.
    CommandButton(&'a str),
    /// This is a request for suggestions.
    Keystroke,
}

#[derive(Debug, PartialEq, Eq)]
pub enum TurnedAway {
    Busy,
    TooFast { limit: u32 },
    DoubleClick,
}

/// A place among the requests in flight.
pub struct Ticket {
    _room: OwnedSemaphorePermit,
    player: Arc<Semaphore>,
    server: Arc<Semaphore>,
}

/// The bot works on a request while this exists.
pub struct Permit {
    _player: OwnedSemaphorePermit,
    server: Option<OwnedSemaphorePermit>,
}

impl Gate {
    /// A player may take `limit` actions, and as many keystrokes, in 10 seconds. 0 means no limit.
    pub fn new(limit: u32) -> Self {
        Self {
            limit,
            recent: RefCell::default(),
            servers: RefCell::default(),
            room: Arc::new(Semaphore::new(MAX_IN_FLIGHT)),
        }
    }

    pub fn admit(
        &self,
        player: PlayerId,
        home: i64,
        kind: InputKind<'_>,
        now: Instant,
    ) -> Result<Ticket, TurnedAway> {
        let mut servers = self.servers.borrow_mut();
        let server =
            servers.entry(home).or_insert_with(|| Semaphore::new(AT_WORK_IN_A_SERVER).into());
        if Arc::strong_count(server) > self.room.available_permits() {
            return Err(TurnedAway::Busy);
        }
        let room = Arc::clone(&self.room).try_acquire_owned().map_err(|_| TurnedAway::Busy)?;
        let mut everyone = self.recent.borrow_mut();
        let recent = everyone.entry(player).or_insert_with(Recent::new);
        if self.limit > 0 {
            recent.count(kind, self.limit, now)?;
        }
        if let InputKind::CommandButton(button) = kind {
            recent.note_shortcut(button, now)?;
        }
        Ok(Ticket { _room: room, player: Arc::clone(&recent.at_work), server: Arc::clone(server) })
    }

    pub fn forget_idle(&self, now: Instant) {
        let mut everyone = self.recent.borrow_mut();
        everyone.retain(|_, recent| !recent.is_idle(now));
        everyone.shrink_to_fit();
        self.servers.borrow_mut().retain(|_, server| Arc::strong_count(server) > 1);
    }
}

impl Recent {
    fn new() -> Self {
        Self {
            actions: VecDeque::new(),
            keystrokes: VecDeque::new(),
            shortcut: None,
            at_work: Arc::new(Semaphore::new(1)),
        }
    }

    fn in_flight(&self) -> usize {
        Arc::strong_count(&self.at_work) - 1
    }

    fn count(&mut self, kind: InputKind<'_>, limit: u32, now: Instant) -> Result<(), TurnedAway> {
        if self.in_flight() >= MAX_IN_FLIGHT_OF_ONE {
            return Err(TurnedAway::Busy);
        }
        let times = if matches!(kind, InputKind::Keystroke) {
            &mut self.keystrokes
        } else {
            &mut self.actions
        };
        while times.pop_front_if(|at| now.duration_since(*at) >= WINDOW).is_some() {}
        if times.len() >= limit as usize {
            return Err(TurnedAway::TooFast { limit });
        }
        times.push_back(now);
        Ok(())
    }

    fn note_shortcut(&mut self, button: &str, now: Instant) -> Result<(), TurnedAway> {
        let is_twin = |(last, at): &(String, Instant)| {
            last == button && now.duration_since(*at) < DOUBLE_CLICK
        };
        if self.shortcut.as_ref().is_some_and(is_twin) {
            return Err(TurnedAway::DoubleClick);
        }
        self.shortcut = Some((button.to_owned(), now));
        Ok(())
    }

    fn is_idle(&self, now: Instant) -> bool {
        let last =
            [self.actions.back(), self.keystrokes.back(), self.shortcut.as_ref().map(|(_, at)| at)];
        self.in_flight() == 0
            && last.into_iter().flatten().all(|&at| now.duration_since(at) >= WINDOW)
    }
}

impl Permit {
    /// Call this once only the drawing is left, which must not delay another member's move.
    pub fn let_the_server_go_on(&mut self) {
        self.server = None;
    }
}

impl Ticket {
    /// Waits for the player's earlier requests, and for room among the server's. This keeps either from
    /// holding all of a scarce resource, such as the writer or both slots for slow work.
    pub async fn permit(&self) -> Result<Permit, TurnedAway> {
        let both = async {
            let _player = Arc::clone(&self.player).acquire_owned().await.ok()?;
            Some(Permit { _player, server: Arc::clone(&self.server).acquire_owned().await.ok() })
        };
        tokio::time::timeout(LONGEST_WAIT, both).await.ok().flatten().ok_or(TurnedAway::Busy)
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn the_limit_holds_in_every_ten_seconds_for_each_player_and_for_typing_apart() {
        let gate = Gate::new(2);
        let start = Instant::now();
        for kind in [InputKind::Action, InputKind::Keystroke] {
            let admits = |player, second| {
                gate.admit(PlayerId(player), 7, kind, start + Duration::from_secs(second)).is_ok()
            };
            assert!(admits(1, 0) && admits(1, 9) && !admits(1, 9) && admits(2, 9));
            assert!(admits(1, 10) && !admits(1, 18) && admits(1, 19));
        }
    }

    #[test]
    fn only_the_same_shortcut_at_once_is_a_double_click() {
        let gate = Gate::new(0);
        let start = Instant::now();
        let admits = |player, button, millis| {
            let now = start + Duration::from_millis(millis);
            gate.admit(PlayerId(player), 7, InputKind::CommandButton(button), now).is_ok()
        };
        assert!(admits(1, "a", 0) && !admits(1, "a", 300) && admits(2, "a", 300));
        assert!(admits(1, "a", 1500) && admits(1, "b", 1600));
    }

    #[test]
    fn idle_players_take_no_memory() {
        let gate = Gate::new(40);
        let start = Instant::now();
        for player in 0..1000 {
            assert!(gate.admit(PlayerId(player), 7, InputKind::Action, start).is_ok());
        }
        gate.forget_idle(start + WINDOW);
        assert_eq!(gate.recent.borrow_mut().capacity(), 0);
    }

    #[test]
    fn overload_is_refused_until_a_ticket_comes_back_and_one_player_cannot_cause_it() {
        for (limit, most) in [(0, MAX_IN_FLIGHT / 2), (9999, MAX_IN_FLIGHT_OF_ONE)] {
            let gate = Gate::new(limit);
            let admit = || gate.admit(PlayerId(1), 7, InputKind::Action, Instant::now());
            let mut tickets: Vec<_> = (0..most).map(|_| admit().unwrap()).collect();
            assert_eq!(admit().err(), Some(TurnedAway::Busy));
            tickets.pop();
            assert!(admit().is_ok());
        }
    }

    #[test]
    fn a_rush_in_one_server_leaves_room_and_permits_for_the_others() {
        let gate = Gate::new(0);
        let admit = |player, server| {
            gate.admit(PlayerId(player), server, InputKind::Action, Instant::now())
        };
        let rush: Vec<_> = (0..2000).filter_map(|player| admit(player, 7).ok()).collect();
        let at_work: Vec<_> =
            rush.iter().filter_map(|ticket| ticket.server.try_acquire().ok()).collect();
        assert_eq!((rush.len(), at_work.len()), (MAX_IN_FLIGHT / 2, AT_WORK_IN_A_SERVER));
        assert!(admit(5000, 8).unwrap().server.try_acquire().is_ok());
    }

    #[tokio::test]
    async fn a_player_waits_for_their_own_requests_and_for_nobody_elses() {
        let gate = Gate::new(0);
        let [first, second, other] = [1, 1, 2].map(|player| {
            gate.admit(PlayerId(player), 7, InputKind::Action, Instant::now()).unwrap()
        });
        let permit = first.permit().await;
        assert!(
            second.permit().now_or_never().is_none() && other.permit().now_or_never().is_some()
        );
        drop(permit);
        assert!(second.permit().await.is_ok());
    }
}
