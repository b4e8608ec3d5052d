//! `duelhall import` copies a snapshot of a game into an empty database, whole or not at all.

use std::io::{Write, stdout};

use anyhow::{Context, Result, ensure};
use futures_util::{StreamExt, TryStreamExt};

use crate::config::Config;
use crate::db::{Access, Cell, Column, Db, Location, Reader, Row, Statement, Writer};
use crate::engine::parts::Table;
use crate::features::REGISTRY;

/// This many rows stay within both databases' limits on the number of parameters.
const ROWS_A_STATEMENT: usize = 500;
const ROWS_A_REPORT: usize = 100_000;

type Columns = Vec<Column>;

pub async fn import(config: &Config, url: &str) -> Result<bool> {
    let from: Location = url.parse().context("the URL to import is not usable")?;
    let to = config.database()?;
    let source = Db::open(&from, Access::Inspect).await?;
    source.require_current_schema().await.with_context(|| format!("cannot import the {from}"))?;
    let target = Db::open(&to, Access::Own).await?;
    let mut tables: Vec<(&str, Columns)> = Vec::new();
    for &Table { name: table, .. } in REGISTRY.all() {
        tables.push((table, target.columns(table).await?));
    }

    writeln!(stdout(), "Copying the {from} into the {to}.")?;
    let mut reading = source.snapshot().await?;
    let mut writing = target.begin_bulk().await?;
    let copied = copy_all(&mut reading, &mut writing, &tables).await;
    reading.rollback().await;
    writing.finish(copied).await.context("nothing was imported")?;
    let is_sound = super::report_audit(&target).await;
    source.close().await;
    target.close().await;
    is_sound
}

async fn copy_all(
    source: &mut Reader,
    target: &mut Writer,
    tables: &[(&str, Columns)],
) -> Result<()> {
    for (table, _) in tables {
        let any_row = Statement::built(format!("SELECT * FROM {table} LIMIT 1"), Vec::new());
        let is_empty = target.rows(any_row).await?.is_empty();
        ensure!(
            is_empty,
            "the database at DATABASE_URL already holds a game; point it at an empty one"
        );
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
