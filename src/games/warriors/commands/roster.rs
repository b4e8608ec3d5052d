//! Forging, listing and burying warriors, and running scripts.

use anyhow::Result;

use crate::chat::{Args, Name, Suggestion};
use crate::context::{Ctx, Lookup, Outcome, name_option};
use crate::games::warriors::rules::{
    Captain, Challenger, FULL_STEEL, MAX_WARRIORS, Steel, Warrior, recruit,
};
use crate::games::warriors::screens::{self, roster as screen};
use crate::games::warriors::script;
use crate::games::warriors::store::{self, Armory, Member};
use crate::text_file;

/// The player's armory, or the one that they would start with.
pub async fn look(ctx: &mut Ctx<'_>) -> Result<Armory> {
    Ok(store::load(ctx.db, ctx.me()).await?.unwrap_or_else(|| first_armory(ctx)))
}

/// The same, and stored from now on.
pub async fn open(ctx: &mut Ctx<'_>) -> Result<Armory> {
    if let Some(armory) = store::load(ctx.db, ctx.me()).await? {
        return Ok(armory);
    }
    let armory = first_armory(ctx);
    store::save(ctx.db, ctx.me(), &armory).await?;
    Ok(armory)
}

fn first_armory(ctx: &mut Ctx<'_>) -> Armory {
    let step = ctx.request.id;
    Armory {
        roster: Vec::new(),
        steel: Steel { amount: if ctx.is_back_today() { 0 } else { FULL_STEEL }, day: ctx.today() },
        challenger: Challenger::roll(&mut ctx.dice),
        captain: Captain::random(&mut ctx.dice),
        step,
        arena_step: step,
        war_step: step,
    }
}

pub fn spend(ctx: &Ctx<'_>, armory: &mut Armory, cost: u32) -> Outcome<()> {
    let paid = armory.steel.spend(ctx.today(), cost);
    paid.then_some(()).ok_or_else(|| screens::no_steel(cost, armory.steel.on(ctx.today())).into())
}

async fn forge(ctx: &mut Ctx<'_>, armory: &mut Armory, warrior: Warrior) -> Outcome<Member> {
    if let Some(namesake) =
        armory.roster.iter().find(|member| member.warrior.name.is(warrior.name.as_str()))
    {
        return Err(screen::name_taken(&namesake.warrior.name).into());
    }
    if armory.roster.len() >= MAX_WARRIORS {
        return Err(screen::full().into());
    }
    spend(ctx, armory, u32::try_from(warrior.strength()).unwrap_or(u32::MAX))?;
    armory.step = ctx.request.id;
    let member = Member { id: ctx.request.id, warrior };
    store::save(ctx.db, ctx.me(), armory).await?;
    store::save_member(ctx.db, ctx.me(), &member).await?;
    armory.roster.push(member.clone());
    Ok(member)
}

/// Forges a warrior that the player did not have to think about.
pub async fn forge_recruit(ctx: &mut Ctx<'_>, armory: &mut Armory) -> Outcome<Member> {
    let strength =
        armory.challenger.worthy_strength(&mut ctx.dice).min(armory.steel.on(ctx.today())).max(1);
    let warrior = recruit(strength, |name| armory.by_name(name).is_some(), &mut ctx.dice);
    forge(ctx, armory, warrior).await
}

pub fn named(armory: &Armory, name: &str) -> Outcome<Member> {
    Ok(armory.by_name(name).ok_or_else(|| screen::unknown(name))?.clone())
}

pub async fn create(ctx: &mut Ctx<'_>, args: &Args) -> Outcome {
    let strength = args.number("strength").unwrap_or(1).unsigned_abs();
    let warrior =
        Warrior::new(name_option(args, "name")?, name_option(args, "weapon")?, strength.into());
    let mut armory = look(ctx).await?;
    let member = forge(ctx, &mut armory, warrior).await?;
    Ok(screen::forged(ctx.me(), &armory, &member, armory.steel.on(ctx.today())).post())
}

pub async fn status(ctx: &mut Ctx<'_>, _: &Args) -> Outcome {
    let armory = look(ctx).await?;
    Ok(screen::status(&armory.roster, armory.steel.on(ctx.today())).post())
}

pub async fn bury(ctx: &mut Ctx<'_>, args: &Args) -> Outcome {
    let armory = look(ctx).await?;
    let leaving: Vec<Member> = match args.text("warrior") {
        Some(name) => vec![named(&armory, name)?],
        None => armory.roster.into_iter().filter(|member| !member.warrior.is_alive()).collect(),
    };
    if leaving.is_empty() {
        return Err(screen::nobody_to_bury().into());
    }
    for member in &leaving {
        store::remove(ctx.db, ctx.me(), member.id).await?;
    }
    let names: Vec<&Name> = leaving.iter().map(|member| &member.warrior.name).collect();
    Ok(screen::buried(&names).post())
}

pub async fn script(ctx: &mut Ctx<'_>, args: &Args) -> Outcome {
    let bytes = args.file("file").unwrap_or_default().to_vec();
    let run = ctx.slowly("script".to_owned(), move || {
        text_file::decode(&bytes).map(|text| script::run(&text))
    })?;
    Ok(screen::script((*run).as_ref().map_err(screen::unreadable)?).post())
}

pub async fn suggest(ctx: &mut Ctx<'_>, lookup: &Lookup) -> Outcome<Vec<Suggestion>> {
    let warriors = look(ctx).await?.roster.into_iter().map(|member| member.warrior);
    // Only its asker sees a suggestion, and only the value becomes part of the command.
    let suggestion = |warrior: Warrior| Suggestion {
        label: format!("{} ({}, {})", warrior.name, warrior.weapon_name(), warrior.strength()),
        value: warrior.name.to_string(),
    };
    Ok(warriors
        .filter(|warrior| crate::chat::suggests(warrior.name.as_str(), &lookup.typed))
        .map(suggestion)
        .collect())
}
