use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use anyhow::{Context, Result, anyhow, bail};
use sqlx::postgres::PgConnectOptions;

const POSTGRES_HINT: &str = "write it like postgres://user:password@host:5432/database, with \
                             special characters in the password percent-encoded";

/// Says where a database is. Neither its text form nor its errors ever show a password.
#[derive(Clone)]
pub enum Location {
    Memory,
    File(PathBuf),
    Postgres(Box<PgConnectOptions>),
}

impl FromStr for Location {
    type Err = anyhow::Error;

    fn from_str(url: &str) -> Result<Self> {
        let (scheme, rest) = url.split_once(':').unwrap_or_default();
        match scheme.to_ascii_lowercase().as_str() {
            "sqlite" => {
                let path = rest.strip_prefix("//").unwrap_or(rest);
                match path.strip_suffix("?mode=rwc").unwrap_or(path) {
                    ":memory:" => Ok(Self::Memory),
                    "" => bail!("it names no file; write it like sqlite://duelhall.db"),
                    path if path.contains('?') => bail!("a SQLite URL takes no options after ?"),
                    path => Ok(Self::File(from_home(path)?)),
                }
            }
            "postgres" | "postgresql" if has_a_broken_password(rest) => bail!("{POSTGRES_HINT}"),
            "postgres" | "postgresql" => match url.parse() {
                Ok(options) => Ok(Self::Postgres(Box::new(options))),
                Err(cause) => Err(anyhow!("{cause}; {POSTGRES_HINT}")),
            },
            _ => bail!("it must start with sqlite:// or postgres://, as in sqlite://duelhall.db"),
        }
    }
}

fn from_home(path: &str) -> Result<PathBuf> {
    match path.strip_prefix("~/").or(path.strip_prefix("~\\")) {
        Some(rest) => {
            let home = std::env::home_dir().context("there is no home folder for ~")?;
            Ok(home.join(rest))
        }
        None => Ok(path.into()),
    }
}

/// An unencoded `/`, `?` or `#` in a password ends the host early, so the `@` comes after the host.
fn has_a_broken_password(rest: &str) -> bool {
    let rest = rest.trim_start_matches('/');
    let after_host = rest.find(['/', '?', '#']).map_or("", |end| &rest[end..]);
    let is_an_option =
        |before: &str| before.split_once('?').is_some_and(|(_, query)| query.contains('='));
    after_host.split_once('@').is_some_and(|(before, _)| !is_an_option(before))
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Memory => f.write_str("SQLite in memory"),
            Self::File(path) => write!(f, "SQLite file {}", path.display()),
            Self::Postgres(options) => {
                let name = options.get_database().unwrap_or(options.get_username());
                let host = options.get_host();
                let port = options.get_port();
                write!(f, "PostgreSQL database {name} at {host}:{port}")
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn read(url: &str) -> String {
        match url.parse::<Location>() {
            Ok(location) => location.to_string(),
            Err(error) => error.to_string(),
        }
    }

    #[test]
    fn urls_name_their_database_or_their_fault() {
        assert_eq!(read("sqlite::memory:"), "SQLite in memory");
        assert_eq!(read("sqlite:///var/my game.db"), "SQLite file /var/my game.db");
        assert_eq!(read("sqlite:game.db?mode=rwc"), "SQLite file game.db");
        assert_eq!(
            read("postgres://ann:pw@localhost:5/hall"),
            "PostgreSQL database hall at localhost:5"
        );
        let home = std::env::home_dir().unwrap().join("a.db");
        assert_eq!(read("sqlite://~/a.db"), format!("SQLite file {}", home.display()));
        for password in ["/open", "12/open", "1?open", "#open"] {
            assert_eq!(read(&format!("postgres://ann:{password}@localhost/hall")), POSTGRES_HINT);
        }
        assert!(read("postgres://localhost/hall?user=ann@work").contains("hall at localhost"));
        assert!(read("game.db").contains("must start with sqlite://"));
        assert!(read("postgres://localhost:port/hall").contains("invalid port"));
    }

    proptest! {
        #![proptest_config(crate::testing::seeded())]

        #[test]
        fn no_password_is_ever_shown(scheme in "postgres|mysql", rest in "[a-z:/?=@\\[0-9]{0,12}") {
            let shown = read(&format!("{scheme}://ann:hunter2@localhost{rest}"));
            prop_assert!(!shown.contains("hunter2"), "{}", shown);
        }
    }
}
