//! The League is a ladder of the game's own trainers, each better than the one before.

use anyhow::Result;

use super::actions::Climb;
use super::live_match::{LiveMatch, Purpose, State};
use super::rules::{Fighter, Game, Habit, TEAM};
use super::stats::LEAGUE_RUNG;
use super::{lineup, screens, store};
use crate::chat::Button;
use crate::db::Reader;
use crate::dice::Dice;
use crate::engine::{Account, Caller, Outcome, Tx};
use crate::features::shared::progress::stats::{StatCounts, StatEvent};
use crate::features::shared::species;
use crate::features::shared::species::Element::{Fire, Grass, Water};
use crate::features::shared::species::{Element, Entry, SpeciesTable};
use crate::ids::PlayerId;
use crate::records::ledger::{self, Reason};
use crate::words::{Name, Text, t};

/// The first win against a trainer pays this many coins times their place on the ladder.
const PRIZE_A_RUNG: i64 = 10;

const LADDER: [(&str, Habit, [Element; TEAM]); 8] = [
    ("Sprout", Habit::Restless, [Grass, Grass, Water]),
    ("Big Brick", Habit::Stubborn, [Fire, Fire, Grass]),
    ("Duchess", Habit::Stubborn, [Fire, Water, Grass]),
    ("Nervous Ned", Habit::Wary, [Fire, Water, Grass]),
    ("Hunter Vale", Habit::Trusting(3), [Fire, Water, Grass]),
    ("The Fox", Habit::Sly(3), [Fire, Water, Grass]),
    ("Sage Orrin", Habit::Shrewd(2), [Fire, Water, Grass]),
    ("Champion Astra", Habit::CHAMPION, [Fire, Water, Grass]),
];
const TOP: usize = LADDER.len() - 1;

pub fn habit(rung: usize) -> Habit {
    LADDER[rung.min(TOP)].1
}

pub fn name(rung: usize) -> Name {
    Name::ours(LADDER[rung.min(TOP)].0)
}

/// Builds a League trainer's team from that trainer's types, starting with a random one. Further up
/// the ladder, the Pokémon have evolved further.
pub fn team(table: &SpeciesTable, rung: usize, dice: &mut impl Dice) -> [Fighter; TEAM] {
    let mut types = LADDER[rung.min(TOP)].2;
    let stage = rung as u32 / 3;
    types.rotate_left(dice.index(TEAM));
    types.map(|element| {
        let fits = |entry: &&Entry| {
            entry.species.element == element && entry.stage == stage && !entry.is_legendary
        };
        let mut fitting: Vec<_> =
            table.all().iter().filter(fits).map(|entry| entry.species.clone()).collect();
        if fitting.is_empty() {
            fitting.push(table.starter(element).clone());
        }
        let species = fitting.swap_remove(dice.index(fitting.len()));
        lineup::fighter(table, species)
    })
}

async fn beaten(db: &mut Reader, player: PlayerId) -> Result<usize> {
    Ok(usize::try_from(StatCounts::of(db, player).await?.get(LEAGUE_RUNG))?)
}

fn prize(rung: usize) -> i64 {
    PRIZE_A_RUNG * (rung as i64 + 1)
}

async fn unfinished(db: &mut Reader, me: &Caller) -> Result<Option<LiveMatch>> {
    store::find_of(db, me.id(), |live| live.due.is_none()).await
}

pub async fn visit(db: &mut Reader, me: &Caller) -> Outcome {
    if let Some(live) = unfinished(db, me).await? {
        return Ok(screens::field::field(&live).post());
    }
    let beaten = beaten(db, me.id()).await?;
    let rung = beaten.min(TOP);
    let names = (0..=TOP).map(name).collect::<Vec<Name>>();
    let first_win_prize = (beaten == rung).then(|| prize(rung));
    Ok(screens::ladder(me.id(), &names, beaten, first_win_prize).post())
}

pub async fn climb(tx: &mut Tx, me: &Caller, Climb { rung }: Climb) -> Outcome {
    if let Some(live) = unfinished(tx, me).await? {
        return Ok(screens::field::field(&live).in_place());
    }

    let highest_open = beaten(tx, me.id()).await?.min(TOP);
    let rung = usize::try_from(rung).unwrap_or(0).min(highest_open);
    let my_team = lineup::team_of(tx, species::table(), me.id()).await?;
    let their_team = team(species::table(), rung, &mut tx.dice);
    let game = Game::new([my_team, their_team], tx.dice.seed());
    let state = State::new([me.name().clone(), name(rung)], Purpose::League { rung }, game);

    let live = LiveMatch {
        id: tx.new_id(),
        venue: me.venue(),
        players: [Some(me.id()), None],
        due: None,
        state,
    };
    store::save(tx, &live);
    Ok(screens::field::field(&live).in_place())
}

/// Rewards a finished League match. Returns the lines to show and the button for the next match.
pub async fn after(
    tx: &mut Tx,
    player: PlayerId,
    rung: usize,
    won: bool,
) -> Result<(Vec<Text>, Button)> {
    let mut lines = vec![t!("league-parting", rung, won)];
    if won && beaten(tx, player).await? == rung {
        StatEvent::by(player).count(LEAGUE_RUNG).tell(tx).await?;
        if !tx.account(player).await?.has_forfeited(tx.now) {
            ledger::earn(tx, player, prize(rung), Reason("league")).await?;
            lines.push(t!("coins-earned", coins = prize(rung)));
        }
        if rung == TOP {
            lines.push(t!("league-conquered"));
        }
    }
    let next = (rung + usize::from(won)).min(TOP);
    Ok((lines, screens::climb_button(player, next, &name(next))))
}

pub async fn profile_note(db: &mut Reader, account: &Account) -> Result<Text> {
    let beaten = beaten(db, account.id).await?;
    if beaten == 0 {
        return Ok(Text::default());
    }
    Ok(t!("league-note", beaten, all = LADDER.len(), is_champion = beaten > TOP))
}
