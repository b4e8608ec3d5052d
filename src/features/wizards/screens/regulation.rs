//! Showing and changing a regulation wizard.

use crate::chat::{MenuItem, Screen};
use crate::features::wizards::rules::regulation::{ATTACKS, Build, Style};
use crate::records::contests::sports::Chooser;
use crate::words::{Text, own, t};

pub fn describe(build: Build) -> Text {
    t!("regulation-build", attack = build.attack, health = build.health(), style = build.style)
}

/// Adds the build, and two menus that change it.
pub fn with_editor(screen: Screen, build: Build, choose: &Chooser<'_>) -> Screen {
    let points =
        |build: Build| t!("regulation-points", attack = build.attack, health = build.health());
    let spells = |style: Style| {
        t!(
            "regulation-spells",
            style,
            powers = own(style.powers().map(|power| power.to_string()).join(", "))
        )
    };
    let with_attack = |attack: u32| {
        MenuItem::new(
            points(Build { attack, ..build }),
            choose(Build { attack, ..build }.to_string()),
        )
    };
    let with_style =
        |style: Style| MenuItem::new(spells(style), choose(Build { style, ..build }.to_string()));
    screen
        .lines([points(build).marked("⚔️"), spells(build.style).marked("✨")])
        .menu("attack", t!("regulation-choose-points"), ATTACKS.map(with_attack))
        .menu("style", t!("regulation-choose-style"), Style::ALL.map(with_style))
}
