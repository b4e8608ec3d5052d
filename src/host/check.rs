//! `duelhall check` tries everything that the bot needs, and changes nothing.

use std::io::{Write, stdout};
use std::path::Path;

use anyhow::{Context, Result, bail};

use super::backups::Backups;
use super::erasures;
use super::start::refuse_to_begin_anew_beside_backups;
use super::world::{self, Chosen};
use crate::config::{Config, NO_TOKEN};
use crate::db::files::{refuse_a_stray_log, refuse_what_cannot_be_written};
use crate::db::{Access, Db, Location};
use crate::discord;

const EMPTY_GAME_BYTES: usize = 512 << 10;

pub async fn check() -> Result<bool> {
    let config = Config::load()?;
    let checks = [
        ("Settings", settings(&config)),
        ("World", chosen_world(&config).await),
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
    let ignored = config.check_names()?;
    config.log_filter()?;
    config.pictures()?;
    let limit = config.rate_limit()?;
    let metrics = match config.metrics_address()? {
        None => "off".to_owned(),
        Some(address) => match std::net::TcpListener::bind(address) {
            Ok(_) => format!("on {address}"),
            Err(cause) if cause.kind() == std::io::ErrorKind::AddrInUse => {
                format!("on {address}, which is in use, by the bot if it is running")
            }
            Err(cause) => bail!("cannot listen on METRICS_ADDR {address}: {cause}"),
        },
    };
    let ignored = ignored.map(|note| format!("; {note}")).unwrap_or_default();
    Ok(format!("rate limit {limit}, metrics {metrics}{ignored}"))
}

async fn chosen_world(config: &Config) -> Result<String> {
    let Chosen { source, layout, warnings } = world::choose(config)?;
    let name = source.name();
    let built = world::preview(config, source).await?;
    if let Ok(db) = Db::open(&config.database()?, Access::Existing).await {
        let left = world::to_be_left(&db, &name).await;
        db.close().await;
        if let Ok(Some(left)) = left {
            bail!("{}", world::how_to_confirm(&left, &name));
        }
    }
    let problems = built.problems.iter().map(ToString::to_string);
    let notes: String =
        warnings.into_iter().chain(problems).map(|note| format!("\n      {note}")).collect();
    let layout = layout.map(|layout| format!("; {layout}")).unwrap_or_default();
    Ok(format!("{name}, with {} species{layout}{notes}", built.species.all().len()))
}

async fn database(config: &Config) -> Result<String> {
    let location = config.database()?;
    if let Location::File(path) = &location {
        refuse_to_begin_anew_beside_backups(path)?;
        erasures::listed_in(&Backups::of(path).folder)?;
    }
    if let Location::File(path) = &location
        && !path.exists()
    {
        refuse_a_stray_log(path).with_context(|| format!("cannot open the {location}"))?;
        let created = try_to_store(path);
        created.with_context(|| {
            format!(
                "cannot create the {location}; set DATABASE_URL to a folder that you can write to"
            )
        })?;
        return Ok(format!("the {location} will be created"));
    }
    if let Location::File(path) = &location
        && path.is_file()
    {
        refuse_what_cannot_be_written(path)
            .with_context(|| format!("cannot open the {location}"))?;
    }
    let db = Db::open(&location, Access::Existing).await?;
    let probed = db.probe().await;
    db.close().await;
    probed.with_context(|| format!("cannot create a table and store rows in the {location}"))?;
    Ok(match &location {
        Location::File(path) => match Backups::of(path).newest() {
            Some(backup) => format!("{location}; its latest backup is {}", backup.display()),
            None => format!("{location}; the bot has made no backup of it yet"),
        },
        _ => location.to_string(),
    })
}

fn try_to_store(path: &Path) -> std::io::Result<()> {
    let mut file = std::fs::File::create_new(path)?;
    let stored = file.write_all(&vec![1; EMPTY_GAME_BYTES]).and_then(|()| file.sync_all());
    std::fs::remove_file(path).and(stored)
}

async fn token(config: &Config) -> Result<String> {
    let settings = config.discord()?.context(NO_TOKEN)?;
    discord::check(&settings).await
}
