//! How two members have done against each other, over all games and servers.

use std::time::Duration;

use anyhow::Result;

use super::ending::FightEnded;
use super::fights;
use crate::chat::{Action, Button, Screen};
use crate::db::{Upsert, cells, rows, sql};
use crate::engine::buttons::play_button;
use crate::engine::extensions::Table;
use crate::engine::{Caller, Feature, Outcome, Tx};
use crate::ids::PlayerId;
use crate::records::members::accounts;
use crate::side::Side;
use crate::words::{Name, Text, t};

/// Two members who have not fought for this long start again from nothing.
const KEPT: Duration = Duration::from_hours(365 * 24);
const OLD: &str = "DELETE FROM rivalries WHERE (first_player, second_player) IN
    (SELECT first_player, second_player FROM rivalries WHERE at < $1 LIMIT $2)";

static RIVALRIES: Upsert =
    Upsert::new("rivalries", "first_player, second_player", "first_wins, second_wins, at");

rows! {
    struct Wins { first_wins: i64, second_wins: i64 }
}

pub fn feature() -> Feature {
    Feature::new("rivalries")
        .with(Table::personal_where("rivalries", "first_player = $1 OR second_player = $1"))
        .listener(hear)
        .pruning("prune.rivalries", |now, most| sql!(OLD, now.minus(KEPT), most))
}

async fn hear(tx: &mut Tx, ended: &FightEnded) -> Result<()> {
    let [Some(first), Some(second)] = ended.record.players else { return Ok(()) };
    let (players, mut wins) = wins_of(tx, [first, second]).await?;
    if let Some(side) =
        ended.winner.and_then(|side| Side::holding(&players, &[first, second][side]))
    {
        wins[side] += 1;
    }
    let now = tx.now;
    tx.put(&RIVALRIES, cells![players[0], players[1], wins[0], wins[1], now]);
    Ok(())
}

/// Returns the two players in their stored order, and the wins of each.
async fn wins_of(tx: &mut Tx, mut players: [PlayerId; 2]) -> Result<([PlayerId; 2], [i64; 2])> {
    players.sort();
    let query = "SELECT * FROM rivalries WHERE first_player = $1 AND second_player = $2";
    let stored: Option<Wins> = tx.first(sql!(query, players[0], players[1])).await?;
    Ok((players, stored.map_or([0; 2], |stored| [stored.first_wins, stored.second_wins])))
}

/// Returns the line that shows two members' record against each other.
pub async fn line(tx: &mut Tx, players: [PlayerId; 2]) -> Result<Text> {
    let (players, wins) = wins_of(tx, players).await?;
    let leader = Side::with_more(wins).unwrap_or(Side::First);
    let [first, second] =
        accounts::names_apart(tx, [players[leader], players[leader.other()]]).await?;
    Ok(t!(
        "rivalry",
        first = &first,
        wins = wins[leader],
        second = &second,
        losses = wins[leader.other()]
    ))
}

/// A rematch is never the highlighted button, because only the fight's two players may press it.
pub fn rematch_button(action: &impl Action) -> Button {
    Button::new("🔁", t!("rematch"), action.for_anyone())
}

/// Returns the member whom the acting player fought, or refuses if there is none.
pub async fn opponent_in(tx: &mut Tx, me: &Caller, fight: i64) -> Outcome<PlayerId> {
    let fight = fights::find(tx, fight).await?.ok_or_else(|| refused(t!("rematch-too-old")))?;
    let side = fight.side_of(me.id()).ok_or_else(|| refused(t!("rematch-not-yours")))?;
    Ok(fight.players[side.other()].ok_or_else(|| refused(t!("rematch-opponent-left")))?)
}

/// Finds the fighter whom the caller used in that fight, if `fighters` still has one of that name.
pub async fn who_fought<'a, F: 'a>(
    tx: &mut Tx,
    me: &Caller,
    fight: i64,
    fighters: impl IntoIterator<Item = &'a F>,
    name_of: impl Fn(&F) -> &Name,
) -> Result<Option<&'a F>> {
    let Some(fight) = fights::find(tx, fight).await? else { return Ok(None) };
    let Some(side) = fight.side_of(me.id()) else { return Ok(None) };
    let username = me.account.username.as_ref().unwrap_or(&me.account.name);
    Ok(fighters.into_iter().find(|fighter| {
        let name = name_of(fighter);
        // If both fighters had the same name, the record may have the owner's username added to it.
        let apart = name.apart(Some(username), |text| name.is(text));
        [name, &apart].contains(&&fight.names[side])
    }))
}

/// A Rematch button that posts a challenge at once does so only for its first press, however both players
/// click. One that leads to a further choice needs no claim, because that choice has a step of its own.
pub async fn claim_rematch(tx: &mut Tx, fight: i64) -> Outcome<()> {
    let update = "UPDATE fights SET rematched = 1 WHERE id = $1 AND rematched = 0";
    if tx.execute(sql!(update, fight)).await? == 0 {
        return Err(refused(t!("rematch-offered")).into());
    }
    Ok(())
}

fn refused(cause: Text) -> Screen {
    Screen::notice(cause).buttons([play_button()])
}
