//! Groups the digits of long numbers. Fluent picks a plural by a number, but does not group digits.

use fluent_bundle::FluentValue;

/// This noncharacter stands on both sides of a number that may need grouping.
pub const MARK: char = '\u{fdd8}';

pub fn marked(value: &FluentValue<'_>) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    let number = number.value as i64;
    Some(if number.abs() < 1000 { number.to_string() } else { format!("{MARK}{number}{MARK}") })
}

/// `sample` is how the language writes a thousand, and `separator` is what the language puts
/// between the groups of longer numbers.
pub fn grouped(number: &str, sample: &str, separator: &str) -> String {
    let digits = number.trim_start_matches('-');
    if digits.len() == 4 && !sample.contains(separator) {
        return number.to_owned();
    }
    let mut grouped = number.to_owned();
    for from_the_end in (3..digits.len()).step_by(3) {
        grouped.insert_str(number.len() - from_the_end, separator);
    }
    grouped
}
