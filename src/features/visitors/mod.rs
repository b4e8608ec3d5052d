//! A wild Pokémon visits a server's channel for a few hours. Every member gets one throw, and
//! everyone can catch it.

mod actions;
mod rules;
mod screens;
mod store;

use std::time::Duration;

use anyhow::Result;

use crate::calendar::Time;
use crate::chat::{Screen, Subject};
use crate::db::{Json, Reader, sql};
use crate::engine::allowances::Allowance;
use crate::engine::extensions::Rank;
use crate::engine::extensions::{Advice, Table, Waiting};
use crate::engine::outbox::{self, PostKind, Urgency};
use crate::engine::{Caller, Feature, Outcome, Tx, jobs};
use crate::features::shared::alerts::Alert;
use crate::features::shared::pokemon::throws;
use crate::features::shared::species;
use crate::features::shared::species::Rarity;
use crate::features::shared::spending::supplies::Treat;
use crate::ids::{PlayerId, ServerId};
use crate::records::members::preferences::{Preferences, public_name};
use crate::records::servers::scheduled_posts::{Progress, ScheduledPost, Timing};
use crate::schedule::{Schedule, Weekdays};
use crate::words::t;
use actions::Throw;
use rules::{CATCHES_A_DAY, STAY};
use store::{Tally, Visitor};

const POST: &str = "visitor.post";
const LEAVE: &str = "visitor.leave";
const KEPT: Duration = Duration::from_hours(48);
const GIFTS_AT_ONCE: usize = 2;
const CATCHES: Allowance = Allowance::daily("visitors", CATCHES_A_DAY);

pub fn feature() -> Feature {
    Feature::new("pokemon")
        .action(throw)
        .job(LEAVE, leave)
        .with(ScheduledPost {
            kind: "visitors",
            name: || t!("visitors-name"),
            about: || t!("visitors-about"),
            usual: Schedule::new(Weekdays::ALL, 12).and_at(18),
            timing: Timing::Varying,
            choices: |_| Vec::new(),
            work: |tx, server, hour| Box::pin(drop_by(tx, server, hour)),
        })
        .with(PostKind {
            kind: POST,
            urgency: Urgency::Normal,
            lifetime: Duration::from_hours(2),
            show: |db, _, about| Box::pin(show(db, about)),
        })
        .with(Treat {
            word: "visitor",
            price: 250,
            name: || t!("visitor-gift"),
            about: || t!("visitor-gift-about"),
            give: |tx, me| Box::pin(give(tx, me)),
        })
        .with(Waiting { rank: Rank::Fleeting, find: |db, me| Box::pin(waiting(db, me)) })
        .with(Table::personal_where("visitors", "giver = $1"))
        .with(Table::personal("throws"))
        .pruning("prune.visitors", |now, most| sql!(store::OLD, now.minus(KEPT), most))
}

fn subject(visitor: i64) -> Subject {
    Subject { kind: POST, thing: visitor, step: 0 }
}

fn arrive(
    tx: &mut Tx,
    server: ServerId,
    rarity: Rarity,
    giver: Option<PlayerId>,
    entrance: u32,
) -> Visitor {
    let table = species::table();
    let pokemon = rules::guest(table, rarity, &mut tx.dice);
    let visitor = Visitor {
        id: tx.new_id(),
        server_id: server,
        rarity: table.rarity(&pokemon.species),
        pokemon: Json(pokemon),
        leaves_at: tx.now.plus(STAY),
        has_left: false,
        is_a_gift: giver.is_some(),
        giver,
        entrance,
    };
    store::save(tx, &visitor);
    jobs::schedule(tx, LEAVE, visitor.id, visitor.leaves_at);
    visitor
}

async fn drop_by(tx: &mut Tx, server: ServerId, hour: Time) -> Result<Progress> {
    let on_the_clock = tx.calendar.zone().to_datetime(hour.timestamp()).hour();
    let entrance = rules::entrance(tx.calendar.date_at(hour), on_the_clock);
    let rarity = rules::random_rarity(&mut tx.dice);
    let visitor = arrive(tx, server, rarity, None, entrance);
    let venue = tx.venue;
    outbox::announce(tx, venue, subject(visitor.id), visitor.leaves_at).await?;
    Ok(Progress::Done)
}

async fn give(tx: &mut Tx, me: &Caller) -> Outcome<Screen> {
    let server = me.server().filter(|_| me.place().has_company);
    let server = server.ok_or_else(|| screens::refused(t!("visitor-gift-needs-a-server")))?;
    let present = store::present(tx, server, me.now()).await?;
    if present.iter().filter(|visitor| visitor.is_a_gift).count() >= GIFTS_AT_ONCE {
        return Err(screens::refused(t!("visitor-gift-too-many", limit = GIFTS_AT_ONCE)).into());
    }
    let visitor = arrive(tx, server, Rarity::Rare, Some(me.id()), 0);
    let may_be_named = Preferences::of(tx, me.id()).await?.public_profile;
    Ok(screens::post(&visitor, &Tally::default(), may_be_named.then(|| me.name()))
        .about(subject(visitor.id)))
}

async fn leave(tx: &mut Tx, id: i64) -> Result<()> {
    if let Some(visitor) = store::find(tx, id).await? {
        let leaves_at = visitor.leaves_at.min(tx.now);
        store::save(tx, &Visitor { has_left: true, leaves_at, ..visitor });
        outbox::refresh(tx, subject(id)).await?;
    }
    Ok(())
}

async fn show(db: &mut Reader, about: Subject) -> Result<Option<Screen>> {
    let Some(visitor) = store::find(db, about.thing).await? else { return Ok(None) };
    let giver = public_name(db, visitor.server_id, visitor.giver).await?;
    let screen = screens::post(&visitor, &store::tally(db, &visitor).await?, giver.as_ref());
    Ok(Some(screen.pinging(
        Alert::Visitors.members(db, Some(visitor.server_id), visitor.id, visitor.leaves_at).await?,
    )))
}

async fn waiting(db: &mut Reader, me: &Caller) -> Result<Option<Advice>> {
    let may_catch = CATCHES.left(&me.account, me.now(), None) > 0;
    let Some(server) = me.server().filter(|_| may_catch) else { return Ok(None) };
    for visitor in store::present(db, server, me.now()).await? {
        if store::throw_of(db, me.id(), visitor.id).await?.is_none() {
            let line = t!(
                "visitor-waiting",
                name = screens::name(&visitor),
                chance = screens::chance(&visitor)
            );
            return Ok(Some((line, screens::throw_button(&visitor))));
        }
    }
    Ok(None)
}

async fn throw(tx: &mut Tx, me: &Caller, Throw { visitor: id }: Throw) -> Outcome {
    let found = store::find(tx, id).await?;
    let here = found
        .filter(|visitor| Some(visitor.server_id) == me.server() && me.now() < visitor.leaves_at);
    let visitor = here.ok_or_else(|| screens::refused(t!("visitor-has-left")))?;
    if let Some(is_caught) = store::throw_of(tx, me.id(), id).await? {
        return Err(screens::refused(t!(
            "visitor-thrown",
            name = screens::name(&visitor),
            is_caught
        ))
        .into());
    }
    if CATCHES.left(&me.account, me.now(), None) <= 0 {
        return Err(screens::had_enough(me).into());
    }
    let thrown = throws::throw(tx, me, &visitor.pokemon.0, visitor.rarity).await?;
    store::note_throw(tx, me.id(), id, thrown.is_caught, me.now());
    CATCHES.count(tx, me.id(), None, thrown.is_caught.into()).await?;

    outbox::refresh(tx, subject(id)).await?;
    Ok(thrown.screen.post())
}
