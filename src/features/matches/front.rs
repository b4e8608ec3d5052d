//! At a raid's beast, each Pokémon strikes twice, as hard as in a match. A fighter's build is its
//! type and temper, and the beast's build is its type.

use std::cmp::Reverse;

use anyhow::Result;

use super::lineup;
use super::rules::{attack_of, strike};
use crate::chat::Screen;
use crate::db::Reader;
use crate::dice::{ChaCha, Dice};
use crate::engine::{Caller, Outcome, Tx, refusal};
use crate::features::shared::contests::fronts::{
    Combatant, Front, FrontFight, Odds, Pick, RaidGame, Substitutes, average,
};
use crate::features::shared::pokemon::rules::{Pokemon, wild};
use crate::features::shared::pokemon::stats::MATCH_PLAYED;
use crate::features::shared::pokemon::{ranch, store as adventures, throws};
use crate::features::shared::species;
use crate::features::shared::species::{Element, Entry, Rarity, SpeciesTable, Temper};
use crate::keyword::Keyword;
use crate::words::{Name, Text, t, unbolded};

const STRIKES: u32 = 2;
const MOST_OFFERED: usize = 10;

type Kind = (Element, Temper);

pub const BEAST: RaidGame = RaidGame {
    front: Front::Beast,
    counts_as: MATCH_PLAYED,
    foe,
    describe_foe: |beast| {
        let element: Element = beast.build.parse()?;
        Ok(t!("beast-foe", name = unbolded(&beast.name()), element = Text::from(element)))
    },
    lent,
    odds: |beast, build| Ok(odds(kind_in(build)?, beast.build.parse()?)),
    fight: |fight| Ok(strikes(fight)?.iter().sum()),
    tell,
    offer: |db, me, [beast, current]| Box::pin(offer(db, me, beast, current)),
    choose: |db, me, key| Box::pin(choose(db, me, key)),
    in_earnest: None,
    recast: Some(recast),
    spoils: Some(|tx, me, beast| Box::pin(throw(tx, me, beast))),
};

fn build_of((element, temper): Kind) -> String {
    format!("{}.{}", element.word(), temper.word())
}

fn kind_in(build: &str) -> Result<Kind> {
    let (element, temper) = build.split_once('.').unwrap_or_default();
    Ok((element.parse()?, temper.parse()?))
}

fn foe(villain: usize, table: &SpeciesTable, dice: &mut ChaCha) -> Combatant {
    beast_of(Element::ALL[villain % Element::ALL.len()], table, dice)
}

/// A world without a rare species of that type sends another of the type.
fn beast_of(element: Element, table: &SpeciesTable, dice: &mut ChaCha) -> Combatant {
    let fits = |entry: &&Entry| entry.species.element == element;
    let mut candidates: Vec<&Entry> = wild::guests(table, Rarity::Rare).filter(fits).collect();
    if candidates.is_empty() {
        candidates = table.all().iter().filter(fits).collect();
    }
    let species = wild::pick(table, &candidates, dice);
    Combatant::new(&species.name, species.element.word())
}

/// The beast's build is only a type, and a raider's has a temper too.
fn recast(combatant: &Combatant, dice: &mut ChaCha) -> Result<Combatant> {
    let table = species::table();
    Ok(match kind_in(&combatant.build) {
        Ok((element, _)) => Combatant::new(&table.starter(element).name, &combatant.build),
        Err(_) => beast_of(combatant.build.parse()?, table, dice),
    })
}

/// The starter of the beast's own type has neither an advantage nor a disadvantage.
fn lent(beast: &Combatant) -> Result<Combatant> {
    let element: Element = beast.build.parse()?;
    let starter = species::table().starter(element);
    Ok(Combatant::new(&starter.name, build_of((element, Temper::Even))))
}

fn odds((element, temper): Kind, target: Element) -> Odds {
    let rolls = attack_of(element).rolls();
    let faces = rolls.clone().count() as f64;
    let mut odds: Odds = vec![(0, 1.0)];
    for _ in 0..STRIKES {
        for (so_far, chance) in std::mem::take(&mut odds) {
            for roll in rolls.clone() {
                let damage = so_far + strike((element, temper), target, Some(roll));
                match odds.iter_mut().find(|(known, _)| *known == damage) {
                    Some((_, sum)) => *sum += chance / faces,
                    None => odds.push((damage, chance / faces)),
                }
            }
        }
    }
    odds
}

fn strikes(fight: FrontFight<'_>) -> Result<Vec<u32>> {
    let kind = kind_in(fight.build)?;
    let target: Element = fight.foe.build.parse()?;
    let mut dice = ChaCha::new(fight.seed);
    let damage = |_| strike(kind, target, Some(dice.roll(attack_of(kind.0).rolls())));
    Ok((0..STRIKES).map(damage).collect())
}

fn tell(fight: FrontFight<'_>, name: &Name) -> Result<Vec<Text>> {
    let (element, _) = kind_in(fight.build)?;
    let beast = &fight.foe.name();
    let line = |damage: u32| t!("beast-strike", name, beast, damage).marked(element.emoji());
    Ok(vec![Text::lines(strikes(fight)?.into_iter().map(line))])
}

async fn all_owned(db: &mut Reader, me: &Caller) -> Result<Vec<Pokemon>> {
    let mut owned = adventures::party(db, me.id()).await?;
    owned.extend(ranch::all(db, me.id()).await?);
    Ok(owned)
}

fn kind_of(table: &SpeciesTable, pokemon: &Pokemon) -> Kind {
    (pokemon.species.element, lineup::fighter(table, pokemon.species.clone()).temper)
}

async fn offer(
    db: &mut Reader,
    me: &Caller,
    beast: &Combatant,
    current: &Combatant,
) -> Result<Substitutes> {
    let target: Element = beast.build.parse()?;
    let damage_of = |kind: Kind| average(&odds(kind, target)).round() as u32;
    let rated = |pokemon: Pokemon| (damage_of(kind_of(species::table(), &pokemon)), pokemon);
    let mut owned: Vec<(u32, Pokemon)> = all_owned(db, me).await?.into_iter().map(rated).collect();
    owned.retain(|(_, pokemon)| pokemon.id != current.id);
    owned.sort_by_key(|(damage, _)| Reverse(*damage));

    let pick = |(damage, pokemon): &(u32, Pokemon)| Pick {
        label: t!("beast-pick", name = pokemon.name(), damage = *damage),
        key: pokemon.id.unwrap_or(0).to_string(),
    };
    let so_far = damage_of(kind_in(&current.build)?);
    Ok(Substitutes {
        advice: t!("beast-advice", element = Text::from(target.predator())),
        better: owned.first().filter(|(damage, _)| *damage > so_far).map(pick),
        menus: vec![(t!("beast-choose"), owned.iter().take(MOST_OFFERED).map(pick).collect())],
    })
}

async fn choose(db: &mut Reader, me: &Caller, key: &str) -> Result<Option<Combatant>> {
    let Ok(id) = key.parse() else { return Ok(None) };
    let chosen = all_owned(db, me).await?.into_iter().find(|pokemon| pokemon.id == Some(id));
    let combatant = |pokemon: Pokemon| {
        Combatant::new(pokemon.name(), build_of(kind_of(species::table(), &pokemon))).owned_as(id)
    };
    Ok(chosen.map(combatant))
}

async fn throw(tx: &mut Tx, me: &Caller, beast: &Combatant) -> Outcome<Screen> {
    let entry = species::table().named(beast.name().as_str());
    let entry = entry.ok_or_else(|| refusal(t!("visitor-has-left")))?;
    let pokemon = throws::target(entry.species.clone(), &mut tx.dice);
    Ok(throws::throw(tx, me, &pokemon, entry.rarity).await?.screen)
}
