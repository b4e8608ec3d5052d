//! Making, choosing and retiring wizards.

use anyhow::Result;

use crate::books::{fights, players};
use crate::chat::{Args, ButtonId, Suggestion};
use crate::context::{Ctx, Lookup, Outcome, name_option};
use crate::games::wizards::rules::{DEFAULT_HEALTH, Duel, MAX_WIZARDS, Spell, Wizard};
use crate::games::wizards::screens::roster as screen;
use crate::games::wizards::store::{self, Club, Owned, Roster};
use crate::house::House;

pub async fn create(ctx: &mut Ctx<'_>, args: &Args) -> Outcome {
    let house: House = args.text("house").unwrap_or_default().parse()?;
    let wizard = Wizard::roll(name_option(args, "name")?, house, &mut ctx.dice);
    enroll(ctx, ctx.request.id, &wizard, Some(house)).await?;
    Ok(screen::created(&wizard).post())
}

pub async fn custom(ctx: &mut Ctx<'_>, args: &Args) -> Outcome {
    let number = |option| args.number(option).and_then(|number| u32::try_from(number).ok());
    let spells = Spell::parse_book(args.text("spells").unwrap_or_default());
    let wizard = Wizard {
        name: name_option(args, "name")?,
        color: name_option(args, "color")?,
        max_health: number("health").unwrap_or(DEFAULT_HEALTH),
        attack: number("attack").unwrap_or(1),
        spells: spells.map_err(|flaw| screen::flawed(&flaw))?,
    };
    enroll(ctx, ctx.request.id, &wizard, None).await?;
    Ok(screen::created(&wizard).post())
}

pub async fn keep(ctx: &mut Ctx<'_>, id: &ButtonId) -> Outcome {
    let fight = fights::find(ctx.db, id.thing).await?;
    let fight =
        fight.filter(|fight| fight.side_of(ctx.me()) == Some(1)).ok_or_else(screen::gone)?;
    let [_, lent] = fight.record::<Duel>()?.wizards;
    enroll(ctx, fight.id, &lent, lent.house()).await?;
    Ok(screen::created(&lent).private().post())
}

/// Adds a wizard, and makes it the active one.
pub async fn enroll(
    ctx: &mut Ctx<'_>,
    id: i64,
    wizard: &Wizard,
    house: Option<House>,
) -> Outcome<Roster> {
    let mut roster = match store::load(ctx.db, ctx.me()).await? {
        Some(roster) => roster,
        None => {
            Roster { wizards: Vec::new(), active: None, club: Club::roll(&mut ctx.dice), step: id }
        }
    };
    if let Some(existing) =
        roster.wizards.iter().find(|owned| owned.wizard.name.is(wizard.name.as_str()))
    {
        return Err(screen::name_taken(&existing.wizard, wizard).into());
    }
    if roster.wizards.len() >= MAX_WIZARDS {
        return Err(screen::full().into());
    }
    let owned = Owned { id, wizard: wizard.clone(), house, wins: 0, losses: 0 };
    store::add(ctx.db, ctx.me(), &owned).await?;
    roster.wizards.push(owned.clone());
    make_active(ctx, &mut roster, &owned).await?;
    Ok(roster)
}

async fn make_active(ctx: &mut Ctx<'_>, roster: &mut Roster, owned: &Owned) -> Result<()> {
    roster.active = Some(owned.id);
    store::save(ctx.db, ctx.me(), roster).await?;
    note_use(ctx, owned).await
}

/// The house wizard last used decides a player's house in the cup.
pub async fn note_use(ctx: &mut Ctx<'_>, owned: &Owned) -> Result<()> {
    match owned.house {
        Some(house) if owned.house != ctx.player.house => {
            players::side_with(ctx.db, ctx.me(), house).await
        }
        _ => Ok(()),
    }
}

/// The player's roster, if it has a wizard in it.
pub async fn staffed(ctx: &mut Ctx<'_>) -> Result<Option<Roster>> {
    Ok(store::load(ctx.db, ctx.me()).await?.filter(|roster| !roster.wizards.is_empty()))
}

/// The named wizard, or without a name the active one.
pub fn choose(roster: &Roster, name: Option<&str>) -> Outcome<Owned> {
    let found = name.map_or(roster.active(), |name| roster.by_name(name));
    Ok(found.ok_or_else(|| screen::unknown(name.unwrap_or_default(), roster))?.clone())
}

pub async fn list(ctx: &mut Ctx<'_>, _: &Args) -> Outcome {
    let roster = staffed(ctx).await?;
    Ok(roster.map_or_else(screen::none_yet, |roster| screen::list(ctx.me(), &roster)).post())
}

pub async fn activate(ctx: &mut Ctx<'_>, args: &Args) -> Outcome {
    let mut roster = staffed(ctx).await?.ok_or_else(screen::none_yet)?;
    let owned = choose(&roster, args.text("wizard"))?;
    make_active(ctx, &mut roster, &owned).await?;
    Ok(screen::now_active(&owned.wizard).post())
}

pub async fn pick(ctx: &mut Ctx<'_>, id: &ButtonId) -> Outcome {
    let mut roster = staffed(ctx).await?.ok_or_else(screen::none_yet)?;
    let owned =
        id.arg.parse().ok().and_then(|id| roster.by_id(id)).ok_or_else(screen::gone)?.clone();
    make_active(ctx, &mut roster, &owned).await?;
    Ok(screen::now_active(&owned.wizard).in_place())
}

pub async fn retire(ctx: &mut Ctx<'_>, args: &Args) -> Outcome {
    let mut roster = staffed(ctx).await?.ok_or_else(screen::none_yet)?;
    let leaving = choose(&roster, args.text("wizard"))?;
    store::remove(ctx.db, ctx.me(), leaving.id).await?;
    roster.wizards.retain(|owned| owned.id != leaving.id);
    roster.active = roster.active().map(|owned| owned.id);
    store::save(ctx.db, ctx.me(), &roster).await?;
    Ok(screen::retired(&leaving.wizard, roster.active()).post())
}

pub async fn suggest(ctx: &mut Ctx<'_>, lookup: &Lookup) -> Outcome<Vec<Suggestion>> {
    let wizards = staffed(ctx).await?.into_iter().flat_map(|roster| roster.wizards);
    let suggestion = |Owned { wizard, .. }: Owned| Suggestion {
        label: format!("{} ({} health, {} attack)", wizard.name, wizard.max_health, wizard.attack),
        value: wizard.name.to_string(),
    };
    Ok(wizards
        .filter(|owned| crate::chat::suggests(owned.wizard.name.as_str(), &lookup.typed))
        .map(suggestion)
        .collect())
}
