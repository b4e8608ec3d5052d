//! At a raid's gate, warriors battle a giant one after another. A build is a weapon's strength.

use anyhow::Result;

use super::rules::{Verdict, Warrior};
use super::screens::lines;
use super::store::{self, Owned};
use crate::db::Reader;
use crate::engine::{Caller, Tx};
use crate::features::shared::contests::fronts::{
    Combatant, Front, FrontFight, InEarnest, Pick, RaidGame, Substitutes,
};
use crate::features::warriors::stats::CLASH;
use crate::ids::PlayerId;
use crate::words::{Name, Text, own, t, unbolded};

/// The recruit that a raid lends is half as strong as the strongest weapon that can be forged.
const RECRUITS_STRENGTH: u32 = 25;
const GIANTS: [&str; 6] = ["Gorm", "Hrolf", "Ogg", "Thrum", "Bulwer", "Mungo"];
const MOST_OFFERED: usize = 20;

pub const GATE: RaidGame = RaidGame {
    front: Front::Gate,
    counts_as: CLASH,
    foe: |villain, _, _| Combatant::new(&Name::ours(GIANTS[villain % GIANTS.len()]), ""),
    describe_foe: |giant| Ok(t!("gate-foe", name = unbolded(&giant.name()))),
    lent: |_| Ok(Combatant::new(&Name::ours("Osric"), RECRUITS_STRENGTH)),
    odds: |_, strength| Ok(vec![(strength.parse()?, 1.0)]),
    fight: |fight| Ok(if fight.left == 0 { 0 } else { fight.build.parse()? }),
    tell,
    offer: |db, me, [_, current]| Box::pin(offer(db, me, current)),
    choose: |db, me, key| Box::pin(choose(db, me, key)),
    in_earnest: Some(InEarnest {
        is_unchanged: |db, player, sent| {
            Box::pin(async move { Ok(as_he_was_sent(db, player, sent).await?.is_some()) })
        },
        wear: |tx, player, sent, left| Box::pin(wear(tx, player, sent, left)),
    }),
    spoils: None,
    recast: None,
};

fn tell(fight: FrontFight<'_>, name: &Name) -> Result<Vec<Text>> {
    if fight.left == 0 {
        return Ok(vec![t!("gate-already-open", name)]);
    }
    let strength: u32 = fight.build.parse()?;
    let giant = fight.foe.name();
    let verdict = Verdict::between([strength.into(), fight.left.into()]);
    let mut told = lines::battle(&[name.into(), (&giant).into()], verdict).to_vec();
    told.push(match strength.checked_sub(fight.left) {
        Some(left) => t!("gate-broken", name, left),
        None => t!("gate-worn", giant = &giant, before = fight.left, after = fight.left - strength),
    });
    Ok(vec![Text::lines(told)])
}

/// A warrior who is no stronger than a recruit would die for nothing, so he cannot be sent.
async fn worth_sending(db: &mut Reader, player: PlayerId) -> Result<Vec<Owned>> {
    let mut roster = store::load(db, player).await?.map(|armory| armory.roster).unwrap_or_default();
    roster.retain(|owned| owned.warrior.strength() > RECRUITS_STRENGTH.into());
    Ok(roster)
}

fn combatant(owned: &Owned) -> Combatant {
    Combatant::new(&owned.warrior.shown_name(), owned.warrior.strength()).owned_as(owned.id)
}

async fn offer(db: &mut Reader, me: &Caller, current: &Combatant) -> Result<Substitutes> {
    let warriors = worth_sending(db, me.id()).await?;
    if warriors.is_empty() {
        let advice = t!("gate-forge-one", strength = RECRUITS_STRENGTH);
        return Ok(Substitutes { advice, ..Substitutes::default() });
    }
    let pick = |owned: &Owned| Pick {
        label: t!(
            "gate-pick",
            name = &owned.warrior.shown_name(),
            strength = own(owned.warrior.strength())
        ),
        key: owned.id.to_string(),
    };
    let others = warriors.iter().filter(|owned| combatant(owned) != *current);
    let picks: Vec<Pick> = others.take(MOST_OFFERED).map(pick).collect();
    let advice = if picks.is_empty() { Text::default() } else { t!("gate-warning") };
    Ok(Substitutes { advice, better: None, menus: vec![(t!("gate-choose"), picks)] })
}

async fn choose(db: &mut Reader, me: &Caller, key: &str) -> Result<Option<Combatant>> {
    let warriors = worth_sending(db, me.id()).await?;
    Ok(warriors.iter().find(|owned| key.parse() == Ok(owned.id)).map(combatant))
}

/// Returns the warrior only if he is unchanged, because his owner has agreed to show only the
/// strength that he had when he was sent.
async fn as_he_was_sent(
    db: &mut Reader,
    player: PlayerId,
    sent: &Combatant,
) -> Result<Option<Owned>> {
    Ok(worth_sending(db, player).await?.into_iter().find(|owned| combatant(owned) == *sent))
}

async fn wear(tx: &mut Tx, player: PlayerId, sent: &Combatant, left: u32) -> Result<()> {
    if let Some(mut owned) = as_he_was_sent(tx, player, sent).await? {
        let mut giant = Warrior::new(Name::stored(""), Name::stored(""), left.into());
        owned.warrior.battle(&mut giant);
        store::save_after_a_fight(tx, player, &owned).await?;
        if left > 0 {
            let strength = owned.warrior.strength() as u32;
            tx.notify_privately(player, t!("gate-came-home", name = &sent.name(), strength));
        }
    }
    Ok(())
}
