//! `/shop` sells themes, titles and supplies. Nothing in it gives an edge over another member.

mod screens;
mod wares;

use anyhow::Result;

use crate::chat::{Audience, Button};
use crate::db::{Reader, Upsert, cells, sql};
use crate::engine::extensions::{DailyNote, Note, ProfileCard, ProfileNote, Table, unknown_button};
use crate::engine::{Account, Caller, Feature, Outcome, Tx};
use crate::features::shared::spending::supplies::Stock;
use crate::records::economy::ledger::{self, Reason};
use crate::words::{Text, t};
use screens::{Customer, Look, Take};
use wares::{Kind, Ware};

static PURCHASES: Upsert = Upsert::new("purchases", "", "player_id, item, price");

pub fn feature() -> Feature {
    Feature::new("shop")
        .command("shop", Audience::You, enter)
        .action(look)
        .action(take)
        .with(Table::personal("purchases"))
        .with(ProfileNote(|_, _, account| Box::pin(async { Ok(worn(account)) })))
        .with(DailyNote(|_, _| Box::pin(async { Ok(daily_note()) })))
}

fn daily_note() -> Note {
    Note::button(Button::run("🛍️", t!("shop-button"), "shop"))
}

fn worn(account: &Account) -> Text {
    account.title.as_deref().and_then(wares::title).map(|title| t!("title-worn", title)).into()
}

async fn customer(db: &mut Reader, me: &Caller, account: Account) -> Result<Customer> {
    let card = match me.registry.all::<ProfileCard>().next() {
        Some(ProfileCard(draw)) => Some(draw(db, me, &account).await?),
        None => None,
    };
    let bought = "SELECT item FROM purchases WHERE player_id = $1";
    let purchases = db.values(sql!(bought, account.id)).await?;
    let stock = Stock::of(db, account.id).await?;
    Ok(Customer { card, account, purchases, stock })
}

fn find(wares: &[Ware], word: &str) -> Outcome<Ware> {
    Ok(*wares.iter().find(|ware| ware.word == word).ok_or_else(unknown_button)?)
}

/// Opens the shop on the cheapest theme that the player has yet to buy.
async fn enter(db: &mut Reader, me: &Caller, (): ()) -> Outcome {
    let customer = customer(db, me, me.account.clone()).await?;
    let wares = wares::all(me.registry);
    let wanted =
        wares.iter().min_by_key(|ware| (customer.owns(ware), !matches!(ware.kind, Kind::Theme(_))));
    Ok(screens::counter(&customer, &wares, wanted.ok_or_else(unknown_button)?).post())
}

async fn look(db: &mut Reader, me: &Caller, Look { ware }: Look) -> Outcome {
    let wares = wares::all(me.registry);
    let customer = customer(db, me, me.account.clone()).await?;
    let ware = find(&wares, &ware)?;
    Ok(screens::counter(&customer, &wares, &ware).in_place())
}

/// Buys the ware unless the player already owns it, and puts the ware to use.
async fn take(tx: &mut Tx, me: &Caller, Take { purse, ware }: Take) -> Outcome {
    let wares = wares::all(me.registry);
    let before = customer(tx, me, me.account.clone()).await?;
    let ware = find(&wares, &ware)?;
    let mut for_everyone = None;
    if !before.owns(&ware) {
        if purse != me.account.coins || purse < ware.price {
            let counter = screens::counter(&before, &wares, &ware);
            return Ok(counter.lead(t!("shop-purse-changed")).in_place());
        }
        match ware.kind {
            Kind::Treat(treat) => for_everyone = Some((treat.give)(tx, me).await?),
            Kind::Supply(supply) => supply.add(tx, me.id(), supply.amount),
            Kind::Theme(_) | Kind::Title => {
                tx.put(&PURCHASES, cells![me.id(), ware.word, ware.price])
            }
        }
        ledger::spend(tx, me.id(), ware.price, Reason("shop")).await?;
    }
    let put_on = |account: &mut Account| match ware.kind {
        Kind::Theme(theme) => account.theme = theme,
        Kind::Title => account.title = Some(ware.word.to_owned()),
        Kind::Supply(_) | Kind::Treat(_) => {}
    };
    tx.change_account(me.id(), put_on).await?;
    let account = tx.account(me.id()).await?;
    let after = customer(tx, me, account).await?;
    Ok(screens::counter(&after, &wares, &ware)
        .lead(t!("shop-thanks"))
        .in_place()
        .aside(for_everyone))
}
