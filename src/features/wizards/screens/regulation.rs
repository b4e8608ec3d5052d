//! Shows a regulation wizard and lets a player change it.

use crate::chat::{MenuItem, Screen};
use crate::features::shared::contests::sports::Chooser;
use crate::features::wizards::rules::regulation::{ATTACKS, Build, Style};
use crate::words::{Text, own, t};

pub fn describe(build: Build) -> Text {
    t!("regulation-build", attack = build.attack, health = build.health(), style = build.style)
}

pub fn points(build: Build) -> Text {
    t!("regulation-points", attack = build.attack, health = build.health())
}

pub fn spells(style: Style) -> Text {
    let powers = style.powers().map(|power| power.to_string()).join(", ");
    t!("regulation-spells", style, powers = own(powers))
}

pub fn in_full(build: Build) -> Text {
    let damages = build.style.powers().map(|power| (build.attack + power).to_string()).join(", ");
    Text::lines([
        points(build).marked("⚔️"),
        spells(build.style).marked("✨"),
        t!("regulation-damage", damages = own(damages)),
    ])
}

/// Adds the build to the screen, with two menus that change its attack and its style.
pub fn with_editor(screen: Screen, build: Build, known: &[Style], choose: &Chooser<'_>) -> Screen {
    with_menus(screen.block(in_full(build)), build, known, choose)
}

pub fn with_menus(screen: Screen, build: Build, known: &[Style], choose: &Chooser<'_>) -> Screen {
    let with_attack = |attack: u32| {
        let changed = Build { attack, ..build };
        MenuItem::new(points(changed), choose(changed.to_string()))
    };
    let with_style = |style: Style| {
        let changed = Build { style, ..build };
        MenuItem::new(spells(style), choose(changed.to_string()))
    };

    screen.menu("attack", t!("regulation-choose-points"), ATTACKS.map(with_attack)).menu(
        "style",
        t!("regulation-choose-style"),
        known.iter().copied().map(with_style),
    )
}
