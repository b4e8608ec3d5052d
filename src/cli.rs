//! The command line.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::{Args, Parser, Subcommand, ValueEnum};

use crate::config::{Config, NO_TOKEN};
use crate::host::Whom;
use crate::ids::{PlayerId, ServerId};
use crate::words::Language;
use crate::{host, logging};

/// Clap exits with the same code when the arguments are wrong.
const CANNOT_START: u8 = 2;

/// Besides the threads for slow work, two more look up hosts and read files.
const BLOCKING_THREADS: usize = crate::blocking::AT_ONCE + 2;

#[derive(Parser)]
#[command(
    version,
    about,
    after_help = "Settings come from the environment and from .env; see .env.example."
)]
struct Cli {
    #[command(subcommand)]
    call: Option<Call>,
}

#[derive(Subcommand)]
enum Call {
    /// Run the Discord bot (the default)
    Run,
    /// Play in this terminal, without Discord
    Play {
        /// Who you are
        #[arg(long, default_value = "Player", value_name = "NAME")]
        player: String,
        /// Such as de or pt-BR; by default that of LANG
        #[arg(long, value_name = "TAG", value_parser = language)]
        language: Option<Language>,
        /// Make the dice repeatable
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
    },
    /// Run a script of Warrior, Battle and Status lines
    Warriors {
        /// The script, or - for standard input
        file: PathBuf,
    },
    /// Make, check or change to a world of your own pictures
    #[command(subcommand)]
    World(WorldCall),
    /// Try the settings, the token and the database
    Check,
    /// Copy the SQLite database, even while the bot runs
    Backup {
        /// Where the copy goes; it must not exist yet
        file: PathBuf,
    },
    /// Put a backup in the place of the SQLite database, and keep what it replaces
    Restore {
        /// The backup
        file: PathBuf,
        /// Restore it even if it is over a year old
        #[arg(long, short)]
        yes: bool,
    },
    /// Check the ledger and every other invariant of the stored game
    Audit,
    /// Show a player's account
    Player {
        /// The player's Discord id
        id: i64,
    },
    /// Give a player coins, or take some with a negative number
    Grant {
        /// The player's Discord id
        id: i64,
        /// How many coins
        #[arg(
            allow_negative_numbers = true,
            value_parser = clap::value_parser!(i64).range(-host::MAX_GRANT..=host::MAX_GRANT)
        )]
        coins: i64,
    },
    /// Delete a player's account for good, as /privacy delete does
    Erase {
        /// The player's Discord id
        id: i64,
        /// Do not ask first
        #[arg(long, short)]
        yes: bool,
    },
    /// Keep a player or a server from playing anywhere
    Ban(Target),
    /// Lift a ban
    Unban(Target),
    /// Count the active players and servers, and list the bans
    Stats,
    /// Move another Duelhall database into the empty one at DATABASE_URL
    Import {
        /// The database to copy, such as sqlite://duelhall.db
        url: String,
    },
}

#[derive(Subcommand)]
enum WorldCall {
    /// Write an example world to edit
    New {
        /// Where it goes; the folder may have your pictures already
        folder: PathBuf,
    },
    /// Name each problem in a world, and draw a sheet of its cards
    Check {
        /// The world's folder; by default that of WORLD
        folder: Option<String>,
    },
    /// Confirm that the game changes to the world in WORLD; nothing is lost
    Switch,
}

#[derive(Args)]
struct Target {
    /// What the id belongs to
    kind: TargetKind,
    /// The Discord id
    #[arg(value_parser = clap::value_parser!(i64).range(1..))]
    id: i64,
}

#[derive(Clone, ValueEnum)]
enum TargetKind {
    Player,
    Server,
}

impl From<Target> for Whom {
    fn from(Target { kind, id }: Target) -> Self {
        match kind {
            TargetKind::Player => Self::Player(PlayerId(id)),
            TargetKind::Server => Self::Server(ServerId(id)),
        }
    }
}

pub fn main() -> ExitCode {
    let call = Cli::parse().call.unwrap_or(Call::Run);
    match run_to_the_end(call) {
        Ok(code) => code,
        Err(error) => {
            let is_closed_pipe = error
                .downcast_ref::<std::io::Error>()
                .is_some_and(|cause| cause.kind() == std::io::ErrorKind::BrokenPipe);
            if !is_closed_pipe {
                eprintln!("duelhall: {error:#}");
            }
            ExitCode::FAILURE
        }
    }
}

fn run_to_the_end(call: Call) -> Result<ExitCode> {
    // One thread does everything except slow work, so a move never has to wake another thread.
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .max_blocking_threads(BLOCKING_THREADS)
        .build_local(Default::default())
        .context("cannot start")?;
    let outcome = runtime.block_on(perform(call));
    runtime.shutdown_background();
    outcome
}

async fn perform(call: Call) -> Result<ExitCode> {
    let exit_code = |went_well: bool| if went_well { ExitCode::SUCCESS } else { ExitCode::FAILURE };
    match call {
        Call::Warriors { file } => return host::run_script(&file).map(exit_code),
        Call::Check => return host::check().await.map(exit_code),
        Call::Audit => return host::audit(&configure()?).await.map(exit_code),
        Call::Import { url } => return host::import(&configure()?, &url).await.map(exit_code),
        Call::World(WorldCall::Check { folder }) => {
            return host::check_a_world(&configure()?, folder.as_deref()).await.map(exit_code);
        }
        Call::World(WorldCall::New { folder }) => host::write_an_example(&folder)?,
        Call::World(WorldCall::Switch) => host::switch_worlds(&configure()?).await?,
        Call::Backup { file } => host::backup(&configure()?, &file).await?,
        Call::Restore { file, yes } => host::restore(&configure()?, &file, yes).await?,
        Call::Player { id } => host::show_player(&configure()?, PlayerId(id)).await?,
        Call::Grant { id, coins } => host::grant(&configure()?, PlayerId(id), coins).await?,
        Call::Erase { id, yes } => host::erase(&configure()?, PlayerId(id), yes).await?,
        Call::Ban(target) => host::set_ban(&configure()?, target.into(), true).await?,
        Call::Unban(target) => host::set_ban(&configure()?, target.into(), false).await?,
        Call::Stats => host::stats(&configure()?).await?,
        Call::Play { player, language, seed } => {
            host::play(&configure()?, &player, language, seed).await?;
        }
        Call::Run => {
            let config = configure()?;
            let Some(settings) = config.discord()? else {
                eprintln!("{NO_TOKEN}");
                return Ok(CANNOT_START.into());
            };
            ensure!(
                config.surroundings()?.are_real() || settings.origin.is_loopback(),
                "DUELHALL_TEST_CLOCK and DUELHALL_TEST_SEED are for tests; unset them"
            );
            host::run_the_bot(&config, settings).await?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn configure() -> Result<Config> {
    let config = Config::load()?;
    logging::start(config.log_filter()?);
    if let Some(ignored) = config.check_names()? {
        tracing::warn!("{ignored}");
    }
    Ok(config)
}

fn language(locale: &str) -> Result<Language, String> {
    let known = || Language::all().map(Language::tag).collect::<Vec<&str>>().join(", ");
    Language::find(locale).ok_or_else(|| format!("the languages are {}", known()))
}
