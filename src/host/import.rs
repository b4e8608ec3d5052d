//! `duelhall import` copies a snapshot of a game into an empty database, whole or not at all.
//! It then takes the old database out of use, so that the game never goes on in two places.

use std::io::{Write, stdout};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use futures_util::{StreamExt, TryStreamExt};

use super::backups::Backups;
use super::{erasures, report};
use crate::config::Config;
use crate::db::files::{BotLock, Header};
use crate::db::{Access, Cell, Column, Db, Location, Reader, Row, Statement, Writer};
use crate::engine::FrontEnd;
use crate::engine::extensions::Table;
use crate::features::REGISTRY;
use crate::records::members::accounts;
use crate::service::Service;

/// This many rows stay within both databases' limits on the number of parameters.
const ROWS_A_STATEMENT: usize = 500;
const ROWS_A_REPORT: usize = 100_000;
const NOT_EMPTY: &str =
    "the database at DATABASE_URL already holds a game; point it at an empty one";

type Columns = Vec<Column>;

pub async fn import(config: &Config, url: &str) -> Result<bool> {
    let from: Location = url.parse().context("the URL to import is not usable")?;
    let to = config.database()?;
    ensure!(!matches!(to, Location::Memory), "a database in memory would lose the game");
    let mut known_erasures = Vec::new();
    let mut is_a_backup = false;
    let mut _lock = None;
    if let Location::File(path) = &from
        && let Some(header) = Header::of(path)
    {
        let folder = path.parent().unwrap_or(Path::new("."));
        is_a_backup = !header.uses_a_log() || Backups::is_their_folder(folder);
        known_erasures = erasures::listed_in(&Backups::of(path).folder)?;
        known_erasures.extend(erasures::listed_in(folder)?);
        if !is_a_backup {
            let lock = BotLock::take(path)?;
            _lock = Some(
                lock.with_context(|| format!("the bot is running on the {from}; stop it first"))?,
            );
        }
    }
    let source = Db::open(&from, Access::Existing).await?;
    source.require_current_schema().await.with_context(|| format!("cannot import the {from}"))?;
    let target = Db::open(&to, Access::Own).await?;

    writeln!(stdout(), "Copying the {from} into the {to}.")?;
    if is_a_backup {
        copy_the_game(&source, &target).await?;
    } else {
        move_the_game(&source, &target, &to).await?;
    }
    source.close().await;
    super::world::install_for_a_tool(config, &target).await?;
    let service = Service::start(target, 0, FrontEnd::Discord);
    erasures::repeat(&service, &known_erasures, config.surroundings()?.now()).await?;
    let is_sound = report::audit(&service.db).await?;
    service.db.close().await;

    if !is_a_backup {
        if is_sound && let Location::File(path) = &from {
            // No bot looks after these any longer, so they would keep erased accounts for ever.
            Backups::of(path).delete_all_copies()?;
        }
        writeln!(
            stdout(),
            "The {from} is now out of use. Put the new DATABASE_URL in .env, and delete the old \
             database once the bot works, because it still holds everybody's data."
        )?;
    }
    Ok(is_sound)
}

/// No move can be stored in the old database from the start of the copy on.
async fn move_the_game(source: &Db, target: &Db, to: &Location) -> Result<()> {
    // If both are the same database, the copy would wait for the hold.
    ensure!(is_empty(target).await?, "{NOT_EMPTY}");
    let mut hold = source.hold_all_moves().await?;
    if let Err(error) = copy_the_game(source, target).await {
        hold.rollback().await;
        return Err(error);
    }
    let retired = hold.retire(to).await;
    hold.finish(retired).await.context(
        "the game was copied, but the old database could not be taken out of use; delete it yourself",
    )
}

async fn is_empty(db: &Db) -> Result<bool> {
    Ok(!accounts::are_there_any(&mut db.reader().await?).await?)
}

async fn copy_the_game(source: &Db, target: &Db) -> Result<()> {
    let mut tables: Vec<(&str, Columns)> = Vec::new();
    for &Table { name: table, .. } in REGISTRY.all() {
        tables.push((table, target.columns(table).await?));
    }
    let mut reading = source.snapshot().await?;
    let mut writing = target.begin_bulk().await?;
    let copied = copy_all(&mut reading, &mut writing, &tables).await;
    reading.rollback().await;
    writing.finish(copied).await.context("nothing was imported")
}

async fn copy_all(
    source: &mut Reader,
    target: &mut Writer,
    tables: &[(&str, Columns)],
) -> Result<()> {
    for (table, _) in tables {
        let any_row = Statement::built(format!("SELECT * FROM {table} LIMIT 1"), Vec::new());
        let is_empty = target.rows(any_row).await?.is_empty();
        ensure!(is_empty, "{NOT_EMPTY}");
    }
    for (table, columns) in tables {
        copy(source, target, table, columns).await.with_context(|| format!("in table {table}"))?;
    }
    Ok(())
}

async fn copy(
    source: &mut Reader,
    target: &mut Writer,
    table: &str,
    columns: &Columns,
) -> Result<()> {
    let count = Statement::built(format!("SELECT COUNT(*) FROM {table}"), Vec::new());
    let total: usize = source.value(count).await?.unwrap_or(0);
    let names = columns.iter().map(|column| column.name.as_str()).collect::<Vec<&str>>().join(", ");
    let cells = |row: Row| -> Result<Vec<Cell>> {
        let cell = |Column { name, is_text }: &Column| {
            if *is_text { row.get(name).map(Cell::Text) } else { row.get(name).map(Cell::Int) }
        };
        columns.iter().map(cell).collect()
    };
    let select = Statement::built(format!("SELECT {names} FROM {table}"), Vec::new());
    let insert = format!("INSERT INTO {table} ({names}) VALUES");

    let mut chunks = source.stream(select)?.map(|row| cells(row?)).try_chunks(ROWS_A_STATEMENT);
    let mut done: usize = 0;
    while let Some(rows) = chunks.try_next().await.map_err(|error| error.1)? {
        done += rows.len();
        target.execute(Statement::with_rows(&insert, rows, "")).await?;
        if done.is_multiple_of(ROWS_A_REPORT) && done < total {
            writeln!(stdout(), "  {table}: {done} of {total} rows")?;
        }
    }
    Ok(writeln!(stdout(), "  {table}: {done} of {total} rows")?)
}
