//! `/profile`: one card over all three games.

use super::game_buttons;
use crate::chat::picture::{Card, Contender, Label, Profile};
use crate::chat::{Args, Button, Command, Opt, OptKind, Picture, Screen, Tone, count, own, text};
use crate::context::{Ctx, Feature, Outcome, Player, Slash, reads};
use crate::games::{pokemon, warriors, wizards};
use crate::house::House;

pub static FEATURE: Feature = Feature {
    commands: &[Slash(
        Command::new("profile", "See a player's card over all three games")
            .options(&[Opt::optional("member", OptKind::Member, "Whose card; by default yours")]),
        reads!(profile),
    )],
    actions: &[],
    suggest: None,
};

async fn profile(ctx: &mut Ctx<'_>, args: &Args) -> Outcome {
    let player = match args.member("member").filter(|person| person.id != ctx.me()) {
        None => ctx.player.clone(),
        Some(person) => Player::find(ctx.db, person.id).await?.ok_or_else(|| {
            Screen::notice(text![&person.name, " has not played yet."]).buttons([Button::run(
                "🪪",
                "My profile",
                "profile",
            )])
        })?,
    };
    let summaries = [
        wizards::summary(ctx.db, &player).await?,
        pokemon::summary(ctx.db, &player).await?,
        warriors::summary(ctx.db, &player).await?,
    ];
    let house = player.house.map_or("No house yet", House::title);
    let streak = super::daily::live_streak(&player, ctx.today());
    let caption = if streak > 0 {
        format!("{house} · streak of {}", count(streak, "day"))
    } else {
        house.to_owned()
    };
    let screen =
        Screen::new(Tone::HALL, text![player.house.map_or("🪪", House::emoji), " ", &player.name])
            .lines([own(&caption), text!["🪙 Coins: ", player.coins]])
            .lines(summaries.iter().map(|summary| summary.text.clone()));
    let color = player.house.map_or("gold", House::color).to_owned();
    let card = Card::Profile(Box::new(Profile {
        owner: Contender { label: Label::new(&player.name, "Player"), color, caption },
        coins: player.coins,
        panels: summaries.map(|summary| summary.panel),
    }));
    let picture = Picture {
        alt: format!("The profile card of {}, with the figures of this message.", player.name),
        card,
    };
    Ok(screen.picture(picture).buttons(game_buttons()).post())
}
