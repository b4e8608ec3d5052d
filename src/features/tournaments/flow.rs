//! Moves a tournament on to its next round, when a member presses a button or the timer runs out.

use std::time::Duration;

use anyhow::Result;

use super::bracket::{Bout, Bracket};
use super::prizes::{self, Finalist};
use super::tournament::{Entrant, LOBBY, SMALLEST_FIELD, Stage, Tournament};
use super::{honors, store};
use crate::chat::Subject;
use crate::db::Reader;
use crate::dice::{ChaCha, Dice};
use crate::engine::{Tx, jobs, outbox};
use crate::features::shared::contests::fights;
use crate::features::shared::contests::sports::{BoutEnded, Played};
use crate::features::shared::spending::stakes;
use crate::features::shared::spending::stakes::{Payer, WINNINGS, Wager};
use crate::features::shared::world::switch::WorldEnding;
use crate::side::Side;

pub const STEP: &str = "tournament.step";
pub const PAGE: &str = "tournament.page";
/// Nobody has asked for game night's lobby, so its post is less urgent than the other pages.
pub const INVITATION: &str = "night.lobby";
pub const REMINDER: &str = "night.reminder";
/// This takes the place of a page once the next one has a message of its own.
pub const LEFT_BEHIND: &str = "tournament.past";
pub const FINAL: &str = "tournament.final";
/// The champion is announced once the final's animation should have ended.
const TIME_TO_WATCH: Duration = Duration::from_secs(10);
const AFTER_THE_LAST_FIGHT: Duration = Duration::from_secs(20);
/// In a game that takes bets, this time is added to the pause after the draw.
const TIME_TO_BET: Duration = Duration::from_mins(1);

/// Game night has many onlookers, so each of its pauses is longer by this.
const TIME_TO_PREDICT: Duration = Duration::from_mins(1);

/// After a longer outage, game night is over without anybody watching.
const LATEST_SHOW: Duration = Duration::from_hours(2);

pub async fn run_timer(tx: &mut Tx, id: i64) -> Result<()> {
    let registry = tx.registry;
    let open = store::load(tx, registry, id).await?.filter(Tournament::is_open);
    let Some(mut tournament) = open else { return Ok(()) };
    let is_missed = tournament.entrants.is_empty() || tournament.due.plus(LATEST_SHOW) < tx.now;
    if tournament.is_game_night() && is_missed {
        // Only the lobby changes, and the channel gets no new message.
        play_to_the_end(tx, &mut tournament).await?;
        outbox::refresh(tx, page_subject(&tournament, LOBBY)).await?;
        return Ok(());
    }
    let page = tournament.page();
    step(tx, &mut tournament).await?;
    if tournament.stage == Stage::Cancelled
        && outbox::refresh(tx, page_subject(&tournament, page)).await?
    {
        return Ok(());
    }
    if tournament.venue.channel_id.is_none() {
        // Without a channel, the lobby's message shows how far the tournament has come.
        outbox::refresh(tx, page_subject(&tournament, LOBBY)).await?;
        return Ok(());
    }
    leave_behind(tx, &tournament, page).await?;
    announce(tx, &tournament).await
}

/// Call this when the next page gets a message of its own, so that this page no longer looks live.
pub async fn leave_behind(tx: &mut Tx, tournament: &Tournament, page: usize) -> Result<()> {
    let about = page_subject(tournament, page);
    outbox::replace(tx, about, Subject { kind: LEFT_BEHIND, ..about }).await
}

async fn close_the_reminder(tx: &mut Tx, tournament: &Tournament) -> Result<()> {
    let reminder = Subject { kind: REMINDER, thing: tournament.id, step: 0 };
    outbox::replace(tx, reminder, reminder).await
}

/// Posts the latest page. If the tournament is over, its final is posted first.
async fn announce(tx: &mut Tx, tournament: &Tournament) -> Result<()> {
    let mut when = tx.now;
    if tournament.stage == Stage::Over {
        outbox::post(tx, tournament.venue, Subject { kind: FINAL, thing: tournament.id, step: 0 })
            .await?;
        when = when.plus(TIME_TO_WATCH);
    }
    outbox::post_at(tx, when, tournament.venue, page_subject(tournament, tournament.page())).await
}

pub fn page_subject(tournament: &Tournament, page: usize) -> Subject {
    let kind = if page == LOBBY && tournament.is_game_night() { INVITATION } else { PAGE };
    Subject { kind, thing: tournament.id, step: page as i64 }
}

/// Starts the tournament, or plays its next round.
pub async fn step(tx: &mut Tx, tournament: &mut Tournament) -> Result<()> {
    let mut pause = tournament.sport.between_rounds;
    if tournament.is_game_night() {
        pause += TIME_TO_PREDICT;
    }
    match tournament.stage {
        Stage::Lobby if tournament.entrants.is_empty() => return cancel(tx, tournament).await,
        Stage::Lobby => {
            start(tx, tournament);
            close_the_reminder(tx, tournament).await?;
            if tournament.sport.odds.is_some() {
                pause += TIME_TO_BET;
            }
        }
        Stage::Running => play_a_round(tx, tournament).await?,
        Stage::Over | Stage::Cancelled => return Ok(()),
    }
    if let Some(&final_bout) = tournament.bracket.final_bout() {
        return pay_and_finish(tx, tournament, final_bout).await;
    }

    begin_live_fights(tx, tournament).await?;
    if tournament.sport.live.is_some() && !is_being_played(tx, tournament).await? {
        pause = AFTER_THE_LAST_FIGHT;
    }
    wait(tx, tournament, pause);
    Ok(())
}

fn wait(tx: &mut Tx, tournament: &mut Tournament, pause: Duration) {
    tournament.due = tx.now.plus(pause);
    jobs::schedule(tx, STEP, tournament.id, tournament.due);
    store::save(tx, tournament);
}

async fn begin_live_fights(tx: &mut Tx, tournament: &mut Tournament) -> Result<()> {
    let Some(live) = tournament.sport.live else { return Ok(()) };
    let played = tournament.bracket.rounds.len();
    for (sides, number) in tournament.bracket.pairings(played).into_iter().zip(1..) {
        let contenders = sides.map(|side| tournament.entrants[side].contender());
        let seed = tournament.seed.derive(&format!("live:{}:{number}", played + 1));
        let fight = (live.begin)(tx, tournament.id, contenders, seed).await?;
        tournament.live.push(fight);
    }
    Ok(())
}

pub async fn is_being_played(db: &mut Reader, tournament: &Tournament) -> Result<bool> {
    for &fight in &tournament.live {
        if fights::find(db, fight).await?.is_none() {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Once all the live fights of a round are over, the round ends after only a short pause.
pub async fn hear_bout(tx: &mut Tx, ended: &BoutEnded) -> Result<()> {
    let registry = tx.registry;
    let running = store::load(tx, registry, ended.tournament).await?.filter(Tournament::is_open);
    if let Some(mut tournament) = running
        && !is_being_played(tx, &tournament).await?
    {
        wait(tx, &mut tournament, AFTER_THE_LAST_FIGHT);
    }
    Ok(())
}

fn start(tx: &mut Tx, tournament: &mut Tournament) {
    let sport = tournament.sport;
    let dice = &mut ChaCha::new(tournament.seed.derive("draw"));
    let empty_places = SMALLEST_FIELD.saturating_sub(tournament.entrants.len());
    let guest_names = (sport.guests)(dice);
    for name in guest_names.into_iter().take(empty_places) {
        let guest = Entrant {
            number: tournament.next_number(),
            player_id: None,
            name: name.unused(|name| tournament.is_name_taken(name)),
            username: None,
            build: (sport.random_build)(dice),
        };
        store::save_entrant(tx, tournament.id, &guest);
        tournament.entrants.push(guest);
    }
    tournament.bracket = Bracket::draw(tournament.entrants.len(), dice);
    tournament.stage = Stage::Running;
}

async fn play_a_round(tx: &mut Tx, tournament: &mut Tournament) -> Result<()> {
    let played = tournament.bracket.rounds.len();
    let mut bouts = Vec::new();
    let mut begun = std::mem::take(&mut tournament.live).into_iter();
    for (sides, number) in tournament.bracket.pairings(played).into_iter().zip(1..) {
        let live = match tournament.sport.live.zip(begun.next()) {
            Some((live, fight)) => (live.finish)(tx, fight).await?,
            None => None,
        };
        let label = format!("{}:{number}", played + 1);
        bouts.push(play(tx, tournament, sides, live, &label).await?);
    }

    for bout in &bouts {
        let loser = tournament.entrants[bout.loser()].number;
        stakes::settle_bets_against(tx, tournament.id, loser).await?;
    }
    tournament.bracket.rounds.push(bouts);
    Ok(())
}

/// Plays one bout. A tied fight is replayed once, and after a second tie a winner is drawn by lot.
async fn play(
    tx: &mut Tx,
    tournament: &mut Tournament,
    sides: [usize; 2],
    mut live: Option<Played>,
    label: &str,
) -> Result<Bout> {
    let sport = tournament.sport;
    let mut seed = tournament.seed.derive(label);
    let mut fight = 0;
    for _ in 0..2 {
        let played = match live.take() {
            Some(played) => played,
            None => {
                let contenders = sides.map(|side| tournament.entrants[side].contender());
                (sport.play)(tx, contenders, seed).await?
            }
        };
        // A secret build cannot be used again once a fight has shown it. An entrant who does not
        // pick another build plays with this random one.
        if sport.odds.is_none() {
            for side in sides {
                tournament.entrants[side].build = (sport.random_build)(&mut tx.dice);
                store::save_entrant(tx, tournament.id, &tournament.entrants[side]);
            }
        }
        if let Some(winner) = played.winner {
            return Ok(Bout { sides, winner, fight: played.fight, by_lot: false });
        }
        seed = seed.derive("again");
        fight = played.fight;
    }
    Ok(Bout { sides, winner: ChaCha::new(seed).pick(&Side::BOTH), fight, by_lot: true })
}

/// Pays the prizes and the bets, and ends the tournament.
async fn pay_and_finish(tx: &mut Tx, tournament: &mut Tournament, final_bout: Bout) -> Result<()> {
    let champion = &tournament.entrants[final_bout.winner()];
    let runner_up = &tournament.entrants[final_bout.loser()];
    let wagers = stakes::release(tx, tournament.id).await?;
    let (fees, bets): (Vec<Wager>, Vec<Wager>) =
        wagers.into_iter().partition(|wager| wager.payer == Payer::Member);
    tx.load_accounts(fees.iter().chain(&bets).map(|wager| wager.player_id).collect()).await?;

    let mut finalists = Vec::new();
    for finalist in [champion, runner_up] {
        let Some(index) = fees.iter().position(|fee| fee.pick == finalist.number) else { continue };
        let account = tx.account(fees[index].player_id).await?;
        let now = tx.now;
        let room = WINNINGS.unpromised(tx, &account, now).await?;
        finalists.push(Finalist { index, room });
    }

    let nets = prizes::nets(fees.len() + tournament.forfeits, tournament.entry, &finalists);
    // The remaining members can gain coins as a group only by winning forfeited fees.
    stakes::cover(tx, tournament.id, nets[..fees.len()].iter().sum()).await?;
    for (fee, net) in fees.iter().zip(nets) {
        stakes::pay_out(tx, fee, net).await?;
    }
    for bet in &bets {
        stakes::pay_out(tx, bet, bet.net(Some(champion.number))).await?;
    }

    honors::award(tx, tournament, final_bout).await?;
    end(tx, tournament, Stage::Over).await
}

/// Plays all the rounds that are left, at once.
pub async fn play_to_the_end(tx: &mut Tx, tournament: &mut Tournament) -> Result<()> {
    while tournament.is_open() {
        step(tx, tournament).await?;
    }
    Ok(())
}

/// Live fights are those of a world's creatures, and a bracket cannot wait for their world to return.
pub async fn hear_the_worlds_end(tx: &mut Tx, _: &WorldEnding) -> Result<()> {
    let registry = tx.registry;
    for id in store::running(tx).await? {
        let found = store::load(tx, registry, id).await?;
        if let Some(mut tournament) = found.filter(|tournament| tournament.sport.live.is_some()) {
            let page = page_subject(&tournament, tournament.page());
            tx.move_to(tournament.venue).await?;
            play_to_the_end(tx, &mut tournament).await?;
            outbox::refresh(tx, page).await?;
        }
    }
    Ok(())
}

pub async fn cancel(tx: &mut Tx, tournament: &mut Tournament) -> Result<()> {
    stakes::refund(tx, tournament.id).await?;
    close_the_reminder(tx, tournament).await?;
    if let Some(live) = tournament.sport.live {
        for fight in std::mem::take(&mut tournament.live) {
            (live.call_off)(tx, fight).await?;
        }
    }
    end(tx, tournament, Stage::Cancelled).await
}

async fn end(tx: &mut Tx, tournament: &mut Tournament, stage: Stage) -> Result<()> {
    tournament.stage = stage;
    tournament.due = tx.now;
    store::save(tx, tournament);
    jobs::cancel(tx, STEP, tournament.id).await
}
