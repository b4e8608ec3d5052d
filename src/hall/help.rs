//! `/help`: what to do next, and the rules of each game on one screen.

use anyhow::Result;

use super::{FEATURES, daily};
use crate::books::cup::{MAX_DUEL_POINTS, POINTS_A_BATTLE, POINTS_A_STAR};
use crate::books::stakes::DAILY_WINNINGS;
use crate::chat::{
    Args, Audience, Button, ButtonId, Command, MenuItem, Opt, OptKind, Screen, Text, Tone, bold,
    code, text,
};
use crate::context::{Action, Ctx, Feature, Outcome, Slash, reads};
use crate::games::{pokemon, warriors, wizards};

const TOPIC: &str = "help.topic";
const TOPICS: [&str; 5] = ["wizards", "pokemon", "warriors", "coins", "commands"];
const TOPIC_TITLES: [&str; 5] = [
    "🪄 Wizard duels",
    "🌿 The Pokémon adventure",
    "⚔️ Warriors",
    "🏆 Coins and the House Cup",
    "📋 All commands",
];

pub static FEATURE: Feature = Feature {
    commands: &[Slash(
        Command::new("help", "See what to do next, and how each game works")
            .options(&[Opt::optional("topic", OptKind::Choice(&TOPICS), "What to explain")])
            .seen_by(Audience::You),
        reads!(help),
    )],
    actions: &[Action(TOPIC, reads!(turn_to))],
    suggest: None,
};

pub fn game_buttons() -> [Button; 3] {
    [
        Button::run("🪄", "Duel", "duel"),
        Button::run("🌿", "Catch", "catch"),
        Button::run("⚔️", "Battle", "battle"),
    ]
}

async fn help(ctx: &mut Ctx<'_>, args: &Args) -> Outcome {
    Ok(page(ctx, args.text("topic").unwrap_or_default()).await?.post())
}

async fn turn_to(ctx: &mut Ctx<'_>, id: &ButtonId) -> Outcome {
    Ok(page(ctx, &id.arg).await?.in_place())
}

async fn page(ctx: &mut Ctx<'_>, topic: &str) -> Result<Screen> {
    let screen = match topic {
        "wizards" => wizards::help(),
        "pokemon" => pokemon::help(),
        "warriors" => warriors::help(),
        "coins" => coins(),
        "commands" => commands(),
        _ => {
            let welcome = Screen::new(Tone::HALL, "🏰 Welcome to Duelhall")
                .block("Three games, one purse, and a House Cup every week.");
            with_next_steps(ctx, welcome).await?
        }
    };
    let topics =
        TOPIC_TITLES.into_iter().zip(TOPICS).map(|(title, topic)| MenuItem::new(title, topic));
    Ok(screen.menu(ButtonId::new(TOPIC), "Read about…", topics).private())
}

/// Adds this player's next useful step in each game, with a button for it.
pub async fn with_next_steps(ctx: &mut Ctx<'_>, screen: Screen) -> Result<Screen> {
    let [duel, _, battle] = game_buttons();
    let player = &ctx.player;
    let dueling = match player.duel_wins + player.duel_losses {
        0 => "🪄 Pick a house and fight your first duel.".into(),
        _ => text!["🪄 Duel at the club, or dare a friend with ", code("/duel opponent:"), "."],
    };
    let battling = match player.battle_wins {
        0 => "⚔️ Forge a warrior and win in the arena.".into(),
        _ => text!["⚔️ Spend today's steel in the arena, or on a ", code("/war"), "."],
    };
    let gift = daily::is_due(ctx).then(|| {
        ("🎁 Your daily coins are waiting.".into(), Button::run("🎁", "Daily coins", "daily"))
    });
    let steps = [(dueling, duel), pokemon::next_step(ctx.db, ctx.me()).await?, (battling, battle)];
    let (advice, buttons): (Vec<Text>, Vec<Button>) = steps.into_iter().chain(gift).unzip();
    Ok(screen.lines(advice).buttons(buttons.into_iter().map(Button::next)))
}

fn coins() -> Screen {
    Screen::new(Tone::HALL, TOPIC_TITLES[3])
        .block(text![
            bold("Coins"), " are play money, never sold or cashed out. They come from ", code("/daily"),
            ", the adventure and the arena, and go on potions, balls, stakes and bets. You can win up to ",
            DAILY_WINNINGS, " a day from other members."
        ])
        .block(text![
            bold("The House Cup"), " goes each Monday to the house with more points for each active member. You score three times a day in each server:\n",
            "🪄 your first duel, if you win it: 5 ÷ your chance, up to ", MAX_DUEL_POINTS, "\n",
            "🏟️ your first gym win: ", POINTS_A_STAR, " a star\n",
            "⚔️ your first battle or war win: ", POINTS_A_BATTLE
        ])
        .buttons([Button::run("🎁", "Daily coins", "daily").next(), Button::run("🏆", "House Cup", "leaderboard")])
}

fn commands() -> Screen {
    let line =
        |Slash(command, _): &Slash| text![code(format!("/{}", command.path)), " ", command.about];
    let (games, hall): (Vec<&Feature>, Vec<&Feature>) =
        FEATURES.iter().partition(|feature| feature.commands.len() > 2);
    Screen::new(Tone::HALL, TOPIC_TITLES[4])
        .blocks(games.iter().map(|game| Text::lines(game.commands.iter().map(line))))
        .lines(hall.iter().flat_map(|feature| feature.commands).map(line))
        .buttons(game_buttons())
}
