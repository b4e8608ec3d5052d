//! Exports a player's rows as JSON. The rows are read in pages and turned into text on another
//! thread, so that a long history does not hold up other players.

use anyhow::Result;
use serde_json::{Map, Value, json};

use crate::blocking;
use crate::db::{Reader, Row, Statement, cells};
use crate::engine::extensions::Table;
use crate::engine::{Caller, Registry};

/// This size keeps an export within Discord's limit on files.
const MAX_BYTES: usize = 8 << 20;
const ROWS_A_PAGE: usize = 200;

pub async fn gather(db: &mut Reader, me: &Caller) -> Result<Vec<u8>> {
    let mut tables: Vec<&'static Table> = me.registry.all().collect();
    // The tables that grow come last, so a file that is cut short loses only their oldest rows.
    tables.sort_by_key(|table| table.history.is_some());
    let mut file = Vec::new();
    for table in tables {
        let Some(condition) = table.personal else { continue };
        let opening = if file.is_empty() { "{" } else { "]," };
        file.extend(format!("{opening}\"{}\":[", table.name).bytes());
        add_rows(db, me, table, condition, &mut file).await?;
    }
    file.extend(b"]}");
    Ok(file)
}

async fn add_rows(
    db: &mut Reader,
    me: &Caller,
    table: &'static Table,
    condition: &str,
    file: &mut Vec<u8>,
) -> Result<()> {
    let registry = me.registry;
    let all = format!("SELECT * FROM {} WHERE {condition}", table.name);
    for offset in (0_usize..).step_by(ROWS_A_PAGE) {
        let page = match table.history {
            Some(order) => Statement::built(
                format!("{all} ORDER BY {order} LIMIT {ROWS_A_PAGE} OFFSET $2"),
                cells![me.id(), offset],
            ),
            None => Statement::built(all.clone(), cells![me.id()]),
        };
        let rows = db.rows(page).await?;
        let is_last = rows.len() < ROWS_A_PAGE || table.history.is_none();
        let write = move || {
            rows.iter().map(|row| revealed(table, row, registry)).collect::<Result<Vec<String>>>()
        };
        for object in blocking::run(write).await?? {
            if file.len() + object.len() > MAX_BYTES {
                return Ok(());
            }
            if !file.ends_with(b"[") {
                file.push(b',');
            }
            file.extend(object.bytes());
        }
        if is_last {
            break;
        }
    }
    Ok(())
}

/// Returns a row as a JSON object, without the table's secret columns.
fn revealed(table: &Table, row: &Row, registry: &'static Registry) -> Result<String> {
    let cells = row.cells()?.into_iter().filter(|(column, _)| !table.secrets.contains(column));
    let mut object: Map<String, Value> =
        cells.map(|(column, cell)| (column.to_owned(), json!(cell))).collect();
    if let Some(in_words) = table.in_words {
        // One unreadable row must not keep a player from getting all the other rows.
        let log = in_words(row, registry).ok();
        object.insert("log".to_owned(), json!(log));
    }
    Ok(Value::from(object).to_string())
}
