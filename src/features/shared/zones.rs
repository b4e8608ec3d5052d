//! Time zones, by the names that people type.

use crate::calendar::{Calendar, Time};
use crate::chat::{ButtonId, MenuItem, Screen, Suggestion};
use crate::engine::Outcome;
use crate::words::{Name, Text, fold, own, t, typed};

/// These are suggested before anything is typed.
const COMMON: [&str; 10] = [
    "America/Los_Angeles",
    "America/Chicago",
    "America/Mexico_City",
    "America/New_York",
    "America/Sao_Paulo",
    "Europe/London",
    "Europe/Berlin",
    "Asia/Kolkata",
    "Australia/Sydney",
    "Asia/Tokyo",
];

/// A member who is asked for the time picks one of these. Each list fills a menu, from west to east.
const BY_CONTINENT: [(&str, &str); 3] = [
    (
        "america",
        "Pacific/Honolulu America/Anchorage America/Los_Angeles America/Phoenix America/Denver \
        America/Mexico_City America/Chicago America/Bogota America/Lima America/New_York America/Caracas \
        America/Halifax America/Santiago America/St_Johns America/Argentina/Buenos_Aires America/Sao_Paulo",
    ),
    (
        "europe",
        "Atlantic/Azores Africa/Accra Europe/London Europe/Lisbon Africa/Lagos Europe/Madrid Europe/Paris \
        Europe/Berlin Africa/Johannesburg Africa/Cairo Europe/Athens Europe/Kyiv Africa/Nairobi \
        Europe/Istanbul Europe/Moscow",
    ),
    (
        "asia",
        "Asia/Riyadh Asia/Tehran Asia/Dubai Asia/Karachi Asia/Kolkata Asia/Kathmandu Asia/Dhaka Asia/Bangkok \
        Asia/Jakarta Asia/Shanghai Asia/Manila Australia/Perth Asia/Tokyo Australia/Adelaide \
        Australia/Brisbane Australia/Sydney Pacific/Auckland",
    ),
];

const ALIASES: &str = include_str!("../../../data/zones.txt");
/// These zones stand for the offsets that are not whole hours, in minutes ahead of UTC.
const ODD_OFFSETS: [(i32, &str); 12] = [
    (-570, "Pacific/Marquesas"),
    (-210, "America/St_Johns"),
    (-150, "America/St_Johns"),
    (210, "Asia/Tehran"),
    (270, "Asia/Kabul"),
    (330, "Asia/Kolkata"),
    (345, "Asia/Kathmandu"),
    (390, "Asia/Yangon"),
    (525, "Australia/Eucla"),
    (570, "Australia/Darwin"),
    (630, "Australia/Adelaide"),
    (765, "Pacific/Chatham"),
];

/// Each of these could mean places in different zones, so the manager has to be more exact.
const AMBIGUOUS: [&str; 3] = ["AST", "Córdoba", "San Jose"];

fn plain(name: &str) -> String {
    fold(&name.replace(['_', '.'], " ").replace('−', "-"))
}

/// The zones for plain offsets are left out, because the signs in their names are reversed.
fn named_zones() -> impl Iterator<Item = String> {
    let all = jiff::tz::db().available().map(|name| name.as_str().to_owned());
    all.filter(|name| !name.starts_with("Etc/"))
}

/// Returns each other name with its zone.
fn aliases() -> impl Iterator<Item = (&'static str, &'static str)> {
    let lines = ALIASES.lines().filter(|line| !line.starts_with('#'));
    let entries = lines.filter_map(|line| line.split_once(": "));
    entries.flat_map(|(zone, names)| names.split(", ").map(move |name| (name, zone)))
}

/// Reads an offset such as `UTC+2`, `GMT-03:00`, `+5.5` or `+0530`, where a plus means ahead of UTC.
fn by_offset(typed: &str) -> Option<String> {
    let wanted = &plain(&typed.replace(['.', ','], ":"));
    let signed = ["utc", "gmt"].iter().find_map(|word| wanted.strip_prefix(word)).unwrap_or(wanted);
    let (sign, digits) = match signed.split_at_checked(1)? {
        ("+", digits) => (1, digits),
        ("-", digits) => (-1, digits),
        _ => return None,
    };
    let (hours, minutes) = match digits.split_once([':', 'h']) {
        Some((hours, "")) => (hours, "0"),
        Some((hours, "5" | "50")) => (hours, "30"),
        Some((hours, "75")) => (hours, "45"),
        Some(parts) => parts,
        None if digits.len() > 2 => digits.split_at_checked(digits.len() - 2)?,
        None => (digits, "0"),
    };
    let minutes = minutes.parse::<u8>().ok().filter(|&minutes| minutes < 60)?;
    let offset = sign * (i32::from(hours.parse::<u8>().ok()?) * 60 + i32::from(minutes));
    match (offset / 60, offset % 60) {
        (0, 0) => Some("UTC".to_owned()),
        (hours @ -12..=14, 0) => Some(format!("Etc/GMT{:+}", -hours)),
        _ => ODD_OFFSETS.iter().find(|(odd, _)| *odd == offset).map(|(_, zone)| (*zone).to_owned()),
    }
}

/// Finds a zone by its IANA name, an offset, an abbreviation, a big city or a suggestion's label.
fn find(typed: &str) -> Option<String> {
    // A label such as `Berlin (GMT+1)` means the city, with its summer time.
    if let Some((name, zone)) = typed.trim().strip_suffix(')').and_then(|all| all.rsplit_once('('))
    {
        return if zone.contains('/') { find(zone) } else { find(name).or_else(|| find(zone)) };
    }
    let wanted = plain(typed);
    if AMBIGUOUS.iter().any(|name| plain(name) == wanted) {
        return None;
    }
    let by_alias =
        || aliases().find(|(name, _)| plain(name) == wanted).map(|(_, zone)| zone.into());
    let by_name = || {
        let mut all = jiff::tz::db().available().map(|name| name.as_str().to_owned());
        all.find(|name| plain(name) == wanted)
    };
    let by_city =
        || named_zones().filter(|name| plain(name).ends_with(&format!("/{wanted}"))).min();
    by_offset(typed).or_else(by_alias).or_else(by_name).or_else(by_city)
}

/// Returns a zone's name as people read it.
fn shown(zone: &str) -> String {
    match zone.strip_prefix("Etc/GMT").and_then(|hours| hours.parse::<i32>().ok()) {
        Some(reversed) => format!("UTC{:+}", -reversed),
        None => zone.to_owned(),
    }
}

/// Returns the time on a calendar's wall clock, with its city if it has one.
pub fn local_time(calendar: &Calendar, now: Time) -> Text {
    let time = calendar.zone().to_datetime(now.timestamp()).strftime("%-H:%M");
    let name = calendar.zone_name.as_deref().filter(|name| !name.starts_with("Etc/"));
    let city =
        name.and_then(|name| name.rsplit_once('/')).map(|(_, city)| own(city.replace('_', " ")));
    Text::join([own(time), city.into()], " · ")
}

/// Adds menus of the times that it is now around the world. `choose` gives the id that picks a zone.
pub fn with_menus(mut screen: Screen, now: Time, choose: impl Fn(String) -> ButtonId) -> Screen {
    for (continent, zones) in BY_CONTINENT {
        let item = |zone: &str| {
            MenuItem::new(
                local_time(&Calendar::in_zone(Some(zone.to_owned())), now),
                choose(zone.to_owned()),
            )
        };
        let mut zones: Vec<&str> = zones.split(' ').collect();
        zones.sort_by_key(|&zone| {
            Calendar::in_zone(Some(zone.to_owned())).zone().to_offset(now.timestamp())
        });
        screen =
            screen.menu(continent, t!("zone-continent", continent), zones.into_iter().map(item));
    }
    screen
}

/// Finds a zone, or else refuses with the menus.
pub fn require(wanted: &str, now: Time, choose: impl Fn(String) -> ButtonId) -> Outcome<String> {
    let unknown = || Screen::notice(t!("zone-unknown", name = typed(Name::fitted(wanted))));
    Ok(find(wanted).ok_or_else(|| with_menus(unknown(), now, choose))?)
}

pub fn suggest(typed: &str) -> Vec<Suggestion> {
    let wanted = plain(typed);
    let plainly = |zone: String| (shown(&zone), shown(&zone));
    let mut found: Vec<(String, String)> = Vec::new();
    if wanted.is_empty() {
        found.extend(COMMON.map(str::to_owned).map(plainly));
    } else {
        found.extend(by_offset(typed).map(plainly));
        for (name, zone) in aliases().filter(|(name, _)| plain(name).starts_with(&wanted)) {
            found.push((format!("{name} ({zone})"), zone.to_owned()));
        }
        // A zone without a slash is an abbreviation, for which an alias says what people mean.
        let fits = |zone: &String| zone.contains('/') && plain(zone).contains(&wanted);
        let mut zones: Vec<String> = named_zones().filter(fits).collect();
        zones.sort();
        found.extend(zones.into_iter().map(plainly));
    }
    found.into_iter().map(|(label, value)| Suggestion { label: own(label), value }).collect()
}

#[cfg(test)]
mod tests {
    use jiff::tz::TimeZone;

    use super::*;

    #[test]
    fn a_zone_is_found_by_its_name_or_its_city_in_any_case() {
        for typed in ["America/New_York", " america/new york", "New York"] {
            assert_eq!(find(typed).as_deref(), Some("America/New_York"));
        }
        assert_eq!(find("São Paulo").as_deref(), Some("America/Sao_Paulo"));
        assert_eq!([find("Córdoba"), find(""), find("UTC+15"), find("+2:61")], [const { None }; 4]);
        let offered = BY_CONTINENT.iter().flat_map(|(_, zones)| zones.split(' ')).chain(COMMON);
        for name in offered {
            assert_eq!(find(name).as_deref(), Some(name));
        }
    }

    #[test]
    fn what_people_type_gives_the_time_that_they_mean_in_july() {
        let july: jiff::Timestamp = "2027-07-05T12:00Z".parse().unwrap();
        for (typed, minutes) in [
            ("GMT+2", 120),
            ("utc + 2", 120),
            ("UTC−03:00", -180),
            ("+0530", 330),
            ("UTC+5:45", 345),
            ("GMT+0", 0),
            ("UTC+1.0", 60),
            ("GMT+5.5", 330),
            ("Berlin (GMT+1)", 120),
            ("San Juan", -240),
            ("Eastern Standard Time", -240),
            ("EST", -240),
            ("mst", -360),
            ("CET", 120),
            ("Mumbai", 330),
            ("Houston", -300),
            ("San Francisco", -420),
            ("Etc/GMT+2", -120),
        ] {
            let zone = TimeZone::get(&find(typed).expect(typed)).unwrap();
            assert_eq!(zone.to_offset(july).seconds(), minutes * 60, "{typed}");
        }
        assert_eq!(shown(&find("GMT+2").unwrap()), "UTC+2");
    }

    #[test]
    fn every_alias_names_a_real_zone_and_every_suggestion_finds_it_by_label_and_by_value() {
        for (name, zone) in aliases() {
            assert!(TimeZone::get(zone).is_ok(), "{zone}");
            assert_eq!(find(name).as_deref(), Some(zone), "{name}");
        }
        for typed in ["mum", "GMT+2", "es", "ber"] {
            let suggestions = suggest(typed);
            assert!(!suggestions.is_empty());
            for Suggestion { label, value } in suggestions {
                assert_eq!(find(&label.to_string()).expect(typed), find(&value).unwrap());
            }
        }
    }
}
