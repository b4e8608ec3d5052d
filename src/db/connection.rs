use anyhow::{Context, Result};
use futures_util::stream::{BoxStream, StreamExt, TryStreamExt};
use sqlx::pool::PoolConnection;
use sqlx::query::Query;
use sqlx::{AssertSqlSafe, Database, Encode, Postgres, SqlSafeStr, Sqlite, Type};

use super::statement::RawRow;
use super::{Cell, Row, Statement, script, sql};

/// Each sequence of statements is compiled and cached as a whole, so they are kept short.
const MAX_HELD: usize = 8;

/// Never put a timeout or `select!` around work on one of these: a dropped statement may still run.
pub struct Conn {
    link: Link,
    in_transaction: bool,
    writes: u64,
    /// Waking SQLite's thread costs more than a write does, so writes wait for the next trip there.
    held: Vec<Statement>,
}

enum Link {
    Sqlite(PoolConnection<Sqlite>),
    Postgres(PoolConnection<Postgres>),
}

impl Conn {
    fn new(link: Link) -> Self {
        Self { link, in_transaction: false, writes: 0, held: Vec::new() }
    }

    /// Grows with every statement that may have changed something.
    pub fn writes(&self) -> u64 {
        self.writes
    }

    /// In a transaction, a failure may show only in a later statement, or in the commit.
    pub async fn execute(&mut self, statement: Statement) -> Result<()> {
        self.writes += 1;
        self.held.push(statement);
        let can_wait = self.in_transaction && matches!(self.link, Link::Sqlite(_));
        if !can_wait || self.held.len() >= MAX_HELD {
            self.send_held().await?;
        }
        Ok(())
    }

    /// Executes the statement at once, and returns the number of rows that it changed.
    pub async fn changes(&mut self, statement: Statement) -> Result<u64> {
        self.send_held().await?;
        self.writes += 1;
        self.held.push(statement);
        self.send_held().await
    }

    async fn send_held(&mut self) -> Result<u64> {
        let held = std::mem::take(&mut self.held);
        let mut changed = 0;
        match &mut self.link {
            Link::Sqlite(_) if held.is_empty() => {}
            Link::Sqlite(conn) => {
                changed = bind(script::join(held)).execute(&mut **conn).await?.rows_affected();
            }
            Link::Postgres(conn) => {
                for statement in held {
                    changed += bind(statement).execute(&mut **conn).await?.rows_affected();
                }
            }
        }
        Ok(changed)
    }

    pub fn stream(&mut self, statement: Statement) -> BoxStream<'_, Result<Row>> {
        self.writes += u64::from(!statement.sql.starts_with("SELECT"));
        match &mut self.link {
            Link::Sqlite(conn) => {
                self.held.push(statement);
                let script = bind(script::join(std::mem::take(&mut self.held)));
                script.fetch(&mut **conn).map(|row| Ok(Row(RawRow::Sqlite(row?)))).boxed()
            }
            Link::Postgres(conn) => bind(statement)
                .fetch(&mut **conn)
                .map(|row| Ok(Row(RawRow::Postgres(row?))))
                .boxed(),
        }
    }

    pub async fn rows(&mut self, statement: Statement) -> Result<Vec<Row>> {
        self.stream(statement).try_collect().await
    }

    pub async fn all<T>(
        &mut self,
        statement: Statement,
        read: impl Fn(&Row) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.rows(statement).await?.iter().map(read).collect()
    }

    pub async fn first<T>(
        &mut self,
        statement: Statement,
        read: impl Fn(&Row) -> Result<T>,
    ) -> Result<Option<T>> {
        self.rows(statement).await?.first().map(read).transpose()
    }

    pub async fn one(&mut self, statement: Statement) -> Result<Row> {
        self.rows(statement).await?.into_iter().next().context("a row is missing")
    }

    pub(super) async fn begin(&mut self, statement: &'static str) -> Result<()> {
        self.in_transaction = true;
        self.changes(sql!(statement)).await.map(drop)
    }

    async fn end(&mut self, statement: &'static str) -> Result<()> {
        self.held.push(sql!(statement));
        self.send_held().await?;
        self.in_transaction = false;
        Ok(())
    }

    /// Commits if the work went well, and rolls back if it or the commit did not.
    pub async fn finish<T>(mut self, work: Result<T>) -> Result<T> {
        let outcome = match work {
            Ok(value) => self.end("COMMIT").await.map(|()| value),
            failure => failure,
        };
        if outcome.is_err() {
            self.rollback().await;
        }
        outcome
    }

    pub async fn rollback(mut self) {
        self.held.clear();
        self.end("ROLLBACK").await.ok();
    }
}

impl Drop for Conn {
    // Closing is the one sure way to end a transaction whose state is unknown.
    fn drop(&mut self) {
        match &mut self.link {
            _ if !self.in_transaction => {}
            Link::Sqlite(conn) => conn.close_on_drop(),
            Link::Postgres(conn) => conn.close_on_drop(),
        }
    }
}

impl From<PoolConnection<Sqlite>> for Conn {
    fn from(conn: PoolConnection<Sqlite>) -> Self {
        Self::new(Link::Sqlite(conn))
    }
}

impl From<PoolConnection<Postgres>> for Conn {
    fn from(conn: PoolConnection<Postgres>) -> Self {
        Self::new(Link::Postgres(conn))
    }
}

fn bind<'q, D: Database>(statement: Statement) -> Query<'q, D, D::Arguments>
where
    Option<i64>: Encode<'q, D> + Type<D>,
    Option<String>: Encode<'q, D> + Type<D>,
{
    let sql = match statement.sql {
        std::borrow::Cow::Borrowed(fixed) => fixed.into_sql_str(),
        std::borrow::Cow::Owned(built) => AssertSqlSafe(built).into_sql_str(),
    };
    statement.params.into_iter().fold(sqlx::query(sql), |query, cell| match cell {
        Cell::Int(int) => query.bind(int),
        Cell::Text(text) => query.bind(text),
    })
}
