//! At a raid's tower, each regulation wizard duels the dark wizard once.

use anyhow::Result;

use super::rivals;
use super::rules::regulation::{ATTACKS, Build, Style};
use super::rules::{self, Duel, Odds, Wizard};
use super::screens::duel::whole_log;
use super::screens::regulation::{describe, points, spells};
use crate::db::Reader;
use crate::dice::ChaCha;
use crate::engine::Caller;
use crate::features::shared::contests::fronts::{
    Combatant, Front, FrontFight, Pick, RaidGame, Substitutes,
};
use crate::features::wizards::secret_build;
use crate::side::Side;
use crate::words::{Name, Text, percent, t, unbolded};

/// The dark wizards use only the spell books that everyone knows, so a newcomer can copy their
/// build.
const DARK_WIZARDS: [(&str, u32, Style); 12] = [
    ("Snivel", 5, Style::Mixed),
    ("Noctua", 9, Style::Wild),
    ("Cinder", 7, Style::Split),
    ("Fizzwick", 3, Style::Wild),
    ("Quill", 6, Style::Steady),
    ("Pendula", 10, Style::Mixed),
    ("Saffron", 4, Style::Split),
    ("Falsetto", 8, Style::Mixed),
    ("Ledgard", 11, Style::Wild),
    ("Rime", 4, Style::Mixed),
    ("Umbrel", 6, Style::Wild),
    ("Morcant", 8, Style::Split),
];

pub const TOWER: RaidGame = RaidGame {
    front: Front::Tower,
    counts_as: super::stats::DUEL,
    foe: |villain, _, _| {
        let (name, attack, style) = DARK_WIZARDS[villain % DARK_WIZARDS.len()];
        Combatant::new(&Name::ours(name), Build { attack, style })
    },
    describe_foe: |foe| {
        Ok(t!("tower-foe", name = unbolded(&foe.name()), build = describe(foe.build.parse()?)))
    },
    // A wizard with the foe's own build has exactly an even chance.
    lent: |foe| Ok(Combatant::new(&Name::ours("Wendel"), &foe.build)),
    odds: |foe, build| {
        let chance = build.parse::<Build>()?.chance_against(foe.build.parse()?);
        Ok(vec![(0, 1.0 - chance), (1, chance)])
    },
    fight,
    tell,
    offer: |db, me, [foe, current]| Box::pin(offer(db, me, foe, current)),
    choose: |db, me, key| Box::pin(choose(db, me, key)),
    in_earnest: None,
    spoils: None,
    recast: None,
};

fn wizards(fight: FrontFight<'_>, name: &Name) -> Result<[Wizard; 2]> {
    let foe = fight.foe.build.parse::<Build>()?.wizard(&fight.foe.name());
    Ok([fight.build.parse::<Build>()?.wizard(name), foe])
}

fn fight(fight: FrontFight<'_>) -> Result<u32> {
    let rounds = rules::fight(&wizards(fight, &Name::stored(""))?, &mut ChaCha::new(fight.seed));
    Ok((rules::winner(&rounds) == Side::First).into())
}

fn tell(fight: FrontFight<'_>, name: &Name) -> Result<Vec<Text>> {
    let wizards = wizards(fight, name)?;
    let odds = Odds::solve(&wizards);
    Ok(whole_log(&Duel::play(wizards, &odds, &mut ChaCha::new(fight.seed))))
}

async fn offer(
    db: &mut Reader,
    me: &Caller,
    foe: &Combatant,
    current: &Combatant,
) -> Result<Substitutes> {
    let foe: Build = foe.build.parse()?;
    let current: Build = current.build.parse()?;
    let mut better = None;
    let secret = secret_build::load(db, me.id()).await?;
    if let Some(build) = secret.build
        && build.chance_against(foe) > current.chance_against(foe)
    {
        let label = t!(
            "tower-pick",
            name = secret.name_of(me),
            chance = percent(build.chance_against(foe))
        );
        better = Some(Pick { label, key: build.to_string() });
    }

    let known = rivals::store::load(db, me.id()).await?.styles();
    let with_attack = |attack: u32| {
        let build = Build { attack, ..current };
        Pick { label: points(build), key: build.to_string() }
    };
    let with_style =
        |&style: &Style| Pick { label: spells(style), key: Build { style, ..current }.to_string() };
    let menus = vec![
        (t!("regulation-choose-points"), ATTACKS.map(with_attack).collect()),
        (t!("regulation-choose-style"), known.iter().map(with_style).collect()),
    ];
    Ok(Substitutes { advice: t!("tower-advice", build = describe(current)), better, menus })
}

async fn choose(db: &mut Reader, me: &Caller, key: &str) -> Result<Option<Combatant>> {
    let known = rivals::store::load(db, me.id()).await?.styles();
    let Some(build) = Build::among(known, key) else { return Ok(None) };
    Ok(Some(Combatant::new(secret_build::load(db, me.id()).await?.name_of(me), build)))
}
