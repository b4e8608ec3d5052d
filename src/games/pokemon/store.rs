use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};

use super::rules::{DAILY_EARNINGS, Pokemon, Spot, Team, Trainer};
use crate::calendar::Day;
use crate::chat::{Name, PlayerId};
use crate::db::{Cell, Conn, Json, Row, Statement, sql};
use crate::species::Species;

pub struct Saved {
    pub trainer: Trainer,
    /// Changes with every choice.
    pub step: i64,
    pub earned_day: Day,
    pub earned: i64,
    /// The party as it is in the database, so that only what changed is written.
    stored_party: Vec<Pokemon>,
}

impl Saved {
    pub fn new(trainer: Trainer, step: i64) -> Self {
        Self { trainer, step, earned_day: Day(0), earned: 0, stored_party: Vec::new() }
    }

    pub fn allowance(&self, today: Day) -> i64 {
        DAILY_EARNINGS - if self.earned_day.covers(today) { self.earned } else { 0 }
    }

    pub fn count_earnings(&mut self, today: Day, coins: i64) {
        self.earned = DAILY_EARNINGS - self.allowance(today) + coins;
        self.earned_day = today.or_later(self.earned_day);
    }
}

pub async fn load(db: &mut Conn, player: PlayerId) -> Result<Option<Saved>> {
    // One statement, in which only the first row carries the long columns.
    let rows = db.rows(sql!(
        "SELECT step, level, trainers.hp AS trainer_hp, potions, balls, lead_slot, map, tile, earned_day, earned,
             CASE WHEN slot = 0 THEN gym END AS gym, CASE WHEN slot = 0 THEN scene END AS scene,
             slot, species, number, element, pokemon.hp, max_hp, bonus, tags
         FROM trainers LEFT JOIN pokemon USING (player_id) WHERE player_id = $1 ORDER BY slot",
        player
    )).await?;
    let Some(first) = rows.first() else { return Ok(None) };
    let party: Vec<Pokemon> = rows.iter().enumerate().map(read_pokemon).collect::<Result<_>>()?;
    let trainer = Trainer {
        level: first.get("level")?,
        hp: first.get("trainer_hp")?,
        team: Team {
            party: party.clone(),
            potions: first.get("potions")?,
            balls: first.get("balls")?,
        },
        lead: first.get("lead_slot")?,
        map: first.parse("map")?,
        spot: Spot::all().nth(first.get("tile")?).context("the trainer is off the map")?,
        gym: first.json("gym")?,
        scene: first.json("scene")?,
    };
    ensure!(trainer.lead < party.len(), "the lead is not in the party");
    let (earned_day, earned) = (first.get("earned_day")?, first.get("earned")?);
    Ok(Some(Saved { trainer, step: first.get("step")?, earned_day, earned, stored_party: party }))
}

fn read_pokemon((slot, row): (usize, &Row)) -> Result<Pokemon> {
    ensure!(row.maybe("slot")? == Some(slot), "the party has no Pokémon in slot {slot}");
    Ok(Pokemon {
        species: Species {
            name: row.get("species")?,
            element: row.parse("element")?,
            number: row.maybe("number")?,
        },
        hp: row.get("hp")?,
        max_hp: row.get("max_hp")?,
        bonus: row.get("bonus")?,
        tags: row.parse("tags")?,
    })
}

pub async fn save(db: &mut Conn, player: PlayerId, saved: &mut Saved) -> Result<()> {
    let Trainer { level, hp, team, lead, map, spot, gym, scene } = &saved.trainer;
    db.execute(sql!(
        "INSERT INTO trainers (player_id, step, level, hp, potions, balls, lead_slot, map, tile, gym, scene,
             earned_day, earned)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)
         ON CONFLICT (player_id) DO UPDATE SET step = $2, level = $3, hp = $4, potions = $5, balls = $6,
             lead_slot = $7, map = $8, tile = $9, gym = $10, scene = $11, earned_day = $12, earned = $13",
        player, saved.step, *level, *hp, team.potions, team.balls, *lead, map.to_string(), spot.index(),
        Json(gym), Json(scene), saved.earned_day, saved.earned
    ))
    .await?;
    let changed = team
        .party
        .iter()
        .enumerate()
        .filter(|&(slot, now)| saved.stored_party.get(slot) != Some(now));
    let rows: Vec<Vec<Cell>> =
        changed.map(|(slot, pokemon)| pokemon_row(player, slot, pokemon)).collect();
    if !rows.is_empty() {
        db.execute(Statement::with_rows(
            "INSERT INTO pokemon (player_id, slot, species, number, element, hp, max_hp, bonus, tags) VALUES",
            rows,
            "ON CONFLICT (player_id, slot) DO UPDATE SET species = excluded.species, number = excluded.number,
                 element = excluded.element, hp = excluded.hp, max_hp = excluded.max_hp,
                 bonus = excluded.bonus, tags = excluded.tags",
        ))
        .await?;
        saved.stored_party.clone_from(&team.party);
    }
    Ok(())
}

fn pokemon_row(player: PlayerId, slot: usize, pokemon: &Pokemon) -> Vec<Cell> {
    let Pokemon { species: Species { name, element, number }, hp, max_hp, bonus, tags } = pokemon;
    vec![
        player.into(),
        slot.into(),
        name.into(),
        (*number).into(),
        element.word().into(),
        (*hp).into(),
        (*max_hp).into(),
        (*bonus).into(),
        String::from(tags.clone()).into(),
    ]
}

pub async fn note_sighting(
    db: &mut Conn,
    player: PlayerId,
    species: &Name,
    caught: bool,
) -> Result<()> {
    db.execute(sql!(
        "INSERT INTO pokedex (player_id, species, caught) VALUES ($1, $2, $3)
         ON CONFLICT (player_id, species) DO UPDATE SET caught = $3 WHERE pokedex.caught < $3",
        player,
        species,
        caught
    ))
    .await
}

/// Each species seen, and whether it was caught.
pub async fn pokedex(db: &mut Conn, player: PlayerId) -> Result<BTreeMap<String, bool>> {
    let entries = sql!("SELECT species, caught FROM pokedex WHERE player_id = $1", player);
    db.rows(entries)
        .await?
        .iter()
        .map(|row| Ok((row.get("species")?, row.get("caught")?)))
        .collect()
}
