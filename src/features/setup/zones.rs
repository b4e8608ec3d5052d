//! Time zones, by the names that people type.

use crate::chat::Suggestion;
use crate::words::{fold, own};

/// These are suggested before anything is typed.
pub const COMMON: [&str; 10] = [
    "America/Los_Angeles",
    "America/Chicago",
    "America/Mexico_City",
    "America/New_York",
    "America/Sao_Paulo",
    "Europe/London",
    "Europe/Berlin",
    "Asia/Kolkata",
    "Australia/Sydney",
    "UTC",
];

fn plain(name: &str) -> String {
    fold(&name.replace('_', " "))
}

fn all() -> impl Iterator<Item = String> {
    jiff::tz::db().available().map(|name| name.as_str().to_owned())
}

/// Finds a zone by its IANA name, or by its city alone.
pub fn find(typed: &str) -> Option<String> {
    let wanted = plain(typed);
    let by_city = || all().filter(|name| plain(name).ends_with(&format!("/{wanted}"))).min();
    all().find(|name| plain(name) == wanted).or_else(by_city)
}

pub fn suggest(typed: &str) -> Vec<Suggestion> {
    let wanted = plain(typed);
    let mut names: Vec<String> = all().filter(|name| plain(name).contains(&wanted)).collect();
    names.sort();
    if wanted.is_empty() {
        names = COMMON.map(str::to_owned).into();
    }
    names.into_iter().map(|name| Suggestion { label: own(&name), value: name }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_zone_is_found_by_its_name_or_its_city_in_any_case() {
        for typed in ["America/New_York", " america/new york", "New York"] {
            assert_eq!(find(typed).as_deref(), Some("America/New_York"));
        }
        assert_eq!(find("São Paulo").as_deref(), Some("America/Sao_Paulo"));
        assert_eq!([find("Atlantis"), find("")], [None, None]);
        assert!(COMMON.iter().all(|name| find(name).is_some()));
    }
}
