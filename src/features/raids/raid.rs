//! A raid and its raiders, as they are stored.

use std::time::Duration;

use anyhow::{Context, Result};
use strum::{EnumString, IntoStaticStr, VariantNames};

use super::rules::{Attack, Games, Siege};
use crate::calendar::{Calendar, Time};
use crate::chat::Subject;
use crate::db::{Json, rows};
use crate::dice::Seed;
use crate::engine::outbox::Shown;
use crate::engine::{Caller, Registry, Tx, Venue, outbox};
use crate::features::raids::rules::Party;
use crate::features::shared::contests::fronts::{Combatant, Front, RaidGame};
use crate::ids::{MessageId, PlayerId, ServerId};
use crate::keyword::Keyword;
use crate::words::{Name, Text, t};

/// This is the kind of the scheduled post that opens raids.
pub const SCHEDULE: &str = "raids";
pub const USUAL_WAIT: Duration = Duration::from_hours(24);
pub const LOBBY: &str = "raid.lobby";
pub const STORY: &str = "raid.story";

/// Says whose campaign a raid belongs to. Outside a server, each member has their own.
#[derive(Clone, Copy)]
pub enum Home {
    Server(ServerId),
    Member(PlayerId),
}

#[derive(Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Stage {
    Open,
    Fought,
    /// Nobody had joined when the time came.
    Deserted,
}

pub struct Raid {
    pub id: i64,
    pub home: Home,
    /// This is `None` for a raid that the bot opened.
    pub opener: Option<PlayerId>,
    pub venue: Venue,
    pub stage: Stage,
    pub opened_at: Time,
    pub due: Time,
    /// If too few have joined when the raid is due, it waits until this time.
    pub latest_start: Time,
    /// If the day on which the raid opened has had its raid, this is the end of that day.
    pub not_before: Option<Time>,
    pub seed: Seed,
    pub siege: Siege,
    pub attack: Option<Attack>,
    /// This is `None` where the lobby's message tells the story itself.
    pub fronts_told: Option<usize>,
}

rows! {
    pub struct Raider {
        pub player_id: PlayerId,
        pub raid_id: i64,
        pub front: Front,
        pub fighter: Json<Combatant>,
        pub step: i64,
        /// These were the party's chances to win, in millionths, before and after this raider's
        /// latest move.
        pub chance_before: u32,
        pub chance_after: u32,
        /// This is `None` until the attack.
        pub place: Option<usize>,
        /// This is `None` until the raider has been paid.
        pub fight_id: Option<i64>,
        pub may_throw: bool,
    }

    /// A raider as other members see them.
    pub struct Listed {
        /// This is `None` for a member who is blocked, or has hidden their profile.
        pub name: Option<Name>,
        pub player_id: PlayerId,
        pub fighter: Json<Combatant>,
        pub front: Front,
        pub place: Option<usize>,
    }
}

impl Keyword for Stage {}

impl Home {
    pub fn of(me: &Caller) -> Self {
        me.server().map_or(Self::Member(me.id()), Self::Server)
    }

    /// A server's raids follow its own days, and a lone member's follow theirs.
    pub async fn calendar(self, tx: &mut Tx) -> Result<Calendar> {
        match self {
            Self::Server(_) => Ok(tx.calendar.clone()),
            Self::Member(player) => Ok(tx.account(player).await?.calendar),
        }
    }

    pub fn stored(self) -> i64 {
        match self {
            Self::Server(server) => server.0,
            Self::Member(player) => -player.0,
        }
    }

    pub fn read(stored: i64) -> Self {
        if stored < 0 { Self::Member(PlayerId(-stored)) } else { Self::Server(ServerId(stored)) }
    }
}

impl Raid {
    pub fn is_overdue(&self, now: Time) -> bool {
        self.stage == Stage::Open && self.due <= now
    }

    pub fn halfway(&self) -> Time {
        Time(self.opened_at.0.midpoint(self.due.0))
    }

    /// Anybody may start a raid that its opener has kept waiting for longer than usual.
    pub fn may_be_started_by(&self, me: &Caller) -> bool {
        self.opener == Some(me.id())
            || me.manages(self.venue.server_id)
            || (self.opener.is_some() && self.opened_at.plus(USUAL_WAIT) <= me.now())
    }

    /// Returns why the raid cannot be attacked early by this party, if it cannot.
    pub fn reason_to_wait(&self, party: &Party, now: Time) -> Option<Text> {
        let (raiders, quorum) = (party.size(), self.siege.plan.quorum());
        if let Some(when) = self.not_before.filter(|&time| now < time) {
            Some(t!("raid-had-todays", when))
        } else if raiders < quorum {
            Some(t!("raid-needs-more", count = quorum - raiders))
        } else if !party.is_ready(&self.siege) {
            Some(t!("raid-too-risky", count = self.siege.plan.turnout))
        } else {
            None
        }
    }

    /// Besides its own message, a lobby has the latest copy that a member has asked for.
    pub fn lobby_copy(&self) -> Subject {
        Subject { step: 1, ..self.subject(LOBBY) }
    }

    /// `pressed` is a message that the answer to a press brings up to date anyway.
    pub async fn refresh_the_lobby(&self, tx: &mut Tx, pressed: Option<MessageId>) -> Result<()> {
        for about in [self.subject(LOBBY), self.lobby_copy()] {
            if pressed.is_none()
                || Shown::of(tx, about).await?.map(|shown| shown.message) != pressed
            {
                outbox::refresh(tx, about).await?;
            }
        }
        Ok(())
    }

    pub fn subject(&self, kind: &'static str) -> Subject {
        Subject { kind, thing: self.id, step: 0 }
    }
}

pub fn games(registry: &'static Registry) -> Result<Games> {
    let game = |front: Front| {
        let found: Option<&RaidGame> = registry.named(front.word());
        found.with_context(|| format!("no game is played at the {}", front.word()))
    };
    Ok([game(Front::Gate)?, game(Front::Beast)?, game(Front::Tower)?])
}
