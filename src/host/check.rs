//! `duelhall check`: tries all that the bot needs, and changes nothing.

use std::io::{Write, stdout};

use anyhow::{Context, Result};

use crate::config::{Config, NO_TOKEN};
use crate::db::{Access, Db, Location};
use crate::discord;

pub async fn check() -> Result<bool> {
    let config = Config::load()?;
    let species = config
        .species()
        .map(|table| format!("{} species; {}", table.all().len(), table.notes.join("; ")));
    let checks = [
        ("Settings", settings(&config)),
        ("Pokémon", species),
        ("Database", database(&config).await),
        ("Discord", token(&config).await),
    ];
    for (what, outcome) in &checks {
        match outcome {
            Ok(found) => writeln!(stdout(), "ok    {what}: {found}")?,
            Err(cause) => writeln!(stdout(), "FAIL  {what}: {cause:#}")?,
        }
    }
    Ok(checks.iter().all(|(_, outcome)| outcome.is_ok()))
}

fn settings(config: &Config) -> Result<String> {
    config.log_filter()?;
    let limit = config.rate_limit()?;
    let metrics =
        config.metrics_address()?.map_or("off".to_owned(), |address| format!("on {address}"));
    Ok(format!("rate limit {limit}, metrics {metrics}"))
}

async fn database(config: &Config) -> Result<String> {
    let location = config.database()?;
    if let Location::File(path) = &location
        && !path.exists()
    {
        let created = std::fs::File::create_new(path).and_then(|_| std::fs::remove_file(path));
        created.with_context(|| {
            format!(
                "cannot create the {location}; set DATABASE_URL to a folder that you can write to"
            )
        })?;
        return Ok(format!("the {location} will be created"));
    }
    let db = Db::open(&location, Access::Inspect).await?;
    let writing = db.begin().await.with_context(|| format!("cannot write to the {location}"))?;
    writing.rollback().await;
    db.close().await;
    Ok(location.to_string())
}

async fn token(config: &Config) -> Result<String> {
    discord::check(&config.discord()?.context(NO_TOKEN)?).await
}
