//! A member's champion is a regulation wizard that is kept, and can be rebuilt at any time.

use super::roster;
use crate::engine::extensions::unknown_button;
use crate::engine::{Caller, Outcome, Tx, refusal};
use crate::features::wizards::actions::RebuildChampion;
use crate::features::wizards::options::ChampionOptions;
use crate::features::wizards::rivals::store as rivals;
use crate::features::wizards::rules::regulation::{Build, Style};
use crate::features::wizards::screens::champion as screen;
use crate::features::wizards::store::{self, Owned};
use crate::words::{Name, t};

/// A new champion has this build, which is neither the best nor the worst against anything.
const FIRST_BUILD: Build = Build { attack: 7, style: Style::Steady };

/// What a player wants to change about their champion.
#[derive(Default)]
pub struct Changes {
    pub name: Option<Name>,
    pub build: Option<Build>,
}

impl Changes {
    /// Reads the build in a button, and refuses one with a book that the player has not earned.
    pub fn from_button(text: &str, known: &[Style]) -> Outcome<Self> {
        let build = Build::among(known, text);
        Ok(Self { name: None, build: Some(build.ok_or_else(unknown_button)?) })
    }
}

/// Returns the player's champion after the changes. A player who has none gets one.
pub async fn change(tx: &mut Tx, me: &Caller, changes: Changes) -> Outcome<(Owned, Build)> {
    let roster = roster::open(tx, me, &FIRST_BUILD.wizard(me.name())).await?;
    let (old, old_build) = match roster.champion() {
        Some((owned, build)) => (owned.clone(), build),
        None => {
            let name = me.name().unused(|name| roster.namesake(name).is_some());
            let wizard = FIRST_BUILD.wizard(&name);
            let owned =
                Owned { id: tx.new_id(), wizard, house: None, build: None, wins: 0, losses: 0 };
            store::save(tx, me.id(), &roster);
            (owned, FIRST_BUILD)
        }
    };

    let name = changes.name.unwrap_or_else(|| old.wizard.name.clone());
    if let Some(other) = roster.namesake(name.as_str()).filter(|other| other.id != old.id) {
        return Err(refusal(t!("wizard-name-taken", name = &other.wizard.name)));
    }
    let build = changes.build.unwrap_or(old_build);
    let has_changed = old.build != Some(build) || old.wizard.name != name;
    let champion = Owned { wizard: build.wizard(&name), build: Some(build), ..old };
    if has_changed {
        store::save_wizard(tx, me.id(), &champion);
    }
    Ok((champion, build))
}

pub async fn open(tx: &mut Tx, me: &Caller, ChampionOptions { name }: ChampionOptions) -> Outcome {
    let known = rivals::load(tx, me.id()).await?.styles();
    let (champion, build) = change(tx, me, Changes { name, build: None }).await?;
    Ok(screen::editor(me, &champion, build, known).post())
}

pub async fn rebuild(
    tx: &mut Tx,
    me: &Caller,
    RebuildChampion { build }: RebuildChampion,
) -> Outcome {
    let known = rivals::load(tx, me.id()).await?.styles();
    let (champion, build) = change(tx, me, Changes::from_button(&build, known)?).await?;
    Ok(screen::editor(me, &champion, build, known).in_place())
}
