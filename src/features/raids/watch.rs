//! Shows a raid as it stands: in its messages, in `/play` and in the morning post.

use anyhow::Result;

use super::pictures::Leader;
use super::raid::{Home, Listed, Raid, Stage};
use super::rules::{Attack, MAX_RAIDERS, Party};
use super::screens::story::Story;
use super::screens::{self, lobby};
use super::{flow, prizes, store};
use crate::chat::{Screen, Subject};
use crate::db::Reader;
use crate::engine::extensions::Advice;
use crate::engine::{Caller, Registry};
use crate::features::shared::alerts::Alert;
use crate::features::shared::contests::fronts::Front;
use crate::features::shared::looks::characters;
use crate::features::shared::news::Edition;
use crate::features::shared::news::NewsItem;
use crate::words::{Text, t};

/// The lobby loads this many of the latest raiders. It names the last one to move, and its picture
/// shows one of them at each front.
const LATEST_LOADED: usize = 9;

pub async fn story<'a>(db: &mut Reader, raid: &'a Raid, attack: &'a Attack) -> Result<Story<'a>> {
    let listed = store::listed(db, raid, MAX_RAIDERS).await?;
    let leaders = leaders(db, raid, &listed).await?;
    let names = listed.into_iter().filter_map(|raider| raider.place.zip(raider.name)).collect();
    Ok(Story { siege: &raid.siege, attack, names, leaders })
}

pub async fn lobby_of(db: &mut Reader, raid: &Raid, party: &Party) -> Result<Screen> {
    let latest = store::listed(db, raid, LATEST_LOADED).await?;
    Ok(lobby::lobby(raid, party, &latest, leaders(db, raid, &latest).await?))
}

/// Returns the latest raider at each front who may be named, or else a stranger with the lent fighter.
async fn leaders(db: &mut Reader, raid: &Raid, latest: &[Listed]) -> Result<[Leader; 3]> {
    let found = Front::ALL
        .map(|front| latest.iter().find(|raider| raider.front == front && raider.name.is_some()));
    let lent = Front::ALL.map(|front| raid.siege.lent[front].name());
    let people =
        Front::ALL.map(|front| (found[front].map(|raider| raider.player_id), &lent[front]));
    let owners = characters(db, &people).await?;
    Ok(Front::ALL.map(|front| {
        let fighter = found[front].map_or(&raid.siege.lent[front], |raider| &raider.fighter.0);
        Leader::at(front, &owners[front as usize], fighter)
    }))
}

/// Returns the lobby of an open raid, or else how the raid ended.
pub async fn show(db: &mut Reader, raid: &Raid) -> Result<Screen> {
    if let Some(attack) = &raid.attack {
        return Ok(story(db, raid, attack).await?.ending(raid, prizes::front_with_spoils(raid)));
    }
    if raid.stage == Stage::Deserted {
        return Ok(lobby::deserted(raid));
    }
    let party = store::party(db, raid, None).await?;
    lobby_of(db, raid, &party).await
}

pub async fn post_lobby(
    db: &mut Reader,
    registry: &'static Registry,
    about: Subject,
) -> Result<Option<Screen>> {
    let Some(raid) = store::load(db, registry, about.thing).await? else { return Ok(None) };
    if raid.fronts_told.is_some() {
        return Ok(Some(lobby::closed(&raid)));
    }
    let pings = Alert::Raids.members(db, raid.venue.server_id, raid.id, raid.due).await?;
    Ok(Some(show(db, &raid).await?.pinging(pings)))
}

pub async fn post_story(
    db: &mut Reader,
    registry: &'static Registry,
    about: Subject,
) -> Result<Option<Screen>> {
    let Some(raid) = store::load(db, registry, about.thing).await? else { return Ok(None) };
    if let Some(attack) = &raid.attack
        && raid.fronts_told.is_some_and(|told| told < flow::ALL_FRONTS)
    {
        return Ok(Some(story(db, &raid, attack).await?.under_way(raid.id)));
    }
    Ok(Some(show(db, &raid).await?))
}

pub async fn waiting_to_join(db: &mut Reader, me: &Caller) -> Result<Option<Advice>> {
    let Some(raid) = store::open_at(db, me.registry, Home::of(me)).await? else { return Ok(None) };
    if store::raider(db, raid.id, me.id()).await?.is_some() {
        return Ok(None);
    }
    let line = t!("raid-waiting", villain = &raid.siege.plan.villain().name(), when = raid.due);
    Ok(Some((line, screens::join_button(raid.id))))
}

pub async fn waiting_to_throw(db: &mut Reader, me: &Caller) -> Result<Option<Advice>> {
    let raid = store::with_a_throw_left(db, me.id(), Home::of(me)).await?;
    Ok(raid.map(|raid| (t!("raid-throw-waiting"), screens::spoils_button(raid))))
}

pub async fn headline(
    db: &mut Reader,
    Edition { server, day, registry }: Edition,
) -> Result<NewsItem> {
    let mut note = NewsItem::default();
    if let Some(raid) = store::last_fought_on(db, registry, server, day).await?
        && let Some(attack) = &raid.attack
    {
        let villain = &raid.siege.plan.villain().name();
        note.text = t!("morning-raid", villain, is_won = attack.is_won());
    }
    if let Some(raid) = store::open_at(db, registry, Home::Server(server)).await? {
        let line =
            t!("morning-next-raid", villain = &raid.siege.plan.villain().name(), when = raid.due);
        note = NewsItem {
            text: Text::lines([note.text, line]),
            buttons: vec![screens::look_button(raid.id)],
        };
    }
    Ok(note)
}
