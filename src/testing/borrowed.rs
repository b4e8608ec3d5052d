//! Finds the classic world's names, which belong to other people.

use std::collections::HashSet;
use std::path::Path;
use std::sync::LazyLock;

use super::source::files;
use crate::words::fold;

/// No word may contain one of these.
const STEMS: &str = "poke gryffi gryffo grifin slyther serpentard sonserina hogwarts poudlard stupefy lumos \
    kanto johto hoenn sinnoh unova kalos alola galar paldea";

/// These are the species and the spells, in all languages.
static NAMES: LazyLock<HashSet<String>> = LazyLock::new(|| {
    let classic = Path::new(env!("CARGO_MANIFEST_DIR")).join("worlds/classic");
    let spells = std::fs::read_to_string(classic.join("spells.txt")).unwrap();
    let mut names: HashSet<String> = spells.split_whitespace().map(fold).collect();
    for file in files(&classic, "ftl").iter().filter(|file| file.ends_with("species.ftl")) {
        let text = std::fs::read_to_string(file).unwrap();
        names.extend(text.lines().filter_map(|line| Some(fold(line.split_once(" = ")?.1))));
    }
    names
});

/// A name counts only with a capital, because some are everyday words in one of the languages.
pub fn borrowed_name_in(text: &str) -> Option<&str> {
    text.split(|letter: char| !letter.is_alphabetic()).find(|word| {
        let folded = if word.is_ascii() { word.to_ascii_lowercase() } else { fold(word) };
        let has_a_stem = STEMS
            .split(' ')
            .any(|stem| folded.starts_with(stem) && (stem != "galar" || folded == stem));
        has_a_stem || (word.starts_with(char::is_uppercase) && NAMES.contains(&folded))
    })
}

#[test]
fn no_shared_sentence_and_nothing_of_our_own_world_has_a_borrowed_name() {
    assert_eq!(borrowed_name_in("Ein wildes Glumanda!"), Some("Glumanda"));
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut faults = Vec::new();
    for file in ["locales", "worlds/duelhall"]
        .into_iter()
        .flat_map(|folder| files(&root.join(folder), "ftl"))
    {
        for line in
            std::fs::read_to_string(&file).unwrap().lines().filter(|line| !line.starts_with('#'))
        {
            let value = line.split_once('=').map_or(line, |(_, value)| value);
            // What stands in braces and brackets is not shown.
            let shown = value
                .split(['{', '['])
                .map(|part| part.split_once(['}', ']']).map_or(part, |(_, shown)| shown));
            let shown: Vec<&str> = shown.filter(|part| !part.ends_with("->")).collect();
            // A command or an option in backticks is shown under the world's name for it.
            let shown: String = shown.concat().split('`').step_by(2).collect();
            faults.extend(
                borrowed_name_in(&shown)
                    .map(|name| format!("{name} in {}: {line}", file.display())),
            );
        }
    }
    assert_eq!(faults, [""; 0]);
}
