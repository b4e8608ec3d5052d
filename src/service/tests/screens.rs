//! These tests compare the main screens with snapshots. After a deliberate change, run
//! `INSTA_UPDATE=always cargo test screens` and review the diff.

use super::*;
use crate::terminal::render::Renderer;

#[tokio::test(flavor = "local")]
async fn the_main_screens() {
    let hall = Hall::new().await;
    let names = ["Ann", "Bob"].map(|name| (Hall::id(name), crate::words::Name::fitted(name)));
    let renderer = Renderer { has_color: false, names: names.into() };
    let mut last = hall.say("Ann", "/help").await;
    for (name, steps) in [
        ("hall", &["Ann /help", "Ann /daily", "Ann /privacy delete"][..]),
        (
            "wizards",
            &[
                "Ann /duel",
                "Ann Gryffindor",
                "Ann /odds",
                "Ann /duel opponent:Bob stake:5",
                "Bob Accept",
            ],
        ),
        (
            "pokemon",
            &[
                "Ann /catch",
                "Ann Squirtle",
                "Ann Water Gun",
                "Ann Run",
                "Ann Map",
                "Ann Follow the signpost",
                "Ann /party",
                "Ann /pokedex",
                "Ann /match",
                "Ann Challenge",
                "Ann Attack",
            ],
        ),
        ("warriors", &["Ann /battle", "Ann Forge", "Ann /war", "Ann Split", "Ann Lock in"]),
        ("standing", &["Ann /profile", "Ann /leaderboard", "Ann Coins"]),
    ] {
        let mut shown = String::new();
        for step in steps {
            let (who, input) = step.split_once(' ').unwrap();
            last = if input.starts_with('/') {
                hall.say(who, input).await
            } else {
                hall.press(who, &last, input).await
            };
            shown += &format!("\n{who}> {input}\n");
            shown.extend(last.screens().map(|screen| renderer.screen(screen, 1, hall.now.get())));
        }
        insta::assert_snapshot!(name, shown);
    }
}

#[test]
fn the_docs_list_every_command_as_it_is() {
    let section = include_str!("../../../docs/commands.md").split("\n## ").next().unwrap();
    let listed: Vec<&str> = section.lines().filter(|line| line.starts_with("| `/")).collect();
    let row =
        |command: &crate::chat::Command| format!("| `{}` | {} |", command.usage(), command.about());
    let rows: Vec<String> = crate::service::commands().map(row).collect();
    assert_eq!(listed, rows, "docs/commands.md should have:\n{}", rows.join("\n"));
}
