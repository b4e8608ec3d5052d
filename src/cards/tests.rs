use resvg::usvg::Node;

use super::*;
use crate::chat::Name;
use crate::chat::picture::*;

fn every_kind(name: &str) -> [Card; 5] {
    let label = Label::new(&Name::fitted(name), "Stand-in");
    let contender =
        || Contender { label: label.clone(), color: name.to_owned(), caption: "caption".into() };
    let panel = || Panel {
        title: "Game",
        color: 0xff_00_00,
        figure: "1".into(),
        figure_caption: "won",
        favorite: Some(label.clone()),
        facts: vec![],
    };
    [
        Card::Duel(Duel {
            contenders: [contender(), contender()],
            winner: 0,
            chances: vec![0.4, 0.9, 1.0],
            potions: vec![(2, 1)],
            turning_point: Some(1),
        }),
        Card::Profile(Box::new(Profile {
            owner: contender(),
            coins: i64::MAX,
            panels: [panel(), panel(), panel()],
        })),
        Card::Standings(Standings {
            subtitle: "Week".into(),
            bars: [(contender(), 0.0), (contender(), 9.5)],
            leaders: vec![(contender(), 3)],
        }),
        Card::Lanes(Lanes {
            labels: [label.clone(), label.clone()],
            lanes: [("Lane", [25, 1]); 3],
            winner: None,
        }),
        Card::Badge(Badge {
            title: "Badge".into(),
            holder: label.clone(),
            emblem: Emblem::Leaf,
            number: 1,
            stars: 2,
            caption: "won".into(),
        }),
    ]
}

/// Each text of the card, after checking that it lies inside and has a glyph for everything.
fn texts(card: &Card) -> Vec<String> {
    let tree = lay_out(card).tree().unwrap();
    let read = |node: &Node| {
        let Node::Text(text) = node else { return None };
        let words: String = text.chunks().iter().map(|chunk| chunk.text()).collect();
        let bounds = text.abs_bounding_box();
        assert!(
            bounds.left() >= 0.0 && bounds.right() <= tree.size().width(),
            "{words} sticks out"
        );
        assert!(
            text.layouted()
                .iter()
                .flat_map(|span| &span.positioned_glyphs)
                .all(|glyph| glyph.id.0 != 0),
            "{words} has boxes"
        );
        Some(words)
    };
    tree.root().children().iter().filter_map(read).collect()
}

#[test]
fn names_are_drawn() {
    for (first, second) in every_kind("Ann").iter().zip(every_kind("Bob")) {
        assert!(texts(first).contains(&"Ann".to_owned()));
        assert!(draw(first).unwrap().starts_with(b"\x89PNG"));
        assert_ne!(lay_out(first).pixels().unwrap(), lay_out(&second).pixels().unwrap());
    }
}

#[test]
fn markup_in_a_name_stays_text() {
    for name in ["</text><a>&amp;", "]]>\"'<!--"] {
        assert!(every_kind(name).iter().all(|card| texts(card).contains(&name.to_owned())));
    }
}

#[test]
fn long_and_right_to_left_names_fit() {
    for name in ["W".repeat(32), "הרמיוני גריינג׳ר".to_owned(), "هاري بوتر".to_owned()]
    {
        let start: String = name.chars().take(4).collect();
        assert!(
            every_kind(&name)
                .iter()
                .all(|card| texts(card).iter().any(|text| text.starts_with(&start)))
        );
    }
}

#[test]
fn what_the_font_lacks_never_shows_as_boxes() {
    for (name, shown) in [
        ("哈利·波特", "Stand-in"),
        ("Ash サトシ", "Stand-in"),
        ("🦄", "Stand-in"),
        ("Ann 🦄", "Ann"),
    ] {
        assert!(
            every_kind(name).iter().all(|card| texts(card).contains(&shown.to_owned())),
            "{name}"
        );
    }
}

#[test]
fn dark_and_equal_colors_are_made_to_show() {
    use super::color::{Color, RED};
    assert!(Color::named("Black").channels().iter().all(|&channel| channel > 100));
    assert_ne!(Color::named("scarlet").apart_from(RED), RED);
}
