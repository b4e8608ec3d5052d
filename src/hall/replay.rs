//! `/replay`: the log of a past fight, and the proof that it was fair.

use anyhow::Result;

use super::game_buttons;
use crate::books::fights::{self, Fight};
use crate::books::{Game, stakes};
use crate::chat::{
    Args, Button, ButtonId, Command, Opt, OptKind, Screen, Suggestion, Text, Tone, code, text,
};
use crate::context::{Action, Ctx, Feature, Lookup, Outcome, Slash, reads};
use crate::games::{Archive, pokemon, warriors, wizards};

const VERIFY: &str = "fight.verify";
/// How many of a player's latest fights can be found by name.
const SEARCHED: usize = 100;

pub static FEATURE: Feature = Feature {
    commands: &[Slash(
        Command::new("replay", "See a past fight again, and verify it").options(&[Opt::optional(
            "fight",
            OptKind::Lookup,
            "A fighter's name or a fight's number; by default your last",
        )]),
        reads!(replay),
    )],
    actions: &[Action(fights::SHOW_LOG, reads!(whole_log)), Action(VERIFY, reads!(verify))],
    suggest: Some(reads!(suggest)),
};

pub fn archive(game: Game) -> &'static Archive {
    match game {
        Game::Duel => &wizards::ARCHIVE,
        Game::Wild | Game::Gym => &pokemon::ARCHIVE,
        Game::Battle => &warriors::BATTLES,
        Game::War => &warriors::WARS,
    }
}

fn title(fight: &Fight) -> String {
    format!("{} vs {}", fight.names[0], fight.names[1])
}

async fn matching(ctx: &mut Ctx<'_>, typed: &str) -> Result<Vec<Fight>> {
    let typed = typed.trim().to_lowercase();
    let mut latest =
        fights::latest_of(ctx.db, ctx.me(), if typed.is_empty() { 25 } else { SEARCHED }).await?;
    latest
        .retain(|fight| title(fight).to_lowercase().contains(&typed) || fight.game.word() == typed);
    Ok(latest)
}

async fn suggest(ctx: &mut Ctx<'_>, lookup: &Lookup) -> Outcome<Vec<Suggestion>> {
    let suggestion = |fight: &Fight| Suggestion {
        label: format!("{} {} · {}", fight.game.emoji(), title(fight), fight.at.day()),
        value: fight.id.to_string(),
    };
    Ok(matching(ctx, &lookup.typed).await?.iter().map(suggestion).collect())
}

/// A fight that the player took part in, or that was fought in this server.
async fn visible(ctx: &mut Ctx<'_>, id: i64) -> Result<Option<Fight>> {
    let fight = fights::find(ctx.db, id).await?;
    Ok(fight.filter(|fight| {
        fight.side_of(ctx.me()).is_some()
            || (fight.server.is_some() && fight.server == ctx.server())
    }))
}

fn not_found() -> Screen {
    Screen::notice(text![
        "I have no such fight of yours or of this server's. Fights are kept for ",
        fights::KEPT_DAYS as i64,
        " days."
    ])
    .buttons(game_buttons())
}

async fn replay(ctx: &mut Ctx<'_>, args: &Args) -> Outcome {
    let typed = args.text("fight").unwrap_or_default();
    let by_number = match typed.trim().trim_start_matches('#').parse() {
        Ok(id) => visible(ctx, id).await?,
        Err(_) => None,
    };
    let fight = match by_number {
        Some(fight) => fight,
        None => matching(ctx, typed).await?.into_iter().next().ok_or_else(not_found)?,
    };
    let screen = log(ctx, &fight).await?;
    // The bystanders here were not there.
    Ok(if fight.server == ctx.server() { screen } else { screen.private() }.post())
}

async fn whole_log(ctx: &mut Ctx<'_>, id: &ButtonId) -> Outcome {
    let fight = visible(ctx, id.thing).await?.ok_or_else(not_found)?;
    Ok(log(ctx, &fight).await?.private().post())
}

async fn log(ctx: &mut Ctx<'_>, fight: &Fight) -> Result<Screen> {
    let seed = fight.seal.as_ref().map(|(seed, _)| text!["🌱 Seed: ", code(seed.to_string())]);
    Ok((archive(fight.game).show)(fight)?
        .lines([stakes::payout_lines(ctx.db, fight.id).await?, seed.into()])
        .footer(format!("Fight {} · {}", fight.id, fight.at.day()))
        .buttons([Button::new("🔍", "Verify", ButtonId::new(VERIFY).thing(fight.id)).next()]))
}

async fn verify(ctx: &mut Ctx<'_>, id: &ButtonId) -> Outcome {
    let fight = visible(ctx, id.thing).await?.ok_or_else(not_found)?;
    let archive = archive(fight.game);
    let seal = fight.seal.as_ref().map(|(seed, hash)| {
        let verdict = if seed.hash() == *hash {
            "✅ The seed has the hash that was sealed"
        } else {
            "❌ The seed does not have the hash that was sealed"
        };
        text![
            verdict,
            " before the fight:\n",
            code(hash.clone()),
            "\nCheck it yourself: ",
            code(format!("printf {seed} | sha256sum"))
        ]
    });
    let again: Text = match (fight.rules == archive.rules)
        .then(|| (archive.plays_the_same)(&fight))
        .transpose()?
    {
        Some(true) => "✅ Played again from the start, it went exactly the same way.",
        Some(false) => "❌ Played again from the start, it went differently. Tell this bot's host.",
        None => "📜 The rules have changed since, so it cannot be played again.",
    }
    .into();
    let title = text!["🔍 ", &fight.names[0], " vs ", &fight.names[1]];
    Ok(Screen::new(Tone::HALL, title)
        .block(again)
        .block(seal)
        .buttons(game_buttons())
        .private()
        .post())
}
