//! Numbers and chances, as every screen and picture writes them.

use super::text::{Text, own, t};

/// A chance that is this close to 0 or 1 is certain, and is only off because floats are rounded.
const ROUNDING_ERROR: f64 = 1e-9;

/// Writes a whole number with its digits grouped.
pub fn number(number: impl Into<i64>) -> Text {
    t!("number", number = number.into())
}

pub fn decimal(number: f64, places: usize) -> Text {
    let digits = format!("{number:.places$}");
    match digits.split_once('.') {
        Some((whole, fraction)) => {
            t!("decimal", whole = whole.parse::<i64>().unwrap_or(0), fraction = own(fraction))
        }
        None => own(digits),
    }
}

/// Writes a chance in whole percent, or in tenths if it is very small or large. Only a certain
/// result shows as 0% or 100%, and two chances that add up to 1 always show as 100% together.
pub fn percent(chance: f64) -> Text {
    let is_certain = !(ROUNDING_ERROR..=1.0 - ROUNDING_ERROR).contains(&chance);
    let millionths = (chance * 1e6).round();
    if is_certain || (10_000.0..=990_000.0).contains(&millionths) {
        return t!("percent", number = decimal((millionths / 1e4).round_ties_even(), 0));
    }
    let tenths = (millionths / 1e3).round_ties_even().clamp(1.0, 999.0);
    t!("percent", number = decimal(tenths / 10.0, 1))
}

/// Writes a chance to a hundredth of a percent, where close chances are compared.
pub fn exact_percent(chance: f64) -> Text {
    t!("percent", number = decimal(chance * 100.0, 2))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Language;

    #[test]
    fn both_sides_of_a_fight_add_up_and_nothing_passes_for_certain() {
        let shown =
            [0.355, 0.645, 0.0, 1.0, 0.99999, 0.004].map(|chance| percent(chance).to_string());
        assert_eq!(shown, ["36%", "64%", "0%", "100%", "99.9%", "0.4%"]);
    }

    #[test]
    fn each_language_groups_digits_in_its_own_way() {
        let shown = ["en", "de", "es-ES", "es-419"].map(|tag| {
            Text::join([number(12_345), decimal(12_345.6, 1)], " ").plain(Language::of(tag))
        });
        assert_eq!(
            shown,
            ["12,345 12,345.6", "12.345 12.345,6", "12.345 12.345,6", "12,345 12,345.6"]
        );
    }
}
