//! `/help` opens with five commands, and shows each feature's help page.

use crate::chat::{Action, Audience, MenuItem, Screen, Tone, actions, options};
use crate::db::Reader;
use crate::engine::buttons::{game_buttons, play_button};
use crate::engine::extensions::{Game, Topic};
use crate::engine::{Caller, Feature, Outcome, Registry, Slash};
use crate::features::shared::hall::Explain;
use crate::records::servers::blocks::{Barrier, OpenDespite};
use crate::words::{Text, code, t};

options! {
    pub struct HelpOptions { topic: Option<String> }
}

actions! {
    pub struct TurnTo = "help.topic" { topic: String = arg }
}

pub fn feature() -> Feature {
    Feature::new("help")
        .command("help", Audience::You, help)
        .choosing_from(|registry| registry.all::<Topic>().map(|topic| topic.word).collect())
        .action(turn_to)
        .action(explain)
        .with(Topic { word: "commands", title: || t!("help-commands"), page: commands })
        .with(OpenDespite { feature: "help", barrier: Barrier::Block })
}

async fn help(_: &mut Reader, me: &Caller, options: HelpOptions) -> Outcome {
    Ok(page(me, &options.topic.unwrap_or_default()).post())
}

async fn explain(_: &mut Reader, me: &Caller, Explain { topic }: Explain) -> Outcome {
    Ok(page(me, &topic).post())
}

async fn turn_to(_: &mut Reader, me: &Caller, TurnTo { topic }: TurnTo) -> Outcome {
    Ok(page(me, &topic).in_place())
}

fn page(me: &Caller, word: &str) -> Screen {
    let topics = || me.registry.all::<Topic>();
    let screen = match topics().find(|topic| topic.word == word) {
        Some(topic) => Screen { title: (topic.title)(), ..(topic.page)(me.registry) },
        None => Screen::new(Tone::HALL, t!("help-title"))
            .block(t!("help-welcome"))
            .buttons([play_button().next()].into_iter().chain(game_buttons(me.registry))),
    };
    let item = |topic: &Topic| {
        MenuItem::new((topic.title)(), TurnTo { topic: topic.word.to_owned() }.for_anyone())
    };
    screen.menu("", t!("help-read-about"), topics().map(item)).private()
}

/// Lists the commands of each game, and then all the other commands.
fn commands(registry: &Registry) -> Screen {
    let list = |fits: &dyn Fn(&str) -> bool| {
        let mut lines = Vec::new();
        for slash in registry.all::<Slash>().filter(|slash| fits(slash.feature)) {
            let path = code(format!("/{}", slash.command.path));
            lines.push(Text::join([path, slash.command.about()], " "));
        }
        Text::lines(lines)
    };
    let games: Vec<&str> = registry.all::<Game>().map(|game| game.feature).collect();
    Screen::untitled(Tone::HALL)
        .blocks(games.iter().map(|&game| list(&|feature| feature == game)))
        .block(list(&|feature| !games.contains(&feature)))
        .buttons(game_buttons(registry))
}
