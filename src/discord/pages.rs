//! Fits any amount of text into Discord's messages.

use icu_properties::CodePointSetData;
use icu_properties::props::ExtendedPictographic;

/// This is the most that one message may weigh. An embed takes 4096 characters.
const PAGE: usize = 4000;
/// Clients stop drawing a text at its 200th emoji or markup span, so each of those weighs a 190th
/// of a page.
const MARK_WEIGHT: usize = 21;
pub const MAX_PAGES: usize = 3;
/// An abridged text keeps at most this much of its end. Its start gets the rest of the page.
const ENDING: usize = 2500;
const BREAK: &str = "\n\n";

pub struct Pages {
    /// There is always at least one text.
    pub texts: Vec<String>,
    /// This is set if the texts show only the start and the end.
    pub is_abridged: bool,
}

/// Returns how much of a page some markdown takes up. Counting UTF-16 units is safe however Discord
/// counts characters.
fn weight(text: &str) -> usize {
    text.encode_utf16().count().max(marks(text) * MARK_WEIGHT)
}

/// Counts the emoji, bold spans, code spans, mentions and times. The count may be too high, but is
/// never too low.
fn marks(text: &str) -> usize {
    let mut characters = text.chars();
    let mut quarters: usize = 0;
    while let Some(character) = characters.next() {
        quarters += match character {
            '\\' => {
                // The escaped character is no markup, so it is skipped.
                characters.next();
                0
            }
            '*' => 1,
            '`' => 2,
            '<' | '\u{20e3}' | '\u{2300}'..='\u{23ff}' | '\u{2600}'..='\u{27bf}' => 4,
            '\u{2b00}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}' => 4,
            _ if character.is_ascii() => 0,
            _ if CodePointSetData::new::<ExtendedPictographic>().contains(character) => 4,
            _ => 0,
        };
    }
    quarters.div_ceil(4)
}

/// Splits between blocks, and between lines only where one block is more than a page.
pub fn paginate(blocks: Vec<String>, most: usize, gap: impl Fn() -> String) -> Pages {
    let whole = blocks.join(BREAK);
    if weight(&whole) <= PAGE {
        return Pages { texts: vec![whole], is_abridged: false };
    }

    let split = |block: String| {
        if weight(&block) > PAGE {
            pack(block.lines().map(str::to_owned), "\n", PAGE - ENDING)
        } else {
            vec![block]
        }
    };
    let pieces: Vec<String> = blocks.into_iter().flat_map(split).collect();
    let texts = pack(pieces.iter().cloned(), BREAK, PAGE);
    if texts.len() <= most && texts.iter().all(|text| weight(text) <= PAGE) {
        return Pages { texts, is_abridged: false };
    }

    let (ending, used) = fitting(pieces.iter().rev(), ENDING);
    let end = pieces.len() - ending;
    let (start, _) = fitting(pieces[..end].iter(), PAGE - used - weight(&gap()));
    let abridged = [&pieces[..start], &[gap()], &pieces[end..]].concat().join(BREAK);
    Pages { texts: vec![abridged], is_abridged: true }
}

/// Returns how many of the first pieces fit into the room, and what they weigh together.
fn fitting<'a>(pieces: impl Iterator<Item = &'a String>, room: usize) -> (usize, usize) {
    let mut count = 0;
    let mut used = 0;
    for piece in pieces {
        let needed = weight(piece) + BREAK.len();
        if used + needed > room {
            break;
        }
        count += 1;
        used += needed;
    }
    (count, used)
}

fn pack(pieces: impl Iterator<Item = String>, separator: &str, limit: usize) -> Vec<String> {
    let mut packed = Vec::new();
    let mut current = String::new();
    let mut used = 0;
    for piece in pieces {
        let needed = weight(&piece);
        if !current.is_empty() && used + separator.len() + needed > limit {
            packed.push(std::mem::take(&mut current));
        }
        if current.is_empty() {
            current = piece;
            used = needed;
        } else {
            current.extend([separator, &piece]);
            used += separator.len() + needed;
        }
    }
    packed.push(current);
    packed
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn paginate(blocks: Vec<String>) -> Pages {
        super::paginate(blocks, MAX_PAGES, || "⋯".to_owned())
    }

    fn rounds(count: usize) -> Vec<String> {
        (1..=count).map(|round| format!("Round {round}\n{}", "x".repeat(290))).collect()
    }

    #[test]
    fn a_log_splits_only_between_rounds() {
        let pages = paginate(rounds(30));
        assert_eq!((pages.texts.len(), pages.is_abridged), (3, false));
        assert!(pages.texts.iter().all(|text| text.starts_with("Round ")));
        assert_eq!(pages.texts.join(BREAK), rounds(30).join(BREAK));
    }

    #[test]
    fn a_longer_log_shows_its_start_and_end() {
        let Pages { texts, is_abridged } = paginate(rounds(50));
        assert!(
            is_abridged && texts[0].starts_with("Round 1\n") && texts[0].contains("Round 50\n")
        );
    }

    #[test]
    fn no_page_reaches_200_emoji_and_spans_and_the_end_always_shows() {
        for (rounds, emoji) in [(40, 1), (40, 32), (400, 32)] {
            let name = "🦄".repeat(emoji);
            let round =
                |number| format!("**{number}**\n{}", format!("**{name}** hits {name}\n").repeat(4));
            let blocks = (1..=rounds).map(round).chain([format!("{name} falls. {name} wins")]);
            let Pages { texts, .. } = paginate(blocks.collect());
            for text in &texts {
                assert!(text.matches('🦄').count() + text.matches("**").count() / 2 < 200);
            }
            assert!(texts[0].starts_with("**1**") && texts.last().unwrap().ends_with("wins"));
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded())]

        #[test]
        fn no_page_is_ever_too_long(
            shapes in prop::collection::vec((1..2500_usize, 1..4_usize), 0..8)
        ) {
            let block =
                |&(width, lines): &(usize, usize)| vec!["🧙".repeat(width); lines].join("\n");
            let pages = paginate(shapes.iter().map(block).collect());
            prop_assert!((1..=MAX_PAGES).contains(&pages.texts.len()));
            prop_assert!(pages.texts.iter().all(|text| weight(text) <= PAGE));
        }
    }
}
