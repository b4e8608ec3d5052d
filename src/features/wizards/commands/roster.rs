//! The commands that make, choose and retire wizards.

use anyhow::Result;

use crate::chat::{Lookup, Suggestion};
use crate::db::Reader;
use crate::engine::{Caller, Outcome, Tx, refusal};
use crate::features::shared::contests::fights;
use crate::features::shared::house::{House, HouseChosen};
use crate::features::wizards::actions::{Keep, Use};
use crate::features::wizards::options::{CustomWizard, HouseWizard, Which};
use crate::features::wizards::rules::{DEFAULT_HEALTH, Duel, MAX_WIZARDS, Spell, Wizard};
use crate::features::wizards::screens::roster as screen;
use crate::features::wizards::store::{self, Club, Owned, Roster};
use crate::side::Side;
use crate::words::{find_named, suggests, t};

pub async fn create(tx: &mut Tx, me: &Caller, HouseWizard { name, house }: HouseWizard) -> Outcome {
    let wizard = Wizard::roll(name, house, &mut tx.dice);
    enroll(tx, me, &wizard, Some(house)).await?;
    Ok(screen::created(&me.account, &wizard).post())
}

pub async fn custom(tx: &mut Tx, me: &Caller, options: CustomWizard) -> Outcome {
    let CustomWizard { name, color, attack, health, spells } = options;
    let spells =
        Spell::parse_book(&spells.unwrap_or_default()).map_err(|flaw| screen::flawed(&flaw))?;
    let wizard =
        Wizard { name, color, max_health: health.unwrap_or(DEFAULT_HEALTH), attack, spells };
    enroll(tx, me, &wizard, None).await?;
    Ok(screen::created(&me.account, &wizard).post())
}

pub async fn keep(tx: &mut Tx, me: &Caller, Keep { fight }: Keep) -> Outcome {
    let fight = fights::find(tx, fight).await?;
    let fight = fight
        .filter(|fight| fight.side_of(me.id()) == Some(Side::Second))
        .ok_or_else(screen::gone)?;
    let [_, lent] = fight.read::<Duel>()?.wizards;
    enroll(tx, me, &lent, lent.house()).await?;
    Ok(screen::created(&me.account, &lent).private().post())
}

/// Loads the player's roster, or makes an empty one whose club opponent suits their `first` wizard.
async fn open(tx: &mut Tx, me: &Caller, first: &Wizard) -> Result<Roster> {
    Ok(match store::load(tx, me.id()).await? {
        Some(roster) => roster,
        None => Roster {
            wizards: Vec::new(),
            active: None,
            club: Club::roll(first, &mut tx.dice),
            step: me.new_step(),
        },
    })
}

/// Adds a wizard to the player's roster, and makes it their active wizard.
pub async fn enroll(
    tx: &mut Tx,
    me: &Caller,
    wizard: &Wizard,
    house: Option<House>,
) -> Outcome<Roster> {
    let mut roster = open(tx, me, wizard).await?;
    if let Some(existing) = roster.namesake(wizard.name.as_str()) {
        return Err(screen::name_taken(&existing.wizard, wizard).into());
    }
    if roster.wizards.len() >= MAX_WIZARDS {
        return Err(refusal(t!("wizard-roster-full", limit = MAX_WIZARDS)));
    }

    let owned = Owned { id: tx.new_id(), wizard: wizard.clone(), house, wins: 0, losses: 0 };
    store::save_wizard(tx, me.id(), &owned);
    roster.wizards.push(owned.clone());
    make_active(tx, me, &mut roster, &owned).await?;
    Ok(roster)
}

async fn make_active(tx: &mut Tx, me: &Caller, roster: &mut Roster, owned: &Owned) -> Result<()> {
    roster.active = Some(owned.id);
    store::save(tx, me.id(), roster);
    note_use(tx, me, owned).await
}

pub async fn note_use(tx: &mut Tx, me: &Caller, owned: &Owned) -> Result<()> {
    if let Some(house) = owned.house
        && House::of(&me.account) != Some(house)
    {
        tx.emit(HouseChosen { player: me.id(), house }).await?;
    }
    Ok(())
}

/// Loads the player's roster, and refuses a player who has no wizard.
pub async fn required(db: &mut Reader, me: &Caller) -> Outcome<Roster> {
    let roster = store::with_wizards(db, me.id()).await?;
    Ok(roster.ok_or_else(screen::none_yet)?)
}

/// Returns the wizard with this name, or the active wizard if no name is given.
pub fn choose(roster: &Roster, name: Option<&Lookup>) -> Outcome<Owned> {
    let found = match name {
        Some(Lookup(name)) => find_named(&roster.wizards, |owned| &owned.wizard.name, name)
            .ok_or_else(|| screen::unknown(name, roster)),
        None => roster.active().ok_or_else(screen::none_yet),
    };
    Ok(found?.clone())
}

pub async fn list(db: &mut Reader, me: &Caller, (): ()) -> Outcome {
    match store::with_wizards(db, me.id()).await? {
        Some(roster) => Ok(screen::list(me.id(), &roster).post()),
        None => Ok(screen::none_yet().post()),
    }
}

pub async fn activate(tx: &mut Tx, me: &Caller, Which { wizard }: Which) -> Outcome {
    let mut roster = required(tx, me).await?;
    let owned = choose(&roster, Some(&wizard))?;
    make_active(tx, me, &mut roster, &owned).await?;
    Ok(screen::now_active(&owned.wizard).post())
}

pub async fn pick(tx: &mut Tx, me: &Caller, Use { wizard }: Use) -> Outcome {
    let mut roster = required(tx, me).await?;
    let owned = roster.by_id(wizard).ok_or_else(screen::gone)?.clone();
    make_active(tx, me, &mut roster, &owned).await?;
    Ok(screen::now_active(&owned.wizard).in_place())
}

pub async fn retire(tx: &mut Tx, me: &Caller, Which { wizard }: Which) -> Outcome {
    let mut roster = required(tx, me).await?;
    let leaving = choose(&roster, Some(&wizard))?;
    store::remove(tx, me.id(), leaving.id).await?;
    roster.wizards.retain(|owned| owned.id != leaving.id);
    roster.active = roster.active().map(|owned| owned.id);
    store::save(tx, me.id(), &roster);
    Ok(screen::retired(&leaving.wizard, roster.active()).post())
}

pub async fn suggest(db: &mut Reader, me: &Caller, typed: &str) -> Result<Vec<Suggestion>> {
    let Some(roster) = store::load(db, me.id()).await? else { return Ok(Vec::new()) };
    let mut suggestions = Vec::new();
    for Owned { wizard, .. } in &roster.wizards {
        if suggests(wizard.name.as_str(), typed) {
            let details = t!("wizard-details", health = wizard.max_health, attack = wizard.attack);
            suggestions.push(Suggestion::named(&wizard.name, details));
        }
    }
    Ok(suggestions)
}
