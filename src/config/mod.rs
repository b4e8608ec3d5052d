//! Settings from the environment and `.env`. Each setting is checked when it is first needed.

mod env_file;
mod names;

use std::collections::HashMap;
use std::net::{SocketAddr, ToSocketAddrs};
use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};
use tracing_subscriber::filter::{LevelFilter, Targets};

use crate::cards::Quality;
use crate::db::{Location, files};
use crate::dice::Seed;
use crate::features::shared::species::{self, SpeciesFile};
use crate::features::shared::world;
use crate::surroundings::Surroundings;
use crate::{discord, text_file};

pub const NO_TOKEN: &str = "\
DISCORD_TOKEN is not set. To get a token:

  1. Create an application at https://discord.com/developers/applications
  2. On its Bot page, press Reset Token and copy it.
  3. Put DISCORD_TOKEN=the-token in a file called .env in this folder.

To play here without Discord, run: duelhall play";

/// Notepad may add `.txt` to a file's name when it saves.
const ENV_FILES: [&str; 2] = [".env", ".env.txt"];
const DEFAULT_SPRITES: &str = "https://raw.githubusercontent.com/PokeAPI/sprites/master/sprites/pokemon/other/official-artwork/{number}.png";
const MAX_SPRITE_URL: usize = 1000;

pub struct Config {
    variables: HashMap<String, String>,
    names_in_the_file: Vec<String>,
}

impl Config {
    /// The environment wins over the file. An empty variable counts as unset, except where being empty
    /// has a meaning.
    pub fn load() -> Result<Self> {
        let mut variables = HashMap::new();
        if let Some(name) = ENV_FILES.into_iter().find(|name| Path::new(name).is_file()) {
            let text =
                text_file::open(Path::new(name)).with_context(|| format!("cannot read {name}"))?;
            variables = env_file::parse(&text).with_context(|| format!("cannot read {name}"))?;
        }
        let mut names_in_the_file: Vec<String> = variables.keys().cloned().collect();
        names_in_the_file.sort();
        let lossy = |text: std::ffi::OsString| text.to_string_lossy().into_owned();
        for (name, value) in std::env::vars_os() {
            // `docker run --env-file` passes a line's quotes and comment on.
            let value = lossy(value);
            let unquoted = env_file::unquote(value.trim()).unwrap_or(&value);
            if !unquoted.trim().is_empty() || name == "SPRITE_URL" {
                variables.insert(lossy(name), unquoted.to_owned());
            }
        }
        Ok(Self { variables, names_in_the_file })
    }

    /// Fails for a misspelled setting. Returns a note about any other name in `.env` that means
    /// nothing to the bot.
    pub fn check_names(&self) -> Result<Option<String>> {
        let ignored = names::refuse_misspellings(&self.variables, &self.names_in_the_file)?;
        if ignored.is_empty() {
            return Ok(None);
        }
        Ok(Some(format!("these names are not settings, and are ignored: {}", ignored.join(", "))))
    }

    fn text(&self, name: &str) -> Option<&str> {
        self.variables.get(name).map(|value| value.trim()).filter(|value| !value.is_empty())
    }

    fn parsed<T: FromStr<Err: Into<anyhow::Error>>>(
        &self,
        name: &str,
        expected: &str,
    ) -> Result<Option<T>> {
        let parsed = self.text(name).map(str::parse).transpose().map_err(Into::into);
        parsed.with_context(|| format!("{name} is not {expected}"))
    }

    pub fn database(&self) -> Result<Location> {
        let location: Option<Location> = self.parsed("DATABASE_URL", "usable")?;
        Ok(location.unwrap_or_else(|| Location::File("duelhall.db".into())))
    }

    pub fn rate_limit(&self) -> Result<u32> {
        Ok(self.parsed("PLAYER_RATE_LIMIT", "a whole number from 0")?.unwrap_or(40))
    }

    pub fn log_filter(&self) -> Result<Targets> {
        let text = self.text("RUST_LOG").unwrap_or("info").to_lowercase().replace(' ', "");
        let text = text.replace("warning", "warn");
        // A word that is not a level would be taken for a crate's name, and turn our own log off.
        let is_understood = |directive: &str| {
            directive.contains('=')
                || directive.starts_with(env!("CARGO_CRATE_NAME"))
                || directive.parse::<LevelFilter>().is_ok()
        };
        let filter = match text.parse::<Targets>() {
            Ok(filter) if text.split(',').all(is_understood) => filter,
            _ => bail!("RUST_LOG is not error, warn, info, debug or off"),
        };
        let level = filter.default_level().unwrap_or(LevelFilter::INFO);
        Ok(filter.with_default(level))
    }

    pub fn metrics_address(&self) -> Result<Option<SocketAddr>> {
        let text = match self.text("METRICS_ADDR") {
            None | Some("off") => return Ok(None),
            Some(text) => text,
        };
        let address = text.to_socket_addrs().ok().and_then(|mut found| found.next());
        let address = address.context("METRICS_ADDR is not an address such as 127.0.0.1:9090")?;
        Ok(Some(address))
    }

    /// Returns the value of `WORLD`. The names of the built-in worlds may be in any case.
    pub fn world(&self) -> &str {
        let text = self.text("WORLD").unwrap_or(world::CLASSIC);
        [world::CLASSIC, world::OWN]
            .into_iter()
            .find(|name| name.eq_ignore_ascii_case(text))
            .unwrap_or(text)
    }

    /// Returns the settings that are set, but that only the classic world uses.
    pub fn classic_settings(&self) -> Vec<&'static str> {
        ["SPECIES_FILE", "SPRITE_URL"]
            .into_iter()
            .filter(|name| self.text(name).is_some())
            .collect()
    }

    pub fn species_file(&self) -> Result<Option<SpeciesFile>> {
        let Some(path) = self.text("SPECIES_FILE") else { return Ok(None) };
        let text = text_file::open(Path::new(path)).map_err(anyhow::Error::from);
        let file = text.and_then(|text| species::parse(&text));
        file.map(Some).with_context(|| format!("cannot use SPECIES_FILE {path}"))
    }

    pub fn sprite_url(&self) -> Result<String> {
        let sprites = self.variables.get("SPRITE_URL").map_or(DEFAULT_SPRITES, |url| url.trim());
        let is_web = (sprites.starts_with("https://") || sprites.starts_with("http://"))
            && !sprites.contains(' ');
        ensure!(
            sprites.is_empty() || (is_web && sprites.len() <= MAX_SPRITE_URL),
            "SPRITE_URL is neither empty nor a web address of up to {MAX_SPRITE_URL} characters"
        );
        Ok(sprites.to_owned())
    }

    pub fn pictures(&self) -> Result<Quality> {
        let quality =
            self.text("PICTURES").map_or(Some(Quality::default()), |word| word.parse().ok());
        quality.context("PICTURES is not animated, still or off")
    }

    /// The copies of sprites and photos lie beside a SQLite file, or else in the working folder.
    pub fn photo_folder(&self) -> Result<PathBuf> {
        Ok(match self.database()? {
            Location::File(path) => files::beside(&path, ".pictures"),
            _ => PathBuf::from("duelhall.pictures"),
        })
    }

    /// Only the tests of the real binary set these two variables.
    pub fn surroundings(&self) -> Result<Surroundings> {
        let clock_file = self.text("DUELHALL_TEST_CLOCK").map(PathBuf::from);
        let seed: Option<u64> = self.parsed("DUELHALL_TEST_SEED", "a whole number")?;
        Ok(Surroundings::new(clock_file, seed.map(Seed::from_number)))
    }

    /// Returns `None` if no token is set.
    pub fn discord(&self) -> Result<Option<discord::Settings>> {
        let Some(pasted) = self.text("DISCORD_TOKEN") else { return Ok(None) };
        let Some(token) = bare_token(pasted)? else { return Ok(None) };
        Ok(Some(discord::Settings {
            token,
            origin: self.parsed("DISCORD_API_URL", "usable")?.unwrap_or_default(),
            only_server: self.parsed("DISCORD_GUILD_ID", "the id of a server")?,
            shards: self.parsed("SHARDS", "usable")?,
            pictures: self.pictures()?,
        }))
    }
}

/// Removes the quotes, spaces and `Bot ` that a token may have been pasted with.
fn bare_token(pasted: &str) -> Result<Option<String>> {
    let is_wrapping =
        |c: char| c.is_whitespace() || "\"'`“”‘’<>".contains(c) || crate::words::is_invisible(c);
    let token = pasted.trim_matches(is_wrapping);
    let token = match token.split_at_checked(4) {
        Some((word, rest)) if word.eq_ignore_ascii_case("bot ") => rest,
        _ => token,
    };
    let token = token.trim_matches(is_wrapping);

    if token.is_empty() {
        return Ok(None);
    }
    ensure!(
        token.chars().all(|c| c.is_ascii_graphic()),
        "DISCORD_TOKEN has a space or a stray character inside; copy it again from the Bot page"
    );
    Ok(Some(token.to_owned()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn config_of(file: &str) -> Config {
        let variables = env_file::parse(file).unwrap();
        let mut names_in_the_file: Vec<String> = variables.keys().cloned().collect();
        names_in_the_file.sort();
        Config { variables, names_in_the_file }
    }

    #[test]
    fn a_token_may_be_pasted_with_quotes_spaces_or_bot() {
        for pasted in ["a.b-c", " \"a.b-c\" ", "Bot a.b-c", "'bot  a.b-c'", "Bot “a.b-c”\u{200b}"]
        {
            assert_eq!(bare_token(pasted).unwrap().unwrap(), "a.b-c");
        }
        assert_eq!(bare_token("\"\"").unwrap(), None);
        assert!(!bare_token("secret token").unwrap_err().to_string().contains("secret"));
    }

    #[test]
    fn a_log_level_is_understood_or_refused() {
        let level = |text: &str| {
            let config = config_of(&format!("RUST_LOG={text}"));
            config.log_filter().ok().and_then(|filter| filter.default_level())
        };
        assert_eq!(
            ["Warning", "sqlx=debug", "verbose"].map(level),
            [Some(LevelFilter::WARN), Some(LevelFilter::INFO), None]
        );
    }

    #[test]
    fn the_example_file_is_valid_and_names_every_variable() {
        let example = include_str!("../../.env.example");
        let mut uncommented = String::new();
        for line in example.lines() {
            let setting = line.strip_prefix('#').filter(|rest| !rest.starts_with(' '));
            uncommented.push_str(setting.unwrap_or(line));
            uncommented.push('\n');
        }
        let config = config_of(&uncommented);
        assert_eq!(config.names_in_the_file, names::SETTINGS);
        assert_eq!(config.rate_limit().unwrap(), 40);
        assert_eq!(config.text("SPRITE_URL"), Some(DEFAULT_SPRITES));
        assert!(config.database().is_ok());
        assert!(config.metrics_address().is_ok());
        assert!(config.log_filter().is_ok());
    }
}
