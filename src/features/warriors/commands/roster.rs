//! The commands that forge, list and bury warriors.

use anyhow::Result;

use crate::chat::{Lookup, Suggestion};
use crate::db::Reader;
use crate::dice::{ChaCha, Dice};
use crate::engine::{Caller, Outcome, Tx, refusal};
use crate::features::shared::looks::Character;
use crate::features::warriors::actions::Fighter;
use crate::features::warriors::options::{Burial, NewWarrior};
use crate::features::warriors::pictures;
use crate::features::warriors::rules::{
    Captain, Challenger, FULL_STEEL, MAX_WARRIORS, Steel, Warrior, recruit,
};
use crate::features::warriors::screens::{self, roster as screen};
use crate::features::warriors::store::{self, Armory, Owned};
use crate::words::{Text, find_named, own, suggests, t};

/// Loads the player's armory. A newcomer gets a starting armory, which is not stored.
pub async fn peek(db: &mut Reader, me: &Caller) -> Result<Armory> {
    match store::load(db, me.id()).await? {
        Some(armory) => Ok(armory),
        None => Ok(first_armory(me, &mut ChaCha::new(me.request.seed))),
    }
}

/// Loads the player's armory. A newcomer gets a starting armory, which is stored at once.
pub async fn open(tx: &mut Tx, me: &Caller) -> Result<Armory> {
    if let Some(armory) = store::load(tx, me.id()).await? {
        return Ok(armory);
    }
    let armory = first_armory(me, &mut tx.dice);
    store::save(tx, me.id(), &armory);
    Ok(armory)
}

fn first_armory(me: &Caller, dice: &mut impl Dice) -> Armory {
    let step = me.new_step();
    let steel = if me.account.has_forfeited(me.now()) { 0 } else { FULL_STEEL };
    Armory {
        roster: Vec::new(),
        steel: Steel { amount: steel, day: me.today() },
        challenger: Challenger::roll(dice),
        last_splits: [None; 4],
        captain: Captain::random(dice),
        step,
        arena_step: step,
        war_step: step,
    }
}

pub fn spend(me: &Caller, armory: &mut Armory, cost: u32) -> Outcome<()> {
    let paid = armory.steel.spend(me.today(), cost);
    if !paid {
        return Err(screens::no_steel(cost, armory.steel.on(me.today())).into());
    }
    Ok(())
}

fn forge(tx: &mut Tx, me: &Caller, armory: &mut Armory, warrior: Warrior) -> Outcome<Owned> {
    if let Some(name) = armory.namesake(warrior.name.as_str()) {
        return Err(refusal(t!("warrior-name-taken", name)));
    }
    if armory.roster.len() >= MAX_WARRIORS {
        return Err(screen::full().into());
    }
    let cost = u32::try_from(warrior.strength()).unwrap_or(u32::MAX);
    spend(me, armory, cost)?;

    armory.step = me.new_step();
    let born = armory.roster.last().map_or(0, |last| last.born) + 1;
    let owned = Owned { id: tx.new_id(), born, warrior };
    store::save(tx, me.id(), armory);
    store::save_warrior(tx, me.id(), &owned);
    armory.roster.push(owned.clone());
    Ok(owned)
}

/// Forges a warrior whose name, weapon and strength the game chooses for the player.
pub fn forge_recruit(tx: &mut Tx, me: &Caller, armory: &mut Armory) -> Outcome<Owned> {
    let wanted = armory.challenger.worthy_strength(&mut tx.dice);
    let affordable = armory.steel.on(me.today());
    let strength = wanted.min(affordable).max(1);
    let warrior = recruit(strength, |name| armory.namesake(name).is_some(), &mut tx.dice);
    forge(tx, me, armory, warrior)
}

/// Finds or forges the warrior who will fight. Returns `None` if the chosen warrior has fallen.
pub fn muster(
    tx: &mut Tx,
    me: &Caller,
    armory: &mut Armory,
    fighter: Fighter,
) -> Outcome<Option<Owned>> {
    match fighter {
        Fighter::Owned(id) => Ok(armory.living_by_id(id)),
        Fighter::Recruit => forge_recruit(tx, me, armory).map(Some),
        Fighter::Hireling(_) => Ok(None),
    }
}

pub fn named(armory: &Armory, Lookup(name): &Lookup) -> Outcome<Owned> {
    match find_named(&armory.roster, |owned| &owned.warrior.name, name) {
        Some(owned) => Ok(owned.clone()),
        None => Err(screen::unknown(name).into()),
    }
}

pub async fn create(
    tx: &mut Tx,
    me: &Caller,
    NewWarrior { name, weapon, strength }: NewWarrior,
) -> Outcome {
    let mut armory = open(tx, me).await?;
    let owned =
        forge(tx, me, &mut armory, Warrior::new(name, weapon, strength.into()).typed_if(true))?;
    let picture = pictures::waiting(&owned.warrior, &Character::of(&me.account), None);
    Ok(screen::forged(me.id(), &armory, &owned, armory.steel.on(me.today()))
        .picture(picture)
        .post())
}

pub async fn status(db: &mut Reader, me: &Caller, (): ()) -> Outcome {
    let armory = peek(db, me).await?;
    Ok(screen::status(&armory.roster, armory.steel.on(me.today())).post())
}

pub async fn bury(tx: &mut Tx, me: &Caller, Burial { warrior }: Burial) -> Outcome {
    let armory = peek(tx, me).await?;
    let leaving: Vec<Owned> = match warrior {
        Some(name) => vec![named(&armory, &name)?],
        None => armory.roster.into_iter().filter(|owned| !owned.warrior.is_alive()).collect(),
    };
    if leaving.is_empty() {
        return Err(screen::nobody_to_bury().into());
    }
    for owned in &leaving {
        store::remove(tx, me.id(), owned.id).await?;
    }
    Ok(screen::buried(&leaving).post())
}

/// Only the player who is typing sees the suggestions, so they may show strengths.
pub async fn suggest(db: &mut Reader, me: &Caller, so_far: &str) -> Result<Vec<Suggestion>> {
    let warriors = peek(db, me).await?.roster.into_iter().map(|owned| owned.warrior);
    let details = |warrior: &Warrior| {
        Text::join([screens::weapon_of(warrior), own(warrior.strength())], ", ")
    };
    let fitting = warriors.filter(|warrior| suggests(warrior.name.as_str(), so_far));
    Ok(fitting.map(|warrior| Suggestion::named(&warrior.name, details(&warrior))).collect())
}
