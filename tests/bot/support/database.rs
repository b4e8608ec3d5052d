//! Gives a test its own way into the bot's database, on either SQLite or PostgreSQL.

use std::path::{Path, PathBuf};

use sqlx::{AssertSqlSafe, Connection, PgConnection, SqliteConnection};

#[derive(Clone)]
pub enum Database {
    /// This holds the folder that the bot runs in.
    Sqlite(PathBuf),
    /// This holds the database's URL.
    Postgres(String),
}

/// No move can be stored until this lock is released.
pub enum Lock {
    Sqlite(SqliteConnection),
    Postgres(Box<PgConnection>),
}

pub async fn open_database(folder: &Path) -> SqliteConnection {
    SqliteConnection::connect(&format!("sqlite://{}/duelhall.db", folder.display())).await.unwrap()
}

impl Database {
    /// Creates an empty database on the server that `.ci/postgres` has started.
    pub async fn on_postgres(name: &str) -> Self {
        let server = std::env::var("DUELHALL_TEST_POSTGRES");
        let server = server.expect("DUELHALL_TEST_POSTGRES names no server");
        let name = format!("{name}_{}", std::process::id());
        Self::Postgres(server.clone()).run(&format!("CREATE DATABASE {name}")).await;
        let mut url = reqwest::Url::parse(&server).unwrap();
        url.set_path(&name);
        Self::Postgres(url.into())
    }

    /// PostgreSQL publishes a connection's count only now and then, so stop the bots first.
    pub async fn rollbacks(&self) -> i64 {
        let others = "SELECT COUNT(*) - 1 FROM pg_stat_activity
            WHERE datname = current_database() AND backend_type = 'client backend'";
        super::eventually("the connections to end", async || self.number(others).await == 0).await;
        self.number("SELECT xact_rollback FROM pg_stat_database WHERE datname = current_database()")
            .await
    }

    pub fn in_folder(folder: &Path) -> Self {
        Self::Sqlite(folder.to_owned())
    }

    /// Returns the value for the bot's `DATABASE_URL`.
    pub fn url(&self) -> &str {
        match self {
            Self::Sqlite(_) => "sqlite://duelhall.db",
            Self::Postgres(url) => url,
        }
    }

    pub async fn run(&self, script: &str) {
        let script = sqlx::raw_sql(AssertSqlSafe(script.to_owned()));
        match self {
            Self::Sqlite(folder) => {
                script.execute(&mut open_database(folder).await).await.unwrap();
            }
            Self::Postgres(url) => {
                script.execute(&mut PgConnection::connect(url).await.unwrap()).await.unwrap();
            }
        }
    }

    pub async fn number(&self, query: &str) -> i64 {
        let query = AssertSqlSafe(format!("SELECT CAST(COALESCE(({query}), 0) AS BIGINT)"));
        match self {
            Self::Sqlite(folder) => {
                let mut connection = open_database(folder).await;
                sqlx::query_scalar(query).fetch_one(&mut connection).await.unwrap()
            }
            Self::Postgres(url) => {
                let mut connection = PgConnection::connect(url).await.unwrap();
                sqlx::query_scalar(query).fetch_one(&mut connection).await.unwrap()
            }
        }
    }

    pub async fn lock(&self) -> Lock {
        match self {
            Self::Sqlite(folder) => {
                let mut holder = open_database(folder).await;
                sqlx::raw_sql("BEGIN IMMEDIATE").execute(&mut holder).await.unwrap();
                Lock::Sqlite(holder)
            }
            Self::Postgres(url) => {
                let mut holder = PgConnection::connect(url).await.unwrap();
                sqlx::raw_sql("BEGIN; LOCK TABLE receipts").execute(&mut holder).await.unwrap();
                Lock::Postgres(Box::new(holder))
            }
        }
    }
}

impl Lock {
    pub async fn release(self) {
        match self {
            Self::Sqlite(holder) => holder.close().await.unwrap(),
            Self::Postgres(holder) => holder.close().await.unwrap(),
        }
    }
}
