use std::net::IpAddr;
use std::num::NonZeroU64;
use std::ops::RangeInclusive;
use std::str::FromStr;

use anyhow::{Context, Result, ensure};
use reqwest::Url;

use crate::cards::Quality;

const DISCORD: &str = "https://discord.com";
const DISCORD_FILE_HOSTS: [&str; 2] = ["cdn.discordapp.com", "media.discordapp.net"];
/// Each shard needs a thread of its own.
const MAX_SHARDS_A_PROCESS: u32 = 256;

pub struct Settings {
    pub token: String,
    pub origin: Origin,
    pub only_server: Option<NonZeroU64>,
    pub shards: Option<Shards>,
    pub pictures: Quality,
}

/// The address of Discord's API, without a path.
#[derive(Clone, Debug)]
pub struct Origin(String);

#[derive(Clone, Debug, PartialEq)]
pub struct Shards {
    pub ours: RangeInclusive<u32>,
    pub total: u32,
}

impl Origin {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn is_loopback(&self) -> bool {
        is_on_loopback(&self.0)
    }

    pub fn serves_files_at(&self, url: &Url) -> bool {
        let is_discords = url.scheme() == "https"
            && url.port().is_none()
            && DISCORD_FILE_HOSTS.contains(&url.host_str().unwrap_or_default());
        url.origin().ascii_serialization() == self.0 || (is_discords && !self.is_loopback())
    }
}

pub fn is_on_loopback(url: &str) -> bool {
    let is_local = |host: &str| {
        host == "localhost"
            || host.trim_matches(['[', ']']).parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
    };
    Url::parse(url).is_ok_and(|url| url.host_str().is_some_and(is_local))
}

impl Default for Origin {
    fn default() -> Self {
        Self(DISCORD.to_owned())
    }
}

impl FromStr for Origin {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        let url =
            url.filter(|url| matches!(url.path().trim_end_matches('/'), "" | "/api" | "/api/v10"));
        let url = url.context("write it like http://127.0.0.1:8080, without a path")?;
        Ok(Self(url.origin().ascii_serialization()))
    }
}

impl FromStr for Shards {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let numbers = text.split_once('/').and_then(|(range, total)| {
            let (first, last) = range.split_once('-').unwrap_or((range, range));
            let number = |digits: &str| digits.trim().parse::<u32>().ok();
            Some((number(first)?, number(last)?, number(total)?))
        });
        let (first, last, total) =
            numbers.context("write it like 0-3/8 for shards 0 to 3 of 8, or 2/8 for one")?;
        ensure!(first <= last, "the range {first}-{last} runs backwards");
        ensure!(last < total, "there is no shard {last} among {total}, since they count from 0");
        ensure!(
            last - first < MAX_SHARDS_A_PROCESS,
            "one process takes at most {MAX_SHARDS_A_PROCESS} shards"
        );
        Ok(Self { ours: first..=last, total })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn shard_ranges_parse_or_name_their_fault() {
        let fault = |text: &str| text.parse::<Shards>().unwrap_err().to_string();
        assert_eq!("0-3/8".parse::<Shards>().unwrap(), Shards { ours: 0..=3, total: 8 });
        assert_eq!("2/8".parse::<Shards>().unwrap(), Shards { ours: 2..=2, total: 8 });
        assert!(
            fault("3-1/8").contains("backwards")
                && fault("0-8/8").contains("no shard 8")
                && fault("4").contains("like 0-3/8")
        );
    }

    #[test]
    fn files_come_only_from_discord_or_the_configured_origin() {
        let serves = |origin: &str, url: &str| {
            origin.parse::<Origin>().unwrap().serves_files_at(&url.parse().unwrap())
        };
        assert!(serves(DISCORD, "https://cdn.discordapp.com/attachments/1/2/a.txt?ex=1"));
        for url in [
            "http://cdn.discordapp.com/a",
            "https://cdn.discordapp.com.example/a",
            "https://cdn.discordapp.com@example.org/",
        ] {
            assert!(!serves(DISCORD, url), "{url}");
        }
        assert!(serves("http://127.0.0.1:7/api/v10/", "http://127.0.0.1:7/a"));
        assert!(!serves("http://127.0.0.1:7", "http://127.0.0.1:8/a"));
        assert!(!serves("http://[::1]:7", "https://cdn.discordapp.com/a"));
    }

    proptest! {
        #![proptest_config(crate::testing::seeded())]

        #[test]
        fn any_shards_that_parse_exist(text in "[0-9]{0,11}-?[0-9]{0,2}/?[0-9]{0,11}") {
            if let Ok(shards) = text.parse::<Shards>() {
                prop_assert!(!shards.ours.is_empty() && *shards.ours.end() < shards.total);
            }
        }
    }
}
