//! `/replay` shows the log of a past fight, and the proof that the fight was fair.

mod screens;

use anyhow::Result;

use crate::chat::{Audience, Lookup, Screen, Suggestion, options};
use crate::db::Reader;
use crate::engine::{Caller, Feature, Outcome, Tx};
use crate::features::shared::contests::fair_play::ShowProof;
use crate::features::shared::contests::fights;
use crate::features::shared::contests::fights::{
    FightKind, FightRecord, Heading, PickLog, ShareFight, ShowLog, Verify,
};
use crate::features::shared::sharing;
use crate::words::suggests;

/// This many of a player's latest fights can be found by name.
const SEARCHED: usize = 100;

options! {
    pub struct ReplayOptions { fight: Option<Lookup> }
}

pub fn feature() -> Feature {
    Feature::new("replay")
        .command("replay", Audience::All, replay)
        .suggesting(|db, me, typed| Box::pin(suggest(db, me, typed)))
        .action(whole_log)
        .action(picked_log)
        .action(share)
        .action(verify)
        .action(show_proof)
}

async fn matching(db: &mut Reader, me: &Caller, typed: &str) -> Result<Vec<Heading>> {
    let mut latest = fights::latest_of(db, me.id(), SEARCHED).await?;
    let fits = |fight: &Heading| suggests(&screens::pairing(fight).plain(me.languages.own), typed);
    latest.retain(|fight| {
        fits(fight)
            || fight.game.eq_ignore_ascii_case(typed.trim())
            || number_in(typed) == Some(fight.id)
    });
    Ok(latest)
}

/// Reads a fight's number, which was typed alone or stands at the end of a suggestion's label.
fn number_in(typed: &str) -> Option<i64> {
    typed.rsplit('#').next()?.trim().parse().ok()
}

async fn suggest(db: &mut Reader, me: &Caller, typed: &str) -> Result<Vec<Suggestion>> {
    let suggestion = |fight: &Heading| {
        let emoji = FightKind::find(me.registry, &fight.game)?.emoji;
        Ok(Suggestion {
            label: screens::suggestion(me, fight).marked(emoji),
            value: fight.id.to_string(),
        })
    };
    matching(db, me, typed).await?.iter().map(suggestion).collect()
}

/// Returns the fight only if the player took part in it or it was fought in this server.
async fn visible(db: &mut Reader, me: &Caller, id: Option<i64>) -> Result<Option<FightRecord>> {
    let Some(id) = id else { return Ok(None) };
    let found = fights::find(db, id).await?;
    Ok(found.filter(|fight| fight.side_of(me.id()).is_some() || was_here(fight, me)))
}

fn was_here(fight: &FightRecord, me: &Caller) -> bool {
    fight.server.is_some() && fight.server == me.server()
}

async fn require(db: &mut Reader, me: &Caller, id: Option<i64>) -> Outcome<FightRecord> {
    Ok(visible(db, me, id).await?.ok_or_else(|| screens::not_found(me.registry))?)
}

async fn replay(db: &mut Reader, me: &Caller, options: ReplayOptions) -> Outcome {
    let typed = options.fight.map(|Lookup(typed)| typed).unwrap_or_default();
    let fight = match visible(db, me, number_in(&typed)).await? {
        Some(fight) => fight,
        None => {
            let newest = matching(db, me, &typed).await?.first().map(|fight| fight.id);
            require(db, me, newest).await?
        }
    };
    let mut screen = log(db, me, &fight).await?;
    // A fight is shown in public only in the server whose members could see it anyway.
    if me.place().has_company && !was_here(&fight, me) {
        screen = screen.private();
    }
    Ok(screen.post())
}

async fn whole_log(db: &mut Reader, me: &Caller, ShowLog { fight }: ShowLog) -> Outcome {
    let fight = require(db, me, Some(fight)).await?;
    Ok(log(db, me, &fight).await?.private().post())
}

async fn picked_log(db: &mut Reader, me: &Caller, PickLog { fight }: PickLog) -> Outcome {
    whole_log(db, me, ShowLog { fight }).await
}

async fn log(db: &mut Reader, me: &Caller, fight: &FightRecord) -> Result<Screen> {
    Ok(screens::log(me, fights::tell(db, me.registry, fight).await?, fight))
}

/// A fight that was kept out of every server, such as one with a secret build, cannot be shared.
async fn share(tx: &mut Tx, me: &Caller, ShareFight { fight }: ShareFight) -> Outcome {
    let found = fights::find(tx, fight)
        .await?
        .filter(|fight| was_here(fight, me) && fight.side_of(me.id()).is_some());
    let fight = found.ok_or_else(|| screens::not_found(me.registry))?;
    let recap = fights::recap(tx, me.registry, &fight).await?;
    sharing::share(tx, me, &fight.id.to_string(), recap).await
}

async fn verify(db: &mut Reader, me: &Caller, Verify { fight }: Verify) -> Outcome {
    let fight = require(db, me, Some(fight)).await?;
    let kind = fight.kind(me.registry)?;
    let is_the_same = if fight.rules == kind.rules {
        Some((kind.plays_the_same)(&fight, me.registry)?)
    } else {
        None
    };
    Ok(screens::verdict(me, &fight, is_the_same).post())
}

async fn show_proof(_: &mut Reader, me: &Caller, proof: ShowProof) -> Outcome {
    Ok(screens::proof(&proof, me.languages.public).post())
}
