//! Opening the game for the bot, the terminal or a tool.

use std::io::{Write, stdout};
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use anyhow::{Context, Result, bail};

use super::backups::Backups;
use super::caretaker::Caretaker;
use super::erasures;
use super::report::count;
use super::world;
use crate::calendar::Time;
use crate::cards::photos;
use crate::config::Config;
use crate::db::{Access, Db, Location, Swap, files};
use crate::engine::FrontEnd;
use crate::features::shared::species;
use crate::service::Service;
use crate::words::Language;
use crate::{discord, terminal};

/// Whatever still uses the database after this long is cut off, which loses no answered move.
const TIME_TO_CLOSE: Duration = Duration::from_secs(5);

pub async fn run_the_bot(config: &Config, settings: discord::Settings) -> Result<()> {
    let location = config.database()?;
    let metrics_address = config.metrics_address()?;
    let chosen = world::choose(config)?;
    let (name, folder) = (chosen.source.name(), chosen.source.folder());
    let service = open(config, Access::Serve, FrontEnd::Discord).await?;
    let db = service.db.clone();
    announce(&db, &location);
    world::enter(config, chosen, &service, false).await?;
    erase_again(config, &service).await?;
    let surroundings = Rc::new(config.surroundings()?);
    if let Location::File(path) = &location {
        tokio::task::spawn_local(Caretaker::new(&db, path).run(Rc::clone(&surroundings)));
    }
    let sprites = world::start_the_photos(config, folder)?;
    let another_world = async {
        match location {
            Location::Postgres(_) => world::until_it_changes(&db, &name).await,
            _ => std::future::pending().await,
        }
    };
    let outcome =
        discord::run(settings, service, surroundings, metrics_address, sprites, another_world)
            .await;
    if let (Err(swap), Location::File(path)) = (db.check_the_file(), &location) {
        return Err(rescue(db, swap, path, config.surroundings()?.now()).await);
    }
    tokio::time::timeout(TIME_TO_CLOSE, db.close()).await.ok();
    outcome
}

pub async fn play(
    config: &Config,
    player: &str,
    language: Option<Language>,
    seed: Option<u64>,
) -> Result<()> {
    let location = config.database()?;
    let chosen = world::choose(config)?;
    let folder = chosen.source.folder();
    let service = open(config, Access::Own, FrontEnd::Terminal).await?;
    announce(&service.db, &location);
    world::enter(config, chosen, &service, false).await?;
    erase_again(config, &service).await?;
    // The terminal downloads nothing, but shows the sprites that the bot has downloaded.
    if let Some(sprites) = world::start_the_photos(config, folder)? {
        photos::install(photos::Store { folder: sprites.folder, missing: None });
    }
    let surroundings = config.surroundings()?;
    let played =
        terminal::play(&service, surroundings, config.pictures()?, player, language, seed).await;
    tidy_and_close(&service.db, &location, config.surroundings()?.now()).await;
    played
}

pub async fn switch_worlds(config: &Config) -> Result<()> {
    let chosen = world::choose(config)?;
    let name = chosen.source.name();
    let service = open(config, Access::Own, FrontEnd::Discord).await?;
    let entered = world::enter(config, chosen, &service, true).await;
    service.db.close().await;
    entered?;
    let creatures = count(species::table().all().len() as i64, "creature");
    Ok(writeln!(stdout(), "The game is in the world {name}, which has {creatures}.")?)
}

/// Runs a tool that may change the game, even while the bot is running.
pub async fn with_service<T>(
    config: &Config,
    work: impl AsyncFnOnce(&Service) -> Result<T>,
) -> Result<T> {
    let service = open(config, Access::Existing, FrontEnd::Discord).await?;
    world::install_for_a_tool(config, &service.db).await?;
    erase_again(config, &service).await?;
    let outcome = work(&service).await;
    tidy_and_close(&service.db, &config.database()?, config.surroundings()?.now()).await;
    outcome
}

async fn open(config: &Config, access: Access, front_end: FrontEnd) -> Result<Service> {
    let location = config.database()?;
    let rate_limit = if access == Access::Serve { config.rate_limit()? } else { 0 };
    if let Location::File(path) = &location {
        refuse_to_begin_anew_beside_backups(path)?;
        Backups::of(path).close_to_others();
    }
    let db = Db::open(&location, access).await?;
    db.require_current_schema().await?;
    Ok(Service::start(db, rate_limit, front_end))
}

/// If somebody has put an older copy in the database's place, this erases again what was erased. That may
/// end games, so the world must be installed.
async fn erase_again(config: &Config, service: &Service) -> Result<()> {
    let Location::File(path) = config.database()? else { return Ok(()) };
    let listed = erasures::listed_in(&Backups::of(&path).folder)?;
    let erased = erasures::repeat(service, &listed, config.surroundings()?.now()).await?;
    if erased > 0 {
        eprintln!("Erased again {} that an older copy had.", count(erased as i64, "account"));
    }
    Ok(())
}

/// The new game's backups would take the place of the lost game's within a week.
pub fn refuse_to_begin_anew_beside_backups(path: &Path) -> Result<()> {
    let backups = Backups::of(path);
    if files::size(path) == 0
        && let Some(newest) = backups.newest()
    {
        bail!(
            "the SQLite file {} is empty or missing, but its backups show that it held a game. Run \
             `duelhall restore {}`, or delete the folder {} to begin a new game",
            path.display(),
            newest.display(),
            backups.folder.display()
        );
    }
    Ok(())
}

fn announce(db: &Db, location: &Location) {
    let location = match location {
        Location::File(path) => Location::File(files::beside(path, "")),
        other => other.clone(),
    };
    match location {
        Location::Memory => eprintln!("Began a new game in memory. It will not be saved."),
        _ if db.is_new => eprintln!("Began a new game in the {location}."),
        _ => eprintln!("Opened the game in the {location}."),
    }
}

/// If no bot is running, this does what its caretaker would. Whatever fails here is left for the bot.
async fn tidy_and_close(db: &Db, location: &Location, now: Time) {
    if let Location::File(path) = location
        && let Err(error) = tidy(db, path, now).await
    {
        tracing::warn!("the bot will finish tidying the database when it runs: {error:#}");
    }
    db.close().await;
}

async fn tidy(db: &Db, path: &Path, now: Time) -> Result<()> {
    erasures::write_list(&Backups::of(path), &erasures::stored(db).await?)?;
    if files::BotLock::is_free(path) {
        Caretaker::new(db, path).wipe_traces(now).await?;
    }
    Ok(())
}

/// Saves what can be saved of a game whose file was swapped, and returns what to tell the host.
async fn rescue(db: Db, swap: Swap, path: &Path, now: Time) -> anyhow::Error {
    let backups = Backups::of(path);
    let rescuing = async {
        let copy = backups.unused_place("rescued", now)?;
        let mut saved = Err(anyhow::anyhow!("part of it is overwritten"));
        if swap == Swap::Replaced {
            saved = db.rescue_to(&copy).await;
        }
        db.abandon(&copy.with_extension("log")).context("its log cannot be moved away")?;
        saved.map(|()| copy)
    };
    match rescuing.await {
        Ok(copy) => anyhow::anyhow!(
            "{swap}, so the bot has stopped. Every move so far is in {}. To carry on with that \
             game, give that file to `duelhall restore` within a week, after which it is deleted",
            copy.display()
        ),
        Err(cause) => anyhow::anyhow!(
            "{swap}, so the bot has stopped. Its game could not be saved, because {cause:#}. Use \
             `duelhall restore` with a backup from {}",
            backups.folder.display()
        ),
    }
}
