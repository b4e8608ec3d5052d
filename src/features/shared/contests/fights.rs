//! The record of every finished fight. Each kind of fight stores what happened in its own format.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::packing;
use crate::calendar::Time;
use crate::chat::{Action, Button, Screen, Subject, Suspense, actions};
use crate::db::{FromRow, Reader, Row, Statement, Upsert, cells, sql};
use crate::dice::Seed;
use crate::engine::outbox::{PostKind, Urgency};
use crate::engine::{Registry, Tx, impl_extension};
use crate::features::shared::looks::Character;
use crate::features::shared::spending::stakes;
use crate::ids::{PlayerId, ServerId};
use crate::records::members::accounts;
use crate::side::Side;
use crate::words::{Language, Name, t};

pub const KEPT_DAYS: u32 = 30;
pub const KEPT: Duration = Duration::from_hours(24 * KEPT_DAYS as u64);

static FIGHTS: Upsert = Upsert::new(
    "fights",
    "id",
    "game, rules, at, server_id, first_player, second_player, first_name, second_name, seed, \
     seed_hash, seal_shown, record, is_sparring",
);

actions! {
    pub struct ShowLog = "fight.log" { fight: i64 = thing }
    /// This does the same as `ShowLog`, but as an item of a menu.
    pub struct PickLog = "fight.pick" { fight: i64 = arg }
    pub struct ShareFight = "fight.share" { fight: i64 = thing }
    pub struct Verify = "fight.verify" { fight: i64 = thing }
}

/// Tells code outside a game how to show, check and anonymize that game's fights.
#[derive(Clone, Copy)]
pub struct FightKind {
    /// The word is stored with each record, so it must not change.
    pub word: &'static str,
    pub emoji: &'static str,
    /// This is the current version of the rules. Raise it when the same seed would give a different
    /// fight.
    pub rules: u32,
    /// Such a fight shows a world's creatures, so it is put away with that world.
    pub is_of_a_world: bool,
    /// This shows the fight, and must reveal nothing that is secret.
    pub show: fn(&FightRecord, &[Character; 2], &'static Registry) -> Result<Screen>,
    /// This shows only the fight's picture and its outcome, for a kind whose `show` has more.
    pub recap: Option<Recap>,
    /// This makes the Rematch button for the fight with that id, if members can challenge each other to one.
    pub rematch: Option<fn(i64) -> Button>,
    /// This returns whether the fight goes the same way when it is played again.
    pub plays_the_same: fn(&FightRecord, &'static Registry) -> Result<bool>,
    /// This removes from the record all that one side's player typed.
    pub anonymize: fn(&mut FightRecord, Side) -> Result<()>,
}

impl_extension!(FightKind: word);

type Recap = fn(&FightRecord, &[Character; 2]) -> Result<Screen>;

pub struct FightRecord {
    /// A fight that came from a challenge has the id of that challenge.
    pub id: i64,
    kind: String,
    /// This is the version of the rules under which the fight took place.
    pub rules: u32,
    pub at: Time,
    pub server: Option<ServerId>,
    /// A side is `None` if it is one of the game's own fighters, or a player who has left.
    pub players: [Option<PlayerId>; 2],
    pub names: [Name; 2],
    pub seal: Option<Seal>,
    /// In a sparring fight, the first player owns both fighters.
    is_sparring: bool,
    what_happened: String,
}

pub struct Seal {
    pub seed: Seed,
    pub hash: String,
    /// This says whether players saw the hash before the fight. Only then does the hash prove
    /// anything to them.
    pub was_shown: bool,
}

/// Holds just enough of a fight to show it in a list.
pub struct Heading {
    pub id: i64,
    pub game: String,
    pub at: Time,
    pub names: [Name; 2],
}

impl FightKind {
    pub fn find(registry: &Registry, word: &str) -> Result<Self> {
        registry.named(word).copied().with_context(|| format!("{word:?} is no kind of fight"))
    }
}

impl FightRecord {
    /// Makes the record of a fight that takes place at the transaction's time and venue.
    pub fn new(
        tx: &Tx,
        kind: &FightKind,
        players: [Option<PlayerId>; 2],
        names: [&Name; 2],
        what_happened: &impl Serialize,
    ) -> Result<Self> {
        Ok(Self {
            id: tx.new_id(),
            kind: kind.word.to_owned(),
            rules: kind.rules,
            at: tx.now,
            server: tx.venue.server_id,
            players,
            names: names.map(Name::clone),
            seal: None,
            is_sparring: false,
            what_happened: serde_json::to_string(what_happened)?,
        })
    }

    pub fn sparring(self) -> Self {
        Self { is_sparring: true, ..self }
    }

    /// Makes this a fight that only its own players can replay, and only in private.
    pub fn private(self) -> Self {
        Self { server: None, ..self }
    }

    pub fn with_id(self, id: i64) -> Self {
        Self { id, ..self }
    }

    pub fn sealed(self, seed: Seed, was_shown: bool) -> Self {
        Self { seal: Some(Seal { seed, hash: seed.hash(), was_shown }), ..self }
    }

    pub fn is(&self, kind: &FightKind) -> bool {
        self.kind == kind.word
    }

    pub fn kind(&self, registry: &Registry) -> Result<FightKind> {
        FightKind::find(registry, &self.kind)
    }

    pub fn read<T: DeserializeOwned>(&self) -> Result<T> {
        serde_json::from_str(&self.what_happened).with_context(|| format!("in fight {}", self.id))
    }

    pub fn edit<T: DeserializeOwned + Serialize>(
        &mut self,
        edit: impl FnOnce(&mut T),
    ) -> Result<()> {
        let mut what_happened = self.read()?;
        edit(&mut what_happened);
        self.what_happened = serde_json::to_string(&what_happened)?;
        Ok(())
    }

    pub fn side_of(&self, player: PlayerId) -> Option<Side> {
        Side::holding(&self.players, &Some(player))
    }

    pub(super) async fn save(&self, tx: &mut Tx) -> Result<()> {
        let Self {
            id,
            kind,
            rules,
            at,
            server,
            players: [first, second],
            names,
            seal,
            is_sparring,
            what_happened,
        } = self;
        let seed = seal.as_ref().map(|seal| seal.seed.to_string());
        let hash = seal.as_ref().map(|seal| &*seal.hash);
        let was_shown = seal.as_ref().is_some_and(|seal| seal.was_shown);
        let mut row =
            cells![*id, &**kind, *rules, *at, *server, *first, *second, &names[0], &names[1]];
        row.extend(cells![seed.as_deref(), hash, was_shown, packing::pack(what_happened)?]);
        row.push((*is_sparring).into());
        tx.put(&FIGHTS, row);
        match first {
            Some(player) => accounts::note_row(tx, *player, |_| {}).await,
            None => Ok(()),
        }
    }
}

impl FromRow for FightRecord {
    fn from_row(row: &Row) -> Result<Self> {
        let seed: Option<Seed> =
            row.get::<Option<String>>("seed")?.map(|seed| seed.parse()).transpose()?;
        let was_shown = row.get("seal_shown")?;
        let hash: Option<String> = row.get("seed_hash")?;
        let seal = seed.zip(hash).map(|(seed, hash)| Seal { seed, hash, was_shown });
        let (players, names) = sides(row)?;
        Ok(Self {
            id: row.get("id")?,
            kind: row.get("game")?,
            is_sparring: row.get("is_sparring")?,
            rules: row.get("rules")?,
            at: row.get("at")?,
            server: row.get("server_id")?,
            players,
            names,
            seal,
            what_happened: packing::unpack(row.get("record")?)?,
        })
    }
}

impl FromRow for Heading {
    fn from_row(row: &Row) -> Result<Self> {
        Ok(Self {
            id: row.get("id")?,
            game: row.get("game")?,
            at: row.get("at")?,
            names: sides(row)?.1,
        })
    }
}

fn sides(row: &Row) -> Result<([Option<PlayerId>; 2], [Name; 2])> {
    let players: [Option<PlayerId>; 2] = [row.get("first_player")?, row.get("second_player")?];
    let name = |side: Side| {
        let name: Name = row.get(["first_name", "second_name"][side])?;
        anyhow::Ok(name.ours_if(players[side].is_none() && !row.get::<bool>("is_sparring")?))
    };
    Ok((players, [name(Side::First)?, name(Side::Second)?]))
}

pub(super) fn audit(row: &Row, registry: &'static Registry) -> Result<()> {
    let fight = &FightRecord::from_row(row)?;
    let kind = fight.kind(registry)?;
    let is_sealed = fight.seal.as_ref().is_none_or(|seal| seal.seed.hash() == seal.hash);
    ensure!(is_sealed, "its seed does not match its hash");
    ensure!(
        fight.rules != kind.rules || (kind.plays_the_same)(fight, registry)?,
        "it plays differently from its record"
    );
    Ok(())
}

/// This post shows a fight's result if the bot stopped while the fight was kept in suspense.
pub const RESULT: PostKind = PostKind {
    kind: "fight.result",
    urgency: Urgency::Prompt,
    lifetime: Duration::from_hours(24),
    show: |db, registry, about| Box::pin(result(db, registry, about.thing)),
};

async fn result(db: &mut Reader, registry: &'static Registry, id: i64) -> Result<Option<Screen>> {
    let Some(fight) = find(db, id).await? else { return Ok(None) };
    let rematch = fight.kind(registry)?.rematch.map(|button_for| button_for(id));
    Ok(Some(tell(db, registry, &fight).await?.buttons(rematch.into_iter().chain([log_button(id)]))))
}

/// Shows a stored fight, and what was won and lost on it.
pub async fn tell(
    db: &mut Reader,
    registry: &'static Registry,
    fight: &FightRecord,
) -> Result<Screen> {
    let characters = Character::pair(db, fight.players, fight.names.each_ref()).await?;
    let told = (fight.kind(registry)?.show)(fight, &characters, registry)?;
    Ok(told.block(stakes::payout_lines(db, fight.id).await?))
}

pub async fn recap(
    db: &mut Reader,
    registry: &'static Registry,
    fight: &FightRecord,
) -> Result<Screen> {
    let characters = Character::pair(db, fight.players, fight.names.each_ref()).await?;
    let kind = fight.kind(registry)?;
    match kind.recap {
        Some(recap) => recap(fight, &characters),
        None => (kind.show)(fight, &characters, registry),
    }
}

/// Holds the result of a fight between members back until its animation has run.
pub fn in_suspense(screen: Screen, fight: i64) -> Screen {
    let title = screen.title.clone();
    screen.after(Suspense {
        title,
        words: t!("fight-under-way"),
        fallback: Subject { kind: RESULT.kind, thing: fight, step: 0 },
    })
}

pub fn log_button(fight: i64) -> Button {
    Button::new("📜", t!("button-whole-log"), ShowLog { fight }.for_anyone())
}

pub fn verify_button(fight: i64) -> Button {
    Button::new("🔍", t!("replay-verify"), Verify { fight }.for_anyone())
}

pub async fn find(db: &mut Reader, id: i64) -> Result<Option<FightRecord>> {
    db.first(sql!("SELECT * FROM fights WHERE id = $1 AND away_in IS NULL", id)).await
}

/// Returns a player's latest fights, newest first.
pub async fn latest_of(db: &mut Reader, player: PlayerId, limit: usize) -> Result<Vec<Heading>> {
    let latest = "SELECT * FROM (
            SELECT id, game, at, is_sparring, first_player, second_player, first_name, second_name
            FROM fights WHERE first_player = $1 AND away_in IS NULL ORDER BY at DESC, id DESC LIMIT $2) AS begun
        UNION ALL SELECT * FROM (
            SELECT id, game, at, is_sparring, first_player, second_player, first_name, second_name
            FROM fights WHERE second_player = $1 AND away_in IS NULL ORDER BY at DESC, id DESC LIMIT $2) AS answered
        ORDER BY at DESC, id DESC LIMIT $2";
    db.all(sql!(latest, player, limit)).await
}

/// Deletes all but the latest of the fights that the player began. Fights against members are
/// counted separately, so that an evening of wild Pokémon cannot push them out.
pub async fn keep_latest(tx: &mut Tx, player: PlayerId, fights: usize) -> Result<()> {
    for second in ["NULL", "NOT NULL"] {
        let delete = format!(
            "DELETE FROM fights WHERE id IN (SELECT id FROM fights
                WHERE first_player = $1 AND second_player IS {second}
                ORDER BY at DESC, id DESC LIMIT 1000 OFFSET $2)"
        );
        tx.execute(Statement::built(delete, cells![player, fights])).await?;
    }
    Ok(())
}

pub(super) fn log_of_row(row: &Row, registry: &'static Registry) -> Result<String> {
    let fight = FightRecord::from_row(row)?;
    Ok((fight.kind(registry)?.show)(
        &fight,
        &fight.names.each_ref().map(Character::named),
        registry,
    )?
    .plain_text(Language::ENGLISH))
}

/// Removes a player from the records. A fight that is also another player's stays, without this
/// player's names.
pub(super) async fn forget(tx: &mut Tx, player: PlayerId) -> Result<()> {
    let shared = "SELECT * FROM fights WHERE (first_player = $1 AND second_player IS NOT NULL)
                  OR (second_player = $1 AND first_player IS NOT NULL) ORDER BY at DESC LIMIT 500";
    for row in tx.rows(sql!(shared, player)).await? {
        if let Ok(fight) = anonymized(&row, tx.registry, player) {
            fight.save(tx).await?;
        }
    }

    // The remaining fights are this player's alone, or unreadable, or too many to rewrite while
    // other players wait.
    let delete = "DELETE FROM fights WHERE first_player = $1 OR second_player = $1";
    tx.execute(sql!(delete, player)).await?;
    Ok(())
}

fn anonymized(row: &Row, registry: &Registry, player: PlayerId) -> Result<FightRecord> {
    let mut fight = FightRecord::from_row(row)?;
    let side = fight.side_of(player).context("not their fight")?;
    fight.players[side] = None;
    fight.names[side] = Name::departed();
    (fight.kind(registry)?.anonymize)(&mut fight, side)?;
    Ok(fight)
}
