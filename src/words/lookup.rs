//! Finds a name even if it was typed on another keyboard, or comes as a suggestion's label.

use super::letters::fold;
use super::name::Name;

/// Returns the item with exactly this name or, failing that, the only item with a similar name.
pub fn find_named<'a, T>(items: &'a [T], name: impl Fn(&T) -> &Name, typed: &str) -> Option<&'a T> {
    let only = |fits: &dyn Fn(&Name) -> bool| {
        let mut fitting = items.iter().filter(|item| fits(name(item)));
        let first = fitting.next()?;
        if fitting.next().is_some() { None } else { Some(first) }
    };
    readings(typed.trim()).find_map(|typed| {
        let folded = fold(typed);
        only(&|name| name.as_str() == typed)
            .or_else(|| only(&|name| name.is(typed)))
            .or_else(|| only(&|name| fold(name.as_str()) == folded))
    })
}

/// Returns whether a name is worth suggesting for what has been typed so far. Punctuation
/// may be left out, so that `ho oh` finds Ho-Oh.
pub fn suggests(name: &str, typed: &str) -> bool {
    let name = fold(name);
    let letters = |text: &str| text.replace(|c: char| !c.is_alphanumeric(), "");
    readings(typed.trim()).map(fold).any(|typed| {
        let bare = letters(&typed);
        name.contains(&typed) || (!bare.is_empty() && letters(&name).contains(&bare))
    })
}

/// Returns the typed text, and each name that the text could be the label of. After a paste or an
/// edit, clients send a suggestion's label, `Name (details)`, in place of its value.
fn readings(typed: &str) -> impl Iterator<Item = &str> {
    let mut readings = vec![typed];
    if typed.ends_with(')') {
        for (bracket, _) in typed.rmatch_indices(" (") {
            readings.push(&typed[..bracket]);
        }
    }
    readings.into_iter()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(names: &[&str], typed: &str) -> Option<String> {
        let names: Vec<Name> = names.iter().map(|name| Name::stored(name)).collect();
        find_named(&names, |name| name, typed).map(Name::to_string)
    }

    #[test]
    fn a_name_is_found_from_any_keyboard_and_by_its_label() {
        for (name, typed) in [
            ("D'Arcy", "d’arcy"),
            ("Chloé", "Chloe"),
            ("İlker", "ilker"),
            ("Weiß", "WEISS"),
            ("𝐍𝐢𝐦𝐮𝐞", "Nimue"),
            ("Kay", "Ｋａｙ"),
            ("Kay", "Kay (Axe (old), 42)"),
            ("Kay (Sir)", "Kay (Sir) (26 health, 4 attack)"),
        ] {
            assert_eq!(found(&["Other", name], typed).as_deref(), Some(name));
            assert!(suggests(name, typed) && !suggests("Other", typed));
        }
    }

    #[test]
    fn every_stored_name_stays_reachable_and_a_doubtful_one_is_not_guessed() {
        let names = ["Zoë", "Zoé", "\u{34f}", "\u{180e}", "Kay", "Kay (1)"];
        for name in names {
            assert_eq!(found(&names, name).as_deref(), Some(name));
            assert_eq!(found(&names, &format!("{name} (Axe, 3)")).as_deref(), Some(name));
        }
        assert_eq!((found(&names, "zoé").as_deref(), found(&names, "Zoe")), (Some("Zoé"), None));
    }
}
