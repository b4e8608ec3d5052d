//! Reads text files as people save them, in any common encoding and with any line ends.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// This limit applies to every file that a user provides.
pub const MAX_BYTES: usize = 1 << 20;

/// The detector takes a country's domain as its hint. France's domain favors Windows-1252, which
/// all our languages use.
const WESTERN_DOMAIN: &[u8] = b"fr";

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("it is larger than the limit of 1 MiB")]
    TooLarge,
    #[error("it is not a plain text file; save it as text (UTF-8) and try again")]
    NotText,
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

pub fn open(path: &Path) -> Result<String, Unreadable> {
    read(File::open(path)?)
}

pub fn read(source: impl Read) -> Result<String, Unreadable> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    decode(&bytes)
}

/// Decodes the bytes. Every line end becomes `\n`, and every non-breaking space a plain space.
pub fn decode(bytes: &[u8]) -> Result<String, Unreadable> {
    if bytes.len() > MAX_BYTES {
        return Err(Unreadable::TooLarge);
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let guess = detector.guess(Some(WESTERN_DOMAIN), Utf8Detection::Allow);
    // A byte order mark overrules the guess.
    let (text, _, _) = guess.decode(bytes);
    let is_document = text.starts_with("%PDF-") || text.starts_with("{\\rtf");
    if is_document || text.contains('\0') || text == "\u{fffd}" {
        return Err(Unreadable::NotText);
    }
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n");
    Ok(text.chars().filter_map(tidy).collect())
}

fn tidy(character: char) -> Option<char> {
    match character {
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{a0}' | '\u{2007}' | '\u{202f}' => Some(' '),
        '\u{feff}' | '\u{200b}' | '\u{1a}' => None,
        other => Some(other),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const CLEAN: &str = "Warrior Zoë Épée 4\nStatus\n";

    #[test]
    fn every_encoding_gives_the_clean_text() {
        let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| -> Vec<u8> {
            text.encode_utf16().flat_map(order).collect()
        };
        let marked = format!("\u{feff}{CLEAN}");
        for bytes in [
            marked.clone().into_bytes(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            encoding_rs::WINDOWS_1252.encode(CLEAN).0.into_owned(),
            CLEAN.replace('\n', "\r\n").into_bytes(),
            CLEAN.replace('\n', "\r").into_bytes(),
            CLEAN.replace(' ', "\u{a0}").into_bytes(),
        ] {
            assert_eq!(decode(&bytes).unwrap(), CLEAN, "{bytes:?}");
        }
    }

    #[test]
    fn binary_and_endless_input_are_refused() {
        assert!(matches!(decode(b"PK\x03\x04\x14\0\0\0\x08\0"), Err(Unreadable::NotText)));
        assert!(matches!(decode(b"{\\rtf1 Status}"), Err(Unreadable::NotText)));
        assert!(matches!(read(std::io::repeat(b'x')), Err(Unreadable::TooLarge)));
    }

    proptest! {
        #![proptest_config(crate::testing::seeded())]

        #[test]
        fn any_bytes_give_tidy_text_or_an_error(bytes: Vec<u8>) {
            if let Ok(text) = decode(&bytes) {
                prop_assert!(!text.contains(['\r', '\0', '\u{feff}']), "{:?}", text);
            }
        }
    }
}
