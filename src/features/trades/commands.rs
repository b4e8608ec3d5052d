//! These handlers open a trade, change its offers and carry it out.

use anyhow::Result;

use super::actions::{Confirm, OfferPokemon, TradeOptions};
use super::kinds::TRADE;
use super::rules::{self, Deal};
use super::screens;
use super::stats::TRADED;
use super::trader::Trader;
use crate::chat::Screen;
use crate::engine::allowances::Allowance;
use crate::engine::{Caller, Outcome, Tx, refusal};
use crate::features::shared::contests::challenges;
use crate::features::shared::contests::challenges::{Challenge, Opponent};
use crate::features::shared::pokemon::buttons::game_button;
use crate::features::shared::pokemon::rules::{Origin, Pokemon, Scene};
use crate::features::shared::pokemon::{ranch, sightings, store};
use crate::features::shared::progress::stats::StatEvent;
use crate::ids::PlayerId;
use crate::records::members::accounts;
use crate::side::Side;
use crate::words::{Name, Text, suggests, t, typed};

const TRADES_A_DAY: i64 = 10;
const TRADES: Allowance = Allowance::daily("trades", TRADES_A_DAY);
/// An account must have played on this many days before it can trade a visitor away, so that new
/// accounts cannot copy one for somebody else.
const DAYS_FOR_A_VISITOR: u32 = 3;

/// An open trade, together with what both traders own now.
struct OpenTrade {
    challenge: Challenge,
    deal: Deal,
    traders: [Trader; 2],
    my_side: Side,
    /// An offer was withdrawn, because its Pokémon has changed or gone.
    was_voided: bool,
}

/// Refuses a trader who may not give this Pokémon away now.
async fn check_limits(tx: &mut Tx, trader: &Trader, given: &Pokemon) -> Outcome<()> {
    let (account, name) = (tx.account(trader.id).await?, &trader.name);
    if TRADES.left(&account, tx.now, None) <= 0 {
        return Err(refusal(t!("trade-too-many", name, limit = TRADES_A_DAY)));
    }
    if given.origin == Origin::Visitor && account.day_number(tx.now) < DAYS_FOR_A_VISITOR {
        return Err(refusal(t!("trade-too-new", name, days = DAYS_FOR_A_VISITOR)));
    }
    Ok(())
}

async fn tell_apart(tx: &mut Tx, [mut first, mut second]: [Trader; 2]) -> Result<[Trader; 2]> {
    [first.name, second.name] = accounts::names_apart(tx, [first.id, second.id]).await?;
    Ok([first, second])
}

pub async fn open(
    tx: &mut Tx,
    me: &Caller,
    TradeOptions { member, search }: TradeOptions,
) -> Outcome {
    if member.id == me.id() || member.is_bot || !me.place().has_company {
        return Err(refusal(t!("trade-needs-a-partner")));
    }
    let sought = match &search {
        Some(words) => Some(seek(tx, me, words).await?),
        None => None,
    };
    let in_play = sought.as_ref().and_then(|pokemon| pokemon.id);
    let Some(mine) = Trader::load(tx, me.id(), member.id, in_play).await? else {
        return Err(Screen::notice(t!("trade-needs-a-pokemon"))
            .buttons([game_button().next()])
            .into());
    };
    // A member who has played only on other servers is treated like a member who has never played.
    let account = tx.find_account(member.id).await?;
    let is_here = account
        .is_some_and(|account| me.server().is_none() || account.membership(me.server()).is_some());
    let theirs = match Trader::load(tx, member.id, me.id(), None).await? {
        Some(theirs) if is_here => theirs,
        _ => return Err(refusal(t!("trade-no-party", name = &member.name))),
    };

    let mut deal = Deal::default();
    if let Some(pokemon) = &sought {
        deal.offer(Side::First, pokemon);
    }
    let posted = challenges::open(tx, me, &TRADE, Opponent::Member(member.id), &deal).await?;
    let mut screen =
        screens::table(&posted.challenge, &deal, &tell_apart(tx, [mine, theirs]).await?)
            .about(challenges::subject(posted.challenge.id));
    if let Some(partner) = posted.ping {
        screen = screen.ping(partner);
    }
    Ok(screen.post())
}

/// Finds a Pokémon at the player's ranch by part of its name. A plain one comes before a shiny.
async fn seek(tx: &mut Tx, me: &Caller, words: &Name) -> Outcome<Pokemon> {
    let fits = |pokemon: &Pokemon| {
        let names = pokemon.names(me.languages.own);
        names.iter().any(|name| suggests(name.as_str(), words.as_str()))
    };
    let found = ranch::all(tx, me.id())
        .await?
        .into_iter()
        .filter(fits)
        .min_by_key(|pokemon| pokemon.is_shiny);
    found.ok_or_else(|| refusal(t!("trade-not-at-the-ranch", words = typed(words))))
}

/// `picked` is a Pokémon that the acting player is about to offer.
async fn sit_down(tx: &mut Tx, me: &Caller, id: i64, picked: Option<i64>) -> Outcome<OpenTrade> {
    let challenge = challenges::find(tx, me, id).await?;
    let not_yours = || refusal(t!("trade-not-yours"));
    if challenge.game != TRADE.word {
        return Err(not_yours());
    }
    let players: [PlayerId; 2] =
        [challenge.challenger, challenge.opponent().member().ok_or_else(not_yours)?];
    let my_side = Side::holding(&players, &me.id()).ok_or_else(not_yours)?;
    let mut deal: Deal = challenge.terms()?;
    let mut in_play = Side::BOTH.map(|side| deal.offered_id(side));
    in_play[my_side] = picked.or(in_play[my_side]);

    let nothing_to_offer = || refusal(t!("trade-nothing-to-offer"));
    let first =
        Trader::load(tx, players[0], players[1], in_play[0]).await?.ok_or_else(nothing_to_offer)?;
    let second =
        Trader::load(tx, players[1], players[0], in_play[1]).await?.ok_or_else(nothing_to_offer)?;
    let mine = [&first, &second][my_side];
    if picked.is_some()
        && let Some(pokemon) = mine.on_offer.iter().find(|pokemon| pokemon.id == picked)
    {
        deal.offer(my_side, pokemon);
    }
    let was_voided = deal.void_what_changed([&first.on_offer, &second.on_offer]);
    Ok(OpenTrade {
        challenge,
        deal,
        traders: tell_apart(tx, [first, second]).await?,
        my_side,
        was_voided,
    })
}

async fn redraw(tx: &mut Tx, trade: &OpenTrade, news: Option<Text>) -> Outcome {
    challenges::amend(tx, &trade.challenge, &trade.deal).await?;
    Ok(screens::table(&trade.challenge, &trade.deal, &trade.traders).lead(news).in_place())
}

pub async fn offer(
    tx: &mut Tx,
    me: &Caller,
    OfferPokemon { trade, pokemon }: OfferPokemon,
) -> Outcome {
    let trade = sit_down(tx, me, trade, Some(pokemon)).await?;
    let mine = &trade.traders[trade.my_side];
    if let Some(given) = trade.deal.offered(trade.my_side, &mine.on_offer) {
        check_limits(tx, mine, given).await?;
    }
    let has_changed = trade.was_voided || trade.deal.offered_id(trade.my_side) != Some(pokemon);
    redraw(tx, &trade, has_changed.then(|| t!("trade-changed"))).await
}

pub async fn confirm(tx: &mut Tx, me: &Caller, Confirm { trade, version }: Confirm) -> Outcome {
    let mut trade = sit_down(tx, me, trade, None).await?;
    let offered =
        Side::BOTH.map(|side| trade.deal.offered(side, &trade.traders[side].on_offer).cloned());
    let ([Some(first), Some(second)], true) = (offered, version == trade.deal.version) else {
        return redraw(tx, &trade, Some(t!("trade-changed"))).await;
    };
    let given = [first, second];
    for (trader, pokemon) in trade.traders.iter().zip(&given) {
        check_limits(tx, trader, pokemon).await?;
        let is_busy = trader.adventure.as_ref().is_some_and(|saved| saved.trainer.is_busy());
        if is_busy && trader.slot_of(pokemon).is_some() {
            return Err(refusal(t!("trade-busy", name = &trader.name)));
        }
    }
    trade.deal.confirmed[trade.my_side] = true;
    if trade.deal.confirmed != [true; 2] {
        return redraw(tx, &trade, None).await;
    }

    challenges::close(tx, &trade.challenge).await?;
    let mut arrivals = Vec::new();
    for side in Side::BOTH {
        let giver = &trade.traders[side.other()];
        let giver = (giver.id, tx.account(giver.id).await?.name);
        let received = rules::handed_over(&given[side.other()], giver, trade.traders[side].id);
        arrivals.push(exchange(tx, me, &mut trade.traders[side], &given[side], received).await?);
    }
    Ok(screens::done(&trade.traders, &arrivals).notices_here().in_place())
}

/// Carries out one trader's half of the swap. Returns the Pokémon that they received, and whether
/// it went to the ranch.
async fn exchange(
    tx: &mut Tx,
    me: &Caller,
    trader: &mut Trader,
    given: &Pokemon,
    mut received: Pokemon,
) -> Outcome<(Pokemon, bool)> {
    let mut goes_to_the_ranch = true;
    if let (Some(slot), Some(saved)) = (trader.slot_of(given), &mut trader.adventure) {
        goes_to_the_ranch =
            rules::replace(&mut saved.trainer, slot, received.clone(), &mut tx.dice).is_some();
        if !goes_to_the_ranch {
            received = saved.trainer.team.party[slot].clone();
        }
        saved.step = me.new_step();
        saved.trainer.scene = Scene::Roaming(Vec::new());
        store::save(tx, trader.id, saved).await?;
    } else {
        ranch::remove(tx, trader.id, given.id.unwrap_or(0)).await?;
    }
    if goes_to_the_ranch {
        if ranch::room(tx, trader.id).await? == 0 {
            return Err(refusal(t!("trade-ranch-full", name = &trader.name)));
        }
        ranch::add(tx, trader.id, received.clone());
    }
    TRADES.count(tx, trader.id, None, 1).await?;
    StatEvent::by(trader.id).count(TRADED).tell(tx).await?;
    sightings::note(tx, trader.id, &received.species.name, true).await?;
    Ok((received, goes_to_the_ranch))
}
