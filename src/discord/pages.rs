//! Fits any amount of text into Discord's messages.

/// An embed takes 4096. Counting UTF-16 units is safe however Discord counts.
const PAGE: usize = 4000;
const MAX_PAGES: usize = 3;
const EXCERPT: usize = 1900;
const BREAK: &str = "\n\n";
const GAP: &str = "⋯ The whole text is in the attached file. ⋯";

pub struct Pages {
    /// At least one.
    pub texts: Vec<String>,
    /// Whether they show only the start and the end.
    pub is_abridged: bool,
}

fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

/// Splits between blocks, and between lines only where one block is more than a page.
pub fn paginate(blocks: Vec<String>) -> Pages {
    let split = |block: String| {
        if length(&block) > PAGE {
            pack(block.lines().map(str::to_owned), "\n", EXCERPT)
        } else {
            vec![block]
        }
    };
    let pieces: Vec<String> = blocks.into_iter().flat_map(split).collect();
    let texts = pack(pieces.iter().cloned(), BREAK, PAGE);
    if texts.len() <= MAX_PAGES && texts.iter().all(|text| length(text) <= PAGE) {
        return Pages { texts, is_abridged: false };
    }
    let start = fitting(pieces.iter());
    let end = pieces.len() - fitting(pieces[start..].iter().rev());
    Pages {
        texts: vec![[&pieces[..start], &[GAP.to_owned()], &pieces[end..]].concat().join(BREAK)],
        is_abridged: true,
    }
}

/// How many of the first pieces fit into an excerpt.
fn fitting<'a>(pieces: impl Iterator<Item = &'a String>) -> usize {
    let mut used = 0;
    pieces
        .take_while(|piece| {
            used += length(piece) + BREAK.len();
            used <= EXCERPT + BREAK.len()
        })
        .count()
}

fn pack(pieces: impl Iterator<Item = String>, separator: &str, limit: usize) -> Vec<String> {
    let (mut packed, mut current, mut used) = (Vec::new(), String::new(), 0);
    for piece in pieces {
        let needed = length(&piece);
        if !current.is_empty() && used + separator.len() + needed > limit {
            packed.push(std::mem::take(&mut current));
        }
        if current.is_empty() {
            (current, used) = (piece, needed);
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

    proptest! {
        #![proptest_config(crate::testing::seeded())]

        #[test]
        fn no_page_is_ever_too_long(shapes in prop::collection::vec((1..2500_usize, 1..4_usize), 0..8)) {
            let block = |&(width, lines): &(usize, usize)| vec!["🧙".repeat(width); lines].join("\n");
            let pages = paginate(shapes.iter().map(block).collect());
            prop_assert!((1..=MAX_PAGES).contains(&pages.texts.len()));
            prop_assert!(pages.texts.iter().all(|text| length(text) <= PAGE));
        }
    }
}
