//! Values on their way into statements and out of rows. Every column is BIGINT or TEXT.

use std::borrow::Cow;
use std::str::FromStr;

use anyhow::{Context, Result, anyhow, bail};
use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::postgres::PgRow;
use sqlx::sqlite::SqliteRow;
use sqlx::{Column as _, Row as _};

use crate::calendar::{Day, Time, Week};
use crate::chat::{Name, PlayerId, ServerId};

pub struct Statement {
    pub sql: Cow<'static, str>,
    pub params: Vec<Cell>,
}

/// A statement with `$1`, `$2`… and their values. The text must be fixed at compile time.
macro_rules! sql {
    ($sql:expr $(, $param:expr)* $(,)?) => {
        $crate::db::Statement::fixed($sql, vec![$($crate::db::Cell::from($param)),*])
    };
}
pub(crate) use sql;

impl Statement {
    pub fn fixed(sql: &'static str, params: Vec<Cell>) -> Self {
        Self { sql: sql.into(), params }
    }

    /// For text made from our own table and column names, never from what anyone typed.
    pub fn built(sql: String) -> Self {
        Self { sql: sql.into(), params: Vec::new() }
    }

    /// `head ($1, $2), ($3, $4) tail`, for any number of rows from 1.
    pub fn with_rows(head: &str, rows: Vec<Vec<Cell>>, tail: &str) -> Self {
        let mut numbers = 1..;
        let tuples: Vec<String> = rows
            .iter()
            .map(|row| {
                let marks: Vec<String> =
                    row.iter().zip(&mut numbers).map(|(_, number)| format!("${number}")).collect();
                format!("({})", marks.join(", "))
            })
            .collect();
        let sql = format!("{head} {} {tail}", tuples.join(", "));
        Self { sql: sql.into(), params: rows.into_iter().flatten().collect() }
    }
}

/// A NULL keeps its type, which PostgreSQL needs.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Cell {
    Int(Option<i64>),
    Text(Option<String>),
}

pub struct Row(pub(super) RawRow);

pub(super) enum RawRow {
    Sqlite(SqliteRow),
    Postgres(PgRow),
}

pub trait FromCell: Sized {
    /// `None` for NULL.
    fn from_cell(row: &Row, column: &str) -> Result<Option<Self>>;
}

impl Row {
    pub fn get<T: FromCell>(&self, column: &str) -> Result<T> {
        self.maybe(column)?.ok_or_else(|| anyhow!("column {column} is NULL"))
    }

    pub fn maybe<T: FromCell>(&self, column: &str) -> Result<Option<T>> {
        T::from_cell(self, column).with_context(|| format!("in column {column}"))
    }

    pub fn json<T: DeserializeOwned>(&self, column: &str) -> Result<T> {
        let text = self.text(column)?.unwrap_or("null");
        serde_json::from_str(text).with_context(|| format!("in column {column}"))
    }

    /// A value that is stored as it is written.
    pub fn parse<T: FromStr<Err: Into<anyhow::Error>>>(&self, column: &str) -> Result<T> {
        self.maybe_parse(column)?.ok_or_else(|| anyhow!("column {column} is NULL"))
    }

    pub fn maybe_parse<T: FromStr<Err: Into<anyhow::Error>>>(
        &self,
        column: &str,
    ) -> Result<Option<T>> {
        let parsed = self.text(column)?.map(str::parse).transpose().map_err(Into::into);
        parsed.with_context(|| format!("in column {column}"))
    }

    /// Every column by name, for code that copies rows without knowing them.
    pub fn cells(&self) -> Result<Vec<(&str, Cell)>> {
        let names: Vec<&str> = match &self.0 {
            RawRow::Sqlite(row) => row.columns().iter().map(|column| column.name()).collect(),
            RawRow::Postgres(row) => row.columns().iter().map(|column| column.name()).collect(),
        };
        let cell =
            |name| self.maybe(name).map(Cell::Int).or_else(|_| self.maybe(name).map(Cell::Text));
        names.into_iter().map(|name| Ok((name, cell(name)?))).collect()
    }

    pub fn text(&self, column: &str) -> Result<Option<&str>> {
        Ok(match &self.0 {
            RawRow::Sqlite(row) => row.try_get(column)?,
            RawRow::Postgres(row) => row.try_get(column)?,
        })
    }
}

impl FromCell for i64 {
    fn from_cell(row: &Row, column: &str) -> Result<Option<Self>> {
        Ok(match &row.0 {
            RawRow::Sqlite(row) => row.try_get(column)?,
            RawRow::Postgres(row) => row.try_get(column)?,
        })
    }
}

impl FromCell for String {
    fn from_cell(row: &Row, column: &str) -> Result<Option<Self>> {
        Ok(row.text(column)?.map(str::to_owned))
    }
}

impl FromCell for Name {
    fn from_cell(row: &Row, column: &str) -> Result<Option<Self>> {
        Ok(row.text(column)?.map(Self::stored))
    }
}

impl FromCell for bool {
    fn from_cell(row: &Row, column: &str) -> Result<Option<Self>> {
        match i64::from_cell(row, column)? {
            Some(other @ (..0 | 2..)) => bail!("{other} is neither 0 nor 1"),
            flag => Ok(flag.map(|flag| flag == 1)),
        }
    }
}

macro_rules! integer_columns {
    ($($kind:ty: $to_int:expr, $from_int:expr;)*) => {$(
        impl From<$kind> for Cell {
            fn from(value: $kind) -> Self {
                Some(value).into()
            }
        }

        impl From<Option<$kind>> for Cell {
            fn from(value: Option<$kind>) -> Self {
                Self::Int(value.map($to_int))
            }
        }

        impl FromCell for $kind {
            fn from_cell(row: &Row, column: &str) -> Result<Option<Self>> {
                let checked: fn(i64) -> Result<Self> = $from_int;
                i64::from_cell(row, column)?.map(checked).transpose()
            }
        }
    )*};
}

integer_columns! {
    u32: i64::from, |int| Ok(int.try_into()?);
    usize: |index| index as i64, |int| Ok(int.try_into()?);
    PlayerId: |id| id.0, |int| Ok(PlayerId(int));
    ServerId: |id| id.0, |int| Ok(ServerId(int));
    Time: |time| time.0, |int| Ok(Time(int));
    Day: |day| day.0, |int| Ok(Day(int));
    Week: |week| week.0, |int| Ok(Week(int));
}

/// A value that is stored as JSON text.
pub struct Json<'a, T>(pub &'a T);

macro_rules! cells_from {
    ($($kind:ty => $convert:expr;)*) => {$(
        impl From<$kind> for Cell {
            fn from(value: $kind) -> Self {
                let convert: fn($kind) -> Self = $convert;
                convert(value)
            }
        }
    )*};
}

cells_from! {
    i64 => |int| Cell::Int(Some(int));
    Option<i64> => Cell::Int;
    bool => |flag| Cell::Int(Some(flag.into()));
    String => |text| Cell::Text(Some(text));
    Option<String> => Cell::Text;
    &str => |text| text.to_owned().into();
    &Name => |name| name.as_str().into();
}

impl<T: Serialize> From<Json<'_, T>> for Cell {
    // What cannot be written becomes NULL, which the column then refuses.
    fn from(value: Json<'_, T>) -> Self {
        Self::Text(serde_json::to_string(value.0).ok())
    }
}
