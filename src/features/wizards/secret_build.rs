//! The build that a member's wizard brings to tournaments, belts, rivals and raids.

use anyhow::Result;

use super::actions::ChooseSecretBuild;
use super::options::ChampionOptions;
use super::pictures::{self, Duelist};
use super::rivals;
use super::rules::regulation::{Build, Style};
use super::screens::regulation::{with_editor, with_menus};
use super::screens::{TONE, rivals_button, secret_build_button};
use crate::chat::{Action, Button, Screen};
use crate::db::{Reader, Upsert, Writer, cells, sql};
use crate::dice::Dice;
use crate::engine::buttons::{play_button, unknown_button};
use crate::engine::extensions::Advice;
use crate::engine::{Caller, Outcome, Tx};
use crate::features::shared::looks::Character;
use crate::ids::PlayerId;
use crate::words::{Name, t};

/// The menus start from this build for a member who has not chosen one.
pub const FIRST_DRAFT: Build = Build { attack: 7, style: Style::Steady };

static SECRET_BUILDS: Upsert = Upsert::new("secret_builds", "player_id", "name, build, is_exposed");

#[derive(Default)]
pub struct SecretBuild {
    /// Without a name, a member fights under their own.
    pub name: Option<Name>,
    pub build: Option<Build>,
    /// Others have seen the build in a fight, and the member has yet to choose again.
    is_exposed: bool,
}

impl SecretBuild {
    /// A build that others have seen could be countered, so it is not entered again unasked.
    pub fn or_a_sound_one(&self, dice: &mut impl Dice) -> Build {
        self.build.filter(|_| !self.is_exposed).unwrap_or_else(|| Build::sound(dice))
    }

    pub fn name_of<'a>(&'a self, me: &'a Caller) -> &'a Name {
        self.name.as_ref().unwrap_or(me.name())
    }
}

pub async fn load(db: &mut Reader, player: PlayerId) -> Result<SecretBuild> {
    let query = sql!("SELECT * FROM secret_builds WHERE player_id = $1", player);
    let Some(row) = db.rows(query).await?.pop() else { return Ok(SecretBuild::default()) };
    Ok(SecretBuild {
        name: row.get("name")?,
        build: row.get::<Option<String>>("build")?.map(|build| build.parse()).transpose()?,
        is_exposed: row.get("is_exposed")?,
    })
}

fn save(db: &mut Writer, player: PlayerId, secret: &SecretBuild) {
    let build = secret.build.map(|build| build.to_string());
    db.put(
        &SECRET_BUILDS,
        cells![player, secret.name.as_ref(), build.as_deref(), secret.is_exposed],
    );
}

pub async fn note_as_seen(tx: &mut Tx, player: PlayerId, build: Build) -> Result<()> {
    let secret = load(tx, player).await?;
    if secret.build == Some(build) && !secret.is_exposed {
        save(tx, player, &SecretBuild { is_exposed: true, ..secret });
    }
    Ok(())
}

pub async fn open(tx: &mut Tx, me: &Caller, ChampionOptions { name }: ChampionOptions) -> Outcome {
    let mut secret = load(tx, me.id()).await?;
    let was_exposed = std::mem::take(&mut secret.is_exposed);
    secret.name = name.or(secret.name);
    save(tx, me.id(), &secret);
    let known = rivals::store::load(tx, me.id()).await?.styles();
    Ok(screen(me, &secret, known).lead(t!("secret-build-exposed").only_if(was_exposed)).post())
}

pub async fn choose(
    tx: &mut Tx,
    me: &Caller,
    ChooseSecretBuild { build }: ChooseSecretBuild,
) -> Outcome {
    let known = rivals::store::load(tx, me.id()).await?.styles();
    let build = match &*build {
        "" => None,
        build => Some(Build::among(known, build).ok_or_else(unknown_button)?),
    };
    let secret = SecretBuild { build, is_exposed: false, ..load(tx, me.id()).await? };
    save(tx, me.id(), &secret);
    Ok(screen(me, &secret, known).in_place())
}

pub async fn waiting(db: &mut Reader, me: &Caller) -> Result<Option<Advice>> {
    let is_exposed = load(db, me.id()).await?.is_exposed;
    Ok(is_exposed.then(|| (t!("secret-build-waiting"), secret_build_button())))
}

fn screen(me: &Caller, secret: &SecretBuild, known: &[Style]) -> Screen {
    let name = secret.name_of(me);
    let choosing = |build: String| ChooseSecretBuild { build }.for_anyone();
    let screen =
        Screen::new(TONE, t!("secret-build-title", name)).block(t!("secret-build-explained"));
    let mut buttons = vec![play_button().next(), rivals_button()];
    let screen = match secret.build {
        Some(build) => {
            buttons.push(Button::new("🎲", t!("secret-build-surprise"), choosing(String::new())));
            let wizard = build.wizard(name);
            let picture =
                pictures::alone(&wizard, Duelist::new(&wizard, &Character::of(&me.account)));
            with_editor(screen.picture(picture), build, known, &choosing)
        }
        None => {
            with_menus(screen.block(t!("secret-build-unchosen")), FIRST_DRAFT, known, &choosing)
        }
    };
    screen.buttons(buttons).private()
}
