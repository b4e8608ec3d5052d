//! At the end of a belt's day, its challengers play a knockout, and the winner meets the holder.

use std::collections::VecDeque;

use anyhow::Result;

use super::belt::{self, Belt, Contest, DEFENDED, TAKEN};
use super::{reigns, store};
use crate::calendar::Day;
use crate::dice::Dice;
use crate::engine::Tx;
use crate::engine::allowances::Allowance;
use crate::features::shared::contests::sports::{Contender, Played};
use crate::features::shared::news::{self, Importance, Moment, Prop, Told};
use crate::features::shared::progress::stats::{Stat, StatEvent};
use crate::ids::{PlayerId, ServerId};
use crate::records::servers::days::{self, DayEnded};
use crate::side::Side;
use crate::words::{Name, Text, t};

/// If there are more challengers than this, the places in the knockout are drawn by lot.
pub const PLACES: usize = 32;
/// One belt a day counts for a member's titles, over all servers.
const HONORS: Allowance = Allowance::daily("belt_honors", 1);

pub const NEW_HOLDER: Moment = Moment {
    kind: "belt",
    tell: |_| Told {
        emoji: "🥇",
        heading: t!("moment-belt"),
        details: Text::default(),
        prop: Prop::Drawing("prop/belt"),
        importance: Importance::Great,
    },
};

struct Fighter {
    player: Option<PlayerId>,
    name: Name,
    build: String,
}

/// Entries are removed in the transaction that fights them, so each is fought exactly once.
pub async fn hear_day_ended(tx: &mut Tx, &DayEnded { server }: &DayEnded) -> Result<()> {
    for day in store::days_with_entries(tx, server).await? {
        if day > tx.server_day() {
            return days::await_the_end(tx, server).await;
        }
        contest(tx, server, day).await?;
    }
    Ok(())
}

async fn contest(tx: &mut Tx, server: ServerId, day: Day) -> Result<()> {
    let (sport, now) = (belt::sport_on(tx.registry, day)?, tx.now);
    let belt = reigns::load_for_a_move(tx, server, sport, now).await?;
    let mut players = store::take_entries(tx, server, day).await?;
    players.retain(|&player| Some(player) != belt.holder_id());
    let challengers = players.len();
    for place in 0..challengers.min(PLACES) {
        players.swap(place, place + tx.dice.index(challengers - place));
    }
    players.truncate(PLACES);
    if players.is_empty() {
        return Ok(());
    }

    tx.load_accounts(players.clone()).await?;
    let holder = defender(tx, &belt).await?;
    let mut field: VecDeque<Fighter> = VecDeque::new();
    for &player in &players {
        let account = tx.account(player).await?;
        let is_taken =
            |name: &str| field.iter().chain([&holder]).any(|other| other.name.looks_like(name));
        let name = sport.name_for(tx, &account, is_taken).await?;
        field.push_back(Fighter {
            player: Some(player),
            name,
            build: sealed_build(tx, player, &belt).await?,
        });
    }

    let mut fights = Vec::new();
    let mut was_taken = false;
    let mut finalist = None;
    while let Some(first) = field.pop_front() {
        let Some(second) = field.pop_front() else {
            let played = fight(tx, &belt, [&first, &holder]).await?;
            fights.push(played.fight);
            (was_taken, finalist) = (played.winner == Some(Side::First), first.player);
            break;
        };
        let played = fight(tx, &belt, [&first, &second]).await?;
        fights.push(played.fight);
        let winner = played.winner.unwrap_or_else(|| tx.dice.pick(&Side::BOTH));
        field.push_back(if winner == Side::First { first } else { second });
    }

    let new_holder = finalist.filter(|_| was_taken);
    for player in players.into_iter().filter(|&player| Some(player) != new_holder) {
        tx.notify_privately(player, t!("belt-not-won", game = sport.word));
    }
    let contest = Contest { day: day.0, challengers, fights, was_taken };
    settle(tx, Belt { contest: Some(contest), ..belt }, new_holder).await
}

async fn defender(tx: &mut Tx, belt: &Belt) -> Result<Fighter> {
    let Some(holder) = &belt.holder else {
        let build = (belt.sport.random_build)(&mut tx.dice);
        return Ok(Fighter { player: None, name: belt.holders_name(), build });
    };
    let name = belt.sport.name_for(tx, holder, |_| false).await?;
    Ok(Fighter { player: Some(holder.id), name, build: sealed_build(tx, holder.id, belt).await? })
}

/// A build is used for one day, since its fights show it to everyone.
async fn sealed_build(tx: &mut Tx, player: PlayerId, belt: &Belt) -> Result<String> {
    let Some(build) = store::build_of(tx, player, belt).await? else {
        return (belt.sport.surprise_build)(tx, player).await;
    };
    store::forget_build(tx, player, belt).await?;
    Ok(build)
}

async fn fight(tx: &mut Tx, belt: &Belt, fighters: [&Fighter; 2]) -> Result<Played> {
    let contenders =
        fighters.map(|Fighter { player, name, build }| Contender { player: *player, name, build });
    let seed = tx.dice.seed();
    (belt.sport.play)(tx, contenders, seed).await
}

async fn settle(tx: &mut Tx, belt: Belt, new_holder: Option<PlayerId>) -> Result<()> {
    let (game, now) = (belt.sport.word, tx.now);
    let Some(winner) = new_holder else {
        if let Some(holder) = belt.holder_id() {
            honor(tx, holder, DEFENDED).await?;
            tx.notify_privately(holder, t!("belt-kept", game));
        }
        store::save(tx, &Belt { defenses: belt.defenses + 1, ..belt });
        return Ok(());
    };

    store::note_reign(tx, &belt, now).await?;
    if let Some(holder) = belt.holder_id() {
        tx.notify_privately(holder, t!("belt-lost", game));
    }
    honor(tx, winner, TAKEN).await?;
    tx.notify_privately(winner, t!("belt-won", game));
    news::report(tx, NEW_HOLDER.kind, winner, game, 0);
    let holder = Some(tx.account(winner).await?);
    store::save(tx, &Belt { holder, since: now, defenses: 0, ..belt });
    Ok(())
}

async fn honor(tx: &mut Tx, player: PlayerId, stat: Stat) -> Result<()> {
    let counts = HONORS.take_one(tx, player, None).await?;
    StatEvent::by(player).count_if(stat, counts).tell(tx).await
}
