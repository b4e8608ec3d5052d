//! Finds settings whose names are misspelled. Such a setting would be ignored, and the bot might
//! begin an empty game in place of the host's.

use std::collections::HashMap;

use anyhow::{Result, bail};

pub const SETTINGS: [&str; 12] = [
    "DATABASE_URL",
    "DISCORD_API_URL",
    "DISCORD_GUILD_ID",
    "DISCORD_TOKEN",
    "METRICS_ADDR",
    "PICTURES",
    "PLAYER_RATE_LIMIT",
    "RUST_LOG",
    "SHARDS",
    "SPECIES_FILE",
    "SPRITE_URL",
    "WORLD",
];

/// Fails if a name seems to be meant for a setting that is not set. `in_the_file` holds the names
/// from `.env`. The environment has many names that are not meant for us, so only a slip of one letter
/// is refused there. Returns the names that are ignored, and that the host should hear of.
pub fn refuse_misspellings(
    variables: &HashMap<String, String>,
    in_the_file: &[String],
) -> Result<Vec<String>> {
    let is_unset = |setting: &str| variables.get(setting).is_none_or(String::is_empty);
    let mut unknown: Vec<(&String, &String)> =
        variables.iter().filter(|(name, _)| !SETTINGS.contains(&name.as_str())).collect();
    unknown.sort();
    let mut ignored = Vec::new();
    for (name, value) in unknown {
        let is_in_the_file = in_the_file.contains(name);
        let slips =
            |setting: &str| strsim::damerau_levenshtein(&name.to_ascii_uppercase(), setting);
        let is_meant = |setting: &&str| {
            slips(setting) <= setting.len() / 4
                || (*setting == "DATABASE_URL" && names_a_database(value))
        };
        let meant = SETTINGS.into_iter().find(is_meant);
        if let Some(setting) = meant
            && is_unset(setting)
            && (is_in_the_file || slips(setting) <= setting.len() / 10)
        {
            let place = if is_in_the_file { ".env" } else { "the environment" };
            bail!("{name} in {place} is not a setting. Did you mean {setting}?");
        }
        if is_in_the_file || meant.is_some() {
            ignored.push(name.clone());
        }
    }
    Ok(ignored)
}

fn names_a_database(value: &str) -> bool {
    let value = value.to_ascii_lowercase();
    ["sqlite:", "postgres:", "postgresql:"].iter().any(|scheme| value.starts_with(scheme))
        || [".db", ".sqlite", ".sqlite3"].iter().any(|ending| value.ends_with(ending))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn complaint(lines: &[(&str, &str)], is_a_file: bool) -> Option<String> {
        let variables: HashMap<_, _> =
            lines.iter().map(|(name, value)| (name.to_string(), value.to_string())).collect();
        let in_the_file: Vec<_> = variables.keys().filter(|_| is_a_file).cloned().collect();
        refuse_misspellings(&variables, &in_the_file).err().map(|error| error.to_string())
    }

    #[test]
    fn a_name_that_is_meant_for_a_setting_is_refused_and_other_programs_names_are_not() {
        for (name, value, setting) in [
            ("DATABSE_URL", "x", "DATABASE_URL"),
            ("DB_URL", "postgres://localhost/hall", "DATABASE_URL"),
            ("DB_PATH", "/srv/game.db", "DATABASE_URL"),
            ("DISCORD_GUILDID", "1", "DISCORD_GUILD_ID"),
            ("SHARD", "0/1", "SHARDS"),
        ] {
            let expected = format!("{name} in .env is not a setting. Did you mean {setting}?");
            assert_eq!(complaint(&[(name, value)], true), Some(expected));
        }
        assert!(complaint(&[("DATABSE_URL", "x")], false).is_some());
        assert!(complaint(&[("database_url", "x")], false).is_some());
        assert_eq!(complaint(&[("POSTGRES_PASSWORD", "x"), ("TZ", "UTC")], true), None);
        assert_eq!(complaint(&[("DB_URL", "sqlite:a"), ("SHARED", "1")], false), None);
        assert_eq!(complaint(&[("DB_URL", "sqlite:a"), ("DATABASE_URL", "sqlite:b")], true), None);
        let environment = [("DB_URL", "sqlite:a"), ("HOME", "/"), ("SHARD", "0/2")];
        let environment = environment.map(|(name, value)| (name.into(), value.into())).into();
        assert_eq!(refuse_misspellings(&environment, &[]).unwrap(), ["DB_URL", "SHARD"]);
    }
}
