//! Chooses whom a morning post names. The keenest member has the most news every day, so members take
//! their turns by lot.

use std::cmp::Reverse;

use anyhow::Result;

use crate::db::Reader;
use crate::dice::{ChaCha, Dice, Seed};
use crate::features::shared::looks::{Character, characters};
use crate::features::shared::news::{Edition, Importance, Item, Moment, Told};
use crate::words::{Text, t};

const MOST_MENTIONS: usize = 3;
const CANDIDATES_OF_A_KIND: usize = 12;

pub struct Mention {
    kind: &'static str,
    pub item: Item,
    pub told: Told,
}

impl Mention {
    pub fn line(&self) -> Text {
        let named = t!("moment-line", heading = &self.told.heading, name = &self.item.name);
        Text::join([named, self.told.details.clone()], " · ").marked(self.told.emoji)
    }

    pub async fn character(&self, db: &mut Reader) -> Result<Character> {
        let found = characters(db, &[(Some(self.item.player_id), &self.item.name)]).await?.pop();
        Ok(found.unwrap_or_else(|| Character::named(&self.item.name)))
    }
}

/// Returns a few moments of different kinds, the best first. Only a great moment names a member again.
pub async fn choose(db: &mut Reader, edition: Edition) -> Result<Vec<Mention>> {
    let mut candidates = Vec::new();
    for &Moment { kind, tell } in edition.registry.all() {
        for item in edition.top(db, kind, CANDIDATES_OF_A_KIND).await? {
            candidates.push(Mention { kind, told: tell(&item), item });
        }
    }
    let lot = |key: &str| {
        ChaCha::new(Seed::from_number(edition.day.0.cast_unsigned()).derive(key)).roll(0..=999_999)
    };
    candidates.sort_by_cached_key(|Mention { kind, item, told }| {
        let members_lot = lot(&item.player_id.0.to_string());
        (told.importance != Importance::Great, members_lot, Reverse(told.importance), lot(kind))
    });
    let mut chosen: Vec<Mention> = Vec::new();
    for candidate in candidates {
        let is_great = candidate.told.importance == Importance::Great;
        let repeats = |other: &Mention| {
            other.kind == candidate.kind
                || (other.item.player_id == candidate.item.player_id && !is_great)
        };
        if chosen.len() < MOST_MENTIONS && !chosen.iter().any(repeats) {
            chosen.push(candidate);
        }
    }
    chosen.sort_by_key(|mention| Reverse(mention.told.importance));
    Ok(chosen)
}
