//! `/privacy`: all that is stored about a player, to take away or to erase.

use std::time::Duration;

use anyhow::{Context, Result};
use serde_json::{Map, Value, json};

use super::offers;
use super::replay::archive;
use crate::books::fights::Fight;
use crate::books::ledger::{self, Reason};
use crate::books::{challenges, stakes};
use crate::calendar::Time;
use crate::chat::{
    Args, Audience, Button, ButtonId, Command, Name, Screen, Style, Tone, bold, text,
};
use crate::context::{
    Action, Ctx, Feature, Outcome, Player, Slash, departure_marker, reads, writes,
};
use crate::db::{Row, sql};
use crate::games::{pokemon, warriors, wizards};

const ERASE: &str = "privacy.erase";
const KEEP: &str = "privacy.keep";
const CONFIRM_WITHIN: Duration = Duration::from_mins(5);
/// Keeps an export within Discord's limit on files.
const MAX_EXPORT_BYTES: usize = 8 << 20;

/// Each table that holds anything about a player, with the query for it. The tables that grow
/// come last, newest rows first, so that a cut loses only the oldest of those.
const PERSONAL: &[(&str, &str)] = &[
    ("players", "SELECT * FROM players WHERE id = $1"),
    ("members", "SELECT * FROM members WHERE player_id = $1"),
    ("challenges", "SELECT * FROM challenges WHERE challenger = $1 OR opponent = $1"),
    ("wagers", "SELECT * FROM wagers WHERE player_id = $1"),
    ("cup_points", "SELECT * FROM cup_points WHERE player_id = $1"),
    ("wizards", "SELECT * FROM wizards WHERE player_id = $1"),
    ("duelists", "SELECT * FROM duelists WHERE player_id = $1"),
    ("trainers", "SELECT * FROM trainers WHERE player_id = $1"),
    ("pokemon", "SELECT * FROM pokemon WHERE player_id = $1"),
    ("pokedex", "SELECT * FROM pokedex WHERE player_id = $1"),
    ("armories", "SELECT * FROM armories WHERE player_id = $1"),
    ("warriors", "SELECT * FROM warriors WHERE player_id = $1"),
    ("ledger", "SELECT * FROM ledger WHERE player_id = $1 ORDER BY at DESC LIMIT 40000"),
    (
        "fights",
        "SELECT * FROM fights WHERE first_player = $1 OR second_player = $1 ORDER BY at DESC LIMIT 4000",
    ),
];

/// Seeds and splits of open challenges; other players' strengths in records, which go as logs.
const SECRETS: &[(&str, &str)] = &[("challenges", "terms"), ("fights", "record")];

pub static FEATURE: Feature = Feature {
    commands: &[
        Slash(
            Command::new("privacy export", "Get all that is stored about you, as a file")
                .seen_by(Audience::You),
            reads!(export),
        ),
        Slash(
            Command::new("privacy delete", "Erase all that is stored about you")
                .seen_by(Audience::You),
            reads!(ask),
        ),
    ],
    actions: &[Action(ERASE, writes!(erase)), Action(KEEP, reads!(keep))],
    suggest: None,
};

async fn export(ctx: &mut Ctx<'_>, _: &Args) -> Outcome {
    let (mut tables, mut bytes) = (Map::new(), 0);
    for &(table, query) in PERSONAL {
        let mut rows: Vec<Value> = Vec::new();
        for row in ctx.db.rows(sql!(query, ctx.me())).await? {
            let row = revealed(table, &row)?;
            bytes += row.to_string().len() + 1;
            rows.extend((bytes <= MAX_EXPORT_BYTES).then_some(row));
        }
        tables.insert(table.to_owned(), rows.into());
    }
    let file = serde_json::to_vec(&tables).context("in an export")?;
    let screen = Screen::new(Tone::HALL, "📦 Your data")
        .block("Here is what is stored about you. It leaves out what the game has yet to reveal: open seeds and splits, the fogged map, and your next opponents.")
        .footer("It holds up to 8 MiB, with your latest 40,000 coin movements and 4,000 fights.")
        .file("duelhall-export.json", file);
    Ok(screen.buttons([Button::run("🧭", "What next?", "help")]).private().post())
}

fn revealed(table: &str, row: &Row) -> Result<Value> {
    let secrets = [SECRETS, wizards::SECRETS, pokemon::SECRETS, warriors::SECRETS].concat();
    let cells = row.cells()?.into_iter().filter(|&(column, _)| !secrets.contains(&(table, column)));
    let mut object: Map<String, Value> =
        cells.map(|(column, cell)| (column.to_owned(), json!(cell))).collect();
    if table == "fights" {
        let fight = Fight::read(row)?;
        object.insert("log".to_owned(), (archive(fight.game).show)(&fight)?.plain_text().into());
    }
    Ok(object.into())
}

async fn ask(ctx: &mut Ctx<'_>, _: &Args) -> Outcome {
    let erase = Button::new("🗑️", "Erase everything", ctx.my_button(ERASE).step(ctx.now().0));
    Ok(Screen::new(Tone::HALL, "🗑️ Erase your account?")
        .block(text![
            "Your wizards, Pokémon, warriors, coins and records would go, in every server. ",
            bold("This cannot be undone."),
            " Open challenges are called off, and everyone else gets their stakes back."
        ])
        .buttons([
            Button::new("", "Keep playing", ctx.my_button(KEEP)).next(),
            erase.style(Style::Danger),
        ])
        .private()
        .post())
}

async fn keep(_: &mut Ctx<'_>, _: &ButtonId) -> Outcome {
    Ok(Screen::notice("Nothing was erased.").buttons(super::game_buttons()).in_place())
}

async fn erase(ctx: &mut Ctx<'_>, id: &ButtonId) -> Outcome {
    if Time(id.step) < ctx.now().minus(CONFIRM_WITHIN) {
        let again = Button::run("🗑️", "Ask again", "privacy delete");
        return Err(Screen::notice(
            "That question is more than five minutes old, so nothing was erased.",
        )
        .buttons([again])
        .into());
    }
    let me = ctx.me();
    for challenge in challenges::involving(ctx.db, me).await? {
        offers::call_off(ctx.db, ctx.now(), &challenge).await?;
    }
    stakes::withdraw_bets(ctx.db, ctx.now(), me).await?;
    let purse = Player::find(ctx.db, me).await?.map_or(0, |player| player.coins);
    ledger::pay(ctx, -purse, Reason::Departure).await?;
    forget_fights(ctx).await?;
    ctx.db.execute(sql!("DELETE FROM players WHERE id = $1", me)).await?;
    let marker = departure_marker(me, ctx.today());
    ctx.db
        .execute(sql!(
            "INSERT INTO departures (marker, day) VALUES ($1, $2) ON CONFLICT DO NOTHING",
            marker,
            ctx.today()
        ))
        .await?;
    let done = "Your account is erased. Until midnight UTC a hashed marker stays, so that today's grants and limits do not start over. You are welcome back any time.";
    Ok(Screen::notice(done).in_place())
}

/// A fight stays, without this player's names, as long as it is also someone else's.
async fn forget_fights(ctx: &mut Ctx<'_>) -> Result<()> {
    let alone = "DELETE FROM fights WHERE (first_player = $1 AND second_player IS NULL)
                                       OR (second_player = $1 AND first_player IS NULL)";
    ctx.db.execute(sql!(alone, ctx.me())).await?;
    let shared =
        sql!("SELECT * FROM fights WHERE first_player = $1 OR second_player = $1", ctx.me());
    for mut fight in ctx.db.all(shared, Fight::read).await? {
        let Some(side) = fight.side_of(ctx.me()) else { continue };
        (fight.players[side], fight.names[side]) = (None, Name::fitted("Someone who left"));
        (archive(fight.game).anonymize)(&mut fight, side)?;
        fight.save(ctx.db).await?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_table_is_exported_or_holds_nothing_about_a_player() {
        let impersonal = ["receipts", "departures", "servers", "cup_houses"];
        for table in crate::db::TABLES {
            assert_ne!(
                impersonal.contains(table),
                PERSONAL.iter().any(|(name, _)| name == table),
                "{table}"
            );
        }
    }
}
