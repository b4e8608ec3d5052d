//! Holds the helpers that the crate's tests share, and the tests of how the crate is structured.

pub mod borrowed;
mod hall;
mod layers;
mod messages;
mod seen;
pub mod source;

use std::time::Duration;

use proptest::test_runner::{Config, RngSeed};

pub use hall::{CHANNEL, Hall};
pub use seen::Seen;

use crate::chat::{Screen, Subject, actions};
use crate::db::{Reader, sql};
use crate::engine::outbox::{self, PostKind, Urgency};
use crate::engine::{Caller, Feature, Outcome, Tx, Venue, jobs, refusal};
use crate::records::ledger::{self, Reason};
use crate::words::own;

pub fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

actions! {
    /// Pays the coins, and then fails if `ending` is `panic`, `refuse` or `fault`.
    pub struct Pay = "test.pay" { coins: i64 = thing, ending: String = arg }
    /// Schedules a job that posts the number at once. The job fails if the number is negative.
    pub struct Announce = "test.announce" { number: i64 = thing }
    pub struct Refresh = "test.refresh" { number: i64 = thing }
}

pub fn feature() -> Feature {
    Feature::new("test").action(pay).action(announce).action(refresh).job("test.post", post).with(
        PostKind {
            kind: "test",
            urgency: Urgency::Normal,
            lifetime: Duration::from_hours(48),
            show: |db, _, about| Box::pin(show(db, about)),
        },
    )
}

/// Shows the number, with the sum of all players' coins in the footer. Fails while that sum is 13.
async fn show(db: &mut Reader, about: Subject) -> anyhow::Result<Option<Screen>> {
    let coins: Vec<i64> = db.values(sql!("SELECT coins FROM players")).await?;
    let coins: i64 = coins.iter().sum();
    anyhow::ensure!(coins != 13, "as the test asked");
    Ok(Some(Screen::notice(own(about.thing)).footer(own(coins))))
}

async fn refresh(tx: &mut Tx, _: &Caller, Refresh { number }: Refresh) -> Outcome {
    outbox::refresh(tx, Subject { kind: "test", thing: number, step: 0 }).await?;
    Ok(Screen::notice(own("Refreshed.")).post())
}

async fn pay(tx: &mut Tx, me: &Caller, Pay { coins, ending }: Pay) -> Outcome {
    ledger::earn(tx, me.id(), coins, Reason("test")).await?;
    match ending.as_str() {
        "panic" => panic!("as the test asked"),
        "refuse" => return Err(refusal(own("As the test asked."))),
        "fault" => tx.change_account(me.id(), |account| account.coins = -1).await?,
        _ => {}
    }
    Ok(Screen::notice(own("Paid.")).post())
}

async fn announce(tx: &mut Tx, me: &Caller, Announce { number }: Announce) -> Outcome {
    jobs::schedule(tx, "test.post", number, me.now());
    Ok(Screen::notice(own("Scheduled.")).post())
}

async fn post(tx: &mut Tx, thing: i64) -> anyhow::Result<()> {
    let venue =
        Venue { server_id: Some(crate::ids::ServerId(1)), channel_id: Some(CHANNEL), ..tx.venue };
    outbox::post(tx, venue, Subject { kind: "test", thing, step: 0 }).await?;
    if thing < 0 {
        tx.execute(sql!("UPDATE players SET coins = -1")).await?;
    }
    Ok(())
}
