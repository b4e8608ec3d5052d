//! `/daily`: coins for coming back, and what is left to score today.

use anyhow::Result;

use super::help;
use crate::books::ledger::{self, Reason};
use crate::books::stakes::coins;
use crate::calendar::Day;
use crate::chat::{Args, Audience, Command, Screen, Text, Tone, text};
use crate::context::{Ctx, Feature, Outcome, Player, Slash, writes};
use crate::db::sql;

const BASE_COINS: i64 = 20;
const COINS_A_STREAK_DAY: i64 = 2;
const MAX_PAID_STREAK: u32 = 10;
/// One missed day does not end a streak.
const MAX_GAP_DAYS: i64 = 2;

pub static FEATURE: Feature = Feature {
    commands: &[Slash(
        Command::new("daily", "Collect today's coins, and see what is left to score")
            .seen_by(Audience::You),
        writes!(daily),
    )],
    actions: &[],
    suggest: None,
};

pub fn is_due(ctx: &Ctx<'_>) -> bool {
    ctx.player.daily_day < ctx.today()
}

/// The player's streak, or 0 if it has lapsed.
pub fn live_streak(player: &Player, today: Day) -> u32 {
    if today.0 - player.daily_day.0 <= MAX_GAP_DAYS { player.streak } else { 0 }
}

/// The first day pays the base, and each day of streak behind it adds to that.
fn pay_for(streak: u32) -> i64 {
    BASE_COINS + COINS_A_STREAK_DAY * i64::from(streak.saturating_sub(1).min(MAX_PAID_STREAK))
}

async fn daily(ctx: &mut Ctx<'_>, _: &Args) -> Outcome {
    let news = if is_due(ctx) {
        text!["🪙 You collect ", coins(collect(ctx).await?), "."]
    } else {
        "You have had today's coins.".into()
    };
    let streak = ctx.player.streak;
    let screen = Screen::new(Tone::HALL, "🎁 Daily coins")
        .lines([
            text![news, " Your purse holds ", ctx.player.coins, "."],
            text![
                "🔥 Day ",
                streak,
                " of your streak. The next ",
                coins(pay_for(streak + 1)),
                " come ",
                ctx.today().end(),
                "."
            ],
        ])
        .block(left_to_score(ctx).await?);
    Ok(help::with_next_steps(ctx, screen).await?.private().post())
}

async fn collect(ctx: &mut Ctx<'_>) -> Result<i64> {
    let streak = live_streak(&ctx.player, ctx.today()) + 1;
    (ctx.player.streak, ctx.player.daily_day) = (streak, ctx.today());
    let claim = sql!(
        "UPDATE players SET daily_day = $2, streak = $3 WHERE id = $1",
        ctx.me(),
        ctx.today(),
        streak
    );
    ctx.db.execute(claim).await?;
    ledger::pay(ctx, pay_for(streak), Reason::Daily).await?;
    Ok(pay_for(streak))
}

async fn left_to_score(ctx: &mut Ctx<'_>) -> Result<Text> {
    let membership = sql!(
        "SELECT * FROM members WHERE player_id = $1 AND server_id = $2",
        ctx.me(),
        ctx.server()
    );
    let Some(member) = ctx.db.rows(membership).await?.pop() else { return Ok(Text::default()) };
    let mut lines: Vec<Text> = vec!["🏆 For the House Cup today:".into()];
    for (column, feat) in [
        ("duel_day", "your first duel"),
        ("gym_day", "a gym win"),
        ("battle_day", "a battle or war win"),
    ] {
        let is_done = member.get::<Day>(column)? >= ctx.today();
        lines.push(text![if is_done { "✅ " } else { "⬜ " }, feat]);
    }
    Ok(Text::lines(lines))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_streak_adds_2_a_day_for_up_to_10_days() {
        assert_eq!([1, 2, 11, 12, 400].map(pay_for), [20, 22, 40, 40, 40]);
    }
}
