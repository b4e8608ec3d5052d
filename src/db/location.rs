use std::fmt;
use std::net::IpAddr;
use std::path::PathBuf;
use std::str::FromStr;

use anyhow::{Context, Result, anyhow, bail};
use sqlx::postgres::{PgConnectOptions, PgSslMode};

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
                Ok(options) => Ok(Self::Postgres(Box::new(with_safe_tls(options, url)))),
                Err(cause) => Err(anyhow!("{cause}; {POSTGRES_HINT}")),
            },
            _ => bail!("it must start with sqlite:// or postgres://, as in sqlite://duelhall.db"),
        }
    }
}

impl Location {
    /// Adds what a host can do about a PostgreSQL server whose identity cannot be checked.
    pub(super) fn explain(&self, error: anyhow::Error) -> anyhow::Error {
        let Self::Postgres(options) = self else { return error };
        let is_about_tls = match error.downcast_ref() {
            Some(sqlx::Error::Tls(_)) => true,
            Some(sqlx::Error::Io(cause)) => cause.kind() == std::io::ErrorKind::InvalidData,
            _ => false,
        };
        if !is_about_tls || !matches!(options.get_ssl_mode(), PgSslMode::VerifyFull) {
            return error;
        }
        anyhow!(
            "{error}. The server must prove its identity with TLS. For a private certificate \
             authority, add sslrootcert=FILE to DATABASE_URL. On a network that only you use, add \
             sslmode=disable instead"
        )
    }
}

/// PostgreSQL's usual default falls back to plain text. A server on another machine must prove its
/// identity instead, unless the host has chosen a mode.
fn with_safe_tls(options: PgConnectOptions, url: &str) -> PgConnectOptions {
    let is_in_the_url = reqwest::Url::parse(url).is_ok_and(|url| {
        url.query_pairs().any(|(name, _)| name == "sslmode" || name == "ssl-mode")
    });
    let is_in_the_environment =
        std::env::var("PGSSLMODE").is_ok_and(|mode| mode.parse::<PgSslMode>().is_ok());
    let host = options.get_host().trim_matches(['[', ']']);
    let is_local = options.get_socket().is_some()
        || host.starts_with('/')
        || host.eq_ignore_ascii_case("localhost")
        || host.parse::<IpAddr>().is_ok_and(|address| address.is_loopback());
    if is_in_the_url || is_in_the_environment || is_local {
        options
    } else {
        options.ssl_mode(PgSslMode::VerifyFull)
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

    #[test]
    fn a_server_on_another_machine_must_prove_its_identity_unless_the_host_chose_otherwise() {
        for (url, mode) in [
            ("postgres://db.example/hall", "VerifyFull"),
            ("postgres://localhost/hall?host=db.example", "VerifyFull"),
            ("postgres://localhost.example/hall?application_name=sslmode", "VerifyFull"),
            ("postgres://db.example/hall?sslmode=prefer", "Prefer"),
            ("postgres://db.example/hall?sslmode=disable", "Disable"),
            ("postgres://localhost/hall", "Prefer"),
            ("postgres://127.0.0.2/hall", "Prefer"),
            ("postgres://[::1]/hall", "Prefer"),
            ("postgres:///hall?host=/run/postgresql", "Prefer"),
        ] {
            let Ok(Location::Postgres(options)) = url.parse() else { panic!("{url}") };
            assert_eq!(format!("{:?}", options.get_ssl_mode()), mode, "{url}");
        }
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
