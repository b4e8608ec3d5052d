//! Chooses the world that `WORLD` names, and moves the database into it.

mod example;
mod sheet;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};

pub use example::write_an_example;
pub use sheet::check_a_world;

use super::report::confirm;
use crate::cards::Quality;
use crate::cards::photos::{Limits, Supply};
use crate::config::Config;
use crate::db::{Access, Db, Location, files};
use crate::engine::Tx;
use crate::features::REGISTRY;
use crate::features::shared::species::{self, Art, SpeciesTable};
use crate::features::shared::world::switch::{self, Switch};
use crate::features::shared::world::{self, Deals, Folder, Source, World};
use crate::hash::sha256;
use crate::records::members::accounts;
use crate::service::{self, Service};
use crate::words;

const PHOTO_LIMITS: Limits = Limits { jpeg: 50, others: 13 };
/// This leaves a small machine some time for its players between two photos.
const BETWEEN_PHOTOS: Duration = Duration::from_millis(20);
const LOOK_FOR_A_SWITCH_EVERY: Duration = Duration::from_secs(5);
const PROBLEMS_LOGGED: usize = 20;

/// The world that is chosen, with what a host should know about it.
pub struct Chosen {
    pub source: Source,
    /// This says how `SPECIES_FILE` was read, if there is one.
    pub layout: Option<String>,
    pub warnings: Vec<String>,
}

pub fn choose(config: &Config) -> Result<Chosen> {
    read(config, config.world()).with_context(|| format!("cannot use the world {}", config.world()))
}

fn read(config: &Config, name: &str) -> Result<Chosen> {
    let source = match name {
        world::CLASSIC => return classic(config),
        world::OWN => Source::Own,
        path => {
            let path = Path::new(path);
            ensure!(path.exists(), "it is not {}, {} or a folder", world::CLASSIC, world::OWN);
            Source::Folder(Folder::read(path, is_a_commands_word)?)
        }
    };
    let unused = |name: &str| format!("{name} is ignored, because only the classic world uses it");
    Ok(Chosen {
        source,
        layout: None,
        warnings: config.classic_settings().into_iter().map(unused).collect(),
    })
}

fn classic(config: &Config) -> Result<Chosen> {
    let (mut layout, mut warnings) = (None, Vec::new());
    let mut table = SpeciesTable::classic()?;
    if let Some(file) = config.species_file()? {
        layout = Some(file.layout.clone());
        warnings.extend(file.warnings.iter().map(|warning| format!("in SPECIES_FILE, {warning}")));
        table = file.in_the_classic_world()?;
    }
    table.art = Art::Sprites(config.sprite_url()?);
    Ok(Chosen { source: Source::Classic(table), layout, warnings })
}

/// Returns whether a command or an option that no world renames has this name in any language.
fn is_a_commands_word(name: &str) -> bool {
    let options = service::command("nickname").into_iter().flat_map(|command| &command.options);
    let mut words =
        service::commands().map(|command| command.root()).chain(options.map(|option| option.name));
    let is_called_so =
        |word: &str| words::Language::all().any(|language| language.word(word) == name);
    words.any(|word| !["pokedex", "pokemon"].contains(&word) && is_called_so(word))
}

/// Builds a world with the deals that this database has stored for it, and stores nothing.
pub async fn build(source: Source, db: &Db) -> Result<(World, Deals)> {
    let name = source.name();
    let mut deals = Deals::load(&mut db.reader().await?, &name).await?;
    let world = source.build(&mut deals).with_context(|| format!("cannot use the world {name}"))?;
    Ok((world, deals))
}

/// Builds a world as the bot would, even if there is no database yet.
pub async fn preview(config: &Config, source: Source) -> Result<World> {
    let mut deals = Deals::default();
    if source.folder().is_some()
        && let Ok(db) = Db::open(&config.database()?, Access::Existing).await
    {
        if db.require_current_schema().await.is_ok() {
            deals = Deals::load(&mut db.reader().await?, &source.name()).await?;
        }
        db.close().await;
    }
    source.build(&mut deals)
}

/// Installs the world for a tool that does not play, and so may run whatever world the game is in.
pub async fn install_for_a_tool(config: &Config, db: &Db) -> Result<()> {
    build(choose(config)?.source, db).await?.0.install();
    Ok(())
}

/// Installs the world, and moves the game into it. Unless that is confirmed, it asks first.
pub async fn enter(
    config: &Config,
    chosen: Chosen,
    service: &Service,
    is_confirmed: bool,
) -> Result<()> {
    let (db, name) = (&service.db, chosen.source.name());
    let (world, deals) = build(chosen.source, db).await?;
    let problems = world
        .problems
        .iter()
        .take(PROBLEMS_LOGGED)
        .map(|problem| format!("in the world, {problem}"));
    for warning in chosen.warnings.into_iter().chain(problems) {
        tracing::warn!("{warning}");
    }
    if world.problems.len() > PROBLEMS_LOGGED {
        tracing::warn!("the world has more problems, which `duelhall world check` lists");
    }
    world.install();

    let current = switch::current(&mut db.reader().await?).await?;
    if current.as_ref() == Some(&name) && !deals.has_new_ones() {
        return Ok(());
    }
    let left = current.filter(|current| *current != name);
    if let Some(left) = &left {
        if let Location::File(path) = config.database()? {
            ensure!(
                db.holds_the_lock() || files::BotLock::is_free(&path),
                "the bot is running on this database, in the world {left}. Stop it before you change to {name}"
            );
        }
        if !is_confirmed && to_be_left(db, &name).await?.is_some() {
            ask(left, &name)?;
        }
    }
    let switch = Switch::prepare(db, &REGISTRY).await?;
    let change = async |tx: &mut Tx| {
        deals.save(tx, &name).await?;
        switch.run(tx, &name).await
    };
    service.intervene(config.surroundings()?.now(), change).await?;
    if let Some(left) = left {
        eprintln!("Changed the world from {left} to {name}.");
    }
    Ok(())
}

/// Returns the world that a game with players would leave for this one.
pub async fn to_be_left(db: &Db, name: &str) -> Result<Option<String>> {
    let mut reader = db.reader().await?;
    let has_players = accounts::are_there_any(&mut reader).await?;
    Ok(switch::current(&mut reader).await?.filter(|current| has_players && current != name))
}

pub fn how_to_confirm(from: &str, to: &str) -> String {
    let advice = "To go on, run `duelhall world switch` once. To stay, set WORLD back";
    let are_both_folders = from.ends_with('/') && to.ends_with('/');
    let hint = if are_both_folders {
        ". If you have only renamed the folder, give it its old name again"
    } else {
        ""
    };
    format!("{} {advice}{hint}", warning(from, to))
}

fn warning(from: &str, to: &str) -> String {
    format!(
        "This game is in the world {from}, and WORLD is {to}. Changing keeps all coins, wizards and warriors. \
         The creatures, journeys and old fights of {from} are put away until you change back."
    )
}

fn ask(from: &str, to: &str) -> Result<()> {
    match confirm(&warning(from, to))? {
        Some(true) => Ok(()),
        Some(false) => bail!("the world was not changed"),
        None => bail!("{}", how_to_confirm(from, to)),
    }
}

/// Several processes can share PostgreSQL. One that is left behind in the old world must stop.
pub async fn until_it_changes(db: &Db, name: &str) -> anyhow::Error {
    loop {
        tokio::time::sleep(LOOK_FOR_A_SWITCH_EVERY).await;
        if let Ok(mut reader) = db.reader().await
            && let Ok(Some(current)) = switch::current(&mut reader).await
            && current != name
        {
            return anyhow::anyhow!(
                "the game has changed to the world {current}, so this bot has stopped"
            );
        }
    }
}

/// Returns the photos that the installed world needs, and the folder for their copies.
fn supply(config: &Config) -> Result<Supply> {
    let table = species::table();
    let all = table.starters.iter().chain(table.all().iter().map(|entry| &entry.species));
    let expected = all.flat_map(|species| table.creature(species, false).photos).collect();
    Ok(Supply { folder: config.photo_folder()?, expected })
}

/// Starts to prepare the photos in a host's folder. For the classic world, this returns the sprites that
/// are to be downloaded instead.
pub fn start_the_photos(
    config: &Config,
    folder: Option<std::path::PathBuf>,
) -> Result<Option<Supply>> {
    let mut supply = supply(config)?;
    if config.pictures()? == Quality::Off || supply.expected.is_empty() {
        return Ok(None);
    }
    let Some(root) = folder else { return Ok(Some(supply)) };
    supply.folder.push(&sha256(&root.file_name().unwrap_or_default().to_string_lossy())[..12]);
    supply.forget_the_others();
    let obtain = move |address: Arc<str>| std::future::ready(world::read_picture(&root, &address));
    let complain = |address: &str, cause: anyhow::Error| {
        tracing::warn!("in the world, {}", world::Problem::of_a_picture(address, &cause));
    };
    let work = supply.start((BETWEEN_PHOTOS, PHOTO_LIMITS), obtain, complain);
    // The terminal's thread waits for the keyboard, so this needs a thread of its own.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build()?;
    std::thread::Builder::new().spawn(move || runtime.block_on(work))?;
    Ok(None)
}
