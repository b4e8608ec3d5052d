//! Accounts, their membership of servers, and the scores that boards rank.

use anyhow::Result;

use super::ledger::{self, Entry, Reason};
use crate::chat::{PlayerId, Request, Span, Text};
use crate::context::{Player, STARTING_COINS, departure_marker};
use crate::db::{Conn, sql};
use crate::house::House;

/// The player behind a request that only looks. A stranger is shown as a newcomer, and not stored.
pub async fn visit(db: &mut Conn, request: &Request) -> Result<Player> {
    let known = Player::find(db, request.player.id).await?;
    let player = known.unwrap_or_else(|| Player::newcomer(&request.player));
    Ok(Player { name: request.player.name.clone(), ..player })
}

/// The player behind a move, who from now on has an account and is a member of its server.
pub async fn arrive(db: &mut Conn, request: &Request) -> Result<Player> {
    let (person, server) = (&request.player, request.place.server);
    let lookup = sql!(
        "SELECT players.*, server_id FROM players
         LEFT JOIN members ON player_id = id AND server_id = $2 WHERE id = $1",
        person.id,
        server
    );
    let known = db.first(lookup, |row| Ok((Player::read(row)?, row.maybe("server_id")?))).await?;
    let (mut player, member_of) = match known {
        Some(known) => known,
        None => (open_account(db, request).await?, None),
    };
    if player.name != person.name {
        player.name = person.name.clone();
        db.execute(sql!("UPDATE players SET name = $2 WHERE id = $1", player.id, &player.name))
            .await?;
    }
    if member_of != server {
        db.execute(sql!(
            "INSERT INTO members
                 (player_id, server_id, coins, stars, duel_wins, elo, duel_day, gym_day, battle_day)
             SELECT id, $2, coins, stars, duel_wins, elo, returned_day, returned_day, returned_day
             FROM players WHERE id = $1 ON CONFLICT DO NOTHING",
            player.id,
            server
        ))
        .await?;
    }
    Ok(player)
}

async fn open_account(db: &mut Conn, request: &Request) -> Result<Player> {
    let mut player = Player::newcomer(&request.player);
    let today = request.now.day();
    let marker = departure_marker(player.id, today);
    if !db.rows(sql!("SELECT day FROM departures WHERE marker = $1", marker)).await?.is_empty() {
        player = Player { coins: 0, returned_day: today, daily_day: today, ..player };
    }
    db.execute(sql!(
        "INSERT INTO players (id, name, returned_day, daily_day) VALUES ($1, $2, $3, $3)",
        player.id,
        &player.name,
        player.returned_day
    ))
    .await?;
    if player.coins > 0 {
        let welcome = Entry::from_bank(player.id, STARTING_COINS, Reason::Welcome);
        ledger::post(db, request.now, &[welcome]).await?;
    }
    Ok(player)
}

/// How to refer to a player in a message.
pub async fn called(db: &mut Conn, id: PlayerId) -> Result<Text> {
    let player = Player::find(db, id).await?;
    Ok(player.map_or(Span::Member(id), |player| Span::Name(player.name)).into())
}

/// Additions to a player's record.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub stars: u32,
    pub duel_wins: u32,
    pub duel_losses: u32,
    pub battle_wins: u32,
    pub war_wins: u32,
    /// Replaces the rating.
    pub elo: Option<i64>,
}

pub async fn tally(db: &mut Conn, player: PlayerId, tally: Tally) -> Result<()> {
    let Tally { stars, duel_wins, duel_losses, battle_wins, war_wins, elo } = tally;
    db.execute(sql!(
        "UPDATE players SET stars = stars + $2, duel_wins = duel_wins + $3, elo = COALESCE($4, elo),
             duel_losses = duel_losses + $5, battle_wins = battle_wins + $6, war_wins = war_wins + $7
         WHERE id = $1",
        player, stars, duel_wins, elo, duel_losses, battle_wins, war_wins
    ))
    .await?;
    if stars > 0 || duel_wins > 0 || elo.is_some() {
        db.execute(sql!(
            "UPDATE members SET stars = stars + $2, duel_wins = duel_wins + $3, elo = COALESCE($4, elo)
             WHERE player_id = $1",
            player, stars, duel_wins, elo
        ))
        .await?;
    }
    Ok(())
}

pub async fn side_with(db: &mut Conn, player: PlayerId, house: House) -> Result<()> {
    db.execute(sql!("UPDATE players SET house = $2 WHERE id = $1", player, house.word())).await
}
