//! The only code that knows sqlx, or that SQLite and PostgreSQL differ.

mod cell;
mod conflict_keys;
mod connection;
mod copies;
mod database;
pub mod files;
mod location;
mod maintenance;
mod migrations;
mod open;
mod pool;
mod reader;
mod retries;
mod statement;
mod watch;
mod write_buffer;
mod writer;

pub(crate) use cell::rows;
pub use cell::{Cell, FromRow, Json, Row};
pub use database::Db;
pub use location::Location;
pub use maintenance::Column;
pub use open::Access;
pub use reader::Reader;
pub use retries::{Retries, is_an_outage, is_conflict, is_lost};
pub use statement::Statement;
pub(crate) use statement::{cells, sql};
pub use watch::Swap;
pub use write_buffer::Upsert;
pub use writer::Writer;
