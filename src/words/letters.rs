//! What characters look like to a reader.

use icu_properties::CodePointSetData;
use icu_properties::props::{DefaultIgnorableCodePoint, ExtendedPictographic};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Recognizes control characters, direction marks and overrides, and zero-width spaces.
pub fn is_invisible(character: char) -> bool {
    character.is_control()
        || matches!(character,
            '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

/// Recognizes spaces, joiners and fillers. A name may contain them, but needs other characters too.
pub(super) fn draws_nothing(character: char) -> bool {
    matches!(character, ' ' | '\u{2800}' | '\u{fff9}'..='\u{fffc}' | '\u{1d159}')
        || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(character)
}

/// Simplifies text for comparing. The result ignores case, accents, width, fancy letters and
/// spaces, and has only one kind of apostrophe and dash.
pub fn fold(text: &str) -> String {
    let plain = text.replace(['’', '‘', 'ʼ', '`', '´', '′'], "'");
    let letters = plain.nfkd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase);
    let mut folded = String::new();
    for letter in letters.filter(|&c| !is_invisible(c) && !draws_nothing(c)) {
        match letter {
            'ß' => folded.push_str("ss"),
            'æ' => folded.push_str("ae"),
            'œ' => folded.push_str("oe"),
            'ı' => folded.push('i'),
            'ς' => folded.push('σ'),
            'ø' => folded.push('o'),
            'ł' => folded.push('l'),
            'đ' => folded.push('d'),
            '‐'..='—' => folded.push('-'),
            '“' | '”' | '„' => folded.push('"'),
            other => folded.push(other),
        }
    }
    folded
}

pub fn capitalized(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Returns whether a name starts with an emoji. Such a name could mislead, because the game marks
/// shiny Pokémon, winners and houses with an emoji before the name.
pub(super) fn starts_like_a_mark(name: &str) -> bool {
    let is_an_emoji = |first: char| CodePointSetData::new::<ExtendedPictographic>().contains(first);
    name.chars().find(|&first| !draws_nothing(first)).is_some_and(is_an_emoji)
}
