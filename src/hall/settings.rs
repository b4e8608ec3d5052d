//! `/settings`, for those who manage a server.

use crate::books::settings::{self, MAX_STAKE, Settings};
use crate::books::stakes::coins;
use crate::chat::{Args, Audience, Button, Command, Opt, OptKind, Screen, Tone, bold, text};
use crate::context::{Ctx, Feature, Outcome, Slash, refusal, writes};

pub static FEATURE: Feature = Feature {
    commands: &[Slash(
        Command::new("settings", "Turn betting on or off in this server, or cap it")
            .options(&[
                Opt::optional(
                    "betting",
                    OptKind::Switch,
                    "Whether members may stake and bet coins",
                ),
                Opt::optional(
                    "stake_cap",
                    OptKind::Number { min: 1, max: MAX_STAKE },
                    "The most that anyone may stake",
                ),
            ])
            .seen_by(Audience::Managers),
        writes!(configure),
    )],
    actions: &[],
    suggest: None,
};

async fn configure(ctx: &mut Ctx<'_>, args: &Args) -> Outcome {
    let server = ctx
        .server()
        .ok_or_else(|| refusal("Settings belong to a server, so change them there."))?;
    let old = settings::of(ctx.db, Some(server)).await?;
    let new = Settings {
        betting: args.switch("betting").unwrap_or(old.betting),
        stake_cap: args.number("stake_cap").unwrap_or(old.stake_cap),
    };
    settings::save(ctx.db, server, new).await?;
    Ok(Screen::new(Tone::HALL, "⚙️ This server's settings")
        .lines([
            text!["Stakes and bets are ", bold(if new.betting { "on" } else { "off" }), "."],
            text!["The most that anyone may stake is ", coins(new.stake_cap), "."],
        ])
        .footer("Change them with the options betting and stake_cap.")
        .buttons([Button::run("🧭", "What next?", "help")])
        .private()
        .post())
}
