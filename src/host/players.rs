//! The host's tools for one player's account, which is named by its Discord id. All of these tools
//! work while the bot is running.

use std::cell::Cell;
use std::io::{Write, stdout};

use anyhow::{Context, Result, bail, ensure};

use super::report::confirm;
use super::start::with_service;
use crate::calendar::Time;
use crate::config::Config;
use crate::db::{Reader, rows, sql};
use crate::engine::{Account, Tx};
use crate::features::REGISTRY;
use crate::ids::PlayerId;
use crate::records::erasure;
use crate::records::ledger;

pub const MAX_GRANT: i64 = 1_000_000;
const LEDGER_ROWS_SHOWN: usize = 10;

rows! {
    struct Entry { at: Time, amount: i64, reason: String }
    struct Stat { name: String, times: i64 }
}

async fn find(db: &mut Reader, player: PlayerId) -> Result<Account> {
    let account = Account::find(db, player).await?;
    account.with_context(|| format!("nobody with the Discord id {} has an account", player.0))
}

pub async fn show_player(config: &Config, player: PlayerId) -> Result<()> {
    with_service(config, async |service| {
        let db = &mut service.db.reader().await?;
        let account = find(db, player).await?;
        let mut lines =
            vec![format!("Name: {}", account.name), format!("Coins: {}", account.coins)];
        for membership in &account.memberships {
            let day = membership.last_day.date();
            lines.push(format!("Server {}: last played on {day}", membership.server_id.0));
        }
        for Stat { name, times } in
            db.all(sql!("SELECT * FROM stats WHERE player_id = $1 ORDER BY name", player)).await?
        {
            lines.push(format!("Stat {name}: {times}"));
        }
        let latest = "SELECT * FROM ledger WHERE player_id = $1 ORDER BY at DESC LIMIT $2";
        for Entry { at, amount, reason } in db.all(sql!(latest, player, LEDGER_ROWS_SHOWN)).await? {
            lines.push(format!("Ledger {}: {amount:+} ({reason})", at.timestamp()));
        }
        Ok(writeln!(stdout(), "{}", lines.join("\n"))?)
    })
    .await
}

pub async fn grant(config: &Config, player: PlayerId, coins: i64) -> Result<()> {
    let now = config.surroundings()?.now();
    with_service(config, async |service| {
        // The confirmation is built inside the transaction. Reading the balance afterwards could
        // fail, and whoever ran the command would then grant the coins a second time.
        let confirmation: Cell<String> = Cell::default();
        let correct = async |tx: &mut Tx| {
            let Account { name, coins: purse, .. } = find(tx, player).await?;
            let new_purse = purse + coins;
            ensure!(
                new_purse >= 0,
                "that player has only {purse} coins, so {} cannot be taken",
                -coins
            );
            confirmation.set(format!("{name} now has {new_purse} coins."));
            ledger::correct(tx, player, coins).await
        };
        service.intervene(now, correct).await?;
        Ok(writeln!(stdout(), "{}", confirmation.take())?)
    })
    .await
}

pub async fn erase(config: &Config, person: PlayerId, is_confirmed: bool) -> Result<()> {
    let now = config.surroundings()?.now();
    with_service(config, async |service| {
        let mut db = service.db.reader().await?;
        let is_known = erasure::is_known(&mut db, &REGISTRY, person).await?;
        ensure!(is_known, "nobody with the Discord id {} has anything stored", person.0);
        let whom = match Account::find(&mut db, person).await? {
            Some(Account { name, coins, .. }) => {
                format!("the account of {name}, with {coins} coins")
            }
            None => format!("the name and id of {}, who has no account", person.0),
        };
        drop(db);
        if !is_confirmed && confirm(&format!("This erases {whom}, for good."))? == Some(false) {
            bail!("nothing was erased");
        }
        service.intervene(now, async |tx| erasure::erase(tx, person).await).await?;
        Ok(writeln!(stdout(), "Erased everything about {}.", person.0)?)
    })
    .await
}
