use strum::{EnumString, IntoStaticStr, VariantNames};

use super::bracket::Bracket;
use crate::calendar::Time;
use crate::db::rows;
use crate::dice::{Dice, Seed};
use crate::engine::{Caller, Outcome, Registry, Tx, Venue};
use crate::features::shared::contests::sports::{Contender, Sport};
use crate::ids::PlayerId;
use crate::keyword::Keyword;
use crate::words::{Name, Text, t};

pub const MAX_ENTRANTS: usize = 64;
/// If fewer members than this have joined, the game fills the field with guests.
pub const SMALLEST_FIELD: usize = 4;

/// The odds of this many pairs of builds can be solved during a move. The smallest field has
/// exactly this many pairs.
const QUICKLY_SOLVED: usize = 6;

/// A tournament is shown in pages: the lobby, the draw, and then a page for each round played.
pub const LOBBY: usize = 0;
pub const DRAW: usize = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Stage {
    Lobby,
    Running,
    Over,
    Cancelled,
}

impl Keyword for Stage {}

/// Says why a tournament takes place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Occasion {
    /// A member has opened it.
    Plain,
    GameNight,
}

impl Keyword for Occasion {}

pub struct Tournament {
    pub id: i64,
    pub sport: Sport,
    pub registry: &'static Registry,
    pub venue: Venue,
    pub host: Option<PlayerId>,
    /// This is the entry fee.
    pub entry: i64,
    /// This many entrants erased their account after the start, and left their fee in the pot.
    pub forfeits: usize,
    /// The seed decides the draw and all dice. Players see its hash from the start, and the seed
    /// itself at the end.
    pub seed: Seed,
    pub opened_at: Time,
    pub stage: Stage,
    /// An open tournament moves on by itself at this time. A finished tournament ended at it.
    pub due: Time,
    /// The bracket refers to each entrant by their place in `entrants`.
    pub bracket: Bracket,
    pub entrants: Vec<Entrant>,
    /// In a game that is played live, these are the ids of the next round's fights.
    pub live: Vec<i64>,
    pub occasion: Occasion,
    /// This member has predicted best, with so many points. It is set at the end.
    pub forecaster: Option<(PlayerId, i64)>,
}

rows! {
    #[derive(Clone)]
    pub struct Entrant {
        /// An entrant who joined later has a higher number.
        pub number: i64,
        pub player_id: Option<PlayerId>,
        pub name: Name,
        pub username: Option<Name>,
        pub build: String,
    }
}

impl Entrant {
    /// A member who was blocked after the start plays on without their name.
    pub fn is_hidden(&self) -> bool {
        self.name == Name::departed()
    }

    pub fn is_the_computers(&self) -> bool {
        self.player_id.is_none() && !self.is_hidden()
    }

    pub fn called(&self) -> Text {
        if self.is_the_computers() {
            t!("computer-player", name = &self.name)
        } else {
            (&self.name).into()
        }
    }

    /// Returns the entrant's player, unless the entrant is a guest or is hidden.
    pub fn shown_player(&self) -> Option<PlayerId> {
        if self.is_hidden() { None } else { self.player_id }
    }

    pub fn contender(&self) -> Contender<'_> {
        Contender { player: self.player_id, name: &self.name, build: &self.build }
    }
}

impl Tournament {
    /// Makes a free tournament without a host, whose lobby is open until `start`.
    pub fn new(tx: &mut Tx, sport: Sport, start: Time) -> Self {
        Self {
            id: tx.new_id(),
            sport,
            registry: tx.registry,
            venue: tx.venue,
            host: None,
            entry: 0,
            forfeits: 0,
            seed: tx.dice.seed(),
            opened_at: tx.now,
            stage: Stage::Lobby,
            due: start,
            bracket: Bracket::default(),
            entrants: Vec::new(),
            live: Vec::new(),
            occasion: Occasion::Plain,
            forecaster: None,
        }
    }

    pub fn is_game_night(&self) -> bool {
        self.occasion == Occasion::GameNight
    }

    /// Returns the tournament's latest page.
    pub fn page(&self) -> usize {
        if self.bracket.length() == 0 { LOBBY } else { DRAW + self.bracket.rounds.len() }
    }

    pub fn is_open(&self) -> bool {
        matches!(self.stage, Stage::Lobby | Stage::Running)
    }

    pub fn is_due(&self, now: Time) -> bool {
        self.is_open() && self.due <= now
    }

    /// Returns whether the tournament is on the given page, and its timer has not run out.
    pub fn waits_on(&self, page: usize, now: Time) -> bool {
        self.is_open() && self.page() == page && !self.is_due(now)
    }

    pub fn is_run_by(&self, me: &Caller) -> bool {
        self.host == Some(me.id()) || me.manages(self.venue.server_id)
    }

    /// A manager may cancel an open tournament at any time, and its host only until the start.
    pub fn may_be_cancelled_by(&self, me: &Caller) -> bool {
        (self.is_open() && me.manages(self.venue.server_id))
            || (self.is_run_by(me) && self.waits_on(LOBBY, me.now()))
    }

    pub fn place_of(&self, player: PlayerId) -> Option<usize> {
        self.entrants.iter().position(|entrant| entrant.player_id == Some(player))
    }

    pub fn next_number(&self) -> i64 {
        self.entrants.last().map_or(0, |last| last.number + 1)
    }

    /// Returns the first entrant's chance against the second, or `None` if builds are secret.
    pub fn chance(&self, first: usize, second: usize) -> Option<f64> {
        let odds = self.sport.odds?;
        Some((odds.chance)(&self.entrants[first].build, &self.entrants[second].build))
    }

    /// Every pick is worth about the same on average, so the favorite is no safer choice.
    pub fn points_for_picking(&self, winner: usize, loser: usize) -> i64 {
        let chance = self.chance(winner, loser).unwrap_or(0.5);
        ((10.0 / chance).round() as i64).min(100)
    }

    /// Returns the work of solving the entrants' odds against each other, if so much is left that
    /// it would take too long on the thread that serves all players.
    pub fn odds_to_solve(&self) -> Option<impl FnOnce() + Send + 'static> {
        let odds = self.sport.odds?;
        let mut pairs = Vec::new();
        for (place, first) in self.entrants.iter().enumerate() {
            for second in &self.entrants[..place] {
                if !(odds.is_solved)(&first.build, &second.build) {
                    pairs.push((first.build.clone(), second.build.clone()));
                }
            }
        }
        if pairs.len() <= QUICKLY_SOLVED {
            return None;
        }
        Some(move || {
            for (first, second) in pairs {
                (odds.chance)(&first, &second);
            }
        })
    }

    /// Call this before a screen shows any odds.
    pub fn solve_odds(&self, me: &Caller) -> Outcome<()> {
        if let Some(work) = self.odds_to_solve() {
            me.slowly(format!("tournament {}", self.id), work)?;
        }
        Ok(())
    }

    /// Returns the members who are still in after the given number of rounds.
    pub fn members_left(&self, rounds: usize) -> Vec<PlayerId> {
        let places = self.bracket.field(rounds).into_iter().flatten();
        places.filter_map(|place| self.entrants[place].shown_player()).collect()
    }

    /// Returns the members whom a page should ping. The draw pings them because the lobby may have
    /// opened a week earlier. Later pages ping them only in games that need players in each round.
    /// Game night pings only those who have asked for it.
    pub fn members_to_call(&self, page: usize) -> Vec<PlayerId> {
        if self.is_game_night() {
            return Vec::new();
        }
        let needs_its_players = self.sport.odds.is_none() && self.is_open();
        if page == DRAW || (page > DRAW && needs_its_players) {
            self.members_left(page - DRAW)
        } else {
            Vec::new()
        }
    }

    pub fn is_name_taken(&self, name: &str) -> bool {
        self.entrants.iter().any(|entrant| entrant.name.looks_like(name))
    }

    pub fn title_chances(&self, after_rounds: usize) -> Option<Vec<f64>> {
        self.sport.odds?;
        let chance = |first: usize, second: usize| self.chance(first, second).unwrap_or(0.5);
        Some(self.bracket.title_chances(after_rounds, chance))
    }
}
