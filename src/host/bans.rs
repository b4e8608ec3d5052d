//! `duelhall ban` and `duelhall unban`, which work while the bot is running.

use std::cell::Cell;
use std::io::{Write, stdout};

use anyhow::Result;

use super::start::with_service;
use crate::config::Config;
use crate::engine::Tx;
use crate::ids::{PlayerId, ServerId};
use crate::records::servers::blocks;

#[derive(Clone, Copy)]
pub enum Whom {
    Player(PlayerId),
    Server(ServerId),
}

pub async fn set_ban(config: &Config, whom: Whom, is_banned: bool) -> Result<()> {
    let now = config.surroundings()?.now();
    let has_changed = Cell::new(false);
    let change = async |tx: &mut Tx| {
        has_changed.set(match (whom, is_banned) {
            (Whom::Player(player), true) => blocks::ban_player(tx, player).await?,
            (Whom::Player(player), false) => blocks::unban_player(tx, player).await?,
            (Whom::Server(server), true) => blocks::ban_server(tx, server).await?,
            (Whom::Server(server), false) => blocks::unban_server(tx, server).await?,
        });
        Ok(())
    };
    with_service(config, async |service| service.intervene(now, change).await).await?;

    let name = match whom {
        Whom::Player(player) => format!("Player {}", player.0),
        Whom::Server(server) => format!("Server {}", server.0),
    };
    let state = match (is_banned, has_changed.get()) {
        (true, true) => "is now banned",
        (true, false) => "was already banned",
        (false, true) => "is no longer banned",
        (false, false) => "was not banned",
    };
    Ok(writeln!(stdout(), "{name} {state}.")?)
}
