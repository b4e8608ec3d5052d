//! `/shop` sells clothes, backdrops, titles and supplies. Nothing in it gives an edge over another member.

mod actions;
mod pictures;
mod screens;
mod wares;

use anyhow::Result;

use crate::chat::{Audience, Button};
use crate::db::Reader;
use crate::engine::buttons::unknown_button;
use crate::engine::extensions::{ProfileNote, Shortcut};
use crate::engine::{Account, Caller, Feature, Outcome, Tx};
use crate::features::shared::looks::wardrobe;
use crate::features::shared::spending::supplies::Stock;
use crate::records::ledger::{self, Reason};
use crate::words::{Text, t};
use actions::{Look, Take};
use screens::Customer;
use wares::{Kind, Ware};

pub fn feature() -> Feature {
    Feature::new("shop")
        .command("shop", Audience::You, enter)
        .action(look)
        .action(take)
        .with(ProfileNote(|_, _, account| Box::pin(async { Ok(worn(account)) })))
        .with(Shortcut(|| Button::run("🛍️", t!("shop-button"), "shop")))
}

fn worn(account: &Account) -> Text {
    account.title.as_deref().and_then(wares::title).map(|title| t!("title-worn", title)).into()
}

async fn customer(db: &mut Reader, account: Account) -> Result<Customer> {
    let purchases = wardrobe::owned(db, account.id).await?;
    let stock = Stock::of(db, account.id).await?;
    Ok(Customer { account, purchases, stock })
}

fn find(wares: &[Ware], word: &str) -> Outcome<Ware> {
    Ok(*wares.iter().find(|ware| ware.word == word).ok_or_else(unknown_button)?)
}

/// Opens the shop on the cheapest hat that the player has yet to buy.
async fn enter(db: &mut Reader, me: &Caller, (): ()) -> Outcome {
    let customer = customer(db, me.account.clone()).await?;
    let wares = wares::all(me.registry, &customer.purchases);
    let first = customer.first_on(&wares, wares::SHELVES[0]).ok_or_else(unknown_button)?;
    Ok(screens::counter(&customer, &wares, first).post())
}

async fn look(db: &mut Reader, me: &Caller, Look { ware }: Look) -> Outcome {
    let customer = customer(db, me.account.clone()).await?;
    let wares = wares::all(me.registry, &customer.purchases);
    Ok(screens::counter(&customer, &wares, &find(&wares, &ware)?).in_place())
}

/// Buys the ware unless the player already owns it, and puts the ware to use.
async fn take(tx: &mut Tx, me: &Caller, Take { purse, ware }: Take) -> Outcome {
    let before = customer(tx, me.account.clone()).await?;
    let wares = wares::all(me.registry, &before.purchases);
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
            Kind::Garment | Kind::Theme(_) | Kind::Title => {
                wardrobe::add(tx, me.id(), ware.word, ware.price)
            }
        }
        ledger::spend(tx, me.id(), ware.price, Reason("shop")).await?;
    }
    let put_on = |account: &mut Account| match ware.kind {
        Kind::Garment => {
            let (slot, word) = wardrobe::split(ware.word);
            account.look.insert(slot.to_owned(), word.to_owned());
        }
        Kind::Theme(theme) => account.theme = theme,
        Kind::Title => account.title = Some(ware.word.to_owned()),
        Kind::Supply(_) | Kind::Treat(_) => {}
    };
    tx.change_account(me.id(), put_on).await?;
    let account = tx.account(me.id()).await?;
    let after = customer(tx, account).await?;
    Ok(screens::counter(&after, &wares, &ware)
        .lead(t!("shop-thanks"))
        .in_place()
        .aside(for_everyone))
}
