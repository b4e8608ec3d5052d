//! The only code that knows sqlx, or that SQLite and PostgreSQL differ.

mod batching;
mod cell;
mod database;
mod link;
mod location;
mod maintenance;
mod migrations;
mod open;
mod pool;
mod reader;
mod retries;
mod statement;
mod writer;

pub use batching::{ByPlayer, Shape};
pub(crate) use cell::rows;
pub use cell::{Cell, FromRow, Json, Row};
pub use database::Db;
pub use location::Location;
pub use maintenance::Column;
pub use open::{Access, refuse_a_stray_log};
pub use reader::Reader;
pub use retries::{Retries, is_lost};
pub use statement::Statement;
pub(crate) use statement::{cells, sql};
pub use writer::Writer;
