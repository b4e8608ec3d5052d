//! Values on their way into statements and out of rows. Every column is BIGINT or TEXT.

use anyhow::{Context, Result, anyhow};
use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::postgres::PgRow;
use sqlx::sqlite::SqliteRow;
use sqlx::{Column as _, Row as _};

use crate::calendar::{Day, Time, Week};
use crate::ids::{ChannelId, MessageId, PlayerId, RoleId, ServerId};
use crate::keyword::Keyword;
use crate::words::{Language, Name};

/// A value that is passed to a statement. A NULL keeps its type, because PostgreSQL needs the type.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(untagged)]
pub enum Cell {
    Int(Option<i64>),
    Text(Option<String>),
    /// This is the id of a player or a server. A transaction that names one claims its conflict key.
    Owner(i64),
}

pub enum Row {
    Sqlite(SqliteRow),
    Postgres(PgRow),
}

/// A value that is stored as JSON text.
pub struct Json<T>(pub T);

pub trait FromCell: Sized {
    /// Returns `None` for NULL.
    fn from_cell(row: &Row, column: &str) -> Result<Option<Self>>;
}

pub trait FromRow: Sized {
    fn from_row(row: &Row) -> Result<Self>;
}

/// Declares structs whose fields are read from the columns of the same names.
macro_rules! rows {
    ($($(#[$meta:meta])* $visibility:vis struct $name:ident {
        $($(#[$doc:meta])* $field_visibility:vis $field:ident: $kind:ty),* $(,)?
    })*) => {$(
        $(#[$meta])*
        $visibility struct $name {
            $($(#[$doc])* $field_visibility $field: $kind),*
        }

        impl $crate::db::FromRow for $name {
            fn from_row(row: &$crate::db::Row) -> anyhow::Result<Self> {
                Ok(Self { $($field: row.get(stringify!($field))?),* })
            }
        }
    )*};
}
pub(crate) use rows;

impl Row {
    pub fn get<T: FromCell>(&self, column: &str) -> Result<T> {
        let value = T::from_cell(self, column).with_context(|| format!("in column {column}"))?;
        value.ok_or_else(|| anyhow!("column {column} is NULL"))
    }

    pub(super) fn columns(&self) -> Vec<&str> {
        match self {
            Self::Sqlite(row) => row.columns().iter().map(|column| column.name()).collect(),
            Self::Postgres(row) => row.columns().iter().map(|column| column.name()).collect(),
        }
    }

    /// Returns every column with its name, for code that copies rows without knowing their table.
    pub fn cells(&self) -> Result<Vec<(&str, Cell)>> {
        let cell = |name| self.get(name).map(Cell::Int).or_else(|_| self.get(name).map(Cell::Text));
        self.columns().into_iter().map(|name| Ok((name, cell(name)?))).collect()
    }

    fn text(&self, column: &str) -> Result<Option<&str>> {
        Ok(match self {
            Self::Sqlite(row) => row.try_get(column)?,
            Self::Postgres(row) => row.try_get(column)?,
        })
    }
}

impl FromCell for i64 {
    fn from_cell(row: &Row, column: &str) -> Result<Option<Self>> {
        Ok(match row {
            Row::Sqlite(row) => row.try_get(column)?,
            Row::Postgres(row) => row.try_get(column)?,
        })
    }
}

impl<T: FromCell> FromCell for Option<T> {
    fn from_cell(row: &Row, column: &str) -> Result<Option<Self>> {
        T::from_cell(row, column).map(Some)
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

impl FromCell for Language {
    fn from_cell(row: &Row, column: &str) -> Result<Option<Self>> {
        Ok(row.text(column)?.map(Self::of))
    }
}

impl<K: Keyword> FromCell for K {
    fn from_cell(row: &Row, column: &str) -> Result<Option<Self>> {
        let parse = |word: &str| word.parse().map_err(|_| anyhow!("{word:?} is unknown"));
        row.text(column)?.map(parse).transpose()
    }
}

impl<T: DeserializeOwned> FromCell for Json<T> {
    fn from_cell(row: &Row, column: &str) -> Result<Option<Self>> {
        let Some(text) = row.text(column)? else { return Ok(None) };
        let value = serde_json::from_str(text)?;
        Ok(Some(Json(value)))
    }
}

macro_rules! integer_columns {
    ($($kind:ty: $to_cell:expr, $from_int:expr;)*) => {$(
        impl From<$kind> for Cell {
            fn from(value: $kind) -> Self {
                let to_cell: fn($kind) -> Self = $to_cell;
                to_cell(value)
            }
        }

        impl From<Option<$kind>> for Cell {
            fn from(value: Option<$kind>) -> Self {
                value.map_or(Self::Int(None), Self::from)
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
    bool: |flag| i64::from(flag).into(), |int| Ok(int != 0);
    u32: |number| i64::from(number).into(), |int| Ok(int.try_into()?);
    usize: |index| (index as i64).into(), |int| Ok(int.try_into()?);
    PlayerId: |id| Cell::Owner(id.0), |int| Ok(PlayerId(int));
    ServerId: |id| Cell::Owner(id.0), |int| Ok(ServerId(int));
    RoleId: |id| id.0.into(), |int| Ok(RoleId(int));
    ChannelId: |id| id.0.into(), |int| Ok(ChannelId(int));
    MessageId: |id| id.0.into(), |int| Ok(MessageId(int));
    Time: |time| time.0.into(), |int| Ok(Time(int));
    Day: |day| day.0.into(), |int| Ok(Day(int));
    Week: |week| week.0.into(), |int| Ok(Week(int));
}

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
    String => |text| Cell::Text(Some(text));
    &str => |text| text.to_owned().into();
    Option<&str> => |text| Cell::Text(text.map(str::to_owned));
    Language => |language| language.tag().into();
    Option<Language> => |language| language.map(Language::tag).into();
    &Name => |name| name.as_str().into();
    Option<&Name> => |name| name.map(Name::as_str).into();
}

impl<K: Keyword> From<K> for Cell {
    fn from(keyword: K) -> Self {
        keyword.word().into()
    }
}

impl<T: Serialize> From<Json<&T>> for Cell {
    // A value that cannot be serialized becomes NULL, which the column then refuses.
    fn from(value: Json<&T>) -> Self {
        Self::Text(serde_json::to_string(value.0).ok())
    }
}
