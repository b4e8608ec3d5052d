//! With `/trade`, two players swap one Pokémon each. Nothing is held back while a trade is open, so
//! both Pokémon are checked again at the swap.

mod rules;
mod screens;

use std::time::Duration;

use anyhow::Result;

use super::actions::Goal;
use super::deeds::TRADED;
use super::rules::Scene;
use super::store::{self, Saved};
use super::{pokedex, screens as adventure};
use crate::chat::{Audience, Person, options};
use crate::engine::{Feature, Outcome, Tx, Visit, refusal};
use crate::ids::PlayerId;
use crate::records::contests::challenges::{self, Challenge, ChallengeKind, Rival};
use crate::records::progress::deeds::Did;
use crate::side::Side;
use crate::words::{Text, t};
use rules::{Deal, Trader};
use screens::{Confirm, Offer};

const TRADE: ChallengeKind = ChallengeKind {
    word: "trade",
    alone: "catch",
    emoji: "🔄",
    lifetime: Duration::from_hours(1),
    give_back: None,
};

options! {
    pub struct Partner { member: Person }
}

/// This holds an open trade together with the current state of both adventures.
struct OpenTrade {
    challenge: Challenge,
    deal: Deal,
    traders: [Trader; 2],
    my_side: Side,
}

pub fn add_to(feature: Feature) -> Feature {
    feature.command("trade", Audience::All, open).action(offer).action(confirm).with(TRADE)
}

/// Loads a trader. `beside` is the other trader, whose name must not be confused with this
/// trader's.
async fn trader(tx: &mut Tx, id: PlayerId, beside: Option<&Trader>) -> Result<Option<Trader>> {
    let Some(saved): Option<Saved> = store::load(tx, id).await? else { return Ok(None) };
    let account = tx.account(id).await?;
    let is_taken = |name: &str| beside.is_some_and(|other| other.name.looks_like(name));
    let name = account.name.apart(account.username.as_ref(), is_taken);
    Ok(Some(Trader { id, name, saved }))
}

async fn open(tx: &mut Tx, me: &Visit, Partner { member }: Partner) -> Outcome {
    if member.id == me.id() || member.is_bot || !me.place().has_company {
        return Err(refusal(t!("trade-needs-a-partner")));
    }
    let Some(mine) = trader(tx, me.id(), None).await? else {
        return Ok(adventure::starter_choice(me.id(), Goal::Party).post());
    };

    // A member who has played only on other servers is treated like a member who has never played.
    let account = tx.find_account(member.id).await?;
    let is_here = account
        .is_some_and(|account| me.server().is_none() || account.membership(me.server()).is_some());
    let theirs = match trader(tx, member.id, Some(&mine)).await? {
        Some(theirs) if is_here => theirs,
        _ => return Err(refusal(t!("trade-no-party", name = &member.name))),
    };

    let deal = Deal::default();
    let posted = challenges::open(tx, me, &TRADE, Rival::Member(member.id), &deal).await?;
    let mut screen = screens::table(&posted.challenge, &deal, &[mine, theirs]);
    if let Some(partner) = posted.ping {
        screen = screen.ping(partner);
    }
    Ok(screen.post())
}

async fn sit_down(tx: &mut Tx, me: &Visit, id: i64) -> Outcome<OpenTrade> {
    let challenge = challenges::find(tx, me, id).await?;
    let not_yours = || refusal(t!("trade-not-yours"));
    if challenge.game != TRADE.word {
        return Err(not_yours());
    }
    let partner = challenge.rival().member().ok_or_else(not_yours)?;
    let my_side =
        Side::holding(&[challenge.challenger, partner], &me.id()).ok_or_else(not_yours)?;
    let first = trader(tx, challenge.challenger, None).await?.ok_or_else(not_yours)?;
    let second = trader(tx, partner, Some(&first)).await?.ok_or_else(not_yours)?;
    Ok(OpenTrade { deal: challenge.terms()?, challenge, traders: [first, second], my_side })
}

async fn redraw(tx: &mut Tx, open_trade: &OpenTrade, news: Option<Text>) -> Outcome {
    challenges::amend(tx, &open_trade.challenge, &open_trade.deal).await?;
    let screen = screens::table(&open_trade.challenge, &open_trade.deal, &open_trade.traders);
    Ok(screen.lead(news).in_place())
}

async fn offer(tx: &mut Tx, me: &Visit, Offer { trade, pokemon }: Offer) -> Outcome {
    let mut open_trade = sit_down(tx, me, trade).await?;
    let was_voided = open_trade.deal.void_what_changed(&open_trade.traders);
    let Some(offered) = open_trade.traders[open_trade.my_side].find(pokemon) else {
        return redraw(tx, &open_trade, Some(t!("trade-changed"))).await;
    };

    let receiver = &open_trade.traders[open_trade.my_side.other()];
    if offered.level() > receiver.highest_level() {
        return Err(refusal(t!(
            "trade-too-strong",
            pokemon = offered.name(),
            level = offered.level(),
            name = &receiver.name,
            limit = receiver.highest_level()
        )));
    }
    open_trade.deal.offer(open_trade.my_side, offered);
    redraw(tx, &open_trade, was_voided.then(|| t!("trade-changed"))).await
}

async fn confirm(tx: &mut Tx, me: &Visit, Confirm { trade, version }: Confirm) -> Outcome {
    let mut open_trade = sit_down(tx, me, trade).await?;
    open_trade.deal.void_what_changed(&open_trade.traders);
    if version != open_trade.deal.version || !open_trade.deal.is_complete() {
        return redraw(tx, &open_trade, Some(t!("trade-changed"))).await;
    }
    if let Some(busy) = open_trade.traders.iter().find(|trader| trader.saved.trainer.is_busy()) {
        return Err(refusal(t!("trade-busy", name = &busy.name)));
    }

    open_trade.deal.confirmed[open_trade.my_side] = true;
    let Some(received) = open_trade.deal.swap(&mut open_trade.traders) else {
        return redraw(tx, &open_trade, None).await;
    };

    challenges::close(tx, &open_trade.challenge).await?;
    for (Trader { id, saved, .. }, pokemon) in open_trade.traders.iter_mut().zip(&received) {
        saved.step = me.new_step();
        saved.trainer.scene = Scene::Roaming(Vec::new());
        store::save(tx, *id, saved);
        Did::by(*id).deed(TRADED).tell(tx).await?;
        pokedex::note(tx, me, *id, &pokemon.species.name, true).await?;
    }
    Ok(screens::done(&open_trade.traders, &received).notices_here().in_place())
}
