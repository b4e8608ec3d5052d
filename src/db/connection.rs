//! One connection to either database, with a deadline on each statement.

use std::borrow::Cow;
use std::time::Duration;

use anyhow::Result;
use futures_util::stream::{BoxStream, StreamExt, TryStreamExt};
use sqlx::query::Query;
use sqlx::{
    AssertSqlSafe, Connection as _, Database, Encode, PgConnection, SqlSafeStr, SqliteConnection,
    Type,
};

use super::cell::{Cell, Row};
use super::statement::Statement;

/// The server has not answered. Whether the statement ran is unknown.
#[derive(Debug, thiserror::Error)]
#[error("the database did not answer within {} seconds", .0.as_secs())]
pub struct Silence(pub Duration);

/// An open connection. Only PostgreSQL has a deadline, because SQLite cannot go silent and gives up
/// on a lock by itself.
pub enum Connection {
    Sqlite(SqliteConnection),
    Postgres { conn: Box<PgConnection>, patience: Duration, schema: usize },
}

pub async fn within<T>(
    patience: Duration,
    work: impl Future<Output = sqlx::Result<T>>,
) -> Result<T> {
    let answer = tokio::time::timeout(patience, work).await.map_err(|_| Silence(patience))?;
    Ok(answer?)
}

impl Connection {
    /// Returns the number of rows that the statement changed.
    pub async fn execute(&mut self, statement: Statement) -> Result<u64> {
        Ok(match self {
            Self::Sqlite(conn) => bind(statement).execute(conn).await?.rows_affected(),
            Self::Postgres { conn, patience, schema } => {
                let query = bind(for_schema(*schema, statement));
                within(*patience, query.execute(&mut **conn)).await?.rows_affected()
            }
        })
    }

    /// Runs SQL that has no parameters. The script may hold several statements.
    pub async fn run(&mut self, script: &str) -> Result<()> {
        let script = AssertSqlSafe(script.to_owned());
        match self {
            Self::Sqlite(conn) => {
                sqlx::raw_sql(script).execute(conn).await?;
            }
            Self::Postgres { conn, patience, .. } => {
                within(*patience, sqlx::raw_sql(script).execute(&mut **conn)).await?;
            }
        }
        Ok(())
    }

    pub async fn fetch(&mut self, statement: Statement) -> Result<Vec<Row>> {
        match *self {
            Self::Sqlite(_) => Ok(self.stream(statement).try_collect().await?),
            Self::Postgres { patience, .. } => {
                within(patience, self.stream(statement).try_collect()).await
            }
        }
    }

    pub fn stream(&mut self, statement: Statement) -> BoxStream<'_, sqlx::Result<Row>> {
        match self {
            Self::Sqlite(conn) => bind(statement).fetch(conn).map_ok(Row::Sqlite).boxed(),
            Self::Postgres { conn, schema, .. } => bind(for_schema(*schema, statement))
                .fetch(&mut **conn)
                .map_ok(Row::Postgres)
                .boxed(),
        }
    }

    pub fn set_patience(&mut self, new: Duration) {
        if let Self::Postgres { patience, .. } = self {
            *patience = new;
        }
    }

    pub async fn close(self) {
        match self {
            Self::Sqlite(conn) => {
                conn.close().await.ok();
            }
            Self::Postgres { conn, .. } => {
                within(Duration::from_secs(1), conn.close()).await.ok();
            }
        }
    }
}

/// PgBouncer keeps prepared statements by their text, even across restarts of the bot. A statement
/// that was prepared before a migration may have other columns, so each schema has its own texts.
fn for_schema(schema: usize, statement: Statement) -> Statement {
    Statement::built(format!("/* schema {schema} */ {}", statement.sql), statement.params)
}

fn bind<'q, D: Database>(statement: Statement) -> Query<'q, D, D::Arguments>
where
    Option<i64>: Encode<'q, D> + Type<D>,
    Option<String>: Encode<'q, D> + Type<D>,
{
    let sql = match statement.sql {
        Cow::Borrowed(fixed) => fixed.into_sql_str(),
        Cow::Owned(built) => AssertSqlSafe(built).into_sql_str(),
    };
    let mut query: Query<'q, D, D::Arguments> = sqlx::query(sql);
    for cell in statement.params {
        query = match cell {
            Cell::Int(int) => query.bind(int),
            Cell::Owner(id) => query.bind(Some(id)),
            Cell::Text(text) => query.bind(text),
        };
    }
    query
}
